"""Reading memories from files: JSON lines, Markdown and plain text."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import PurePath
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    JsonValue,
    StringConstraints,
    TypeAdapter,
    ValidationError,
)

from muninn.errors import MuninnError
from muninn.memory.records import MAX_CHARACTERS, Draft, Kind

PAUSE_ENDS_THREAD = timedelta(hours=3)
WRAPPED_AT = 60  # a line this long that stops in mid-sentence was broken by an editor
_EXAMPLE = '{"text": "…", "at": "2027-03-10T09:30"}'
_Blank = BeforeValidator(lambda value: None if value == "" else value)


def _plausible(at: datetime | None) -> datetime | None:
    if at and not 1800 < at.year < 2200:
        raise ValueError(f"{at.year} is not a likely year")
    return at


class Entry(BaseModel):
    text: Annotated[str, StringConstraints(max_length=MAX_CHARACTERS, pattern=r"\S")]
    id: Annotated[int, Field(gt=-(2**63), lt=2**63)] | str | None = None
    at: Annotated[datetime | None, _Blank, AfterValidator(_plausible)] = None
    speaker: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)] | None = None
    kind: Literal["fact", "turn", "episode", "dream"] | None = None


def read_file(name: str, content: str, owner_id: int, now: datetime) -> list[Draft]:
    """All of the file, as private memories, or an error that names the first bad line."""
    if "\0" in content:
        raise MuninnError(f"{name} is not UTF-8 text. Save it again as UTF-8. Nothing was imported.")
    path = PurePath(name)
    lines = re.split(r"\r\n?|\n", content)
    is_json = path.suffix.lower() in (".json", ".jsonl", ".ndjson") or bool(re.match(r"\s*(?:\[\s*)?{", content))
    unit, entries = "line", []
    if is_json and (items := _items_of_array(content)) is not None:
        unit, lines = "item", items
    for number, found in enumerate(lines, 1) if is_json else _notes(lines):
        try:
            if found.strip():
                entries.append(Entry.model_validate_json(found) if is_json else Entry(text=found, at=_day_in(path)))
        except ValidationError as error:
            fault = error.errors()[0]
            problem = "it is empty" if fault["type"] == "string_pattern_mismatch" else fault["msg"]
            cause = ": ".join(map(str, [*fault["loc"][:1], problem.replace("at line 1 ", "at ")]))
            cure = f"Each {unit} must be like {_EXAMPLE}." if is_json else "Split that note."
            raise MuninnError(f"{name}, {unit} {number}: {cause}. {cure} Nothing was imported.") from None
    return list(_drafts(entries, owner_id, now))


def _items_of_array(content: str) -> list[str] | None:
    with suppress(ValidationError):
        return [json.dumps(item) for item in TypeAdapter(list[JsonValue]).validate_json(content)]
    return None


def _drafts(entries: list[Entry], owner_id: int, now: datetime) -> Iterator[Draft]:
    thread, last = "", None
    for entry in entries:
        at = entry.at or now
        at = at if at.tzinfo else at.replace(tzinfo=now.tzinfo)
        if last is None or abs(at - last) > PAUSE_ENDS_THREAD:
            thread = f"imported:{owner_id}:{at.timestamp()}"
        last = at
        kind = Kind(entry.kind or (Kind.TURN if entry.speaker else Kind.FACT))
        identity = json.dumps([entry.id, entry.at and at.timestamp(), entry.speaker or "", entry.text])
        yield Draft(
            owner_id,
            entry.text,
            at,
            kind=kind,
            source="imported",
            speaker=entry.speaker or "",
            lasting=kind is Kind.FACT,
            thread=thread if kind is Kind.TURN else None,
            label=entry.id,
            fingerprint=hashlib.sha256(identity.encode()).hexdigest()[:32],
        )


def _day_in(path: PurePath) -> datetime | None:
    """Daily notes are named for their day."""
    with suppress(ValueError):
        return datetime.fromisoformat(path.name[:10])
    return None


def _notes(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each list item, table row and line, behind the heading that says whom or what it is about."""
    from markdown_it import MarkdownIt

    # Hermes puts a § between notes. Front matter is blanked, not cut, to keep the line numbers.
    text = re.sub(r"(?m)^[ \t]*§[ \t]*$", "", "\n".join(lines))
    text = re.sub(r"\A---\n(?:[\w-]+:.*\n|[ \t-].*\n)+?---$", lambda match: "\n" * match[0].count("\n"), text)
    tokens = MarkdownIt().enable("table").parse(text)
    heading, parents, cells = "", dict[int, str](), list[str]()
    for before, token in zip([None, *tokens], tokens, strict=False):
        number, inside = token.map[0] + 1 if token.map else 0, before.type if before else ""
        found: list[str] = []
        if inside == "heading_open":
            heading, parents = (
                "" if re.fullmatch(r"(?i).*\b(?:memory|notes|\.?md)|[\d-]+", token.content) else token.content,
                {},
            )
        elif inside == "td_open":
            cells.append(token.content)
        elif token.type == "tr_close" and cells:
            found, cells = [", ".join(filter(None, cells))], []
        elif token.type in ("fence", "code_block") or inside == "paragraph_open":
            found = _unwrapped(token.content)
        elif token.type == "html_block":
            found = _unwrapped(re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", token.content))
        for note in filter(None, found):
            parents = {level: parent for level, parent in parents.items() if level < token.level and level > 1}
            yield number, ": ".join(filter(None, [heading, *parents.values(), note]))
            parents[token.level] = note.rstrip(":") if len(note) < WRAPPED_AT else ""


def _unwrapped(paragraph: str) -> list[str]:
    notes: list[list[str]] = []
    for line in map(str.strip, paragraph.split("\n")):
        if notes and len(notes[-1][-1]) >= WRAPPED_AT and not notes[-1][-1].endswith((".", "!", "?")):
            notes[-1].append(line)
        else:
            notes.append([line])
    return [" ".join(note).strip() for note in notes]
