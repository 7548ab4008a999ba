"""One function for each input. Each checks everything before it changes anything."""
