"""A server's certificate, made at its first start, and the ones that a client has met."""

import hashlib
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, load_pem_private_key

from components.errors import UserError
from game.files import write_atomically
from game.paths import home


def make_identity() -> bytes:
    """A certificate and its key, as PEM."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Go Dash server")])
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), datetime(2020, 1, 1, tzinfo=UTC), datetime.max
    ).sign(key, hashes.SHA256())
    return certificate.public_bytes(Encoding.PEM) + key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())


def own_identity() -> bytes:
    path = home() / "server" / "identity.pem"
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # the key is for this user's eyes only
        write_atomically(path, make_identity())
    identity = path.read_bytes()
    try:
        x509.load_pem_x509_certificate(identity)
        load_pem_private_key(identity, None)
    except (ValueError, TypeError):
        raise UserError(f"{path} is damaged. Delete it to make a new one; players will be told it changed.") from None
    return identity


def fingerprint_of(identity: bytes) -> str:
    return x509.load_pem_x509_certificate(identity).fingerprint(hashes.SHA256()).hex()


def known_fingerprint(server: str) -> str:
    """Of the certificate last trusted at "host:port"; "" for a server never met."""
    try:
        return _known_file(server).read_text("utf-8-sig", "replace").split()[0]
    except (OSError, IndexError):
        return ""


def remember_fingerprint(server: str, fingerprint: str) -> None:
    with suppress(OSError):  # a read-only home must not keep anyone from playing
        write_atomically(_known_file(server), f"{fingerprint} {server}\n")


def _known_file(server: str) -> Path:
    return home() / "known_servers" / f"{hashlib.sha256(server.casefold().encode()).hexdigest()[:24]}.txt"
