"""The last order or question again, of another device: "and the kitchen one", "wrong room, I meant the study"."""

import re
from dataclasses import replace

from muninn.phrasing import WHAT_ABOUT
from muninn.toolbox import Call, Context
from muninn.toolbox.context import Step
from muninn.tools.home.actions import control, last_subject
from muninn.tools.home.clauses import names_a_device, read_clause
from muninn.tools.home.feature import capability
from muninn.tools.home.link import Link, Picture
from muninn.tools.home.locating import search_for
from muninn.tools.home.names import Names
from muninn.tools.home.queries import status
from muninn.tools.home.targets import Ambiguous, NoMatch, Search
from muninn.tools.home.vocabulary import ASPECTS, EVERY, EVERYTHING, KIND_WORDS, singular, spoken_words

_OPENING = r"oh|ah|oops|whoops|sorry|actually|wait|ok|okay|thanks|great|now|also|then|please|(?:can|could) you"
_MISTAKE = (
    r"no|nope|my (?:bad|mistake)|(?:that is )?(?:the )?wrong \w+|not (?:that|there|the \w+(?: \w+)??)(?: light| room)?"
)
_GOES_ON = r"the|my|our|i|do|make|try|turn|switch|put|undo|no|not|wrong|sorry|wait"  # "no lights" corrects nothing
_TAKING_BACK = r"(?:turn|switch|put) (?:that|it|them|those) (?:back )?(?:on|off|back)(?: again)?|undo (?:that|it)"
_AGAIN = r"(?:do )?(?:the )?same (?:thing )?(?:for|in|with|to)|do|i (?:meant?|said|wanted)|make (?:it|that)|try"
_FOLLOW_UP = re.compile(
    rf"(?:(?:{_OPENING}|(?P<mistake>{_MISTAKE})(?= (?:{_GOES_ON}) )) )*(?:(?P<back>{_TAKING_BACK}) )?"
    rf"(?P<also>{WHAT_ABOUT})?(?:(?:then|now) )?(?:(?P<again>{_AGAIN}) )?"
    r"(?P<target>.+?)(?: (?P<too>too|as well)| (?P<instead>instead|not (?:the )?\w+(?: \w+)??))?(?: please| thanks)?"
)
_TO_REACH = {"locked": "lock", "closed": "close", "off": "off", "on": "on"}


@capability.reflex(r".{,120}")
async def another_device(ctx: Context, _match: re.Match[str]) -> list[Call] | None:
    last = None if ctx.steps else ctx.just_did(control.tool, status.tool)
    if last is None or (home := await ctx.house.part(Link).glance()) is None:
        return None
    # The whole message is read, since "sorry" and "also" matter here.
    said = _FOLLOW_UP.fullmatch(" ".join(word for word in spoken_words(ctx.message.text[:200]) if word != ","))
    if not said or not any(said[part] for part in ("mistake", "also", "again", "too", "instead")):
        return None
    names = home.derived(Names)
    named = read_clause(" ".join(names.marked(said["target"].split())), names)
    if named.verb or named.value or named.unknown or not Search(home, ()).content(named.target):
        return None
    if not _is_only_a_name(said["target"]) or (said["back"] and (said["too"] or not said["again"])):
        return None
    if last.call.tool == status.tool:
        return None if said["back"] or said["again"] else _asked_again(home, last, named.target)
    return await _ordered_again(ctx, home, last, named.target, said)


@capability.reflex(
    r"(?:and )?(?:one more|another)(?: degree| notch)?|(?:a (?:little )?(?:bit|little|touch) |even )more"
)
async def another_step(ctx: Context, _match: re.Match[str]) -> Call | None:
    last = ctx.just_did(control.tool)
    if last is None or last.call.args["do"] not in ("up", "down"):
        return None
    step = {"value": "by 1 degrees"} if "degrees" in last.call.args.get("value", "") else {}
    return Call(control.tool, {"do": last.call.args["do"], "target": "it", "pinned_ids": last_subject(ctx)} | step)


@capability.reflex(
    r"(?:(?:you'?d |we'?d )?(?:best|better) |go on,? |then )?do (?:it|that)(?: then| now)?|(?:go on|make it so)(?: then)?"
)
async def make_it_so(ctx: Context, _match: re.Match[str]) -> Call | None:
    """After "is the door locked?". It is a guess at what was hoped for, so it needs a yes."""
    last = ctx.just_did(status.tool)
    if last is None or not (verb := _TO_REACH.get(last.call.args.get("state", ""))):
        return None
    return Call(control.tool, {"do": verb, "target": last.call.args["target"], "pinned_guess": True})


def _is_only_a_name(words: str) -> bool:
    return not re.search(r"\b(?:i|we|is|are|was|not|no|keep|it|that|them|what|about)\b", words)


def _asked_again(home: Picture, last: Step, target: str) -> list[Call] | None:
    search, asked = Search(home, ()), last.call.args
    kind = [word for word in search.content(asked["target"].lower()) if singular(word) in KIND_WORDS]
    words = search.content(target)
    if KIND_WORDS.isdisjoint(map(singular, words)):
        words += kind
    return [Call(status.tool, asked | {"target": " ".join(words)})] if kind else None


async def _ordered_again(
    ctx: Context, home: Picture, last: Step, target: str, said: re.Match[str]
) -> list[Call] | None:
    args = {name: last.call.args[name] for name in ("do", "value") if last.call.args.get(name)}
    search = await search_for(ctx, home, args["do"], args.get("value", ""))
    words, before = search.content(target), last_subject(ctx)
    if (EVERY | EVERYTHING) & {*words}:
        return None
    if not names_a_device(target, search.names):
        # After a word about the lights, "the study" means its lights.
        search = replace(search, domains=[home.entities[each].domain for each in before if each in home.entities])
    try:
        args["pinned_ids"] = [entity.id for entity in search.find(target)] if search.domains else []
    except Ambiguous as doubt:
        args["pinned_choices"] = [entity.id for entity in doubt.candidates]
    except NoMatch:
        return None
    if args.get("pinned_ids") in ([], before):
        return None
    is_meant = said["mistake"] or said["instead"] or re.match("i |make", said["again"] or "")
    is_correction = not said["too"] and (is_meant or said["back"])
    # "Turn it off and do the study" could be two of a kind, and "what about the study" could be a question.
    may_ask = "about" in (said["also"] or "") or ctx.message.text.rstrip().endswith("?") or {*words} <= ASPECTS
    is_guess = may_ask or (said["back"] and not is_meant and "back" not in said["back"])
    again = Call(control.tool, args | {"target": " ".join(words)} | ({"pinned_guess": True} if is_guess else {}))
    return [last.receipt.undo, again] if is_correction and last.receipt.undo else [again]
