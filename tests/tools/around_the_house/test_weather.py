from datetime import datetime

import pytest

from muninn.conversation import reflex
from muninn.conversation.turn import context_for
from muninn.tools.weather.actions import WeatherSettings
from tests.conftest import message
from tests.support import ZONE

pytestmark = pytest.mark.home

DAYS = [
    {"condition": "sunny", "native_temperature": 12.4, "native_templow": 3},
    {"condition": "rainy", "native_temperature": 9, "native_templow": 5, "precipitation_probability": 80},
    {"condition": "cloudy", "native_temperature": None},
    {"condition": "snowy", "native_temperature": 0, "native_templow": -4},
]
NOW = {"temperature": 8, "humidity": 70, "native_wind_speed": 11, "daily_forecast": DAYS}


@pytest.fixture(autouse=True)
def forecast(furnish):
    furnish({"id": "weather.forecast_home", "name": "Forecast Home", "state": "partlycloudy", "attributes": NOW})


async def test_with_no_arguments_it_tells_of_now_and_three_days(call):
    assert (await call("weather")).receipt.text.splitlines() == [
        "Now: partly cloudy, 8°C, wind 11 km/h. Humidity 70%.",
        "Wednesday 10 March: sunny, 3 to 12°C.",
        "Thursday 11 March: rainy, 5 to 9°C, 80% chance of rain.",
        "Friday 12 March: cloudy.",
    ]


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("do I need an umbrella tomorrow?", "Expect rain.\nThursday 11 March: rainy"),
        ("will it rain today", "No rain is expected."),
        ("is it going to snow this weekend", "Expect snow.\nSaturday"),
        ("what's the weather like tonight", "Wednesday 10 March"),
        ("we're grilling on saturday, is it gonna snow?", "Expect snow.\nSaturday"),
        ("whats the wether tomorrow", "Thursday 11 March: rainy"),
        ("whats thursdays forecast", "Thursday 11 March: rainy"),
        ("what's on tomorrow, and what's the weather that day?", "Thursday 11 March: rainy"),
        ("how low does it get on thursday", "5 to 9°C"),
        ("how cold is it outside", "8°C"),
        ("weather for the next seven days", "That is all the forecast"),
        ("will it rain next month", "does not reach next month"),
        ("weather yesterday", "no record of past weather"),
    ],
)
async def test_plain_questions_need_no_model(say, said, answer):
    reply = await say(said)
    assert answer in reply.text and reply.model_calls == 0


async def test_other_questions_with_its_words_are_left_alone(house):
    for said in "what is snow", "how hot is the sun", "do I need a new coat", "what's the weather in Madrid":
        assert not await reflex.match(await context_for(house, message(said)), said), said


async def test_a_follow_up_keeps_the_topic(say):
    await say("will it rain tomorrow")
    assert (await say("what about Friday?")).text.startswith("No rain is expected.\nFriday")


async def test_another_place_never_gets_the_weather_at_home(call):
    assert "no forecast for Madrid" in (await call("weather", place="Madrid")).receipt.text
    assert "-24°C" in (await call("weather", place="north")).receipt.text


async def test_a_stranger_learns_nothing_of_the_house_from_a_failure(house, call):
    house.config.save(WeatherSettings, entity="weather.oak_lane")
    assert "no weather.oak_lane" in (await call("weather")).receipt.text
    receipt = (await call("weather", who=None)).receipt
    assert not receipt.ok and "oak" not in receipt.text


async def test_the_demo_service_gives_a_week(house, call, clock):
    clock.time = datetime.now(ZONE)
    house.config.save(WeatherSettings, entity="weather.demo_weather_south")
    receipt = (await call("weather", days=7)).receipt
    assert receipt.ok and "°C" in receipt.text.splitlines()[1]
    assert not (await call("weather", days=8)).receipt.ok


async def test_an_outing_is_not_taken_for_a_place(say, model):
    model.script = [{"weather": {"when": "tomorrow", "place": "beach"}}]
    assert "rainy" in (await say("is it a good day for the beach tomorrow")).text


@pytest.mark.parametrize(
    ("said", "place", "is_elsewhere"),
    [
        ("do i have to wear rain boots tomorrow", "rain", False),
        ("will the weather tomorrow be any better for grilling", "better for grilling", False),
        ("will it rain on the school run tomorrow", "school run", False),
        ("will it rain in beijing tomorrow", "beijing", True),
        ("will it rain in Sun Valley tomorrow", "Sun Valley", True),
    ],
)
async def test_only_a_place_that_was_said_as_one_is_looked_up(say, model, said, place, is_elsewhere):
    model.script = [{"weather": {"when": "tomorrow", "place": place}}]
    assert ("no forecast for" if is_elsewhere else "rainy") in (await say(said)).text
