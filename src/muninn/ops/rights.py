"""The checks that every household operation starts with, whether the command line or the web app calls it."""

from muninn.errors import MuninnError
from muninn.household.names import name_key
from muninn.household.people import Person
from muninn.messages import OutgoingMessage, Role, new_id
from muninn.toolbox import Context, House
from muninn.when import describe_moment
from muninn.words import join


class NotAllowed(MuninnError):
    """The caller's role is too low."""


def require(person: Person, role: Role, to: str) -> None:
    """A shared device never passes, whatever its role."""
    if person.id is None or not person.role.covers(role):
        who = {Role.ADMIN: "an admin", Role.ADULT: "an adult"}.get(role, "a signed-in person")
        raise NotAllowed(f"Only {who} can {to}.")


def require_own_device(ctx: Context) -> None:
    if ctx.message.shared or ctx.message.spoken or ctx.message.unattended or not ctx.message.signed_in:
        raise NotAllowed("Please type that on your own signed-in device.")


async def self_or_other(house: House, person: Person, name: str | None, to: str) -> Person:
    """The person of that name, or the caller. Acting for anyone else takes an admin."""
    require(person, Role.UNKNOWN, to)
    if name is None or name_key(name) == name_key(person.name):
        return person
    require(person, Role.ADMIN, f"{to} for someone else")
    return await house.people.named(name)


def role_named(name: str) -> Role:
    try:
        return Role(name.strip().lower())
    except ValueError:
        raise MuninnError(f"There is no role called {name}. Choose {join(list(Role), 'or')}.") from None


async def announce(house: House, actor: Person, subject: Person, deed: str) -> None:
    """Tells a person that someone else has made a way to be them."""
    if actor.id != subject.id:
        when = describe_moment(house.now(), house.now())
        text = f"On {when}, {actor.name} {deed}. If you did not expect that, check !signins."
        await house.outbox.send(OutgoingMessage(f"access:{new_id()}", subject.id, text))
