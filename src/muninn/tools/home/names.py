"""An index from words to the entities that they fit."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from muninn.tools.home import vocabulary
from muninn.tools.home.model import Area, Entity, Floor, Picture
from muninn.tools.home.vocabulary import FILLERS, KINDS, SYNONYMS, singular, spoken_words

EXACT, LOOSE = 1.0, 0.7
LONGEST_NAME_WORDS = 8

Words = tuple[str, ...]


class Names:
    def __init__(self, home: Picture) -> None:
        self.fits: dict[str, dict[Entity, float]] = defaultdict(dict)
        self.called: dict[frozenset[str], list[Entity]] = defaultdict(list)
        """By the words of a whole name, in any order."""
        self.places: dict[Words, list[Area | Floor]] = defaultdict(list)
        self.place_words: set[str] = set()
        self._phrases: set[Words] = set()
        self._compounds: dict[str, Words] = {}
        self._read = cache(lambda name: tuple(word for word in spoken_words(name) if word != ","))
        places: set[Area | Floor] = {*home.areas, *(area.floor for area in home.areas if area.floor)}
        for place in places:
            for name in _names_of(place):
                self.places[self._learn(name)].append(place)
                self.place_words.update(self._learn(name))
        self._storeys = _storeys({area.floor for area in home.areas if area.floor})
        self.place_words.update(word for word, _ in self._storeys.values())
        for entity in home.of(*KINDS):
            self._add(entity)
        for group in SYNONYMS:
            self._add_synonyms(group)
        self.place_words -= FILLERS
        self.fits = dict(self.fits)
        in_use = {f" {' '.join(name)} " for name in self._phrases}
        self._everyday = {
            said: own for said, own in home.everyday_names().items() if not any(f" {said} " in name for name in in_use)
        }

    def knows(self, word: str) -> bool:
        return singular(word) in self.fits or singular(word) in self.place_words

    def marked(self, words: Sequence[str]) -> list[str]:
        """With whole names in capitals, so that "Bedroom 2" holds no figure and "Smart Lock" no verb."""
        words = self._with_own_room_names(words)
        result, stems, start = list(words), tuple(map(singular, words)), 0
        while start < len(words):
            ends = range(min(len(words), start + LONGEST_NAME_WORDS), start + 1, -1)
            end = next((end for end in ends if stems[start:end] in self._phrases), start)
            if end and words[end : end + 1] in (("percent",), ("degrees",)) and words[end - 1].isdigit():
                end -= 1
            result[start:end] = [word.upper() if not word.isdigit() else f"#{word}" for word in words[start:end]]
            start = max(end, start + 1)
        return result

    def _with_own_room_names(self, words: Sequence[str]) -> Words:
        said = " ".join(words)
        # A room's own name is matched too, so that the "utility" of "utility room" is not replaced.
        known = {own: own for own in self._everyday.values()} | self._everyday
        if known:
            names = "|".join(sorted(known, key=len, reverse=True))
            said = re.sub(rf"\b(?:{names})\b", lambda name: known[name[0]], said)
        return tuple(said.split())

    def places_in(self, words: Sequence[str]) -> list[Area | Floor]:
        """In "the guest bedroom" there is no "bedroom" as well."""
        stems, found = f" {' '.join(map(singular, words))} ", []
        for name in sorted(self.places, key=len, reverse=True):
            if (said := f" {' '.join(name)} ") in stems:
                stems = stems.replace(said, " ")
                found += self.places[name]
        return found

    def respelled(self, words: Sequence[str]) -> list[str]:
        """With compounds written as the house writes them, and slips of the finger mended."""
        result: list[str] = []
        for word in words:
            joined = singular(result[-1] + word) if result else ""
            if joined in self.fits and (result[-1], singular(word)) not in self._compounds.values():
                result[-1] += word
            elif self.knows(word) or word in FILLERS or word in vocabulary.KIND_WORDS or len(word) < 5:
                result.append(word)
            elif singular(word) in self._compounds:
                result += self._compounds[singular(word)]
            elif jumbled := [known for known in self.fits if _is_jumbled(singular(word), known)]:
                result.append(jumbled[0] + word[len(singular(word)) :])
            else:
                near = process.extractOne(word, list(self.fits), scorer=fuzz.ratio, score_cutoff=85)
                result.append(
                    near[0]
                    if near and near[0][0] == word[0] and near[0] not in word[:-2] and len(near[0]) > 4
                    else word
                )
        return result

    def _add(self, entity: Entity) -> None:
        fitting, loose = vocabulary.kind_words(entity)
        self._fit(entity, loose, LOOSE)
        self._fit(entity, map(singular, self._read(entity.device_name)), LOOSE)
        self._fit(entity, fitting, EXACT)
        for name in (entity.name, *entity.aliases):
            self._fit(entity, self._learn(name), EXACT)
            self._fit(entity, (kind for kind in ("lamp", "radio") if kind in name.lower()), EXACT)  # "Stehlampe"
            self.called[frozenset(self._read(name)) - {"the"}].append(entity)
        for name in (*_names_of(entity.area), *_names_of(entity.floor)):
            self._fit(entity, self._learn(name), EXACT)
        if entity.floor in self._storeys:
            word, how_well = self._storeys[entity.floor]
            self._fit(entity, [word], how_well)

    def _learn(self, name: str) -> Words:
        stems = tuple(map(singular, self._read(name)))
        if stems not in self._phrases:
            self._phrases.add(stems)
            for pair in pairwise(stems):
                self._compounds["".join(pair)] = pair
                if pair[1].isdigit() and pair[0] not in FILLERS:
                    self._phrases.add(pair)
        return stems

    def _fit(self, entity: Entity, words: Iterable[str], how_well: float) -> None:
        for word in words:
            self.fits[word][entity] = max(how_well, self.fits[word].get(entity, 0))

    def _add_synonyms(self, group: frozenset[str]) -> None:
        for entity in {e for word in group & self.fits.keys() for e, fit in self.fits[word].items() if fit == EXACT}:
            self._fit(entity, group, (EXACT + LOOSE) / 2)
        if group & self.place_words:
            self.place_words |= group


def _is_jumbled(word: str, known: str) -> bool:
    """Two neighbouring letters are swapped."""
    return len(word) == len(known) and word[0] == known[0] and OSA.distance(word, known) == 1 and {*word} == {*known}


def _storeys(floors: set[Floor]) -> dict[Floor | None, tuple[str, float]]:
    """Which floors are upstairs and which downstairs. A cellar is downstairs only when nothing else fits."""
    has_ground = any(re.search(r"(?i)ground|main", floor.name) for floor in floors)
    storeys: dict[Floor | None, tuple[str, float]] = {}
    for floor in floors:
        name = floor.name.lower()
        is_first = re.search(r"first|1st", name)
        if re.search(r"basement|cellar", name):
            storeys[floor] = "downstair", LOOSE
        elif re.search(r"ground|main|lower", name) or (is_first and not has_ground):
            storeys[floor] = "downstair", EXACT
        elif re.search(r"upper|top|second|2nd", name) or is_first:
            storeys[floor] = "upstair", EXACT
    return storeys


def _names_of(place: Area | Floor | None) -> list[str]:
    return [place.name, *place.aliases] if place else []
