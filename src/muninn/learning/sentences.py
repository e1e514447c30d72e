"""The ways that people plainly teach a phrase."""

import re
from dataclasses import dataclass

READ_CHARACTERS = 1000  # well past the longest lesson, so that one cut short here is refused as too long

_VERB = (
    r"(?:turn|switch|lock|unlock|open|close|shut|dim|brighten|set|start|stop|pause|resume|play|put|add|remove|clear|"
    r"tell|give|show|read|send|e?mail|remind|announce|say|check|list|make|run|arm|disarm|lower|raise|cancel|search|mute)"
)
_OPENING = r"(?:(?:hey|hi|ok(?:ay)?|so|muninn|please|from now on|in (?:the )?future|remember(?: that)?|learn this|new skill|(?:can|could|would|will) you)[ ,:]+)*"
_WHEN = r"(?:when(?:ever)?|if|(?:every|each|any|next) ?time) (?:(?:i|we) (?:say|type|tell you(?= \"))|(?:any|some)(?:one|body) says)(?: the (?:words?|phrase))?[,:]? "
_DICTATION = r"\b(?:saying|that|mean|know)\b|:"  # "email Sam that I mean it when I say thanks"
_PHRASES = (r'"(?P<phrase>[^"]+)"[,:]? ', r"'(?P<phrase>.+?)'[,:]? ")
_ASKING = r"(?:(?:then|please|just|always|(?:can|could|would|will) you|you (?:should|must|can|need to)|i(?:'d like| would like| want| need) you to|(?:i mean|it means|that means)(?= VERB\b)),? )*".replace(
    "VERB", _VERB
)
_FORMS = [
    re.compile(_OPENING + form, re.IGNORECASE)
    for form in (
        *(rf"{_WHEN}{phrase}{_ASKING}(?P<task>.+)" for phrase in _PHRASES),
        # Speech comes without a comma, so the task begins at its verb.
        rf"{_WHEN}(?P<phrase>[^,:]+?) {_ASKING}(?P<task>{_VERB} (?:the|my|our|all|me|us|on|off|an?|some|every\w+) .+)",
        rf"{_WHEN}(?P<phrase>.+?)(?:[,:;.]| -| then) {_ASKING}(?P<task>.+)",
        rf"{_WHEN}(?P<phrase>.+?) {_ASKING}(?P<task>{_VERB} .+)",
        rf"{_ASKING}(?P<task>{_VERB} (?:(?!{_DICTATION}).)+?),? {_WHEN}(?P<phrase>.{{1,100}})",
        rf"\"(?P<phrase>[^\"]+)\" (?:means|should) (?P<task>{_VERB} .+)",
    )
]
_NO_TASK = re.compile(
    r"(?i)(?:i(?! want| need|'d like)|we|he|she|they|it|you|my|our|his|her|their|nobody|no one|nothing|everyone|people|"
    r"don'?t|never|why|do (?:you|i)|does|is|are|will|would|what (?:do|does|will|would|happens|should)|"
    r"the \w+ (?!should|must|off|on\b))\b"
)


@dataclass(frozen=True)
class Lesson:
    phrase: str
    task: str


def read_lesson(message: str) -> Lesson | None:
    text = " ".join(message[:READ_CHARACTERS].translate(str.maketrans("’‘“”", "''\"\"")).split())
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    if match is None or _NO_TASK.match(match["task"]):
        return None
    phrase = re.sub(r"(?i),? (?:to you|please|from now on)$", "", match["phrase"].strip(" ,.!?")).strip("\"' ,.!?")
    return Lesson(phrase, match["task"].rstrip(" .!?"))
