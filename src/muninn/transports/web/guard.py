"""What every request passes before any route sees it, and the headers that every response carries."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from muninn.config import Config
from muninn.transports.web.local_api import holds_token
from muninn.transports.web.settings import WebSettings

MAX_BODY_BYTES = 16_000_000
MAX_ANONYMOUS_BODY_BYTES = 16_000
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; media-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-DNS-Prefetch-Control": "off",
}


class Guard:
    def __init__(self, app: ASGIApp, config: Config, local_token: str) -> None:
        self._app = app
        self._config = config
        self._local_token = local_token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                for name, value in (*HEADERS.items(), ("Cache-Control", caching)):
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        await self._next(Headers(scope=scope))(scope, receive, send_with_headers)

    def _next(self, headers: Headers) -> ASGIApp:
        if holds_token(headers, self._local_token):  # the command line, whose imports may be any size
            return self._app
        web, host = self._config[WebSettings], headers.get("host", "").lower()
        if not web.answers_to(name := _host_name(host)):
            return _refusal(421, f'I do not answer to the name "{name}". Set web.url, or add it to web.allowed_hosts.')
        if "origin" in headers and headers["origin"] not in (f"http://{host}", f"https://{host}", web.url):
            return _refusal(403, "That request came from another site. Behind a proxy, set web.url to its address.")
        limit = MAX_BODY_BYTES if "cookie" in headers or "authorization" in headers else MAX_ANONYMOUS_BODY_BYTES
        if int(headers.get("content-length", 0)) > limit:
            return _refusal(413, f"That is more than my limit of {limit:,} bytes in one request. Send less at once.")
        return RequestBodyLimitMiddleware(self._app, limit)  # for a body that does not state its length


def _host_name(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _refusal(status: int, detail: str) -> JSONResponse:
    return JSONResponse({"detail": detail}, status)
