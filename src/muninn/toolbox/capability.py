"""A feature that people can ask for by talking."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from muninn.config import Config, Section
from muninn.messages import Role
from muninn.models.chat import Call
from muninn.toolbox.action import Action, Effect, Run
from muninn.toolbox.feature import Feature

if TYPE_CHECKING:
    from muninn.toolbox.context import Context


class Capability(Feature):
    foreign = False
    """Another program's tool, named `kind_source_tool`. The router matches its `examples`, but never trains on them."""

    def __init__(
        self,
        name: str,
        summary: str,
        *,
        role: Role = Role.ADULT,
        emoji: str = "⚙️",
        examples: Sequence[str] | None = None,
        declines: Sequence[str] = (),
        setup: str = "",
        is_set_up: Callable[[Config], object] = lambda _config: True,
        settings: Sequence[type[Section]] = (),
        migrations: Sequence[str] = (),
    ) -> None:
        """`summary` is a noun phrase. The router learns from `examples`, which default to the lines of
        `examples.txt` beside the calling file. `declines` look like requests for it but are not.
        `setup` is the sentence that says how to set it up."""
        super().__init__(name, settings=settings, migrations=migrations)
        self.summary = summary
        self.role = role
        self.emoji = emoji
        self.declines = declines
        self.setup = setup
        self.actions: dict[str, Action] = {}
        self._is_set_up = is_set_up
        self._examples = examples
        self._folder = Path(sys._getframe(1).f_code.co_filename).parent

    @cached_property
    def examples(self) -> Sequence[str]:
        if self._examples is not None:
            return self._examples
        return [line for line in (self._folder / "examples.txt").read_text("utf-8").splitlines() if line]

    def is_set_up(self, config: Config) -> bool:
        return bool(self.actions and self._is_set_up(config))

    @property
    def not_set_up(self) -> str:
        return f"I am not set up for {self.summary} yet. {self.setup}".strip()

    def action(
        self, effect: Effect, *, name: str = "", role: Role | None = None, says: Sequence[str] = (), **traits: Any
    ) -> Callable[[Run], Action]:
        """Declares an action; `traits` are the fields of `Action`.
        `says` are reflex patterns whose named groups are its arguments."""

        def register(run: Run) -> Action:
            action = Action(self.name, name or run.__name__, run, effect, role or self.role, **traits)
            self.actions[action.name] = action

            @self.reflex(*says)
            async def said(_ctx: Context, match: re.Match[str]) -> Call:
                return Call(action.tool, {key: value for key, value in match.groupdict().items() if value})

            return action

        return register
