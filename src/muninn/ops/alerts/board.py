"""What is failing now, and what the admins have yet to hear of it. It is stored, so a restart repeats nothing."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from unicodedata import normalize

from muninn.errors import MuninnError
from muninn.jobs.queue import Job
from muninn.messages import OutgoingMessage, new_id
from muninn.ops.alerts.base import AlertSettings, feature
from muninn.ops.logs import redacted
from muninn.store.database import Row, moment
from muninn.toolbox import House

ANNOUNCE, REMEDY = "alerts.announce", "alerts.remedy"
GATHER = timedelta(seconds=5)
LONGEST_GATHER = timedelta(minutes=1)
STORM_WINDOW, MESSAGES_BEFORE_STORM = timedelta(minutes=10), 3
NOTICE_REPEATS_AFTER = timedelta(hours=1)
WEBHOOK_EXPIRES_AFTER = timedelta(days=7)
MOST_OPEN = 2000
DIGEST_LINES = 8
LONGEST_QUOTE = 300
_COLOURS = re.compile(r"\x1b\[[\d;]*m")  # scripts pass on what a terminal would show


class Source(StrEnum):
    CONNECTION = "connection"
    WORKER = "worker"
    MACHINE = "machine"
    WEBHOOK = "webhook"
    NOTICE = "notice"
    """From a webhook that will never say that it is over."""


OUTSIDE = (Source.WEBHOOK, Source.NOTICE)


@dataclass(frozen=True)
class Alert:
    source: Source
    id: str
    name: str
    firing: bool
    detail: str = ""
    episode: str = ""
    """A new value means that it fired afresh, though its end was never reported."""

    @property
    def key(self) -> str:
        return f"{self.source}:{self.id}"


async def report(house: House, *alerts: Alert) -> None:
    """Note how things stand. Only a change is announced."""
    async with house.db.transaction():
        for outside in {alert.source in OUTSIDE for alert in alerts if await _note(house, alert)}:
            await _plan_announcement(house, outside)


async def firing(house: House) -> list[Row]:
    return await house.db.all("SELECT * FROM alerts WHERE firing AND source != ? ORDER BY name", Source.NOTICE)


async def tell_admins(house: House, text: str) -> None:
    for admin in await house.people.admins():
        await house.outbox.send(OutgoingMessage(f"alert:{new_id()}", admin.id, text, due=house.now()))


def one_line(house: House, text: str) -> str:
    plain = redacted(house.config.secrets(), _COLOURS.sub("", normalize("NFC", text))).replace("`", "'")
    shown = "".join(character if character.isprintable() else " " for character in plain)
    line = " ".join(shown.split())
    return line if len(line) <= LONGEST_QUOTE else f"{line[:LONGEST_QUOTE]}…"


def quote(line: str) -> str:
    """As code, so that another program's words cannot become a link, a picture or a sentence of Muninn's."""
    return f"`{line}`" if line else ""


async def _note(house: House, alert: Alert) -> bool:
    """Whether this is news."""
    now, known = house.now(), await house.db.one("SELECT * FROM alerts WHERE key = ?", alert.key)
    was_firing = bool(known and known["firing"])
    if not alert.firing:
        if not (known and was_firing and alert.episode in ("", known["episode"])):
            return False
        statement = "UPDATE alerts SET firing = 0, news_since = ifnull(news_since, ?) WHERE key = ?"
        await house.db.execute(statement, now, alert.key)
        return True
    if known and was_firing and known["episode"] == alert.episode:
        if alert.source is Source.WEBHOOK:
            await house.db.execute("UPDATE alerts SET heard = ? WHERE key = ?", now, alert.key)
        return False
    if not known and alert.source in OUTSIDE and await house.db.one(f"SELECT 1 FROM alerts LIMIT 1 OFFSET {MOST_OPEN}"):
        raise MuninnError(f"More than {MOST_OPEN:,} alerts are open, which is my limit. Resolve or group them.")
    await house.db.execute(
        """INSERT INTO alerts VALUES (?1, ?2, ?3, ?4, ?5, 1, 0, ?6, ?6) ON CONFLICT DO UPDATE
           SET detail = ?4, episode = ?5, firing = 1, news_since = ifnull(news_since, ?6), heard = ?6""",
        *(alert.key, alert.source, one_line(house, alert.name), one_line(house, alert.detail), alert.episode, now),
    )
    if remedy := house.config[AlertSettings].remedy_for(alert.name):
        # After the announcement, so that the admins hear of the fault before its cure.
        due, key = now + GATHER * 2, f"{REMEDY}:{remedy.alert}"
        await house.jobs.add(REMEDY, {"alert": remedy.alert}, due=due, key=key, replace=False)
    return True


def _recent_messages(_house: House) -> deque[datetime]:
    """When the admins were last told of alerts from outside."""
    return deque(maxlen=MESSAGES_BEFORE_STORM)


async def _news(house: House, outside: bool) -> list[Row]:
    query = "SELECT * FROM alerts WHERE news_since NOT NULL AND (source IN (?, ?)) = ? ORDER BY news_since, rowid"
    return await house.db.all(query, *OUTSIDE, outside)


async def _plan_announcement(house: House, outside: bool) -> None:
    """Alerts from outside wait for a lull. Muninn's own have their own message, which no storm can hold up."""
    due, recent = house.now() + GATHER, house.part(_recent_messages)
    if outside:
        due = min(due, moment((await _news(house, outside))[0]["news_since"]) + LONGEST_GATHER)
        if len(recent) == MESSAGES_BEFORE_STORM:
            due = max(due, recent[0] + STORM_WINDOW)
    await house.jobs.add(ANNOUNCE, {"outside": outside}, due=due, key=f"{ANNOUNCE}:{outside}", replace=outside)


@feature.job(ANNOUNCE, atomic=True)
async def announce(house: House, job: Job) -> None:
    if not (news := await _news(house, job.payload["outside"])):
        return
    await tell_admins(house, _digest(news) if len(news) > 1 else _sentence(news[0]))
    for row in news:
        await house.db.execute("UPDATE alerts SET told = firing, news_since = NULL WHERE key = ?", row["key"])
    await house.db.execute("DELETE FROM alerts WHERE NOT firing AND news_since IS NULL")
    if job.payload["outside"]:
        house.part(_recent_messages).append(house.now())


def _sentence(row: Row) -> str:
    name, detail = quote(row["name"]), quote(row["detail"])
    failed, well = {
        Source.CONNECTION: (f"The {name} connection is failing.", f"The {name} connection is well again."),
        Source.MACHINE: (f"The {name} needs attention.", f"The {name} is well again."),
        Source.WORKER: (f"The {name} worker died, so I started it again.", f"The {name} worker is steady again."),
    }.get(row["source"], (f"Your monitoring reports {name}.", f"Your monitoring reports that {name} is over."))
    if row["firing"]:
        return f"⚠️ {failed} {detail}".strip()
    return f"✅ {well}" if row["told"] else f"✅ {well} It was brief. {detail}".strip()


def _digest(news: Sequence[Row]) -> str:
    worst_first = sorted(news, key=lambda row: not row["firing"])
    failing = sum(row["firing"] for row in news)
    lines = [f"- {_sentence(row)}" for row in worst_first[:DIGEST_LINES]]
    rest = [f"- And {len(news) - DIGEST_LINES} more. The Health page lists them."] if news[DIGEST_LINES:] else []
    return "\n".join([f"{len(news)} alerts: {failing} firing, {len(news) - failing} over.", "", *lines, *rest])


@feature.job("alerts.expire", every=timedelta(minutes=10))
async def expire(house: House, _job: Job) -> None:
    for source, age in ((Source.NOTICE, NOTICE_REPEATS_AFTER), (Source.WEBHOOK, WEBHOOK_EXPIRES_AFTER)):
        statement = "DELETE FROM alerts WHERE source = ? AND heard < ? AND news_since IS NULL"
        await house.db.execute(statement, source, house.now() - age)
