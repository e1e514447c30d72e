"""The ways that people plainly ask for things on lists."""

import re
from contextlib import suppress

from muninn.errors import MuninnError
from muninn.toolbox import Call, Context
from muninn.tools.lists import finding, store
from muninn.tools.lists.actions import capability, matching
from muninn.tools.lists.finding import find
from muninn.tools.lists.store import Item, NamedList
from muninn.words import mentions, with_digits

_LIST = r"(?:(?:the|my|our|a) )?(?P<name>(?:(?!(?:the|my|our|to|on|from|off)\b(?![ -]?do\b))[\w'-]+ ){0,3}(?:to do )?(?:list|lsit)|shopping|groceries|to[- ]?dos?|tasks)"
_ADD = r"(?:add|ad|put|stick|pop|chuck|throw|write|jot|bung|whack|include)(?: down)?"
_EXCEPT = r"(?:except(?: for)?|apart from|other than|but(?: not| keep| leave)?) (?P<kept>.+)"
_ALSO = r"(?: too| as well| also| again| while you'?re at it)?"
_PAIRS = r"(?:mac(?:aroni)?|salt|fish|half|sweet|oil) (?:and|&|n) (?:cheese|vinegar|chips|half|sour)"
# Words that show a sentence, not a thing.
_NOT_A_THING = re.compile(
    r"(?i)\b(?:i|you|we|is|are|was|it|them|that|this|those|not|don'?t|if|what|how|why|when|then|list|everything|something|stuff|thanks|yes|no|nothing|one)\b|'s$"
)


def things(text: str) -> list[str] | None:
    """ "milk, eggs and some bread" as three items. None if the words are not a plain run of things."""
    text = re.sub(_PAIRS, lambda pair: pair[0].replace(" ", "\0"), text, flags=re.IGNORECASE)
    parts = re.split(r"(?i),? (?:and|&|plus)(?: also)? |, ?|; ?", re.sub(r"(?i)\b(?:um+|uh+|erm)\b,? ?", "", text))
    items = [
        re.sub(r"(?i)^(?:(?:some|the|more|an?(?! few| couple| dozen)) )+", "", part.strip()).replace("\0", " ")
        for part in parts
    ]
    return items if all(items) and not any(map(_NOT_A_THING.search, items)) else None


async def _present(ctx: Context, *lists: NamedList) -> list[Item]:
    """Leaves out a list that cannot be read just now, as matching must not fail."""
    items = []
    for each in lists:
        with suppress(MuninnError):
            items += await finding.open_items(ctx.house, each)
    return items


def _by_position(ctx: Context, text: str) -> list[str] | None:
    """What "the second one" or "that" points at, among the items just mentioned."""
    last = ctx.just_did("lists_show", "lists_add")
    items: list[str] = last.receipt.subject.get("items", []) if last else []
    text = with_digits(re.sub(r"(?i) one$", "", text)).replace("second", "2nd").replace("last", f"{len(items)}th")
    if rank := re.fullmatch(r"(?:the )?([1-9]\d*)(?:st|nd|rd|th)(?: item| thing)?", text):
        return items[int(rank[1]) - 1 : int(rank[1])]
    return items if text in ("it", "that") and len(items) == 1 else None


def _name(ctx: Context, match: re.Match[str]) -> str:
    """The list named; for "the list" or none, the one just used."""
    name = re.sub(r"(?i) ?\b(?:list|lsit)$", "", match.groupdict().get("name") or "")
    last = ctx.just_did("lists_add", "lists_show", "lists_create", "lists_tick", "lists_remove", "lists_clear")
    return name or (last.receipt.subject.get("name", "") if last else "")


@capability.reflex(
    rf"(?:and )?{_ADD} (?P<items>.+?) (?:to|on|onto|on to|in|into) {_LIST}{_ALSO}",
    rf"(?:{_ADD} (?:to|on) )?{_LIST}(?::|,? add|,(?! (?:tick|cross|take|remove|delete|clear|read|show)\b)) (?P<items>.+)",
    rf"{_LIST} needs (?!a (?:good )?(?:clear|tidy|sort)|\w+ing\b)(?P<items>.+?)(?: add(?:ed|ing))?(?: (?:to|on) it)?",
    rf"(?:make|start|create) {_LIST} (?:with|and add|and put) (?P<items>.+?)(?: on it| to it)?",
    r"(?:make|start|create)(?: me)? a (?:new )?list (?:called|named) (?P<name>[\w -]+?) with (?P<items>.+?)(?: [io]n it)?",
    rf"(?:to|for|on) {_LIST}(?:,? (?:add|(?:we|i) need)|[,:]) (?P<items>.+)",
    rf"(?P<items>.+?) (?:needs?|ha(?:s|ve)) to go on {_LIST}",
    rf"(?:(?:can|could) (?:i|we) (?:get|have)|(?:we|i) need|get|adding) (?P<items>.+?) (?:on|onto|added to|to) {_LIST}",
    r"(?:(?:we|i) need to )?buy (?P<items>[\w ,'-]+?)",
    r"we(?:'?re| are|'?ve| have)? (?:all |nearly |almost |running |run |ran )?(?:out of|low on) (?!time|here|luck|money|ideas|town)(?P<items>[\w'-]+(?: [\w'-]+)?(?:(?:,| and) [\w'-]+(?: [\w'-]+)?)*?)(?: again)?",
)
async def _add(ctx: Context, match: re.Match[str]) -> Call | None:
    name = _name(ctx, match) if "name" in match.groupdict() else ""
    if re.fullmatch(r"(?i)some ?thing|an item|a few things|some stuff", match["items"]):
        return Call("lists_add", {"items": None, "name": name or store.DEFAULT_NAME})
    items = things(match["items"])
    if not items or (not name and re.search(r"(?i)\b(?:tomorrow|today|tonight|at|by|before|so|for)\b", match["items"])):
        return None
    unnamed = finding.MY_LIST if finding.MY_LIST in match[0].casefold() else store.DEFAULT_NAME
    return Call("lists_add", {"items": items, "name": name or unnamed})


@capability.reflex(r"add (?P<items>.+) to (?P<name>[\w' -]{1,60})", r"put (?P<items>.+) on (?P<name>my [\w' -]{1,57})")
async def _add_by_bare_name(ctx: Context, match: re.Match[str]) -> Call | None:
    """Lists in Home Assistant have names such as Personal Tasks, which nobody follows with "list"."""
    target, items = await find(ctx.house, ctx.audience, match["name"]), things(match["items"])
    if items and target and target.entity_id and mentions(match["name"], target.name):
        return Call("lists_add", {"items": items, "name": target.name})
    return None


@capability.reflex(
    rf"(?:and|plus)(?: also| maybe| add)* (?P<items>.+?){_ALSO}",
    rf"(?:add|put) (?P<items>.+?)(?: (?:to|on|in) (?:it|there|that)| on)?{_ALSO}",
    r"(?P<items>.+?) (?:too|as well)",
)
async def _one_more(ctx: Context, match: re.Match[str]) -> Call | None:
    last, items = (
        ctx.just_did("lists_add", "lists_show", "lists_create", "lists_tick", "lists_remove"),
        things(match["items"]),
    )
    verb = r"(?i)(?:set|turn|remind|remember|play|take|remove|tick|show|read|tell|cancel|good|me|on|off)\b|.*\b(?:to|at|in)\b"
    if (
        not last
        or not items
        or "name" not in last.receipt.subject
        or any(len(i.split()) > 4 or re.match(verb, i) for i in items)
    ):
        return None
    adding = last.call.tool in ("lists_add", "lists_create") or re.match(r"(?i)(?:and )?(?:add|put) ", match[0])
    if not adding and last.call.tool == "lists_show":
        return None
    return Call("lists_add" if adding else last.call.tool, {"items": items, "name": last.receipt.subject["name"]})


@capability.reflex(
    r"(?:no,? |wrong list,? )?(?:make (?:that|it)|(?:change|move) (?:that|it) to|i meant?|(?:that|it) should (?:be|go)|put (?:that|it)) (?P<instead>.+?)(?: instead)?(?:,? not .+)?"
)
async def _correct(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    last = ctx.just_did("lists_add")
    if not last or not last.receipt.undo or not (added := last.receipt.subject["items"]):
        return None
    name, items = last.receipt.subject["name"], things(match["instead"])
    if other := re.fullmatch(rf"(?:on |to )?{_LIST}", match["instead"], re.IGNORECASE):
        name, items = _name(ctx, other), added
    elif await find(ctx.house, ctx.audience, other_name := re.sub(r"(?i)^(?:on|to) ", "", match["instead"])):
        name, items = other_name, added
    elif len(added) > 1 or re.match(r"(?i)(?:on|in|to|back)\b", match["instead"]):
        return None
    elif (amount := with_digits(match["instead"])).isdecimal():
        items = [f"{amount} {re.sub(r'^[0-9]+ ', '', with_digits(added[0]))}"]
    return [last.receipt.undo, Call("lists_add", {"items": items, "name": name})] if items else None


@capability.reflex(
    rf"(?P<verb>remove|delete|drop|scratch|take|get rid of|tick|check|cross|strike)(?: off)? (?P<items>.+?) (?:off(?: of| on| from)?|from|on|out of) {_LIST}",
    rf"{_LIST} ?[-:,] (?P<items>.+) (?:is|are) (?P<verb>done|complete|finished)",
    r"(?P<verb>remove|delete|scratch|get rid of|(?:tick|check|cross) off) (?P<items>.+)",
    r"(?P<verb>take|tick|check|cross|mark) (?P<items>.+?) (?:off|as (?:done|bought|complete))",
)
async def _close(ctx: Context, match: re.Match[str]) -> Call | None:
    if not (items := _by_position(ctx, match["items"]) or things(match["items"])):
        return None
    if "name" not in match.groupdict():  # with no list named, this is about lists only if the things are on one
        present = await _present(ctx, *await finding.visible(ctx.house, ctx.audience))
        if not all(matching(present, item) for item in items):
            return None
    ticks = re.match(r"(?i)tick|check|cross|mark|done|complete|finished", match["verb"])
    return Call(
        "lists_tick" if ticks else "lists_remove",
        {"items": items, "name": _name(ctx, match) if "name" in match.groupdict() else ""},
    )


@capability.reflex(
    rf"(?:clear|empty|wipe|reset|delete)(?: out)?(?: everything (?:off|from|on))? (?:the (?:whole|entire) )?{_LIST}(?: out| completely)?",
    rf"(?:remove|take) everything (?:off|from) {_LIST}",
)
async def _clear(ctx: Context, match: re.Match[str]) -> Call | None:
    name = _name(ctx, match) or store.DEFAULT_NAME
    return Call("lists_clear", {"name": name}) if await find(ctx.house, ctx.audience, name) else None


@capability.reflex(
    rf"(?:what(?:'?s| is| else is| do (?:i|we) have| have (?:i|we) got)(?: left| still)? (?:on|in)|(?:show|read|tell|give)(?: me| out| back)*(?: what'?s on)?) {_LIST}(?: now| again| back| out)?",
    r"(?:show|what are|read)(?: me)?(?: all)? (?:my|our|the) lists|what lists do (?:i|we) have",
    rf"(?:(?:run|go)(?: me)? through|(?:let me|lemme|can i) see|(?:is there )?anything (?:left |outstanding )?on) {_LIST}",
    r"what do (?:i|we) need (?:to buy|from the (?:shops?|store|supermarket))",
    r"(?:the |my )?(?P<name>shopping|grocery|to[- ]?do) list",
)
async def _show(ctx: Context, match: re.Match[str]) -> Call:
    return Call("lists_show", {"name": _name(ctx, match) if "name" in match.groupdict() else ""})


@capability.reflex(
    r"(?:make|start|create) (?:me )?a (?:new )?(?P<name>(?:[\w-]+ ){1,2})list",
    r"(?:make|start|create)(?: me)? a (?:new )?list (?:called|named|for) (?P<name>[\w-]+(?: [\w-]+)?)",
)
async def _create(_ctx: Context, match: re.Match[str]) -> Call | None:
    return None if match["name"].strip().lower() == "new" else Call("lists_create", {"name": match["name"].strip()})


@capability.reflex(rf"(?:swap|replace|switch|change) (?P<old>.+?) (?:for|with|to) (?P<new>.+?)(?: on {_LIST})?")
async def _swap(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    old, new = things(match["old"]), things(match["new"])
    if not old or not new or not (match["name"] or ctx.just_did("lists_add", "lists_show")):
        return None
    target = await find(ctx.house, ctx.audience, _name(ctx, match))
    if not target or len(matching(await _present(ctx, target), old[0])) != 1:
        return None
    return [
        Call("lists_remove", {"items": old, "name": target.name}),
        Call("lists_add", {"items": new, "name": target.name}),
    ]


@capability.reflex(r"move (?P<items>.+?) (?:from|off) (?P<source>.+?) (?:to|onto) (?P<target>.+ list)")
async def _move(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    source, items = await find(ctx.house, ctx.audience, match["source"]), things(match["items"])
    present = await _present(ctx, source) if source else []
    if not source or not items or any(len(matching(present, item)) != 1 for item in items):
        return None
    items = [matching(present, item)[0].text for item in items]
    return [
        Call("lists_add", {"items": items, "name": match["target"]}),
        Call("lists_remove", {"items": items, "name": source.name}),
    ]


@capability.reflex(
    rf"(?P<verb>tick|cross|check|take|remove|delete|clear)(?: off)? (?:everything|it all|all(?: the items)?)(?: (?:off|from|on))?(?: {_LIST})?,? {_EXCEPT}",
    rf"(?P<verb>clear|empty|wipe) {_LIST},? {_EXCEPT}",
)
async def _all_but(ctx: Context, match: re.Match[str]) -> Call | None:
    target, kept = await find(ctx.house, ctx.audience, _name(ctx, match)), things(match["kept"])
    present = await _present(ctx, target) if target else []
    if not target or not kept or not all(matching(present, each) for each in kept):
        return None
    rest = [item.text for item in present if not any(item in matching(present, each) for each in kept)]
    tool = "lists_tick" if re.match(r"(?i)tick|cross|check", match["verb"]) else "lists_remove"
    return Call(tool, {"items": rest, "name": target.name}) if rest else None
