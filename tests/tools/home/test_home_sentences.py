"""From a sentence to entities, in a picture built in memory."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.conversation import reflex, wording
from muninn.conversation.turn import context_for
from muninn.toolbox import Call, Receipt
from muninn.toolbox.context import Step
from muninn.tools.home import grammar, moves
from muninn.tools.home.copied import locate_copied
from muninn.tools.home.link import Area, Entity, Floor, Link, Picture
from muninn.tools.home.locating import search_for
from muninn.tools.home.names import Names
from muninn.tools.home.orders import Value, read_value
from muninn.tools.home.reflexes import is_unsure
from muninn.tools.home.rooms import other_names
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


def short(ids):
    return " ".join(sorted(each.split(".")[1] for each in ids))


def told(args):
    """A guess ends in a question mark, and a choice starts with "which"."""
    if "pinned_choices" in args:
        return f"which {short(args['pinned_choices'])}"
    return f"{args['do']} {short(args['pinned_ids'])}{'?' * ('pinned_guess' in args)}" if "pinned_ids" in args else ""


@pytest.fixture
def read(house, monkeypatch):
    async def glance():
        return HOME

    monkeypatch.setattr(house.part(Link), "glance", glance)

    async def read(sentence):
        ctx = await context_for(house, message(sentence, room="Kitchen"))
        orders = [call.args for call in await reflex.match(ctx, wording.bare(sentence)) if call.tool == "home_control"]
        return "; ".join(map(told, orders))

    return read


async def test_a_door_named_in_a_remark_is_the_only_one_unlocked(house, monkeypatch):
    porch = Area("porch", "Porch")
    doors = {
        f"lock.{name}": Entity(f"lock.{name}", f"{name} door", "locked", area=porch) for name in ("porch", "front")
    }

    async def glance():
        return Picture(doors, [porch])

    monkeypatch.setattr(house.part(Link), "glance", glance)
    sentence = "the cleaner's waiting at the porch door, unlock it for her"
    [call] = await reflex.match(await context_for(house, message(sentence)), sentence)
    assert call.args["pinned_ids"] == ["lock.porch"]


async def test_orders(read):
    expected = {
        "turn on the lights where I am": "on cafe_lamp spots",
        "turn off the fan upstairs, and turn off all the lights up there": "off tower_fan; off bedroom_1_light bedroom_2_light",
        "turn the lounge, garden and kitchen lights off": "off cafe_lamp lantern lounge_light spots",
        "I want the lounge light and the tower fan off": "off lounge_light tower_fan",
        "trun teh kettle of": "off kettle",
        "ligths on im cooking": "on cafe_lamp spots",
        "ceiling light in here off": "off cafe_lamp spots",
        "make it 21 on the radiator": "set radiator",
        "its too dark in here i cant see my book": "on cafe_lamp spots",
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
        "turn on the kichen lights": "on cafe_lamp spots",
    }
    assert {sentence: await read(sentence) for sentence in expected} == expected


async def test_orders_among_unknown_words(read):
    expected = {
        "kill that annoying tower fan": "off tower_fan",
        "would you mind closing the bay curtains": "close bay_curtains",
        "Jo needs a nap so the bay curtains should come down": "down bay_curtains",
        "switch the lantern on so the driver can find us": "on lantern",
        "paint the lounge light green": "set lounge_light",
        "half brightness is plenty for the lounge": "set lounge_light",
        "Dusty is getting underfoot, park him": "dock dusty",
        "the children are playing in the garden in the dark": "on lantern",
        "I can barely hear the radio": "up radio",
        "bedroom 2 feels cold, put it up to 22": "set radiator",
        "bedroom 2 to 21": "set radiator",
        "knock a couple of degrees off the radiator": "down radiator",
        "the kettle shouldn't be on, sort that out": "off kettle",
        "no lights should be on upstairs": "off bedroom_1_light bedroom_2_light",
        "except for the spots, turn off the downstairs lights": "off cafe_lamp lounge_light",
        "leave the spots on but turn off all the other downstairs lights": "off cafe_lamp lounge_light",
        "lantern at two fifths": "set lantern",
        "turn off the radio, someone's at the door": "off radio",
        "it's after midnight, turn the radio off": "off radio",
        "would you be so kind as to lower the bay curtains": "down bay_curtains",
        "kettle off, time for the garden": "off kettle",
        "the lantern - can you switch it on": "on lantern",
        "lights, please": "on cafe_lamp spots",
        "have the lounge vacuumed": "on dusty",
    }
    assert {sentence: await read(sentence) for sentence in expected} == expected


def test_a_thing_is_not_mistaken_for_one_named_after_it():
    things = [Entity("light.glow", "TV Backlight", "on"), Entity("media_player.tv", "Lounge TV", "playing")]
    things.append(Entity("media_player.sonos", "Sonos", "playing"))
    search = Search(Picture({thing.id: thing for thing in things}), ["light", "media_player"])
    assert [search.find(words) for words in ("tv backlight", "the tv", "all music")] == [[thing] for thing in things]


def test_a_figure_does_not_keep_on_what_should_go_off():
    assert moves.plan(HOME.entities["fan.tower_fan"], "off", Value(3)).service == "turn_off"


async def test_exceptions_corrections_and_narrowings(read):
    expected = {
        "upstairs lights off, bar the one in bedroom 1": "off bedroom_2_light",
        "turn off all the upstairs lights bar the one in bedroom 1": "off bedroom_2_light",
        "turn on the kitchen lights without the spots": "on cafe_lamp",
        "lights out upstairs, but bedroom 2 stays on": "off bedroom_1_light",
        "bedroom 1 light off, leave the fan": "off bedroom_1_light",
        "turn on the lantern rather than the spots": "on lantern",
        "turn off the spots, no wait, the lantern": "off lantern",
        "turn off the kitchen lights, just the spots": "off spots",
        "don't turn off the lantern, just dim it": "down lantern",
        "turn off the upstairs lights, but not hers": "",
        "turn off the kettle and the pool pump blower and hum a tune": "",
    }
    assert {sentence: await read(sentence) for sentence in expected} == expected


async def test_remarks_help_and_do_not_hinder(read):
    expected = {
        "the battery is full, so cut the kettle": "off kettle",
        "I can't see a thing in the lounge, help me out": "on lounge_light",
        "I'm going to the lounge, put the light on": "on lounge_light",
        "I'm going to the lounge, turn off the lights": "off cafe_lamp spots",
        "the lantern is no longer needed": "off lantern",
        "I could use the light in the lounge": "on lounge_light",
        "silence the kettle": "off kettle",
        "this is dull, jump ahead one track on the radio": "next radio",
    }
    assert {sentence: await read(sentence) for sentence in expected} == expected


async def test_what_is_not_sure_is_asked(read):
    expected = {
        "turn on the fish pump": "on pond_pump?",
        "turn off the pool pump": "off pond_pump?",
        "turn on the wall light in the lounge": "on lounge_light?",
        "turn on the wall light in the kitchen": "which cafe_lamp spots",
        "turn off the upstairs lights, Jo is reading in bedroom 2": "which bedroom_1_light bedroom_2_light",
        "Jo is coming tomorrow, turn on the lantern": "on lantern?",
    }
    assert {sentence: await read(sentence) for sentence in expected} == expected


@given(st.integers(1, 9), st.sampled_from([("thirds", 3), ("quarters", 4), ("fifths", 5), ("tenths", 10)]))
def test_a_fraction_is_a_percentage(above, part):
    name, below = part
    for said in f"{above} {name}", f"{above}/{below}":
        assert (read_value(said) == Value(round(above / below * 100), "percent")) == (above <= below)


async def test_of_two_namesakes_the_one_in_the_speakers_room_is_meant(house):
    den, guest = Area("den", "Den"), Area("guest", "Guest Room")
    lamps = [
        Entity("light.a", "Reading Lamp", "on", area=den),
        Entity("light.b", "Guest Reading Lamp", "on", area=guest),
    ]
    home = Picture({lamp.id: lamp for lamp in lamps}, [den, guest])
    search = await search_for(await context_for(house, message("", room="Guest Room")), home, "off", "")
    assert search.find("reading lamp") == [lamps[1]]
    lamps[1].state = "off"
    assert search.find("reading lamp") == [lamps[0]]


async def test_the_persons_words_outrank_a_models_copy(house):
    async def located(said, *copy):
        found, value = await locate_copied(await context_for(house, message(said)), HOME, *copy)
        return f"{found.verb} {short(entity.id for entity in found.entities)} {value}".strip() + "?" * found.is_guess

    assert await located("lounge light at 30 percent matey", "on", "light", "") == "set lounge_light 30 percent"
    assert await located("zap the lights upstairs", "off", "lights", "") == "off bedroom_1_light bedroom_2_light"
    assert await located("zap the kitchen lights, leave the spots", "off", "kitchen lights", "") == "off cafe_lamp"
    assert await located("the kettle was a bargain", "off", "kettle", "") == "off kettle?"
    assert await located("zap the kettle", "on", "kettle", "") == "off kettle?"  # it is on already
    assert await located("yes", "on", "kettle", "") == "off kettle?"
    with pytest.raises(NoMatch):
        await located("zap the upstairs lights, but not hers", "off", "upstairs lights", "")


async def test_other_sentences_are_left_alone(read):
    sentences = [
        "turn off the spots in ten minutes",
        "give the lounge speaker a shout that we leave in five",
        "work out the median of 14, 52, 37",
        "turn on the spots at 7",
        "remind me to lock the front door",
        "tell Sam to turn off the kettle",
        "if it rains, close the sprinkler",
        "add clean the kitchen to my list",
        "play jazz in the kitchen",
        "I want a blue lantern",
        "the lantern is on",
        "the printer in the lounge is off, turn it on",
        "I want the kettle descaled",
        "run the lounge",
        "warm up some soup in bedroom 2",
        "lantern on?",
        "any lights still on",
        "when I get home, turn on the lantern",
        "get the kettle from the kitchen",
        "stop the alarm",
        "open the entry",
        "turn on the light in bedroom 7",
        "do not open the curtains",
        "turn off the light in the shed",
        "turn on the kitchen dishwasher",
        "turn off the lights upstairs except the aquarium",
        "turning off the lights saves energy",
        "I wasn't asking you to turn on the kettle",
        "I need to clean the kitchen",
        "I like the lounge dark",
        "the lounge is painted dark green",
        "the radiator can be expensive to run",
        "the curtains can be opened by hand",
        "let the dog out in the garden",
        "find me a quieter tower fan",
        "the curtains should close in a moment",
        "Jo always wants the tower fan on",
        "the vacuum can run for ages",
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


async def test_music_has_first_call_on_the_sentences_that_it_reads(house, read):
    for sentence in "next track in the kitchen", "pause the music in the kitchen":
        [call] = await reflex.match(await context_for(house, message(sentence)), sentence)
        assert call.tool == "music_control"


async def test_a_room_alone_opens_no_valve_and_a_track_count_is_no_volume(house, read):
    ctx = await context_for(house, message(""))
    with pytest.raises(NoMatch):
        (await search_for(ctx, HOME, "open", "")).find("garden")
    assert not (await read("go to track 3 in the kitchen")).startswith("set")


async def test_a_misheard_room_never_means_the_whole_house(read):
    assert await read("switch off the whole light") in ("", "which cafe_lamp spots")
    assert (await read("switch off the house light")).endswith("?")


async def test_a_room_goes_by_its_everyday_names(read):
    for name in "front room", "sitting room", "den":
        assert await read(f"turn off the light in the {name}") == "off lounge_light"
        assert HOME.area(name).id == "lounge"


def test_an_everyday_name_that_is_taken_or_fits_two_rooms_is_not_used():
    assert "den" not in other_names(["Lounge", "Study"])
    assert "front room" not in other_names(["Lounge", "Front Room"])
    assert other_names(["Bathroom"])["loo"] == "bathroom"


async def test_the_light_is_the_one_just_spoken_of(house, read):
    ctx = await context_for(house, message("turn the light off"))
    ctx.previous = Step(Call("home_control", {"do": "on"}), Receipt("", subject={"entities": ["light.lantern"]}))
    [call] = await reflex.match(ctx, ctx.message.text)
    assert told(call.args) == "off lantern"


async def test_a_guess_or_a_missing_device_is_worth_a_second_hearing(house, read):
    async def doubted(text):
        return [is_unsure(call) for call in await reflex.match(await context_for(house, message(text)), text)]

    assert await doubted("switch off the house light") == await doubted("pause the curtains") == [True]
    assert await doubted("switch off the lounge light") == [False]


def test_a_decade_is_no_level():
    assert read_value("90s hits").number is None and read_value("90").number == 90


@pytest.mark.parametrize(
    ("sentence", "percent"),
    [
        ("bring the lounge light down to half of what it's at now", 20),
        ("halve the brightness of the lounge light", 20),
        ("make the lounge light twice as bright", 80),
        ("set the lounge light to half", 50),
        ("set the lounge light to a quarter of full brightness", 25),
    ],
)
async def test_a_level_may_be_a_multiple_of_the_present_one(house, read, sentence, percent):
    [call] = await reflex.match(await context_for(house, message(sentence)), sentence)
    lamp = Entity("light.lounge_light", "Lamp", "on", {"brightness": 102, "supported_color_modes": ["brightness"]})
    assert moves.plan(lamp, call.args["do"], read_value(call.args["value"])).data == {"brightness_pct": percent}


async def test_what_was_left_on_goes_off_only_when_that_is_asked_for(read):
    assert await read("oops, I left the lights on in the lounge, can you sort that out?") == "off lounge_light"
    assert await read("I left the lights on in the lounge") == ""


def test_a_lamp_with_no_dimmer_comes_on_for_up():
    assert moves.plan(Entity("light.fairy", "Fairy Lights", "off"), "up", Value()).service == "turn_on"


async def test_a_remark_does_not_lend_an_order_the_wrong_device(read):
    expected = {
        "the only light we need upstairs is the one in bedroom 1, the others can go off": "off bedroom_2_light?",
        "the music in the kitchen is too much, fifteen percent ought to do": "set radio",
        "it's pitch black in the lounge and I can't find my keys": "on lounge_light",
        "put the radio on pause a minute": "pause radio",
    }
    assert {sentence: await read(sentence) for sentence in expected} == expected
    assert not (await read("something is at the pond, give me some light out there")).startswith("off")


async def test_getting_up_raises_nothing_and_an_exception_by_pronoun_is_not_dropped(read):
    assert await read("the lounge guest has to get up, open the bay curtains") == "open bay_curtains"
    assert not await read("Ana's still reading, so leave hers, but the other lights upstairs can go off")
