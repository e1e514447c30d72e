"""Made from the application's own routes, so a new route is closed to everyone until a list here opens it."""

import asyncio
import re

import pytest
import requests
import schemathesis
from hypothesis import given, settings

from muninn.messages import Role
from muninn.transports.web import local_api
from tests.support import ADA, KIT, OZ
from tests.transports.support import chat

OPEN = r"/health|/api/signin"
FOR_DISPLAYS = rf"{OPEN}|/api/(me|signout|chat|notices.*|today|list-items/.*|slideshow.*|voice.*)|/v1/.*|/openapi.json"
FOR_EVERYONE = rf"{FOR_DISPLAYS}|/api/(me/.*|history|files/.*|sign-ins.*|memories.*|connections(/[^/]*)?)"
FOR_ADULTS = rf"{FOR_EVERYONE}|/api/open-house"


@pytest.fixture
def routes(application):
    described = [(m.upper(), path) for path, methods in application.openapi()["paths"].items() for m in methods]
    return [*described, ("GET", "/openapi.json"), *(("POST", route.path) for route in local_api.router.routes)]


async def statuses(web, routes, skipped):
    return {
        (method, path): (await web.request(method, re.sub(r"{\w+}", "1", path), json={})).status_code
        for method, path in routes
        if not re.fullmatch(skipped, path)
    }


async def test_every_route_needs_credentials(house, client, routes):
    web = await client()
    unused_link = (await house.credentials.issue_link(await house.people.get(OZ))).partition("#")[2]
    for headers in ({}, {"Authorization": "Bearer wrong"}, {"Cookie": f"muninn_session={unused_link}"}):
        web.headers = headers
        found = await statuses(web, routes, OPEN)
        assert len(found) > 30 and found == dict.fromkeys(found, 401)


async def test_every_route_refuses_the_wrong_person(house, client, routes):
    display = await house.devices.add("Hall", role=Role.ADULT)
    for who, theirs in ((ADA, FOR_ADULTS), (KIT, FOR_EVERYONE), (display, FOR_DISPLAYS), (OZ, r"(?!/local).*")):
        found = await statuses(await client(who), routes, theirs)
        assert found and found == {route: 401 if route[1].startswith("/local") else 403 for route in found}


async def test_one_persons_ids_get_another_nothing(client, routes):
    ada, kit = await client(ADA), await client(KIT)  # each of Ada's things is number 1
    await chat(ada, "add zircon to my private gifts list")
    await chat(ada, "remember that my locker word is zircon")
    before = [(await ada.get(path)).text for path in ("/api/today", "/api/history", "/api/memories")]
    body = {"ticked": True, "shared": True, "text": "changed"}
    for method, path in routes:
        if "{" in path:
            response = await kit.request(method, re.sub(r"{\w+}", "1", path), json=body)
            assert response.is_client_error and "zircon" not in response.text, path
    assert "zircon" not in str([await chat(kit, f"!{command} 1") for command in ("undo", "approve")])
    assert (await kit.get("/api/sign-ins", params={"name": "Ada"})).status_code == 403
    assert [(await ada.get(path)).text for path in ("/api/today", "/api/history", "/api/memories")] == before


async def test_schemathesis_finds_no_server_error(house, client, site, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    web = await client(OZ)
    schema = schemathesis.openapi.from_dict((await web.get("/openapi.json")).json())
    # Left out: a stream that never ends, signing out, and what would try a made-up address.
    operations = [
        operation
        for operation in (result.ok() for result in schema.get_all_operations())
        if not re.fullmatch(
            r"GET /api/(notices|voice/notices|checks)|POST /api/(signout|connections/.*)", operation.label
        )
    ]

    def fuzz(operation, authorization):
        modes = schemathesis.GenerationMode

        @settings(max_examples=12)
        @given(operation.as_strategy() | operation.as_strategy(generation_mode=modes.NEGATIVE))
        def run(case):
            # Not `case.call`, which fails on the fork of urllib3 that caldav brings with it.
            response = requests.request(**case.as_transport_kwargs(site, {"Authorization": authorization}))
            assert response.status_code < 500, case.as_curl_command()

        run()

    for operation in operations:
        await asyncio.to_thread(fuzz, operation, (await client(OZ)).headers["Authorization"])
    assert len(operations) > 30
