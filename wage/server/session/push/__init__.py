"""A session's notifications for locked phones: who has subscribed, what they are told, and when."""
