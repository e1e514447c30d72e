"""Connections and health: `muninn connect` and `muninn doctor`, for the browser."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel, Field

from muninn.errors import MuninnError
from muninn.ops import doctor
from muninn.transports.web.auth import Admin, Home, Resident
from muninn.transports.web.shapes import Outcome, Short

router = APIRouter(prefix="/api", tags=["set-up"])


class Connection(BaseModel):
    name: str
    about: str
    connected: bool


class Check(BaseModel):
    check: str
    ok: bool
    detail: str


class FilledForm(BaseModel):
    values: dict[Short, Annotated[str, Field(max_length=8000)]]


@router.get("/connections")
async def connections(house: Home, who: Resident) -> list[Connection]:
    """What you may connect."""
    return [
        Connection(
            name=name,
            about=(connector.form.__doc__ or "").partition("\n")[0],
            connected=bool(connector.is_connected(house.config, who)),
        )
        for name, connector in sorted(house.toolbox.connectors.items())
        if who.role.covers(connector.role)
    ]


@router.get("/connections/{name}")
async def connection_form(house: Home, who: Resident, name: Short) -> list[dict[str, Any]]:
    """The fields that a connection asks for. Saved values are never sent back."""
    return await doctor.form(house, who, name)


@router.post("/connections/{name}")
async def connect(house: Home, who: Resident, name: Short, form: FilledForm) -> Outcome:
    """Try the values, and save them if they work."""
    if form.values.get("command"):  # a stolen browser session must not be able to start programs
        raise MuninnError(f"A connection that starts a program is made in a terminal. Run: muninn connect {name}")
    return Outcome(text=await doctor.connect(house, who, name, form.values))


@router.post("/connections/{name}/test")
async def test_connection(house: Home, _admin: Admin, name: Short) -> list[Check]:
    """Run the checks of the feature that this connection belongs to."""
    for feature in list(house.toolbox.features.values()):
        if any(connector.name == name for connector in feature.connectors):
            return [Check(**result) for check in feature.check if (result := await doctor.run_check(house, check))]
    raise HTTPException(404, f"There is no connection called {name}.")


@router.get("/checks")
async def checks(house: Home, admin: Admin) -> list[Check]:
    """Run every check."""
    return [Check(**result) for result in await doctor.examine(house, admin)]
