"""Choosing what was most probably said, from Whisper's readings and the known words that sound like them.

A reading wins on how well it fits the sound, how usual its words are, and whether code can act on it."""

import math
import re
from asyncio import to_thread
from collections.abc import Awaitable, Callable

from muninn.models.speech import Heard
from muninn.toolbox import House
from muninn.tools.transcribe.ears import speech
from muninn.tools.transcribe.expected import Expected
from muninn.tools.transcribe.vocabulary import Vocabulary
from muninn.words import tokens, with_digits

IsCommand = Callable[[str], Awaitable[bool]]

MOST_WORDS = 16
MOST_TRIED = 40
MOST_SCORED = 6
MOST_RESPELLED = 3
MOST_SOUNDS_WRONG = 3
COMMAND_BONUS = 6.0
WHISPERS_OWN = 1.0
CLEARLY_MORE_USUAL = 2.0
MOST_FIT_LOST = 5.0
MOST_FIT_LOST_IF_CLEAR = 2.0
MOST_FIT_LOST_BY_A_QUESTION = 8.0
"""These six are in nats."""

_PIVOT = re.compile(r"\d+|\b(?:on|off|up|down|open|close|lock|unlock|no|not|never|if|s?he|said)\b|n't")
_HOUR, _MINUTE = r"(?:1[0-2]|[1-9])", r"([0-5]\d)(?!\d| ?(?:min|sec|hour|day))"
_SLIPS = [
    (r"^(turn|switch)(?:ed|s)(?= o(?:n|ff)\b)", r"\1"),  # nobody calls Muninn to report this
    (r"^(make|set|put|lock|open|close|dim|play)s(?= the )", r"\1"),
    (r"^what's a(?= (?:temperature|forecast|weather|time|date) (?:in|for|like|today|tomorrow)\b)", "What's the"),
    (r"^were(?= (?:out of|low on|running)\b)", "We're"),
    (r",(?= (?:to|on|onto|off|from) (?:the|my) )", ""),
    (r"(\d% of [\d,.]*\d)%", r"\1"),
    (rf"\b((?:(?:remind|wake) me(?: up)?(?: tomorrow)? at|alarm (?:at|for)) {_HOUR})[ -]?{_MINUTE}", r"\1:\2"),
    (rf"\b(remind me .* at {_HOUR})[ -]?{_MINUTE}(?=\W*$| ?(?:[ap]\.?m|tomorrow|tonight|today)\b)", r"\1:\2"),
]


async def mended(house: House, heard: Heard, is_command: IsCommand | None = None) -> str:
    if heard.text and heard.passage is not None and await _is_in_doubt(house, heard, is_command):
        heard = await house.part(speech).hear_again(heard)
    return await _likeliest(house, heard, is_command)


async def _is_in_doubt(house: House, heard: Heard, is_command: IsCommand | None) -> bool:
    return not heard.is_clear or bool(is_command and not await is_command(without_slips(heard.text)))


async def _likeliest(house: House, heard: Heard, is_command: IsCommand | None) -> str:
    first = without_slips(heard.text)
    if heard.passage is None or not 1 < len(first.split()) <= MOST_WORDS:
        return first
    vocabulary = await house.part(Expected).vocabulary()
    is_read = bool(is_command and await is_command(first))
    # What is already a command gives way only to clearly more usual words, and if it was clear, only to words that
    # sound the same. So most commands need no second listening.
    strangest = vocabulary.strangeness(first) - CLEARLY_MORE_USUAL if is_read else math.inf
    most_wrong = 0 if is_read and heard.is_clear else MOST_SOUNDS_WRONG
    readings = [without_slips(each) for each in heard.readings]
    commands, others = [first] * is_read, []
    for text in await to_thread(_rivals, vocabulary, readings, strangest, most_wrong):
        if is_command and await is_command(text):
            commands.append(text)
        elif not is_read:
            others.append(text)
        if len(commands) == MOST_SCORED:
            break
    texts = list(dict.fromkeys([first, *commands, *others]))[:MOST_SCORED]
    if len(texts) == 1:
        return first
    fits = dict(zip(texts, await house.part(speech).likelihoods(heard, texts), strict=True))

    def score(text: str) -> float:
        more_usual = vocabulary.strangeness(first) - vocabulary.strangeness(text)
        # Free talk is full of words that the house has never said, so there they count for less.
        return fits[text] + (more_usual + COMMAND_BONUS if text in commands else more_usual / 2)

    return max((text for text in texts if fits[first] - fits[text] <= _leeway(heard, text)), key=score)


def _leeway(heard: Heard, text: str) -> float:
    """How much worse a reading may fit the sound, however usual it is: "play some chess" does not ask for jazz."""
    if re.match(r"(?i)(?:what|when|how)\b(?! about)", text):  # it changes nothing
        return MOST_FIT_LOST_BY_A_QUESTION
    only_the_opening = tokens(text)[1:] == tokens(heard.text)[1:]
    return MOST_FIT_LOST_IF_CLEAR if heard.is_clear and not only_the_opening else MOST_FIT_LOST


def without_slips(text: str) -> str:
    """Speech recognition's usual ways of writing a request wrongly."""
    for slip, meant in _SLIPS:
        text = re.sub(slip, meant, text, flags=re.IGNORECASE)
    return text


def keeps_the_sense(heard: str, other: str) -> bool:
    """A number, a negation or a direction that was heard is never mended away, and no word is merely left out."""
    if set(tokens(other)) < set(tokens(heard)):  # "the wall light" is not "the light"
        return False
    return set(_PIVOT.findall(with_digits(heard))) <= set(_PIVOT.findall(with_digits(other)))


def _rivals(vocabulary: Vocabulary, readings: list[str], strangest: float, most_wrong: int) -> list[str]:
    """Other things that may have been said, the most usual first."""
    first = readings[0]
    if strangest < 0:
        return []
    ranked = [(vocabulary.strangeness(text) - WHISPERS_OWN, text) for text in readings[1:]]
    ranked += [each for text in readings[:MOST_RESPELLED] for each in vocabulary.respellings(text, most_wrong)]
    found = {tuple(tokens(first)): first}
    for _, text in sorted(ranked):
        if len(found) > MOST_TRIED:
            break
        if (
            tuple(tokens(text)) not in found
            and vocabulary.strangeness(text) <= strangest
            and keeps_the_sense(first, text)
        ):
            found[tuple(tokens(text))] = _written_like(first, text)
    return list(found.values())[1:]


def _written_like(model: str, text: str) -> str:
    """With the same capital and last mark, so that only the words count in a comparison."""
    start = text[0].upper() if model[0].isupper() else text[0]
    return start + text[1:].rstrip(".?!,") + (model[-1] if model[-1] in ".?!" else "")
