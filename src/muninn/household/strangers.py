"""Speakers whom nobody has vouched for. All that is known of them is in memory, and expires."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto

from muninn.messages import Address, Handle
from muninn.ports import Clock

MAX_STRANGERS = 200
FORGOTTEN_AFTER = timedelta(minutes=15)
WAITS_FOR_AN_ADMIN = timedelta(hours=24)


class Stage(Enum):
    NEW = auto()
    ASKED = auto()
    """Muninn has asked for a name."""
    WAITING = auto()
    """They gave one, and an admin has been told."""
    NAMELESS = auto()
    """They gave none, and are not asked again."""
    DISMISSED = auto()


@dataclass
class Stranger:
    handle: Handle
    number: int
    """What an admin calls them. Random, so that an old notice cannot admit a later stranger."""
    address: Address
    seen: datetime
    room: str | None = None
    stage: Stage = Stage.NEW
    name: str = ""
    """As they gave it. It proves nothing."""
    claimed: set[str] = field(default_factory=set)
    """The members whose names they have given, so that each claim is logged once."""
    logged: datetime | None = None
    wrong_codes: int = 0


class Strangers:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._present: dict[Handle, Stranger] = {}

    def meet(self, handle: Handle, address: Address) -> Stranger:
        """The state of this speaker, who is new if they have been quiet for long."""
        self.expire()
        now = self._clock.now()
        stranger = self._present.pop(handle, None) or Stranger(handle, self._free_number(), address, now)
        stranger.address, stranger.seen = address, now
        if len(self._present) >= MAX_STRANGERS:
            del self._present[next(iter(self._present))]  # the longest quiet
        self._present[handle] = stranger
        return stranger

    def waiting(self) -> list[Stranger]:
        self.expire()
        return [stranger for stranger in self._present.values() if stranger.stage is Stage.WAITING]

    def forget(self, handle: Handle) -> None:
        self._present.pop(handle, None)

    def expire(self) -> None:
        for stranger in list(self._present.values()):
            patience = WAITS_FOR_AN_ADMIN if stranger.stage is Stage.WAITING else FORGOTTEN_AFTER
            if self._clock.now() - stranger.seen > patience:
                self.forget(stranger.handle)

    def _free_number(self) -> int:
        taken = {stranger.number for stranger in self._present.values()}
        while (number := 1000 + secrets.randbelow(9000)) in taken:
            pass
        return number
