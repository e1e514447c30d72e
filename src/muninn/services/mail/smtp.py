"""Composing a mail and handing it over: to every recipient or to none, and never twice."""

from __future__ import annotations

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from datetime import datetime
from email.headerregistry import Address
from email.message import EmailMessage, Message
from email.policy import SMTP
from typing import TYPE_CHECKING

from muninn.errors import MuninnError
from muninn.services.mail.account import TIMEOUT_SECONDS, Server, Uncertain, starts_plain, unreachable
from muninn.services.mail.message import Party, one_line

if TYPE_CHECKING:
    import aiosmtplib

_LONG_LINES = SMTP.clone(max_line_length=998)  # at 78, a long Message-ID would be encoded, which breaks threads


@dataclass(frozen=True)
class Draft:
    sender: Party
    to: Sequence[Party]
    subject: str
    text: str
    cc: Sequence[Party] = ()
    bcc: Sequence[Party] = ()
    references: Sequence[str] = ()
    """The thread so far. The last is the mail that this answers."""
    enclosed: Message | None = None
    """A mail to forward, whole."""

    @property
    def recipients(self) -> list[str]:
        return list(dict.fromkeys(party.address for party in (*self.to, *self.cc, *self.bcc)))

    def content(self, message_id: str, now: datetime, *, with_bcc: bool = False) -> bytes:
        message = EmailMessage()
        fields = {"From": [self.sender], "To": self.to, "Cc": self.cc, "Bcc": self.bcc if with_bcc else ()}
        for name, parties in fields.items():
            if parties:
                message[name] = [Address(header_text(party.name), addr_spec=party.address) for party in parties]
        message["Subject"] = header_text(self.subject)
        message["Date"] = now
        message["Message-ID"] = message_id
        if self.references:
            message["In-Reply-To"] = self.references[-1]
            message["References"] = " ".join(self.references)
        message.set_content(self.text, cte="quoted-printable")
        if self.enclosed is not None:
            message.add_attachment(self.enclosed)
        return message.as_bytes(policy=_LONG_LINES)


def header_text(text: str) -> str:
    """One line, with nothing that would be decoded as an encoded word, where a line break could hide."""
    return one_line(text).replace("=?", "= ?")


@asynccontextmanager
async def signed_in(server: Server) -> AsyncIterator[aiosmtplib.SMTP]:
    import aiosmtplib

    plain = starts_plain(server.smtp_security, server.smtp_port)
    client = aiosmtplib.SMTP(
        hostname=server.smtp_host,
        port=server.smtp_port,
        use_tls=not plain,
        start_tls=plain,
        tls_context=server.tls(),
        timeout=TIMEOUT_SECONDS,
    )
    with closing(client):
        try:
            await client.connect()
            await client.login(server.login, server.password.get_secret_value())
        except aiosmtplib.SMTPAuthenticationError:
            raise server.wrong_password(server.smtp_host) from None
        except (OSError, ValueError, aiosmtplib.SMTPException) as error:
            raise unreachable(server.smtp_host, server.smtp_port, error) from None
        yield client


async def submit(server: Server, recipients: Sequence[str], content: bytes) -> None:
    """Raises MuninnError if nothing was sent, and Uncertain if the server's verdict never came."""
    from aiosmtplib import SMTPException, SMTPRecipientRefused, SMTPResponseException

    under_way = False
    async with signed_in(server) as client:
        try:
            await client.mail(server.address)
            for address in recipients:
                await client.rcpt(address)
            under_way = True
            await client.data(content)
        except (OSError, SMTPException) as error:
            if isinstance(error, SMTPResponseException) and error.code >= 400:
                what = error.recipient if isinstance(error, SMTPRecipientRefused) else "the mail"
                raise MuninnError(f"{server.smtp_host} refused {what} ({error.message}). Nothing was sent.") from None
            dropped = f"The connection to {server.smtp_host} dropped"
            if under_way:
                raise Uncertain(
                    f"{dropped} before it confirmed, so I cannot tell whether the mail went. "
                    "I will not send it again by myself. Please check with the recipient."
                ) from None
            raise MuninnError(f"{dropped}. Nothing was sent. Please try again.") from None
