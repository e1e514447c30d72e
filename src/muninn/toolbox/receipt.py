"""What a tool gives back: a receipt, or a question."""

from dataclasses import dataclass, field
from typing import Any, Literal

from muninn.messages import Attachment
from muninn.models.chat import Call


@dataclass(frozen=True)
class Receipt:
    text: str
    """What happened, in words for the person."""
    ok: bool = True
    changed: bool = False
    confirmed: bool = True
    """False when a change was sent but could not be read back."""
    undo: Call | None = None
    material: str = ""
    """More for a model to answer from, such as a page's text. With it, `text` is only the fallback reply."""
    subject: dict[str, Any] = field(default_factory=dict)
    """What "it" means in a follow-up. Only the same capability reads it."""
    attachments: tuple[Attachment, ...] = ()
    empty: bool = False
    """A look-up found nothing, so another capability may know."""
    outside: bool = False
    """This receipt quotes outside content, though its action's output usually does not."""


@dataclass
class Ask(Exception):
    """Raised by a tool that lacks something. The answer fills `argument`, and the call runs again."""

    question: str
    argument: str
    expects: Literal["text", "time"] = "text"
    keep: str = ""
    """What is already known of the argument. The answer is appended to it."""
    choices: dict[str, Any] = field(default_factory=dict)
    """The answers on offer, each with the value that it stands for."""
