"""What memory's own work is done with."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from muninn.audience import Audience
from muninn.household.people import People
from muninn.memory.backlog import Backlog
from muninn.memory.store import Memories
from muninn.messages import Role
from muninn.models.pool import Models
from muninn.store.database import Database
from muninn.when import TimeReader

SAID, EXTRACTED = "said", "extracted"
"""The `source` of a turn from a conversation, and of a fact found in one."""


@dataclass(frozen=True)
class Workbench:
    db: Database
    memories: Memories
    backlog: Backlog
    models: Models
    people: People
    times_at: Callable[[datetime], TimeReader]
    statements_in: Callable[[str], list[str]]
    """The clauses of a message that tell something, rather than ask."""

    async def alone(self, person_id: int) -> Audience:
        """The person with nobody else there. Work done for them reads no more than they could."""
        person = await self.people.get(person_id)
        return Audience(person_id, person.role if person else Role.UNKNOWN, shared=False)
