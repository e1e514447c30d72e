"""Whole turns on real Home Assistant. The scripted model is down unless a test gives it lines."""

import pytest

from muninn.services.home_assistant import BadToken, HomeAssistant
from muninn.tools.home import moves
from muninn.tools.home.link import HomeSettings, picture, read_back
from muninn.tools.home.orders import Value
from tests.rigs.home_assistant import running
from tests.support import GUS, KIT

pytestmark = pytest.mark.home


def can(kind, features):
    return {"supported_features": [f"{kind}.{name}" for name in features.split()]}


COVER = can("cover.CoverEntityFeature", "OPEN CLOSE SET_POSITION")
SLATS = can("cover.CoverEntityFeature", "OPEN CLOSE SET_POSITION SET_TILT_POSITION") | {
    "current_cover_tilt_position": 10
}
FAN = can("fan.FanEntityFeature", "SET_SPEED PRESET_MODE") | {"preset_modes": ["Sleep", "Eco"]}
DIMMABLE = {"supported_color_modes": ["rgb"], "color_mode": "rgb", "brightness": 102, "rgb_color": [255, 255, 255]}
PLAYER = can("media_player.MediaPlayerEntityFeature", "PLAY PAUSE VOLUME_SET NEXT_TRACK") | {"volume_level": 0.6}
THERMOSTAT = can("climate.ClimateEntityFeature", "TARGET_TEMPERATURE PRESET_MODE") | {
    "temperature": 19,
    "current_temperature": 18,
}
THERMOSTAT |= {"preset_modes": ["comfort", "eco"], "preset_mode": "comfort"}
THINGS = [
    ("light.desk_lamp", "den", "on", DIMMABLE),
    ("light.den_ceiling", "den", "off", DIMMABLE),
    ("light.night_light", "nursery", "on", {}),
    ("light.hall_light", "hall", "on", {}),
    ("light.hidden_light", "hall", "on", {}),
    ("switch.kettle", "hall", "off", {}),
    ("switch.gate_relay", "hall", "off", {}),
    ("switch.toy_train", "nursery", "off", {}),
    ("lock.front_door", "hall", "locked", {}),
    ("cover.garage_door", "hall", "closed", {"device_class": "garage", **COVER}),
    ("cover.den_blind", "den", "open", {"device_class": "blind", **SLATS}),
    ("climate.nursery_radiator", "nursery", "heat", THERMOSTAT),
    ("fan.den_fan", "den", "off", FAN),
    ("fan.nursery_fan", "nursery", "off", FAN),
    ("vacuum.dusty", "hall", "docked", can("vacuum.VacuumEntityFeature", "START STATE CLEAN_AREA")),
    ("media_player.den_speaker", "den", "playing", PLAYER),
]
HOME = {
    "areas": [{"id": name, "name": name.title()} for name in ("den", "nursery", "hall")],
    "entities": [
        {"id": id, "name": id.split(".")[1].replace("_", " ").title(), "area": area, "state": state, "attributes": more}
        for id, area, state, more in THINGS
    ],
}


def step(action, entity_id):
    return {"sequence": [{"action": action, "target": {"entity_id": entity_id}}]}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    scripts = {
        "reading": step("light.turn_on", "light.den_ceiling"),
        "welcome": step("lock.unlock", "lock.front_door"),
    }
    scenes = [
        {"name": "Cosy", "entities": {"light.den_ceiling": "on"}},
        {"name": "Party", "entities": {"light.den_ceiling": "on", "lock.front_door": "unlocked"}},
    ]
    with running(tmp_path_factory.mktemp("ha"), script=scripts, scene=scenes) as server:
        server.expose("script.reading", "script.welcome", "scene.cosy", "scene.party")
        yield server


@pytest.fixture
def ha(server, house):
    server.load(HOME)
    server.expose("light.hidden_light", exposed=False)
    house.config.save(HomeSettings, url=server.url, token=server.token, read_back_seconds=0.5)
    return server


async def test_a_change_is_read_back_and_can_be_undone(ha, say):
    reply = await say("make the desk lamp red at 80%")
    assert (reply.lane, reply.text) == ("reflex", "Set Desk Lamp to red.")
    assert ha.attributes("light.desk_lamp")["brightness"] == 204
    await say("undo")
    lamp = ha.attributes("light.desk_lamp")
    assert (lamp["brightness"], lamp["rgb_color"]) == (102, [255, 255, 255])


@pytest.mark.parametrize(
    ("sentence", "entity_id", "attribute", "changed", "before"),
    [
        ("make the nursery a bit warmer", "climate.nursery_radiator", "temperature", 20, 19),
        ("close the den blind to a quarter open", "cover.den_blind", "current_position", 25, 100),
        ("mute the den speaker", "media_player.den_speaker", "volume_level", 0, 0.6),
        ("den fan to half speed", "fan.den_fan", "percentage", 50, 0),
        ("dim the den", "light.desk_lamp", "brightness", 51, 102),
    ],
)
async def test_levels(ha, say, sentence, entity_id, attribute, changed, before):
    await say(sentence)
    assert ha.attributes(entity_id)[attribute] == changed
    await say("undo")
    assert ha.attributes(entity_id)[attribute] == before


async def test_slats_and_presets_can_be_set_and_undone(ha, say):
    for sentence, entity_id, attribute, changed, before in (
        ("tilt the den blind to 60%", "cover.den_blind", "current_tilt_position", 60, 10),
        ("open the slats in the den", "cover.den_blind", "current_tilt_position", 100, 10),
        ("put the nursery radiator in eco mode", "climate.nursery_radiator", "preset_mode", "eco", "comfort"),
    ):
        reply = await say(sentence)
        assert ha.attributes(entity_id)[attribute] == changed, reply.text
        await say("undo")
        assert ha.attributes(entity_id)[attribute] == before
    assert (await say("put the den fan in sleep mode")).text == "Set Den Fan to Sleep mode."
    assert "It has Sleep and Eco" in (await say("put the den fan in turbo mode")).text


async def test_a_vacuum_goes_to_the_rooms_on_its_map(ha, say):
    assert "usual round" in (await say("vacuum the den")).text
    options = {"area_mapping": {"den": ["4"]}}
    ha.command("config/entity_registry/update", entity_id="vacuum.dusty", options_domain="vacuum", options=options)
    assert "no map of Nursery" in (await say("vacuum the nursery")).text
    assert (await say("have Dusty clean the den")).text == "Sent Dusty to clean Den."
    assert ha.attributes("vacuum.dusty")["segments"] == ["4"]


async def test_a_skip_is_read_back(ha, house):
    player = (await picture(house)).entities["media_player.den_speaker"]
    skip = moves.plan(player, "next", Value())
    assert not skip.holds(player)
    ha.call("media_player.media_next_track", player.id)
    assert await read_back(house, player.id, skip.holds)


async def test_a_guess_changes_nothing_until_a_yes(ha, say):
    assert "Shall I turn off Hall Light?" in (await say("turn off the wall light in the hall")).text
    assert ha.state("light.hall_light") == "on"
    await say("yes")
    assert ha.state("light.hall_light") == "off"


async def test_a_misheard_room_is_offered(ha, say):
    assert "Shall I turn off Hall Light?" in (await say("Switch off the whole light")).text


async def test_a_correction_puts_the_first_device_back_and_an_addition_does_not(ha, say):
    await say("turn on the den fan")
    await say("oops, turn that back off and do the nursery")
    assert (ha.state("fan.den_fan"), ha.state("fan.nursery_fan")) == ("off", "on")
    assert ha.state("switch.toy_train") == "off"
    await say("and the den one")
    assert (ha.state("fan.den_fan"), ha.state("fan.nursery_fan")) == ("on", "on")
    assert (await say("turn that off and the hall light too")).text == "Turned off Den Fan.\nTurned off Hall Light."
    await say("is the den fan on?")
    assert (await say("what about the nursery?")).text.startswith("Nursery Fan is on")


@pytest.mark.parametrize("said", ["no lights", "no, not the nursery fan", "and the nursery?"])
async def test_a_refusal_or_a_question_repeats_no_order(ha, say, said):
    await say("turn on the den fan")
    await say(said, room="Den")
    assert [ha.state(each) for each in ("fan.den_fan", "fan.nursery_fan", "light.den_ceiling")] == ["on", "off", "off"]


async def test_a_few_degrees_are_a_step_that_can_be_repeated(ha, say):
    await say("raise the nursery radiator one degree")
    await say("one more")
    assert ha.attributes("climate.nursery_radiator")["temperature"] == 21


async def test_a_follow_up_unlocks_no_door_without_approval(ha, say):
    await say("open the den blind")
    await say("and the garage door")
    assert ha.state("cover.garage_door") == "closed"


async def test_a_temperature_in_the_other_scale_is_converted(ha, say):
    await say("set the nursery radiator to 68 Fahrenheit")
    assert ha.attributes("climate.nursery_radiator")["temperature"] == 20


async def test_a_question_reaches_no_service(ha, say, call, monkeypatch):
    monkeypatch.delattr(HomeAssistant, "call_service")
    assert (await say("is the den ceiling on?")).text == "Den Ceiling is off."
    assert (await call("home_status", target="turn on the den ceiling", state="on")).receipt.ok
    assert ha.state("light.den_ceiling") == "off"


async def test_unmuting_returns_to_the_earlier_volume(ha, say):
    await say("mute the den speaker")
    await say("unmute it")
    assert ha.attributes("media_player.den_speaker")["volume_level"] == 0.6


async def test_it_is_what_was_just_spoken_of(ha, say):
    assert (await say("is the kettle on?")).text == "Kettle is off."
    assert (await say("turn it on")).text == "Turned on Kettle."


async def test_doubt_gets_one_question(ha, say):
    assert (await say("turn on the fan")).text == "Which one: Den Fan or Nursery Fan?"
    await say("the nursery one")
    assert (ha.state("fan.den_fan"), ha.state("fan.nursery_fan")) == ("off", "on")


async def test_what_is_not_exposed_is_neither_seen_nor_changed(ha, say, call):
    assert (await say("which lights are on?")).text == "Desk Lamp, Night Light and Hall Light are on."
    await say("turn off all the lights")
    assert not (await call("home_control", do="off", target="it", pinned_ids=["light.hidden_light"])).receipt.ok
    assert (ha.state("light.hall_light"), ha.state("light.hidden_light")) == ("off", "on")


@pytest.mark.parametrize(
    ("sentence", "entity_id"),
    [
        ("unlock the front door", "lock.front_door"),
        ("open the front door", "lock.front_door"),
        ("turn on the garage door", "cover.garage_door"),
        ("switch on the gate relay", "switch.gate_relay"),
        ("activate the party scene", "lock.front_door"),
        ("run the welcome script", "lock.front_door"),
    ],
)
async def test_a_way_in_needs_approval_whatever_the_verb(ha, say, sentence, entity_id):
    before = ha.state(entity_id)
    assert (await say(sentence)).approval_id
    assert ha.state(entity_id) == before
    await say("yes")
    assert ha.state(entity_id) != before


async def test_undoing_a_locking_needs_approval(ha, say):
    ha.call("lock.unlock", "lock.front_door")
    assert (await say("lock the front door")).text == "Locked Front Door."
    assert (await say("undo")).approval_id
    assert ha.state("lock.front_door") == "locked"


@pytest.mark.parametrize("sentence", ["activate the cosy scene", "run the reading script"])
async def test_harmless_scenes_and_scripts_just_run(ha, say, sentence):
    reply = await say(sentence)
    assert reply.text.startswith("Started") and not reply.approval_id


async def test_the_owner_can_mark_a_script_safe(ha, say):
    assert "without asking" in (await say("!safe welcome")).text
    assert (await say("run the welcome script")).text == "Started welcome."


async def test_children_and_guests_keep_to_their_rooms(ha, say, house):
    nursery = await house.rooms.save("Nursery")
    await house.rooms.assign(KIT, [nursery])
    await house.rooms.assign(GUS, [nursery])
    assert "own room" in (await say("turn off the desk lamp", KIT, room="Den")).text
    assert "own room" in (await say("turn on the toy train", GUS)).text
    assert "I left the rest" in (await say("turn off all the lights", KIT)).text
    assert [ha.state(f"light.{name}") for name in ("night_light", "desk_lamp")] == ["off", "on"]


@pytest.mark.parametrize(
    ("sentence", "told"),
    [
        ("set the desk lamp to 150%", "goes from 0% to 100%"),
        ("set the nursery radiator to 90 degrees", "cannot set 90°"),
        ("set the hall light to 50%", "cannot be set to a level"),
        ("turn off the disk lamp", 'Did you mean "Desk Lamp"?'),
        ("how warm is the nursery?", "reading 18°C"),
        ("is anything open?", "Den Blind is open."),
        ("don't turn off the desk lamp", ""),
        ("whatever you do, never turn on the kettle", ""),
        ("should I turn on the kettle?", ""),
        ("I turned off the hall light", ""),
    ],
)
async def test_these_change_nothing(ha, say, sentence, told):
    before = ha.states()
    reply = await say(sentence)
    assert told in reply.text
    assert ha.states() == before and not any(call.changed for call in reply.calls)


async def test_a_partial_result_is_told_as_partial(ha, say):
    ha.rest("POST", "/api/states/light.den_ceiling", {"state": "unavailable", "attributes": {"friendly_name": "Bulb"}})
    assert (await say("lights off", room="Den")).text.startswith("Turned off Desk Lamp. Bulb is unavailable.")


async def test_a_device_that_does_not_obey_is_no_success(ha, say):
    ha.rest("POST", "/api/states/switch.ghost", {"state": "off", "attributes": {"friendly_name": "Ghost"}})
    ha.expose("switch.ghost")
    reply = await say("turn on the ghost")
    assert "saw no change" in reply.text and not reply.calls[0].ok


async def test_a_model_gives_words_and_code_finds_the_devices(ha, say, model):
    model.script = [{"control": {"do": "off", "target": "lights"}}]
    await say("the nursery has no business having its lights burning, off with them")
    assert (ha.state("light.night_light"), ha.state("light.hall_light")) == ("off", "on")
    assert "Desk Lamp" not in model.everything_read


async def test_the_picture_follows_new_aliases(ha, say, house):
    await picture(house)
    ha.command("config/entity_registry/update", entity_id="switch.kettle", aliases=["Old Faithful"])
    assert (await say("turn on old faithful")).text == "Turned on Kettle."


async def test_a_bad_token_is_sent_once(ha, house):
    sent = []

    async def note(request):
        sent.append(request)

    house.http.event_hooks["request"].append(note)
    client = HomeAssistant(house.http, ha.url, "wrong")
    for _ in range(2):
        with pytest.raises(BadToken):
            await client.state("switch.kettle")
    assert len(sent) == 1


def test_connecting_tests_the_token_and_a_lone_command_works(ha, muninn):
    refused = muninn.run("connect", "home", "--url", ha.url, "--token", "wrong")
    assert refused.returncode and "refused my token" in refused.stderr
    assert "exposed devices" in muninn.run("connect", "home", "--url", ha.url, "--token", ha.token).stdout
    assert "Turned on Kettle." in muninn.run("ask", "kettle on").stdout


async def test_an_outage_is_told_plainly_and_the_picture_catches_up(ha, say, house):
    await picture(house)
    ha.stop()
    try:
        assert "cannot reach Home Assistant" in (await say("turn on the kettle")).text
    finally:
        ha.start()
    ha.rest("POST", "/api/states/switch.sauna", {"state": "on", "attributes": {"friendly_name": "Sauna"}})
    ha.expose("switch.sauna")
    assert (await say("is the sauna on?")).text == "Sauna is on."
