"""Showing a program's output as text, whatever it holds."""

import re

LONGEST_CHARACTERS = 4000


def fenced(text: str, language: str = "") -> str:
    """A Markdown code block that nothing in `text` can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def printout(output: str) -> str:
    """The start and the end of the output, without colours and control characters. Empty if it is blank."""
    text = re.sub(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f]", "", output).strip("\n")
    if (excess := len(text) - LONGEST_CHARACTERS) > 0:
        half = LONGEST_CHARACTERS // 2
        text = f"{text[:half]}\n[{excess:,} characters left out]\n{text[-half:]}"
    return fenced(text) if text.strip() else ""
