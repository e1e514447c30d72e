"""Answering questions about the house. Nothing here can reach a service call."""

import re
from typing import Literal

from muninn.toolbox import Call, Context, Effect, Receipt, Role
from muninn.tools.home.feature import capability
from muninn.tools.home.link import Entity, Link, Picture, allowed_areas, picture
from muninn.tools.home.moves import DIALS, is_active, level_of
from muninn.tools.home.names import Names
from muninn.tools.home.sentences import is_a_question
from muninn.tools.home.targets import NoMatch, Search
from muninn.tools.home.vocabulary import EVERY, EVERYTHING, KINDS, MEDIA, spoken_words
from muninn.words import count, join

State = Literal["on", "off", "open", "closed", "locked", "unlocked"]

MOST_TOLD = 12
_OPENINGS = ("door", "garage_door", "window", "opening")
_READABLE = [domain for domain in KINDS if domain not in ("scene", "script")]
_SWITCHED = ("light", "switch", "fan", "media_player", "climate", "humidifier", "input_boolean", "vacuum", "valve")
_STATES: dict[str, State] = {
    r"unlocked": "unlocked",
    r"locked|(?<=i )lock": "locked",
    r"open": "open",
    r"closed|shut|close": "closed",
    r"off": "off",
    r"on(?! the)|running|cleaning": "on",
}
_ASPECTS = {"warm|hot|cold|temp": "temperature", "humid|damp": "humidity", "bright": "brightness"}
_ASKING = r"\b(?:where|what|which|how|many|did|does|was|has|been|leave|left(?= the| on| open| any)|check|know|anyone|anybody|remember|forget|whether|if|status|state|current|reading|doing|rn|atm|far)\b"


@capability.action(
    Effect.READ,
    cues=r"is\b|are\b|what|which|how|did\b|any|status|check",
    quoted=("target",),
    worked={"has anyone left a window open in the den": {"target": "den window", "state": "open"}},
)
async def status(ctx: Context, target: str, state: State | None = None) -> Receipt:
    """Tell how devices or sensors are."""
    home = await picture(ctx.house)
    found = _find(ctx, home, target[:300], state)
    if ctx.person.role is Role.GUEST:
        areas = await allowed_areas(ctx, home)
        found = [entity for entity in found if areas is None or entity.area in areas]
    if not found:
        return Receipt("I can see nothing of that kind.", ok=False)
    if state is None or len(found) == 1:
        about = "temperature" in target.lower()
        told = [f"{entity.name} is {_describe(entity, home, about)}." for entity in found[:MOST_TOLD]]
        more = [f"There are {len(found) - MOST_TOLD} more."] if len(found) > MOST_TOLD else []
        return Receipt(" ".join(told + more), subject={"entities": [entity.id for entity in found]})
    unsure = [entity for entity in found if entity.state in ("unavailable", "unknown", "jammed")]
    matching = [entity for entity in found if entity not in unsure and _is(entity, state)]
    others = [entity for entity in found if entity not in unsure and entity not in matching]
    text = f"{_are(matching)} {state}." if matching else f"{'Nothing else' if unsure else 'None'} is {state}."
    if others and state in ("locked", "closed"):  # the exceptions are the point of such a question
        text += f" {_are(others)} {'unlocked' if state == 'locked' else 'open'}."
    text = f"I cannot tell about {_names(unsure)}. {text}" if unsure else text
    return Receipt(text, subject={"entities": [entity.id for entity in matching]})


@capability.reflex(
    r"(?:(?:i|we|it)\b[^,]*, )?"  # "I'm at the airport, did I lock the door?"
    r"(?P<asked>(?:is|are|which|whats?|hows?|where(?=.*\b(?:vacuum|hoover|robot|roomba)\b)|(?:did|have|has) (?:i|we|any\w+|some\w+)|(?:did|has) the|check|do you know (?:if|whether)|"
    r"tell me (?:if|whether|how|what)|any(?:thing)?(?! way| chance))\b.*)",
    r"(?P<asked>(?P<bare>[\w' -]+) (?:on|off|open|closed|shut|locked|unlocked))",
)
async def question(ctx: Context, match: re.Match[str]) -> Call | None:
    if re.match(r"(?i)(?:how )?are you\b", match["asked"]) or (home := await ctx.house.part(Link).glance()) is None:
        return None
    if "bare" in match.groupdict() and not is_a_question(ctx.message.text, home.derived(Names)):
        return None
    said = " ".join(home.derived(Names).marked(spoken_words(match["asked"])))
    state = next((state for pattern, state in _STATES.items() if re.search(rf"\b(?:{pattern})\b", said)), None)
    for pattern, aspect in _ASPECTS.items():
        said = re.sub(rf"\b(?:{pattern})\b", aspect, said)
    said = re.sub(rf"{_ASKING}|\b(?:{'|'.join(_STATES)})\b", " ", said)
    said = re.sub(r"\btemperature\b(.*)\b(?:house|inside|indoors)\b", r"thermostat\1", said)
    search = Search(home, _READABLE)
    words = search.content(said)
    if not words and state and match["asked"].lower().startswith("what") and state != "on":
        words = ["anything"]
    is_weather = words in (["temperature"], ["humidity"]) or {"outside", "outdoors"} & {*words}
    is_whole = all(search.names.knows(word) or word in EVERY | EVERYTHING | {"here"} for word in words)
    if (
        not words
        or (set(words) <= EVERY and state not in ("locked", "unlocked"))
        or is_weather
        or not is_whole
        or MEDIA & {*words}
    ):
        return None
    if not state and all(word in search.names.place_words for word in words):
        return None
    try:
        found = _find(ctx, home, " ".join(words), state)
    except NoMatch:
        return None
    return Call(status.tool, {"target": " ".join(words)} | ({"state": state} if state else {})) if found else None


def _find(ctx: Context, home: Picture, target: str, state: State | None) -> list[Entity]:
    domains = _READABLE
    if state in ("locked", "unlocked"):
        domains = ["lock"]
    elif state in ("open", "closed"):
        domains = ["cover", "valve", "binary_sensor"]
    elif state and EVERYTHING & {*spoken_words(target)}:
        domains = list(_SWITCHED)
    found = Search(home, domains, home.area(ctx.message.room), reading=True).find(target)
    if state in ("open", "closed"):
        return [entity for entity in found if entity.domain != "binary_sensor" or entity.device_class in _OPENINGS]
    return ([entity for entity in found if entity.domain in _SWITCHED] if state else []) or found


def _is(entity: Entity, state: State) -> bool:
    if state == "locked":
        return entity.state == "locked"
    return is_active(entity) == (state in ("on", "open", "unlocked"))


def _describe(entity: Entity, home: Picture, about_temperature: bool) -> str:
    attributes, state = entity.attributes, entity.state.replace("_", " ")[:80]
    if not entity.available or state == "unknown":
        return "not reporting"
    if entity.domain == "binary_sensor" and entity.device_class in _OPENINGS:
        return "open" if state == "on" else "closed"
    if entity.domain in ("climate", "water_heater"):
        now, wanted = attributes.get("current_temperature"), attributes.get("temperature")
        facts = (
            []
            if about_temperature and now is not None and state != "off"
            else [state if state == "off" else f"on {state}"]
        )
        facts += [f"reading {now:g}{home.temperature_unit}"] if now is not None else []
        return join(facts + ([f"set to {wanted:g}{home.temperature_unit}"] if wanted is not None else []))
    if entity.domain in DIALS and is_active(entity) and (level := level_of(entity)):
        return f"{state}, at {level:.0f}%"
    return f"{state} {attributes.get('unit_of_measurement') or ''}".strip().replace(" °", "°").replace(" %", "%")


def _names(entities: list[Entity]) -> str:
    rest = [count(len(entities) - MOST_TOLD, "other")] if len(entities) > MOST_TOLD else []
    return join([entity.name for entity in entities[:MOST_TOLD]] + rest)


def _are(entities: list[Entity]) -> str:
    return f"{_names(entities)} {'is' if len(entities) == 1 else 'are'}"
