"""The capability, its settings and tables, and what a turn carries from one hook to the next."""

from dataclasses import dataclass, field

from pydantic import Field

from muninn.config import Section
from muninn.toolbox import Capability, Context, Role

MIGRATIONS = [
    """CREATE TABLE run_outcomes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        shared INTEGER NOT NULL,
        conversation_id INTEGER NOT NULL,
        message_id TEXT NOT NULL,
        at REAL NOT NULL,
        request TEXT NOT NULL,
        lane TEXT NOT NULL,
        outcome TEXT NOT NULL,
        tool TEXT NOT NULL,  -- the one that failed, or else the last
        detail TEXT NOT NULL,  -- what the failed tool said, or the words of the correction
        outside INTEGER NOT NULL,  -- outside content had a part in it, so nothing is learned from it
        standing INTEGER NOT NULL,  -- it made a change that has not been undone
        skill_ids TEXT NOT NULL,  -- the skills that it used or strengthened
        constraint_id INTEGER REFERENCES memories ON DELETE SET NULL,
        reviewed INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX run_outcomes_by_owner ON run_outcomes (owner_id, at);
    CREATE INDEX run_outcomes_by_constraint ON run_outcomes (constraint_id) WHERE constraint_id NOT NULL;
    CREATE TRIGGER constraints_go_with_their_runs AFTER DELETE ON run_outcomes BEGIN
        DELETE FROM memories WHERE id = old.constraint_id;
    END;

    CREATE TABLE skills (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        shared INTEGER NOT NULL,  -- its owner may use it, and see it listed, in company
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        phrase TEXT NOT NULL,
        body TEXT NOT NULL,  -- a taught skill's task in words, a reflex's calls as JSON, a procedure's tools
        streak INTEGER NOT NULL DEFAULT 1,  -- how many times in a row the phrase ended in this body
        uses INTEGER NOT NULL DEFAULT 0,
        failures INTEGER NOT NULL DEFAULT 0,
        used_at REAL NOT NULL,
        archived TEXT,  -- why it is no longer used
        memory_id INTEGER REFERENCES memories ON DELETE SET NULL,  -- through which a procedure is recalled
        UNIQUE (owner_id, key, kind)
    );
    CREATE INDEX skills_by_memory ON skills (memory_id) WHERE memory_id NOT NULL;
    CREATE TRIGGER skills_erased AFTER DELETE ON skills BEGIN
        DELETE FROM memories WHERE id = old.memory_id;
    END;
    CREATE TRIGGER skills_archived AFTER UPDATE OF archived ON skills WHEN new.archived NOT NULL BEGIN
        DELETE FROM memories WHERE id = old.memory_id;
    END"""
]
SURE_OF_SPEAKER = 0.8
LONGEST_REQUEST = 300


class LearningSettings(Section):
    section = "learning"
    reflexes: bool = True
    """Whether a request that keeps ending in the same calls is answered without the model."""
    repeats: int = Field(3, ge=2)
    """How many times in a row that takes."""
    procedures: bool = True
    """Whether the model is told how it did a like task before."""
    daily_review: bool = False
    """Whether recurring failures become constraints once a day, without `!review-failures`."""


# With no examples the router never picks it: only a person's own plain words reach these actions, never a model's.
capability = Capability(
    "skills", "skills", role=Role.CHILD, emoji="🎓", examples=[], settings=[LearningSettings], migrations=MIGRATIONS
)


@dataclass
class Trace:
    used: set[int] = field(default_factory=set)
    """The skills that had a part in the turn."""
    trigger: str = ""
    """What was really said, when a taught skill's task took its place."""


def trace(ctx: Context) -> Trace:
    found: Trace = ctx.scratch.setdefault(capability.name, Trace())
    return found


def is_own_word(ctx: Context) -> bool:
    """A known person is there, and is speaking for themselves."""
    message = ctx.message
    borrowed = message.unattended or message.permit or message.quoted or message.attachments
    return ctx.person.id is not None and message.confidence >= SURE_OF_SPEAKER and not borrowed
