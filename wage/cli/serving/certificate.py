"""The operator's own certificate, checked at startup so that a problem shows before phones connect."""

import ssl
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from wage.cli.failure import fail

if TYPE_CHECKING:
    from cryptography import x509

RENEW_WITHIN = timedelta(days=7)


@dataclass(frozen=True, slots=True)
class Certificate:
    context: ssl.SSLContext
    name: str | None
    """The first DNS name that it covers, unless all are wildcards."""
    warnings: list[str]


def load_certificate(cert_file: Path | None, key_file: Path | None) -> Certificate | None:
    if not (cert_file or key_file):
        return None
    if not (cert_file and key_file):
        fail("--tls-cert and --tls-key go together. If one file holds both, give it to both.")
    leaf = _leaf_in(cert_file)
    now, begins, ends = datetime.now(UTC), leaf.not_valid_before_utc, leaf.not_valid_after_utc
    if ends < now:
        fail(f"--tls-cert {cert_file} expired on {ends:%Y-%m-%d}. Renew it.")
    if now < begins:
        fail(f"--tls-cert {cert_file} is not valid until {begins:%Y-%m-%d %H:%M} UTC. Is the clock right?")
    warnings = []
    if ends - now < RENEW_WITHIN:
        warnings.append(f"The certificate expires on {ends:%Y-%m-%d}. Renew it, and restart the server.")
    if leaf.issuer == leaf.subject:
        warnings.append("The certificate is self-signed. An iPhone will load the page but never connect.")
    return Certificate(_context(cert_file, key_file), _name_in(leaf), warnings)


def _leaf_in(cert_file: Path) -> "x509.Certificate":
    from cryptography import x509

    try:
        return x509.load_pem_x509_certificates(_read("--tls-cert", cert_file))[0]
    except ValueError:
        fail(f'--tls-cert {cert_file} holds no certificate. It must be PEM, with "BEGIN CERTIFICATE".')


def _name_in(leaf: "x509.Certificate") -> str | None:
    from cryptography import x509

    for extension in leaf.extensions:
        if isinstance(names := extension.value, x509.SubjectAlternativeName):
            return next((name for name in names.get_values_for_type(x509.DNSName) if "*" not in name), None)
    return None


def _context(cert_file: Path, key_file: Path) -> ssl.SSLContext:
    def refuse_to_ask() -> NoReturn:
        fail(f"--tls-key {key_file} is encrypted.", f"Decrypt it: openssl pkey -in {key_file} -out plain.pem")

    if b"PRIVATE KEY-----" not in _read("--tls-key", key_file):
        fail(f'--tls-key {key_file} holds no key. It must be PEM, with "BEGIN PRIVATE KEY".')
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(cert_file, key_file, password=refuse_to_ask)
    except ssl.SSLError as error:
        if error.reason in ("KEY_VALUES_MISMATCH", "KEY_TYPE_MISMATCH", "NO_CERTIFICATE_ASSIGNED"):
            fail(f"--tls-key {key_file} is not the key of the first certificate in {cert_file}.")
        cause = error.reason.lower().replace("_", " ") if error.reason else "one of them is damaged"
        fail(f"cannot use {cert_file} and {key_file}: {cause}.")
    return context


def _read(flag: str, file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(2**20)
    except OSError as error:
        fail(f"cannot read {flag} {file}: {error.strerror}.")
