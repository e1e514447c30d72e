import asyncio
import gzip

import httpx
import pytest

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


async def test_a_proxy_is_given_the_checked_address():
    """The proxy is our own, on loopback. It answers for the page itself, and passes nothing on."""
    asked = []

    async def socks(reader, writer):
        await reader.readexactly(3)
        writer.write(b"\x05\x00")
        asked.append(".".join(map(str, (await reader.readexactly(10))[4:8])))
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi")
        writer.close()

    async def resolve(_host):
        return [PUBLIC]

    async with await asyncio.start_server(socks, "127.0.0.1", 0) as server:
        proxy = f"socks5://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        page = await PublicClient(resolve).fetch("http://a.test/", proxy=proxy)
    assert (page.body, asked) == (b"hi", [PUBLIC])
