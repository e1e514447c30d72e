"""A family of four after one year and after ten, at 40 turns a day: turn times, memory and database growth.

146,000 real turns would take over an hour, so only three fortnights are played for real, with a scripted model and
the due jobs run after each turn: the first, the last of the first year, and the last of the tenth. Every other
fortnight is a copy of the rows that the first one left, with new ids, shifted dates and swapped words. After each
copy the clock moves on and the jobs run, so that retention, fading and embedding are real throughout. Copies are
not compared with older facts for corrections or merges. Nightly backups are off.

The same probe turns then run on the home as it was at each age, each time in a new process. The model answers at once,
so their time is the time outside it. The score is the share of sorts of turn whose median has at most doubled.
`--limit` shortens the year to that many days.
"""

import asyncio
import multiprocessing
import random
import re
import shutil
import tempfile
from argparse import Namespace
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any
from zoneinfo import ZoneInfo

import apsw

from benchmarks.support import SetClock, new_house, percentile, say
from benchmarks.support.family_talk import FORGETTING, SITTING, Agreeable, filled_in, rewording
from muninn.app import open_house, schedule_recurring_jobs
from muninn.messages import Address, OutgoingMessage, Role
from muninn.ops.backups.rotation import BackupSettings
from muninn.store.database import Row
from muninn.toolbox import House

START = datetime(2027, 1, 4, 7, tzinfo=ZoneInfo("Europe/London"))
PEOPLE = (1, 2, 3, 4)
BETWEEN_TURNS = timedelta(minutes=15)
ROUTINES = ["remind me every Monday at 7pm about the bins", "add choir to my calendar every Thursday at 8pm"]
PROBE_SITTINGS = 40

_IS_OVER = "next_ring IS NULL AND known_from IS NULL"
COPIED = {
    **dict.fromkeys(["conversations", "exchanges", "receipts", "captures", "run_outcomes"], "true"),
    **dict.fromkeys(["memories", "memory_sources", "memory_links"], "true"),
    "list_items": "state != 'open'",
    "calendar_entries": _IS_OVER,
    "calendar_occurrences": f"entry_id IN (SELECT id FROM calendar_entries WHERE {_IS_OVER})",
}
"""The tables that turns fill, each with the condition on the rows to copy."""
IDS = {"id", "conversation_id", "exchange_id", "entry_id", "memory_id", "source_id", "other_id", "superseded_by"}
KEYS = {"message_id", "last_message_id", "thread", "uid"}
WORDED = {"text", "reply", "prompt", "request", "title", "ics"}
IDS_PER_COPY = 10_000


class Phones:
    """A transport that takes every reminder."""

    async def deliver(self, message: OutgoingMessage, address: Address) -> bool:
        return True

    async def is_shared(self, address: Address, person_id: int | None) -> bool:
        return False

    async def own_addresses(self, person_id: int) -> list[Address]:
        return [Address("terminal", "own")]


class Life:
    """One home, growing older by stretches of some days."""

    def __init__(self, house: House, clock: SetClock, stretch: int) -> None:
        self._house = house
        self._clock = clock
        self._stretch = stretch
        self._chance = random.Random(1)
        self._first: dict[str, list[Row]] = {}
        self.days = self.played = self.wrong = 0

    async def begin(self) -> None:
        house = self._house
        house.config.save(BackupSettings, nightly=False)
        house.outbox.transports["terminal"] = Phones()
        for name in ("Ada", "Kit", "Gran"):
            await house.people.add(name, Role.ADULT)
        await schedule_recurring_jobs(house)
        for routine in ROUTINES:
            await say(house, routine)
        await self._play()
        self._first = {name: await house.db.all(f"SELECT * FROM {name} WHERE {rule}") for name, rule in COPIED.items()}

    async def reach(self, days: int) -> None:
        while self.days + self._stretch < days:
            await self._house.db.write(self._copy)
            await self._pass(self._stretch)
        await self._play()

    async def _play(self) -> None:
        for _ in range(self._stretch):
            for person in PEOPLE:
                for line in filled_in(SITTING, self._chance):
                    reply = await say(self._house, line.text, person, shared=person % 2 == 0)
                    self.played += 1
                    self.wrong += not re.search(line.reply, reply.text)
                    self._clock.time += BETWEEN_TURNS
                    await self._house.jobs.run_due()
            await self._pass(1)

    async def _pass(self, days: int) -> None:
        self.days += days
        self._clock.time = START + timedelta(self.days)
        await self._house.jobs.run_due()

    def _copy(self, sql: apsw.Connection) -> None:
        reworded, later = rewording(self._chance), timedelta(self.days)

        def copy_of(column: str, value: Any) -> Any:
            if value is None:
                return None
            if column in IDS:
                return value + IDS_PER_COPY * self.days // self._stretch
            if isinstance(value, float) and value >= START.timestamp():
                return value + later.total_seconds()
            if column in KEYS:
                return f"{value}+{self.days}"
            if column == "embedder":
                return ""  # the job then embeds the new words
            return reworded(value) if column in WORDED else value

        for table, rows in self._first.items():
            if rows:
                statement = f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})"
                sql.executemany(statement, ([copy_of(*cell) for cell in row.items()] for row in rows))

    async def keep_as(self, folder: Path) -> dict[str, Any]:
        house = self._house
        await house.db.purge_log()
        shutil.copytree(house.config.home, folder)
        counts = {name: (await house.db.all(f"SELECT count(*) AS n FROM {name}"))[0]["n"] for name in COPIED}
        return {
            "days": self.days,
            "database_mb": round((folder / "muninn.db").stat().st_size / 1e6, 1),
            "rows": counts,
            "simulation_memory_mb": _resident_mb(),
        }


def _resident_mb() -> int:
    [kilobytes] = re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) // 1024


async def probe(home: Path, days: int, sittings: int) -> dict[str, Any]:
    """The first sitting only warms up."""
    times, wrong, chance = defaultdict[str, list[float]](list), [], random.Random(2)
    clock = SetClock(START + timedelta(days))
    async with open_house(home, clock=clock, backend=Agreeable()) as house:
        for number in range(sittings + 1):
            for line in filled_in(SITTING + FORGETTING, chance):
                reply = await say(house, line.text, PEOPLE[number % len(PEOPLE)])
                times[line.sort] += [reply.ms] if number else []
                wrong += [] if re.search(line.reply, reply.text) else [f"{line.text}: {reply.text}"]
                clock.time += timedelta(seconds=30)
        return {
            "times": times,
            "wrong_replies": len(wrong),
            "first_wrong_reply": wrong[:1],
            "memory_mb": _resident_mb(),
        }


def _probe(home: Path, days: int, sittings: int) -> dict[str, Any]:
    return asyncio.run(probe(home, days, sittings))


async def run(options: Namespace) -> dict[str, Any]:
    year, clock = max(options.limit or 364, 2), SetClock(START)
    sittings, ages = min(PROBE_SITTINGS, year), {}
    with tempfile.TemporaryDirectory() as folder:
        async with new_house(clock=clock, backend=Agreeable()) as house:
            life = Life(house, clock, stretch=max(year // 26, 1))
            await life.begin()
            for name, years in (("one_year", 1), ("ten_years", 10)):
                await life.reach(years * year)
                ages[name] = await life.keep_as(Path(folder, name))
        for name, age in ages.items():
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                age |= process.submit(_probe, Path(folder, name), age["days"], sittings).result()
    young, old = (age.pop("times") for age in ages.values())
    ratios = {sort: round(median(old[sort]) / median(young[sort]), 2) for sort in young}
    for age, times in zip(ages.values(), (young, old), strict=True):
        age["median_and_p95_ms"] = {sort: [percentile(ms, 50), percentile(ms, 95)] for sort, ms in times.items()}
    return {
        "score": round(sum(ratio <= 2 for ratio in ratios.values()) / len(ratios), 3),
        "ratio_of_medians": ratios,
        "turns_played": life.played,
        "turns_played_with_a_wrong_reply": life.wrong,
        **ages,
    }
