"""How long turns take, by lane and stage. No text and no name is kept with them."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from datetime import date, datetime, timedelta
from math import ceil

from pydantic import BaseModel

from muninn.conversation.lanes import LANES
from muninn.jobs.queue import Job
from muninn.messages import Reply
from muninn.ops.observing.base import feature
from muninn.store.database import StoreError, moment
from muninn.toolbox import Context, House

DAYS = 14
SAVED_EVERY_SECONDS = 60


class Spread(BaseModel):
    count: int
    median_ms: float | None
    slow_ms: float | None
    """The 95th percentile."""

    @classmethod
    def of(cls, times: list[float]) -> "Spread":
        ranked = sorted(times)
        median, slow = (ranked[ceil(len(ranked) * share) - 1] if ranked else None for share in (0.5, 0.95))
        return cls(count=len(ranked), median_ms=median, slow_ms=slow)


class Day(BaseModel):
    day: date
    lanes: dict[str, Spread]


class Summary(BaseModel):
    days: list[Day]
    stages: dict[str, Spread]


class _Unsaved:
    """Timings are saved in batches, so that no turn waits for its own. A crash loses a minute of them."""

    def __init__(self, house: House) -> None:
        self._db = house.db
        self.rows: list[tuple[datetime, str, float, str]] = []
        house.cleanup.push_async_callback(self.save)

    async def save(self) -> None:
        rows, self.rows = self.rows, []
        if rows:
            with suppress(StoreError):  # a full disk has its own alert, and must not fail a command that is done
                await self._db.write(lambda sql: sql.executemany("INSERT INTO timings VALUES (?, ?, ?, ?)", rows))


@feature.after_turn
async def note_time(ctx: Context, reply: Reply) -> None:
    stages = reply.stages_ms
    ctx.house.part(_Unsaved).rows.append((ctx.house.now(), reply.lane, sum(stages.values()), json.dumps(stages)))
    if ctx.house.serving:
        from muninn.ops.observing.metrics import Metrics

        ctx.house.part(Metrics).count(reply)


@feature.worker
async def keep_saving(house: House) -> None:
    while True:
        await asyncio.sleep(SAVED_EVERY_SECONDS)
        await house.part(_Unsaved).save()


@feature.job("observing.expire_timings", every=timedelta(days=1))
async def expire(house: House, _job: Job) -> None:
    await house.db.execute("DELETE FROM timings WHERE at < ?", house.now() - timedelta(DAYS))


async def summary(house: House) -> Summary:
    await house.part(_Unsaved).save()
    now = house.now()
    by_lane, by_stage = defaultdict[tuple[date, str], list[float]](list), defaultdict[str, list[float]](list)
    for row in await house.db.all("SELECT * FROM timings WHERE at >= ?", now - timedelta(DAYS)):
        by_lane[moment(row["at"]).astimezone(now.tzinfo).date(), row["lane"]].append(row["ms"])
        for stage, ms in json.loads(row["stages"]).items():
            by_stage[stage].append(ms)
    days = [now.date() - timedelta(ago) for ago in reversed(range(DAYS))]
    return Summary(
        days=[Day(day=day, lanes={lane: Spread.of(by_lane[day, lane]) for lane in LANES}) for day in days],
        stages={stage: Spread.of(times) for stage, times in by_stage.items()},
    )
