"""Time phrases against the English cases of Microsoft's Recognizers-Text, beside dateparser alone.

Each line of --data has `phrase`, `now`, `type` (date, time or datetime) and the `accepted` readings.
Asking back is neither right nor wrong.
"""

import json
import sys
from argparse import Namespace
from collections import Counter
from contextlib import suppress
from datetime import datetime
from time import perf_counter
from typing import Any
from zoneinfo import ZoneInfo

import dateparser

from benchmarks.support import new_house, percentile, sample
from muninn.config import HouseSettings
from muninn.conversation import reflex
from muninn.conversation.turn import context_for
from muninn.messages import Address, IncomingMessage
from muninn.toolbox import House
from muninn.when import TimeReader, UnclearTime

ZONE = ZoneInfo("America/Phoenix")  # the cases are American, and know no clock changes
FORMATS = {"date": "%Y-%m-%d", "time": "%H:%M:%S", "datetime": "%Y-%m-%d %H:%M:%S"}
ERRAND = "call the plumber"

Case = dict[str, Any]


def reader_for(case: Case) -> TimeReader:
    return TimeReader(datetime.fromisoformat(case["now"]).replace(tzinfo=ZONE), day_first=False)


def alone(case: Case) -> datetime | None:
    with suppress(UnclearTime):
        return reader_for(case).parse(case["phrase"]).start
    return None


async def in_a_reminder(house: House, case: Case) -> datetime | None:
    """Through the real reflexes. Words of the phrase that are left in the reminder's text make it wrong."""
    text = f"remind me to {ERRAND} {case['phrase']}"
    ctx = await context_for(house, IncomingMessage(text, Address("terminal", "own"), 1, at=reader_for(case).now))
    calls = [call.args for call in await reflex.match(ctx, text) if call.tool == "calendar_remind"]
    if not calls or not (moment := alone(case | {"phrase": calls[0]["when"]})):
        return None
    return moment if calls[0]["text"] == ERRAND else datetime.min.replace(tzinfo=ZONE)


def by_dateparser(case: Case) -> datetime | None:
    settings = {"RELATIVE_BASE": datetime.fromisoformat(case["now"]), "PREFER_DATES_FROM": "future"}
    return dateparser.parse(case["phrase"], languages=["en"], settings=settings)


def lies_ahead(case: Case) -> bool:
    return case["type"] == "time" or max(case["accepted"]) > reader_for(case).now.strftime(FORMATS[case["type"]])


def judge(cases: list[Case], moments: list[datetime | None], show_failures: bool) -> dict[str, float]:
    verdicts: Counter[str] = Counter()
    for case, moment in zip(cases, moments, strict=True):
        reading = moment and moment.strftime(FORMATS[case["type"]])
        verdict = "asked" if not reading else "right" if reading in case["accepted"] else "wrong"
        verdicts[verdict] += 1
        if show_failures and verdict != "right":
            print(verdict, repr(case["phrase"]), reading, case["accepted"], file=sys.stderr)
    shares = {verdict: round(verdicts[verdict] / max(len(cases), 1), 3) for verdict in ("right", "wrong", "asked")}
    return {"cases": len(cases), **shares}


def split_ms(case: Case) -> float:
    reader, started = reader_for(case), perf_counter()
    reader.split(f"remind me to take the recycling out before the lorry comes {case['phrase']}")
    return (perf_counter() - started) * 1000


async def run(options: Namespace) -> dict[str, Any]:
    if not options.data:
        raise SystemExit("Give the cases with --data FILE.jsonl.")
    cases = sample([json.loads(line) for line in options.data.read_text("utf-8").splitlines() if line], options.limit)
    ahead = list(filter(lies_ahead, cases))
    async with new_house() as house:
        house.config.save(HouseSettings, timezone=ZONE.key)
        reminders = [await in_a_reminder(house, case) for case in ahead]
    muninn = judge(cases, list(map(alone, cases)), options.failures)
    return {
        "score": muninn["right"],
        "muninn": muninn,
        "dateparser": judge(cases, list(map(by_dateparser, cases)), show_failures=False),
        "in_a_reminder": judge(ahead, reminders, options.failures),
        "split_ms_p95": percentile(list(map(split_ms, cases)), 95),
    }
