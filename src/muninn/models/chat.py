"""What is asked of a chat model, and what comes back."""

from collections.abc import AsyncIterator, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from muninn.messages import Attachment

Schema = dict[str, Any]


@dataclass(frozen=True)
class ToolSpec:
    name: str
    description: str
    parameters: Schema


@dataclass(frozen=True)
class Call:
    tool: str
    args: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    calls: Sequence[Call] = ()
    """An assistant's tool calls. One `tool` message follows for each, in order."""
    images: Sequence[Attachment] = ()


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    tools: Sequence[ToolSpec] = ()
    must_call: bool = False
    schema: Schema | None = None
    """Constrains the reply to JSON. Not every server obeys, so validate what comes back."""
    max_tokens: int = 300
    temperature: float = 0
    tier: Literal["main", "fast", "vision"] = "main"
    fixed: int = 0
    """How many of the first messages are the same for everyone, every time. They may be kept on disk."""


@dataclass
class Usage:
    model_calls: int = 0
    prompt_tokens: int = 0
    """Including the cached ones."""
    cached_tokens: int = 0
    generated_tokens: int = 0

    def add(self, other: "Usage") -> None:
        for name, amount in vars(other).items():
            setattr(self, name, getattr(self, name) + amount)


meter: ContextVar[Usage | None] = ContextVar("meter", default=None)
"""Set by a turn, so that every model call made on its behalf is counted."""


@dataclass(frozen=True)
class Completion:
    text: str
    calls: Sequence[Call] = ()
    garbled: bool = False
    """It tried to call a tool that was not offered, or with arguments that do not fit."""


@dataclass(frozen=True)
class Abilities:
    context: int
    native_tools: bool


class Backend(Protocol):
    async def abilities(self) -> Abilities: ...

    def stream(self, request: Request) -> AsyncIterator[str | Call | Usage]:
        """The reply as it is written, without any separate reasoning field."""

    async def close(self) -> None: ...


def estimate_tokens(text: str) -> int:
    """A little over the truth for English, and for scripts that cost a token every few bytes."""
    return len(text.encode()) * 2 // 7 + 5
