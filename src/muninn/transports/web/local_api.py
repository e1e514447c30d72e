"""What `muninn` commands call. The token is in a file that only the home's owner can read."""

import secrets
from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import JSONResponse, StreamingResponse
from pydantic import BaseModel
from starlette.datastructures import Headers

from muninn.ops.operations import perform
from muninn.toolbox import House
from muninn.transports import terminal
from muninn.transports.web.streaming import Event, json_lines, turn_events


def holds_token(headers: Headers, local_token: str) -> bool:
    return secrets.compare_digest(headers.get("authorization", "").encode(), f"Bearer {local_token}".encode())


async def _holds_local_token(request: Request) -> None:
    if not holds_token(request.headers, request.app.state.local_token):
        raise HTTPException(401, "This needs the local token.")


router = APIRouter(prefix="/local", dependencies=[Depends(_holds_local_token)], include_in_schema=False)


class Order(BaseModel):
    as_name: str | None = None
    parameters: dict[str, Any] = {}


@router.post("/chat")
async def chat(request: Request, order: Order) -> StreamingResponse:
    house: House = request.app.state.house
    person, question = await house.people.named(order.as_name), terminal.Question(**order.parameters)
    return json_lines(turn_events(lambda listener: terminal.answer(house, person, question, listener)))


@router.post("/notices")
async def notices(request: Request, order: Order) -> StreamingResponse:
    house: House = request.app.state.house
    person = await house.people.named(order.as_name)

    async def events() -> AsyncIterator[Event]:
        with house.part(terminal.OpenChats).opened(person.id) as chat:
            await house.outbox.person_arrived(person.id)
            while True:
                yield await chat.get()

    return json_lines(events())


@router.post("/{name}")
async def operation(request: Request, name: str, order: Order) -> JSONResponse:
    return JSONResponse(await perform(request.app.state.house, name, order.as_name, order.parameters))
