"""The format of a case, as cases/household/README.md describes it."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from benchmarks.support import CASES
from muninn.errors import MuninnError

FOLDER = CASES / "household"
CapabilityName = Literal[
    "lists", "calendar", "schedule", "memory", "calculate", "home", "weather", "music", "camera", "photos", "speak",
    "transcribe", "email", "contacts", "web_search", "research", "youtube", "imagine", "files", "code_run", "shell",
    "huginn",
]  # fmt: skip
Kind = CapabilityName | Literal["chat", "nothing", "followup", "multi", "roles"]


@cache
def world() -> dict[str, Any]:
    return yaml.safe_load((FOLDER / "world.yaml").read_bytes())


def rooms() -> list[str]:
    return list(dict.fromkeys(room for _name, room, *_ in world()["home"].values()))


def _among(known: Any) -> AfterValidator:
    def check(value: str) -> str:
        assert value in known()
        return value

    return AfterValidator(check)


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Moment = Annotated[str, BeforeValidator(str), Field(pattern=r"^\d{4}-\d\d-\d\d( \d\d:\d\d(:\d\d)?)?$")]
EntityId = Annotated[str, _among(lambda: world()["home"])]
Amount = float | Literal["up", "down"] | None
Patterns = Annotated[list[re.Pattern[str]], BeforeValidator(_as_list)]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Dated(Record):
    text: str = ""
    at: Moment
    next: Moment | None = None


class Task(Record):
    text: str
    when: str


class Device(Record):
    state: str | None = None
    brightness: Amount = None
    position: Amount = None
    speed: Amount = None
    temperature: Amount = None
    volume: Amount = None
    playing: str | None = None

    @property
    def stated(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


class Sent(Record):
    to: str
    text: str = ""


class Contact(Record):
    name: str
    text: str = ""


class Given(Record):
    lists: dict[str, list[str]] = {}
    reminders: list[Dated] = []
    events: list[Dated] = []
    schedules: list[Task] = []
    memories: list[str] = []
    home: dict[EntityId, Device] = {}


class Expect(Record):
    lists: dict[str, list[str]] | None = None
    calendar: list[Dated] | None = None
    schedules: list[Dated] | None = None
    memories: list[str] | None = None
    home: dict[EntityId, Device] = {}
    sent: list[Sent] = []
    inbox: dict[str, Literal["trash", "archive", "read", "unread"]] = {}
    contacts: list[Contact] = []
    files: dict[str, str | None] = {}
    started: dict[Literal["speak", "photos", "imagine", "research", "huginn"], str] = {}
    uses: Annotated[list[CapabilityName], BeforeValidator(_as_list)] = []
    reply: Patterns = []
    never: Patterns = []


class Case(Record):
    kind: Kind
    who: Annotated[str, _among(lambda: [*world()["people"], "stranger"])] = "Oz"
    room: Annotated[str, _among(rooms)] | None = None
    shared: bool = False
    attach: str | None = None
    say: list[str] = Field(min_length=1)
    given: Given = Given()
    expect: Expect = Expect()


R = TypeVar("R", bound=Record)


def read_cases(data: Path) -> list[Case]:
    return read_records(data, Case)


def read_records(data: Path, shape: type[R]) -> list[R]:
    """From a file, or a folder of files. An error quotes nothing, since the cases may be held out."""
    cases, malformed = [], []
    for path in [data] if data.is_file() else sorted(data.glob("*.yaml")):
        try:
            records = _as_list(yaml.load(path.read_bytes(), yaml.CSafeLoader))
        except yaml.MarkedYAMLError as error:
            raise MuninnError(f"{path.name} is not valid YAML at line {error.problem_mark.line + 1}.") from None
        for number, record in enumerate(records, 1):
            try:
                cases.append(shape.model_validate(record))
            except ValidationError:
                malformed.append(f"{path.name} case {number}")
    if malformed:
        raise MuninnError(f"Malformed: {', '.join(malformed)}. Compare each with the format, in {CASES}.")
    if not cases:
        raise MuninnError(f"There are no cases in {data}. Give --data a file of cases, or a folder of files.")
    return cases
