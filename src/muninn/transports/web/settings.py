"""Where the web app listens, and the names that it answers to."""

import socket
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from muninn.config import Section, Url


def _bare(url: str) -> str:
    parts = urlsplit(url)
    if not parts.hostname or parts.port == 0 or parts.username or parts.path or parts.query or parts.fragment:
        raise ValueError(f'"{url}" must be a bare address with no path, such as https://muninn.example.org')
    return url.lower().removesuffix(":443" if parts.scheme == "https" else ":80")


Origin = Annotated[Url, AfterValidator(_bare)]
Interface = Annotated[str, AfterValidator(lambda host: "127.0.0.1" if host == "localhost" else str(ip_address(host)))]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _name_on_lan() -> str:
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


class WebSettings(Section):
    section = "web"
    host: Interface = "127.0.0.1"
    """The IP address to listen on. 0.0.0.0 lets in the phones on your network."""
    port: int = Field(8765, ge=0, le=65535)
    """The port to listen on. 0 takes any free one."""
    url: Origin | None = None
    """The address that people open, such as that of a TLS proxy. Sign-in links use it."""
    allowed_hosts: list[str] = Field(default_factory=list)
    """More host names to answer to."""
    proxies: list[str] = Field(default_factory=lambda: ["127.0.0.1", "::1"])
    """The addresses of proxies whose X-Forwarded-For and X-Forwarded-Proto are believed."""

    def local_url(self, port: int) -> str:
        return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host), port)

    def public_url(self, port: int) -> str:
        return self.url or _url(_name_on_lan() if ip_address(self.host).is_unspecified else self.host, port)

    def answers_to(self, name: str) -> bool:
        """An IP address is always fine: DNS rebinding needs a name that its author controls."""
        try:
            return bool(ip_address(name))
        except ValueError:
            own = () if ip_address(self.host).is_loopback else (_name_on_lan(), _name_on_lan().removesuffix(".local"))
            return name in {"localhost", urlsplit(self.url or "").hostname, *own, *map(str.lower, self.allowed_hosts)}
