"""Holding a model's call to the person's words. Small models copy from examples and invent."""

import re

from muninn.toolbox import Call
from muninn.toolbox.action import Action
from muninn.words import figures_in, key_words, mentions, with_digits

EVERYDAY_FACTORS = {1, 2, 3, 4, 7, 12, 24, 52, 60, 100, 365}  # implied by words such as "half" and "a year"


def grounded(action: Action, call: Call, said: str) -> Call | None:
    """The call without optional arguments that nobody said. None if a needed one was invented."""
    args = {name: value for name, value in call.args.items() if value is not None and not name.startswith("pinned_")}
    said = f"{said} {with_digits(said)}"
    copied = {
        name for example in action.worked.values() for name, value in example.items() if _is_copy(args.get(name), value)
    }
    for name in {*action.quoted, *copied - set(action.figures)} & set(args):
        values = args[name] if isinstance(args[name], list) else [args[name]]
        if not all(mentions(said, str(value)) for value in values):
            if action.arguments.model_fields[name].is_required():
                return None
            del args[name]
    for name in set(action.reworded) & set(args):
        sentences = re.findall(r".+?(?:[.!?](?=\s)|$)", str(args[name]), re.DOTALL)
        args[name] = "".join(each for each in sentences if _echoes(each, said)).strip()
    figures = {figure for name in action.figures for figure in figures_in(str(args.get(name, "")))}
    theirs = figures_in(said)
    if figures and (not figures <= theirs | EVERYDAY_FACTORS or figures.isdisjoint(theirs)):
        return None
    return Call(call.tool, args)


def _echoes(sentence: str, said: str) -> bool:
    return any(mentions(said, word) for word in key_words(sentence))


def _is_copy(value: object, example: object) -> bool:
    """A choice such as "up" may well be the example's, and so may a command. A phrase is suspect."""
    return value == example and isinstance(value, str) and bool(re.fullmatch(r"[\w'-]+(?: \w[\w'-]*)+", value))
