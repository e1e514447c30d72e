"""Reading orders from a sentence. Every word must be accounted for, or the sentence is left to the model."""

import re
from dataclasses import dataclass

from muninn.tools.home.names import Names
from muninn.tools.home.orders import COLOURS, LEVELS, WHITES, Verb
from muninn.tools.home.targets import EXCEPT
from muninn.tools.home.vocabulary import DESCRIPTIVE, EVERY, EVERYTHING, FILLERS, KIND_WORDS, singular, spoken_words

LATER = (
    r"\b(?:if|when|whenever|unless|until|till|after|once|tomorrow|tonight|later|every (?:day|night|morning|evening)|"
    r"daily|seconds|minutes?|mins?|hours?|o.?clock|\d+ ?[ap]m|\d+:\d+|sunset|sunrise|midnight|noon|\w+day(?<!today)s?)\b"
)
_ELSEWHERE = (
    r"\b(?:remind\w*|remember|timer|list|todo|tasks?|add|e?mail|announce|say|says|said|note|calendar|buy|order|camera|"
    r"photos?|means?|how|why|what|who)\b|(?:^|, |and |but )(?:please )?(?:do not|never)\b|"
    rf"\b(?:wants?|need|like|get|for) (?:an?|some|new) (?:new|{COLOURS})\b"
)
_MOVERS = "turn|switch|put|pop|stick|flip|flick|power|get|bring"

# The first row that matches gives the verb, and the word that narrows the kind of device.
_VERBS: list[tuple[str, Verb, str]] = [
    (r"(?<=\w )(?:back )?(?:to|on) (?:its |the |his |her )?(?:charging )?(?:base|dock|charger|station)(?: station)?|(?<!the )(?<!my )(?<!our )home$|dock|recharge|recall|^return", "dock", ""),
    (r"(?:stop|quit|finish) (?:cleaning|vacuuming|hoovering)", "stop", "vacuum"),
    (r"(?:stop|quit|finish) (?:watering|irrigating)|(?:is |has )?had enough water", "close", "valve"),
    (r"stop playing", "pause", ""),
    (r"disarm", "disarm", ""),
    (r"arm", "arm", ""),
    (r"unlock(?:ed)?|unbolt|unlatch", "unlock", ""),
    (r"^(?:lock|bolt|secure|deadbolt)|locked|(?<=to )lock|(?<=can )lock", "lock", ""),
    (r"unmute|(?:sound|volume) back on", "unmute", ""),
    (r"mute|silence", "mute", ""),
    (r"(?:play (?:the )?)?previous|(?:go|skip) back(?: (?:a|1)\b)?|last(?= song| track)|replay", "previous", ""),
    (r"skip(?: forward)?|(?:play (?:the )?)?next(?! to)", "next", ""),
    (r"unpause|resume|continue(?: playing)?|carry on|keep playing|start playing|^play(?!.* (?:music|some|a|my|radio|on|in)\b)", "resume", ""),
    (r"paused?|on hold", "pause", ""),
    (r"toggle", "toggle", ""),
    (r"let (?:in )?(?:some |the |more )?(?:daylight|sunlight|sunshine|sun|natural light|light(?= in))", "open", "blinds"),
    (r"(?:block|keep|shut) (?:out )?the (?:daylight|sunlight|sun)", "close", "blinds"),
    (r"off|kill|cut|deactivate|disable|extinguish|(?:shut|power) down|(?:put|turn) out|(?<=lights )out|(?<=light )out|(?<=LIGHT )out|(?<=LIGHTS )out|(?<=go )out", "off", ""),
    (r"stop|halt", "stop", ""),
    (r"open(?:ed)?|(?:draw|pull) back", "open", ""),
    (r"closed?|shut|draw", "close", ""),
    (r"^(?:start )?(?:vacuum|hoover|clean|sweep|mop)(?:ing)?(?= (?:the|my|our|up|in|[A-Z]|\w+stairs)|$)|(?<=to )(?:clean|vacuum|hoover)|cleaning|vacuuming|do the floors?", "on", "vacuum"),
    (r"^(?:start )?(?:water|irrigate|watering)(?= the| my| our)", "open", "valve"),
    (r"brighten|brighter|more light", "up", "brightness"),
    (r"dim|dimmed|dimmer(?! switch)|darken|darker|soften|less (?:light|bright)", "down", "brightness"),
    (r"louder", "up", "volume"),
    (r"quieter|quieten|softer", "down", "volume"),
    (r"faster|^speed(?: up)?", "up", "speed"),
    (r"slower|slow", "down", "speed"),
    (r"^(?:warm|heat)|hotter", "up", "temperature"),
    (r"^(?:cool|chill)", "down", "temperature"),
    (r"^light(?: up)?(?= the| my)|illuminate|(?:some|need|want) light", "on", "light"),
    (rf"(?:(?:{_MOVERS}) )?on(?! (?:the|my|our|its))|(?:{_MOVERS})(?: back)? on|start|run|running|^boil|activate|enable|trigger|launch|(?:fire|power|boot) up|going$", "on", ""),
    (r"raise|increase|boost|higher|lift|up(?! there)", "up", ""),
    (r"lower|decrease|reduce|drop|down(?! there)", "down", ""),
]  # fmt: skip
_COMPLAINTS: list[tuple[str, Verb, str]] = [
    (r"pitch (?:black|dark)|dark|gloomy|can not see(?: a thing| anything)?", "on", "lights"),
    (r"too dim", "up", "brightness"),
    (r"too bright|blinding", "down", "brightness"),
    (r"too loud|deafening", "down", "volume"),
    (r"too quiet", "up", "volume"),
    (r"too cold|freezing|chilly", "up", "temperature"),
    (r"too (?:hot|warm)|boiling|sweltering", "down", "temperature"),
    (r"stuffy|steamy", "on", "fan"),
]
_VERB_ROWS, _COMPLAINT_ROWS = (
    [(re.compile(rf"\b(?:{pattern})\b"), verb, kind) for pattern, verb, kind in table]
    for table in (_VERBS, _COMPLAINTS)
)
_VALUES = re.compile(
    rf"(?:\bby )?(?<![#\w.])-?\d+(?:\.\d+)?(?: ?(?:percent|degrees|kelvin|k))?\b|\b(?:{'|'.join(WHITES)}) white\b|"
    rf"\b(?:{COLOURS}|{'|'.join(LEVELS)})\b(?: blast)?|(?<=to )(?:heat|cool|auto|dry|warm|daylight|candlelight)\b(?: mode)?|"
    r"(?<!towel )\b(?:warmer|cooler)\b|\ba (?:little bit|bit|little|tad|touch)\b|\bslightly\b|"
    r"\b(?:away|night|home) mode\b"
)
_PLAINER = [
    (re.compile(pattern), plain)
    for pattern, plain in {
        r"\bas (bright|loud|fast|high) as (?:it|they|possible)(?: can| will)?(?: goes| go| gets)?": r"\1 max",
        r"\bas (?:dim|low) as (?:it|they|possible)(?: can| will)?(?: goes| go| gets)?": "min",
        r"\b(?:bright|loud|fast|high) max\b": "max",
        r"\bup all the way\b|\ball the way up\b": "up max",
        r"\ball the way\b|\b(?:down|up|out|over) there\b|\bright (?:now|away)\b": "",
        r"\b(?:this|my) room\b(?! [a-z]+ (?:is|are))|\bthe room\b": "here",
        r"\bcolou?r temperature\b": "",
        r" ?,? all but\b": " all except",
        rf", (?={EXCEPT})": "",
        r"\bbut (?:leave|keep) (.+?)(?: (?:on|off|open|closed|alone|running))?$": r"except \1",
        r"^switch\b|(?<=can )switch\b|(?<=, )switch\b|(?<=and )switch\b": "turn",
        r"\bcolder\b": "cooler",
        r"\bback (?=(?:on|off|up|down)\b(?! (?:its|the) (?:base|dock|charger)))": "",
        r"(?<=\w) ?,? (?:just |and )?not (?=the|in|my)": " except ",
    }.items()
]
_PAUSE = re.compile(r"( ?, ?(?:and |so |then |but )*| (?:and then|and|then|so that|so|because|since|before|while) )")
_STATEMENT = re.compile(r"\b(?:is|are|am|was|were|been|has|had|ve|not|no|left (?:the|my|it|them)|nobody)\b")
_POLITE = re.compile(r"^(?:(?:please|just|now|also|can you|could you|would you|will you|you can|go(?! back)) )+")
_SOMEONE_WANTS = re.compile(r"(?!i |we )(?:the |my |our )?\w+ (?:wants?|would like) ")
_WISH = re.compile(r"\b(?:make sure|ensure|had enough water)\b")
_COMMAND = re.compile(
    rf"(?:you can )?(?:{_MOVERS}|set|make|open|close|shut|lock|unlock|dim|brighten|start|stop|run|kill|cut|pause|mute|raise|"
    r"lower|activate|fire|send|change)\b"
)
_REASON = re.compile(r" (?:for|to let|to keep|to save|as (?:i|we|it))\b.*")
_SPARE = EVERY | EVERYTHING | DESCRIPTIVE | KIND_WORDS | FILLERS | {"here", "and", ",", "except", "apart", "other", "than", "but"}  # fmt: skip
PRONOUN = re.compile(r"\b(?:it|them|that|those)\b")


@dataclass
class Order:
    verb: Verb | None
    target: str
    value: str = ""
    kind: str = ""
    """The kind of device or the aspect that the verb implies."""
    unknown: int = 0
    """How many words mean nothing in this house."""
    context: str = ""
    """The house's words in the remarks around it: the "garage" of "the garage is open, shut it"."""


def may_be_order(text: str) -> bool:
    """A quick look that needs no picture of the house."""
    said = " ".join(spoken_words(text))
    if re.search(rf"{LATER}|{_ELSEWHERE}|\bat (?:\d|1[0-2])$", said):
        return False
    patterns = (_VALUES, *(row[0] for row in (*_VERB_ROWS, *_COMPLAINT_ROWS)))
    clauses = [_POLITE.sub("", clause) for clause in _PAUSE.split(_plainer(said))[::2]]
    return any(_COMMAND.match(clause) or any(pattern.search(clause) for pattern in patterns) for clause in clauses)


def _plainer(said: str) -> str:
    for pattern, plain in _PLAINER:
        said = " ".join(pattern.sub(plain, said).split())
    return said


def read_orders(text: str, names: Names) -> list[Order]:
    said = _plainer(" ".join(names.marked(spoken_words(text))).strip(", "))
    pieces = _PAUSE.split(said)
    orders: list[Order] = []
    remarks: list[str] = []
    waiting = ""  # a target whose verb is still to come
    for joint, clause in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        clause = _POLITE.sub("", clause)
        if (wish := _SOMEONE_WANTS.match(clause)) and not any(word.isupper() for word in wish[0].split()):
            clause = clause[wish.end() :]
        order = _read_clause(clause, names)
        is_statement = _STATEMENT.search(re.split(EXCEPT, clause)[0]) and not _WISH.search(clause)
        if is_statement or joint.strip() in ("because", "since", "before", "while", "so that"):
            if (order.verb and _COMMAND.match(clause)) or (orders and clause.startswith("not ")):
                return []
            remarks.append(clause)
        elif order.verb and (not order.unknown or (order.unknown < 3 and _COMMAND.match(clause))):
            order.target, waiting = f"{waiting} {order.target}".strip(), ""
            orders.append(order)
        elif not order.unknown and orders and not _COMMAND.match(clause):
            orders[-1].target += f" and {order.target}"
        elif not order.unknown:
            waiting += f" {order.target} and"
        elif _COMMAND.match(clause) or (orders and not re.match(r"(?:i|we|it|they|he|she)\b", clause)):
            return []
        else:
            remarks.append(clause)
    if waiting.replace("and", "").strip():
        return []
    context = " ".join(word for clause in remarks for word in clause.split() if _is_name_word(word, names))
    for order in orders:
        order.context = context
    return orders or _complaint(said, names)


def _read_clause(clause: str, names: Names) -> Order:
    if (reason := _REASON.search(clause)) and _unknown(reason[0], names):
        clause = clause[: reason.start()]
    values = [found[0] for found in _VALUES.finditer(clause)]
    rest = " ".join(_VALUES.sub(" ", clause).split())
    matching = [(verb, kind, pattern) for pattern, verb, kind in _VERB_ROWS if pattern.search(rest)]
    for *_, pattern in matching:
        rest = pattern.sub(lambda found: " " * len(found[0]), rest)
    value = re.sub(r"\b(?:tad|touch)\b", "bit", " ".join(values))
    verb, kind = matching[0][:2] if matching else (None, "")
    if (
        verb in ("off", "stop")
        and any(other == "on" for other, *_ in matching)
        and re.search(r"\bon$|^turn on", clause)
    ):
        return Order(None, rest, unknown=1)
    is_step = not re.search(r"\d|max|min|full", value) or re.search(
        r"\bby \d|\d \w+ (?:\w+er|up|down)\b|(?:up|down) \d+ degrees", clause
    )
    if "warmer" in value or "cooler" in value:
        verb = "up" if "warmer" in value else "down"
    if verb in ("up", "down") and is_step and re.search(r"\d", value):
        value = f"by {value.removeprefix('by ')}"
    elif (
        value
        and (verb is None or (verb in ("up", "down") and not is_step))
        and not re.fullmatch(r"a .*|slightly", value)
    ):
        verb = "set"
    elif verb is None and re.search(r"(?i)\b(?:scene|mode)\b", rest) and _COMMAND.match(clause):
        verb = "on"
    return Order(verb, " ".join(rest.split()), value, kind, _unknown(rest, names))


def _complaint(said: str, names: Names) -> list[Order]:
    """ "It's dark in the study" asks for light. "It's dark" alone is small talk."""
    for pattern, verb, kind in _COMPLAINT_ROWS:
        rest, found = pattern.subn(
            "", re.sub(r" (?:to|for) [a-z]+(?: (?!in\b|here\b)[a-z]+){0,2}(?= in\b|$)", "", said)
        )
        rest = re.sub(r"\b(?:am|getting|rather|pretty|quite|far)\b", "", rest)
        located = "here" in rest.split() or any(_is_name_word(word, names) for word in rest.split())
        if found and located and not _unknown(rest, names) and not re.search(r"(?i)\bout(?:side|doors)\b", rest):
            return [Order(verb, rest, kind=kind)]
    return []


def _is_name_word(word: str, names: Names) -> bool:
    return (
        word.isupper()
        or word[0] == "#"
        or word == "here"
        or (word not in FILLERS and word.isalpha() and names.knows(word))
    )


def _unknown(words: str, names: Names) -> int:
    plain = names.respelled([word for word in words.split() if word.islower() and word not in _SPARE])
    return sum(singular(word) not in _SPARE and not names.knows(word) for word in plain)
