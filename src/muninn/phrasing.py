"""What people put around a request, and the forms that their words take."""

import re

from muninn.words import with_digits

_NO_SUBJECT = r"(?:if|when|what|who|where|how|once|unless|after|before|let|suppose|and|then|also|tell|at|in|on|every)\b"
_SUBJECT = rf"(?:(?:the|my|our) )?(?!{_NO_SUBJECT})[\w']+?(?: \w+){{0,2}}?"
_VERB = r"(?:'s|'re| is| are| ha[sd]| have| was| were| \w+n't| cannot| will| got| fell| needs| wants| \w{4,}ed)\b"
_STATEMENT = rf"(?:(?:i|we|he|she|they)\b|{_SUBJECT}{_VERB})"
_REMARK = rf"(?:{_STATEMENT}|(?:runn|feel|go|leav|head|work)ing |change of plan|(?:good|bad) news)[^,;]*?"
_TERSE = r"(?:already|(?:all )?done|did (?:it|that)|sorted|no (?:need|longer)|not needed|(?:don'?t|won'?t) (?:need|want)|can'?t|never)\b"
# With one of these, a clause corrects the request, limits it or adds another.
_MATTERS = r"(?!.*\b(?:meant?|actually|instead|but|if|unless|only|except|not that|'d like|would like|i want|too|as well|remind|(?:hour|minute|day|week)s? (?:later|earlier))\b)"
_REASON = (
    rf"(?:(?:[,;.]| [-–—])? (?:because|cos|since|as|so|otherwise)|[,;.]| [-–—]) {_MATTERS}(?:{_STATEMENT}|{_TERSE}).*"
)

THEN = r"(?:(?:[,;.]| [-–—]) | (?=so |can you |could you |please ))(?:(?:so|and|just|please|you can|(?:can|could|would|will) (?:you|u)) )*"
"""What joins a remark to the request that follows it."""

WHAT_ABOUT = r"(?:and (?:what about |how about )?|what about |how about )"
"""Opens a follow-up that asks the last question again, of something else."""

SORRY = r"(?:(?:and|no|nope|wait|h(?:ang|old) on|sorry|(?:wh)?oops|oh|actually|my (?:mistake|bad)|on second thoughts?|wrong (?:day|time|date)),? )*"
"""Opens a correction."""

INSTEAD = r"(?:,? (?:instead|actually|rather|then|from now on|in future|(?:would be|is|works|suits me) better))*(?:,? (?:not|rather than|instead of) .+)?"
"""Closes one."""


def with_asides(*patterns: str) -> list[str]:
    """Each pattern, allowing a remark before it ("Sam is ill, …") and a reason after it ("…, I'm away").
    The remark is the group `remark`. A pattern's last group must be lazy, or it swallows the reason."""
    return [rf"(?:(?P<remark>{_REMARK}){THEN})?(?:{pattern})(?:{_REASON})?" for pattern in patterns]


def is_remark(text: str) -> bool:
    return bool(re.fullmatch(rf"{_REMARK}(?:{THEN})?", f"{text} ", re.IGNORECASE))


def without_remark(text: str) -> str:
    return re.sub(rf"^{_REMARK}{THEN}", "", text, flags=re.IGNORECASE)


def without_reason(text: str) -> str:
    return re.sub(_REASON, "", text, flags=re.IGNORECASE)


def stem(word: str) -> str:
    """What "plumber" and "plumbing" both begin with."""
    return re.sub(r"(?i)(?<=[a-z]{4})(?:ings?|ers?|ed|(?<!s)s)$", "", word)


def place_in_list(words: str) -> int | None:
    """2 for "the second one" or "number two", and -1 for "the last one"."""
    if re.fullmatch(r"(?i)(?:the )?(?:last|bottom) one", words):
        return -1
    words = with_digits(re.sub(r"(?i)(?<!number) one$", "", words)).replace("second", "2").replace("top", "1")
    match = re.fullmatch(r"(?:the )?(?:number )?#?(\d\d?)(?:st|nd|rd|th)?", words)
    return int(match[1]) if match else None
