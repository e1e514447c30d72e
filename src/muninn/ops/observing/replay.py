"""Taking captured turns again, in a copy of the house that can change nothing outside itself."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Iterable, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, computed_field

from muninn.conversation import lanes
from muninn.conversation.turn import context_for
from muninn.messages import new_id
from muninn.ops.observing.capture import Capture, Outcome, Result
from muninn.toolbox import Context, Feature, House, Receipt
from muninn.toolbox.action import Action
from muninn.toolbox.registry import Toolbox


class Comparison(BaseModel):
    text: str
    before: Outcome
    after: Outcome

    @computed_field  # type: ignore[prop-decorator]
    @property
    def same_calls(self) -> bool:
        return self.before.calls == self.after.calls

    @computed_field  # type: ignore[prop-decorator]
    @property
    def same_reply(self) -> bool:
        return self.before.reply == self.after.reply


class Rehearsal(Toolbox):
    """The gate takes its actions from here, so this covers every lane, and tools that arrive later."""

    def __init__(self, features: Iterable[Feature]) -> None:
        super().__init__(features)
        self.results: list[Result] = []

    def _hold(self, features: dict[str, Feature]) -> None:
        super()._hold(features)
        self.actions = {tool: self._harmless(action) for tool, action in self.actions.items()}

    def _harmless(self, action: Action) -> Action:
        async def run(ctx: Context, /, **args: Any) -> Receipt:
            if result := self._recorded(action, args):
                if result.ask:
                    raise result.ask
                return result.receipt
            if action.changes:
                return Receipt(f"(Would run {action.tool}.)", changed=True)
            return await action.run(ctx, **args)

        double = copy(action)
        double.arguments, double.spec, double.run = action.arguments, action.spec, run
        return double

    def _recorded(self, action: Action, args: dict[str, Any]) -> Result | None:
        """The same call gets the answer that it got then, though the house has moved on since."""
        for result in self.results:
            try:
                if result.call.tool == action.tool and dict(action.arguments(**result.call.args)) == args:
                    return result
            except ValueError:
                continue
        return None


async def copy_home(house: House, folder: Path) -> None:
    """The settings, the lists of MCP tools and the database. Nothing that a transport could sign in with again."""
    home = house.config.home
    await house.db.read(lambda sql: sql.execute("VACUUM INTO ?", (str(folder / "muninn.db"),)).fetchall())
    for path in [*home.glob("*.toml"), *home.glob("mcp/*.json")]:
        (target := folder / path.relative_to(home)).parent.mkdir(exist_ok=True)
        await asyncio.to_thread(shutil.copy, path, target)


async def replay(double: House, captures: Sequence[Capture]) -> AsyncIterator[Comparison]:
    """`double` is opened on the copy. Its jobs and workers never run, so it sends nothing."""
    double.toolbox = rehearsal = Rehearsal(double.toolbox.features.values())
    for table in ("conversations", "receipts", "approvals"):  # or the model would read its own later answers
        await double.db.execute(f"DELETE FROM {table}")
    for capture in captures[:1]:  # loading the router is no part of the first turn's time
        await lanes.explain(await context_for(double, capture.message))
    for capture in captures:
        rehearsal.results = capture.results
        reply = await double.turns.answer(replace(capture.message, id=new_id()))
        assert reply
        yield Comparison(text=capture.message.text, before=capture.outcome, after=Outcome.of(reply, reply))
