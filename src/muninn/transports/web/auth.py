"""Who is calling. Every route names one of these dependencies, and a loopback address earns no trust."""

from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from fastapi.security import APIKeyCookie, HTTPBearer

from muninn.conversation.turn import context_for
from muninn.errors import MuninnError
from muninn.household.credentials import Identity
from muninn.household.people import Person
from muninn.messages import Address, Role
from muninn.toolbox import Call, Context, House
from muninn.toolbox.gate import run_call
from muninn.transports.web.pages import display_address, own_address
from muninn.transports.web.shapes import Outcome

COOKIE = "muninn_session"

_bearer = HTTPBearer(auto_error=False, description="An API token, or a device's token.")
_cookie = APIKeyCookie(name=COOKIE, auto_error=False, description="A browser's session.")


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


Home = Annotated[House, Depends(_house)]


async def identity_of(request: Request) -> Identity | None:
    bearer = await _bearer(request)
    token = bearer.credentials if bearer else await _cookie(request)
    return await (await _house(request)).credentials.authenticate(token) if token else None


async def _caller(
    request: Request, _token: Annotated[Any, Depends(_bearer)], _session: Annotated[Any, Depends(_cookie)]
) -> Identity:
    """The unused parameters put both schemes in the OpenAPI description."""
    if not (identity := await identity_of(request)):
        raise HTTPException(401, "You are not signed in. Open a sign-in link.", {"WWW-Authenticate": "Bearer"})
    return identity


Caller = Annotated[Identity, Depends(_caller)]
"""Anyone with a session or a token, a shared device too."""


async def _resident(caller: Caller) -> Person:
    if caller.shared:
        raise HTTPException(403, "This is a shared device, so it shows nothing private. Use your own.")
    return caller.person


Resident = Annotated[Person, Depends(_resident)]
"""A known person, on a device of their own."""


async def _admin(person: Resident) -> Person:
    if person.role is not Role.ADMIN:
        raise HTTPException(403, "Only an admin can do that.")
    return person


Admin = Annotated[Person, Depends(_admin)]


def address_of(caller: Identity) -> Address:
    """All of a person's pages share one conversation. Each display has its own."""
    if caller.person.id is not None:
        return own_address(caller.person.id)
    assert caller.device
    return display_address(caller.device.id)


async def _doing(house: Home, caller: Caller) -> Context:
    return await context_for(house, caller.message("", address_of(caller)))


Doing = Annotated[Context, Depends(_doing)]
"""For a route that calls tools, or reads as the caller's audience."""


async def through_gate(ctx: Context, tool: str, /, **args: Any) -> Outcome:
    """A button is held to the same policy as a sentence."""
    receipt = (await run_call(ctx, Call(tool, args))).receipt
    if not receipt.ok:
        raise MuninnError(receipt.text)
    return Outcome(text=receipt.text)
