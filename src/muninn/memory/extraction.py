"""Finding the lasting facts in what a person said. Finding none is the normal result."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from muninn.memory.asking import ask
from muninn.memory.evidence import Finding, supported
from muninn.memory.statements import LEANS_BACK, holds_secret, may_hold_fact, stands_alone, thoughts
from muninn.models.pool import Models

MOST_FACTS = 6


Topic = Literal[
    "passing", "trivia", "health", "people", "pets", "work", "home", "belongings", "tastes", "routine", "milestone"
]


class Note(BaseModel):
    says: str
    topic: Topic


class Notes(BaseModel):
    """A small model cannot bring itself to leave things out, but it can label them as passing."""

    notes: list[Note]


def _notes(*notes: tuple[str, Topic]) -> Notes:
    return Notes(notes=[Note(says=says, topic=topic) for says, topic in notes])


_WORKED = {
    "I burnt the toast again": _notes(("I burnt the toast again", "passing")),
    "My brother Tom is on his way. he's a vet in Hull": _notes(
        ("My brother Tom is on his way", "passing"), ("My brother Tom is a vet in Hull", "people")
    ),
    "we had pasta for dinner": _notes(("we had pasta for dinner", "passing")),
    "I can't eat gluten and Ida has ballet on Mondays": _notes(
        ("I can't eat gluten", "health"), ("Ida has ballet on Mondays", "routine")
    ),
    "Everest is in Nepal": _notes(("Everest is in Nepal", "trivia")),
    "Earlier: the meter is in the shed\nNow: sorry, it's in the porch": _notes(("the meter is in the porch", "home")),
    "the dog is barking and my laptop is so slow": _notes(
        ("the dog is barking", "passing"), ("my laptop is so slow", "passing")
    ),
    "I've given up coffee. my head hurts": _notes(("I've given up coffee", "tastes"), ("my head hurts", "passing")),
}


async def find_facts(models: Models, statements: Sequence[str], earlier: str = "") -> list[tuple[str, Topic]]:
    """`statements` are the clauses of one message that tell something, and `earlier` is the message before it."""
    if not any(map(may_hold_fact, statements)):
        return []
    said = ". ".join(statement.rstrip(".") for statement in statements)
    earlier = earlier if any(LEANS_BACK.match(statement) for statement in statements[:1]) else ""
    answer = await ask(models, "extract", Notes, f"Earlier: {earlier}\nNow: {said}" if earlier else said, _WORKED)
    kept: list[tuple[Finding, Topic]] = []
    for note in answer.notes[:MOST_FACTS] if answer else []:
        finding = None if note.topic in ("passing", "trivia") else supported(note.says, statements, earlier)
        if finding and may_hold_fact(finding.quote):
            kept.append((finding, note.topic))
    facts = {text: topic for thought in thoughts(statements) for text, topic in _facts_of(thought, kept)}
    return [
        (text, topic)
        for text, topic in facts.items()
        if not holds_secret(text) and not any(text in longer for longer in facts.keys() - {text})
    ]


def _facts_of(thought: list[str], kept: list[tuple[Finding, Topic]]) -> list[tuple[str, Topic]]:
    """The model's pieces if each makes sense alone and no clause is lost. Otherwise the thought stays whole."""
    found = [(finding, topic) for finding, topic in kept if finding.quote in thought]
    covered = {finding.quote for finding, _ in found if stands_alone(finding.text) or ";" in finding.text}
    clauses = [clause for clause in thought if clause in covered or may_hold_fact(clause) or not stands_alone(clause)]
    if not found or covered == set(clauses):
        return [(finding.text, topic) for finding, topic in found]
    return [(", ".join(clause.rstrip(".!;") for clause in clauses), found[0][1])]
