"""Choosing among the readings of a recording. Each test says how well each text fits the sound."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.messages import Address, IncomingMessage
from muninn.models.speech import Heard
from muninn.tools.transcribe import speech
from muninn.tools.transcribe.expected import Expected
from muninn.tools.transcribe.mending import keeps_the_sense, without_slips
from muninn.tools.transcribe.vocabulary import Vocabulary
from muninn.transports.voice.hearing import as_request
from tests.support import OZ


@pytest.fixture
def understood(house, monkeypatch):
    async def understood(*readings, fits, clear=False):
        async def likelihoods(_heard, texts):
            return [({readings[0]: 0} | fits).get(text, -30) for text in texts]

        monkeypatch.setattr(house.part(speech), "likelihoods", likelihoods)
        message = IncomingMessage(readings[0], Address("voice", "here"), OZ, shared=True, spoken=True)
        return await as_request(house, message, Heard([*readings] if clear else [*readings, readings[0]], np.zeros(1)))

    return understood


async def test_a_command_that_sounds_alike_wins_only_if_it_fits_the_sound(understood):
    heard, meant = "Convert 5 miles to kill empress.", "Convert 5 miles to kilometers."
    assert await understood(heard, fits={meant: -5}) == meant
    assert await understood(heard, fits={meant: -20}) == heard


async def test_a_usual_request_is_not_put_in_the_place_of_an_unusual_one(understood):
    heard, usual = "Add peace to the shopping list.", "Add peas to the shopping list."
    assert await understood(heard, fits={usual: -3}) == usual
    assert await understood(heard, fits={usual: -6}) == heard
    assert await understood(heard, fits={usual: -3}, clear=True) == heard


async def test_the_first_word_and_words_that_sound_the_same_are_mended_in_clear_speech(understood):
    for heard, meant in [
        ("Set a pastor timer for 9 minutes.", "Set a pasta timer for 9 minutes."),
        ("With milk on the shopping list.", "Put milk on the shopping list."),
    ]:
        assert await understood(heard, fits={meant: -1}, clear=True) == meant


async def test_a_clear_command_is_not_listened_to_again(understood):
    assert await understood("Add Margaret to the shopping list.", fits=None, clear=True)  # scoring would fail


async def test_only_doubtful_speech_gets_a_second_hearing(house, understood, monkeypatch):
    meant = "Set a timer for 5 minutes."

    async def hear_again(heard):
        return Heard([meant], heard.passage)

    monkeypatch.setattr(house.part(speech), "hear_again", hear_again)
    assert await understood("Set a timer for 9 minutes.", fits={}, clear=True) == "Set a timer for 9 minutes."
    assert await understood("Set a timer for 9 minutes.", fits={}) == meant
    assert await understood("Set a tie more for 5 minnows.", fits={}, clear=True) == meant
    assert await understood("Don't set a timer.", fits={}) == "Don't set a timer."


async def test_shared_lists_are_expected_and_private_ones_are_not(house, say, understood):
    await say("add quinoa to the shopping list")
    await say("add zircon to my private gifts list")
    meant = "Take quinoa off the shopping list."
    assert await understood("Take keen war off the shopping list.", fits={meant: -2}) == meant
    assert not any("zircon" in text for _, text in (await house.part(Expected).vocabulary()).respellings("sircon", 3))


@pytest.mark.parametrize(
    "heard",
    [
        "Don't set a timer for 5 minutes.",
        "Set a time for 15 minutes.",
        "They set a timer for 5 minutes.",
        "Set a timer for 5 minutes yesterday.",
        "You set the timer for 5 minutes.",
    ],
)
async def test_a_negation_a_number_a_report_or_a_whole_word_is_never_mended_away(understood, heard):
    order = "Set a timer for 5 minutes."
    assert await understood(heard, order, fits={order: 0}) == heard


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Were out of tea.", "We're out of tea."),
        ("What is 15% of 80%?", "What is 15% of 80?"),
        ("Turned off the lamp.", "Turn off the lamp."),
        ("Remind me at 430 to call Sam.", "Remind me at 4:30 to call Sam."),
        ("Remind me to call Sam at 715pm.", "Remind me to call Sam at 7:15pm."),
        ("Add milk, to the list.", "Add milk to the list."),
        ("Set an alarm for 120 minutes.", "Set an alarm for 120 minutes."),
        ("Remind me to sell it for 250 pounds.", "Remind me to sell it for 250 pounds."),
        ("Were the lights on?", "Were the lights on?"),
    ],
)
def test_usual_slips_of_writing_are_put_right(written, meant):
    assert without_slips(written) == meant


@given(st.text(max_size=40))
def test_any_text_can_be_respelled(text):
    vocabulary = Vocabulary(["turn on the light"], ["Küche", "灯", "", "Radio 4"])
    assert all(cost >= 0 and respelled for cost, respelled in vocabulary.respellings(text, 3))
    assert keeps_the_sense(text, text)
