"""The gist of a sentence that holds words unknown to the house: which devices, and which way.

Unknown words are passed over, unless they stand where they could name another device or another room.
"""

import re
from dataclasses import replace

from muninn.tools.home.names import Names
from muninn.tools.home.phrases import COMPLAINT_ROWS, MOVERS, VALUES
from muninn.tools.home.sentences import (
    CHATTER,
    PAUSE,
    POLITE,
    Order,
    is_for_now,
    is_name_word,
    kind_complained_of,
    plainly,
    read_clause,
    unknown,
)
from muninn.tools.home.targets import EXCEPT
from muninn.tools.home.vocabulary import ASPECTS, EVERY, EVERYTHING, FILLERS, KIND_WORDS, ROOMS, singular, word_set

MOST_UNKNOWN = 5

_IMPERATIVE = re.compile(
    rf"(?:{MOVERS}|set|make|open|close|shut|lock|unlock|secure|bolt|dim|brighten|start|stop|run|kill|cut|pause|unpause|"
    r"resume|skip|hold|mute|unmute|silence|raise|lower|lift|drop|activate|fire|send|change|crank|bump|nudge|knock|dial|"
    r"ease|tone|pump|ramp|whack|bang|slap|throw|roll|pull|wind|draw|slide|crack|park|dock|return|give|let|have|take|"
    r"adjust|increase|decrease|reduce|boost|warm|heat|cool|light|water|vacuum|hoover|clean|move|jump|carry|continue|"
    r"tell|ask|call|wake|shed|shush|hush|kick|shine|paint|halt|enable|disable|block|darken|slow|speed)\b"
)
_WISH = re.compile(
    r"\b(?:can|could|should|must|(?:needs?|has|have|ought) to) (?:all |both |really |probably |now )?"
    r"(?:go|come|be|get|do with|use|stop|start|head|return|run|close|open)\b|"
    r"\b(?:wants?|needs?|(?:would|d) (?:like|love|prefer)|fancy|time (?:to|for)|make sure|any chance|feel free)\b|"
    r"\b(?:is|would be|will be) (?:plenty|enough|better|ideal|perfect)\b|\b(?:would|d) be (?:nice|lovely|good|great|more comfortable)\b|\b(?:will|would|should) do$"
)
_STATEMENT = re.compile(
    r"\b(?:is|are|am|was|were|been|has|had|ve|i|we|he|she|they|will|keeps|needs?|wants?|feels?|looks?|seems?|got|forgot)\b"
)
_DENIAL = re.compile(r"\b(?:not|no|never|nobody|without|instead|rather than|myself|ourselves|used to|was|were)\b")
_ANOTHER_ERRAND = re.compile(
    r"\b(?:search|google|look up|(?<!can )find|research|write|text|message|ring|book|schedule|convert|translate|explain|show me|"
    r"picture|image|recipe|story|joke|poem|weather|forecast|news|price|instructions|manual|ideas?|tips|advice|"
    r"whether|where|which|know|install\w*|replac\w+|repair\w*|fixed|batter(?:y|ies)|new|bill|an? \w+ that|play (?!.*\bagain))\b|"
    r"\b(?:tell|ask|let|have|get) (?:me|us|him|her|them|everyone) (?:to|that|about|an?)\b|\b(?:i|we) (?:\w+ )?to (?:clean|go|get)\b"
)
_HARMLESS = word_set(
    "damn bloody stupid blasted darn noisy annoying wretched silly lovely nice cosy cozy good poor dear other others "
    "remaining last single proper gentle extra quick whole behind next against by outside inside through till "
    "nicely properly gently altogether entirely already first instead today straight wide tight or at if one"
)
_PLAIN_VERBS = {
    **{f"{verb.removesuffix('e')}ing": verb for verb in ("open", "close", "lock", "unlock", "pause", "raise", "lower")},
    "shutting": "shut", "dimming": "dim", "stopping": "stop", "starting": "start", "skipping": "skip",
    "lowered": "lower", "raised": "raise", "stopped": "stop", "started": "start", "muted": "mute", "lit": "on",
    "drawn": "draw", "brightened": "brighten", "secured": "locked", "docked": "dock", "muting": "mute",
}  # fmt: skip
_JOINING = word_set("and , except apart from other than but")


def read_orders(text: str, names: Names, *, is_order: bool = False) -> list[Order]:
    """With `is_order`, something else has judged that the sentence asks for a change."""
    said = plainly(text, names)
    if not is_for_now(text) or _ANOTHER_ERRAND.search(said):
        return []
    orders: list[Order] = []
    remarks: list[str] = []
    pieces = PAUSE.split(said)
    for joint, piece in zip(["", *pieces[1::2]], pieces[::2], strict=True):
        clause = POLITE.sub("", piece)
        order = read_clause(" ".join(_PLAIN_VERBS.get(word, word) for word in clause.split()), names)
        is_reason = joint.strip() in ("because", "since", "before", "while", "so that")
        is_reason |= bool(orders) and "so" in joint and not _IMPERATIVE.match(clause)
        if order.verb and not is_reason and _asks(clause, order, is_order):
            if _DENIAL.search(re.split(EXCEPT, clause)[0]) or _names_a_stranger(clause, order, names):
                return []
            orders.append(replace(order, target=_house_words(order.target, names)))
        elif not is_reason and _leaves_work_undone(clause, joint, names):
            return []
        else:
            remarks.append(clause)
    context = _house_words(" ".join(remarks), names, joined=False)
    leans_on_remarks = not all(_names_a_device(order.target, names, by_name=True) for order in orders)
    if leans_on_remarks and any(_names_a_stranger(remark, None, names) for remark in remarks):
        return []
    orders = [replace(o, context=context, kind=o.kind or kind_complained_of(o, remarks)) for o in orders]
    orders = orders or _complaint(said, names)
    return orders if all(_is_about_the_house(order, names) for order in orders) else []


def _asks(clause: str, order: Order, is_order: bool) -> bool:
    if order.unknown > MOST_UNKNOWN:
        return False
    if _WISH.search(clause):
        return True
    if _IMPERATIVE.match(clause):
        return not re.match(r"\w+ (?:is|are|was|were|has|keeps)\b", clause)
    return not _STATEMENT.search(clause) and (is_order or not order.unknown)


def _leaves_work_undone(clause: str, joint: str, names: Names) -> bool:
    """A second order, or a further target, that could not be read. Half of a request is not carried out."""
    if re.match(r"(?:not|leave|keep|only|just)\b", clause) or re.search(EXCEPT, clause):
        return True
    if _STATEMENT.search(clause) or ("and" not in joint and not _IMPERATIVE.match(clause) and CHATTER.match(clause)):
        return False
    return bool(_IMPERATIVE.match(clause) or _house_words(clause, names, joined=False) or "and" in joint)


def _house_words(words: str, names: Names, *, joined: bool = True) -> str:
    kept = EVERY | EVERYTHING | _JOINING | {"it", "its", "them", "that", "back", "right"} if joined else frozenset()
    words = re.sub(r"\b(?:back|right)\b(?= (?:to|in|on|at|for|now)\b|\s*$)", "", words)
    return " ".join(
        word
        for word in words.split()
        if word in kept or is_name_word(word, names) or singular(word) in (ROOMS | KIND_WORDS) - FILLERS
    )


def _names_a_stranger(clause: str, order: Order | None, names: Names) -> bool:
    """The "pool" of "the pool pump", the "shed" of "the light in the shed", the "Sam" of "tell Sam to"."""
    words = clause.split()
    left = order.target.split() if order else words
    strange = {word for word in left if word not in _HARMLESS and unknown(word, names)}
    house = set(_house_words(" ".join(left), names, joined=False).split()) - {"here"}
    is_named = _names_a_device(" ".join(left), names, by_name=True)
    is_placed = any(singular(word.lower()) in names.place_words or word == "here" for word in left)
    for at, word in enumerate(words):
        if word not in strange:
            continue
        before, following = " ".join(words[max(at - 3, 0) : at]), "".join(words[at + 1 : at + 2])
        if following in house - ASPECTS and not (at == 0 and _IMPERATIVE.match(word)):
            return True
        is_a_place = re.search(r"\b(?:in|on|at|by|of) (?:the|my|our|his|her)$|\bin$", before)
        if is_a_place and house and not is_named and not is_placed:
            return True
        is_compound = at and words[at - 1] in house and not is_named and not word.endswith(("ing", "ly", "ed", "er"))
        if order and (
            is_compound or re.search(rf"{EXCEPT}|^(?:tell|ask|have|get)$|should stop$", " ".join(words[:at]))
        ):
            return True
    return False


def _names_a_device(words: str, names: Names, *, by_name: bool = False) -> bool:
    stems = {singular(word.lower()) for word in words.split()} - FILLERS - EVERY
    things = {stem for stem in stems if stem in names.fits and stem not in names.place_words - KIND_WORDS}
    return bool(things - KIND_WORDS if by_name else things)


def _is_about_the_house(order: Order, names: Names) -> bool:
    """A room alone is too little, unless the verb or the value tells the kind of device."""
    if _names_a_device(order.target, names):
        return True
    tells_kind = order.kind or re.search(r"degrees|warmer|cooler", order.value)
    if not order.unknown and _names_a_device(order.context, names):
        return True
    return bool(
        tells_kind and _house_words(order.target + ("" if order.unknown else f" {order.context}"), names, joined=False)
    )


def _complaint(said: str, names: Names) -> list[Order]:
    """ "The guests are on the porch in the dark" asks for light there."""
    if re.search(
        r"\b(?:like|love|prefer|nice|lovely|good|fine|always|usually|gets|out(?:side|doors)?(?! (?:on|in)))\b", said
    ):
        return []
    for pattern, verb, kind in COMPLAINT_ROWS:
        if found := pattern.search(said):
            rest, following = pattern.sub("", said), "".join(said[found.end() :].split()[:1])
            describes = following.islower() and following != "enough" and unknown(following, names)
            if describes or VALUES.match(following) or _DENIAL.search(rest) or _names_a_stranger(rest, None, names):
                return []
            target = _house_words(rest, names, joined=False)
            return [Order(verb, target, kind=kind)] if target and unknown(rest, names) <= MOST_UNKNOWN else []
    return []
