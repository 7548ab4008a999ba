"""The language of the HTTP request that is being answered."""

from contextvars import ContextVar

from wage.i18n import ENGLISH

REQUEST_LANGUAGE = ContextVar("request_language", default=ENGLISH)
"""From `Accept-Language`. It is for the response alone, since a session's other readers have their own."""
