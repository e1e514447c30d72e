"""From a sentence to entities, in a picture built in memory."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.conversation import reflex, wording
from muninn.conversation.turn import context_for
from muninn.tools.home import grammar
from muninn.tools.home.actions import search_for
from muninn.tools.home.link import Area, Entity, Floor, Link, Picture
from muninn.tools.home.names import Names
from muninn.tools.home.sentences import read_orders
from muninn.tools.home.targets import Ambiguous, NoMatch, Search
from tests.conftest import message

DOWN, UP = Floor("down", "Ground Floor"), Floor("up", "Upstairs")
ROOMS = {
    Area("kitchen", "Kitchen", floor=DOWN): ["light.spots", "light.cafe_lamp", "media_player.radio", "switch.kettle"],
    Area("lounge", "Lounge", floor=DOWN): ["light.lounge_light", "cover.bay_curtains", "vacuum.dusty"],
    Area("one", "Bedroom 1", floor=UP): ["light.bedroom_1_light", "fan.tower_fan"],
    Area("two", "Bedroom 2", floor=UP): ["light.bedroom_2_light", "climate.radiator"],
    Area("entry", "Entry", floor=DOWN): ["lock.smart_lock"],
    Area("garden", "Garden"): ["light.lantern", "valve.sprinkler", "switch.pond_pump"],
}
HOME = Picture(
    {id: Entity(id, id.split(".")[1].replace("_", " "), "on", area=area) for area, ids in ROOMS.items() for id in ids},
    list(ROOMS),
)


@pytest.fixture
def read(house, monkeypatch):
    async def glance():
        return HOME

    monkeypatch.setattr(house.part(Link), "glance", glance)

    async def read(sentence):
        ctx = await context_for(house, message(sentence, room="Kitchen"))
        orders = [call.args for call in await reflex.match(ctx, wording.bare(sentence)) if call.tool == "home_control"]
        found = [search_for(ctx, HOME, args["do"], args.get("value", "")).find(args["target"]) for args in orders]
        return "; ".join(
            f"{args['do']} {' '.join(sorted(entity.id.split('.')[1] for entity in entities))}"
            for args, entities in zip(orders, found, strict=True)
        )

    return read


async def test_orders(read):
    expected = {
        "lights off": "off cafe_lamp spots",
        "turn the Café lamp back on": "on cafe_lamp",
        "bedroom two light to 20%": "set bedroom_2_light",
        "kill the lights upstairs": "off bedroom_1_light bedroom_2_light",
        "switch on the outside lights": "on lantern",
        "all the downstairs lights off except the spots": "off cafe_lamp lounge_light",
        "turn off the upstairs lights, not the one in bedroom 1": "off bedroom_2_light",
        "turn on the living room and garden lights": "on lantern lounge_light",
        "turn off the bedroom 1 light and fan": "off bedroom_1_light tower_fan",
        "turn the kettle on and the radio off": "on kettle; off radio",
        "I'm off to bed, lock the front door": "lock smart_lock",
        "the sprinkler is still going, turn it off": "off sprinkler",
        "draw the sitting room drapes": "close bay_curtains",
        "it's freezing in bedroom 2": "up radiator",
        "lights off except the garden": "off bedroom_1_light bedroom_2_light cafe_lamp lounge_light spots",
        "hoover the kitchen": "on dusty",
        "send the vacuum back to its dock": "dock dusty",
        "next track in the kitchen": "next radio",
        "turn on the kichen lights": "on cafe_lamp spots",
    }
    assert {sentence: await read(sentence) for sentence in expected} == expected


async def test_other_sentences_are_left_alone(read):
    sentences = [
        "turn off the spots in ten minutes",
        "turn on the spots at 7",
        "remind me to lock the front door",
        "tell Sam to turn off the kettle",
        "if it rains, close the sprinkler",
        "add clean the kitchen to my list",
        "play jazz in the kitchen",
        "I want a blue lantern",
        "the lantern is on",
        "turn off the pool pump",
        "stop the alarm",
        "open the entry",
        "turn on the light in bedroom 7",
        "do not open the curtains",
    ]
    assert [sentence for sentence in sentences if await read(sentence)] == []


def test_home_assistants_grammar_reads_locks_the_right_way_round():
    [locking], [unlocking] = (grammar.read_orders(f"{verb} the smart lock", HOME) for verb in ("lock", "unlock"))
    assert (locking.verb, unlocking.verb) == ("lock", "unlock")


def test_an_exception_is_not_reached_through_a_group():
    group = Entity("light.all", "Kitchen group", "on", {"entity_id": ["light.spots", "light.cafe_lamp"]})
    found = Search(Picture(HOME.entities | {group.id: group}, HOME.areas), ["light"]).find("all lights except spots")
    assert group not in found and HOME.entities["light.cafe_lamp"] in found


WORDS = "turn on off the all lights kitchen bedroom 1 and , except but here it 50 % not lock back to is fan é {x}"


@given(st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join))
def test_any_words_give_only_entities_of_the_domain_asked_for(sentence):
    assert all(order.verb for order in read_orders(sentence, HOME.derived(Names)))
    with suppress(NoMatch, Ambiguous):
        assert {entity.domain for entity in Search(HOME, ["light"]).find(sentence)} == {"light"}
