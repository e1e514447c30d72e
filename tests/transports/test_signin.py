import subprocess
import sys
from datetime import timedelta
from subprocess import PIPE

import httpx
import pytest

from muninn.errors import MuninnError
from muninn.transports.web.guard import MAX_BODY_BYTES
from muninn.transports.web.server import Door, own_link
from muninn.transports.web.settings import WebSettings
from tests.support import ADA


@pytest.fixture
async def link(house, site):
    return {"token": (await own_link(house, await house.people.get(ADA))).partition("#")[2]}


async def test_a_link_signs_in_once_and_signing_out_revokes(client, link):
    phone, other = await client(), await client()
    cookie = (await phone.post("/api/signin", json=link)).headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and "Secure" not in cookie
    assert (await phone.get("/api/me")).json()["name"] == "Ada"
    assert (await other.post("/api/signin", json=link)).status_code == 401
    other.cookies.update(phone.cookies)
    await phone.post("/api/signout")
    assert (await other.get("/api/me")).status_code == 401


async def test_wrong_links_are_slowed(client, clock, link):
    web = await client()
    codes = [(await web.post("/api/signin", json={"token": "wrong"})).status_code for _ in range(11)]
    assert codes == [401] * 10 + [429]
    clock.time += timedelta(seconds=61)
    assert (await web.post("/api/signin", json=link)).is_success


async def test_other_hosts_and_origins_are_refused(client, site):
    web = await client(ADA)
    assert "web.allowed_hosts" in (await web.get("/api/me", headers={"Host": "rebound.test"})).text
    for origin in ("http://other.test", "null", "http://127.0.0.1:1"):
        assert (await web.post("/api/signout", headers={"Origin": origin})).status_code == 403
    assert (await web.get("/api/me", headers={"Origin": site})).is_success
    assert "default-src 'self'" in (await web.get("/")).headers["content-security-policy"]


async def test_behind_a_tls_proxy(house, client, link):
    house.config.save(WebSettings, url="https://Muninn.test/")
    assert (await own_link(house, await house.people.get(ADA))).startswith("https://muninn.test/signin#")
    headers = {"Host": "muninn.test", "Origin": "https://muninn.test"}
    assert "Secure" in (await (await client()).post("/api/signin", json=link, headers=headers)).headers["set-cookie"]


async def test_settings_that_cannot_work_are_refused(house):
    for wrong in ({"url": "https://home.test/muninn"}, {"url": "http://home.test:port"}, {"host": "everywhere"}):
        with pytest.raises(MuninnError, match=r"web\."):
            house.config.save(WebSettings, **wrong)


async def test_bodies_have_limits(client):
    async def unannounced():
        yield b" " * 20_000

    anyone, ada = await client(), await client(ADA)
    assert (await anyone.post("/api/signin", content=unannounced())).status_code == 413
    assert "16,000,000 bytes" in (await ada.post("/api/chat", content=b" " * (MAX_BODY_BYTES + 1))).text
    for body in ("[" * 100_000, '{"text": "\\ud800"}', '{"text": " "}'):
        assert (
            await ada.post("/api/chat", content=body, headers={"Content-Type": "application/json"})
        ).status_code == 400
    assert (
        await ada.post("/api/chat", content='{"text": "hi"}', headers={"Content-Type": "text/plain"})
    ).status_code == 400


def test_the_server_prints_a_link_only_until_the_owner_has_a_session(muninn):
    def printed(then):
        with subprocess.Popen(
            [sys.executable, "-m", "muninn", "serve"], env=muninn.env, stdout=PIPE, text=True
        ) as server:
            try:
                server.stdout.readline()
                then(server.stdout)
            finally:
                server.terminate()
            return server.stdout.read()

    def sign_in(output):
        origin, token = output.readline().split()[-1].split("/signin#")
        httpx.post(f"{origin}/api/signin", json={"token": token}, trust_env=False).raise_for_status()

    printed(sign_in)
    assert printed(lambda output: None) == ""


def test_on_the_lan_links_use_the_computers_name(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Attic.home")
    web = WebSettings(host="0.0.0.0")
    assert (web.public_url(8765), web.local_url(8765)) == ("http://attic.local:8765", "http://127.0.0.1:8765")
    assert web.answers_to("attic.local") and web.answers_to("192.168.1.20") and not web.answers_to("attic.test")
    assert not WebSettings().answers_to("attic.local")


async def test_by_default_only_loopback_is_served_and_a_token_in_an_address_opens_nothing(house, client):
    assert house.part(Door).socket.getsockname()[0] == "127.0.0.1"
    token, web = await house.credentials.issue_token(await house.people.get(ADA)), await client()
    for name in ("token", "access_token", "muninn_session"):
        assert (await web.get("/api/me", params={name: token})).status_code == 401
    page = await web.get("/", params={"server": "http://other.test"})
    policy = page.headers["content-security-policy"]
    assert "other.test" not in page.text and "default-src 'self';" in policy and "connect-src" not in policy
