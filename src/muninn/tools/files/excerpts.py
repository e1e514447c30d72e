"""The part of a document that fits a small model. These functions block."""

import csv
from collections import Counter
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from textwrap import wrap

from muninn.words import key_words

PASSAGE_CHARACTERS = 400
SAMPLED_ROWS = 30


def with_headings(table: str) -> str:
    """Each cell beside its column's name, without which a small model loses its place."""
    try:
        delimiter = max("\t;|,", key=lambda each: _columns(table, each))
        _, width = _columns(table, delimiter)
        lines: list[str] = []
        headings: list[str] = []
        for row in _rows(table, delimiter):
            if not headings and width > 1 and len(row) >= width and sum(map(bool, row)) > 1:
                headings = row
            elif headings and not any(row[len(headings) :]):
                lines.append(", ".join(f"{name}: {cell}" for name, cell in zip(headings, row, strict=False) if cell))
            else:  # a title, or a row that does not fit
                lines.append(delimiter.join(filter(None, row)))
    except csv.Error:
        return table
    return "\n".join(lines) or table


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
