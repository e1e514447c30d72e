"""Submitting, following, approving and cancelling coding tasks."""

from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.messages import new_id
from muninn.services.huginn.schema import LONGEST_TASK, Cancel, Task
from muninn.toolbox import Capability, Content, Context, Effect, House, Preview, Receipt, Risk, Role
from muninn.toolbox.approvals import can_approve_here
from muninn.toolbox.printout import fenced
from muninn.tools.huginn import accounts, relay, runs
from muninn.tools.huginn.runs import Run, State
from muninn.tools.huginn.settings import HuginnSettings

MOST_OPEN = 10
RECENT = 5
_NEWS = r"status|progress|news|update|hear|done|finish|going|doing|get|got|run|task|job|happen|pass|fail|fix|work|wait|up to"

TaskText = Annotated[str, Field(min_length=1, max_length=LONGEST_TASK)]

capability = Capability(
    "huginn",
    "coding tasks",
    role=Role.ADMIN,
    emoji="🐦",
    setup="An admin can run: muninn connect huginn",
    is_set_up=lambda config: config[HuginnSettings].url,
    settings=[HuginnSettings],
    declines=["who is Huginn in the myths"],
    migrations=runs.MIGRATIONS,
)


async def approver_named(house: House, name: str | None) -> Person:
    person = await house.people.named(name)
    if person.role is not Role.ADMIN:
        raise MuninnError(f"Huginn's approver must be an admin, and {person.name} is not. Change huginn.approver.")
    return person


async def _visible(ctx: Context, number: int | None) -> list[Run]:
    """The runs that the speaker asked for or approves."""
    mine = await runs.where(ctx.db, "? IN (person_id, approver_id)", ctx.person_id)
    found = [run for run in mine if number in (None, run.number)]
    if number is not None and not found:
        raise MuninnError(f"You have no Huginn run {number}. !huginn lists yours.")
    return found


def _only(candidates: list[Run], lacking: str) -> Run:
    if not candidates:
        raise MuninnError(f"{lacking} !huginn lists your runs.")
    if len(candidates) > 1:
        raise MuninnError(f"Say which run, by its number: {', '.join(str(run.number) for run in candidates)}.")
    return candidates[0]


@capability.action(
    Effect.LOCAL,
    cues=r"huginn|coding (?:task|job|agent)",
    quoted=("task",),
    worked={"one for huginn - the export drops its last row": {"task": "the export drops its last row"}},
)
async def submit(ctx: Context, task: TaskText) -> Receipt:
    """Give Huginn a new coding task, in the person's own words."""
    if len(await runs.where(ctx.db, runs.OPEN)) >= MOST_OPEN:
        raise MuninnError(f"Huginn has {MOST_OPEN} runs under way, which is the limit. Wait, or cancel one.")
    approver = await approver_named(ctx.house, ctx.house.config[HuginnSettings].approver)
    order = Task(v=1, run=new_id(), text=task)
    number = await ctx.db.insert(
        "huginn_runs",
        id=order.run,
        person_id=ctx.person_id,
        approver_id=approver.id,
        address=runs.ADDRESS.dump_json(ctx.message.address).decode(),
        task=task,
        heard=ctx.house.now(),
    )
    await runs.queue(ctx.db, ctx.person_id, order)
    when = "I will tell you how it goes" if ctx.house.serving else "It goes out when Muninn is running"
    return Receipt(f"Submitted as Huginn run {number}. {when}.", changed=True)


@submit.preview
async def _before_submitting(ctx: Context, task: str) -> Preview:
    """A task runs code on another machine. Only one that was dictated on a signed-in channel needs no yes."""
    dictated = ctx.scratch.pop("huginn", None) == task and can_approve_here(ctx, Risk.SERIOUS)
    return Preview(f"{fenced(task)}\nShall I give Huginn this task?", Risk.NONE if dictated else Risk.SERIOUS)


@capability.action(
    Effect.READ,
    cues=rf"huginn.{{0,60}}\b(?:{_NEWS})|(?:{_NEWS}).{{0,60}}huginn|coding (?:task|job|agent)",
    figures=("run",),
    worked={"any news from huginn": {}, "what became of huginn run 12": {"run": 12}},
    output=Content.OUTSIDE,
    private=True,
)
async def status(ctx: Context, run: int | None = None) -> Receipt:
    """Say how Huginn's runs are going."""
    found = await _visible(ctx, run)
    if len(found) == 1:
        return Receipt(found[0].account or accounts.line(found[0]))
    shown = [each for place, each in enumerate(found) if each.is_open or place < RECENT]
    return Receipt("\n".join(f"- {accounts.line(each)}" for each in shown) or "You have given Huginn no tasks.")


@capability.action(
    Effect.LOCAL,
    cues=r"cancel|stop|abort|call off|kill|drop",
    quoted=("run",),
    worked={"call off what huginn is doing": {}},
)
async def cancel(ctx: Context, run: int | None = None) -> Receipt:
    """Stop a run that is under way."""
    chosen = _only([each for each in await _visible(ctx, run) if each.is_open], "No such run is under way.")
    await runs.update(ctx.db, chosen, cancelling=True)
    await runs.queue(ctx.db, chosen.person_id, Cancel(v=1, run=chosen.id))
    if chosen.state is State.WAITING:
        await relay.decide(ctx.house, chosen, approved=False)
    return Receipt(f"I have asked Huginn to stop run {chosen.number}, and will say how it ended.", changed=True)


@capability.action(Effect.LOCAL, hidden=True)
async def decide(ctx: Context, approved: bool, run: int | None = None) -> Receipt:
    """Approve or deny what a run is waiting for."""
    waiting = [each for each in await _visible(ctx, run) if each.state is State.WAITING]
    chosen = _only(waiting, "No such run is waiting for approval.")
    if chosen.approver_id != ctx.person_id:
        approver = await ctx.house.people.get(chosen.approver_id)
        raise MuninnError(f"Only {approver.name if approver else 'its approver'} can answer for run {chosen.number}.")
    if not can_approve_here(ctx, Risk.SERIOUS):
        raise MuninnError("I cannot take that approval here. Please answer on your own signed-in device.")
    if ctx.house.now().timestamp() - chosen.heard > ctx.house.config[HuginnSettings].approval_hours * 3600:
        raise MuninnError(f"The approval for run {chosen.number} has timed out, which is a no.")
    await relay.decide(ctx.house, chosen, approved)
    return Receipt(f"{'Approved' if approved else 'Denied'} Huginn run {chosen.number}.", changed=True)
