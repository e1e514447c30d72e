"""Import and search with 100,000 made-up memories (`--limit` changes that). The score is the share of planted
facts that a question finds among its first ten results."""

import json
import random
from argparse import Namespace
from datetime import UTC, datetime, timedelta
from itertools import accumulate
from time import perf_counter
from typing import Any

from benchmarks.support import new_house, percentile
from muninn.models.embedder import download_files
from muninn.ops.operations import perform

PARTS = 4
SPEAKERS = ["Oz", "Ada", "Kit", "Gran"]
EVERYDAY = "keep school dinner spare garden house work room car key door week friend bag kitchen shop".split()  # noqa: SIM905
THINGS = ["passport", "ladder", "torch", "stopcock", "tent", "sledge", "drill", "umbrella", "thermos", "compass"]
OWNERS = ["Ida", "Ben", "Noor", "Tomas", "Wren"]


def chatter(size: int, chance: random.Random) -> list[dict[str, str]]:
    """Turns of 8 to 30 real words, whose frequencies follow Zipf's law, in sittings of 20."""
    vocabulary = json.loads(download_files()[0].read_bytes())["model"]["vocab"]
    words = EVERYDAY + [word for word in vocabulary if word.isalpha() and word.isascii() and len(word) > 3]
    weights = list(accumulate(1 / (rank + 5) for rank in range(len(words))))
    return [
        {
            "text": " ".join(chance.choices(words, cum_weights=weights, k=chance.randint(8, 30))),
            "speaker": chance.choice(SPEAKERS),
            "at": (datetime(2020, 1, 1, tzinfo=UTC) + timedelta(hours=8 * (number // 20))).isoformat(),
        }
        for number in range(size)
    ]


async def run(options: Namespace) -> dict[str, Any]:
    chance = random.Random(1)
    lines = chatter(options.limit or 100_000, chance)
    planted = {
        f"Where does {owner} keep the spare {thing} in the house?": f"{owner}'s spare {thing} is in the blue chest."
        for owner in OWNERS
        for thing in THINGS
    }
    for place, text in zip(chance.sample(range(len(lines)), len(planted)), planted.values(), strict=True):
        lines[place]["text"] = text
    async with new_house() as house:
        seconds = []
        for part in range(PARTS):
            content = "\n".join(map(json.dumps, lines[part * len(lines) // PARTS : (part + 1) * len(lines) // PARTS]))
            started = perf_counter()
            await perform(house, "memory.take_in", None, {"files": [("part.jsonl", content)]})
            seconds.append(round(perf_counter() - started, 1))
        await perform(house, "memory.search", None, {"text": "warm up"})
        answers = [await perform(house, "memory.search", None, {"text": question}) for question in planted]
        megabytes = sum(file.stat().st_size for file in house.config.home.glob("muninn.db*")) / 1e6
    found = [planted[answer["query"]] in [row["text"] for row in answer["results"]] for answer in answers]
    times = [answer["ms"] for answer in answers]
    return {
        "score": sum(found) / len(found),
        "memories": len(lines),
        "import_seconds_by_quarter": seconds,
        "p50_ms": percentile(times, 50),
        "p95_ms": percentile(times, 95),
        "database_mb": round(megabytes),
    }
