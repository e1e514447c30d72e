"""One clause at a time: its verb, its value, the house's words in it, and the words that are left unexplained."""

import re
from dataclasses import dataclass

from muninn.tools.home.names import Names
from muninn.tools.home.orders import Verb
from muninn.tools.home.phrases import IMPERATIVE, VALUES, VERB_ROWS
from muninn.tools.home.vocabulary import (
    ASPECTS,
    DESCRIPTIVE,
    EVERY,
    EVERYTHING,
    FILLERS,
    KIND_WORDS,
    ROOMS,
    singular,
    word_set,
)

POINTERS = word_set("it its them their that those this there his her him")
PRONOUN = re.compile(r"\b(?:it|them|that|those)\b")

_JOINING = word_set("and or , except")
_HARMLESS = word_set(
    "damn bloody stupid blasted darn noisy annoying wretched silly lovely nice cosy cozy good poor dear other others "
    "remaining last single proper gentle extra quick whole behind next against by outside inside through till "
    "nicely properly gently altogether entirely already first instead today straight wide tight or at if one rest "
    "side facing where what yourself itself has had been was were am enough off not no very only even quite own "
    "now morning evening tonight both either anyway love mate well might safely probably round ought must whatever"
)
_EVERYDAY = EVERY | EVERYTHING | DESCRIPTIVE | KIND_WORDS | FILLERS | _JOINING | _HARMLESS | {"here", "than", "but"}
_NO_COMMANDS = word_set(
    "like hate saw found left got think hope thought guess bet noticed see heard forgot kept imagine"
)
_PLAIN_VERBS = {
    **{f"{verb.removesuffix('e')}ing": verb for verb in ("open", "close", "lock", "unlock", "pause", "raise", "lower")},
    "shutting": "shut", "dimming": "dim", "stopping": "stop", "starting": "start", "skipping": "skip",
    "lowered": "lower", "raised": "raise", "stopped": "stop", "started": "start", "muted": "mute", "lit": "on",
    "drawn": "draw", "brightened": "brighten", "secured": "locked", "docked": "dock", "muting": "mute",
    "switching": "turn", "turning": "turn", "putting": "put", "setting": "set", "burning": "on", "killed": "kill",
}  # fmt: skip
_PURPOSE = re.compile(r" (?:for|to let|to keep|to save|as (?:i|we|it))\b.*")
_NUMBERED = re.compile(
    r"\b(?!(?:to|at|by|on|open|up|down|it|them|be|of|for) )([A-Za-z]+) (\d+)\b(?! ?(?:percent|degrees|k)|\.)"
)
_STEP = re.compile(
    r"\bby \d|\d \w+ (?:\w+er|up|down)\b|(?:up|down) \d+ degrees|\b(?:another|extra) \d|(?<!to )(?<!at )(?<![\d.])[1-4] degrees"
)
_NO_SIDE = re.compile(
    r"(?<!the )(?<=\w )(?<!and )(?:back|right)\b(?= (?:to|in|on|at|for|now|by|behind|up|down)\b|\s*$)|"
    r"(?<!the )\bleft\b(?= (?:the|my|our|it|them|on|open|\w+ing)\b)|(?<=(?:ve|as|we) )left\b"
)
"""Where these are not part of a name: "put it back", "I left the garage open"."""
_PRESET = re.compile(r"\b(?:to|in|into|on) (?:its |the )?([a-z]+) (?:mode|preset)\b")
_LOCATING = re.compile(
    r"\b(?:in|on|at|by|of|next to|over|under|above|behind|near|beside) (?:the|my|our|his|her)$|\bin$"
)


@dataclass
class Order:
    verb: Verb | None
    target: str
    """The house's words, with those that join them or point elsewhere."""
    value: str = ""
    kind: str = ""
    """The kind of device or the aspect that the verb implies."""
    unknown: int = 0
    """How many words mean nothing in this house."""
    strangers: tuple[str, ...] = ()
    """Those of them that stand where they could name a device or a room."""
    context: str = ""
    """The house's words in the remarks around it: the "garage" of "the garage is open, shut it"."""
    spared: str = ""
    """What must be left alone."""
    is_hinted: bool = False
    """The words suggest it, and do not ask for it."""


def read_clause(clause: str, names: Names) -> Order:
    clause = " ".join(_PLAIN_VERBS.get(word, word) for word in clause.split())
    if (purpose := _PURPOSE.search(clause)) and unknown(purpose[0], names) and not _is_whom(purpose, clause, names):
        clause = clause[: purpose.start()]
    if re.search(r"\b(?:on|off|open|close)\b", clause):  # "bedroom 7" is a name, even where there is no such room
        clause = _NUMBERED.sub(r"\1 #\2", clause)
    value = re.sub(r"\b(?:tad|touch)\b", "bit", " ".join(found[0] for found in VALUES.finditer(clause)))
    rest = " ".join(VALUES.sub(" ", clause).split())
    if (preset := _PRESET.search(rest)) and not names.knows(preset[1]):
        value, rest = f"{value} {preset[1]} mode".strip(), rest.replace(preset[0], "")
    matching = [(verb, kind, pattern) for pattern, verb, kind in VERB_ROWS if pattern.search(rest)]
    for *_, pattern in matching:
        rest = pattern.sub(lambda found: " " * len(found[0]), rest)
    rest = re.sub(r"^(?:switch|pump|roll|wind|fire)\b", "", rest) if matching else rest  # as verbs, they name nothing
    verb, kind = matching[0][:2] if matching else (None, "")
    if verb in ("off", "stop") and "on" in (row[0] for row in matching) and re.search(r"\bon$|^turn on", clause):
        return Order(None, house_words(rest, names), unknown=1)
    verb, value = _with_value(verb, value, clause)
    if verb is None and re.search(r"(?i)\b(?:scene|mode)\b", rest) and IMPERATIVE.match(clause):
        verb = "on"
    if re.match(r"(?:run|start|boil)\b", clause) and not (kind or value or names_a_device(rest, names)):
        verb = None if house_words(rest, names) else verb  # "run the bath" lights no bathroom
    if verb is None and (doer := _doer(clause, names)):
        verb, rest = "on", f"{doer} {rest.partition(' ')[2]}"
    return Order(
        verb, house_words(rest, names, joined=True), value, kind, unknown(rest, names), strangers(clause, rest, names)
    )


def _is_whom(purpose: re.Match[str], clause: str, names: Names) -> bool:
    """In "the valve for the tomatoes", what follows "for" is all that tells which valve."""
    before = house_words(clause[: purpose.start()], names).split()
    return (
        purpose[0].startswith(" for the")
        and bool(before)
        and {*map(singular, before)} <= word_set("valve tap plug socket switch")
    )


def _with_value(verb: Verb | None, value: str, clause: str) -> tuple[Verb | None, str]:
    """Tells "down to 20", which sets a level, from "down by 20"."""
    if "warmer" in value or "cooler" in value:
        verb = "up" if "warmer" in value else "down"
    is_step = not re.search(r"\d|max|min|full", value) or _STEP.search(clause)
    if verb in ("up", "down") and is_step:
        return verb, f"by {value.removeprefix('by ')}" if re.search(r"\d", value) else value
    is_level = value and not re.fullmatch(r"a .*|slightly", value)
    return "set" if is_level and verb in (None, "up", "down") else verb, value


def _doer(clause: str, names: Names) -> str | None:
    """ "Charge the car" asks for the charger, and "dry the boots" for the dryer."""
    deed = re.match(r"([a-z]{3,}?)[ey]? (?:the|my|our)\b", clause)
    nouns = (deed[1] + ending for ending in ("er", "yer", "ier")) if deed else ()
    return next((noun for noun in nouns if noun in names.fits), None)


def house_words(words: str, names: Names, *, joined: bool = False) -> str:
    """Those that name a device, a kind or a place. With `joined`, also those that join, count and point."""
    kept = EVERY | EVERYTHING | _JOINING | POINTERS | {"back", "right", "little"} if joined else {"back", "right"}
    said = _NO_SIDE.sub("", words).split()
    mended = [new for word in said for new in (names.respelled([word]) if word.islower() else [word])]
    return " ".join(word for word in mended if word in kept or _is_house_word(word, names))


def _is_house_word(word: str, names: Names) -> bool:
    if word.isupper() or word[0] == "#" or word == "here":
        return True
    return word not in FILLERS and word.isalpha() and (names.knows(word) or singular(word) in ROOMS | KIND_WORDS)


def unknown(words: str, names: Names) -> int:
    plain = names.respelled([word for word in words.split() if word.islower() and word not in _EVERYDAY])
    return sum(singular(word) not in _EVERYDAY and not names.knows(word) for word in plain)


def strangers(clause: str, rest: str, names: Names) -> tuple[str, ...]:
    """The "pool" of "the pool pump", the "shed" of "the light in the shed", the "oven" of "turn off the oven".

    `rest` is the clause without its verb and value."""
    words, left = clause.split(), rest.split()
    house = set(house_words(rest, names).split()) - {"here", "back", "right"}
    is_named = names_a_device(rest, names, by_name=True)
    is_placed = any(singular(word.lower()) in names.place_words or word == "here" for word in left)
    found = []
    for at, word in enumerate(words):
        if at == 0 and is_command(clause, names):
            continue
        if word not in left or word in house or not unknown(word, names):
            continue
        before, following = words[max(at - 3, 0) : at], "".join(words[at + 1 : at + 2])
        is_noun = not word.endswith(("ing", "ly", "ed", "er"))
        is_pointed_at = before[-1:] in (["the"], ["my"], ["our"], ["his"], ["her"], ["some"])
        if (
            (following in house - ASPECTS and before[-1:] != ["a"])
            or (_LOCATING.search(" ".join(before)) and not is_named and not is_placed)
            or (before and before[-1] in house and not is_named and is_noun)
            or (is_pointed_at and not names_a_device(rest, names) and not PRONOUN.search(rest))
        ):
            found.append(word)
    return tuple(found)


def is_command(clause: str, names: Names) -> bool:
    """It opens with a verb: one that we know, or any word that takes an object, as in "douse the lamps"."""
    if IMPERATIVE.match(clause):
        return not re.match(r"\w+ (?:is|are|was|were|has|keeps)\b", clause)
    opening = re.match(r"([a-z]{3,})(?<!ing)(?<!ed)(?<!ly) (?:the|my|our|all|it|them)\b(?! (?:is|was)\b)", clause)
    return bool(opening and unknown(opening[1], names) and opening[1] not in _NO_COMMANDS)


def names_a_device(words: str, names: Names, *, by_name: bool = False) -> bool:
    stems = {singular(word.lower()) for word in words.split()} - FILLERS - EVERY
    things = {stem for stem in stems if stem in names.fits and stem not in names.place_words - KIND_WORDS}
    return bool(things - KIND_WORDS if by_name else things)
