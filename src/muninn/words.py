"""Small helpers for reading and writing English."""

import re
from collections.abc import Iterable, Sequence

from rapidfuzz import fuzz, process, utils

FUNCTION_WORDS = frozenset(
    "a an the my our your his her their me us i we you he she it its they them is are was were be been am do "  # noqa: SIM905
    "does did have has had to of for on in at about with from that this these those and or some any s".split()
)


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def key_words(text: str) -> list[str]:
    return [word for word in tokens(text) if word not in FUNCTION_WORDS]


def mentions(text: str, phrase: str) -> bool:
    """Whether every key word of `phrase` is in `text`, allowing for plurals and typos."""
    present = tokens(text)
    wanted = key_words(phrase) or tokens(phrase)
    return all(any(_same_word(word, other) for other in present) for word in wanted)


def _same_word(one: str, other: str) -> bool:
    if one.isdigit() or other.isdigit():
        return one == other
    if one in (other, other + "s", other + "es") or other in (one + "s", one + "es"):
        return True
    return min(len(one), len(other)) > 4 and one[0] == other[0] and fuzz.ratio(one, other) >= 83


def nearest(word: str, choices: Iterable[str]) -> str | None:
    match = process.extractOne(word, list(choices), processor=utils.default_process, score_cutoff=55)
    return match[0] if match else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing when no choice is near."""
    return f' Did you mean "{match}"?' if (match := nearest(word, choices)) else ""


def join(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def with_digits(text: str) -> str:
    """Lower case, with "twenty five" as "25" and "third" as "3rd"."""
    from text_to_num import alpha2digit

    text = re.sub(r"\ba (hundred|thousand|million)\b", r"one \1", text.lower())
    # "second" is far more often a unit than a rank, so it is left alone.
    return "".join(
        part if part.startswith("second") else alpha2digit(part, "en", threshold=0)
        for part in re.split(r"(\bseconds?\b)", text)
    )


def figures_in(text: str) -> set[float]:
    """A comma may group thousands or part two numbers, so both readings count."""
    return {float(figure) for figure in re.findall(r"\d*\.?\d+", f"{text} {text.replace(',', '')}")}


def ordinal(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
