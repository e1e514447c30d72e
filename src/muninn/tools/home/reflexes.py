"""Orders that need no model."""

import re
from dataclasses import replace
from typing import Any

from muninn.toolbox import Call, Context
from muninn.tools.home import gist, grammar
from muninn.tools.home.actions import control, last_subject, search_for
from muninn.tools.home.feature import capability
from muninn.tools.home.link import Link, Picture
from muninn.tools.home.names import Names
from muninn.tools.home.orders import domains_for, read_value
from muninn.tools.home.sentences import PRONOUN, Order, may_be_order, read_orders
from muninn.tools.home.targets import Ambiguous, NoMatch, Search
from muninn.tools.home.vocabulary import ASPECTS, DEVICE_NOUNS, EVERY, EVERYTHING, KIND_WORDS, MEDIA, singular

_PLAYBACK = ("pause", "resume", "next", "previous", "mute", "unmute", "stop")


@capability.reflex(r".+")
async def orders(ctx: Context, match: re.Match[str]) -> list[Call] | None:
    if not may_be_order(match[0]) or (home := await ctx.house.part(Link).glance()) is None:
        return None
    text = re.sub(r"(?i)\bwhere (?:i am|we are|i'?m (?:sitting|standing))\b", "here", match[0])
    names = home.derived(Names)
    exact = _calls(ctx, home, read_orders(text, names) or grammar.read_orders(text, home), text)
    if _found_their_devices(exact):
        return exact
    loose = _calls(ctx, home, [replace(order, unknown=0) for order in gist.read_orders(text, names)], text)
    return loose if _found_their_devices(loose) else exact or loose


def _found_their_devices(calls: list[Call] | None) -> bool:
    return bool(calls and all("pinned_ids" in call.args for call in calls))


def _calls(ctx: Context, home: Picture, read: list[Order], sentence: str) -> list[Call] | None:
    calls: list[Call] = []
    for order in read:
        if calls and (PRONOUN.search(order.target) or re.search(r"(?i)\b(?:up|down|in|out) there\b", sentence)):
            order = replace(order, context=calls[-1].args["target"])
        if (call := _call(ctx, home, order, sentence)) is None:
            return None
        calls.append(call)
    return calls


def _call(ctx: Context, home: Picture, order: Order, sentence: str) -> Call | None:
    assert order.verb
    search = search_for(ctx, home, order.verb, order.value)
    words, context = search.content(order.target), search.content(order.context)
    stems = {singular(word) for word in words}
    if order.verb == "set" and stems & {"track", "song"} and not re.search(r"(?i)volume|%|percent", sentence):
        return None  # the "one" of "jump ahead one track" is no volume
    args: dict[str, Any] = {"do": order.verb} | ({"value": order.value} if order.value else {})
    if stems <= ASPECTS and not context and (subject := last_subject(ctx)):
        domains = domains_for(order.verb, read_value(order.value))
        kinds = [search.names.fits.get(kind, {}) for kind in (*stems, order.kind) if kind]
        fitting = [
            e for e in map(home.entities.get, subject) if e and e.domain in domains and all(e in k for k in kinds)
        ]
        if fitting and (PRONOUN.search(order.target) or order.verb in ("up", "down")):
            return Call(control.tool, args | {"target": "it", "pinned_ids": [entity.id for entity in fitting]})
    kind = order.kind or ("temperature" if not stems and re.search("degrees|warmer|cooler", order.value) else "")
    if _is_unnamed_playback(order, stems | {singular(word) for word in context}, kind):
        if _music_reads(ctx, sentence) or stems & EVERYTHING or not (stems or context or kind):
            return None
        order, words, context, kind = (
            replace(order, target="music here" if "here" in stems else "music"),
            ["music"],
            [],
            "",
        )
    if not words and not context and not kind and order.verb != "lock":
        return None
    own = f"{kind} {_spoken(search, order.target)}".strip() or "locks"
    is_owned = (
        words and context and re.search(r"\b(?:its|their|his|her)\b", order.target)
    )  # "the hedge is dry, open its valve"
    owned = [f"{own} {' '.join(context)}"] if is_owned else []
    for target in [*owned, *_readings(search, own, words, context, kind)]:
        try:
            args["pinned_ids"] = [entity.id for entity in search.find(target)]
        except Ambiguous:
            if order.unknown:
                return None
        except NoMatch:
            continue
        return Call(control.tool, args | {"target": target})
    if "radio" in stems and _music_reads(ctx, sentence):
        return None  # no device is called that, so it is a station
    # A plain order for a device that is not there gets a plain answer.
    is_plain = 0 < len(words) <= 3 and singular(words[-1]) in DEVICE_NOUNS
    return Call(control.tool, args | {"target": own}) if is_plain and not context and order.verb != "set" else None


def _music_reads(ctx: Context, sentence: str) -> bool:
    """The music capability has first call on playback with no player named: it knows whose music is on."""
    music = ctx.house.toolbox.features["music"]
    return any(pattern.fullmatch(sentence) for pattern, _ in music.reflexes)


def _is_unnamed_playback(order: Order, stems: set[str], kind: str) -> bool:
    about_sound = order.verb in _PLAYBACK or kind == "volume" or bool(stems & MEDIA)
    return about_sound and kind != "vacuum" and stems <= MEDIA | EVERY | EVERYTHING | {"here"}


def _readings(search: Search, own: str, words: list[str], context: list[str], kind: str) -> list[str]:
    """The target with what the remarks add to it, most complete first."""
    places = [word for word in context if singular(word) in search.names.place_words or word == "here"]
    if not words:
        return [f"{kind} {' '.join(extra)}".strip() for extra in (context, places) if extra] or [own]
    is_generic = all(singular(word) in KIND_WORDS | EVERY for word in words)
    return [f"{own} {' '.join(places)}"] if is_generic and places else [own]


def _spoken(search: Search, marked: str) -> str:
    """Without fillers, but with the words that join and except."""
    parts = re.split(r"(,|\b(?:and|except|apart from|other than|but not|but)\b)", marked)
    kept = [part if position % 2 else " ".join(search.content(part)) for position, part in enumerate(parts)]
    return " ".join(filter(None, kept))
