"""What a message is doing, judged from its words by code: asking for something, asking about it, or neither."""

import re
from enum import Enum, auto


class Stance(Enum):
    REQUEST = auto()
    """Anything that may lead to a change, hints such as "we're out of milk" included."""
    QUESTION = auto()
    REMARK = auto()
    """A negation, a hypothetical or a report."""


def pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_FILLER = (
    r"you can(?= (?:forget|remove|delete|cancel|take|clear|tick|cross))|(?:two|three|a couple of) things|hey|hi|hello|hiya|yo|ok(?:ay)?|so(?! you know)|um+|uh+|erm*|hmm+|oh+|ooh|ah|ugh|oops|well|right|alright|now|also|just|actually|"
    r"muninn|please|pls|plz|kindly|quick(?:ly| one| question)?|btw|by the way|sorry|wait|hang on|yeah|oi|"
    r"(?:good )?morning(?=,)|(?:thanks|thank you|cheers|great|cool)(?=,)|go ahead and|do me a favou?r and|be a \w+ and|"
    r"(?:can|could|would|will|cud) (?:you|u|ya)(?: (?:maybe|possibly|mind))?|"
    r"i(?:'d| would) like (?:you )?to|i (?:need|want) you to|(?:i was )?wondering if you could|any chance you could|"
    r"(?:is it|would it be) possible (?:for you )?to|be so (?:kind|good) as to|if you (?:could|would)(?= (?:close|open|turn|switch|shut|lock|dim))|"
    r"do you think you could|(?:do you )?mind(?= \w+ing)|(?:can|could|would) some(?:one|body)"
)
_OPENING = pattern(rf"^(?:(?:{_FILLER})\b(?!')[\s,.!:-]*)+")
_CLOSING = pattern(
    r"(?:[\s,.!?]+(?:please|pls|plz|thanks|thank you|thx|ta|cheers|for me|muninn|that(?:'d| would) be (?:great|lovely|nice|good)|(?:would|will|can|could) (?:you|ya)))*[\s,.!?]*$"
)
VERBS = (
    r"add|put|stick|pop|chuck|throw|remove|delete|take|tick|cross|check|mark|scratch|clear|empty|wipe|show|read|list|"
    r"set|start|stop|cancel|remind|remember|forget|note|save|make|create|change|move|turn|switch|open|close|shut|lock|"
    r"unlock|play|pause|resume|skip|dim|brighten|send|email|mail|tell|announce|search|look|find|convert|wake|give|get|"
    r"schedule|book|run|draw|write|undo|snooze|keep|share|reply|forward|archive|research|summari[sz]e|lower|raise|update|bump|scrap|swap|replace|rename|trash"
)
_ASKS = r"what(?:'?s)?|when(?:'?s)?|where(?:'?s)?|who(?:'?s|se)?|which|why|how(?:'?s)?"
_QUESTION = pattern(
    rf"(?:{_ASKS}|(?:is|are|was|were|am|does|did|has|should)(?:n'?t)?|"
    r"(?:do|have|will|would|can|could) (?:i|we|you|they|he|she|it|the|my|our|there|any\w*)|tell me (?:if|whether)|check (?:if|whether))\b"
)
_DESPITE_FORM = pattern(
    r"(?:(?:don'?t|do not) (?:(?:let (?:me|us) )?forget|remind me(?= about .* (?:any ?more|after all|again)))|(?:can|could|may) (?:i|we) (?:get|have|hear|add|put|set|turn|switch|dim|brighten|close|shut|lower|pause|skip|make|move|change|cancel|do(?= .*(?:earlier|later|instead)))|(?:i (?:really )?don'?t like|never play) this (?:song|track|tune)|how about|why don'?t (?:you|we(?= (?:open|close|shut|turn|switch|dim)))|"
    r"have (?:the|my|our) (?!.*\b(?:been|come|gone|got|\w+ed)\b).* (?:open|on|off|ready|at \d+|return|start|stop|go|clean|run|head|do)|"
    r"have the (?!.*\b(?:been|kids|cleaners)\b).* (?:vacuumed|hoovered|mopped|watered|(?<!s )(?:opened|closed|locked))$|"
    r"(?:(?:i|we) )?(?:(?:don'?t|no|no longer) need|don'?t want the) .*(?:any ?more|after all))\b"
)
_REMARK = pattern(
    r"(?:(?:no,? )?(?:don'?t|do not|never|no need|not\b)|(?:there'?s|there is) no (?:need|reason)|"
    r"(?:leave .*|.* should stay) (?:alone|as it is|on|off|open|shut|closed|locked|running)$|stop (?:turning|switching)|"
    r"(?:i|we|you) (?:really )?(?:don'?t|do not|didn'?t|wasn'?t|weren'?t|won'?t|shouldn'?t|needn'?t|never)|(?:i'?d|i would) rather|"
    r"what (?:if|would happen)|if\b|suppos|imagine (?:if|i|we|you)\b|hypothetical|remember (?:when|how|th\w+ time)|pretend|let'?s say|say i\b|in theory|maybe\b|"
    r"(?:one|some) ?day\b|i (?:wonder|wish|might|may|used to|almost|nearly|usually|always|normally)|"
    r"i(?: was|'?m| am) (?:thinking|going to|gonna|wondering)|are you able|(?:yesterday|earlier|last \w+)\b|"
    r"(?:i|we|he|she|they|you|someone|my \w+|the \w+|(?!(?:"
    + VERBS
    + r"|we|i)\b)\w+)(?:'ve| have| has| had)? (?:just |already |finally )*"
    r"(?:already|said|says|told|asked|keeps|(?!(?:need|feed|red|bed|speed|shed|used up|finished the|called|named)\b)\w{2,}ed|set|put|took|made|forgot|wrote|shut|left|sent)\b)"
)
_RETRACTED = pattern(
    r"\b(?:(?:actually|wait|no),? (?:no|don'?t|never ?mind|forget it|scratch that)|just kidding|never ?mind|not (?:yet|now))\W*$"
)
_CLAUSE_BREAK = pattern(r"[,;.!?]\s+|\s+(?:so|but)\s+|\s+(?=(?:can|could|would) you\b|please\b)")
_LATER_REQUEST = pattern(
    rf"(?:(?:you can )?(?:{VERBS}|kill|cut|mute|unmute|dock|park|crank|bump|drop|bring|roll|pull|power|fire up|unpause|secure)|next (?:one|song|track)|.+ can (?:go|come) (?:on|off|up|down|back|out))\b"
)
_FORBIDS = pattern(r"(?:don'?t|do not|never) (?!(?:let \w+ )?forget|worry|mind)")
_STARTS_REQUEST = pattern(rf"(?:{VERBS}|{_ASKS}|(?:we|i) need)\b")
_ASKS_LATER = pattern(rf"[,;.] (?:so |and )?(?:{_ASKS})\b| (?:how (?:much|many|long)|what(?:'?s| is| do| does))\b")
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
    if re.search(r"(?i)\bmind (?:just )?$", text.partition(first)[0]):
        first = _PLAIN_VERBS.get(first.lower(), first)
    return _LETTERS_OF_VERBS.get(_letters(first.lower()), first) + space + _THE.sub("the", rest) if space else first


def stance(text: str) -> Stance:
    plain = bare(text)
    if _RETRACTED.search(plain[-40:]):
        return Stance.REMARK
    if _DESPITE_FORM.match(plain):
        return Stance.REQUEST
    first = Stance.REMARK if _REMARK.match(plain) else Stance.QUESTION if _QUESTION.match(plain) else Stance.REQUEST
    conditional = re.match(
        r"(?:what )?if\b|suppos|imagine|pretend|let'?s say|hypoth|.*\b(?:said|says|told)\b", plain, re.IGNORECASE
    )
    later = [bare(clause) for clause in _CLAUSE_BREAK.split(plain)[1:]]
    if not conditional and any(_LATER_REQUEST.match(clause) and not _FORBIDS.match(clause) for clause in later):
        return Stance.REQUEST  # "I bought the milk, tick it off"
    if first is Stance.REQUEST and any(map(_FORBIDS.match, later)) and not _STARTS_REQUEST.match(plain):
        return Stance.REMARK  # "Whatever happens, don't open the gate"
    # "I'm at the shop, what do we need?" A dictated "remind me what to pack" stays a request.
    asks_later = _ASKS_LATER.search(plain) and not _STARTS_REQUEST.match(plain)
    return Stance.QUESTION if asks_later else first


def starts_request(text: str) -> bool:
    return bool(_STARTS_REQUEST.match(bare(text)))


def starts_question(text: str) -> bool:
    return bool(_QUESTION.match(bare(text)))


def forbids(text: str) -> bool:
    return bool(_FORBIDS.match(bare(text)))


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
