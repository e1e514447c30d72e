"""Skills, as stored. Each belongs to one person, and a private one does not exist in company."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from muninn.memory.view import AMONG
from muninn.store.database import Database
from muninn.toolbox import Context

_COURTESY = re.compile(r"^(?:(?:hey |ok |okay )?muninn|please)\b|\b(?:muninn|please)\W*$")
_NO_MEANING = re.compile(r"""['’‘"“”]|(?<!\d)[\s.,!?;:]|[\s.,!?;:](?!\d)|(?<=[a-z])-(?=[a-z])""")


class Sort(StrEnum):
    TAUGHT = "taught"
    REFLEX = "reflex"
    PROCEDURE = "procedure"


@dataclass(frozen=True)
class Skill:
    id: int
    owner_id: int
    shared: bool
    kind: str
    key: str
    phrase: str
    body: str
    streak: int
    uses: int
    failures: int
    used_at: float
    archived: str | None
    memory_id: int | None


def key_of(phrase: str) -> str:
    """What two sayings of one phrase have in common: "Goodnight!" is "good night", but 1.5 is not 15."""
    plain = " ".join(phrase.casefold().split())
    return _NO_MEANING.sub("", _COURTESY.sub("", plain))


async def select(db: Database, condition: str, *parameters: object) -> list[Skill]:
    return [Skill(**row) for row in await db.all(f"SELECT * FROM skills WHERE {condition} ORDER BY id", *parameters)]


async def visible(ctx: Context, condition: str = "1", *parameters: object) -> list[Skill]:
    """The speaker's own skills that may be used or named here, archived ones included."""
    scope = f"owner_id = ? AND shared >= ? AND {condition}"
    return await select(ctx.db, scope, ctx.person.id, ctx.message.shared, *parameters)


async def find(ctx: Context, kind: Sort, phrase: str) -> Skill | None:
    found = await visible(ctx, "key = ? AND kind = ? AND archived IS NULL", key_of(phrase), kind)
    return found[0] if found else None


async def put(ctx: Context, kind: Sort, phrase: str, body: str, shared: bool) -> int:
    """Takes the place of what the speaker had for this phrase."""
    await drop(ctx, kind, phrase)
    return await ctx.db.insert(
        "skills",
        owner_id=ctx.person_id,
        shared=shared,
        kind=kind,
        key=key_of(phrase),
        phrase=phrase,
        body=body,
        used_at=ctx.now,
    )


async def drop(ctx: Context, kind: Sort, phrase: str) -> None:
    statement = "DELETE FROM skills WHERE owner_id = ? AND key = ? AND kind = ?"
    await ctx.db.execute(statement, ctx.person_id, key_of(phrase), kind)


async def reinforce(ctx: Context, kind: Sort, phrase: str, body: str) -> Skill:
    """Notes that a phrase ended in this body. Another body starts the count again; an archived one stays archived."""
    rows = await ctx.db.execute(
        """UPDATE skills SET streak = streak + 1, shared = max(shared, ?), used_at = iif(archived IS NULL, ?, used_at)
           WHERE owner_id = ? AND key = ? AND kind = ? AND body = ? AND ifnull(archived, '') NOT IN ('unused', 'idle')
           RETURNING id""",
        *(ctx.message.shared, ctx.now, ctx.person_id, key_of(phrase), kind, body),
    )
    skill_id = rows[0]["id"] if rows else await put(ctx, kind, phrase, body, ctx.message.shared)
    [skill] = await select(ctx.db, "id = ?", skill_id)
    return skill


async def note_use(ctx: Context, ids: Iterable[int], failed: bool) -> None:
    statement = f"UPDATE skills SET uses = uses + 1, failures = failures + ?, used_at = ? WHERE id {AMONG}"
    await ctx.db.execute(statement, failed, ctx.now, json.dumps(list(ids)))


async def archive(db: Database, ids: Iterable[int], reason: str) -> None:
    await db.execute(f"UPDATE skills SET archived = ? WHERE id {AMONG}", reason, json.dumps(list(ids)))
