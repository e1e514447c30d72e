from pathlib import Path

from muninn.ops import people
from muninn.transports import terminal
from tests.support import ADA, OZ


async def test_files_that_were_saved_for_a_person_are_erased_with_them(house):
    oz, ada = await house.people.get(OZ), await house.people.get(ADA)
    kept, erased = [Path((await terminal.ask(house, person, text="!export"))["files"][0]) for person in (oz, ada)]
    assert erased.exists()
    await people.remove(house, oz, "Ada", now=True)
    assert kept.exists() and not erased.exists()
