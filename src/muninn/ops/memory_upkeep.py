"""What memory does by itself: keeping what people say, and working on it when the house is quiet."""

import re
from datetime import datetime, timedelta

from pydantic import Field

from muninn.config import Section
from muninn.conversation import wording
from muninn.jobs.queue import Job
from muninn.learning.base import SURE_OF_SPEAKER
from muninn.memory import backlog, learning, maintenance, profiles, relevance
from muninn.memory.correction import may_correct_at_once, replaces_a_dictated_fact
from muninn.memory.dream import dream
from muninn.memory.evidence import without_old_value
from muninn.memory.records import Draft, Kind
from muninn.memory.settings import RecallSettings
from muninn.memory.statements import CHANGE, clauses, is_passing, may_be_kept, without_quotations
from muninn.memory.workbench import SAID, Workbench
from muninn.messages import Reply
from muninn.ops import memory_questions
from muninn.toolbox import Call, Context, Feature, House
from muninn.toolbox.policy import permissions
from muninn.tools.memory import memories
from muninn.tools.memory.correcting import as_statement, correction
from muninn.tools.memory.finding import put_directly

READ = "memory.read"
DREAM_HOUR = 3
_NAME_LIKE_A_VERB = re.compile(r"(?i)\w+(?:'s| is| has| was| lives| works| likes| loves| hates)\b")  # "Mark is six"


class RememberingSettings(Section):
    section = "remembering"
    conversations: bool = True
    """Whether what people say is kept and read for facts. Off keeps only what they ask to have remembered."""
    idle_seconds: int = Field(60, ge=0)
    """How long after the last statement the reading starts."""
    profile_characters: int = Field(300, ge=0, le=4000)
    """The size of the "About" block. 0 turns it off."""
    dream: bool = False
    """Whether to look for patterns in each person's facts at night."""


feature = Feature("memory_upkeep", settings=[RememberingSettings], migrations=backlog.MIGRATIONS)
feature.reflex(memory_questions.QUESTION)(memory_questions.about_the_household)


def workbench(house: House) -> Workbench:
    return Workbench(
        house.db,
        house.part(memories),
        backlog.Backlog(house.db),
        house.models,
        house.people,
        lambda moment: house.time_reader(moment.astimezone(house.config.zone)),
        statements_in,
    )


def statements_in(text: str) -> list[str]:
    return [clause for clause in clauses(without_quotations(text)) if not _asks(clause) and " " in wording.bare(clause)]


def _asks(clause: str) -> bool:
    if (
        re.match(r"(?i)(?:make|scratch) that\b|did (?:my|our|a) \w+ (?:at|in)\b", wording.bare(clause))
        and "?" not in clause
    ):
        return False  # a correction, or "did my degree at Hull"
    requests = wording.starts_request(clause) and not _NAME_LIKE_A_VERB.match(wording.bare(clause))
    return requests or clause.endswith("?") or wording.stance(clause) is wording.Stance.QUESTION


@feature.reflex(r".+")
async def _corrects_what_was_dictated(ctx: Context, match: re.Match[str]) -> Call | None:
    """What someone asked to have remembered changes with a receipt and an undo. So can a code, which is never
    learned in passing."""
    if not may_be_kept(ctx.message.text, secrets=True) or not await _is_known_speaker(ctx):
        return None
    fact = without_old_value(as_statement(match[0]))
    if ctx.message.text.endswith("?") and as_statement(match[0]) == match[0]:
        return None
    if await correction(ctx, match[0]):
        return Call("memory_remember", {"fact": match[0]})
    if len(clauses(fact)) > 1 or not may_correct_at_once(fact) or is_passing(fact) or not statements_in(fact):
        return None
    bench = ctx.house.part(workbench)
    replaces = await replaces_a_dictated_fact(bench, ctx.audience, fact)
    return Call("memory_remember", {"fact": fact}) if replaces else None


@feature.after_turn
async def keep_what_was_said(ctx: Context, _reply: Reply) -> None:
    house, message, settings = ctx.house, ctx.message, ctx.house.config[RememberingSettings]
    bench = house.part(workbench)
    if (told := ctx.just_did("memory_remember")) and ctx.steps and "id" in told.receipt.subject:
        await learning.take_in_fact(bench, told.receipt.subject["id"])
        await house.jobs.add(READ, key=READ)
    elif settings.conversations and await _is_own_statement(ctx):
        thread = f"conversation:{ctx.conversation_id}"
        turn = Draft(
            ctx.person_id, message.text, ctx.now, message.shared, Kind.TURN, SAID, ctx.person.name, thread=thread
        )
        if await learning.keep_turn(bench, turn):
            wait = timedelta(seconds=0 if CHANGE.search(message.text) else settings.idle_seconds)
            await house.jobs.add(READ, key=READ, due=house.now() + wait)


async def _is_known_speaker(ctx: Context) -> bool:
    """Someone who is surely there, and may have things remembered."""
    if ctx.person.id is None or ctx.message.unattended or ctx.message.confidence < SURE_OF_SPEAKER:
        return False
    return (await permissions(ctx)).allows(ctx.house.toolbox.actions["memory_remember"])


async def _is_own_statement(ctx: Context) -> bool:
    message = ctx.message
    if not may_be_kept(message.text) or not statements_in(message.text):
        return False
    actions = ctx.house.toolbox.actions
    if ctx.steps and put_directly(message.text) != message.text:
        return False  # "I forgot my locker number" was a question
    changes = [action for step in ctx.steps if (action := actions.get(step.call.tool)) and action.changes]
    if any(action.capability == "memory" for action in changes) or (changes and len(clauses(message.text)) == 1):
        return False  # "we're out of milk" was a command after all
    return await _is_known_speaker(ctx)


@feature.job(READ)
async def read(house: House, _job: Job) -> None:
    await learning.read_backlog(house.part(workbench))


@feature.job("memory.reconcile", atomic=True)
async def reconcile(house: House, job: Job) -> None:
    await learning.take_in_fact(house.part(workbench), job.payload["id"])
    await house.jobs.add(READ, key=READ)


@feature.job("memory.maintain", every=timedelta(minutes=30))
async def maintain(house: House, _job: Job) -> None:
    bench = house.part(workbench)
    await maintenance.fade(bench, house.now())
    await maintenance.connect(bench)
    await maintenance.sum_up_talks(bench, house.now())


@feature.job("memory.dream", every=timedelta(minutes=45))
async def dream_at_night(house: House, _job: Job) -> datetime | None:
    now = house.now()
    if not house.config[RememberingSettings].dream or not DREAM_HOUR <= now.hour < DREAM_HOUR + 2:
        return None
    for person in await house.people.all():
        await dream(house.part(workbench), person, now)
    return now + timedelta(hours=3)


@feature.notes
async def about_the_speaker(ctx: Context) -> list[str]:
    """At most once in the part of a conversation that the model still sees."""
    if not profiles.may_help_with(ctx.message.text) or await ctx.journal.one(
        """SELECT 1 FROM exchanges JOIN conversations ON conversations.id = conversation_id
           WHERE conversation_id = ? AND exchanges.id > summarised_to AND NOT outside AND instr(prompt, ?)""",
        *(ctx.conversation_id, profiles.heading(ctx.person.name)),
    ):
        return []
    size = ctx.house.config[RememberingSettings].profile_characters
    block = await profiles.profile(ctx.house.part(workbench).memories, ctx.audience, ctx.person.name, size)
    if block and ctx.house.config[RecallSettings].gate == "model":
        return [block] if await relevance.judged(ctx.house.models, ctx.message.text, [block]) else []
    return [block] if block else []
