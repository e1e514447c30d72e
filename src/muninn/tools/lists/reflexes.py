"""The ways that people plainly ask for things on lists."""

import re
from contextlib import suppress

from muninn.errors import MuninnError
from muninn.phrasing import WHAT_ABOUT, place_in_list, with_asides
from muninn.toolbox import Call, Context
from muninn.tools.lists import finding, store
from muninn.tools.lists.actions import capability
from muninn.tools.lists.finding import find
from muninn.tools.lists.gathering import SOURCES, gather
from muninn.tools.lists.matching import matching
from muninn.tools.lists.store import Item, NamedList
from muninn.tools.lists.things import UNNAMED, things
from muninn.words import key_words, mentions, with_digits

_LIST = r"(?:(?:the|my|our|a) )?(?P<name>(?:(?!(?:the|my|our|to|on|from|off)\b(?![ -]?do\b))[\w'-]+ ){0,3}(?:to do )?(?:list|lsit)|shopping|groceries|to[- ]?dos?|tasks)"
_ADD = r"(?:add|ad|put|stick|pop|chuck|throw|write|jot|bung|whack|include)(?: down)?"
_EXCEPT = r"(?:except(?: for)?|apart from|other than|but(?: not| keep| leave)?) (?P<kept>.+?)(?:[,.] (?:so )?(?:tick|check|cross) (?:off the rest|the rest off))?"
_ALSO = r"(?: too| as well| also| and all| again| while you'?re at it)?"
_ON_LIST = rf"(?: (?:on|in|from|off) {_LIST})"
_OTHER_LIST = _LIST.replace("?P<name>", "?P<other>")
_LIST_TOOLS = ("lists_add", "lists_show", "lists_create", "lists_tick", "lists_remove", "lists_clear")


async def _present(ctx: Context, *lists: NamedList) -> list[Item]:
    """Leaves out a list that cannot be read just now, as matching must not fail."""
    items = []
    for each in lists:
        with suppress(MuninnError):
            items += await finding.open_items(ctx.house, each)
    return items


def _by_position(ctx: Context, text: str) -> list[str] | None:
    """What "the second one" or "that" points at, among the items just mentioned."""
    last = ctx.just_did(*_LIST_TOOLS)
    items: list[str] = last.receipt.subject.get("items", []) if last else []
    if (
        ctx.just_did("lists_show", "lists_add")
        and not text.isdecimal()
        and (place := place_in_list(re.sub(r"(?i) (?:item|thing)$", " one", text)))
    ):
        if place > 0 and len(items) == 1 and ctx.just_did("lists_add"):
            return None  # it counts from an earlier message
        return items[-1:] if place < 0 else items[place - 1 : place]
    if run := re.fullmatch(r"(?:the )?(1st|top|last|bottom) ([2-9])", with_digits(text)):
        return items[: int(run[2])] if run[1] in ("1st", "top") else items[-int(run[2]) :]
    if re.fullmatch(r"(?i)(?:(?:both|all) (?:of )?)?(?:them|those)(?: both| all)?|both", text):
        return items
    return items if re.fullmatch(r"(?i)it|that(?: one)?", text) and len(items) == 1 else None


async def _one_item(ctx: Context, text: str, name: str) -> Item | None:
    """The only open item that the words can mean, on the list named or on any."""
    lists = await (finding.named(ctx.house, ctx.audience, name) if name else finding.visible(ctx.house, ctx.audience))
    found = matching(await _present(ctx, *lists), text)
    return found[0] if len(found) == 1 else None


def _name(ctx: Context, match: re.Match[str]) -> str:
    """The list named; for "the list" or none, the one just used."""
    name = re.sub(r"(?i)^(?:whole|entire|full)\b ?| ?\b(?:list|lsit)$", "", match.groupdict().get("name") or "")
    last = ctx.just_did(*_LIST_TOOLS)
    return name or (last.receipt.subject.get("name", "") if last else "")


@capability.reflex(
    rf"(?:and |(?:can|could) (?:i|we) )?{_ADD} (?P<items>.+?)(?: back)? (?:to|on|onto|on to|in|into) {_LIST}{_ALSO}",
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
    if UNNAMED.fullmatch(match["items"]):
        points_at_a_text = ctx.just_did(*SOURCES) and not re.match(r"(?i)some ?thing|an item|a few", match["items"])
        args = {"name": name or store.DEFAULT_NAME}
        return Call(gather.tool, args) if points_at_a_text else Call("lists_add", {"items": None, **args})
    taken_off = _by_position(ctx, match["items"]) if ctx.just_did("lists_remove", "lists_tick") else None
    items = taken_off or things(match["items"])
    if not items or (not name and re.search(r"(?i)\b(?:tomorrow|today|tonight|at|by|before|so|for)\b", match["items"])):
        return None
    unnamed = finding.MY_LIST if finding.MY_LIST in match[0].casefold() else store.DEFAULT_NAME
    return Call("lists_add", {"items": items, "name": name or unnamed})


@capability.reflex(
    r"add (?P<items>.+) to (?P<name>[\w' -]{1,60})",
    r"put (?P<items>.+) on (?P<name>my [\w' -]{1,57})",
    rf"{_ADD} (?P<items>.+) under (?P<name>[\w' -]{{1,60}})",
)
async def _add_by_bare_name(ctx: Context, match: re.Match[str]) -> Call | None:
    """Lists in Home Assistant have names such as Personal Tasks, which nobody follows with "list"."""
    target, items = await find(ctx.house, ctx.audience, match["name"]), things(match["items"])
    if items and target and target.entity_id and mentions(match["name"], target.name):
        return Call("lists_add", {"items": items, "name": target.name})
    return None


@capability.reflex(
    rf"(?:and|plus)(?: also| maybe| add)* (?P<items>.+?){_ALSO}",
    rf"(?:add|put) (?P<items>.+?)(?: back)?(?: (?:to|on|in) (?:it|there|that)| on)?{_ALSO}(?: then)?",
    r"(?P<items>.+?) (?:too|as well)",
)
async def _one_more(ctx: Context, match: re.Match[str]) -> Call | None:
    last, items = (
        ctx.just_did("lists_add", "lists_show", "lists_create", "lists_tick", "lists_remove"),
        things(match["items"]),
    )
    if last and last.call.args.get("pinned_item") and re.fullmatch(r"(?i)it|them|that|some", match["items"]):
        items = [last.call.args["pinned_item"]]
    verb = r"(?i)(?:set|turn|remind|remember|play|take|remove|tick|show|read|tell|cancel|lose|drop|ditch|delete|scratch|cross|clear|good|me|on|off)\b|.*\b(?:to|at|in)\b"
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
    r"(?:(?:no|wrong (?:list|one)|sorry|wait),? )*(?:make (?:that|it)|(?:change|move) (?:that|it) to|i meant?|(?:that|it) should (?:be|go)|put (?:that|it)) (?P<instead>.+?)(?: instead)?(?:,? not .+)?",
    r"(?:(?:no|wrong list)[,.]? )+(?:(?:it|they|that|those) (?:should go|go(?:es)?|belongs?) )?(?P<instead>(?:on )?(?:the|my|our) [\w -]+ (?:list|one))",
    r"wrong list[,.]? (?:it|they|that|those) (?:should go|go(?:es)?|belongs?) (?P<instead>on [\w -]+)",
)
async def _correct(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    if (last := ctx.just_did("lists_tick", "lists_remove")) and last.receipt.undo and "mean" in match[0].lower():
        item = await _one_item(ctx, match["instead"], name := last.receipt.subject["name"])
        return [last.receipt.undo, Call(last.call.tool, {"items": [item.text], "name": name})] if item else None
    last = ctx.just_did("lists_add")
    if not last or not last.receipt.undo or not (added := last.receipt.subject["items"]):
        return None
    name, items = last.receipt.subject["name"], things(match["instead"])
    if other := re.fullmatch(rf"(?:on |to )?{_LIST}", match["instead"], re.IGNORECASE):
        name, items = _name(ctx, other), added
    elif await find(ctx.house, ctx.audience, other_name := re.sub(r"(?i)^(?:on|to) | one$", "", match["instead"])):
        name, items = other_name, added
    elif len(added) > 1 or re.match(r"(?i)(?:on|in|to|back)\b", match["instead"]):
        return None
    else:
        items = _in_that_amount(added[0], match["instead"]) or items
    return [last.receipt.undo, Call("lists_add", {"items": items, "name": name})] if items else None


@capability.reflex(
    rf"(?P<verb>remove|delete|drop|scratch|take|get rid of|tick|check|cross|strike)(?: off)? (?P<items>.+?) (?:off(?: of| on| from)?|from|on|out of) {_LIST}",
    rf"{_LIST} ?[-:,] (?P<items>.+) (?:is|are) (?P<verb>done|complete|finished)",
    r"(?P<verb>remove|delete|scratch|scrap|get rid of|(?:tick|check|cross) off) (?P<items>.+)",
    r"(?:(?:i|we)(?:'ve| have)? )?(?P<verb>got|bought) (?P<items>the .+?)(?P<after_reading>)",
    r"(?:(?:i|we)(?:'ve| have)? )?(?:did|done|got|bought) (?P<items>that(?: one)?|it|them|those|the \w+ (?:one|two|three))(?: \w+){0,2}, (?:so )?(?P<verb>tick|check|cross) (?:it|that|them) off",
    r"(?P<verb>take|tick|check|cross|mark) (?P<items>.+?) (?:off|as (?:done|bought|complete))(?: again)?",
)
async def _close(ctx: Context, match: re.Match[str]) -> Call | None:
    if not (items := _by_position(ctx, match["items"]) or things(match["items"])):
        return None
    if "after_reading" in match.groupdict() and not ctx.just_did("lists_show", "lists_tick"):
        return None
    if "name" not in match.groupdict():  # with no list named, this is about lists only if the things are on one
        present = await _present(ctx, *await finding.visible(ctx.house, ctx.audience))
        if not all(matching(present, item) for item in items):
            return None
    ticks = re.match(r"(?i)tick|check|cross|mark|done|complete|finished|got|bought", match["verb"])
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
    rf"(?:(?:is|are)(?: there)?|(?:did|ha(?:s|ve)) \w+ (?:already )?(?:put|add|added|got)|do (?:i|we) have)(?: any)? (?P<item>[\w' -]+?)(?: already| still)? (?:on|to) {_LIST}(?: already| yet)?"
)
async def _is_it_on(ctx: Context, match: re.Match[str]) -> Call:
    items = [] if re.match(r"(?i)(?:any|some)thing|much|many|lots", match["item"]) else things(match["item"]) or []
    return Call("lists_show", {"name": _name(ctx, match), "pinned_item": items[0] if len(items) == 1 else ""})


@capability.reflex(_LIST, rf"{WHAT_ABOUT}(?:on )?(?:{_LIST}|(?P<other>.+) one)")
async def _show_by_name_alone(ctx: Context, match: re.Match[str]) -> Call | None:
    name = match["name"] or match["other"]
    is_asked_for = ctx.just_did("lists_show") if "other" in match.groupdict() else " " in name
    target = await find(ctx.house, ctx.audience, name) if is_asked_for else None
    return Call("lists_show", {"name": name}) if target else None


@capability.reflex(
    r"(?:make|start|create) (?:me )?a (?:new )?(?P<name>(?:[\w-]+ ){1,2})list",
    r"(?:make|start|create)(?: me)? a (?:new )?list (?:called|named|for) (?P<name>[\w-]+(?: [\w-]+)?)",
)
async def _create(_ctx: Context, match: re.Match[str]) -> Call | None:
    return None if match["name"].strip().lower() == "new" else Call("lists_create", {"name": match["name"].strip()})


@capability.reflex(
    *with_asides(
        rf"(?P<verb>swap|replace|switch|change)(?: out)? (?P<old>.+?){_ON_LIST}(?: out| over)? (?:for|with|to) (?P<new>.+?)(?: instead)?",
        rf"(?P<verb>swap|replace|switch|change)(?: out)? (?P<old>.+?)(?: out| over)? (?:for|with|to) (?P<new>.+?){_ON_LIST}?(?: instead)?",
        rf"(?:on|for) {_LIST},? (?P<verb>swap|replace|switch|change) (?P<old>.+?) (?:for|with|to) (?P<new>.+?)",
        rf"(?P<verb>{_ADD}|get) (?P<new>.+?) (?:on|to) {_LIST},? (?:instead of|in place of|rather than) (?P<old>.+?)",
        rf"(?:no,? )?(?:(?:(?:let'?s |we'?ll )?(?:{_ADD}|get|do|have|buy)|make (?:it|that)|i meant?|(?:it|that) should (?:be|say)) )?(?P<new>.+?),? (?:instead of|rather than|not) (?P<old>.+?){_ON_LIST}?",
        rf"(?:no,? )?not (?P<old>[^,]+), (?:i meant? )?(?P<new>.+?){_ON_LIST}?",
        rf"make (?P<old>the .+?){_ON_LIST}? (?P<new>(?:\d+|two|three|four|six|a dozen)\b.*?)(?: instead)?",
    )
)
async def _swap(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    old, new = _by_position(ctx, match["old"]) or things(match["old"]), things(match["new"])
    if not old or not new or len(old) > 1 or not (item := await _one_item(ctx, old[0], _name(ctx, match))):
        return None
    # With no list in sight, "change the dentist to Friday" is not about one.
    swaps_it = re.fullmatch(r"(?i)swap|replace", match.groupdict().get("verb", "")) and mentions(old[0], item.text)
    if not (match["name"] or ctx.just_did(*_LIST_TOOLS) or swaps_it) or ctx.times.understands(f"on {match['new']}"):
        return None
    if await find(ctx.house, ctx.audience, match["new"]):
        return None
    return [
        Call("lists_remove", {"items": [item.text], "name": item.list.name}),
        Call("lists_add", {"items": _in_that_amount(item.text, match["new"]) or new, "name": item.list.name}),
    ]


def _in_that_amount(item: str, amount: str) -> list[str] | None:
    amount = with_digits(amount)
    if not re.fullmatch(r"\d+|(?:half )?a dozen", amount):
        return None
    return [f"{amount} {re.sub(r'^[0-9]+ ', '', with_digits(item))}"]


@capability.reflex(
    *with_asides(
        rf"(?:move|shift|transfer|switch) (?P<items>.+?)(?: (?:from|off|out of) (?P<name>.+?))?(?: over| across)? (?:to|onto|on to|into) {_OTHER_LIST}(?: instead)?",
        rf"(?P<items>.+?) (?:should (?:be|go)|belongs?) on {_OTHER_LIST}(?: instead|,? not (?:on )?{_LIST})?",
        rf"put (?P<items>.+?) on {_OTHER_LIST}(?: instead|,? (?:not|instead of) (?:on )?{_LIST})",
    )
)
async def _move(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    wanted = _by_position(ctx, match["items"]) or things(match["items"]) or []
    source = match["name"] or ("" if key_words(match["items"]) else _name(ctx, match))
    items = [item for text in wanted if (item := await _one_item(ctx, text, source))]
    if len(items) < len(wanted) or len({item.list for item in items}) != 1:
        return None
    if items[0].list in await finding.named(ctx.house, ctx.audience, match["other"]):
        return None
    texts = [item.text for item in items]
    return [
        Call("lists_add", {"items": texts, "name": match["other"]}),
        Call("lists_remove", {"items": texts, "name": items[0].list.name}),
    ]


@capability.reflex(
    rf"(?P<verb>tick|cross|check|take|remove|delete|clear)(?: off)? (?:everything|it all|all(?: the items)?)(?: (?:off|from|on))?(?: {_LIST})?,? {_EXCEPT}",
    rf"(?P<verb>clear|empty|wipe) {_LIST},? {_EXCEPT}",
    rf"(?:(?:i|we)(?:'ve| have)? )?(?P<verb>got|bought) (?:everything|it all){_ON_LIST}?,? {_EXCEPT}",
)
async def _all_but(ctx: Context, match: re.Match[str]) -> Call | None:
    target, kept = await find(ctx.house, ctx.audience, _name(ctx, match)), things(match["kept"])
    present = await _present(ctx, target) if target else []
    if not target or not kept or not all(matching(present, each) for each in kept):
        return None
    rest = [item.text for item in present if not any(item in matching(present, each) for each in kept)]
    tool = "lists_tick" if re.match(r"(?i)tick|cross|check|got|bought", match["verb"]) else "lists_remove"
    return Call(tool, {"items": rest, "name": target.name}) if rest else None
