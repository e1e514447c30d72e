from tests.support import ADA, OZ


async def test_a_fact_is_recalled_later_by_its_owner_alone_until_shared(say):
    await say("remember that the spare key is under the pot", ADA)
    assert "pot" not in (await say("where is the spare key", OZ)).text
    await say("share that", ADA)
    assert "under the pot" in (await say("where is the spare key", OZ, fresh=True)).text


async def test_forgetting_asks_first(say):
    await say("remember that the spare key is under the pot")
    assert "under the pot" in (await say("forget the spare key")).text
    await say("yes")
    assert "pot" not in (await say("what do you know about the spare key")).text
