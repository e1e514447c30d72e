"""Photos from a sentence to a display's page, on the stand-in for Immich."""

import os
from datetime import timedelta
from uuid import uuid4

import pytest
from playwright.async_api import expect

from muninn.errors import MuninnError
from muninn.services.immich import Album
from muninn.tools.photos import capability
from muninn.tools.photos.library import PhotosSettings
from muninn.tools.photos.setup import Form, connect
from muninn.tools.photos.wishes import album_about
from tests.rigs.chromium import chromium
from tests.rigs.immich import KEY, PHOTOS, id_of, immich
from tests.rigs.stand_in import served
from tests.support import GUS, KIT, OZ


@pytest.fixture
async def server(house):
    async with served(app := immich()) as app.state.url:
        await connect(house, None, Form(url=f"{app.state.url}/api/", key=f"{KEY}\n"))
        yield app.state


@pytest.fixture
async def tablet(house, server):
    await house.devices.add("Frame", await house.rooms.save("Hall"))
    return await house.devices.add("Fridge tablet", await house.rooms.save("Kitchen"))


def sent(reply):
    return [p["name"] for file in reply.attachments for p in PHOTOS if str(id_of(p["name"])).encode() in file.data]


async def test_finding_by_person_place_date_album_and_look(server, say):
    for text, names in {
        "show me photos of Ella": ["tree", "forum"],
        "any pictures of me and Ella?": ["tree"],
        "find pictures from our trip to Italy": ["forum", "vows"],
        "show photos of Ella in Rome last summer": ["forum"],
        "show me last Christmas's photos": ["tree"],
        "pictures from summer 2019": ["vows"],
        "show photos of May": ["dog beach"],
        "show photos taken in July": ["forum"],
        "show me the wedding album": ["vows"],
        "show our wedding photos": ["vows"],
        "show my favourite photos": ["tree"],
        "photos of the dog on the beach": ["dog beach", "tree", "forum", "vows"],
        "photos of Sam Cole in Rome": [],
    }.items():
        reply = await say(text)
        assert (reply.lane, sent(reply)) == ("reflex", names), (text, reply.text)
    assert reply.text == "I found no photos of Sam Cole in Rome."
    assert (await say("show photos of May")).text == "I found 1 photo of May, taken in Whitby."
    assert "Our Wedding" in (await say("which photo albums do we have?")).text


def test_an_album_is_found_without_its_year_unless_there_are_several():
    albums = [
        Album(id=uuid4(), albumName=name, assetCount=1) for name in ("Cornwall 2025", "Cornwall 2026", "Skye 2024")
    ]
    assert album_about(["skye"], ["skye"], albums) is albums[2]
    assert album_about(["cornwall"], ["cornwall", "2026"], albums) is albums[1]
    assert album_about(["cornwall"], ["cornwall"], albums) is None


async def test_a_wrong_name_changes_nothing_and_offers_the_nearest(tablet, say):
    for text, answer in {
        "start a slideshow of Elle in the kitchen": 'Did you mean "Ella"',
        "show the weding album on the fridge tablet": 'Did you mean "Our Wedding"',
        "start a slideshow in the kitty": 'Did you mean "Kitchen"',
        "show photos of Sam": "Sam Berg or Sam Cole",
        "start a slideshow of 1999 in the hall": "no photos",
    }.items():
        reply = await say(text)
        assert answer in reply.text and not reply.calls[0].changed, text


async def test_a_bad_connection_is_explained_and_not_saved(house, server, say, model_environment):
    saved, nothing_there = house.config[PhotosSettings], model_environment["MUNINN_MODEL__URL"]
    for url, key, cause in (
        (server.url, "wrong", "refused the API key"),
        (server.url, "k…y", "characters"),
        (f"{server.url}/photos", KEY, "Check the address"),
        (nothing_there, KEY, "cannot reach Immich"),
    ):
        with pytest.raises(MuninnError, match=cause):
            await connect(house, None, Form(url=url, key=key))
    assert house.config[PhotosSettings] == saved
    assert await capability.check[0](house) == "1 album and 5 named faces"
    server.permissions.remove("asset.view")
    assert "asset.view" in (await say("show photos of Ella")).text


async def test_children_and_guests_see_no_photos(server, say):
    for who in (KIT, GUS):
        assert "not allowed" in (await say("show photos of Ella", who)).text


async def test_a_display_gets_its_own_show_and_nothing_else(house, tablet, say, client, clock):
    kitchen, hall = await client(tablet), await client(await house.devices.named("Frame"))
    await say("show photos of Ella in Rome")
    assert "not showing Muninn's page" in (await say("put them on the kitchen display")).text
    assert (await kitchen.get("/api/slideshow")).json() == [{"id": str(id_of("forum")), "taken": "2026-07-14"}]
    forum = f"/api/slideshow/{id_of('forum')}"
    assert (await kitchen.get(forum)).headers["content-type"] == "image/jpeg"
    refused = [kitchen.get(f"/api/slideshow/{id_of('scan')}"), hall.get(forum), (await client(OZ)).get(forum)]
    assert [(await each).status_code for each in refused] == [404, 404, 403]

    assert (await say("stop the slideshow")).text == "Stopped the slideshow on Fridge tablet."
    assert (await say("start a slideshow")).text == "On which display?"
    assert (await say("the kitchen")).text == "Showing 4 photos on Fridge tablet."
    clock.time += timedelta(hours=3)
    assert (await kitchen.get(forum)).status_code == 404


@pytest.mark.browser
async def test_the_page_shows_photos_and_never_holds_the_key(house, tablet, site, say):
    async with chromium() as browser:
        page, responses = await browser.new_page(viewport={"width": 1280, "height": 800}, locale="en-GB"), []
        page.on("response", lambda response: responses.append(response))
        await page.goto(f"{site}/signin#{(await house.credentials.issue_link(tablet)).partition('#')[2]}")
        await say("show photos of Ella on the fridge tablet")
        await expect(page.get_by_alt_text("Photo from 25 December 2026")).to_be_visible(timeout=30_000)
        await page.mouse.click(600, 400)
        await expect(page.get_by_text("14 July 2026")).to_be_visible(timeout=30_000)
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=f"{folder}/slideshow.png", animations="disabled")
        assert all(response.url.startswith(site) for response in responses)
        assert not any([KEY.encode() in await each.body() for each in responses if "slideshow" in each.url])
        await page.get_by_label("Stop the slideshow").click()
        await expect(page.get_by_label("Slideshow", exact=True)).to_be_hidden()
