"""Home Assistant's own sentence grammar, for the wordings that `sentences` does not read."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from muninn.tools.home.clauses import Order
from muninn.tools.home.model import Picture
from muninn.tools.home.names import LONGEST_NAME_WORDS, Names
from muninn.tools.home.orders import Verb
from muninn.tools.home.vocabulary import singular, spoken_words

if TYPE_CHECKING:
    from hassil import Intents

LONGEST_SENTENCE_WORDS = 16
INTENTS: dict[str, tuple[Verb, str]] = {
    "HassTurnOn": ("on", ""),
    "HassTurnOff": ("off", ""),
    "HassLightSet": ("set", "lights"),
    "HassSetPosition": ("set", "position"),
    "HassFanSetSpeed": ("set", "speed"),
    "HassClimateSetTemperature": ("set", "temperature"),
    "HassSetVolume": ("set", "volume"),
    "HassMediaPause": ("pause", ""),
    "HassMediaUnpause": ("resume", ""),
    "HassMediaNext": ("next", ""),
    "HassMediaPrevious": ("previous", ""),
    "HassVacuumStart": ("on", "vacuum"),
    "HassVacuumReturnToBase": ("dock", ""),
}
_VALUE_SLOTS = ("brightness", "position", "percentage", "volume_level", "temperature", "color")


@cache
def _intents() -> Intents:
    from hassil import Intents
    from home_assistant_intents import get_intents

    english = get_intents("en") or {}
    return Intents.from_dict(english | {"intents": {name: english["intents"][name] for name in INTENTS}})


def read_orders(text: str, home: Picture) -> list[Order]:
    """The grammar is given only the names in the sentence, so the size of the house costs nothing."""
    names, words = home.derived(Names), [word for word in spoken_words(text) if word != ","]
    if len(words) > LONGEST_SENTENCE_WORDS:
        return []
    spans = {
        tuple(words[start : start + size + 1]) for start in range(len(words)) for size in range(LONGEST_NAME_WORDS)
    }
    things = [(" ".join(span), entity) for span in spans for entity in names.called.get(frozenset(span), ())]
    places = [(" ".join(span),) * 2 for span in spans if tuple(map(singular, span)) in names.places]
    if not things and not places:
        return []

    from hassil import TextSlotList, recognize_best

    named = [(said, said, {"domain": entity.domain, "device_class": entity.device_class}) for said, entity in things]
    lists = {"name": named, "area": places, "floor": places}
    result = recognize_best(
        " ".join(words),
        _intents(),
        {slot: TextSlotList.from_tuples(values, allow_template=False) for slot, values in lists.items()},  # type: ignore[arg-type]
        best_slot_name="name",
    )
    if result is None:
        return []
    slots = {name: str(slot.value) for name, slot in result.entities.items()}
    verb, kind = INTENTS[result.intent.name]
    if "lock" in (slots.get("domain"), result.context.get("domain")):  # the grammar calls locking "on"
        verb = "lock" if verb == "on" else "unlock"
    value = next((slots[slot] for slot in _VALUE_SLOTS if slot in slots), "")
    if kind == "lights" and "temperature" in slots:
        value += " kelvin"
    what = slots.get("name") or slots.get("device_class") or slots.get("domain", "").replace("_", " ")
    where = slots.get("area") or slots.get("floor", "")
    target = " ".join(names.marked(spoken_words(f"{'' if 'name' in slots else 'all'} {what} {where}")))
    return [Order(verb, target, value, "" if "name" in slots and kind == "lights" else kind)]
