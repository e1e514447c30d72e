"""Roundabout ways to put something on one of Home Assistant's to-do lists, which the lists capability keeps."""

import re

from muninn.toolbox import Call, Context
from muninn.tools.home.feature import capability
from muninn.tools.home.link import Link
from muninn.words import tokens

_LIST = r"(?:the |my |our )?(?P<name>[\w' -]{1,60}?)"
_ONTO = r"(?:on|onto|to|in|under)"


@capability.reflex(
    rf"(?P<items>.+?) (?:(?:needs?|has|have|ought) to|should|can|must) (?:go|be(?: added| put)?) {_ONTO} {_LIST}",
    rf"(?:write|jot|note|put|stick|pop|add|file)(?: down)? (?P<items>.+?)(?: down)? under {_LIST}",
    rf"(?:write|jot|note|stick|pop)(?: down)? (?P<items>.+?)(?: down)? {_ONTO} {_LIST}",
    rf"(?:(?:we|i) (?:need|want)|i'?d like|can (?:i|we) (?:get|have)) (?!to )(?P<items>.+?)(?: added| put)? {_ONTO} {_LIST}",
    rf"(?:(?:one more |another )?(?:for|on)|new (?:item|task) (?:for|on)) {_LIST}[,:] (?:add )?(?P<items>.+)",
    rf"(?:we|i)(?:'?re|'?m|'?ve| are| am| have)? (?:need|(?:nearly |almost |running |run )?(?:out of|low on)) (?!to )"
    rf"(?P<items>.+?),? (?:so )?(?:can you |please )?(?:put|add|stick|pop) (?:it|them|some|that|those) {_ONTO} {_LIST}",
    rf"{_LIST} needs (?P<items>.+?) (?:adding|added|on it)(?: to it)?",
)
async def add_to_list(ctx: Context, match: re.Match[str]) -> Call | list[Call] | None:
    home = await ctx.house.part(Link).glance()
    wanted = set(tokens(match["name"])) - {"list"}
    named = [entity for entity in home.of("todo") if set(tokens(entity.name)) - {"list"} == wanted] if home else []
    if len(named) != 1:
        return None
    plain = f"add {match['items']} to {named[0].name}"
    for pattern, read in ctx.house.toolbox.features["lists"].reflexes:
        if (found := pattern.fullmatch(plain)) and (call := await read(ctx, found)):
            return call
    return None
