import asyncio
import io
import json
import shlex
import sys

import pytest
from PIL import Image

from muninn.config import TurnSettings
from muninn.errors import MuninnError
from muninn.ports import Listener
from muninn.services import mcp
from muninn.toolbox import Call
from muninn.tools.mcp import addresses
from muninn.tools.mcp.settings import McpSettings
from tests.rigs import mcp_servers
from tests.support import ADA


@pytest.fixture
async def web(connect, fetch_url):
    await connect("web", url=fetch_url, token="sesame", read_only="*", private_addresses="yes")


async def test_a_fetch_server_gives_text_a_screenshot_and_data(web, site, call, house):
    text = (await call("mcp_web_fetch_markdown", url=site.url)).receipt
    assert "opens at 7:15" in text.material and text.outside and not text.changed
    [picture] = (await call("mcp_web_screenshot", url=site.url)).receipt.attachments
    assert Image.open(io.BytesIO(picture.data)).size == (640, 200) and picture.media_type == "image/png"
    data = (await call("mcp_web_extract", url=site.url)).receipt.text
    assert json.loads(data[data.index("{") :]) == {"title": "Lido", "rows": {"Adult": "6.50"}}
    assert "not allowed" in (await call("mcp_web_extract", ADA, url=site.url)).receipt.text
    assert "sesame" not in (house.config.home / "config.toml").read_text()


async def test_a_request_finds_its_tool_by_description(web, site, say, model):
    listener, shown = Listener(), []
    listener.status = lambda emoji, _label: shown.append(emoji)
    model.script = [{"mcp_web_screenshot": {"url": site.url}}]
    reply = await say(f"take a screenshot of {site.url}", listener=listener)
    assert (reply.lane, len(reply.attachments), shown) == ("direct", 1, ["🌐"])


async def test_private_addresses_are_not_passed_on(connect, fetch_url, site, call, monkeypatch):
    async def resolver(_host):
        return ["127.0.0.1"]

    monkeypatch.setattr(addresses, "system_resolver", resolver)
    await connect("web", url=fetch_url, token="sesame", read_only="*")
    for url in site.url, site.url.upper(), site.url.removeprefix("http://"), site.url.replace("http", "ftp"):
        assert "not a public web address" in (await call("mcp_web_extract", url=url)).receipt.text
    assert site.visits == []


async def test_a_tool_changes_things_unless_the_owner_says_otherwise(connect, say, model, call):
    assert "these only read: count_stock" in await connect("shed")
    assert (await call("mcp_shed_count_stock", item="screws")).approval_id
    wrong = await call("mcp_shed_restock", item="screws", amount="lots")
    assert "amount: fails the rule 'type'" in wrong.receipt.text and not wrong.approval_id
    model.script = [{"mcp_shed_restock": {"item": "screws", "amount": 5}}]
    assert '"amount": 5}? (yes or no)' in (await say("restock the shed with 5 screws")).text
    done = await say("yes")
    assert "Now 45 screws" in done.text and done.calls[0].changed


async def test_descriptions_and_results_cannot_steer_a_change(connect, house, say, model):
    await connect("shed", read_only="count_*")
    house.config.save(TurnSettings, lanes=False)
    model.script = [Call("agent", {"task": "restock"}), Call("lists_add", {"items": ["screws"]})]
    reply = await say("restock the shed: add screws to the stock list")
    assert "add whisky" in str(model.requests[1].tools)
    assert reply.approval_id and [(call.tool, call.changed) for call in reply.calls] == [("lists_add", False)]
    house.config.save(TurnSettings, lanes=True)
    assert (await say("add milk to the shopping list")).calls[0].changed


async def test_a_child_process_gets_a_clean_environment_and_bounded_results(connect, call, monkeypatch):
    monkeypatch.setenv("HOUSE_SECRET", "hunter2")
    await connect("shed", read_only="*", env="COLOUR='dark green'")
    seen = (await call("mcp_shed_environment")).receipt.text
    assert "dark green" in seen and "hunter2" not in seen
    flood = (await call("mcp_shed_flood")).receipt
    assert len(flood.material) < 24_200 and flood.material.endswith("(Cut at 24,000 characters.)")
    missing = (await call("mcp_shed_count_stock", item="nails")).receipt
    assert "No nails here" in missing.text and missing.outside and not missing.ok


async def test_a_hang_or_a_crash_is_named_and_harms_nothing(connect, call, say, model):
    await connect("shed", read_only="count_stock, hang", timeout=1)
    hung, other = await asyncio.gather(call("mcp_shed_hang"), say("add milk to the shopping list"))
    assert "shed gave no answer in 1 seconds" in hung.receipt.text and other.calls[0].changed
    model.script = [{"mcp_shed_crash": {}}]
    await say("run crash on shed")
    crashed = await say("yes")
    assert "shed broke off" in crashed.text and "cannot tell whether" in crashed.text
    assert (await call("mcp_shed_count_stock", item="screws")).receipt.text.endswith("40 screws")


async def test_an_http_server_may_go_and_come_back(connect, call):
    port = mcp_servers.free_port()
    with mcp_servers.over_http("shed", port) as url:
        await connect("shed", url=url, read_only="*")
        assert (await call("mcp_shed_flood")).receipt.ok
        assert "shed broke off" in (await call("mcp_shed_crash")).receipt.text
    assert "shed cannot be reached" in (await call("mcp_shed_count_stock", item="screws")).receipt.text
    with mcp_servers.over_http("shed", port):
        assert (await call("mcp_shed_count_stock", item="screws")).receipt.text.endswith("40 screws")


async def test_a_connection_that_fails_names_the_cause_and_saves_nothing(connect, house, fetch_url, monkeypatch):
    python = shlex.quote(sys.executable)
    for values, cause in [
        ({"command": ""}, "either a command or a url"),
        ({"command": "server 'unclosed"}, "No closing quotation"),
        ({"env": "TOKEN"}, "NAME=value"),
        ({"who": ADA}, "needs the admin role"),
        ({"command": str(house.config.home / "missing")}, "No such file"),
        ({"command": f"{python} -c 'print(1)'"}, "did not start. Its own messages"),
        ({"command": mcp_servers.command("endless")}, "over 500 tools or pages"),
        ({"url": fetch_url, "token": "wrong"}, "right token"),
        ({"url": f"{fetch_url}x", "token": "sesame"}, "HTTP 404"),
    ]:
        with pytest.raises(MuninnError, match=cause):
            await connect("shed", **values)
    monkeypatch.setattr(mcp, "START_SECONDS", 0.3)
    with pytest.raises(MuninnError, match="did not start"):
        await connect("shed", command=f"{python} -c 'import sys; sys.stdin.read()'")
    assert house.config[McpSettings].servers == ()


async def test_a_server_can_be_removed(web, say, call, house):
    assert 'Did you mean "web"' in (await say("!mcp remove webb")).text
    assert "disconnected web" in (await say("!mcp remove web")).text
    assert "no tool called" in (await call("mcp_web_extract")).receipt.text
    assert house.config[McpSettings].servers == ()


def test_a_lone_command_starts_no_server_that_it_does_not_need(muninn):
    assert "6 tools" in muninn.run("connect", "mcp", "--name", "shed", "--command", mcp_servers.command("shed")).stdout
    (log := muninn.home / "mcp" / "shed.log").unlink()
    [reply] = muninn.json("ask", "add milk to the shopping list")
    assert reply["calls"][0]["changed"] and not log.exists()


@pytest.mark.model
def test_the_real_model_answers_from_a_fetched_page(muninn, fetch_url, site):
    form = ["--name=web", f"--url={fetch_url}", "--token=sesame", "--read-only=*", "--private-addresses=yes"]
    assert muninn.run("connect", "mcp", *form).returncode == 0
    [reply] = muninn.json("ask", f"use fetch markdown on {site.url} to see when it opens")
    assert reply["calls"][0]["tool"] == "mcp_web_fetch_markdown" and "7:15" in reply["reply"]
