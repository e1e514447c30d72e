"""A model's words never report an effect. Receipts do that."""

import re

_DONE = (
    r"added|removed|deleted|cleared|set|scheduled|booked|created|saved|stored|noted|recorded|sent|emailed|cancell?ed|"
    r"turned|switched|locked|unlocked|opened|closed|started|stopped|paused|dimmed|updated|changed|moved|marked|ticked|"
    r"crossed|put|made a|ordered|placed|written|erased|forgotten|adjusted|activated|armed|disarmed|called|undone|undid|taken"
)
_DO = (
    r"add|remove|delete|clear|set|schedule|book|create|save|store|note|send|email|cancel|turn|switch|lock|unlock|open|"
    r"close|start|play|pause|dim|update|change|move|mark|put|order|remind|remember|forget|stop|erase|(?:get|keep) (?:the|your) \w+ \w+ing|light (?:on|off)|make a note|make sure|notify|keep (?:that|it|this)"
)
_DOING = r"adding|removing|deleting|setting|scheduling|sending|turning|switching|locking|unlocking|playing|cancell?ing|saving"
_ADVERBS = r"(?:(?:now|just|already|also|successfully|all|gone ahead and|go ahead and|be sure to|definitely) )*"
_CLAIM = re.compile(
    rf"\bI(?:'ve| have)? {_ADVERBS}(?:{_DONE})\b"
    rf"|\b(?:I(?:'ll| will|'m going to| am going to)|let me) {_ADVERBS}(?:{_DO})\b"
    rf"|(?:\bI(?:'m| am) |^\W*(?:(?:ok(?:ay)?|sure|alright)\W+)?){_ADVERBS}(?:{_DOING})\b"
    rf"|(?:\bhas|\bhave|'s) {_ADVERBS}been {_ADVERBS}(?:{_DONE})\b"
    rf"|\b(?:your [\w' ]{{1,40}}|you)(?:'ll| will) {_ADVERBS}be (?:{_DONE}|reminded|notified|rescheduled)\b"
    rf"|\byou(?:'ve| have) {_ADVERBS}(?:ticked|crossed|checked off|added|removed|deleted|cancell?ed)\b"
    rf"|^\W*(?!set\b|put\b|made\b|taken\b|called\b|written\b)(?:{_DONE}|restored|put .* back)\b"  # it copies receipts
    rf"|\b(?:sure|of course|okay|certainly)\W+I can (?:{_DO})\b"
    rf"|\b(?:is|are) now (?:{_DONE}|on|off|open|playing|empty|in)\b"
    rf"|\b(?:timer|reminder|alarm|e?mail|message|event|lights?|door)s? (?:is |are |was |were )?{_ADVERBS}(?:{_DONE})\b"
    rf"|^\W*(?:(?:ok(?:ay)?|sure|alright)\W+)?(?:all |it'?s |that'?s |consider it )?(?:done|added|removed|deleted|saved|sent|noted|turned|set(?=\W*$))\b",
    re.IGNORECASE,
)
_INABILITY = re.compile(
    r"(?i)\bas an? (?:AI|text-based)\b|\bI (?:don['’]t|do not) have (?:\w+[ -]){0,3}(?:access|ability|capability)\b|"
    r"\bI can['’]t (?:(?:assist|help) with that|do that|control)\b"
)
_SENTENCE = re.compile(r".*?(?:[.!?]+(?:\s+|$)|\n+|$)", re.DOTALL)


def claims_effect(text: str) -> bool:
    return any(_CLAIM.search(sentence.replace("’", "'")) for sentence in _SENTENCE.findall(text))


def pleads_inability(text: str) -> bool:
    """ "I don't have access to your mail" is a habit of the model's, and seldom true."""
    return bool(_INABILITY.search(text))


def without_claims(text: str) -> str:
    return "".join(sentence for sentence in _SENTENCE.findall(text) if not claims_effect(sentence)).strip()


def safe_to_show(unfinished: str) -> str:
    """The finished sentences of a reply that is still being written, without claims."""
    ends = [end.end() for end in re.finditer(r"[.!?](?=\s)|\n", unfinished)]
    return without_claims(unfinished[: ends[-1]]) if ends and not pleads_inability(unfinished) else ""
