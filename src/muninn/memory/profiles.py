"""The "About <person>" block. It is put together from current facts each time, so it is never out of date."""

from muninn.audience import Audience
from muninn.memory.records import Kind
from muninn.memory.statements import NEVER_FADES, holds_secret, pattern
from muninn.memory.store import Memories

FACTS_CONSIDERED = 300
_WANTS_SOMETHING_FITTING = pattern(
    r"\b(?:suggest\w*|recommend\w*|ideas?|advice|advise|tips?|recipes?|plan|for me|about me|who am i|(?:should|shall|can|could) (?:i|we)|(?:i|we) (?:should|could|can))\b"
)
_ASKS_ABOUT_THEMSELVES = pattern(r"\b(?:wh\w+|how|do|am|did|have)\b[^.?!]{0,40}\b(?:i|my|we|our)\b[^.?!]{0,80}(?:\?|$)")
_OWN_LIFE = pattern(r"\b(?:i|im|me|my|we|our)\b")


def heading(name: str) -> str:
    return f"About {name}, who is speaking and once told you:"


def may_help_with(message: str) -> bool:
    """Recall finds what a message names. The profile is for what it does not: advice that must fit, and
    "what do I do for a living?" when they said "I teach"."""
    return bool(_WANTS_SOMETHING_FITTING.search(message) or _ASKS_ABOUT_THEMSELVES.search(message))


async def profile(memories: Memories, audience: Audience, name: str, most_characters: int) -> str | None:
    """None wherever anyone else reads or hears."""
    if (owner := audience.private_owner) is None:
        return None
    facts = await memories.read(audience, lambda view: view.newest(FACTS_CONSIDERED, owner), [Kind.FACT])
    facts.sort(key=lambda fact: (not NEVER_FADES.search(fact.text), not fact.lasting, -fact.strength))
    lines: list[str] = []
    for fact in facts:
        is_about_them = _OWN_LIFE.search(fact.text) and fact.speaker in ("", name)
        fits = len("; ".join([*lines, fact.text])) <= most_characters
        if is_about_them and fits and not (fact.archived or fact.text in lines or holds_secret(fact.text)):
            lines.append(fact.text)
    return f"{heading(name)} {'; '.join(lines)}" if lines else None
