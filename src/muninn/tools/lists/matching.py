"""Which items someone's words mean."""

import re

from muninn.tools.lists import store
from muninn.tools.lists.store import Item
from muninn.words import key_words, mentions

_PAST_TENSES = {
    "feed": "fed", "buy": "bought", "pay": "paid", "take": "took|taken", "ring": "rang|rung", "send": "sent", "get": "got",
    "make": "made", "write": "wrote|written", "sweep": "swept", "hang": "hung", "find": "found", "sell": "sold",
}  # fmt: skip


def matching(items: list[Item], wanted: str) -> list[Item]:
    exact = [item for item in items if key_words(item.text) == key_words(wanted)]
    return exact or [item for item in items if mentions(item.text, wanted)]


def _reported_done(items: list[Item], said: str) -> list[Item]:
    """ "I fed the fish" finds "feed the fish", though the verb has changed its form."""

    def is_reported(verb: str, *rest: str) -> bool:
        past = rf"(?i)\b(?:{re.escape(verb[:3])}\w*ed|{_PAST_TENSES.get(verb, verb)})\b"
        return mentions(said, " ".join(rest)) and bool(re.search(past, said))

    return [item for item in items if len(words := key_words(item.text)) > 1 and is_reported(*words)]


def pointed_at(items: list[Item], wanted: str, said: str) -> list[Item]:
    """For "it", or the list's own name, a model has left the item in the sentence. Only a single one is certain."""
    if key_words(wanted) and not any(store.canonical(wanted) == item.list.name for item in items):
        return matching(items, wanted) or _reported_done(items, wanted)
    found = [item for item in items if mentions(said, item.text)] or _reported_done(items, said)
    return found if len(found) == 1 else matching(items, wanted)
