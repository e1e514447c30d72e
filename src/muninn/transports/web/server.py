"""The HTTP server's settings and worker. FastAPI is imported only when it starts."""

import secrets
import socket

from pydantic import Field

from muninn.config import Section
from muninn.errors import MuninnError
from muninn.toolbox import Feature, House


class WebSettings(Section):
    section = "web"
    port: int = Field(8765, ge=0, le=65535)
    """The port to listen on. 0 takes any free one."""


feature = Feature("web", settings=[WebSettings])


class Door:
    """The listening socket, opened before anything else starts so that a busy port is a clear error."""

    def __init__(self, house: House) -> None:
        port = house.config[WebSettings].port
        try:
            self.socket = socket.create_server(("127.0.0.1", port))
        except OSError as error:
            raise MuninnError(f"I cannot listen on port {port} ({error.strerror}). Set web.port to another.") from None
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
        house.cleanup.callback(self.socket.close)
        self.url = f"http://127.0.0.1:{self.socket.getsockname()[1]}"
        self.local_token = secrets.token_urlsafe()


@feature.worker
async def serve(house: House) -> None:
    from muninn.transports.web.application import serve_http

    door = house.part(Door)
    await serve_http(house, door.socket.dup(), door.local_token)
