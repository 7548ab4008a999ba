"""Raising the process's limit on open files."""

import sys
from contextlib import suppress

from wage.server.settings import Limits


def allow_many_sockets(limits: Limits) -> int:
    """Returns the new limit. A shell's usual one, 256 or 1,024 files, is less than one large game needs."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.sockets + limits.sessions + 256  # A socket forwarded to another node takes two.
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(wanted, hard) if hard >= 0 else wanted, hard))
        if (soft := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) >= 0:
            return soft
    return sys.maxsize
