import os
import shutil

import httpx
import pytest

from benchmarks.matrix import connected, survive
from muninn.errors import MuninnError
from muninn.services.matrix_api import Homeserver
from muninn.transports.matrix.account import MatrixSettings, homeserver, key_store
from muninn.transports.matrix.setup import matrix as check
from muninn.transports.matrix.setup import serve

pytestmark = pytest.mark.matrix


async def chain_of_trust(house, synapse, phone, bot):
    """Checks both signatures as the other client would, and gives the master key."""
    keys = await Homeserver(house.http, synapse.url, phone.access_token).post("keys/query", {"device_keys": {bot: []}})
    (master,) = keys["master_keys"][bot]["keys"].values()
    (signing,) = keys["self_signing_keys"][bot]["keys"].values()
    (device,) = keys["device_keys"][bot].values()
    assert phone.olm.verify_json(keys["self_signing_keys"][bot], master, bot, master)
    assert phone.olm.verify_json(device, signing, bot, signing)
    return master


async def test_the_identity_is_kept_and_never_replaced_unasked(house, synapse, sign_in, oz, bot):
    first = await chain_of_trust(house, synapse, oz, bot)
    await sign_in(bot)
    assert await chain_of_trust(house, synapse, oz, bot) == first
    shutil.rmtree(house.config.home / "matrix")
    with pytest.raises(MuninnError, match=r"key store .* is missing"):
        await check(house)
    with pytest.raises(MuninnError, match="--replace-identity"):
        await sign_in(bot)
    assert await chain_of_trust(house, synapse, oz, bot) == first
    await sign_in(bot, replace_identity="yes")
    assert await chain_of_trust(house, synapse, oz, bot) != first
    assert "cross-signed" in await check(house)


async def test_each_broken_part_of_the_account_is_named(house, sign_in, oz, bot, caplog):
    account = house.config[MatrixSettings]
    with pytest.raises(MuninnError, match="password"):
        await sign_in(bot, password="wrong")
    key_store(house, account).write_bytes(b"not a database")
    with pytest.raises(MuninnError, match="does not hold the keys"):
        await check(house)
    house.config.save(MatrixSettings, token=oz.access_token)
    with pytest.raises(MuninnError, match="token is not that of"):
        await check(house)
    house.config.save(MatrixSettings, token=account.token)
    await homeserver(house, account).post("logout", {})
    with pytest.raises(MuninnError, match="revoked"):
        await check(house)
    await serve(house)
    assert "revoked" in caplog.text


async def test_a_rate_limit_is_waited_out(monkeypatch):
    pauses = []
    answers = [
        httpx.Response(429, json={"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": 1500}),
        httpx.Response(429, text="Slow down", headers={"Retry-After": "7"}),
        httpx.Response(200, json={"event_id": "$1"}),
    ]

    async def pause(seconds):
        pauses.append(seconds)

    monkeypatch.setattr("muninn.services.matrix_api.asyncio.sleep", pause)
    async with httpx.AsyncClient(transport=httpx.MockTransport(lambda _: answers.pop(0))) as http:
        assert await Homeserver(http, "http://server.test").put("anything", {}) == {"event_id": "$1"}
    assert pauses == [1.5, 7]


@pytest.mark.crash
async def test_kills_and_a_server_restart_lose_and_repeat_nothing(muninn, synapse, oz):
    requests, kills = int(os.environ.get("MATRIX_REQUESTS", 10)), int(os.environ.get("MATRIX_KILLS", 2))
    counts = await survive(muninn, synapse, oz, await connected(muninn, synapse, oz), requests, kills)
    assert counts["took_effect_once"] == counts["answered_once"] == requests
    assert counts["in_order"] and not counts["other_replies"]
