"""Reading the audit log."""

from dataclasses import asdict
from datetime import datetime
from typing import Any

from muninn.errors import MuninnError
from muninn.household.audit import Event
from muninn.household.people import Person
from muninn.ops.rights import require
from muninn.toolbox import Feature, House, Role
from muninn.when import describe_moment

feature = Feature("audit")


def line(house: House, event: Event) -> str:
    parts = {"for": event.subject, "by": event.actor, "on": event.device, "in the": event.room}
    facts = "".join(f" {word} {value}" for word, value in parts.items() if value)
    detail = f" ({event.detail})" if event.detail else ""
    return f"{describe_moment(event.at, house.now())}: {event.kind.replace('_', ' ')}{facts}{detail}"


@feature.operation
async def events(
    house: House,
    person: Person,
    since: str | None = None,
    until: str | None = None,
    kind: str | None = None,
    room: str | None = None,
    limit: int = 100,
) -> list[dict[str, Any]]:
    """Newest first. Times are ISO, and `text` is the event in words."""
    require(person, Role.ADMIN, "read the audit log")
    found = await house.audit.events(
        since=_moment(house, since), until=_moment(house, until), kind=kind, room=room, limit=limit
    )
    return [
        asdict(event)
        | {"at": event.at.astimezone(house.config.zone).isoformat(timespec="seconds"), "text": line(house, event)}
        for event in found
    ]


def _moment(house: House, text: str | None) -> datetime | None:
    if not text:
        return None
    try:
        at = datetime.fromisoformat(text)
    except ValueError:
        raise MuninnError(f"I cannot read {text} as a time. Write it like 2027-03-10 or 2027-03-10T03:00.") from None
    return at if at.tzinfo else at.replace(tzinfo=house.config.zone)
