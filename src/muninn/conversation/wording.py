"""What a message is doing, judged from its words by code: asking for something, asking about it, or neither."""

import re
from enum import Enum, auto

from muninn.words import key_words


class Stance(Enum):
    REQUEST = auto()
    """Anything that may lead to a change, hints such as "we're out of milk" included."""
    QUESTION = auto()
    REMARK = auto()
    """A negation, a hypothetical or a report."""


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def _any_of(*sources: str) -> str:
    return f"(?:{'|'.join(sources)})"


VERBS = (
    r"add|put|stick|pop|chuck|throw|remove|delete|take|tick|cross|check|mark|scratch|clear|empty|wipe|show|read|list|"
    r"set|start|stop|cancel|remind|remember|forget|note|save|make|create|change|move|turn|switch|open|close|shut|lock|"
    r"unlock|play|pause|resume|skip|dim|brighten|send|email|mail|tell|announce|search|look|find|convert|wake|give|get|"
    r"schedule|book|run|draw|write|undo|snooze|keep|share|reply|forward|archive|research|summari[sz]e|lower|raise|"
    r"update|bump|scrap|swap|replace|rename|trash"
)
_CASUAL_VERBS = (
    r"kill|cut|mute|unmute|dock|park|crank|drop|bring|roll|pull|power|fire up|unpause|secure|"
    r"grab|pick up|jot|ping|nudge|pencil|push|shift|knock|bin|ditch|fix|correct|bung|whack|shoot|sort (?:that|it) out|halve"
)
_ASKS = r"what(?:'?s)?|when(?:'?s)?|where(?:'?s)?|who(?:'?s|se)?|which|why|how(?:'?s)?"

_GREETING = r"hey|hi|hello|hiya|yo|oi|muninn|(?:good )?morning(?=,)"
_HESITATION = (
    r"ok(?:ay)?|k(?= )|so(?! you know)|um+|uh+|erm*|hmm+|oh+|ooh|ah|ugh|oops|whoops|meh|nah(?=,)|well|right|alright|now|also|just|actually|yeah|"
    r"quick(?:ly| one| question)?|btw|by the way|before i forget|sorry|wait|hang on|(?:two|three|a couple of) things|"
    r"(?:thanks|thank you|cheers|great|cool|grand|lovely|brilliant|perfect|nice|awesome)(?=,)"
)
_POLITENESS = _any_of(
    r"please|pls|plz|kindly|go ahead and|do me a favou?r and|be a \w+ and|be so (?:kind|good) as to",
    r"(?:can|could|would|will|cud) (?:you|u|ya)(?: (?:maybe|possibly|mind))?|(?:can|could|would) some(?:one|body)",
    r"i(?:'d| would) like (?:you )?to|i (?:need|want) you to",
    r"(?:(?:i was )?wondering if|any chance|do you think) you could|(?:do you )?mind(?= \w+ing)",
    r"(?:is it|would it be) (?:possible|too much trouble) (?:for you )?to",
    r"if you (?:could|would)(?= (?:close|open|turn|switch|shut|lock|dim))",
    r"you can(?= (?:forget|remove|delete|cancel|take|clear|tick|cross))",
)
_FILLER = _any_of(_GREETING, _HESITATION, _POLITENESS)
_OPENING = pattern(rf"^(?:(?:{_FILLER})\b(?!')[\s,.!:-]*)+")
_SIGN_OFF = (
    r"please|pls|plz|thanks|thank you|thx|ta|cheers|for me|muninn|that(?:'d| would) be (?:great|lovely|nice|good)|"
    r"(?:would|will|can|could) (?:you|ya)|(?<=, )(?:love|mate|pet|dude)|real quick|while you'?re at it"
)
_CLOSING = pattern(rf"(?:[\s,.!?]+(?:{_SIGN_OFF}))*[\s,.!?]*$")

_QUESTION = pattern(
    _any_of(
        _ASKS,
        r"(?:is|are|was|were|am|does|did|has|should)(?:n'?t)?",
        r"(?:do|have|will|would|can|could) (?:i|we|you|they|he|she|it|the|my|our|there|any\w*)",
        r"(?:tell me|check) (?:if|whether)",
    )
    + r"\b"
)

# Requests that look like a negation, a question or a report.
_NEGATIVE_REQUEST = _any_of(
    r"(?:don'?t|do not) (?:(?:let (?:me|us) )?forget|remind me(?= about .* (?:any ?more|after all|again)))",
    r"(?:i (?:really )?don'?t like|never play) this (?:song|track|tune)",
    r"(?:(?:i|we) )?(?:(?:don'?t|no|no longer) need|don'?t want the) .*(?:any ?(?:more|longer)|after all)",
    r"(?:i|we) won'?t be needing|.*(?:won'?t need (?:that|the)|don'?t need that) (?:reminder|alarm|timer)",
)
_ASKING_REQUEST = _any_of(
    r"(?:can|could|may) (?:i|we) (?:get|have|hear|add|put|set|turn|switch|dim|brighten|close|shut|lower|pause|skip|"
    r"make|move|change|cancel|do(?= .*(?:earlier|later|instead)))",
    r"how about|why don'?t (?:you|we(?= (?:open|close|shut|turn|switch|dim)))",
    r"(?:can|could) (?:the|my|our) .* (?:come|go|be (?:turned|switched|put|set)|glow)\b(?! through| in the)",
)
_WANTED_STATE = _any_of(
    r"have (?:the|my|our) (?!.*\b(?:been|come|gone|got|\w+ed)\b).* "
    r"(?:open|on|off|ready|at \d+|return|start|stop|go|clean|run|head|do)",
    r"have the (?!.*\b(?:been|gone|got|\w+ed)\b).* (?:come on|(?:at|to) (?:half|\w+ percent|\w+ degrees))",
    r"have the (?!.*\b(?:been|kids|cleaners)\b).* (?:vacuumed|hoovered|mopped|watered|(?<!s )(?:opened|closed|locked))$",
    r"leave .* (?:half|quarter|third|percent) open",
)
_CORRECTION = _any_of(
    r"not the \w+(?: \w+)?, the",
    r"i told you .*\b(?:but|wrong|actually)",
    r"(?:.+ ha(?:s|ve) (?:changed|moved)|(?:i|we)(?:'ve)? (?:moved|changed) (?:the|my|our) [^,]+), it'?s",
)
_DESPITE_FORM = pattern(_any_of(_CORRECTION, _NEGATIVE_REQUEST, _ASKING_REQUEST, _WANTED_STATE) + r"\b")

_NEGATION = _any_of(
    r"(?:no,? )?(?:don'?t|do not|never|no need|not\b)|(?:there'?s|there is) no (?:need|reason)",
    r"(?:leave .*|.* should stay) (?:alone|as it is|on|off|open|shut|closed|locked|running)$|stop (?:turning|switching)",
    r"(?:i|we|you) (?:really )?(?:don'?t|do not|didn'?t|wasn'?t|weren'?t|won'?t|shouldn'?t|needn'?t|never)",
    r"(?:i'?d|i would) rather",
)
_SUPPOSITION = r"(?:what )?if\b|suppos|pretend|let'?s say|hypothetical"
_MUSING = _any_of(
    r"what would happen|imagine (?:if|i|we|you)\b|say i\b|in theory|maybe\b|(?:one|some) ?day\b|are you able",
    r"remember (?:when|how|th\w+ time)|(?:yesterday|earlier|last \w+)\b",
    r"i (?:wonder|wish|might|may|used to|almost|nearly|usually|always|normally)",
    r"i(?: was|'?m| am) (?:thinking|going to|gonna|wondering)",
)
_SOMEONE = rf"(?:i|we|he|she|they|you|someone|my \w+|the \w+|(?!(?:{VERBS}|we|i)\b)\w+)"
_NO_PAST_TENSE = r"need|feed|red|bed|recessed|heated|speed|shed|used up|finished the|called|named"
_PAST = rf"(?!(?:{_NO_PAST_TENSE})\b)\w{{2,}}ed|already|said|told|set|put|took|made|forgot|wrote|shut|left|sent"
_REPORT = rf"{_SOMEONE}(?:'ve| have| has| had)? (?:just |already |finally )*(?:{_PAST}|says|keeps)\b"
_HABIT = (
    rf"(?:he|she|(?:my|our) \w+|(?!(?:{VERBS}|the|my|our|all|any)\b)\w+) (?:always |usually |often |never |only )*"
    rf"(?:{VERBS})e?s (?:an?|the|my|his|her|our|me|us|it|them|all)\b"
)
_REMARK = pattern(_any_of(_NEGATION, _SUPPOSITION, _MUSING, _REPORT, _HABIT))
_NOT_THEIR_OWN_ORDER = pattern(
    rf"{_SUPPOSITION}|imagine|.*\b(?:said|says|told)\b(?! (?:s?he|it|they)(?:'s|'re| is| are) )"
)
_RETRACTED = pattern(
    r"\b(?:(?:actually|wait|no),? (?:no|don'?t|never ?mind|forget it|scratch that)|"
    r"just kidding|never ?mind|not (?:yet|now))\W*$"
)
_GIVEN_UP = pattern(r"(?<=\w), (?:(?:ah|oh|no|actually|wait),? ){1,3}(?:forget it|never ?mind|don'?t bother)[,.] ")

_CLAUSE_BREAK = pattern(r"[,;.!?]\s+|\s+(?:so|but)\s+|\s+(?=(?:can|could|would) you\b|please\b)")
_ORDER = pattern(
    _any_of(
        rf"(?:you can )?(?:{VERBS}|{_CASUAL_VERBS})",
        r"next(?: one| song| track|$)|how about .* instead",
        r".+ can (?:go$|(?:go|come) (?:on|off|up|down|back|out))",
    )
    + r"\b"
)
_FORBIDS = pattern(r"(?:don'?t|do not|never) (?!(?:let \w+ )?forget|let (?:me|us)$|worry|mind)")
_STARTS_REQUEST = pattern(rf"(?:{VERBS}|{_ASKS}|(?:we|i) need)\b")
_ASKS_LATER = pattern(
    _any_of(
        rf"[,;.] (?:so |and )?(?:{_ASKS})\b",
        r" (?:how (?:much|many|long)|what(?:'?s| is| do| does))\b",
        r"[,.!] (?:does|would|will) (?:that|it|this) (?:clash|work|fit|suit)\b",
        r", (?:did|have|is|was)(?:n'?t)? (?:i|we|it)(?:$|\?)",
    )
)

_THANKS = pattern(
    r"(?:(?:ok(?:ay)?|great|lovely|perfect|cool)\W+)?(?:thanks|thank you|cheers|ta|thx)(?: a lot| (?:so|very) much)?(?:\W+muninn)?\W*"
)
_YES = pattern(
    r"(?:(?:yes|yeah|yep|yup|y|sure|ok|okay|please|confirm(?:ed)?|approved?|do it|go ahead|go on|send it|thanks|👍\S*)[\s,.!]*)+"
)
_NO = pattern(
    r"(?:(?:oh|actually|no|nope|nah|n|don'?t|do not|deny|cancel(?: that| it)?|stop|never ?mind|forget it|leave it|thanks|👎\S*)[\s,.!]*)+"
)


def _letters(word: str) -> str:
    return word[:2] + "".join(sorted(word[2:]))


_LETTERS_OF_VERBS = {_letters(verb): verb for verb in VERBS.split("|") if len(verb) > 5}  # mends "remvoe"
_PLAIN_VERBS = {f"{start}ing": verb for verb in VERBS.split("|") for start in (verb.removesuffix("e"), verb + verb[-1])}
_THE = re.compile(r"(?<!\S)(?:teh|hte)(?= )")


def bare(text: str) -> str:
    """The message on one line, without greetings, fillers and politeness."""
    text = " ".join(text.replace("’", "'").split())
    # Only the end is searched for a closing, which keeps the work linear.
    head, tail = text[:-80], _CLOSING.sub("", text[-80:], count=1)
    first, space, rest = (_OPENING.sub("", head + tail) or text).partition(" ")
    if re.search(rf"(?i)\bmind (?:just )?{re.escape(first)}", text[:200]):  # "would you mind locking up"
        first = _PLAIN_VERBS.get(first.lower(), first)
    return _LETTERS_OF_VERBS.get(_letters(first.lower()), first) + space + _THE.sub("the", rest) if space else first


def stance(text: str) -> Stance:
    plain = bare(text)
    if _RETRACTED.search(plain[-40:]) or _is_given_up(plain):
        return Stance.REMARK
    if _DESPITE_FORM.match(plain):
        return Stance.REQUEST
    first = Stance.REMARK if _REMARK.match(plain) else Stance.QUESTION if _QUESTION.match(plain) else Stance.REQUEST
    later = [bare(clause) for clause in _CLAUSE_BREAK.split(plain)[1:]]
    if not _NOT_THEIR_OWN_ORDER.match(plain) and any(map(_ORDER.match, later)):
        return Stance.REQUEST  # "I bought the milk, tick it off"
    if first is Stance.REQUEST and any(map(_FORBIDS.match, later)) and not _STARTS_REQUEST.match(plain):
        return Stance.REMARK  # "Whatever happens, don't open the gate"
    # "I'm at the shop, what do we need?" A dictated "remind me what to pack" stays a request.
    asks_later = _ASKS_LATER.search(plain) and not _STARTS_REQUEST.match(plain)
    return Stance.QUESTION if asks_later else first


def _is_given_up(text: str) -> bool:
    """ "Open the gate, no, forget it, he has gone", with no new request after it."""
    *before, reason = _GIVEN_UP.split(text)
    return bool(before) and not any(
        _ORDER.match(bare(each)) or starts_request(each) for each in _CLAUSE_BREAK.split(reason)
    )


def starts_request(text: str) -> bool:
    return bool(_STARTS_REQUEST.match(bare(text)))


def gives_an_order(text: str) -> bool:
    """Whether some clause is put as an order, rather than as a hint."""
    plain = bare(text)
    own_clauses = _CLAUSE_BREAK.split(plain)[: 1 if _NOT_THEIR_OWN_ORDER.match(plain) else None]
    return bool(_DESPITE_FORM.match(plain)) or any(_ORDER.match(bare(each)) for each in own_clauses)


def starts_question(text: str) -> bool:
    return bool(_QUESTION.match(bare(text)))


def forbids(text: str) -> bool:
    return bool(_FORBIDS.match(bare(text)))


def closing_question(text: str) -> str | None:
    """The question that ends a longer message: "settle a bet, what is the capital of Peru?"."""
    *earlier, last = _CLAUSE_BREAK.split(bare(text))
    return last if earlier and starts_question(last) and not refers_back(last) else None


def is_thanks(text: str) -> bool:
    return len(text) < 60 and bool(_THANKS.fullmatch(text))


def is_yes(text: str) -> bool:
    return (
        len(text) < 60 and bool(_YES.fullmatch(text.strip())) and text.lower().strip(" .!") not in ("thanks", "please")
    )


def is_no(text: str) -> bool:
    return (
        len(text) < 60
        and bool(_NO.fullmatch(text.strip()))
        and text.lower().strip(" .!") not in ("thanks", "oh", "actually")
    )


def refers_back(text: str) -> bool:
    """Whether the message leans on what was said before."""
    opening = r"^(?:and|or|but|what about|how about|same)\b"
    pointer = r"\b(?:that|those|them|him|her|he|she|they|again|instead|(?:this|which|first|second|last|other) one|the (?:e?mail|page|article|video|message|link|results?))\b"
    return bool(re.search(rf"{opening}|{pointer}|\bit\b", bare(text), re.IGNORECASE))


def only_points(text: str) -> bool:
    """Whether a pronoun is all that says what the message is about: "kill it", "what does that cost"."""
    plain = re.sub(r"(?i)^and ", "", bare(text))
    named = [word for word in key_words(plain) if not re.fullmatch(rf"{_ASKS}|much|many|long|one|up|down|off", word)]
    return len(named) <= 1 and bool(re.search(r"(?i)\b(?:it|that|them|they|those)\b", plain))
