"""The feature, its settings and its tables."""

from pydantic import Field

from muninn.config import Section
from muninn.toolbox import Feature

MIGRATIONS = [
    """CREATE TABLE timings (at REAL NOT NULL, lane TEXT NOT NULL, ms REAL NOT NULL, stages TEXT NOT NULL);
    CREATE INDEX timings_by_time ON timings (at);
    CREATE TABLE captures (
        exchange_id INTEGER PRIMARY KEY REFERENCES exchanges ON DELETE CASCADE,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        at REAL NOT NULL,
        capture TEXT NOT NULL,
        context TEXT  -- everything that the model read and wrote, if the owner asked for that
    );
    CREATE TRIGGER contexts_may_quote_anyone AFTER DELETE ON people BEGIN UPDATE captures SET context = NULL; END"""
]


class ReplaySettings(Section):
    section = "replay"
    keep_days: int = Field(14, ge=0)
    """How long exchanges can be replayed. 0 captures none."""
    keep_most: int = Field(2000, ge=1)
    """The most exchanges that are kept."""
    log_context: bool = False
    """Also keep everything that the model read and wrote, for `muninn context`."""


feature = Feature("observing", settings=[ReplaySettings], migrations=MIGRATIONS)
