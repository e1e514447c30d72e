"""Reading orders from a sentence. Every word must be accounted for, or the sentence is left to `gist`."""

import re
from dataclasses import dataclass

from muninn.tools.home.names import Names
from muninn.tools.home.orders import Verb
from muninn.tools.home.phrases import AT_AN_HOUR, COMPLAINT_ROWS, ELSEWHERE, LATER, MOVERS, PLAINER, VALUES, VERB_ROWS
from muninn.tools.home.targets import EXCEPT
from muninn.tools.home.vocabulary import DESCRIPTIVE, EVERY, EVERYTHING, FILLERS, KIND_WORDS, singular, spoken_words

PAUSE = re.compile(r"( ?, ?(?:and |so |then |but )*| (?:and then|and|then|so that|so|because|since|before|while) )")
_STATEMENT = re.compile(r"\b(?:is|are|am|was|were|been|has|had|ve|not|no|left (?:the|my|it|them)|nobody)\b")
POLITE = re.compile(
    r"^(?:(?:please|just|now|also|can you|could you|would you|will you|you can|go(?! back)|let us|lets|let s|maybe|ok|okay|why do not (?:we|you)) )+"
)
_SOMEONE_WANTS = re.compile(r"(?!i |we )(?:the |my |our )?\w+ (?:wants?|would like) ")
CHATTER = re.compile(r"(?:i|we|you|it|they|there|someone|somebody|everyone|too|by|near|.*\b(?:at|for|time))\b")
"""After a comma, it tells why and is no further target: "someone at the door", "time for bed"."""
_WISH = re.compile(r"\b(?:make sure|ensure|had enough water)\b")
_COMMAND = re.compile(
    rf"(?:you can )?(?:{MOVERS}|set|make|open|close|shut|lock|unlock|dim|brighten|start|stop|run|kill|cut|pause|mute|raise|"
    r"lower|activate|fire|send|change)\b"
)
_REASON = re.compile(r" (?:for|to let|to keep|to save|as (?:i|we|it))\b.*")
_ITS_SO = r"it is (?![^,]*\b(?:for|if|when|unless|until)\b)[^,]*"
_ASIDE = re.compile(rf"^{_ITS_SO},|, {_ITS_SO}$")  # "it is after midnight" puts nothing off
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


def is_for_now(text: str) -> bool:
    """Neither for later, nor a matter for another capability."""
    said = _plainer(" ".join(spoken_words(text)))
    return not re.search(rf"{LATER}|{ELSEWHERE}|{AT_AN_HOUR}", _ASIDE.sub("", said).strip())


def may_be_order(text: str) -> bool:
    """A quick look that needs no picture of the house."""
    said = _plainer(" ".join(spoken_words(text)))
    if not is_for_now(text):
        return False
    if KIND_WORDS.intersection(map(singular, said.split())):
        return True
    patterns = (VALUES, *(row[0] for row in (*VERB_ROWS, *COMPLAINT_ROWS)))
    clauses = [POLITE.sub("", clause) for clause in PAUSE.split(said)[::2]]
    return any(_COMMAND.match(clause) or any(pattern.search(clause) for pattern in patterns) for clause in clauses)


def _plainer(said: str) -> str:
    for pattern, plain in PLAINER:
        said = " ".join(pattern.sub(plain, said).split())
    return said


def plainly(text: str, names: Names) -> str:
    """With names in capitals, and roundabout wordings made plain."""
    return _plainer(" ".join(names.marked(spoken_words(text))).strip(", ")).strip(", ")


def read_orders(text: str, names: Names) -> list[Order]:
    said = plainly(text, names)
    pieces = PAUSE.split(said)
    orders: list[Order] = []
    remarks: list[str] = []
    waiting = ""  # a target whose verb is still to come
    for joint, clause in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        clause = POLITE.sub("", clause)
        if (wish := _SOMEONE_WANTS.match(clause)) and not any(word.isupper() for word in wish[0].split()):
            owner = wish[0].split()[0]
            clause = re.sub(r"\b(?:his|her)\b", owner if names.knows(owner) else "the", clause[wish.end() :])
        order = read_clause(clause, names)
        is_statement = _STATEMENT.search(re.split(EXCEPT, clause)[0]) and not _WISH.search(clause)
        if is_statement or joint.strip() in ("because", "since", "before", "while", "so that"):
            if (order.verb and _COMMAND.match(clause)) or (orders and clause.startswith("not ")):
                return []
            remarks.append(clause)
        elif order.verb and (not order.unknown or (order.unknown < 3 and _COMMAND.match(clause))):
            order.target, waiting = f"{waiting} {order.target}".strip(), ""
            orders.append(order)
        elif joint.strip() == "," and not order.verb and not re.search(EXCEPT, clause) and CHATTER.match(clause):
            remarks.append(clause)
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
    context = " ".join(word for clause in remarks for word in clause.split() if is_name_word(word, names))
    for order in orders:
        order.context, order.kind = context, order.kind or kind_complained_of(order, remarks)
    return orders or _complaint(said, names)


def kind_complained_of(order: Order, remarks: list[str]) -> str:
    """ "The study is freezing, put it up" is about the heating."""
    if order.verb not in ("set", "up", "down") or set(order.target.split()) - FILLERS:
        return ""
    return next((kind for pattern, _, kind in COMPLAINT_ROWS if any(map(pattern.search, remarks))), "")


def read_clause(clause: str, names: Names) -> Order:
    if (reason := _REASON.search(clause)) and unknown(reason[0], names):
        clause = clause[: reason.start()]
    if re.search(r"\b(?:on|off|open|close)\b", clause):  # "bedroom 7" is a name, even where there is no such room
        clause = re.sub(
            r"\b(?!to |at |by |on |open |up |down )([A-Za-z]+) (\d+)\b(?! ?(?:percent|degrees|k)|\.)", r"\1 #\2", clause
        )
    values = [found[0] for found in VALUES.finditer(clause)]
    rest = " ".join(VALUES.sub(" ", clause).split())
    matching = [(verb, kind, pattern) for pattern, verb, kind in VERB_ROWS if pattern.search(rest)]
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
    return Order(verb, " ".join(rest.split()), value, kind, unknown(rest, names))


def _complaint(said: str, names: Names) -> list[Order]:
    """ "It's dark in the study" asks for light. "It's dark" alone is small talk."""
    for pattern, verb, kind in COMPLAINT_ROWS:
        rest, found = pattern.subn(
            "", re.sub(r" (?:to|for) [a-z]+(?: (?!in\b|here\b)[a-z]+){0,2}(?= in\b|$)", "", said)
        )
        rest = re.sub(r"\b(?:am|getting|rather|pretty|quite|far|absolutely|awfully|feels|looks)\b", "", rest)
        located = "here" in rest.split() or any(is_name_word(word, names) for word in rest.split())
        if found and located and not unknown(rest, names) and not re.search(r"(?i)\bout(?:side|doors)\b", rest):
            return [Order(verb, rest, kind=kind)]
    return []


def is_name_word(word: str, names: Names) -> bool:
    return (
        word.isupper()
        or word[0] == "#"
        or word == "here"
        or (word not in FILLERS and word.isalpha() and names.knows(word))
    )


def unknown(words: str, names: Names) -> int:
    plain = names.respelled([word for word in words.split() if word.islower() and word not in _SPARE])
    return sum(singular(word) not in _SPARE and not names.knows(word) for word in plain)
