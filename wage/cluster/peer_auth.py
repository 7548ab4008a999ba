"""How a node knows that a request comes from another, and whose request it is."""

import hashlib
import hmac

from wage.server.common.client_address import ClientAddress, Headers

HEADER = "wage-visitor"  # The name is fixed, because nodes of different releases talk to each other.

# The store holds the key's fingerprint, and whoever reads it there could try host keys against it.
_PBKDF2_ROUNDS = 100_000


class PeerAuth:
    """Signs and verifies a header with a key derived from the host key, which no phone has."""

    def __init__(self, host_key: str) -> None:
        self._key = hashlib.pbkdf2_hmac("sha256", host_key.encode(), b"wage cluster", _PBKDF2_ROUNDS)
        self.key_fingerprint = self._signature("mark")
        """The same on two nodes if their host keys are."""

    def header_for(self, client: ClientAddress) -> str:
        claim = f"{client.address} {client.scheme} {client.host}"
        return f"{claim} {self._signature(claim)}"

    def forwarded_client(self, headers: Headers) -> ClientAddress | None:
        """The client that the header names, or None unless another node has signed it."""
        for header in headers(HEADER)[:1]:
            claim, _, signature = header.rpartition(" ")
            if header.isascii() and hmac.compare_digest(signature, self._signature(claim)):
                address, scheme, host = claim.split(" ")
                return ClientAddress(address, scheme, host, is_forwarded=True)
        return None

    def _signature(self, text: str) -> str:
        return hmac.new(self._key, text.encode(), "sha256").hexdigest()
