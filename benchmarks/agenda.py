"""Listing a week among 10,000 events (or --limit), spread over two years. One in fifty repeats weekly."""

import random
from argparse import Namespace
from datetime import datetime, timedelta
from time import perf_counter
from typing import Any
from zoneinfo import ZoneInfo

from benchmarks.support import SetClock, new_house, percentile
from muninn.ops.operations import perform

NOW = datetime(2027, 3, 10, 10, tzinfo=ZoneInfo("Europe/London"))
TARGET_MS = 50
WEEK = timedelta(weeks=1)


async def run(options: Namespace) -> dict[str, Any]:
    chance = random.Random(0)
    events = [
        (NOW + timedelta(days=chance.randrange(-365, 365), hours=chance.randrange(10)), number % 50 == 0)
        for number in range(options.limit or 10_000)
    ]
    async with new_house(clock=SetClock(NOW)) as house:
        started = perf_counter()
        await perform(house, "calendar.import_file", None, {"text": _file(events)})
        import_seconds = perf_counter() - started

        async def list_week(weeks_ahead: int) -> tuple[float, bool]:
            first = NOW.date() + weeks_ahead * WEEK
            days = {"first": str(first), "last": str(first + timedelta(6))}
            started = perf_counter()
            rows = await perform(house, "calendar.between", None, days)
            ms = (perf_counter() - started) * 1000
            return ms, len(rows) == sum(
                start.date() < first + WEEK and (weekly or start.date() >= first) for start, weekly in events
            )

        near = [await list_week(week) for week in range(8) for _ in range(5)]
        far = [await list_week(week) for week in (-30, 30, 45)]
    p95, right = percentile([ms for ms, _ in near], 95), all(correct for _, correct in near + far)
    return {
        "score": round(min(1, TARGET_MS / (p95 or 1)), 3) if right else 0,
        "events": len(events),
        "counts_right": right,
        "median_ms": percentile([ms for ms, _ in near], 50),
        "p95_ms": p95,
        "beyond_horizon_median_ms": percentile([ms for ms, _ in far], 50),
        "import_seconds": round(import_seconds, 1),
    }


def _file(events: list[tuple[datetime, bool]]) -> str:
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0"]
    for number, (start, weekly) in enumerate(events):
        lines += ["BEGIN:VEVENT", f"UID:{number}", f"SUMMARY:Event {number}", "DURATION:PT1H"]
        lines += [f"DTSTART;TZID=Europe/London:{start:%Y%m%dT%H%M%S}", *["RRULE:FREQ=WEEKLY"] * weekly, "END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR"])
