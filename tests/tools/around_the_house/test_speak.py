from datetime import time

import pytest

from muninn.errors import MuninnError
from muninn.tools.speak import is_quiet, speak_in
from muninn.tools.speak.speakers import SpeakSettings
from tests.support import KIT, NOW

pytestmark = pytest.mark.home

ROOMS = ["attic", "snug", "porch"]


@pytest.fixture(autouse=True)
def server(house, furnish):
    house.config.save(SpeakSettings, engine="tts.demo_tts")
    able = {"supported_features": ["media_player.MediaPlayerEntityFeature.PLAY_MEDIA"]}
    return furnish(
        *(
            {"id": f"media_player.{room}", "name": f"{room} speaker", "area": room, "attributes": able}
            for room in ROOMS
        ),
        areas=[{"id": room, "name": room.title(), "floor": "Loft" if room == "attic" else None} for room in ROOMS],
    )


def heard(server):
    return [room for room in ROOMS if "tts" in server.attributes(f"media_player.{room}").get("media_content_id", "")]


@pytest.mark.parametrize(
    ("said", "rooms", "words"),
    [
        ("announce that dinner is in the snug", ROOMS, "dinner is in the snug"),
        ("tell everyone it's time to go", ROOMS, "it's time to go"),
        ("let the whole house know I'm home", ROOMS, "I'm home"),
        ("say good night in the snug", ["snug"], "good night"),
        ("announce in the loft that the bath is free", ["attic"], "the bath is free"),
    ],
)
async def test_announcing_needs_no_model(say, server, said, rooms, words):
    reply = await say(said)
    assert (heard(server), reply.calls[0].args["message"], reply.model_calls) == (rooms, words, 0)


async def test_the_chosen_player_wins_and_a_bad_one_is_told(house, say, server):
    await house.rooms.save("Snug", player="media_player.gone")
    assert "Attic and Porch" in (text := (await say("announce that tea is up")).text) and "media_player.gone" in text
    assert heard(server) == ["attic", "porch"]


async def test_an_unknown_room_is_silent(call, server):
    assert 'Did you mean "Attic"' in (await call("speak", message="hi", room="atic")).receipt.text
    assert heard(server) == []


async def test_quiet_hours_ask_first(say, clock, server):
    clock.time = NOW.replace(hour=23)
    assert "quiet hours" in (await say("say lights out in the attic")).text and heard(server) == []
    await say("yes")
    assert heard(server) == ["attic"]


@pytest.mark.parametrize(("begins", "ends", "quiet"), [(22, 7, False), (22, 11, True), (9, 11, True), (10, 10, False)])
async def test_quiet_hours_may_cross_midnight(house, begins, ends, quiet):
    house.config.save(SpeakSettings, quiet_from=time(begins), quiet_until=time(ends))
    assert is_quiet(house) is quiet


async def test_words_that_nobody_dictated_are_shown_first(call, server):
    assert (await call("speak", message="Ada's results came back")).approval_id and heard(server) == []


async def test_a_missing_message_is_asked_for(say, server):
    assert (await say("make an announcement")).awaits_answer
    await say("the taxi is here")
    assert heard(server) == ROOMS


async def test_only_an_adult_s_request_makes_a_sound(say, server):
    for said, who in ("announce that I rule", KIT), ("don't announce that dinner is ready", 1), ("say hi in French", 1):
        await say(said, who)
    assert heard(server) == []


async def test_code_can_speak_in_one_room_but_picks_no_engine_that_may_be_remote(house, server):
    await speak_in(house, "porch", "Hello")
    assert heard(server) == ["porch"]
    house.config.save(SpeakSettings, engine=None)
    with pytest.raises(MuninnError, match=r"no local voice.*tts.demo_tts"):
        await speak_in(house, "snug", "Hello")
