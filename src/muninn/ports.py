"""What lower parts may ask of higher ones. `app.py` supplies the implementations."""

from datetime import UTC, datetime
from typing import Protocol

from muninn.messages import Address, IncomingMessage, OutgoingMessage, Reply


class Clock:
    """The time, passed in so that tests can turn it."""

    def now(self) -> datetime:
        return datetime.now(UTC)


class Listener:
    """Follows a turn as it runs. A transport overrides what it can show."""

    def text(self, chunk: str) -> None:
        """More of the reply. The final `Reply.text` is what counts, and may differ."""

    def status(self, emoji: str, label: str) -> None:
        """A tool started, or reported progress."""


class Answering(Protocol):
    async def answer(self, message: IncomingMessage, listener: Listener | None = None) -> Reply | None:
        """Run one turn. Only an empty message gets no reply."""


class Transport(Protocol):
    """The outbox's view of a transport."""

    async def deliver(self, message: OutgoingMessage, address: Address, /) -> bool:
        """True once the message is accepted; False if nobody is there to take it."""

    async def is_shared(self, address: Address, person_id: int | None, /) -> bool:
        """Whether anyone but this person can read or hear what is sent there now."""

    async def own_addresses(self, person_id: int, /) -> list[Address]:
        """The person's private places on this transport."""
