""" "You've got our GP down as Dr Patel, but it's Dr Okafor": putting one detail of a stored fact right."""

import re

from muninn.memory.amendments import amended
from muninn.memory.contradiction import subject_of
from muninn.memory.correction import MOST_COMPARED, may_correct
from muninn.memory.evidence import content
from muninn.memory.records import Kind, Memory
from muninn.memory.slots import without_opening
from muninn.memory.statements import is_passing, pattern
from muninn.toolbox import Context
from muninn.tools.memory.base import memories
from muninn.words import mentions

_FIX = r"(?:update|change|correct|fix|amend)"
_RECORD = r"(?:that|it|this|what you(?: know| have|'ve got)(?: saved| stored| down)?|your (?:memory|notes?|records?))"
_PLEA = (
    rf"(?:{_FIX} {_RECORD}|put (?:that|it) right|(?:(?:that'?s|you'?re|you'?ve got (?:that|it)|i got (?:that|it)) )"
    r"(?:wrong|not right|out of date|changed)|got (?:that|it) (?:wrong|backwards)|i told you wrong|my (?:mistake|bad)|(?:small |quick )?correction)"
)
_AROUND = pattern(rf"^(?:sorry,? )?(?:{_PLEA}[,.:;!]? (?:- )?)+|[,.;]? (?:so |please |(?:can|could) you )*{_PLEA}$")
_IS = r"(?: is| are| should be|'s)"
_NEW = r"(?:actually |really |now )*(?P<new>[^,;]+?)(?: now| actually| these days| instead)*"
_BUT_IT_IS = rf"[,.;]? (?:- |but |and |when |actually,? |now )*(?:it|that|s?he|they|i|we)(?:{_IS}|s|'re|'m| am| has changed to) {_NEW}"
_YOU_HAVE = r"(?:i think )?you(?:'ve| have)?(?: still)? (?:got|have|had|put|wrote|saved|noted|stored)"
_OF_THE_RECORD = [
    pattern(rf"{_YOU_HAVE} (?P<subject>.+?) (?:(?:down|saved|stored|noted|listed) )?as (?P<old>.+?){_BUT_IT_IS}"),
    pattern(rf"(?:i (?:said|told you)|you (?:said|think)) (?:that )?(?P<subject>.+?)(?:{_IS}| was| were) (?P<old>.+?){_BUT_IT_IS}"),
    pattern(rf"(?:update|correct|amend) (?P<subject>.+?) from (?P<old>.+?) to {_NEW}"),
]  # fmt: skip
_OF_THE_WORLD = [
    pattern(rf"(?P<subject>.+?)(?: is| are| should be|'s(?= called)) (?:called )?{_NEW},? (?:not|instead of|rather than) (?P<old>[^,;]+?)(?: any ?more)?"),
    pattern(rf"(?P<subject>.+?) (?:(?:is|are)(?:n'?t| not| no longer)) (?P<old>.+?)(?: any ?more)?{_BUT_IT_IS}"),
    pattern(rf"(?P<subject>.+?) (?:has |have )?changed from (?P<old>.+?) to {_NEW}"),
]  # fmt: skip
_A_THING = r"(?P<subject>(?:my|our|the|\w+'s) .+?)"
_IN_MEMORY = r"(?:you(?:'ve got| have| remember)(?: saved| stored| down)?|in your (?:memory|notes|records))"
_ROUNDABOUT = [
    pattern(rf"(?:update|correct|amend) {_A_THING}{_BUT_IT_IS}"),
    pattern(rf"{_YOU_HAVE} {_A_THING} (?:down )?wrong{_BUT_IT_IS}"),
    pattern(rf"{_FIX} {_A_THING} {_IN_MEMORY} to (?P<new>.+)"),
    pattern(rf"(?:update|correct|amend) (?!.* from ){_A_THING} to (?P<new>.+)"),
    pattern(rf"(?:i|we)(?:'ve| have)? (?:moved|changed) {_A_THING}{_BUT_IT_IS}"),
    pattern(rf"{_A_THING}(?: has| have|'s) (?:moved|changed){_BUT_IT_IS}"),
]
_THE_OTHER = pattern(rf"(?:it'?s |make that )?{_NEW},? not (?P<old>[^,;]+)")
_HAS_CHANGED = pattern(rf"(?:it|that)(?:'s| has)? (?:been )?changed(?: to|, it'?s) {_NEW}")


def as_statement(text: str) -> str:
    """Without "that's wrong" and "put that right". "Update my shoe size to 7" says that it is 7."""
    text = _AROUND.sub("", text.rstrip(".!"))
    said = next(filter(None, (form.fullmatch(text) for form in _ROUNDABOUT)), None)
    return f"{said['subject']} is now {said['new']}" if said else without_opening(text)


async def correction(ctx: Context, text: str) -> tuple[Memory, str] | None:
    """The one fact that the words put right, and how it should read."""
    statement = as_statement(text)
    for form in (*_OF_THE_RECORD, *_OF_THE_WORLD):
        if (
            (said := form.fullmatch(statement) or form.fullmatch(text))
            and content(said["subject"])
            and not is_passing(said["new"])
        ):
            facts = await _facts_with(ctx, f"{said['subject']} {said['old']}")
            mended = [(fact, new) for fact in facts if (new := _with_new_value(fact.text, said))]
            if len(mended) == 1:
                return mended[0]
    last = ctx.just_did("memory_lookup", "memory_remember")
    if last and "id" in last.receipt.subject:
        for fact in await ctx.house.part(memories).unscoped([last.receipt.subject["id"]]):
            new = _followed_up(fact.text, text)
            if new and new != fact.text and _is_theirs_to_mend(ctx, fact):
                return fact, new
    return None


def _followed_up(fact: str, text: str) -> str | None:
    """For "no, it's 21", just after the fact was spoken of."""
    if (said := _HAS_CHANGED.fullmatch(without_opening(text))) and (subject := subject_of(fact)):
        return f"{subject} is {said['new']}"
    if (said := _THE_OTHER.fullmatch(as_statement(text))) and len(said["new"].split()) <= len(said["old"].split()):
        return _with_new_value(fact, said) or amended(fact, text)
    return amended(fact, f"no, {as_statement(text)}" if _AROUND.search(text) else text)


async def _facts_with(ctx: Context, words: str) -> list[Memory]:
    facts = await ctx.house.part(memories).read(
        ctx.audience,
        lambda view: view.get({found for word in content(words) for found in view.containing(word, MOST_COMPARED)}),
        [Kind.FACT],
    )
    return [fact for fact in facts if mentions(fact.text, words) and _is_theirs_to_mend(ctx, fact)]


def _is_theirs_to_mend(ctx: Context, fact: Memory) -> bool:
    return fact.kind is Kind.FACT and may_correct(ctx.person.id, ctx.person.name, ctx.person.role, fact, "")


def _with_new_value(fact: str, said: re.Match[str]) -> str | None:
    around = re.split(rf"(?i)(?<!\w){re.escape(said['old'])}(?!\w)", fact.rstrip(".!"))
    if len(around) != 2:
        return None
    before, after = around
    # "Ben is at school, not home" says nothing of "Ben is home on Fridays".
    unsaid = [word for word in content(before) if not mentions(said.string, word)]
    if said.re in _OF_THE_WORLD and (after or len(unsaid) > 1 or not re.search(r"\b(?:is|are)\b", before)):
        return None
    first, _, rest = said["new"].partition(" ")
    repeats = rest and before.casefold().endswith(f" {first.casefold()} ")  # "plot 41", for the 14 of "plot 14"
    return before + (rest if repeats else said["new"]) + after
