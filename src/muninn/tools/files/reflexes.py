"""The plain ways to ask about files. Each needs a file's name, or a word such as "file"."""

import re
from asyncio import to_thread

from muninn.errors import MuninnError
from muninn.toolbox import Ask, Call, Content, Context
from muninn.toolbox.policy import permissions
from muninn.tools.files.actions import capability, document, read, workspace
from muninn.tools.files.documents import excerpt
from muninn.words import key_words, mentions

_ENDING = r"\.(?:txt|md|csv|tsv|json|ya?ml|toml|xml|html|log|py|pdf|docx?|xlsx?|ics|vcf|png|jpe?g|zip)"
_NAME = rf"(?<![^\s\"'])(?!\S*://)[^\s\"':@]+{_ENDING}\b"
_CALLED = r"(?:(?:an?|the|my) )?(?:(?:new )?(?:text )?(?:file|document) (?:called |named )?)?"
_FILE = (
    rf"(?:{_CALLED}[\"']?(?P<name>{_NAME})[\"']?|(?:my|the) (?P<known>[\w-]+(?: [\w-]+){{0,2}}) (?:file|document))"
    r"(?: in (?:the |my )?(?P<project>[\w -]+?) (?:project|folder))?"
)
_MINE = r"(?:all )?(?:of )?my (?:files|documents|workspace(?: folder)?|projects)"
_PROJECT = r"(?:the |my )?(?P<name>[\w-]+(?: [\w-]+){0,3}) (?:project|folder)"
_SHOW = r"(?:list|show(?: me)?|what(?:'?s| is| are)(?: in)?)"
_ASKS = (
    r"(?:what|when|where|who|whose|which|why|how|is|are|does|do|did|summari[sz]e|explain|translate|tell me)(?:'?s)?\b"
)
_THE_FILE = r"\b(?:(?:the|this|that) (?:file|document|pdf|attachment)|it (?:says?|about|mention)|in it$)|^(?:summari[sz]e|explain|translate) (?:it|that|this)\b"
# "Save that" and "write a poem" name no text; a model has to find or compose it.
_NOT_LITERAL = r"(?:this|that|it|these|those|an?|the|my|our|your|some\w*|what|everything)\b"


def _name(match: re.Match[str]) -> str:
    return "/".join(filter(None, [match["project"], match["name"] or match["known"]]))


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] in "\"'“" and text[-1] in "\"'”" else text


def _as_typed(ctx: Context, text: str) -> str:
    """A reflex sees one tidied line. A file gets the line breaks and the last full stop too."""
    pattern = r"\s+".join(re.escape(word).replace("'", "['’]") for word in text.split())
    found = re.findall(rf"{pattern}[.!?]*", ctx.message.text)
    return _unquoted(found[-1] if found else text)


@capability.reflex(rf"{_SHOW} {_MINE}", r"(?:what|which) (?:files|projects) (?:do i have|have i got)")
async def _list(_ctx: Context, _match: re.Match[str]) -> Call:
    return Call("files_list")


@capability.reflex(rf"{_SHOW} (?:(?:the )?files in )?{_PROJECT}")
async def _list_project(ctx: Context, match: re.Match[str]) -> Call | None:
    projects = await to_thread(workspace(ctx).projects) if ctx.person.id else []
    return (
        Call("files_list", {"project": match["name"]})
        if match["name"].casefold() in map(str.casefold, projects)
        else None
    )


@capability.reflex(
    rf"(?:search|look (?:in|through)) {_MINE} for (?P<words>.+)",
    rf"(?:find|search for|look for) (?P<words>.+) in {_MINE}",
)
async def _search(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("files_search", {"words": _unquoted(match["words"])})


@capability.reflex(
    r"(?:create|make|start) (?:a )?(?:new )?(?:project(?: folder)?|folder) (?:called|named) (?P<name>[^,;]+)"
)
async def _new_project(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("files_new_project", {"name": _unquoted(match["name"])})


@capability.reflex(rf"(?:delete|remove) {_PROJECT}")
async def _delete_project(ctx: Context, match: re.Match[str]) -> Call | None:
    return Call("files_delete_project", match.groupdict()) if await _list_project(ctx, match) else None


@capability.reflex(
    rf"(?P<read>read(?: me)?|open|show(?: me)?|what(?:'?s| is) in)(?: the contents of)? {_FILE}",
    rf"(?P<send>send me|give me|download) {_FILE}",
    rf"(?P<delete>delete|remove) {_FILE}",
)
async def _one_file(_ctx: Context, match: re.Match[str]) -> Call:
    action = next(name for name in ("read", "send", "delete") if name in match.groupdict())
    return Call(f"files_{action}", {"name": _name(match)})


@capability.reflex(
    rf"(?P<verb>write|save|append|add)(?: this| a line| the following)? (?:to|in|into|as) {_FILE}: (?P<text>.+)",
    rf"(?P<verb>create|make|write) {_FILE}(?::| (?:that says|saying|containing|with the (?:text|words|contents?)):?) (?P<text>.+)",
    rf"(?P<verb>write|save|append|add) (?:the (?:line|text|words) )?(?!{_NOT_LITERAL})(?P<text>.+?) (?:to|in|into) (?:the end of )?{_FILE}",
)
async def _write(ctx: Context, match: re.Match[str]) -> Call:
    action = "append" if match["verb"].lower() in ("append", "add") else "write"
    return Call(f"files_{action}", {"name": _name(match), "text": _as_typed(ctx, match["text"])})


_SWAP = r"(?:replace|change) (?P<every>every |all )?(?P<old>\"[^\"]+\"|.+?) (?:with|to) (?P<new>.+?)"


@capability.reflex(rf"{_SWAP} in {_FILE}", rf"(?:in|edit) {_FILE}(?:[,:]| and)? {_SWAP}")
async def _edit(_ctx: Context, match: re.Match[str]) -> Call:
    swap = {"old": _unquoted(match["old"]), "new": _unquoted(match["new"]), "pinned_everywhere": bool(match["every"])}
    return Call("files_edit", {"name": _name(match), **swap})


@capability.reflex(rf"{_ASKS}.*")
async def _question(ctx: Context, match: re.Match[str]) -> Call | None:
    """About a file that it names, or about the one just handled if it points there or uses only its words."""
    question = match[0]
    if (named := re.search(_NAME, question, re.IGNORECASE)) and await _readable(ctx, named[0]):
        return Call("files_ask", {"name": named[0], "question": question})
    if (recent := await _just_handled(ctx)) is None:
        return None
    topic = " ".join(key_words(re.sub(rf"^{_ASKS}(?: much| many)?", "", question, flags=re.IGNORECASE)))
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
    if ctx.message.shared or not (await permissions(ctx)).allows(read):
        return None
    try:
        return await document(ctx, name)
    except (MuninnError, Ask):
        return None
