"""Prompts, one to a file. None holds a time, a name or anything else that would change its bytes."""

from functools import cache
from pathlib import Path


@cache
def prompt(name: str) -> str:
    return Path(__file__).with_name(f"{name}.txt").read_text("utf-8").strip()
