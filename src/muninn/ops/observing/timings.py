"""How long turns take, by lane and stage. No text and no name is kept with them."""

import json
from collections import defaultdict
from datetime import date, timedelta
from math import ceil

from pydantic import BaseModel

from muninn.conversation.lanes import LANES
from muninn.jobs.queue import Job
from muninn.messages import Reply
from muninn.ops.observing.base import feature
from muninn.store.database import moment
from muninn.toolbox import Context, House

DAYS = 14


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


@feature.after_turn
async def note_time(ctx: Context, reply: Reply) -> None:
    stages = reply.stages_ms
    await ctx.db.insert(
        "timings", at=ctx.house.now(), lane=reply.lane, ms=sum(stages.values()), stages=json.dumps(stages)
    )
    if ctx.house.serving:
        from muninn.ops.observing.metrics import Metrics

        ctx.house.part(Metrics).count(reply)


@feature.job("observing.expire_timings", every=timedelta(days=1))
async def expire(house: House, _job: Job) -> None:
    await house.db.execute("DELETE FROM timings WHERE at < ?", house.now() - timedelta(DAYS))


async def summary(house: House) -> Summary:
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
