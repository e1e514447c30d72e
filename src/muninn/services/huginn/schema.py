"""Version 1 of the messages between Muninn and a worker. Unknown fields are ignored, so that it can grow."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

LONGEST_TASK = 8000
LONGEST_TEXT = 2000
MOST_CHECKS = 20
LARGEST_MESSAGE_BYTES = 65_536

Stage = Literal["queued", "coding", "checking", "publishing"]
Status = Literal["done", "partial", "failed"]
Reason = Literal[
    "checks_failed", "unchecked", "no_changes", "command_failed", "time_limit", "interrupted",
    "cancelled", "not_approved", "publish_failed", "publish_uncertain", "unknown_project", "error",
]  # fmt: skip
Text = Annotated[str, Field(max_length=LONGEST_TEXT)]


class Message(BaseModel):
    v: Literal[1]
    run: str = Field(pattern=r"^[0-9a-f]{32}$")


class Task(Message):
    type: Literal["task"] = "task"
    text: str = Field(min_length=1, max_length=LONGEST_TASK)


class Decision(Message):
    type: Literal["decision"] = "decision"
    approved: bool = Field(strict=True)


class Cancel(Message):
    type: Literal["cancel"] = "cancel"


class Numbered(Message):
    seq: int = Field(ge=1, lt=2**53)
    """Grows with each report of a run, which is how a duplicate or a late one is known."""


class Progress(Numbered):
    type: Literal["progress"] = "progress"
    stage: Stage


class Check(BaseModel):
    name: str = Field(max_length=100)
    passed: bool = Field(strict=True)


class Findings(BaseModel):
    """What the work has come to so far."""

    branch: str = Field(default="", pattern=r"^[A-Za-z0-9_./-]{0,100}$")
    files_changed: int = Field(default=0, ge=0, lt=10**9)
    checks: list[Check] = Field(default=[], max_length=MOST_CHECKS)
    detail: Text = ""


class Question(Numbered):
    type: Literal["question"] = "question"
    action: Text
    findings: Findings = Findings()


class Outcome(Numbered):
    type: Literal["outcome"] = "outcome"
    status: Status
    reason: Reason | None = None
    published: bool = False
    findings: Findings = Findings()


Order = Task | Decision | Cancel
Report = Progress | Question | Outcome
ORDER: TypeAdapter[Order] = TypeAdapter(Annotated[Order, Field(discriminator="type")])
REPORT: TypeAdapter[Report] = TypeAdapter(Annotated[Report, Field(discriminator="type")])


def identity(message: Order | Report) -> str:
    """The same for every resending of one message."""
    return f"{message.run}-{message.seq if isinstance(message, Numbered) else message.type}"
