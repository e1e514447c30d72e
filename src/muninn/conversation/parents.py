"""A child's refused request, passed to the adults who could make it themselves."""

from dataclasses import replace

from pydantic import TypeAdapter

from muninn.conversation import history
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.messages import Attachment, IncomingMessage, OutgoingMessage, Permit, new_id
from muninn.toolbox import Call, Context, Feature, House, Preview, Risk, Role, approvals
from muninn.toolbox.approvals import Approval
from muninn.toolbox.gate import run_call
from muninn.toolbox.policy import permissions_of
from muninn.words import join

feature = Feature("parents")

OFFER = "Shall I ask a parent? (yes or no)"
MOST_WAITING = 3
LONGEST_PLEA_CHARACTERS = 500  # a parent must be able to read all that they agree to
_WHOLE_MESSAGE = Call("", {})
"""Stands for the child's words. No model was shown the forbidden tool, so there is no call yet."""
_MESSAGE = TypeAdapter(IncomingMessage)


async def can_be_asked(ctx: Context) -> bool:
    """Not if part of the message was acted on: after a yes, all of it is said again."""
    message = ctx.message
    if not ctx.refused or ctx.person.id is None or ctx.person.role is not Role.CHILD or message.unattended:
        return False
    if len(message.text) > LONGEST_PLEA_CHARACTERS or any(step.receipt.changed or step.waits for step in ctx.steps):
        return False
    return bool(await _able_parents(ctx.house, ctx.refused))


async def _able_parents(house: House, name: str) -> list[Person]:
    """Those who may do something with the capability that a child may not."""
    capability = house.toolbox.capabilities.get(name)
    if capability is None or not capability.is_set_up(house.config):
        return []
    child = await permissions_of(house.db, Role.CHILD)
    actions = list(capability.actions.values())
    # With none forbidden, the capability drew the line itself: at a door, or at another's room.
    forbidden = [action for action in actions if not child.allows(action)] or actions
    return [
        person
        for person in await house.people.all()
        if person.role.covers(Role.ADULT) and any(map((await permissions_of(house.db, person.role)).allows, forbidden))
    ]


async def pass_on(ctx: Context, capability: str) -> str:
    parents, text = await _able_parents(ctx.house, capability), await history.last_said(ctx, ctx.conversation_id)
    if not parents or not text:
        return "There is nobody that I can ask about that now."
    if await approvals.pleas_waiting(ctx) >= MOST_WAITING:
        return "I am still waiting for answers to your other requests. Let's hear those first."
    summary, text = ctx.house.toolbox.capabilities[capability].summary, " ".join(text.split())
    question = Preview(f'May they use {summary} this once? They said: "{text}"', Risk.SERIOUS)
    plea = replace(ctx.message, text=text, id=new_id(), at=None, unattended=True, fresh=False, quoted="")
    for parent in parents:
        assert parent.id
        await approvals.ask_parent(ctx, _WHOLE_MESSAGE, question, replace(plea, permit=Permit(parent.id, capability)))
    return f"I have asked {join([parent.name for parent in parents])}, and will tell you the answer."


async def answer(ctx: Context, approval: Approval, agrees: bool) -> str:
    """Acts on a parent's yes or no. Returns what to tell the parent."""
    house, plea = ctx.house, approval.plea
    child = await house.people.get(plea.person_id) if plea else None
    if plea is None or plea.permit is None or child is None:
        return "That is no longer waiting for an answer."
    outcome = "request_allowed" if agrees else "request_denied"
    await house.audit.record(outcome, actor_id=ctx.person.id, subject_id=child.id, detail=plea.permit.capability)
    if not agrees:
        await _tell(house, plea, f'{ctx.person.name} said no to "{plea.text}".')
        return f"All right, I will tell {child.name}."
    if approval.call == _WHOLE_MESSAGE:
        payload = {"plea": _MESSAGE.dump_python(plea, mode="json"), "parent": ctx.person.name}
        await house.jobs.add("permitted_turn", payload, person_id=child.id)
        return f"All right, I will see to it for {child.name}."
    step = await run_call(Context(house, plea, child, house.now()), approval.call, approved=approval.preview)
    await _tell(house, plea, f"{ctx.person.name} said yes. {step.receipt.text}", *step.receipt.attachments)
    return step.receipt.text


@feature.job("permitted_turn")
async def take_permitted_turn(house: House, job: Job) -> None:
    plea = _MESSAGE.validate_python(job.payload["plea"])
    if reply := await house.turns.answer(plea):
        await _tell(house, plea, f"{job.payload['parent']} said yes. {reply.text}", *reply.attachments)


async def _tell(house: House, plea: IncomingMessage, text: str, *attachments: Attachment) -> None:
    in_company = None if plea.shared else ""
    await house.outbox.send(
        OutgoingMessage(f"plea:{plea.id}", plea.person_id, text, plea.address, in_company, attachments=attachments)
    )
