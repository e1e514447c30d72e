"""The client for hosts that the owner configured, which may be private."""

import ssl
from functools import cache

import httpx


@cache
def tls_context() -> ssl.SSLContext:
    """The system's certificate store, so that a household's own authority works once installed."""
    return ssl.create_default_context()


def trusted_client(proxy: str | None = None) -> httpx.AsyncClient:
    """It follows no redirect and takes no proxy from the environment, so credentials go only where the owner said."""
    return httpx.AsyncClient(verify=tls_context(), trust_env=False, proxy=proxy, timeout=httpx.Timeout(30, connect=5))
