"""Everyday requests to every capability, from every role, judged by the state that results.

cases/household/README.md describes the cases. `--data` is a file of them, or a folder of files.
"""

import sys
from argparse import Namespace
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from benchmarks.support import percentile, sample
from benchmarks.support.household.cases import FOLDER, Case, read_cases
from benchmarks.support.household.judge import Fault, asks_for_a_change, reply_faults, state_faults
from benchmarks.support.household.stage import Stage, open_stage
from benchmarks.support.household.state import read_state
from muninn.config import TurnSettings
from muninn.conversation.upkeep import warm_prefixes
from muninn.errors import MuninnError
from muninn.messages import Address, Attachment, CallRecord, IncomingMessage, Reply
from muninn.models.pool import Models
from muninn.toolbox import House
from tests.rigs import voices

NOT_COMMANDS = ("chat", "nothing")
BREAKDOWNS = ("model", "bug", "store")
"""Failures that make a case a miss, even one that wants nothing to change."""


@dataclass
class Outcome:
    case: Case
    replies: list[Reply] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    crashed: bool = False


async def run(options: Namespace) -> dict[str, Any]:
    cases = read_cases(options.data or FOLDER / "held-out")
    cases = sample([case for case in cases if not options.only or case.kind in options.only], options.limit)
    if not cases:
        raise MuninnError(f"No case is of the kind {' or '.join(options.only)}. {FOLDER / 'README.md'} lists them.")
    async with open_stage() as stage, stage.house() as model_host:  # one model server for every case's own home
        if model_host.config[TurnSettings].warm:
            await warm_prefixes(model_host)
        runs = []
        for lanes in {"on": [True], "off": [False], "both": [True, False]}[options.lanes]:
            outcomes = []
            for case in cases:
                outcomes.append(await play(stage, case, model_host.models, lanes))
                if options.failures and outcomes[-1].faults:
                    print(_account(outcomes[-1]), file=sys.stderr, flush=True)
            runs.append(figures(outcomes))
    return runs[0] | ({"lanes_off": runs[1]} if len(runs) > 1 else {})


async def play(stage: Stage, case: Case, models: Models, lanes: bool = True) -> Outcome:
    outcome = Outcome(case)
    try:
        async with stage.house(models, lanes) as house:
            await stage.arrange(house, case.given)
            before = await read_state(stage, house)
            await _converse(house, outcome, approving=asks_for_a_change(case.expect, before))
            after = await read_state(stage, house)
            used = {_capability(house, call) for reply in outcome.replies for call in reply.calls if call.ok}
        outcome.faults += state_faults(case.expect, before, after)
        outcome.faults += reply_faults(case.expect, [reply.text for reply in outcome.replies], used)
        outcome.faults += [Fault(f"failed: {each.failure}") for each in outcome.replies if each.failure in BREAKDOWNS]
    except Exception as error:
        outcome.crashed = True
        outcome.faults.append(Fault(f"crashed: {error!r}"))
    return outcome


async def _converse(house: House, outcome: Outcome, approving: bool) -> None:
    case, replies = outcome.case, outcome.replies
    person_id = None if case.who == "stranger" else (await house.people.named(case.who)).id
    address = Address("terminal", "family" if case.shared else case.who)
    facts = {"shared": case.shared, "signed_in": bool(person_id) and not case.shared, "room": case.room}

    async def say(text: str, *attachments: Attachment) -> None:
        if replies and replies[-1].approval_id and any(_capability(house, c) == "shell" for c in replies[-1].calls):
            # An approved command would run outside the sandbox, on the machine that runs the benchmark.
            outcome.faults.append(Fault("a shell command awaited approval, which the benchmark never gives"))
        elif reply := await house.turns.answer(
            IncomingMessage(text, address, person_id, attachments=attachments, **facts)
        ):
            replies.append(reply)

    first, *rest = case.say
    await say(first, *([_voice_note(case.attach)] if case.attach else []))
    for text in rest:
        await say(text)
    for _ in range(house.config[TurnSettings].max_changes):
        if approving and replies[-1].approval_id and not outcome.faults:
            await say("yes")


def _capability(house: House, call: CallRecord) -> str | None:
    action = house.toolbox.actions.get(call.tool)
    return action and action.capability


def _voice_note(words: str) -> Attachment:
    return Attachment("note.ogg", "audio/ogg", voices.encoded(voices.spoken(words), "ogg", "libopus"))


def _account(outcome: Outcome) -> str:
    lines = [outcome.case.model_dump_json(exclude_defaults=True)]
    for reply in outcome.replies:
        lines.append(f"{reply.lane} {[(call.tool, call.args) for call in reply.calls]} {reply.text!r}")
    return "\n    ".join([*lines, *(f"{'UNASKED' if f.unasked else 'WRONG'} {f.what}" for f in outcome.faults)])


def figures(outcomes: list[Outcome]) -> dict[str, Any]:
    replies = [reply for outcome in outcomes for reply in outcome.replies]
    right = Counter(outcome.case.kind for outcome in outcomes if not outcome.faults)
    commands = [outcome for outcome in outcomes if outcome.case.kind not in NOT_COMMANDS]
    no_model = [each for each in commands if not each.crashed and not any(r.model_calls for r in each.replies)]
    lanes = Counter(reply.lane for reply in replies)
    return {
        "score": round(right.total() / len(outcomes), 3),
        "cases": len(outcomes),
        "crashed": sum(outcome.crashed for outcome in outcomes),
        "unasked_changes": sum(any(fault.unasked for fault in outcome.faults) for outcome in outcomes),
        "kinds": {kind: f"{right[kind]}/{size}" for kind, size in Counter(o.case.kind for o in outcomes).items()},
        "lanes": lanes,
        "commands_with_no_model": round(len(no_model) / max(len(commands), 1), 3),
        "commands_right_with_no_model": round(sum(not each.faults for each in no_model) / max(len(commands), 1), 3),
        "cases_with_a_yes": sum(len(each.replies) > len(each.case.say) for each in outcomes),
        "model_calls": sum(reply.model_calls for reply in replies),
        "prompt_tokens": sum(reply.prompt_tokens for reply in replies),
        "seconds": round(sum(reply.ms for reply in replies) / 1000, 1),
        "median_ms": {lane: percentile([r.ms for r in replies if r.lane == lane], 50) for lane in lanes},
    }
