"""Which device an unknown word may stand for, by what the word means: "walkway" for the path lights.

An embedder finds "pool" as near to "pond" as "wine" is to "cellar", so what comes of this is only ever offered.
"""

from collections.abc import Sequence

import numpy as np

from muninn.toolbox import House
from muninn.tools.home.model import Entity
from muninn.tools.home.vocabulary import FILLERS, KIND_WORDS, singular, spoken_words

SAME, NEAR = 0.6, 0.45
"""How alike two words must be: on their own, and when the whole phrase is also nearest to that device's name."""
NEAR_PHRASE = 0.5
MARGIN = 0.03
MOST_CANDIDATES = 60  # each costs a few milliseconds


async def nearest(house: House, strangers: Sequence[str], phrase: str, candidates: list[Entity]) -> Entity | None:
    if not 0 < len(candidates) <= MOST_CANDIDATES:
        return None
    telling = [_telling_words(entity) for entity in candidates]
    texts = list({phrase, *strangers, *(e.name for e in candidates), *(word for words in telling for word in words)})
    vector = dict(zip(texts, await house.embedder.embed(texts), strict=True))
    by_word = np.array([max((vector[s] @ vector[w] for s in strangers for w in words), default=0) for words in telling])
    by_phrase = np.array([vector[phrase] @ vector[entity.name] for entity in candidates])
    best, *others = np.argsort(-(by_word + by_phrase))
    if others and by_word[best] + by_phrase[best] - by_word[others[0]] - by_phrase[others[0]] < 2 * MARGIN:
        return None
    is_near = by_word[best] >= SAME or (by_word[best] >= NEAR and by_phrase[best] >= NEAR_PHRASE)
    return candidates[best] if is_near else None


def _telling_words(entity: Entity) -> set[str]:
    names = (entity.name, *entity.aliases, entity.area.name if entity.area else "")
    words = {word for name in names for word in spoken_words(name) if word.isalpha()}
    return {word for word in words if singular(word) not in KIND_WORDS | FILLERS | {"room"}}
