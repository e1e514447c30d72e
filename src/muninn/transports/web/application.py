"""The FastAPI application, and running it inside Muninn's own event loop."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from fastapi.telemetry import TelemetryConfig

from muninn.errors import MuninnError
from muninn.ops.rights import NotAllowed
from muninn.toolbox import House
from muninn.transports.web.auth import Caller
from muninn.transports.web.guard import Guard
from muninn.transports.web.settings import WebSettings
from muninn.transports.web.shapes import what_is_wrong

GRACE_SECONDS = 1
STATIC = Path(__file__).parent / "static"
NO_TELEMETRY: TelemetryConfig = {"tracing": False, "metrics": False, "logs": False, "auto_configure": False}
"""Or variables that were set for another program would make FastAPI export requests and their faults."""
ROUTER_MODULES = [
    "account_api",
    "chat_api",
    "devices_api",
    "local_api",
    "memories_api",
    "openai_api",
    "ops_api",
    "people_api",
    "setup_api",
    "signin_api",
    "slideshow_api",
    "today_api",
    "voice_api",
]
"""Each is a module of this package with a `router`."""


def build_application(house: House, local_token: str) -> FastAPI:
    application = FastAPI(title="Muninn", openapi_url=None, telemetry=NO_TELEMETRY)
    application.state.house, application.state.local_token = house, local_token
    application.add_middleware(Guard, config=house.config, local_token=local_token)
    for name in ROUTER_MODULES:
        application.include_router(import_module(f"{__package__}.{name}").router)
    application.mount("/static", StaticFiles(directory=STATIC))

    @application.get("/", include_in_schema=False)
    @application.get("/signin", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    @application.get("/health")
    async def health() -> dict[str, bool]:
        """Whether the server is up."""
        return {"ok": True}

    @application.get("/openapi.json", include_in_schema=False)
    async def description(_caller: Caller) -> dict[str, Any]:
        return application.openapi()

    @application.exception_handler(MuninnError)
    async def explain(_request: Request, error: MuninnError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 403 if isinstance(error, NotAllowed) else 400)

    @application.exception_handler(RequestValidationError)
    async def explain_shape(_request: Request, error: RequestValidationError) -> JSONResponse:
        return JSONResponse({"detail": what_is_wrong(error)}, 400)

    return application


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # signals belong to the command that runs Muninn


async def serve_http(house: House, listening: socket.socket, local_token: str) -> None:
    server = _Server(
        uvicorn.Config(
            build_application(house, local_token),
            log_config=None,
            access_log=False,
            lifespan="off",
            server_header=False,
            forwarded_allow_ips=house.config[WebSettings].proxies,
            timeout_graceful_shutdown=2 * GRACE_SECONDS,
        )
    )
    serving = asyncio.create_task(server.serve([listening]))
    try:
        await asyncio.shield(serving)
    finally:
        server.should_exit = True
        await asyncio.wait([serving], timeout=GRACE_SECONDS)
        for connection in list(server.server_state.connections):  # an open page's notices never end by themselves
            connection.transport.close()
        await serving
