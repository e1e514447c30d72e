"""Finding the memories that a new statement makes untrue."""

from muninn.audience import Audience
from muninn.memory.contradiction import judged_to_replace, plainly_replaces
from muninn.memory.evidence import content
from muninn.memory.records import TOLD, Kind, Memory
from muninn.memory.slots import slot_of
from muninn.memory.statements import CHANGE, FIRST_PERSON
from muninn.memory.view import View
from muninn.memory.workbench import EXTRACTED, Workbench
from muninn.messages import Role

CANDIDATES = 12
MOST_COMPARED = 20  # the newest facts that hold each word
MOST_JUDGED = 2
RELATED = 0.35  # the cosine below which a judge is not asked


async def outdated_by(bench: Workbench, statement: str, origin: Memory, *, judge: bool) -> list[int]:
    """`origin` is the turn or fact that holds the statement. Without a `judge`, only the plain cases are found,
    and no model is needed."""
    audience = await bench.alone(origin.owner_id)
    outdated, questions_left = [], MOST_JUDGED if judge else 0
    for old, cosine in await bench.memories.similar(audience, statement, CANDIDATES, (Kind.FACT, Kind.TURN)):
        if not came_before(old, origin) or not may_correct(
            origin.owner_id, origin.speaker, audience.role, old, statement
        ):
            continue
        if old.kind is Kind.TURN and await has_facts(bench, old):
            continue  # it goes when its fact does
        claims = bench.statements_in(old.text) if old.kind is Kind.TURN else [old.text]
        if old.kind is Kind.TURN and not judge and (len(claims) > 1 or CHANGE.search(origin.text)):
            continue  # its other facts would be lost with it, and an announced change has it read at once
        verdicts = [plainly_replaces(claim, statement, origin.text) for claim in claims]
        if not any(verdicts) and None in verdicts and cosine >= RELATED and questions_left:
            questions_left -= 1
            verdicts.append(await judged_to_replace(bench.models, old.text, statement))
        if any(verdicts):
            outdated.append(old.id)
    return outdated


def may_correct_at_once(statement: str) -> bool:
    """It announces a change, or gives the value of something that has only one."""
    return bool(CHANGE.search(statement) or slot_of(statement))


async def correct_at_once(bench: Workbench, statement: str, origin: Memory) -> None:
    """A plain correction holds from the next message on, even with the model down."""
    async with bench.db.transaction():
        for old_id in await outdated_by(bench, statement, origin, judge=False):
            await bench.memories.supersede(old_id, origin.id)


async def replaces_a_dictated_fact(bench: Workbench, audience: Audience, statement: str) -> bool:
    """Only the speaker's own count. It goes by words, so that it waits for no model."""
    words = content(slot.subject if (slot := slot_of(statement)) and content(slot.subject) else statement)

    def dictated(view: View) -> list[Memory]:
        holding = view.get({found for word in words for found in view.containing(word, MOST_COMPARED)})
        return [old for old in holding if old.source == TOLD and old.owner_id == audience.person_id]

    facts = await bench.memories.read(audience, dictated, [Kind.FACT])
    return any(plainly_replaces(old.text, statement, statement) for old in facts)


def came_before(old: Memory, origin: Memory) -> bool:
    """Turns are read in order, so an extracted fact comes from an earlier one, whatever its id."""
    if old.said_at != origin.said_at:
        return old.said_at < origin.said_at
    return old.id < origin.id or old.source == EXTRACTED


def may_correct(person_id: int | None, speaker: str, role: Role, old: Memory, statement: str) -> bool:
    """One person's "my" is not another's, and only an adult overrules someone else."""
    if old.owner_id == person_id and (old.kind is Kind.FACT or old.speaker in ("", speaker)):
        return True
    return role.covers(Role.ADULT) and not FIRST_PERSON.search(f"{old.text} {statement}")


async def has_facts(bench: Workbench, turn: Memory) -> bool:
    query = "SELECT 1 FROM memory_sources JOIN memories ON id = memory_id WHERE source_id = ? AND +kind = 'fact'"
    return bool(await bench.db.one(query, turn.id))
