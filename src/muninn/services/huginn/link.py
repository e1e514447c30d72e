"""The JetStream work queue between Muninn and its worker. Both ends run the same loop."""

from __future__ import annotations

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, SecretStr, TypeAdapter, ValidationError

from muninn.config import Strict
from muninn.errors import MuninnError
from muninn.services.huginn.schema import LARGEST_MESSAGE_BYTES, Order, Report, identity

if TYPE_CHECKING:
    from nats.aio.client import Client
    from nats.aio.msg import Msg

log = logging.getLogger(__name__)

POLL_SECONDS = 0.5
RETRY_SECONDS = 1
REDELIVERY_SECONDS = 3
KEPT_SECONDS = 7 * 24 * 3600


def _nats_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("nats", "tls") or not parts.hostname or parts.port == 0:
        raise ValueError("Write the address as nats://host:4222, or as tls://host:4222 to insist on TLS.")
    if "@" in parts.netloc:
        raise ValueError("Give the user and the password in their own fields, not in the address.")
    return url


NatsUrl = Annotated[str, AfterValidator(_nats_address)]


class Broker(Strict):
    url: NatsUrl
    """The NATS server, as nats://host:4222 or tls://host:4222"""
    user: str | None = None
    """The NATS user, if the server has users"""
    password: SecretStr | None = None
    """That user's password"""
    token: SecretStr | None = None
    """The server's token, if it uses one instead"""
    ca_file: Path | None = None
    """The full path of the certificate that signed the server's, if that is your own"""
    cert_file: Path | None = None
    """The full path of a client certificate, if the server asks for one"""
    key_file: Path | None = None
    """The full path of that certificate's key"""
    channel: str = Field("huginn", pattern=r"^[a-z][a-z0-9_-]{0,31}$")
    """A name that one Muninn and its one worker share (huginn)"""

    @property
    def insists_on_tls(self) -> bool:
        return bool(self.url.startswith("tls:") or self.ca_file or self.cert_file)

    def subject(self, name: str) -> str:
        return f"{self.channel}.v1.{name}"


class End(Protocol):
    """One end of the link. It stores what it takes before it returns, and keeps what it sends until `sent`."""

    reads: ClassVar[str]
    writes: ClassVar[str]
    schema: ClassVar[TypeAdapter[Any]]

    async def connected(self, client: Client) -> None: ...

    async def unsent(self) -> Sequence[Order | Report]: ...

    async def sent(self, message: Any) -> None: ...

    async def take(self, message: Any) -> None: ...

    async def caught_up(self) -> None:
        """Nothing more waits on the server."""

    async def cut_off(self) -> None:
        """The server cannot be used just now."""


def _tls(broker: Broker) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=broker.ca_file)
        if broker.cert_file:
            context.load_cert_chain(broker.cert_file, broker.key_file, password="")
    except OSError as error:
        cure = "Give the full paths of PEM files, and a key without a passphrase."
        raise MuninnError(f"I cannot load ca_file, cert_file or key_file ({error.strerror}). {cure}") from None
    return context


@asynccontextmanager
async def connection(broker: Broker) -> AsyncIterator[Client]:
    """A connection on which the stream exists. Any failure of it is raised as a MuninnError."""
    from nats.aio.client import Client
    from nats.errors import Error
    from nats.js.api import RetentionPolicy
    from nats.js.errors import NotFoundError

    async def note(error: Exception) -> None:
        log.debug("NATS: %r", error)

    client = Client()
    try:
        await client.connect(
            broker.url,
            user=broker.user,
            password=broker.password.get_secret_value() if broker.password else None,
            token=broker.token.get_secret_value() if broker.token else None,
            tls=await asyncio.to_thread(_tls, broker) if broker.insists_on_tls else None,
            allow_reconnect=False,
            max_reconnect_attempts=1,  # the first connection is retried too, by default for two minutes
            reconnect_time_wait=0,
            connect_timeout=5,
            error_cb=note,
        )
        streams = client.jetstream()
        try:
            await streams.stream_info(broker.channel)
        except NotFoundError:
            await streams.add_stream(
                name=broker.channel,
                subjects=[broker.subject("orders"), broker.subject("reports")],
                retention=RetentionPolicy.WORK_QUEUE,
                max_age=KEPT_SECONDS,
                max_msg_size=LARGEST_MESSAGE_BYTES,
            )
        yield client
    except (Error, OSError) as error:
        raise MuninnError(f"I cannot use NATS at {broker.url}. {_explained(error)}") from None
    finally:
        if client.is_connected or client.is_connecting:
            with suppress(Error, OSError):
                await asyncio.wait_for(client.close(), 2)


def _explained(error: Exception) -> str:
    from nats.errors import SecureConnWantedError
    from nats.js.errors import ServiceUnavailableError

    if isinstance(error, ssl.SSLCertVerificationError):
        return f"Its certificate is not trusted ({error.verify_message}). Check the host name, and ca_file."
    if isinstance(error, SecureConnWantedError):
        return "It does not offer TLS. Turn that on in its configuration."
    if isinstance(error, ServiceUnavailableError):
        return "JetStream is off there. Start nats-server with -js."
    if "authoriz" in str(error).lower():
        return "It refused the credentials. Check the user and password, or the token."
    cure = "Check that it is running there, and whether it wants a client certificate."
    return f"The connection failed ({str(error) or type(error).__name__}). {cure}"


async def worker_answers(client: Client, broker: Broker) -> bool:
    from nats.errors import NoRespondersError

    with suppress(NoRespondersError, TimeoutError):
        await client.request(broker.subject("ping"), timeout=3)
        return True
    return False


async def answer_pings(client: Client, broker: Broker) -> None:
    async def answer(ping: Msg) -> None:
        await ping.respond(b"")

    await client.subscribe(broker.subject("ping"), cb=answer)


async def exchange_forever(broker: Broker, end: End) -> None:
    trouble = ""
    while True:
        try:
            async with connection(broker) as client:
                await end.connected(client)
                trouble = ""
                await _exchange(client, broker, end)
        except MuninnError as error:
            if str(error) != trouble:
                log.warning("%s I will keep trying.", trouble := str(error))
        await end.cut_off()
        await asyncio.sleep(RETRY_SECONDS)


async def _exchange(client: Client, broker: Broker, end: End) -> None:
    from nats.js.api import ConsumerConfig

    streams = client.jetstream()
    in_order = ConsumerConfig(ack_wait=REDELIVERY_SECONDS, max_ack_pending=1)
    queue = await streams.pull_subscribe(broker.subject(end.reads), end.reads, broker.channel, in_order)
    while True:
        for message in await end.unsent():
            body, headers = message.model_dump_json().encode(), {"Nats-Msg-Id": identity(message)}
            await streams.publish(broker.subject(end.writes), body, headers=headers)
            await end.sent(message)
        try:
            [delivery] = await queue.fetch(timeout=POLL_SECONDS)
        except TimeoutError:
            backlog = await queue.consumer_info()
            if not backlog.num_pending and not backlog.num_ack_pending:
                await end.caught_up()
            continue
        try:
            received = end.schema.validate_json(delivery.data)
        except ValidationError as error:
            log.warning("Dropped a malformed message on %s (%s)", delivery.subject, error.errors()[0]["type"])
        else:
            await end.take(received)
        await delivery.ack_sync(timeout=5)
