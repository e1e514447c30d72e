"""One turn's facts. Every tool gets this as its first argument."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from logging import Logger
from traceback import format_tb
from typing import Any

from muninn.audience import Audience
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.messages import IncomingMessage, Role
from muninn.models.chat import Call
from muninn.ports import Listener
from muninn.store.database import Database
from muninn.toolbox.action import Content
from muninn.toolbox.house import House
from muninn.toolbox.receipt import Ask, Receipt
from muninn.when import TimeReader


@dataclass(frozen=True)
class Step:
    """A call, and how it ended."""

    call: Call
    receipt: Receipt
    receipt_id: int | None = None
    ask: Ask | None = None
    approval_id: int | None = None

    @property
    def waits(self) -> bool:
        """Nothing more can happen until the person answers."""
        return self.ask is not None or self.approval_id is not None


@dataclass
class Context:
    house: House
    message: IncomingMessage
    person: Person
    now: datetime
    """When the message was said, in the house's zone."""
    listener: Listener = field(default_factory=Listener)
    conversation_id: int = 0
    previous: Step | None = None
    """The last step of the last turn, if that was a moment ago: what "it" and "and eggs" refer to."""
    requests: list[str] = field(default_factory=list)
    """The message as the quick lanes read it: divided into requests, and without politeness."""
    steps: list[Step] = field(default_factory=list)
    seen: set[Content] = field(default_factory=set)
    """The kinds of text that a model has read in this turn, beyond the message."""
    found: set[str] = field(default_factory=set)
    """The addresses that searches gave in this turn."""
    notes: list[str] = field(default_factory=list)
    failure: str | None = None
    refused: str | None = None
    """A capability that the speaker asked for, and that their role forbids."""
    off_record: bool = False
    """The reply holds a secret or a stranger's words, so it is shown and never stored."""
    stages_ms: dict[str, float] = field(default_factory=dict)
    scratch: dict[str, Any] = field(default_factory=dict)
    """For a capability to carry something from one call to the next within the turn, under its own name."""

    @property
    def db(self) -> Database:
        return self.house.db

    @property
    def journal(self) -> Database:
        """Where history, receipts and approvals go. A stranger's never reach the disk."""
        return self.house.ram if self.person.id is None else self.house.db

    @property
    def is_stranger(self) -> bool:
        """Nobody vouches for the speaker: neither a person, nor a shared device with a role."""
        return self.person.id is None and (self.message.sender is not None or self.person.role is Role.UNKNOWN)

    @property
    def audience(self) -> Audience:
        return Audience(self.person.id, self.person.role, self.message.shared)

    @property
    def person_id(self) -> int:
        """For tools that keep something for its owner."""
        if self.person.id is None:
            raise MuninnError("I need to know who is asking for that. Ask me from your own device.")
        return self.person.id

    @property
    def tainted(self) -> bool:
        return bool(self.seen - {Content.HOUSEHOLD})

    @cached_property
    def times(self) -> TimeReader:
        return self.house.time_reader(self.now)

    def log_fault(self, log: Logger, what: str, error: Exception) -> None:
        """An error's own text may quote the message, so a stranger's is logged without it."""
        if self.is_stranger:
            log.error("%s: %s\n%s", what, type(error).__name__, "".join(format_tb(error.__traceback__)))
        else:
            log.error("%s", what, exc_info=error)

    @property
    def last_step(self) -> Step | None:
        return self.steps[-1] if self.steps else self.previous

    @property
    def last_capability(self) -> str | None:
        action = self.house.toolbox.actions.get(self.last_step.call.tool) if self.last_step else None
        return action.capability if action else None

    def just_did(self, *tools: str) -> Step | None:
        """The step before this one, if it succeeded and was one of these tools."""
        step = self.last_step
        return step if step and step.receipt.ok and step.call.tool in tools else None
