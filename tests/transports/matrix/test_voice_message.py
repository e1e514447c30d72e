import pytest

from tests.rigs import voices

pytestmark = [pytest.mark.matrix, pytest.mark.voice]


async def test_an_encrypted_voice_message_is_acted_on(house, oz, bot, chat, online):
    sound = voices.encoded(voices.spoken("Add bananas to the shopping list."), "ogg", "libopus", 48000)
    note = await oz.sealed_file("Voice message.ogg", "audio/ogg", sound)
    note |= {"msgtype": "m.audio", "org.matrix.msc3245.voice": {}}
    del note["filename"]  # as Element sends it
    async with online():
        assert "Added bananas" in (await oz.ask(chat, bot, "Voice message", **note))["content"]["body"]
    assert await house.db.all("SELECT text FROM list_items") == [{"text": "bananas"}]
