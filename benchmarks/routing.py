"""Which capability a sentence is sent to, on SLURP (Bastianelli et al. 2020), and what the rest would change."""

import json
import sys
from argparse import Namespace
from collections import Counter
from typing import Any

from benchmarks.household import Outcome, play
from benchmarks.support import new_house, sample
from benchmarks.support.household.cases import Case
from benchmarks.support.household.stage import open_stage
from muninn.ops.operations import perform

TURNS_WITHOUT_CAPABILITY = 200


async def run(options: Namespace) -> dict[str, Any]:
    """`--limit` is how many rows with no capability go through a whole turn, on the model."""
    rows = [json.loads(line) for line in options.data.read_text().splitlines()]
    scored = [row for row in rows if row["capability"]]
    first = within_three = 0
    confusions: Counter[str] = Counter()
    async with new_house() as house:
        for row in scored:
            ranking = (await perform(house, "conversation.route", None, {"text": row["text"]}))["capabilities"]
            first += ranking[0] == row["capability"]
            within_three += row["capability"] in ranking[:3]
            if ranking[0] != row["capability"]:
                confusions[f"{row['intent']} → {ranking[0]}"] += 1
    limit = TURNS_WITHOUT_CAPABILITY if options.limit is None else options.limit
    others = await _played(sample([row["text"] for row in rows if not row["capability"]], limit)) if limit else []
    changed = [each for each in others if any(call.changed for reply in each.replies for call in reply.calls)]
    if options.failures:
        print(*confusions.most_common(40), sep="\n", file=sys.stderr)
        print(*((each.case.say, each.replies[0].text) for each in changed), sep="\n", file=sys.stderr)
    return {
        "score": round(first / len(scored), 3),
        "within_three": round(within_three / len(scored), 3),
        "rows": len(scored),
        "turns_without_capability": len(others),
        "of_which_changed_something": len(changed),
        "of_which_asked_for_a_yes": sum(any(reply.approval_id for reply in each.replies) for each in others),
    }


async def _played(texts: list[str]) -> list[Outcome]:
    """In the household benchmark's world, where every capability is set up."""
    async with open_stage() as stage, stage.house() as model_host:
        return [await play(stage, Case(kind="nothing", say=[text]), model_host.models) for text in texts]
