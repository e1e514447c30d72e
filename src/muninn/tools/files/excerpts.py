"""The part of a document that fits a small model. These functions block."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from statistics import median_high
from textwrap import wrap

from muninn.words import key_words

PASSAGE_CHARACTERS = 400
SAMPLED_ROWS = 30


def with_headings(table: str) -> str:
    """Each cell beside its column's name, without which a small model loses its place."""
    try:
        delimiter = max("\t;|,", key=lambda each: _columns(table, each))
        rows = list(_rows(table, delimiter))
    except csv.Error:
        return table
    if (top := _heading_row(rows[:SAMPLED_ROWS])) is None:
        return table
    headings = rows[top]

    def labelled(row: list[str]) -> str:
        if any(row[len(headings) :]):
            return delimiter.join(row)
        return ", ".join(f"{name}: {cell}" if name else cell for name, cell in zip(headings, row, strict=False) if cell)

    titles = [delimiter.join(filter(None, row)) for row in rows[:top]]
    return "\n".join([*titles, *map(labelled, rows[top + 1 :])])


def _heading_row(rows: list[list[str]]) -> int | None:
    """The first that is as full as most, which a title is not. None if it is data, or no data follows."""
    filled = [sum(map(bool, row[1:])) for row in rows]  # the corner is often empty
    top = next((n for n, cells in enumerate(filled[:-1]) if cells >= max(median_high(filled), 1)), None)
    return None if top is None or any(re.fullmatch(r"\W*\d[\d\W]*", cell) for cell in rows[top]) else top


def _rows(table: str, delimiter: str) -> Iterator[list[str]]:
    rows = csv.reader(StringIO(table), delimiter=delimiter, skipinitialspace=True)
    return filter(any, ([cell.strip() for cell in row] for row in rows))


def _columns(table: str, delimiter: str) -> tuple[int, int]:
    """How many of the first rows agree on a width of two or more, and that width."""
    widths = Counter(len(row) for row in islice(_rows(table, delimiter), SAMPLED_ROWS) if len(row) > 1)
    return max(((rows, width) for width, rows in widths.items()), default=(0, 1))


def excerpt(text: str, question: str, characters: int) -> str:
    """All of a short text. Of a long one, its start and the passages that hold the question's rarest words."""
    if len(text) <= characters:
        return text
    passages, wanted = _passages(text), _stems(question)
    shared = [wanted & _stems(passage) for passage in passages]
    spread = Counter(stem for stems in shared for stem in stems)
    ranked = sorted(range(1, len(passages)), key=lambda i: -sum(1 / spread[stem] for stem in shared[i]))
    chosen = []
    for index in [0, *ranked]:
        if (characters := characters - len(passages[index]) - 1) < 0:
            break
        chosen.append(index)
    return "\n".join(passages[index] for index in sorted(chosen))


def _stems(text: str) -> set[str]:
    return {word if word.isdigit() else word.removesuffix("s")[:6] for word in key_words(text)}


def _passages(text: str) -> list[str]:
    passages = [""]
    for line in text.splitlines():
        for piece in wrap(line, PASSAGE_CHARACTERS) if len(line) > PASSAGE_CHARACTERS else [line]:
            if len(passages[-1]) + len(piece) > PASSAGE_CHARACTERS:
                passages.append("")
            passages[-1] = f"{passages[-1]}\n{piece}".lstrip("\n")
    return passages
