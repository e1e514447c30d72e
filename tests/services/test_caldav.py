"""Failures that Radicale does not produce, on loopback servers of our own and a mock transport."""

import asyncio
import ssl

import httpx
import pytest
import trustme

from muninn.net.trusted import trusted_client
from muninn.services.caldav import CalDav, CalDavError


@pytest.mark.parametrize(
    ("scheme", "cause"), [("https", "certificate of 127.0.0.1 is not trusted"), ("http", "cannot reach")]
)
async def test_a_bad_certificate_and_a_dropped_connection_are_named(scheme, cause):
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(tls)
    server = await asyncio.start_server(
        lambda _, writer: writer.close(), "127.0.0.1", ssl=tls if scheme == "https" else None
    )
    async with server, trusted_client() as http:
        with pytest.raises(CalDavError, match=cause):
            await CalDav(http, f"{scheme}://127.0.0.1:{server.sockets[0].getsockname()[1]}", "oz", "pw").etags()


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (httpx.Response(200, text="<html>Please sign in</html>"), "did not answer as a CalDAV server"),
        (httpx.Response(207, text="<multistatus xmlns='DAV:'><response>"), "did not answer as a CalDAV server"),
        (httpx.Response(301, headers={"Location": "https://elsewhere.test/"}), "points to https://elsewhere.test"),
    ],
)
async def test_an_odd_answer_is_no_listing_and_the_password_goes_nowhere_else(response, cause):
    asked = []
    async with httpx.AsyncClient(
        transport=httpx.MockTransport(lambda request: asked.append(request.url.host) or response)
    ) as http:
        with pytest.raises(CalDavError, match=cause):
            await CalDav(http, "https://dav.test/oz/home", "oz", "pw").etags()
    assert asked == ["dav.test"]
