"""Everyday names for rooms: in a house with a Living Room, that is the "front room" too."""

from collections.abc import Iterable

_SAME_ROOM = [
    group.split(", ")
    for group in (
        "living room, lounge, lounge room, front room, sitting room, family room, tv room, telly room, parlour, den, snug",
        "study, office, home office, den",
        "bathroom, washroom, restroom, toilet, loo, lavatory, wc",
        "hall, hallway, corridor, passage",
        "bedroom, main bedroom, master bedroom",
        "guest room, guest bedroom, spare room, spare bedroom",
        "nursery, baby room, babys room",
        "utility room, utility, laundry room, laundry",
        "garden, back garden, yard, back yard, backyard",
        "basement, cellar",
        "attic, loft",
    )
]


def other_names(rooms: Iterable[str]) -> dict[str, str]:
    """From an everyday name to the room's own. A name that is taken, or that fits two rooms, is left out."""
    own = {room.casefold() for room in rooms}
    fitting: dict[str, set[str]] = {}
    for group in _SAME_ROOM:
        for name in set(group) - own:
            fitting.setdefault(name, set()).update(own.intersection(group))
    return {name: found.pop() for name, found in fitting.items() if len(found) == 1}
