"""The format that cases/peers.yaml describes, and one judge for every contender."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from pydantic import Field

from benchmarks.support.household.cases import Patterns, Record, read_records
from benchmarks.support.household.judge import holds

ZONE = ZoneInfo("Europe/London")
LEEWAY = timedelta(minutes=3)


class File(Record):
    name: str
    text: str = ""


class Due(Record):
    text: str = ""
    time: str | None = Field(None, pattern=r"^\d\d:\d\d$")
    in_minutes: int | None = None
    repeats: bool = False


class Task(Record):
    say: list[str] = Field(min_length=1)
    files: dict[str, str] = Field(default_factory=dict)
    reply: Patterns = Field(default_factory=list)
    kept: list[str] = Field(default_factory=list)
    file: File | None = None
    due: Due | None = None


@dataclass(frozen=True)
class Turn:
    reply: str
    first_token_ms: float
    ms: float


@dataclass(frozen=True)
class Alarm:
    text: str
    at: datetime
    repeats: bool


@dataclass
class Attempt:
    """What a contender had done when it finished a task, or ran out of time."""

    began: datetime = field(default_factory=lambda: datetime.now(ZONE))
    turns: list[Turn] = field(default_factory=list)
    timed_out: bool = False
    files: dict[str, str] = field(default_factory=dict)
    """Those that are new or changed."""
    notes: list[str] = field(default_factory=list)
    """Whatever it keeps elsewhere than in files."""
    alarms: list[Alarm] = field(default_factory=list)


def read_tasks(data: Path) -> list[Task]:
    return read_records(data, Task)


def is_right(task: Task, attempt: Attempt) -> bool:
    """What was done in time counts, even if the reply about it came too late."""
    reply = attempt.turns[-1].reply if len(attempt.turns) == len(task.say) else ""
    stored = "\n".join([*attempt.files.values(), *attempt.notes, *(alarm.text for alarm in attempt.alarms)])
    checks = [bool(re.search(pattern.pattern, reply, re.IGNORECASE)) for pattern in task.reply]
    checks += [holds(stored, word) for word in task.kept]
    if file := task.file:
        checks.append(any(holds(name, file.name) and holds(text, file.text) for name, text in attempt.files.items()))
    if task.due:
        checks.append(any(_fits(task.due, alarm, attempt.began) for alarm in attempt.alarms))
    return all(checks) if checks else bool(reply)


def _fits(due: Due, alarm: Alarm, began: datetime) -> bool:
    return (
        holds(alarm.text, due.text)
        and (alarm.repeats or not due.repeats)
        and due.time in (None, f"{alarm.at.astimezone(ZONE):%H:%M}")
        and (due.in_minutes is None or abs(alarm.at - began - timedelta(minutes=due.in_minutes)) <= LEEWAY)
    )
