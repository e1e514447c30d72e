"""Questions about a file: one that is named, or the one just handled."""

import re
from asyncio import to_thread

from muninn.errors import MuninnError
from muninn.toolbox import Ask, Call, Content, Context
from muninn.tools.files.actions import capability, document
from muninn.tools.files.excerpts import excerpt
from muninn.tools.files.naming import FILE, may_read, meant, names_in
from muninn.words import key_words, mentions

_ASKS = (
    r"(?:what|when|where|who|whose|which|why|how|is|are|does|do|did|summari[sz]e|explain|translate|tell me)(?:'?s)?\b"
)
_THE_FILE = (
    r"\b(?:(?:the|this|that) (?:file|document|pdf|spreadsheet|attachment)|it (?:says?|about|mention)|in it$)|"
    r"^(?:summari[sz]e|explain|translate) (?:it|that|this)\b"
)


@capability.reflex(
    rf"(?:what does|what do|does) {FILE} (?:say|mention|have) .+",
    rf"summari[sz]e {FILE}",
    rf"(?!(?:tell me )?what(?:'?s| is) in )(?:{_ASKS}|find\b|look up\b|get\b).* (?:in|from|according to) {FILE}",
    rf"(?:according to|in|check|(?:have a |take a )?look (?:in|at)) {FILE}(?:,| for| and| to see| -)? (?:{_ASKS}|the\b|my\b).*",
    rf"{_ASKS}.*[,.?] (?:it'?s in|it is in|check|look in|see) {FILE}",
)
async def _of_a_named_file(ctx: Context, match: re.Match[str]) -> Call | None:
    name = await meant(ctx, match)
    return Call("files_ask", {"name": name, "question": match[0]}) if name else None


@capability.reflex(rf"(?:(?:i|we|it)\b[^,.]*[,.] )?(?P<question>{_ASKS}.*)")
async def _question(ctx: Context, match: re.Match[str]) -> Call | None:
    """About a file that it names, or about the one just handled if it points there or uses only its words."""
    question = match["question"]
    if re.fullmatch(rf"(?:tell me )?what(?:'?s in| is in| does) {FILE}(?: say)?", question, re.IGNORECASE):
        return None  # it is read out
    if named := await names_in(ctx, question):
        return Call("files_ask", {"name": named[0], "question": question}) if len(named) == 1 else None
    if (recent := await _just_handled(ctx)) is None:
        return None
    topic = " ".join(key_words(re.sub(rf"^(?:{_ASKS} ?)+(?:much|many)?", "", question, flags=re.IGNORECASE)))
    if re.search(_THE_FILE, question, re.IGNORECASE) or (" " in topic and await to_thread(mentions, recent[1], topic)):
        return Call("files_ask", {"name": recent[0], "question": question})
    return None


@capability.notes
async def _file_under_discussion(ctx: Context) -> list[str]:
    """A question straight after a file may be about it, though it does not say so."""
    if not re.match(rf"(?:and )?{_ASKS}", ctx.message.text, re.IGNORECASE) or ctx.steps:
        return []
    if (recent := await _just_handled(ctx)) is None:
        return []
    ctx.seen.add(Content.OUTSIDE)
    return [
        f"The file that I just showed you, {recent[0]}, says: {await to_thread(excerpt, recent[1], ctx.message.text, 1500)}"
    ]


async def _just_handled(ctx: Context) -> tuple[str, str] | None:
    step = ctx.just_did("files_keep", "files_read", "files_ask")
    return await _readable(ctx, step.receipt.subject["name"]) if step else None


async def _readable(ctx: Context, name: str) -> tuple[str, str] | None:
    if not await may_read(ctx):
        return None
    try:
        return await document(ctx, name)
    except (MuninnError, Ask):
        return None
