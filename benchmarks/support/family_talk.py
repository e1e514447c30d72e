"""What a family of four says day after day, with words that vary, and a scripted model that goes along with it."""

import json
import random
import re
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass

from muninn.models.chat import Abilities, Request

WORDS = {
    kind: words.split()
    for kind, words in {
        "name": "Tom Noor Ida Ben Wren Priya Hugo Elsa Omar Tess Felix Nina Ravi Cleo Joel Mina Otto Zara Leo Freya "
        "Kofi Lena Arlo Bea Idris Maya Rory Suki Theo Vera Yusuf Greta Hamid Ines Jonas Kira Milo Nadia Pablo Rosa",
        "food": "milk bread eggs butter rice pasta apples onions cheese yoghurt coffee lentils flour sugar carrots "
        "bananas honey oats lemons spinach tomatoes potatoes garlic cereal jam tofu salmon peas crackers olives",
        "thing": "passport ladder torch tent sledge drill umbrella thermos compass helmet charger wallet scarf "
        "racket suitcase blanket hammer kettle lantern rucksack stapler trowel violin whistle wetsuit skateboard",
        "colour": "red blue green yellow black white grey orange purple brown silver striped",
        "place": "shed attic garage cellar porch wardrobe pantry hallway study van trunk dresser bureau loft",
        "hobby": "chess pottery sailing climbing knitting baking fishing painting cycling rowing gardening "
        "archery dancing birdwatching woodwork fencing astronomy origami skiing surfing juggling karate",
        "town": "Leeds York Hull Bath Derby Exeter Dundee Cardiff Belfast Porto Lyon Ghent Turin Bergen Cork Graz",
        "outing": "dentist haircut rehearsal checkup swimming lunch concert playdate physio assembly recital picnic",
    }.items()
}


@dataclass(frozen=True)
class Line:
    sort: str
    text: str
    reply: str
    """A pattern that a right reply holds."""


SITTING = [
    Line("list change", "add {food} to the shopping list", "Added"),
    Line("list question", "what's on the shopping list?", "{food}"),
    Line("reminder", "remind me to call {name} in 2 hours", "Reminder set"),
    Line("event", "add {outing} with {name} to my calendar tomorrow at {hour}pm", "Added"),
    Line("calendar question", "what's on my calendar tomorrow?", "{outing}"),
    Line("remember", "remember that {name}'s {colour} {thing} is in the {place}", "I will remember|already know"),
    Line("statement", "my friend {name} from {town} loves {hobby}", "I see"),
    Line("memory question", "where did we put {name}'s {colour} {thing}?", "{place}"),
    Line("talk with recall", "any ideas for a present for my friend {name}, who loves {hobby}?", "I see"),
    Line("list change", "take {food} off the shopping list", "Removed"),
]
"""What each of the four says on each day."""
FORGETTING = [
    Line("question before forgetting", "forget {name}'s {colour} {thing}", "for good"),
    Line("forget", "yes", "Forgotten"),
]


def filled_in(lines: list[Line], chance: random.Random) -> Iterator[Line]:
    words = {kind: chance.choice(choices) for kind, choices in WORDS.items()} | {"hour": str(chance.randint(1, 8))}
    return (Line(line.sort, line.text.format(**words), line.reply.format(**words)) for line in lines)


def rewording(chance: random.Random) -> Callable[[str], str]:
    """Swaps each of the varying words for another of its kind, and always for the same one."""
    swaps: dict[str, str] = {}
    for words in WORDS.values():
        swaps |= zip(words, chance.sample(words, len(words)), strict=True)
    return lambda text: re.sub(r"\w+", lambda word: swaps.get(word[0], word[0]), text)


class Agreeable:
    """Nods in conversation, and finds a lasting fact in each statement that it is given to read."""

    async def abilities(self) -> Abilities:
        return Abilities(4096, native_tools=True)

    async def stream(self, request: Request) -> AsyncIterator[str]:
        forms = {"Notes": {"notes": [{"says": request.messages[-1].text, "topic": "people"}]}}
        yield json.dumps(forms.get(request.schema.get("title", ""), {})) if request.schema else "I see."

    async def close(self) -> None:
        pass
