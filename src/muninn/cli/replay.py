"""Trying another prompt or model on what was really said, and seeing what the model read."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from muninn.cli.common import As, Json, perform, printable, show
from muninn.errors import MuninnError

if TYPE_CHECKING:
    from muninn.models.chat import Backend
    from muninn.ops.observing.capture import Outcome
    from muninn.ops.observing.replay import Comparison
    from muninn.toolbox import House

app = typer.Typer()

Last = Annotated[int, typer.Option(min=1, max=100_000, help="How many of the latest exchanges.")]


@app.command()
def replay(
    prompts: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="A folder of prompts to use in place of Muninn's.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="Another model's name; for the embedded one, its size.")] = None,
    url: Annotated[str | None, typer.Option(help="Another model server.")] = None,
    key: Annotated[str | None, typer.Option(envvar="REPLAY_MODEL_KEY", help="That server's API key.")] = None,
    last: Last = 20,
    as_name: As = None,
    as_json: Json = False,
) -> None:
    """Run your latest exchanges again on a copy, with no real effects, and compare."""
    import asyncio

    from muninn.conversation.prompts import read_folder, replacements

    replacements.set(read_folder(prompts) if prompts else None)
    draw = (lambda each: print(each.model_dump_json(), flush=True)) if as_json else _draw
    compared = asyncio.run(_replay(as_name, last, {"name": model, "url": url, "key": key}, draw))
    if not as_json:
        _draw_totals(compared)


async def _replay(
    as_name: str | None, last: int, other: dict[str, str | None], draw: Callable[["Comparison"], None]
) -> list["Comparison"]:
    from muninn.app import open_house
    from muninn.ops.backups.archive import scratch_folder
    from muninn.ops.logs import start_logging
    from muninn.ops.observing import capture
    from muninn.ops.observing import replay as rehearsal
    from muninn.paths import muninn_home

    compared = []
    async with open_house(muninn_home()) as house:
        start_logging(house.config)
        person = await house.people.named(as_name)
        house.config.require_zone()
        if not (captures := await capture.captures_of(house, person, last)):
            raise MuninnError(f"{person.name} has no exchanges to replay. Talk to me first, or check replay.keep_days.")
        backend = await _other_model(house, other) if other["name"] or other["url"] else None
        with scratch_folder(house.config.home, house.now()) as folder:
            await rehearsal.copy_home(house, folder)
            async with open_house(folder, backend=backend, scratch=True) as double:
                async for comparison in rehearsal.replay(double, captures):
                    draw(comparison)
                    compared.append(comparison)
    return compared


async def _other_model(house: "House", other: dict[str, str | None]) -> "Backend":
    """Another server never gets the key of the usual one."""
    from muninn.config import ModelSettings, validated

    usual = house.config[ModelSettings]
    given: dict[str, Any] = {name: value for name, value in other.items() if value}
    if not other["url"]:
        given = dict(usual) | (given if usual.url else {"size": other["name"]})
    return await house.models.backend(validated(ModelSettings, given, "model"))


def _table(title: str, rows: list[tuple[str, str, str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(markup=False, emoji=False, highlight=False)
    table = Table("", Column("Then", ratio=1, overflow="fold"), Column("Now", ratio=1, overflow="fold"), expand=True)
    for label, before, after in rows:
        table.add_row(label, printable(before), printable(after))
    console.print(printable(title), style="bold")
    console.print(table)


def _costs(outcomes: list["Outcome"]) -> dict[str, str]:
    read, written = sum(each.prompt_tokens for each in outcomes), sum(each.generated_tokens for each in outcomes)
    return {
        "model calls": str(sum(each.model_calls for each in outcomes)),
        "tokens": f"{read:,} read, {written:,} written",
        "time": f"{sum(each.ms for each in outcomes):,.0f} ms",
    }


def _cells(outcome: "Outcome") -> dict[str, str]:
    calls = "\n".join(f"{call.tool} {json.dumps(call.args, ensure_ascii=False)}" for call in outcome.calls)
    return {"lane": outcome.lane, "calls": calls or "none", "reply": outcome.reply, **_costs([outcome])}


def _draw(comparison: "Comparison") -> None:
    before, after = _cells(comparison.before), _cells(comparison.after)
    verdict = "other calls" if not comparison.same_calls else "same" if comparison.same_reply else "other words"
    _table(f"{comparison.text}  ({verdict})", [(label, before[label], after[label]) for label in before])


def _draw_totals(compared: list["Comparison"]) -> None:
    before, after = _costs([each.before for each in compared]), _costs([each.after for each in compared])
    calls, replies = sum(each.same_calls for each in compared), sum(each.same_reply for each in compared)
    title = f"Of {len(compared)}, {calls} made the same calls and {replies} gave the same reply."
    _table(title, [(label, before[label], after[label]) for label in before])


@app.command()
def context(last: Last = 1, as_name: As = None, as_json: Json = False) -> None:
    """Show everything that the model read and wrote for your latest exchanges."""
    if not (logged := perform("observing.contexts", as_name, most=last)):
        raise MuninnError(
            "No context is logged. Set replay.log_context = true, then ask something that needs the model."
        )
    show(logged, as_json, _transcript)


def _transcript(exchange: dict[str, Any]) -> str:
    def said(role: str, part: dict[str, Any]) -> str:
        return " ".join([f"[{role}]", part["text"], *map(json.dumps, part["calls"])])

    lines = [f"=== {exchange['text']}"]
    for call in exchange["model_calls"]:
        lines.append(f"--- a call of {call['ms']:,.0f} ms; tools: {', '.join(call['tools']) or 'none'}")
        lines += [*(said(message["role"], message) for message in call["messages"]), said("answer", call["answer"])]
    return "\n".join(lines)
