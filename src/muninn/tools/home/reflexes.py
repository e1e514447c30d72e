"""Orders that need no model."""

import re
from dataclasses import replace
from typing import Any

from muninn.toolbox import Call, Context
from muninn.tools.home import grammar
from muninn.tools.home.actions import control, last_subject
from muninn.tools.home.clauses import POINTERS, PRONOUN, Order, names_a_device
from muninn.tools.home.feature import capability
from muninn.tools.home.link import Link, Picture
from muninn.tools.home.locating import locate, search_for
from muninn.tools.home.names import Names
from muninn.tools.home.phrases import OPENS_ON_A_CONDITION, may_be_order
from muninn.tools.home.sentences import clauses_of, is_a_question, is_for_now, read_orders
from muninn.tools.home.targets import Ambiguous, NoMatch, Search
from muninn.tools.home.vocabulary import ASPECTS, DEVICE_NOUNS, EVERY, EVERYTHING, MEDIA, singular

_PLAYBACK = ("pause", "resume", "next", "previous", "mute", "unmute", "stop")


@capability.reflex(r".+")
async def orders(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    if re.match(OPENS_ON_A_CONDITION, ctx.message.text):  # this may be only the second half of the message
        return None
    if not may_be_order(match[0]) or (home := await ctx.house.part(Link).glance()) is None:
        return None
    text, names = match[0], home.derived(Names)
    if is_a_question(ctx.message.text, names):
        return None
    calls = await _calls(ctx, home, read_orders(text, names))
    if not calls and is_for_now(clauses_of(text, names), []):
        calls = await _calls(ctx, home, grammar.read_orders(text, home))
    return None if calls and await _is_for_music(ctx, home, calls, text) else calls


async def _calls(ctx: Context, home: Picture, read: list[Order]) -> list[Call] | None:
    calls: list[Call] = []
    for order in read:
        if calls and (not order.target or POINTERS & {*order.target.split()}):
            order = replace(order, context=calls[-1].args["target"])
        if (call := await _call(ctx, home, order)) is None:
            return None
        calls.append(call)
    return list(filter(_names_no_device, calls))[:1] or calls  # half of a request is not carried out


def _names_no_device(call: Call) -> bool:
    return "pinned_ids" not in call.args and "pinned_choices" not in call.args


def is_unsure(call: Call) -> bool:
    """Whether it is an order for a device that was not found, or only guessed."""
    return call.tool == control.tool and (_names_no_device(call) or "pinned_guess" in call.args)


async def _call(ctx: Context, home: Picture, order: Order) -> Call | None:
    if order.verb == "set":
        order = replace(order, value=_in_unit(home.temperature_unit, order.value, ctx.message.text))
    assert order.verb
    search = await search_for(ctx, home, order.verb, order.value)
    words = search.content(order.target)
    args: dict[str, Any] = {"do": order.verb} | ({"value": order.value} if order.value else {})
    if ids := _just_spoken_of(ctx, search, order):
        return Call(control.tool, args | {"target": "it", "pinned_ids": ids})
    if (whole := _completed(ctx, search, order)) is None:
        return None
    try:
        found = await locate(ctx, home, whole)
    except Ambiguous as doubt:
        ids = [entity.id for entity in doubt.candidates]
        is_the_last = len(last := last_subject(ctx)) == 1 and last[0] in ids and not ctx.steps  # "the light", again
        choices = {"target": search.spoken(whole.target)} | (
            {"pinned_ids": last} if is_the_last else {"pinned_choices": ids}
        )
        return Call(control.tool, args | choices) if order.unknown <= len(order.strangers) else None
    except NoMatch:
        # A plain order for a device that is not there gets a plain answer.
        said = [*order.strangers, *words]
        is_plain = 0 < len(said) <= 3 and singular(said[-1]) in DEVICE_NOUNS and order.unknown <= 2
        is_plain &= not order.context and not order.spared and order.verb != "set"
        return Call(control.tool, args | {"target": " ".join(said)}) if is_plain else None
    if order.verb == "on" and order.unknown and all(entity.domain == "media_player" for entity in found.entities):
        return None  # the other words are something to play or to say on it
    args |= {"do": found.verb, "target": found.target, "pinned_ids": [entity.id for entity in found.entities]}
    return Call(control.tool, args | ({"pinned_guess": True} if found.is_guess else {}))


def _in_unit(unit: str, value: str, message: str) -> str:
    """ "68 Fahrenheit" is 20 degrees in a house that counts in Celsius."""
    scale = re.search(r"(?i)\b(?:(f)ahrenheit|(c)elsius|(c)entigrade)\b|\d ?(?:°|degrees)? ?([fc])\b", message)
    figure = re.fullmatch(r"(-?[\d.]+) degrees", value)
    if not scale or not figure or unit[-1:] not in ("C", "F") or unit[-1] == scale[scale.lastindex or 0].upper():
        return value
    degrees = float(figure[1])
    return f"{round((degrees - 32) / 1.8 * 2) / 2 if unit[-1] == 'C' else round(degrees * 1.8 + 32):g} degrees"


def _just_spoken_of(ctx: Context, search: Search, order: Order) -> list[str]:
    """What "turn it off" and "a bit brighter" mean after an earlier order or question."""
    stems = {singular(word) for word in search.content(order.target)} - {"both", "all"}
    follows_on = (
        PRONOUN.search(order.target) or order.verb in ("up", "down") or (order.verb == "set" and not order.unknown)
    )
    if not follows_on or not stems <= ASPECTS or order.context or order.strangers or order.spared:
        return []
    kinds = [search.names.fits.get(kind, {}) for kind in (*stems, order.kind) if kind]
    subject = filter(None, map(search.home.entities.get, last_subject(ctx)))
    return [e.id for e in subject if e.domain in search.domains and all(e in kind for kind in kinds)]


def _completed(ctx: Context, search: Search, order: Order) -> Order | None:
    """With the kind of device that goes without saying. None when too little is said to act on."""
    stems = {singular(word) for word in search.content(f"{order.target} {order.context}")}
    if order.verb == "set" and stems & {"track", "song"} and "percent" not in order.value and "volume" not in stems:
        return None  # the "3" of "go to track 3" is no volume
    if not names_a_device(order.target, search.names) and re.search("degrees|warmer|cooler", order.value):
        order = replace(order, kind=order.kind or "temperature")
    is_heard = any(
        player.state == "playing" and player.area == search.here for player in search.home.of("media_player")
    )
    if order.verb in ("up", "down") and order.target == "it" and not (stems or order.kind or ctx.previous) and is_heard:
        order = replace(order, kind="volume")
    about_sound = order.verb in _PLAYBACK or order.kind == "volume" or bool(stems & MEDIA)
    if about_sound and order.kind != "vacuum" and not order.strangers and stems <= MEDIA | EVERY | {"here"}:
        players = search.home.of("media_player")
        is_evident = (
            order.verb != "stop" and not order.unknown and not ctx.previous and any(map(search.is_likely, players))
        )
        playback = replace(order, target="music here" if "here" in stems else "music", context="", kind="")
        return playback if stems - EVERY or order.kind or is_evident else None
    if (
        order.verb == "unlock"
        and not names_a_device(f"{order.target} {order.context}", search.names)
        and not order.target
    ):
        return None
    if names_a_device(order.target, search.names) or (order.strangers and order.unknown == len(order.strangers)):
        return order
    if order.unknown and not order.kind and not names_a_device(order.context, search.names, by_name=True):
        return None  # a room alone is too little among unknown words
    return (
        order
        if stems - EVERY or (order.kind and not order.unknown) or order.kind == "vacuum" or order.verb == "lock"
        else None
    )


async def _is_for_music(ctx: Context, home: Picture, calls: list[Call], sentence: str) -> bool:
    """The music capability has first call on what it reads: it knows whose music is on, and which rooms play together."""
    ids = [each for call in calls for each in call.args.get("pinned_ids", call.args.get("pinned_choices", ()))]
    if not all(home.entities[each].domain == "media_player" for each in ids) and not EVERYTHING & {*sentence.split()}:
        return False
    for pattern, read in ctx.house.toolbox.features["music"].reflexes:
        if (found := pattern.fullmatch(sentence)) and await read(ctx, found):
            return True
    return False
