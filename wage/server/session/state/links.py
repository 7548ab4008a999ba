"""The URLs that lead to one session."""

from dataclasses import dataclass


@dataclass(eq=False)
class Links:
    code: str
    base_url: str
    """It changes when the server's tunnel gets a new address."""
    _invite_key: str

    @property
    def join(self) -> str:
        return f"{self.base_url}/j/{self.code}#invite={self._invite_key}"

    def console(self, gm_token: str) -> str:
        return f"{self.base_url}/gm#code={self.code}&token={gm_token}"

    def board(self, token: str) -> str:
        return f"{self.base_url}/board#code={self.code}&token={token}"

    def seat(self, token: str) -> str:
        """A handover link or a personal link."""
        return f"{self.base_url}/j/{self.code}#token={token}"

    def tracker(self, token: str) -> str:
        return f"{self.base_url}/track/{token}"
