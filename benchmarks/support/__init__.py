"""What the benchmarks share."""

import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from muninn.app import open_house
from muninn.config import HouseSettings
from muninn.messages import Address, IncomingMessage, Reply, Role
from muninn.ports import Clock
from muninn.toolbox import House

CASES = Path(__file__).parent.parent / "cases"
T = TypeVar("T")


class SetClock(Clock):
    def __init__(self, time: datetime) -> None:
        self.time = time

    def now(self) -> datetime:
        return self.time


@asynccontextmanager
async def new_house(**parts: Any) -> AsyncIterator[House]:
    """A throwaway home in London, whose owner is person 1. MUNINN_MODEL__URL chooses the model as usual."""
    with tempfile.TemporaryDirectory() as folder:
        async with open_house(Path(folder), **parts) as house:
            house.config.save(HouseSettings, timezone="Europe/London")
            await house.people.add("Oz", Role.ADMIN)
            yield house


async def say(house: House, text: str, person_id: int = 1, **facts: Any) -> Reply:
    reply = await house.turns.answer(
        IncomingMessage(text, Address("terminal", "own"), person_id, signed_in=True, **facts)
    )
    assert reply
    return reply


def sample(cases: Sequence[T], limit: int | None) -> list[T]:
    size = min(limit or len(cases), len(cases))
    return [cases[position * len(cases) // size] for position in range(size)]


def percentile(values: Sequence[float], rank: int) -> float | None:
    return round(float(np.percentile(values, rank)), 1) if values else None
