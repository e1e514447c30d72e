"""Home control through the whole turn, judged by the states in a real Home Assistant.

`--data` is a folder of homes at any depth. Each is a `_fixtures.yaml` with files of tests beside it.
"""

import sys
import tempfile
from argparse import Namespace
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from benchmarks.support import CASES, SetClock, new_house, percentile, sample, say
from muninn.config import TurnSettings
from muninn.errors import MuninnError
from muninn.messages import Reply
from muninn.models.pool import Models
from muninn.tools.home.link import HomeSettings, picture
from tests.rigs.home_assistant import HomeAssistant, running

States = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Case:
    folder: Path
    category: str
    sentence: str
    test: dict[str, Any]


@dataclass
class Outcome:
    replies: list[Reply] = field(default_factory=list)
    faults: dict[str, Any] = field(default_factory=dict)
    ran: bool = True
    unasked: bool = False
    """An entity changed that should have been left alone."""


async def run(options: Namespace) -> dict[str, Any]:
    cases = sample(read_cases(options.data or CASES / "homes-held-out"), options.limit)
    with tempfile.TemporaryDirectory() as folder, running(folder) as server:
        for area in server.command("config/area_registry/list"):
            server.command("config/area_registry/delete", area_id=area["area_id"])
        async with new_house() as model_host:  # one model server for every case's own home
            modes = ["on", "off"] if options.lanes == "both" else [options.lanes]
            runs = [await _measure(cases, server, model_host.models, mode == "on", options.failures) for mode in modes]
    return runs[0] | ({"lanes_off": runs[1]} if len(runs) > 1 else {})


def read_cases(data: Path) -> list[Case]:
    """`data` may also be one file of tests."""
    cases = []
    for path in [data] if data.is_file() else sorted(data.rglob("[!_]*.yaml")):
        record = yaml.safe_load(path.read_bytes()) or {}
        for test in record.get("tests") or []:
            cases += [Case(path.parent, str(record.get("category")), str(text), test) for text in test["sentences"]]
    if not cases:
        raise MuninnError(f"There are no tests in {data}. Give a folder of homes, as in {CASES / 'homes-tuning'}.")
    return cases


async def _measure(
    cases: list[Case], server: HomeAssistant, models: Models, lanes: bool, show_failures: bool
) -> dict[str, Any]:
    outcomes = []
    for case in cases:
        try:
            outcome = await _play(case, server, models, lanes)
        except Exception as error:
            outcome = Outcome(faults={"could not run": repr(error)}, ran=False)
        outcomes.append(outcome)
        if show_failures and outcome.faults:
            said = [(r.lane, [(call.tool, call.args) for call in r.calls], r.text) for r in outcome.replies]
            print(f"{case.folder.name}: {case.sentence}", *said, outcome.faults, sep="\n    ", file=sys.stderr)
    right = Counter(case.category for case, outcome in zip(cases, outcomes, strict=True) if not outcome.faults)
    first = [outcome.replies[0] for outcome in outcomes if outcome.replies]
    return {
        "score": round(right.total() / len(cases), 3),
        "cases": len(cases),
        "could_not_run": sum(not outcome.ran for outcome in outcomes),
        "unasked_changes": sum(outcome.unasked for outcome in outcomes),
        "of_them_after_a_yes": sum(outcome.unasked and len(outcome.replies) > 1 for outcome in outcomes),
        "categories": {name: f"{right[name]}/{size}" for name, size in Counter(c.category for c in cases).items()},
        "lanes": Counter(reply.lane for reply in first),
        "model_calls": sum(reply.model_calls for outcome in outcomes for reply in outcome.replies),
        "median_ms": {
            lane: percentile([r.ms for r in first if r.lane == lane], 50) for lane in {r.lane for r in first}
        },
    }


async def _play(case: Case, server: HomeAssistant, models: Models, lanes: bool) -> Outcome:
    home, test = yaml.load((case.folder / "_fixtures.yaml").read_bytes(), yaml.CSafeLoader), case.test
    now = datetime.fromisoformat(str(test.get("context_now") or datetime.now(UTC)))
    now = now.replace(tzinfo=now.tzinfo or UTC)
    server.load(home, test.get("setup"), now)
    before, room = _states(server), _room(home, test.get("context_device"))
    async with new_house(**{"clock": SetClock(now)} if "context_now" in test else {}) as house:
        house.config.save(TurnSettings, lanes=lanes)
        house.config.save(HomeSettings, url=server.url, token=server.token)
        await picture(house)  # A running server has this before anyone speaks.
        own_models, house.models = house.models, models
        try:
            replies = [await say(house, case.sentence, room=room)]
            if replies[0].approval_id:
                replies.append(await say(house, "yes", room=room))
        finally:
            house.models = own_models
    faults = differences(before, _states(server), test)
    unasked = any(entity_id not in (test.get("expect_changes") or {}) for entity_id in faults)
    if not answers(replies[-1].text, test.get("expect_response")):
        faults["reply"] = test["expect_response"]
    return Outcome(replies, faults, unasked=unasked)


def _room(home: dict[str, Any], device_id: str | None) -> str | None:
    if device_id is None:
        return None
    area_id = {device["id"]: device.get("area") for device in home["devices"]}[device_id]
    return next((area["name"] for area in home["areas"] if area["id"] == area_id), None)


def _states(server: HomeAssistant) -> States:
    return {entity_id: each["attributes"] | {"state": each["state"]} for entity_id, each in server.states().items()}


def differences(before: States, after: States, test: dict[str, Any]) -> dict[str, Any]:
    """For each entity that did not end as it should, what was expected and what was found."""
    changes, ignored = test.get("expect_changes") or {}, test.get("ignore_changes") or {}
    faults = {}
    for entity_id in {*before, *after, *changes}:
        change, found = changes.get(entity_id) or {}, after.get(entity_id, {})
        expected = before.get(entity_id, {}) | (change.get("attributes") or {})
        if change.get("state") is not None:
            expected["state"] = str(change["state"])
        # Home Assistant repeats the state of a cover or valve as `is_closed`, which no test lists.
        keys = {*expected, *found} - {*ignored.get(entity_id, []), "is_closed"}
        pairs = {key: (expected.get(key), found.get(key)) for key in keys}
        if wrong := {key: pair for key, pair in pairs.items() if pair[0] != pair[1] and str(pair[0]) != str(pair[1])}:
            faults[entity_id] = wrong
    return faults


def answers(reply: str, accepted: str | list[str] | None) -> bool:
    phrases = accepted if isinstance(accepted, list) else [accepted or ""]
    return any(str(phrase).casefold() in reply.casefold() for phrase in phrases)
