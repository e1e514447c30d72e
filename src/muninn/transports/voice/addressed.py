"""Whether overheard words were meant for Muninn. No chat model has a say, and doubt means no."""

import re

from muninn.conversation import reflex, undo, wording
from muninn.conversation.router import Router
from muninn.toolbox import Context
from muninn.transports.voice import phrasings
from muninn.words import tokens, with_digits


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_NAME = r"m(?:u|oo|ew)n+[iey]n+"  # as speech recognition spells it
_GREETING = r"(?:hey|hi|hello|ok(?:ay)?|oi|so|right|um|er|oh|sorry|no|yes|and|now|well|actually|please|thanks|thank you|good \w+)"
_OPENS = _pattern(rf"(?P<greeting>(?:{_GREETING}[ ,]+)*){_NAME}(?P<pause>[,.!?:]+ ?| |$)(?P<rest>.*)")
_CLOSES = _pattern(rf"(?P<rest>.+?)(?P<pause>,)? {_NAME}(?:,? please)?(?P<end>[.!?]*)")
_NAME_AS_OBJECT = _pattern(r"\b(?:ask\w*|tell\w*|told|to|with|like|about|of|for|from|is|was|it's|called|use|than|and)$")
_NAME_AS_SUBJECT = _pattern(
    r"(?:is|was|has|does|did|will|can|could|would)(?:n't| (?!(?:i|you|we|it|the|my|there|any\w+)\b))"
)
_PERHAPS_PAST = _pattern(r"(?:set|put|read|shut)\b")
_REPORTED = _pattern(r"\b(?:said|says|(?<!do you )(?<!did i )say|told|asked|goes|shout\w*|called|named?)\b")

_FOR_A_PERSON = _pattern(
    r"\b(?:your\w*|you(?:'\w+)?|he|she|him|her|his|they|their|let's|shall|darling|sweet(?:ie|heart)|mate|young (?:man|lady)|"
    r"this (?:instant|minute)|or else|alexa|siri|google)\b"
)
_TAGGED = _pattern(r"(?:,? (?:will|would|can|could) you|, (?:love|mate|pet|dude))\W*$")
_HAILS_LAST = _pattern(r", [\w']+$")
_ANOTHER_CLAUSE = _pattern(
    r"[,;.!?] |\b(?:because|before|after|when|while|if|so|or|until) (?:i|we|it|there|the \w+ \w+s)\b"
)
_GOES_ON = _pattern(rf"(?:and|also|what about|how about|make (?:it|that)|(?:no,? )*(?:{undo.SAYS})$)\b")
_SHARED_KNOWLEDGE = _pattern(r"\b(?:we|us|our|that|those|these)\b")
_ASKS_TO_SEE = _pattern(r"(?:what|when|where|which|who|how|show|read|list|check|search|look up|convert)\b")
_NAMES_AN_ENTRY = _pattern(
    r"(?=.*\d)(?:schedule\b|.*\b(?:timer|alarm|reminder|calendar|diary|my .*(?:meeting|appointment))\b)"
)
MOST_WORDS = 25
MOST_WORDS_IN_AN_ANSWER = 7
CERTAIN = 0.85


def without_name(text: str) -> tuple[str, bool]:
    """The words without the call of Muninn's name, and whether there was one. Talk about Muninn is no call."""
    text = " ".join(text.replace("’", "'").split())
    if opens := _OPENS.fullmatch(text):
        rest = opens["rest"]
        if opens["pause"] != " " or opens["greeting"].lower().startswith(("hey", "ok", "hi")):
            return rest, True
        if _asks(rest):
            return rest, True
    elif closes := _CLOSES.fullmatch(text):
        rest = closes["rest"]
        calls = closes["pause"] or (_is_worded_so(rest) and not _NAME_AS_OBJECT.search(rest))
        if calls and not _REPORTED.search(rest):
            return rest + closes["end"], True
    return text, False


def _asks(rest: str) -> bool:
    """Whether words that follow the name with no pause are said to Muninn, and not of it."""
    if _NAME_AS_SUBJECT.match(rest):
        return False
    if _PERHAPS_PAST.match(rest):  # "Muninn put bananas on the list twice"
        return _is_worded_so(rest)
    opens_so = wording.starts_request(rest) or re.match(r"(?i)please|\w+ you\b", rest)
    return bool(opens_so) or wording.stance(rest) is wording.Stance.QUESTION or _is_worded_so(rest)


def follows_up(text: str, was_asked: bool) -> bool:
    """Whether words that come just after a reply, from the same speaker, carry it on."""
    if was_asked and (wording.is_yes(text) or wording.is_no(text)):
        return True
    if len(text.split()) > MOST_WORDS_IN_AN_ANSWER or _is_for_a_person(text):
        return False
    return was_asked or bool(_GOES_ON.match(wording.bare(text)))


async def is_request(ctx: Context) -> bool:
    """Whether words with no name in them are plainly of the kind said to an assistant, and not to a person."""
    text = ctx.message.text
    plain = wording.bare(text)
    if len(tokens(text)) > MOST_WORDS or wording.stance(text) is wording.Stance.REMARK:
        return False
    if re.search(rf"(?i)\b{_NAME}\b", text):  # spoken of, since it was not called
        return False
    if phrasings.is_dictation(plain):
        return not re.search(r"(?i)\byour?\b", plain) and not _HAILS_LAST.search(plain) and not _TAGGED.search(text)
    names = {person.name.lower() for person in await ctx.house.people.all()}
    if _is_for_a_person(text) or names & {*tokens(plain)[:1], *tokens(plain)[-1:]}:
        return False
    return _is_worded_so(plain) or await _is_understood(ctx, plain)


async def _is_understood(ctx: Context, text: str) -> bool:
    """Whether the reflexes and the router leave no doubt. A change needs more, since a wrong look-up harms nothing."""
    actions, calls = ctx.house.toolbox.actions, await reflex.match(ctx, text)
    if any(call.tool not in actions for call in calls):
        return False
    if calls and calls[0].tool == "music_play":
        # "Play the lottery" and "play Adele" differ only in that the library has one of them.
        return text.lower().startswith("play ")
    asks_to_see = _ASKS_TO_SEE.match(text) and not _SHARED_KNOWLEDGE.search(text)
    names_an_entry = _NAMES_AN_ENTRY.match(with_digits(text)) and wording.gives_an_order(text)
    if not (calls or asks_to_see or names_an_entry):
        return False
    route = await ctx.house.part(Router).route(text)
    action = actions[calls[0].tool] if calls else max(actions.values(), key=lambda each: route.chance_of(each) or 0)
    if action.capability == "web_search":  # overheard words leave the house only when a search is spelled out
        return bool(calls) and text.lower().startswith("search")
    if route.chances.get(action.capability, 0) < CERTAIN:
        return False
    if action.changes or any(actions[call.tool].changes for call in calls):
        return action.capability == "calendar" and bool(names_an_entry)
    return bool(calls) or action.is_cued_by(text)


def _is_worded_so(text: str) -> bool:
    return len(tokens(text)) <= MOST_WORDS and phrasings.is_for_an_assistant(wording.bare(text))


def _is_for_a_person(text: str) -> bool:
    """It hails somebody, speaks of them, or gives a reason, as nobody does to a machine."""
    plain = wording.bare(text)
    return bool(_TAGGED.search(text) or _FOR_A_PERSON.search(plain) or _ANOTHER_CLAUSE.search(plain))
