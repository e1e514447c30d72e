"""The nightly dream: a pattern that several of one person's facts show together."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from muninn.household.people import Person
from muninn.memory.asking import ask
from muninn.memory.evidence import content, particulars
from muninn.memory.records import Draft, Kind
from muninn.memory.statements import holds_secret
from muninn.memory.workbench import Workbench

FEWEST_FACTS, MOST_FACTS = 3, 20
LONGEST_FACT = 200


class Insight(BaseModel):
    numbers: list[int]
    pattern: str


async def dream(bench: Workbench, person: Person, now: datetime) -> None:
    """Only after a day with something new. The result is marked as a guess, and is always private."""
    if person.id is None:
        return
    audience = await bench.alone(person.id)
    newest = await bench.memories.read(audience, lambda view: view.newest(MOST_FACTS, person.id), [Kind.FACT])
    facts = [fact for fact in newest if len(fact.text) <= LONGEST_FACT and not holds_secret(fact.text)]
    if len(facts) < FEWEST_FACTS or now - facts[0].said_at > timedelta(days=1):
        return
    listing = "\n".join(f"{number}. {fact.text}" for number, fact in enumerate(facts, 1))
    if not (insight := await ask(bench.models, "dream", Insight, listing)):
        return
    cited = [fact for number, fact in enumerate(facts, 1) if number in insight.numbers]
    words = set(content(insight.pattern))
    known = {word for fact in cited for word in content(fact.text)}
    if len(cited) < 2 or not words or not particulars(insight.pattern) <= known:
        return
    # Any fact that lent a word is a source too, so that forgetting it takes the dream along.
    sources = [fact.id for fact in facts if fact in cited or (words - known) & set(content(fact.text))]
    text, fingerprint = f"A guess: {insight.pattern}", f"dream:{now.date()}"
    draft = Draft(person.id, text, now, False, Kind.DREAM, "dreamt", person.name, fingerprint=fingerprint)
    await bench.memories.add_derived(draft, sources)
