"""How a node knows that a request comes from another, and whose request it is."""

import hashlib
import hmac

from wage.server.common.client_address import ClientAddress, Headers

HEADER = "wage-visitor"

_STRETCH = 100_000  # The store holds the mark, and whoever reads it there could try host keys against it.


class PeerAuth:
    """Made from the host key, which every node has and no phone does."""

    def __init__(self, host_key: str) -> None:
        self._key = hashlib.pbkdf2_hmac("sha256", host_key.encode(), b"wage cluster", _STRETCH)
        self.mark = self._signature("mark")
        """The same on two nodes if their host keys are."""

    def header_for(self, client: ClientAddress) -> str:
        said = f"{client.address} {client.scheme} {client.host}"
        return f"{said} {self._signature(said)}"

    def forwarded_client(self, headers: Headers) -> ClientAddress | None:
        """None unless a node vouches for one."""
        for header in headers(HEADER)[:1]:
            said, _, signature = header.rpartition(" ")
            if header.isascii() and hmac.compare_digest(signature, self._signature(said)):
                address, scheme, host = said.split(" ")
                return ClientAddress(address, scheme, host, is_forwarded=True)
        return None

    def _signature(self, text: str) -> str:
        return hmac.new(self._key, text.encode(), "sha256").hexdigest()
