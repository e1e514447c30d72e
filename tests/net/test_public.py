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
