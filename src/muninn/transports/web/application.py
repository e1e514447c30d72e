"""The FastAPI application, and running it inside Muninn's own event loop."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from muninn.errors import MuninnError
from muninn.toolbox import House
from muninn.transports.web import local_api


def build_application(house: House, local_token: str) -> FastAPI:
    application = FastAPI(title="Muninn", openapi_url=None)
    application.state.house, application.state.local_token = house, local_token
    application.include_router(local_api.router)

    @application.exception_handler(MuninnError)
    async def explain(_request: Request, error: MuninnError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 400)

    return application


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # signals belong to the command that runs Muninn


async def serve_http(house: House, listening: socket.socket, local_token: str) -> None:
    application = build_application(house, local_token)
    server = _Server(
        uvicorn.Config(application, log_config=None, access_log=False, lifespan="off", timeout_graceful_shutdown=1)
    )
    serving = asyncio.create_task(server.serve([listening]))
    try:
        await asyncio.shield(serving)
    finally:
        server.should_exit = True
        await serving
