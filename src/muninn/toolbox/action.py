"""One thing that a capability can do: a typed async function, and what the gate must know about it."""

import inspect
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import Any

from pydantic import BaseModel, ConfigDict, create_model

from muninn.config import Config
from muninn.messages import Role
from muninn.models.chat import Schema, ToolSpec
from muninn.toolbox.receipt import Receipt

Run = Callable[..., Awaitable[Receipt]]

_NEGATED = re.compile(r"(?:\b(?:no|not|never|dont|without)|n't)(?: (?!but |so |and |just )\w+){0,3} $", re.IGNORECASE)


class Effect(Enum):
    READ = auto()
    LOCAL = auto()
    """Changes only Muninn's database. It runs inside the transaction that stores its receipt."""
    OUTSIDE = auto()
    """Changes something else. Its intent is stored first, and it is never run twice."""


class Risk(IntEnum):
    NONE = 0
    LESSER = 1
    """Needs a yes, from any channel."""
    SERIOUS = 2
    """Hard to take back. Needs a yes on the person's own signed-in channel."""


class Content(Enum):
    """Whose words a text holds."""

    HOUSEHOLD = auto()
    PUBLIC = auto()
    """Outside content that anyone can read, such as a web page."""
    OUTSIDE = auto()
    """Other outside content: mail, files, the words of someone with fewer rights."""


@dataclass(frozen=True)
class Preview:
    """What a call would do, as a question. An approval covers these very words."""

    question: str
    risk: Risk = Risk.NONE


@dataclass(eq=False)
class Action:
    capability: str
    name: str
    run: Run
    effect: Effect
    role: Role
    """The lowest role that may use it, unless the owner's table says otherwise."""
    cues: str = ""
    """A pattern for words that ask for it. Without one of them, a model's change needs a yes."""
    quoted: tuple[str, ...] = ()
    """Arguments that a model must take from the person's words, not invent."""
    reworded: tuple[str, ...] = ()
    """Arguments that a model may put in other words. A sentence that shares no word with the person's is dropped."""
    figures: tuple[str, ...] = ()
    """Arguments that a model may word freely, but whose numbers must come from the person."""
    worked: Mapping[str, dict[str, Any]] = field(default_factory=dict)
    """Sentences and their arguments, shown to the model in the direct lane."""
    risk: Risk = Risk.NONE
    output: Content = Content.HOUSEHOLD
    private: bool = False
    """Its output is for the caller alone, so it is refused where others read or hear."""
    reaches_out: bool = False
    """It sends model-chosen text to an outside address, so taint makes it need approval."""
    searches: bool = False
    """That address is the owner's search engine, so public pages alone do not make it need approval."""
    address: str = ""
    """The argument that holds that address, if it sends nothing else. One that was said or found needs no approval."""
    hidden: bool = False
    """Only code calls it, from a reflex or as an undo."""
    timeout: float = 30
    schema: Schema | None = None
    """For a tool with no signature of its own. It then receives its arguments unchecked."""
    outside_when: Callable[[Config], object] = lambda _config: False
    """Makes a LOCAL action an OUTSIDE one under settings that let it reach another server."""
    previewer: Callable[..., Awaitable[Preview]] | None = None

    @property
    def tool(self) -> str:
        return self.name if self.name == self.capability else f"{self.capability}_{self.name}"

    @property
    def changes(self) -> bool:
        return self.effect is not Effect.READ

    def preview(self, previewer: Callable[..., Awaitable[Preview]]) -> Callable[..., Awaitable[Preview]]:
        """Decorates a function, with the action's own parameters, that judges one call without running it."""
        self.previewer = previewer
        return previewer

    def is_cued_by(self, text: str) -> bool:
        """A cue just after a negation ("no need to buy") does not count."""
        if not self.cues:
            return True
        cues = re.finditer(rf"\b(?:{self.cues})", text, re.IGNORECASE)
        return any(not _NEGATED.search(text[max(cue.start() - 30, 0) : cue.start()]) for cue in cues)

    @cached_property
    def arguments(self) -> type[BaseModel]:
        if self.schema is not None:
            return create_model(self.tool, __config__=ConfigDict(extra="allow"))
        _context, *parameters = inspect.signature(self.run, eval_str=True).parameters.values()
        fields: dict[str, Any] = {
            p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
        }
        return create_model(self.tool, __config__=ConfigDict(extra="forbid", str_strip_whitespace=True), **fields)

    @cached_property
    def spec(self) -> ToolSpec:
        """Parameters that start with `pinned_` are filled by code, and not shown to a model."""
        description = (inspect.getdoc(self.run) or "").partition("\n")[0]
        if self.schema is not None:
            return ToolSpec(self.tool, description, self.schema)
        schema = self.arguments.model_json_schema()
        schema["properties"] = {
            name: _lean(shape) for name, shape in schema["properties"].items() if not name.startswith("pinned_")
        }
        return ToolSpec(self.tool, description, _lean(schema))


def _lean(schema: Schema) -> Schema:
    """Without what costs tokens and tells a model nothing: titles, defaults, and `or null`."""
    options = [option for option in schema.get("anyOf", []) if option != {"type": "null"}]
    if len(options) == 1:
        schema = {key: value for key, value in schema.items() if key != "anyOf"} | options[0]
    # Length limits would blow up a server's grammar; the gate checks them.
    return {key: value for key, value in schema.items() if key not in ("title", "default", "maxLength", "maxItems")}
