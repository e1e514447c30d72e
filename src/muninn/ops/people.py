"""Managing people from the command line."""

from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.toolbox import Feature, House, Role

feature = Feature("people")


@feature.operation
async def add(house: House, person: Person, name: str, role: str) -> dict[str, str]:
    if person.role is not Role.ADMIN:
        raise MuninnError("Only an admin can add people.")
    added = await house.people.add(name, Role(role))
    return {"name": added.name, "role": added.role}


@feature.operation
async def everyone(house: House, _person: Person) -> list[dict[str, str]]:
    return [{"name": person.name, "role": person.role} for person in await house.people.all()]
