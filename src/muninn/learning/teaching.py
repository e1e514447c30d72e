"""Skills that a person teaches outright, and listing and removing skills of every sort."""

import re
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.learning import store
from muninn.learning.base import LearningSettings, capability, is_own_word, trace
from muninn.learning.reflexes import CALLS
from muninn.learning.sentences import read_lesson
from muninn.learning.store import Skill, Sort, key_of
from muninn.toolbox import Call, Context, Effect, Receipt, Role
from muninn.toolbox.gate import run_call
from muninn.words import did_you_mean, join, tokens

MOST_TAUGHT = 100
MOST_LISTED = 20
_ANSWERS = re.compile(
    r"(?:(?:yes|yeah|yep|yup|y|sure|ok|okay|confirm(?:ed)?|approved?|doit|goahead|goon|sendit|👍|👎|no|nope|nah|n|dont|deny|"
    r"so|when|stop|nevermind|forgetit|leaveit|(?:cancel|undo|scratch)(?:that|it)?)(?:thanks)?)?"
)
_SKILLS = r"(?:(?:learned|learnt|taught) )?(?:skills|reflexes|shortcuts)"
_REMOVE = r"(?:forget|remove|delete|unlearn|drop)"


@capability.before_turn
async def _whole_message(ctx: Context) -> str | None:
    """Goes before the lanes, which would split a lesson into requests and do them now."""
    message = ctx.message
    if ctx.is_stranger or message.quoted or message.attachments or message.permit or message.text.startswith("!"):
        return None
    if lesson := read_lesson(message.text):
        await run_call(ctx, Call(teach.tool, vars(lesson)))
        return ""
    if ctx.person.id and (skill := await store.find(ctx, Sort.TAUGHT, message.text)):
        # The turn goes on as if the task had been said, here and now, with this speaker's rights.
        trace(ctx).used.add(skill.id)
        trace(ctx).trigger, ctx.message = message.text, replace(message, text=skill.body)
    return None


@capability.action(Effect.LOCAL, hidden=True)
async def teach(
    ctx: Context,
    phrase: Annotated[str, Field(max_length=100)],
    task: Annotated[str, Field(min_length=1, max_length=500)],
    shared: bool = False,
) -> Receipt:
    """Make a phrase stand for a task."""
    if ctx.person.id is None or not is_own_word(ctx):
        raise MuninnError("I must be sure who is teaching me. Tell me yourself, from your own device.")
    if phrase.startswith("!") or _ANSWERS.fullmatch(key_of(phrase)):
        raise MuninnError(f'I need "{phrase}" for commands and answers. Choose another phrase.')
    if task.startswith("!") or _ANSWERS.fullmatch(key_of(task)) or read_lesson(task):
        raise MuninnError("A skill cannot be a command, an answer or another lesson. Say the task in plain words.")
    if key_of(task) == key_of(phrase) or await store.find(ctx, Sort.TAUGHT, task):
        raise MuninnError("One skill cannot start another. Say the task itself.")
    others = await store.select(
        ctx.db, "owner_id = ? AND kind = ? AND key != ?", ctx.person_id, Sort.TAUGHT, key_of(phrase)
    )
    if len(others) >= MOST_TAUGHT:
        raise MuninnError(f"You have taught me {MOST_TAUGHT} skills, which is the limit. Remove one first.")
    old, shared = await store.find(ctx, Sort.TAUGHT, phrase), shared or ctx.message.shared
    skill_id = await store.put(ctx, Sort.TAUGHT, phrase, task, shared)
    sentences = [f'When you say "{phrase}", I will take it as "{task}".']
    if old and old.body != task:
        sentences.append(f'It used to be "{old.body}".')
    if not shared:
        sentences.append(f'It is private. To use it where others hear, say "share the {phrase} skill".')
    undo = _teaching_again(old) if old else Call(remove.tool, {"which": f"#{skill_id}"})
    return Receipt(" ".join(sentences), changed=True, undo=undo)


def _teaching_again(skill: Skill) -> Call:
    return Call(teach.tool, {"phrase": skill.phrase, "task": skill.body, "shared": bool(skill.shared)})


def is_in_force(ctx: Context, skill: Skill) -> bool:
    """Neither archived, nor a reflex that is still being counted."""
    return not skill.archived and (
        skill.kind != Sort.REFLEX or skill.streak >= ctx.house.config[LearningSettings].repeats
    )


@capability.action(
    Effect.READ,
    name="list",
    hidden=True,
    says=[
        rf"(?:list|show)(?: me)?(?: all)?(?: my| your| the)? {_SKILLS}",
        rf"(?:what are )?my {_SKILLS}",
        rf"(?:what|which) {_SKILLS} (?:do i have|have i (?:got|taught you)|have you learn(?:ed|t))",
        r"what (?:have i taught|did i teach) you",
    ],
)
async def list_skills(ctx: Context) -> Receipt:
    """List your skills."""
    skills, lines = await store.visible(ctx), []
    groups = {
        heading: [each for each in skills if each.kind == kind and is_in_force(ctx, each)]
        for kind, heading in zip(Sort, ("Taught", "Learned reflexes", "Procedures"), strict=True)
    }
    groups["Retired"] = [each for each in skills if each.kind == Sort.TAUGHT and each.archived]
    for heading, group in groups.items():
        shown = group if heading == "Taught" else group[-MOST_LISTED:]
        if shown:
            lines += [f"{heading}:" if shown == group else f"{heading} (newest of {len(group)}):", *map(_line, shown)]
    lines = lines or ['You have no skills here. Teach me one: "when I say good night, turn off the lights".']
    if ctx.message.shared:
        lines.append("Others are here, so ask on your own device for anything private.")
    return Receipt("\n".join(lines))


def _line(skill: Skill) -> str:
    body = ", ".join(call.tool for call in CALLS.validate_json(skill.body)) if skill.kind == Sort.REFLEX else skill.body
    return f'- #{skill.id} "{skill.phrase}": {body}'


async def _named(ctx: Context, which: str) -> list[Skill]:
    if number := re.fullmatch(r"(?:#|number )?(\d{1,15})", which):
        return await store.visible(ctx, "id = ?", int(number[1]))
    return await store.visible(ctx, "key = ? AND (archived IS NULL OR kind = ?)", key_of(which), Sort.TAUGHT)


async def _chosen(ctx: Context, which: str) -> list[Skill]:
    if found := await _named(ctx, which):
        return found
    hint = did_you_mean(which, [skill.phrase for skill in await store.visible(ctx) if is_in_force(ctx, skill)])
    raise MuninnError(f'I found no such skill of yours here.{hint} Say "list my skills" to see them.')


@capability.action(
    Effect.LOCAL,
    hidden=True,
    says=[
        rf"{_REMOVE} (?:the |my )?(?:skill|reflex) (?:called |for )?(?!.*\blist$)(?P<which>.+)",
        rf"{_REMOVE} (?:the|my) (?P<which>.+) (?:skill|reflex)",
        r"unlearn (?P<which>.+)",
    ],
)
async def remove(ctx: Context, which: str) -> Receipt:
    """Remove a skill."""
    chosen, undo = await _chosen(ctx, which), None
    await store.archive(ctx.db, [skill.id for skill in chosen], "removed")  # a learned one must not come back by itself
    for skill in chosen:
        if skill.kind == Sort.TAUGHT:
            await store.drop(ctx, Sort.TAUGHT, skill.phrase)
            undo = _teaching_again(skill)
    return Receipt(f'Removed the skill "{chosen[0].phrase}".', changed=True, undo=undo)


@capability.reflex(
    r"forget (?P<which>.+)", rf"{_REMOVE} (?:the |my )?(?P<which>.+) (?:routine|shortcut|command|phrase)"
)
async def _remove_by_phrase(ctx: Context, match: re.Match[str]) -> Call | None:
    is_taught = tokens(match["which"]) and await store.find(ctx, Sort.TAUGHT, match["which"])
    return Call(remove.tool, match.groupdict()) if is_taught else None


@capability.action(
    Effect.LOCAL, hidden=True, says=[r"share (?:the|my) (?P<which>.+) skill", r"share (?:the )?skill (?P<which>.+)"]
)
async def share(ctx: Context, which: str, shared: bool = True) -> Receipt:
    """Let a taught skill work where others hear."""
    taught = [skill for skill in await _chosen(ctx, which) if skill.kind == Sort.TAUGHT]
    if not taught:
        raise MuninnError("Only a taught skill can be shared. A learned one works in company once you say it there.")
    [skill] = taught
    await ctx.db.execute("UPDATE skills SET shared = ? WHERE id = ?", shared, skill.id)
    text = f'"{skill.phrase}" {"now works for you in company too" if shared else "is private again"}.'
    return Receipt(text, changed=True, undo=Call(share.tool, {"which": f"#{skill.id}", "shared": bool(skill.shared)}))


@capability.command("skills", Role.CHILD)
async def skills_command(ctx: Context, rest: str) -> str:
    """List your skills. With remove or share, and a number or phrase, change one."""
    verb, _, which = rest.partition(" ")
    if rest and not (verb in (remove.name, share.name) and which):
        return f"Use {join(['!skills', '!skills remove NUMBER', '!skills share NUMBER'], 'or')}."
    await run_call(ctx, Call(capability.actions[verb].tool, {"which": which}) if rest else Call(list_skills.tool))
    return ""
