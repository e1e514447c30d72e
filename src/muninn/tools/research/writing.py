"""From passages to a brief in which every sentence names its source."""

import re
from collections.abc import Callable

from rapidfuzz import fuzz

from muninn.errors import MuninnError
from muninn.models.chat import Message, Request
from muninn.models.pool import Models
from muninn.services.searxng import Hit
from muninn.tools.research.gathering import Findings, Passage
from muninn.tools.research.prompts import WRITE
from muninn.tools.research.support import draws_on
from muninn.tools.web_search.passages import inert, sentences
from muninn.words import count

_MARKS = re.compile(r"\s*\[[\d, ]+\]|[*#]|^\s*(?:-|\d+\.)\s", re.MULTILINE)  # footnotes, emphasis and bullets

Claim = tuple[str, Hit]


async def write_brief(models: Models, findings: Findings, report: Callable[[str], None]) -> str:
    numbers: dict[Hit, int] = {}
    said: list[str] = []
    blocks, unanswered = [], []
    for position, (question, passages) in enumerate(findings.sections.items(), 1):
        report(f"writing part {position} of {len(findings.sections)}")
        if not passages:
            unanswered.append(inert(question))
            continue
        cited = []
        for sentence, source in await _claims(models, question, passages):
            if all(fuzz.ratio(sentence, earlier) < 85 for earlier in said):
                said.append(sentence)
                cited.append(f"{inert(sentence)} [{numbers.setdefault(source, len(numbers) + 1)}]")
        if cited:
            blocks += [f"## {'In short' if position == 1 else inert(question)}", " ".join(cited)]
    if not numbers:
        raise MuninnError("The pages that I found do not answer that. Try other words.")
    if unanswered:
        blocks += ["## Left open", "\n".join(f"- {question}" for question in unanswered)]
    sources = [f"- [{number}] {inert(hit.title[:120])}: {hit.url}" for hit, number in numbers.items()]
    unread = [f"I could not read {count(findings.unread, 'other page')}."] if findings.unread else []
    return "\n\n".join([*blocks, "## Sources", "\n".join(sources), *unread])


async def _claims(models: Models, question: str, passages: list[Passage]) -> list[Claim]:
    """What the model chose to say, in the source's own words.
    A sentence that draws on no source is dropped, and if none is left the best passage is quoted."""
    notes = "\n".join(f"- {_MARKS.sub('', passage.text)}" for passage in passages)
    asked = Message("user", f"Notes:\n{notes}\n\nQuestion: {question}")
    answer = (await models.complete(Request([Message("system", WRITE), asked], max_tokens=150))).text
    originals = {own: each.source for each in passages for own in sentences(_MARKS.sub("", each.text))}
    claims = [
        (original, source)
        for sentence in sentences(_MARKS.sub("", answer))
        for original, source in originals.items()
        if draws_on(original, sentence) and re.search(r"[.!。]\W?$", original)  # not a heading
    ]
    return claims or [(f"“{_MARKS.sub('', passages[0].text)}”", passages[0].source)]
