"""A server's certificate, made at its first start, the ones that a client has met, and a player's secret."""

import hashlib
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.types import PrivateKeyTypes
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, load_pem_private_key

from components.errors import UserError
from game.common.files import taking_turns, write_atomically
from game.common.paths import home

log = logging.getLogger(__name__)


class Identity(NamedTuple):
    certificate: x509.Certificate
    key: PrivateKeyTypes

    @property
    def fingerprint(self) -> str:
        return self.certificate.fingerprint(hashes.SHA256()).hex()

    def as_pem(self) -> tuple[bytes, bytes]:
        key = self.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        return self.certificate.public_bytes(Encoding.PEM), key


def make_identity() -> Identity:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Go Dash server")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2020, 1, 1),
        not_valid_after=datetime(2500, 1, 1),
    )
    return Identity(certificate.sign(key, hashes.SHA256()), key)


def own_identity() -> Identity:
    """Where it cannot be saved, it lasts for this run."""
    path = home() / "server" / "identity.pem"
    try:
        _make_once(path, lambda: b"".join(make_identity().as_pem()))
    except OSError as error:
        log.warning("%s: %s. Next time, players will be told that this server has changed.", path, error.strerror)
        return make_identity()
    pem = path.read_bytes()
    try:
        return Identity(x509.load_pem_x509_certificate(pem), load_pem_private_key(pem, None))
    except (ValueError, TypeError):
        raise UserError(f"{path} is damaged. Delete it to make a new one; players will be told it changed.") from None


def player_secret() -> bytes:
    """By which servers know this computer's player again. Empty where it cannot be saved."""
    path = home() / "player" / "secret.txt"
    try:
        _make_once(path, lambda: secrets.token_hex(32) + "\n")
        return path.read_bytes().strip()
    except OSError:
        return b""


def known_fingerprint(server: str) -> str:
    """Of the certificate last trusted at "host:port"; "" for a server never met."""
    try:
        return _known_file(server).read_text("utf-8-sig", "replace").split()[0]
    except (OSError, IndexError):
        return ""


def remember_fingerprint(server: str, fingerprint: str) -> None:
    with suppress(OSError):  # a read-only home must not keep anyone from playing
        write_atomically(_known_file(server), f"{fingerprint} {server}\n")


def _make_once(path: Path, make: Callable[[], bytes | str]) -> None:
    """In a folder that is for this user's eyes only."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with taking_turns(path):
        if not path.exists():
            write_atomically(path, make())


def _known_file(server: str) -> Path:
    digest = hashlib.sha256(server.casefold().encode()).hexdigest()
    return home() / "known_servers" / f"{digest[:24]}.txt"
