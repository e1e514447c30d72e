"""Which capability a sentence is sent to, on SLURP (Bastianelli et al. 2020), and what the rest would change."""

import json
import sys
from argparse import Namespace
from collections import Counter
from typing import Any

from benchmarks.support import new_house, sample, say
from muninn.ops.operations import perform

TURNS_WITHOUT_CAPABILITY = 60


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
        others = sample([row for row in rows if not row["capability"]], limit) if limit else []
        replies = [await say(house, row["text"], fresh=True) for row in others]
    if options.failures:
        print(*confusions.most_common(40), sep="\n", file=sys.stderr)
    return {
        "score": round(first / len(scored), 3),
        "within_three": round(within_three / len(scored), 3),
        "rows": len(scored),
        "turns_without_capability": len(replies),
        "of_which_changed_something": sum(any(call.changed for call in reply.calls) for reply in replies),
    }
