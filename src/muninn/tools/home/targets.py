"""From the words for a target to entities: by name, alias, area, floor, kind, state and the speaker's room."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from muninn.errors import MuninnError
from muninn.tools.home.model import Area, Entity, Picture
from muninn.tools.home.names import Names
from muninn.tools.home.vocabulary import (
    ASPECTS,
    DESCRIPTIVE,
    EVERY,
    EVERYTHING,
    FILLERS,
    KIND_WORDS,
    KINDS,
    MEDIA,
    ROOMS,
    TELEVISION,
    guards_the_house,
    is_television,
    singular,
    spoken_words,
)
from muninn.words import did_you_mean, mentions

EXCEPT = r"\b(?:except(?: for)?|apart from|other than|but not|but|besides|excluding|aside from)\b"
APPLIANCES = ("light", "switch", "fan", "media_player")
"""What "everything" means when switching."""


class NoMatch(MuninnError):
    pass


@dataclass
class Ambiguous(Exception):
    candidates: list[Entity]


@dataclass(frozen=True)
class Search:
    home: Picture
    domains: Sequence[str]
    here: Area | None = None
    is_likely: Callable[[Entity], bool] = lambda _entity: True
    """Whether its state suits the request: "turn off the lamp" means the one that is on."""
    sweeping: bool = False
    """A bare plural, said from no known room, means the whole house."""
    reading: bool = False
    """For a question: every match is wanted, in any domain."""

    @property
    def names(self) -> Names:
        return self.home.derived(Names)

    def find(self, target: str) -> list[Entity]:
        marked = " ".join(self.names.marked(spoken_words(target)))
        wanted, *spared = re.split(EXCEPT, marked, maxsplit=1)
        found = replace(self, sweeping=self.sweeping or bool(spared))._each(wanted)
        if not spared:
            return found
        kept = self._spared(spared[0], list(dict.fromkeys(entity.domain for entity in found)))
        is_elsewhere = kept and kept.isdisjoint(entity.id for entity in found)
        if self.here and is_elsewhere and "here" not in marked.split():
            return replace(self, here=None).find(target)  # an exception elsewhere shows that the house was meant
        rest = [entity for entity in found if not kept & {entity.id, *(e.id for e in members(self.home, entity))}]
        if not rest:
            raise NoMatch("That leaves nothing to change.")
        return rest

    def find_any(self, target: str) -> list[Entity]:
        try:
            return self.find(target)
        except NoMatch:
            return []

    def _spared(self, marked: str, domains: list[str]) -> set[str]:
        """Empty when it is a thing of another kind: "light off, but leave the fan"."""
        search = replace(self, domains=domains, here=self.here if "here" in marked.split() else None, reading=True)
        if kept := search.find_any(marked):
            return {entity.id for entity in kept}
        parts = re.split(r",|\b(?:and|or)\b", marked)
        if not all(replace(search, domains=list(KINDS)).find_any(part) for part in parts):
            raise NoMatch("I cannot tell what to leave alone, so I changed nothing. Say its name or its room.")
        return {entity.id for part in parts for entity in search.find_any(part)}

    def _each(self, marked: str) -> list[Entity]:
        """In "the kitchen and hall lights" and "the study lamp and fan", each part borrows what it lacks."""
        parts = [self.content(part) for part in re.split(r",|\b(?:and|or|plus)\b", marked)]
        parts = [part for part in parts if set(part) - EVERY] or [self.content(marked)]
        if len(parts) == 1:
            return self._one(self.content(marked))
        if len(parts) == 2 and not re.search(r"\b(?:and|or|plus)\b", marked):  # "the garage, the left one"
            with suppress(NoMatch):
                return self._one(self.content(marked))
        kinds = next((k for part in reversed(parts) if (k := [w for w in part if singular(w) in KIND_WORDS])), [])
        places = next((p for part in parts if (p := [w for w in part if self.is_place(singular(w))])), [])
        every = [word for word in parts[0] if word in EVERY]
        found: list[Entity] = []
        for part in parts:
            if not self._is_generic(part):
                has_kind = any(singular(word) in KIND_WORDS for word in part)
                found += self._first(part if has_kind else part + kinds, part)
            elif [word for word in part if word not in EVERY] != kinds or not self._is_heading(part, parts):
                found += self._first(part + places + every, part)
        return list(dict.fromkeys(found))

    def _is_heading(self, part: list[str], parts: list[list[str]]) -> bool:
        """The "doors" of "both doors, front and back"."""
        try:
            return part is parts[0] and all(self._one(other + part[-1:]) for other in parts[1:])
        except (NoMatch, Ambiguous):
            return False

    def _first(self, words: list[str], otherwise: list[str]) -> list[Entity]:
        try:
            return self._one(words)
        except NoMatch:
            return self._one(otherwise)

    def content(self, marked: str) -> list[str]:
        """The words that say something about the target."""
        words = marked.split()
        kept = [
            word.lower().lstrip("#")
            for word, following in zip(words, [*words[1:], ""], strict=False)
            if word not in FILLERS or (word in ("back", "right", "little") and self._goes_with(word, following))
        ]
        return self.names.respelled([word for word in kept if word not in (",", "the", "and")])

    def spoken(self, marked: str) -> str:
        """Without fillers, but with the words that join."""
        parts = re.split(r"(,|\b(?:and|or)\b)", marked)
        kept = [part if position % 2 else " ".join(self.content(part)) for position, part in enumerate(parts)]
        return " ".join(filter(None, kept)).strip(" ,")

    def _goes_with(self, word: str, following: str) -> bool:
        return following not in FILLERS and (self.names.knows(word) or (word == "back" and bool(following)))

    def is_place(self, stem: str) -> bool:
        return (stem in self.names.place_words or stem in ROOMS or stem == "here") and stem not in KIND_WORDS

    def _is_generic(self, words: Sequence[str]) -> bool:
        telling = [word for word in words if word not in DESCRIPTIVE or self.names.knows(word)]
        return all(singular(word) in KIND_WORDS | EVERY | EVERYTHING for word in telling)

    def _one(self, words: list[str]) -> list[Entity]:
        if not words:
            raise NoMatch("Which device do you mean? Say its name, or its kind and its room.")
        named = self.names.called.get(frozenset(words)) or self.names.called.get(frozenset(words) - ASPECTS, [])
        named = [e for e in named if all(e in self.names.fits.get(aspect, ()) for aspect in ASPECTS & {*words})]
        named = [entity for entity in named if entity.domain in self.domains]
        if named and not self._is_generic(words):
            return self._choose(self._namesakes_here(named, words) or self._one_domain(named), words, several=False)
        stems = [singular(word) for word in words]
        found = self._best([stem for stem in stems if stem not in EVERY | EVERYTHING | {"here"}], words)
        if "here" in words:
            if self.here is None:
                raise NoMatch("I cannot tell which room you are in. Say the room's name.")
            found = [entity for entity in found if entity.area == self.here]
        if not self.reading and not EVERYTHING & {*stems}:
            found = self._truest(found, stems)
        if EVERYTHING & {*stems} and not self.reading:
            found = [e for e in found if e.domain in (APPLIANCES if self.domains[0] == "light" else self.domains[:1])]
        elif "light" not in stems:
            found = self._one_domain(found)
        elif not self.reading:
            found = [entity for entity in found if entity.domain in ("light", "switch")]
        if not found:
            raise self.no_match(words)
        if (EVERY | EVERYTHING) & {*stems}:
            return found
        plural = any(word != stem and not self.is_place(stem) for word, stem in zip(words, stems, strict=True))
        return self._choose(found, words, several=plural or "lighting" in words)

    def _namesakes_here(self, named: list[Entity], words: list[str]) -> list[Entity]:
        """In the guest room, "the reading lamp" is the Guest Reading Lamp, though another has exactly that name."""
        if self.here is None or any(entity.area == self.here for entity in named):
            return []
        beside = (
            e
            for e in self.names.fits.get(singular(words[-1]), ())
            if e.area == self.here and e.domain == named[0].domain
        )
        namesakes = [entity for entity in beside if {*words} <= {*spoken_words(entity.name)}]
        if any(map(self.is_likely, named)) and not any(map(self.is_likely, namesakes)):
            return []
        return namesakes

    def _truest(self, found: list[Entity], stems: list[str]) -> list[Entity]:
        """ "The TV" is not the TV backlight, and "the music" is not the TV while a speaker plays."""
        speakers = [entity for entity in found if not is_television(entity)]
        if {"music", "song"} & {*stems} and any(entity.state == "playing" for entity in speakers):
            return speakers
        if TELEVISION & {*stems} and "light" not in stems and any(map(is_television, found)):
            return [entity for entity in found if entity.domain == "media_player"]
        noun = next((stem for stem in reversed(stems) if not self.is_place(stem)), "light")
        domains = {e.domain for e in found if noun in (e.domain, *map(singular, spoken_words(e.name)[-1:]))}
        return [entity for entity in found if entity.domain in domains] if domains and noun != "light" else found

    def _best(self, stems: list[str], words: list[str]) -> list[Entity]:
        """The entities that every needed word fits, and that the words fit best."""
        fits = self.names.fits
        needed = [stem for stem in stems if stem not in DESCRIPTIVE]
        if self.domains[0] == "vacuum" or any(
            map(self._means_vacuum, stems)
        ):  # it drives to the room, wherever its dock is
            needed = [stem for stem in needed if not self.is_place(stem)] or ["vacuum"]
        needed = [stem for stem in needed if stem in fits or not self._may_pass(stem, needed)] or stems
        pool = min((fits.get(stem, {}) for stem in needed), key=len) if needed else self.home.entities.values()
        scores = {
            entity: sum(fits.get(stem, {}).get(entity, 0) for stem in stems)
            for entity in pool
            if entity.domain in self.domains and all(entity in fits.get(stem, ()) for stem in needed)
        }
        if not self.reading and self.domains[0] != "lock" and stems and all(map(self.is_place, stems)):
            # "Open the hall" must not reach the front door or a water main, though "open the garage" names its door.
            scores = {
                e: score
                for e, score in scores.items()
                if (not guards_the_house(e) or mentions(e.name, stems[0]) or e.device_class == stems[0])
                and (e.domain != "valve" or self.domains[0] == "valve" or mentions(e.name, stems[0]))
                and (self.domains[0] != "cover" or e.domain in ("cover", "valve", "lock"))
            }
        if not scores:
            raise self.no_match(words)
        is_nameless = all(singular(word) in KIND_WORDS | DESCRIPTIVE for word in words)
        if self.here and ("here" in words or (is_nameless and not self.reading)):
            scores = {entity: score for entity, score in scores.items() if entity.area == self.here} or scores
        best = max(scores.values())
        return self._in_named_place([entity for entity, score in scores.items() if score > best - 0.01], stems)

    def _means_vacuum(self, stem: str) -> bool:
        fitting = self.names.fits.get(stem)
        return bool(fitting and not self.is_place(stem) and all(entity.domain == "vacuum" for entity in fitting))

    def _may_pass(self, unknown: str, stems: list[str]) -> bool:
        """The "thing" of "the printer thing" is harmless. The "pool" of "the pool pump" may mean another pump."""
        before = stems[: stems.index(unknown)]
        is_named = any(s in self.names.fits and s not in KIND_WORDS and not self.is_place(s) for s in before)
        return is_named and unknown not in KIND_WORDS | ROOMS and unknown.isalpha()

    def _in_named_place(self, found: list[Entity], stems: list[str]) -> list[Entity]:
        """ "Bedroom" is the area of that name, where there is one, and not also the guest bedroom."""
        spans = (
            tuple(stems[start : start + size])
            for size in range(min(len(stems), 5), 0, -1)
            for start in range(len(stems) - size + 1)
        )
        places = next(filter(None, map(self.names.places.get, spans)), [])
        inside = [entity for entity in found if entity.area in places or entity.floor in places]
        return inside + [entity for entity in found if entity.area is None] if inside else found

    def _one_domain(self, found: list[Entity]) -> list[Entity]:
        first = min((entity.domain for entity in found), key=self.domains.index, default=None)
        return found if self.reading else [entity for entity in found if entity.domain == first]

    def _choose(self, found: list[Entity], words: list[str], several: bool) -> list[Entity]:
        stems = [singular(word) for word in words]
        if len(found) == 1 or (self.reading and (several or not self._is_generic(words))):
            return found
        places = [stem for stem in stems if self.is_place(stem)]
        floors = {entity.floor for entity in found}
        is_floor = len(floors) == 1 and any(self._names_floor(stem, found[0]) for stem in places)
        if not is_floor and not (several and places and {*places} - {*words}):  # "the lights in the bedrooms"
            found = [entity for entity in found if self.here and entity.area == self.here] or found
        one_place = is_floor or len({entity.area for entity in found} - {None}) == 1
        only_kind = all(stem in KIND_WORDS | DESCRIPTIVE or stem in places for stem in stems)
        whole_room = one_place and only_kind and found[0].domain in ("light", "cover", "climate")
        whole_room &= bool(places or self.here) and not {"lamp", "door", "gate"} & {*stems}
        if whole_room and "light" in words and not self.reading:  # "the light" is not the lamp beside it
            found = [entity for entity in found if "light" in spoken_words(entity.name)] or found
        if len(found) == 1 or self.reading or whole_room:
            return found
        if several and not MEDIA & {*stems} and (one_place or self.sweeping or not self._is_generic(words)):
            return found
        likely = [entity for entity in found if entity.available and self.is_likely(entity)]
        if len(likely) == 1 or (likely and MEDIA & {*stems} and self.sweeping):
            return likely
        raise Ambiguous(likely or found)

    def _names_floor(self, stem: str, entity: Entity) -> bool:
        names = (entity.floor.name, *entity.floor.aliases) if entity.floor else ()
        return stem in ("upstair", "downstair") or any(stem in map(singular, spoken_words(name)) for name in names)

    def no_match(self, words: list[str]) -> NoMatch:
        said = " ".join(word for word in words if word not in ASPECTS or len(words) == 1)
        names = [entity.name for entity in self.home.of(*self.domains)]
        hint = did_you_mean(said, names) or " I see only what Home Assistant exposes to Assist."
        return NoMatch(f'I found no "{said}"{"" if self.reading else " that can do that"}.{hint}')


def member_ids(entity: Entity) -> list[str]:
    ids = entity.attributes.get("entity_id") or entity.attributes.get("group_entities")
    return ids if isinstance(ids, list) else []


def members(home: Picture, entity: Entity) -> list[Entity]:
    """Everything inside a group or a scene, however deep."""
    reached = [entity]
    for outer in reached:
        inner = (home.any_entity(member) or Entity(member, member) for member in member_ids(outer))
        reached += [member for member in inner if all(member.id != known.id for known in reached)]
    return reached[1:]
