import asyncio
import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.async_api import expect
from prometheus_client.parser import text_string_to_metric_families

from muninn.ops import doctor
from muninn.ops.alerts import board
from muninn.transports.web.server import own_link
from tests.rigs.alertmanager import alertmanager
from tests.rigs.chromium import chromium
from tests.support import OZ

TOKEN = "a-long-monitoring-token"


@pytest.fixture
async def monitor(house, client):
    await doctor.connect(house, await house.people.get(OZ), "monitoring", {"token": TOKEN})
    web = await client()
    web.headers["Authorization"] = f"Bearer {TOKEN}"
    return web


async def test_metrics_count_turns_and_the_token_opens_nothing_else(monitor, client, say):
    await say("add zircon to the shopping list")
    text = (await monitor.get("/metrics")).text
    samples = {(s.name, *s.labels.values()): s.value for f in text_string_to_metric_families(text) for s in f.samples}
    assert samples["muninn_turn_seconds_count", "reflex"] == 1 and "zircon" not in text
    assert [(await monitor.get(path)).status_code for path in ("/api/me", "/api/alerts")] == [401, 401]
    assert (await (await client()).get("/metrics")).status_code == 401


async def test_the_list_of_connections_says_which_are_made(monitor, client):
    listed = (await (await client(OZ)).get("/api/connections")).json()
    assert [each["name"] for each in listed if each["connected"]] == ["monitoring"] and len(listed) > 10


async def test_a_malformed_alert_is_refused_with_its_cause(house, monitor):
    assert "text" in (await monitor.post("/api/alerts", json={"name": "x"})).json()["detail"]
    assert (await monitor.post("/api/alerts/alertmanager", content="{")).status_code == 400
    assert "Content-Type" in (await monitor.post("/api/alerts", data={"text": "low"})).text
    as_json = {"Content-Type": "application/json"}
    assert "not valid JSON" in (await monitor.post("/api/alerts", content="{'text': 1}", headers=as_json)).text
    assert await house.db.all("SELECT * FROM alerts") == []
    assert (await monitor.post("/api/alerts", json={"title": "UPS", "message": "low", "status": "firing"})).is_success
    assert [row["name"] for row in await board.firing(house)] == ["UPS"]


async def test_a_real_alertmanager_fires_and_resolves(house, monitor, site, clock, inbox, tmp_path):
    alert = {"labels": {"alertname": "DiskFull", "instance": "nas"}, "annotations": {"summary": "97% used"}}
    alert["startsAt"] = (datetime.now(UTC) - timedelta(minutes=1)).isoformat()
    with alertmanager(tmp_path, f"{site}/api/alerts/alertmanager", TOKEN) as url:
        for ending in ({}, {"endsAt": datetime.now(UTC).isoformat()}):
            (await house.http.post(f"{url}/api/v2/alerts", json=[alert | ending])).raise_for_status()
            async with asyncio.timeout(30):
                while bool(await board.firing(house)) == bool(ending):
                    await asyncio.sleep(0.05)
            clock.time += board.GATHER
            await house.jobs.run_due()
    assert inbox.texts == [
        "⚠️ Your monitoring reports `DiskFull`. `nas: 97% used`",
        "✅ Your monitoring reports that `DiskFull` is over.",
    ]


@pytest.mark.browser
async def test_the_health_page_plots_latency_and_lane_share(house, monitor, say):
    await say("add milk to the shopping list")
    for ago in range(1, 11):
        for lane, ms, turns in (("reflex", 20, 14 - ago), ("direct", 900, 4), ("conversation", 4000, ago)):
            for _ in range(turns):
                at = house.now() - timedelta(ago)
                await house.db.insert("timings", at=at, lane=lane, ms=ms * (1 + ago % 3), stages=f'{{"{lane}": {ms}}}')
    await monitor.post("/api/alerts", json={"name": "<b>UPS</b>", "text": "On battery", "status": "firing"})
    async with chromium() as browser:
        page = await browser.new_page(viewport={"width": 1200, "height": 1100}, locale="en-GB")
        await page.goto(await own_link(house, await house.people.get(OZ)))
        await page.get_by_role("link", name="Health", exact=True).click()
        await expect(page.get_by_text("<b>UPS</b>")).to_be_visible()
        await expect(page.get_by_role("img", name="Median time").locator("circle")).to_have_count(31)
        await expect(page.get_by_role("img", name="Share of messages").locator("rect")).to_have_count(31)
        if folder := os.environ.get("SCREENSHOTS"):
            await page.screenshot(path=Path(folder, "health-plots.png"))
