"""Sentences that arrive twice: through a second satellite, or from Muninn's own mouth."""

import re
from collections import deque
from datetime import datetime, timedelta
from difflib import SequenceMatcher

from muninn.messages import Address
from muninn.toolbox import House
from muninn.words import tokens, with_digits

TOGETHER = timedelta(seconds=2.5)
ECHO_LINGERS = timedelta(seconds=6)
CHARACTERS_A_SECOND = 14
ALIKE = 0.85
_DECISIVE = re.compile(r"\d+|\b(?:on|off|up|down|open|close|lock|unlock)\b")


def time_to_say(text: str) -> timedelta:
    return timedelta(seconds=len(text) / CHARACTERS_A_SECOND)


def _plain(text: str) -> str:
    return " ".join(tokens(with_digits(text)))


def _stems(text: str) -> list[str]:
    """A receipt's "turned on" is often heard as the order "turn on"."""
    return [re.sub(r"ed?$", "", word) for word in _plain(text).split()]


class Echoes:
    def __init__(self, house: House) -> None:
        self._house = house
        self._taken: deque[tuple[datetime, Address, int | None, str]] = deque(maxlen=32)
        self._said: deque[tuple[datetime, list[str]]] = deque(maxlen=64)

    def is_first(self, text: str, address: Address, person_id: int | None, at: datetime) -> bool:
        """False if another satellite has just taken the same sentence. Two members who say it together both count."""
        text = _plain(text)
        for then, place, who, other in self._taken:
            same_speaker = who == person_id or None in (who, person_id)
            if place != address and same_speaker and abs(at - then) <= TOGETHER:
                same_point = _DECISIVE.findall(text) == _DECISIVE.findall(other)
                if same_point and SequenceMatcher(None, text, other).ratio() >= ALIKE:
                    return False
        self._taken.append((at, address, person_id, text))
        return True

    def note_said(self, text: str) -> None:
        self._said.append((self._house.now() + time_to_say(text) + ECHO_LINGERS, _stems(text)))

    def is_own_voice(self, text: str, at: datetime) -> bool:
        """One or two words may be an answer that repeats the question's, so they never count."""
        heard = _stems(text)
        said = [word for until, words in self._said if at <= until for word in words]
        runs = SequenceMatcher(None, heard, said, autojunk=False).get_matching_blocks()
        return len(heard) > 2 and sum(run.size for run in runs if run.size > 1) >= ALIKE * len(heard)
