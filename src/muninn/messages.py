"""What travels between a transport and the core."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any
from uuid import uuid4

MAX_MESSAGE_CHARACTERS = 32_000


class Role(StrEnum):
    ADMIN = "admin"
    ADULT = "adult"
    CHILD = "child"
    GUEST = "guest"
    UNKNOWN = "unknown"

    def covers(self, other: "Role") -> bool:
        """Whether this role ranks at least as high as `other`."""
        ranks = list(Role)
        return ranks.index(self) <= ranks.index(other)


def new_id() -> str:
    return uuid4().hex


@dataclass(frozen=True)
class Address:
    """A place that a transport can send to. Only that transport reads `place` and `thread`."""

    transport: str
    place: str
    thread: str = ""


@dataclass(frozen=True)
class Handle:
    """How one transport names a speaker: a Matrix user id, or the label of a voice."""

    kind: str
    id: str


@dataclass(frozen=True)
class Permit:
    """A parent's yes to one message of a child's. It lends the parent's rights over one capability."""

    parent_id: int
    capability: str


@dataclass(frozen=True)
class Attachment:
    name: str
    media_type: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class IncomingMessage:
    """Something said to Muninn, with everything the transport knows about who said it and who hears."""

    text: str
    address: Address
    person_id: int | None = None
    """None for a stranger, and for a device that cannot tell who is speaking."""
    device_role: Role = Role.UNKNOWN
    """The role that applies when there is no person."""
    sender: Handle | None = None
    """Names the person when `person_id` is left out. A speaker whose handle is nobody's is a stranger."""
    id: str = field(default_factory=new_id)
    """A message that arrives again under the same id is answered again, but never run again."""
    at: datetime | None = None
    """When it was said, if that was not just now."""
    shared: bool = False
    """Others can read or hear the answer."""
    signed_in: bool = False
    """The person's own, signed-in channel, which may approve what is hard to take back."""
    room: str | None = None
    device: str | None = None
    confidence: float = 1.0
    spoken: bool = False
    unattended: bool = False
    """Sent by a job, so nobody is there to answer a question."""
    fresh: bool = False
    """Start a new conversation."""
    attachments: tuple[Attachment, ...] = ()
    quoted: str = ""
    """Other people's words that came with the message. They are outside content."""
    earlier: tuple[tuple[str, str], ...] = ()
    """The messages and replies before this one, from a client that keeps its own history."""
    permit: Permit | None = None


@dataclass(frozen=True)
class CallRecord:
    tool: str
    args: dict[str, Any]
    ok: bool
    changed: bool
    receipt_id: int | None = None
    undoable: bool = False


@dataclass
class Reply:
    text: str
    lane: str
    calls: list[CallRecord] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """The memories and other notes that the model was shown."""
    approval_id: int | None = None
    awaits_answer: bool = False
    failure: str | None = None
    """Why the turn ended badly, in one word, such as `model` or `round_limit`."""
    model_calls: int = 0
    prompt_tokens: int = 0
    cached_tokens: int = 0
    generated_tokens: int = 0
    first_token_ms: float = 0
    ms: float = 0
    stages_ms: dict[str, float] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self).items() if name not in ("text", "attachments")}
        return {"reply": self.text, **fields, "calls": [vars(call) for call in self.calls]}


@dataclass(frozen=True)
class OutgoingMessage:
    """Something Muninn says unprompted, such as a reminder."""

    id: str
    """Stable across retries, so that a transport can deduplicate."""
    person_id: int | None
    text: str
    address: Address | None = None
    """Where to try first. The person's own channels are the fallback."""
    in_company: str | None = None
    """What a shared place gets instead of a private `text`. An empty string means nothing at all."""
    due: datetime | None = None
    """If set, the message is marked late when it arrives well after this."""
    attachments: tuple[Attachment, ...] = ()
    replaces: str | None = None
    """The id of an earlier message, such as a placeholder, to replace where the transport can."""
    approval_id: int | None = None
