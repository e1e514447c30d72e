import asyncio
import gzip
from contextlib import asynccontextmanager
from ipaddress import ip_address

import httpx
import pytest

from muninn.errors import MuninnError
from muninn.net.addresses import addresses_in
from muninn.net.proxy import Proxy
from muninn.net.public import FetchError, PublicClient

PUBLIC = "93.184.216.34"


def client(answers, handle):
    """Nothing here opens a socket: both the resolver and the transport are injected."""

    async def resolve(host):
        return answers.get(host, [host])

    return PublicClient(resolve, httpx.MockTransport(handle))


@pytest.mark.parametrize(
    "address",
    ["127.0.0.1", "10.0.0.1", "169.254.1.1", "100.64.0.1", "::1", "::ffff:10.0.0.1", "64:ff9b::a00:1", "fd00::1"],
)
async def test_a_private_answer_is_refused(address):
    with pytest.raises(FetchError, match="not a public address"):
        await client({"a.test": [PUBLIC, address]}, pytest.fail).fetch("http://a.test/")


async def test_the_address_is_pinned_and_each_redirect_checked():
    seen = []

    def handle(request):
        seen.append((request.url.host, request.headers["host"]))
        return httpx.Response(302, headers={"location": "http://b.test/"})

    with pytest.raises(FetchError, match="not a public address"):
        await client({"a.test": [PUBLIC], "b.test": ["192.168.0.1"]}, handle).fetch("https://a.test/")
    assert seen == [(PUBLIC, "a.test")]


async def test_the_size_limit_counts_after_decompression():
    bomb = httpx.Response(
        200, headers={"content-encoding": "gzip"}, stream=httpx.ByteStream(gzip.compress(bytes(10**6)))
    )
    with pytest.raises(FetchError, match="limit"):
        await client({"a.test": [PUBLIC]}, lambda _: bomb).fetch("http://a.test/", max_bytes=1000)


@pytest.mark.parametrize(
    "host",
    [
        *("127.1", "0x7f.1", "2130706433", "0177.0.0.1", "0", "127。0。0。1", "①②⑦.0.0.1", "%31%30.0.0.1", "10.0.0.1."),
        *("[::]", "[::ffff:a00:1]", "[fe80::1%25eth0]", "[64:ff9b:1::a00:1]", "[2002:a00:1::]", "[fec0::1]"),
        *("LOCALHOST", "localhost.", "nas", "printer.LOCAL", "a.test@10.0.0.1", "a.test:99999", "["),
    ],
)
@pytest.mark.parametrize("by_redirect", [False, True])
async def test_no_spelling_of_a_local_host_gets_through(host, by_redirect):
    async def credulous(_host):
        return [PUBLIC]

    def handle(request):
        assert request.headers["host"] == "first.test"
        return httpx.Response(302, headers={"location": f"http://{host}/".encode()})

    with pytest.raises(FetchError) as refusal:
        await PublicClient(credulous, httpx.MockTransport(handle)).fetch(
            f"http://{'first.test' if by_redirect else host}/"
        )
    assert "redirects more" not in str(refusal.value)


class Endless(httpx.AsyncByteStream):
    def __init__(self, chunk):
        self.chunk = chunk

    async def __aiter__(self):
        while True:
            await asyncio.sleep(0.001)
            yield self.chunk


@pytest.mark.parametrize(
    ("status", "headers", "stream", "words"),
    [
        (200, {}, Endless(bytes(10**7)), "limit of 10 MB"),
        (200, {}, Endless(b"x"), "longer than 0.5 seconds"),
        (200, {"content-encoding": "br"}, Endless(b"x"), "compressed"),
        (200, {"content-encoding": "GZIP"}, httpx.ByteStream(gzip.compress(b"hello")[:-9]), "cut off"),
        (302, {"location": "/again"}, httpx.ByteStream(b""), "more than 5 times"),
        (302, {"location": "ftp://a.test/"}, httpx.ByteStream(b""), "not a plain http"),
    ],
)
async def test_a_bad_page_stops_at_a_stated_limit(status, headers, stream, words):
    web = client({"a.test": [PUBLIC]}, lambda _: httpx.Response(status, headers=headers, stream=stream))
    with pytest.raises(FetchError, match=words):
        await web.fetch("http://a.test/", seconds=0.5)


@asynccontextmanager
async def socks_proxy(names, asked):
    """Our own, on loopback. It answers for the page itself, and passes nothing on. With `names` it resolves as Tor does."""

    async def serve(reader, writer):
        method = (await reader.readexactly(3))[2]
        writer.write(bytes([5, method]))
        if method == 2:
            writer.write(b"\1\0" if await reader.read(99) == b"\1\2me\4open" else b"\1\1")
        request = await reader.read(300)
        if request[1:2] == b"\1":
            asked.append(str(ip_address(request[4:8])))
            writer.write(b"\5\0\0\1" + bytes(6))
            await reader.readuntil(b"\r\n\r\n")
            writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi")
        elif names is None:
            writer.write(b"\5\7\0\1" + bytes(6))
        elif request[:4] == b"\5\xf0\0\3":
            found = names.get(request[5 : 5 + request[4]].decode())
            writer.write(b"\5\0\0\1" + ip_address(found).packed + bytes(2) if found else b"\5\4\0\1" + bytes(6))
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"


@pytest.mark.parametrize("user", ["", "me:open@"])
async def test_a_proxy_looks_the_name_up_and_is_given_the_checked_address(user):
    async with socks_proxy({"a.test": PUBLIC}, asked := []) as address:
        page = await PublicClient(pytest.fail).fetch("http://a.test/", proxy=Proxy(f"socks5://{user}{address}"))
    assert (page.body, asked) == (b"hi", [PUBLIC])


@pytest.mark.parametrize(
    ("names", "user", "cause"),
    [
        ({"a.test": "192.168.0.1"}, "", "not a public address"),
        ({}, "", "could not find a.test"),
        (None, "", "search.proxy_dns"),
        ({"a.test": PUBLIC}, "me:shut@", "did not let me in"),
    ],
)
async def test_a_failed_look_up_never_falls_back_to_the_houses_dns(names, user, cause):
    async with socks_proxy(names, asked := []) as address:
        with pytest.raises(MuninnError, match=cause):
            await PublicClient(pytest.fail).fetch("http://a.test/", proxy=Proxy(f"socks5://{user}{address}"))
    assert asked == []


async def test_the_owner_can_leave_look_ups_to_the_house():
    async def resolve(_host):
        return [PUBLIC]

    async with socks_proxy(None, asked := []) as address:
        await PublicClient(resolve).fetch("http://a.test/", proxy=Proxy(f"socks5://{address}", resolves=False))
    assert asked == [PUBLIC]


def test_an_address_ends_where_the_sentence_takes_over():
    text = "see www.a.test/x, (https://b.test/y) or https://c.test/Raven_(bird)."
    assert addresses_in(text) == ["www.a.test/x", "https://b.test/y", "https://c.test/Raven_(bird)"]
