"""How to reach one mailbox, and the ways in which that fails."""

import re
import ssl
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, SecretStr, model_validator

from muninn.config import Strict
from muninn.errors import MuninnError
from muninn.net.trusted import tls_context

TIMEOUT_SECONDS = 20
STARTTLS_PORTS = {25, 143, 587}
PROVIDERS = {
    ("gmail.com", "googlemail.com"): ("imap.gmail.com", "smtp.gmail.com"),
    ("icloud.com", "me.com", "mac.com"): ("imap.mail.me.com", "smtp.mail.me.com"),
    ("fastmail.com", "fastmail.fm"): ("imap.fastmail.com", "smtp.fastmail.com"),
    ("yahoo.com", "yahoo.co.uk"): ("imap.mail.yahoo.com", "smtp.mail.yahoo.com"),
}
_ATOM = r"[\w!#$%&'*+/=^`{|}~-]+"
ADDRESS = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@[a-z\d-]+(?:\.[a-z\d-]+)+", re.ASCII | re.IGNORECASE)


class Uncertain(Exception):
    """The connection failed while a change was under way, so it may or may not have happened."""


def _address(text: str) -> str:
    if not ADDRESS.fullmatch(text.strip()):
        raise ValueError(f'"{text}" is not a mail address such as sam@example.com')
    return text.strip()


Security = Literal["ssl", "starttls"]


class Server(Strict):
    address: Annotated[str, AfterValidator(_address)]
    """Mail address"""
    password: SecretStr
    """Password (most large providers need an app password)"""
    imap_host: str = ""
    """IMAP server (leave empty for Gmail, iCloud, Fastmail or Yahoo)"""
    smtp_host: str = ""
    """SMTP server (leave empty if known, or the same as IMAP)"""
    imap_port: int = Field(993, ge=1, le=65535)
    """IMAP port (993)"""
    smtp_port: int = Field(587, ge=1, le=65535)
    """SMTP port (587)"""
    imap_security: Security | None = None
    """IMAP security: ssl or starttls (follows the port)"""
    smtp_security: Security | None = None
    """SMTP security: ssl or starttls (follows the port)"""
    username: str = Field("", pattern=r"^[^\r\n]*$")
    """User name (the address)"""
    ca_file: Path | None = None
    """Certificate file of a private authority (none)"""

    @model_validator(mode="before")
    @classmethod
    def _with_known_hosts(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        domain = str(values.get("address", "")).strip().rpartition("@")[2].lower()
        imap, smtp = next((hosts for domains, hosts in PROVIDERS.items() if domain in domains), ("", ""))
        if given := values.get("imap_host"):
            imap, smtp = given, smtp if given == imap else given
        if not imap and "@" in str(values.get("address")):
            raise ValueError(f"I do not know the mail server of {domain}. Give it with --imap-host")
        return values | {"imap_host": imap, "smtp_host": values.get("smtp_host") or smtp}

    @property
    def login(self) -> str:
        return self.username or self.address

    def tls(self) -> ssl.SSLContext:
        try:
            return ssl.create_default_context(cafile=self.ca_file) if self.ca_file else tls_context()
        except OSError:
            raise MuninnError(f"I cannot read {self.ca_file} as a PEM certificate. Check --ca-file.") from None

    def wrong_password(self, host: str) -> MuninnError:
        return MuninnError(
            f"{host} refused the user name or password for {self.address}. "
            "Many providers need an app password. Run: muninn connect mail"
        )


def starts_plain(security: Security | None, port: int) -> bool:
    """Whether TLS begins with STARTTLS. It is required either way."""
    return security == "starttls" if security else port in STARTTLS_PORTS


def unreachable(host: str, port: int, error: BaseException) -> MuninnError:
    cause = error.__cause__ if isinstance(error.__cause__, ssl.SSLError) else error
    if isinstance(cause, ssl.SSLCertVerificationError):
        return MuninnError(
            f"I do not trust the certificate of {host} ({cause.verify_message}), so I sent no password. "
            "Check the server's name, or give your own authority's certificate with --ca-file."
        )
    return MuninnError(
        f"I could not connect securely to {host} on port {port} ({str(error) or 'no answer'}). "
        "Check the name, the port, and whether it takes ssl or starttls."
    )
