"""Telling a question about a link from a message that only holds one."""

import re

from muninn.net.addresses import addresses_in
from muninn.words import key_words

VIDEO_LINK = r"(?:https?://)?(?:\w+\.)?(?:youtube\.com|youtu\.be)/[^\s<>\"]*[\w-]"
FOLLOW_UP = r"(?:and )?(?:what|when|where|who|which|why|how|does|do|did)\b.*"

_CLAUSE_START = r"(?:^|[,.;:?!-] *|\b(?:and|then|you|please) )"
_ASKS = re.compile(
    rf"{_CLAUSE_START}(?:what|when|where|who|which|why|how|is|are|does|do|did|according to|tell me|explain|check)\b|"
    r"\b(?:summar\w+|sum (?:\w+ )?up|tl;?dr|gist|recap|run-?down|short version|takeaways|break (?:\w+ )?down|(?:main|key) (?:points|ideas))\b",
    re.IGNORECASE,
)
_WANTS_MORE = re.compile(
    rf"{_CLAUSE_START}(?:add|put|save|write|note|remind|remember|e?mail|send|forward|share|play|announce|schedule|"
    r"draw|turn|make|tell (?!me|us)\w+|every|never|no need|(?:don'?t|do not) (?!have|want))\b|huginn",
    re.IGNORECASE,
)
_JUST_ASKING = frozenset(
    "read watch watching summarise summarize summary sum up tl dr tldr gist recap rundown short version takeaways "  # noqa: SIM905
    "main key points ideas what say says saying said break down tell give explain can could would please quick quickly brief briefly "
    "page article link video clip talk youtube no not time t haven don got long too worth sent here just need want".split()
)


def words_about(link: str, text: str) -> str | None:
    """The message without its link, if all that it wants is to know what is there."""
    rest = text.replace(link, ", ").strip(", ")
    return None if addresses_in(rest) or _WANTS_MORE.search(rest) or not _ASKS.search(rest) else rest


def topic_of(question: str) -> str:
    """What is asked about. Empty if the question is about the whole."""
    return " ".join(word for word in key_words(question) if word not in _JUST_ASKING)
