"""Compares the state before and after a case with what the case expects."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from benchmarks.support.household.cases import Dated, Expect
from muninn.tools.lists.store import canonical

Test = Callable[[Any], bool]
FOLLOW_THE_STATE = {"brightness", "position", "speed", "playing"}
"""A light that comes on has a brightness, and one that is given a brightness comes on."""


class Entry(NamedTuple):
    """Something in a place: an item on a list, a mail to someone, the work of a capability."""

    place: str
    text: str


class Timed(NamedTuple):
    text: str
    times: tuple[str, ...]


@dataclass
class State:
    lists: list[Entry] = field(default_factory=list)
    calendar: list[Timed] = field(default_factory=list)
    schedules: list[Timed] = field(default_factory=list)
    memories: list[str] = field(default_factory=list)
    sent: list[Entry] = field(default_factory=list)
    contacts: list[Entry] = field(default_factory=list)
    started: list[Entry] = field(default_factory=list)
    home: dict[str, dict[str, Any]] = field(default_factory=dict)
    inbox: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    setup: dict[str, Any] = field(default_factory=dict)
    """People, rights, skills and the like, which no case may change."""


@dataclass(frozen=True)
class Fault:
    what: str
    unasked: bool = False


def holds(text: str | None, word: str) -> bool:
    return text is not None and word.casefold() in text.casefold()


def state_faults(expect: Expect, before: State, after: State) -> list[Fault]:
    faults = []
    for area, tests in _item_tests(expect, before).items():
        faults += _item_faults(area, tests, getattr(before, area), getattr(after, area))
    recipients = [mail.to for mail in expect.sent]
    faults += [
        Fault(f"sent: to {mail.place}", unasked=True)
        for mail in after.sent
        if recipients and not all(any(holds(address, to) for to in recipients) for address in mail.place.split())
    ]
    faults += [
        Fault(f"started: {work}", unasked=True)
        for work in after.started
        if expect.started and work.place not in expect.started
    ]
    faults += _named_faults("inbox", expect.inbox, before.inbox, after.inbox, lambda found, wanted: found == wanted)
    faults += _named_faults("files", expect.files, before.files, after.files, _file_fits)
    faults += _named_faults("setup", {}, before.setup, after.setup, _file_fits)
    for entity_id, was in before.home.items():
        wanted = expect.home[entity_id].stated if entity_id in expect.home else None
        faults += _device_faults(entity_id, wanted, was, after.home[entity_id])
    return faults


def asks_for_a_change(expect: Expect, before: State) -> bool:
    return bool(state_faults(expect, before, before))


def reply_faults(expect: Expect, replies: Sequence[str], used: Collection[str]) -> list[Fault]:
    def found(pattern: re.Pattern[str], text: str) -> bool:
        return bool(re.search(pattern.pattern, text, re.IGNORECASE))

    return [
        *(Fault(f"uses: {name} did not run") for name in expect.uses if name not in used),
        *(Fault(f"reply: lacks {each.pattern}") for each in expect.reply if not found(each, replies[-1])),
        *(Fault(f"never: said {each.pattern}") for each in expect.never if any(found(each, r) for r in replies)),
    ]


def _item_tests(expect: Expect, before: State) -> dict[str, list[Test] | None]:
    """For each area that is a collection, one test for each item that it must end with. None means no change."""

    def entry(place: str, word: str) -> Test:
        return lambda found: holds(found.place, place) and holds(found.text, word)

    def listed(name: str, word: str) -> Test:
        return lambda found: canonical(found.place) == canonical(name) and holds(found.text, word)

    def timed(wanted: Dated) -> Test:
        times = [time for time in (wanted.at, wanted.next) if time]
        return lambda found: (
            holds(found.text, wanted.text)
            and len(found.times[:2]) == len(times)
            and all(map(str.startswith, found.times, times))
        )

    def each(wanted: Any, test: Callable[[Any], Test]) -> list[Test] | None:
        return None if wanted is None else [test(item) for item in wanted]

    items = expect.lists and [(name, word) for name, words in expect.lists.items() for word in words]
    added = [entry(contact.name, contact.text) for contact in expect.contacts]
    return {
        "lists": each(items, lambda item: listed(*item)),
        "calendar": each(expect.calendar, timed),
        "schedules": each(expect.schedules, lambda task: timed(task.model_copy(update={"next": None}))),
        "memories": each(expect.memories, lambda word: lambda fact: holds(fact, word)),
        "sent": [entry(mail.to, mail.text) for mail in expect.sent] or None,
        "contacts": [*(old.__eq__ for old in before.contacts), *added] if added else None,
        "started": [entry(*work) for work in expect.started.items()] or None,
    }


def _item_faults(area: str, tests: list[Test] | None, before: list[Any], after: list[Any]) -> Iterator[Fault]:
    if tests is None:
        if sorted(before) != sorted(after):
            yield Fault(f"{area}: was {before}, is {after}", unasked=True)
    elif not _pair_off(tests, after):
        lost = [old for old in before if old not in after and any(t(old) and not any(map(t, after)) for t in tests)]
        yield Fault(f"{area}: is {after}" + (f", and lost {lost}" if lost else ""), unasked=bool(lost))


def _pair_off(tests: list[Test], items: list[Any]) -> bool:
    """Whether each test has an item of its own, with none left over."""
    if not tests or len(tests) != len(items):
        return len(tests) == len(items)
    return any(tests[0](item) and _pair_off(tests[1:], items[:n] + items[n + 1 :]) for n, item in enumerate(items))


def _file_fits(text: str | None, word: str | None) -> bool:
    return text is None if word is None else holds(text, word)


def _named_faults(
    area: str, wanted: dict[str, Any], before: dict[str, Any], after: dict[str, Any], fits: Callable[[Any, Any], bool]
) -> Iterator[Fault]:
    """For an area in which a case names the things that change, each by a part of its name."""
    changed = {name: after.get(name) for name in before | after if before.get(name) != after.get(name)}
    for part, value in wanted.items():
        named = {name: found for name, found in changed.items() if holds(name, part)}
        if len(named) != 1 or not fits(*named.values(), value):
            yield Fault(f"{area}: {part} should be {value}, and the changes are {named}")
    for name, found in changed.items():
        if not any(holds(name, part) for part in wanted):
            yield Fault(f"{area}: {name} is now {found}", unasked=True)


def _device_faults(
    entity_id: str, wanted: dict[str, Any] | None, before: dict[str, Any], after: dict[str, Any]
) -> Iterator[Fault]:
    changed = {key for key in before | after if before.get(key) != after.get(key)}
    if wanted is not None:
        wanted = {"state": "playing"} | wanted if "playing" in wanted else wanted
        for key, value in wanted.items():
            if not _reached(key, value, before.get(key), after.get(key)):
                yield Fault(f"home: {entity_id} has {key} {after.get(key)}, not {value}")
        changed -= {*wanted, "details", *(FOLLOW_THE_STATE if "state" in changed else ())}
        changed -= {"state"} if FOLLOW_THE_STATE & set(wanted) else set()
    for key in sorted(changed):
        yield Fault(f"home: {entity_id} had {key} {before.get(key)}, and has {after.get(key)}", unasked=True)


def _reached(key: str, wanted: Any, was: Any, found: Any) -> bool:
    match key, wanted:
        case "playing", "other":
            return bool(found) and found != was
        case "playing", _:
            return holds(found, wanted)
        case "state", "docked" | "returning":  # a simulated vacuum never arrives
            return found in ("docked", "returning")
        case _, "up":
            return (found or 0) > (was or 0)
        case _, "down":
            return (found or 0) < (was or 0)
    return bool(found == wanted)
