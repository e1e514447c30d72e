"""The plain ways to ask about files. Each needs a file's name, or a word such as "file"."""

import re
from asyncio import to_thread

from muninn.toolbox import Call, Context
from muninn.tools.files.actions import capability, workspace
from muninn.tools.files.naming import FILE, just_handled, meant

_MINE = r"(?:all |any )?(?:of )?my (?:saved )?(?:files|documents|workspace(?: folder)?|projects)"
_PROJECT = r"(?:the |my )?(?P<name>[\w-]+(?: [\w-]+){0,3}) (?:project|folder)"
_SHOW = r"(?:list|show(?: me)?|what(?:'?s| is| are)(?: in)?)"
_PUT = r"(?P<verb>write(?: down)?|make a note|save|jot(?: down)?|note(?: down)?|put|append|add|stick|pop|tack)"
_INTO = r"(?:to|in|into|as|at|on|onto)(?: the (?:end|bottom) of)?"
_SAYING = r"(?::|,? (?:that says|which says|saying|containing|that|with the (?:text|words|line|contents?)):?)"
# "Save that" and "write a poem" name no text; a model has to find or compose it.
_NOT_LITERAL = r"(?:this|that|it|these|those|an?|the|my|our|your|some\w*|what|everything|today's)\b"
_REASON = r"(?:[,.] (?:i|we|it)\b(?! mean| was (?:jok|kid)).*)?"
_FIGURE = r"[£$€]?\d(?:[\d:.,/-]*\d)?"
_SWAP = r"(?:replace|change|swap) (?P<every>every |all )?(?P<old>\"[^\"]+\"|.+?) (?:with|to|for) (?P<new>.+?)"


async def _on_the_file(ctx: Context, match: re.Match[str], action: str, **args: object) -> Call | None:
    name = await meant(ctx, match)
    return Call(f"files_{action}", {"name": name, **args}) if name else None


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] in "\"'“" and text[-1] in "\"'”" else text


def _as_typed(ctx: Context, text: str) -> str:
    """A reflex sees one tidied line. A file gets the line breaks and the last full stop too."""
    pattern = r"\s+".join(re.escape(word).replace("'", "['’]") for word in text.split())
    found = re.findall(rf"{pattern}[.!?]*", ctx.message.text)
    return _unquoted(found[-1] if found else text)


@capability.reflex(
    rf"{_SHOW} {_MINE}",
    r"(?:what|which) (?:files|documents|projects) (?:do i have|have i got|have i|are there)(?: saved| stored)?",
)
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
    rf"(?:search|check|look (?:in|through)) {_MINE} for (?:the words? )?(?P<words>.+)",
    rf"(?:find|search for|look for|look up) (?:the words? )?(?P<words>.+) in {_MINE}",
    rf"(?:which|what|do any) (?:file|document|(?:of )?{_MINE})s? (?:mentions?|has|have|contains?|talks? about) (?P<words>.+?)(?: in it)?",
    r"(?:do i have|have i got|is there) (?:a|any) (?:file|document)s? (?:about|on|for|with|that mentions?) (?P<words>.+)",
    rf"(?P<words>.+?)(?:'s| is| are| should be) (?:somewhere )?in {_MINE}(?: somewhere)?[,.] (?:\w+ ){{0,2}}(?:find|dig|look|get|what)\b.*",
    rf"(?:is there|do i have|have i got) (?:anything (?:about|on) |an? |any )(?P<words>.+) in {_MINE}",
    rf"(?:i|it|there)\b.* in {_MINE}(?: somewhere)?[,.] (?P<words>(?:what|when|where|who|how)\b.+)",
    rf"(?P<words>(?:what|when|where|who|how)\b.+?)[,?.]? (?:it'?s in|check|look in|according to) {_MINE}",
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
    rf"(?P<read>read(?: me| out| back)*|open(?: up)?|show(?: me)?|(?:pull|bring) up|(?:have a |take a )?look (?:at|in)|(?:(?:show|tell) me )?what(?:'?s| is) in)(?: the contents of)? {FILE}(?: out| back)?(?: to me)?",
    rf"(?P<read>what does) {FILE} say",
    rf"(?P<send>send me|download|(?:give me|can i (?:have|get)) a copy of|give me(?=.*\.\w))(?: a copy of)? {FILE}",
    rf"(?P<delete>delete|remove|erase|bin|trash|get rid of|throw (?:away|out)) {FILE}{_REASON}",
)
async def _one_file(ctx: Context, match: re.Match[str]) -> Call | None:
    return await _on_the_file(
        ctx, match, next(each for each in ("read", "send", "delete") if each in match.groupdict())
    )


@capability.reflex(
    rf"{_PUT}(?: this| a line| a note| the following)? {_INTO} {FILE}{_SAYING} (?P<text>.+)",
    rf"(?P<verb>create|make|write|save|start)(?: me)? (?!it\b){FILE}(?:{_SAYING}| with(?! {_NOT_LITERAL})) (?P<text>.+?)(?: in it)?",
    rf"{_PUT} (?:a (?:line|note){_SAYING}|the (?:line|text|words)) (?P<text>.+?) {_INTO} {FILE}",
    rf"{_PUT} (?!{_NOT_LITERAL})(?P<text>.+?) {_INTO} {FILE}",
)
async def _write(ctx: Context, match: re.Match[str]) -> Call | None:
    adds = match["verb"].lower() in ("append", "add") or match["perhaps"] or match["known"]
    return await _on_the_file(ctx, match, "append" if adds else "write", text=_as_typed(ctx, match["text"]))


@capability.reflex(rf"{FILE} (?:should|needs to|ought to) also (?:say|mention|include)(?: that|:)? (?P<text>.+)")
async def _should_also_say(ctx: Context, match: re.Match[str]) -> Call | None:
    return await _on_the_file(ctx, match, "append", text=_as_typed(ctx, match["text"]))


@capability.reflex(rf"(?:create|make|start) (?=an? |\S+\.\w){FILE}")
async def _empty_file(ctx: Context, match: re.Match[str]) -> Call | None:
    return None if match["perhaps"] or match["it"] else await _on_the_file(ctx, match, "write", text="")


@capability.reflex(rf"(?:overwrite|replace (?:everything in|the contents of)) {FILE} with:? (?P<text>.+)")
async def _overwrite(ctx: Context, match: re.Match[str]) -> Call | None:
    return await _on_the_file(ctx, match, "write", text=_as_typed(ctx, match["text"]), pinned_overwrite=True)


@capability.reflex(rf"{_SWAP} in {FILE}", rf"(?:in|edit|update) {FILE}(?:[,:]| and| to)? {_SWAP}")
async def _edit(ctx: Context, match: re.Match[str]) -> Call | None:
    old, new = match["old"], _unquoted(match["new"])
    if described := re.fullmatch(r"(?:the|my) .+ from (.+)", old):  # "change the date from May to June"
        old = described[1]
    elif re.match(r"(?:the|my) ", old):  # "change the date to June" does not say what is written there
        return None
    return await _on_the_file(ctx, match, "edit", old=_unquoted(old), new=new, pinned_everywhere=bool(match["every"]))


@capability.reflex(
    r"(?:(?:no|oops|sorry|wait|actually),? )*(?:it'?s|it (?:is|was|should (?:be|say))|that should (?:be|say)|i meant|make (?:it|that)|change (?:it|that) to)"
    rf" (?:actually )?(?:(?P<figure>{_FIGURE})|(?P<new>[^,]+?),? not (?P<old>[^,]+))(?:[,.] (?:please )?(?:fix|correct|change|update) (?:it|that))?"
)
async def _correction(ctx: Context, match: re.Match[str]) -> Call | None:
    """Of the words just written. A figure alone replaces their only figure."""
    if not (last := ctx.just_did("files_write", "files_append", "files_edit")):
        return None
    written = last.call.args.get("text") or last.call.args.get("new", "")
    wrong = re.findall(re.escape(match["old"]) if match["old"] else _FIGURE, written, re.IGNORECASE)
    if len(wrong) != 1:
        return None
    return Call("files_edit", {"name": just_handled(ctx), "old": wrong[0], "new": match["figure"] or match["new"]})


@capability.reflex(
    rf"(?:remove|delete|take|cut) (?P<whole>the line (?:about|with|saying|that says) )?(?P<words>.+?) (?:from|out of|off) {FILE}"
)
async def _remove_line(ctx: Context, match: re.Match[str]) -> Call | None:
    return await _on_the_file(ctx, match, "remove_line", words=_unquoted(match["words"]), whole=bool(match["whole"]))


@capability.reflex(
    rf"rename {FILE} (?:to|as) (?P<to>[^,;]+)",
    rf"(?:move|put) {FILE} (?:to|into|in) (?:the |my )?(?P<to>[\w -]+?) (?P<into>project|folder)",
)
async def _move(ctx: Context, match: re.Match[str]) -> Call | None:
    return await _on_the_file(ctx, match, "move", to=_unquoted(match["to"]) + "/" * ("into" in match.groupdict()))


@capability.reflex(
    rf"(?:copy|duplicate|(?:make|save|create|take) (?:me )?a (?:copy|duplicate|backup) of) {FILE},? "
    r"(?:(?:to|into|in) (?:the |my )?(?P<folder>[\w -]+?) (?:project|folder)|"
    r"(?:as|called|named|and (?:call|name) it|(?:to|into) a (?:new )?file (?:called|named)|to(?= \S+\.\w+$)) (?P<to>[^,;@]+))"
)
async def _copy(ctx: Context, match: re.Match[str]) -> Call | None:
    return await _on_the_file(ctx, match, "copy", to=_unquoted(match["to"] or f"{match['folder']}/"))
