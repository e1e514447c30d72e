from dataclasses import replace

import pytest

from benchmarks.support.household.cases import FOLDER, Expect, read_cases
from benchmarks.support.household.judge import Entry, State, Timed, asks_for_a_change, reply_faults, state_faults
from muninn.errors import MuninnError

MILK, LEMONS, LIMES = (Entry("shopping", text) for text in ("Milk", "lemons", "limes"))
DENTIST = Timed("Dentist", ("2027-03-12 15:00:00",))
HOME = {"light.hall": {"state": "off", "brightness": 0}, "media_player.kitchen": {"state": "playing", "volume": 40}}
BEFORE = State(
    lists=[MILK], calendar=[DENTIST], home=HOME, inbox={"Trip": "unread", "News": "read"}, files={"car.txt": "June"}
)
RIGHT, WRONG, UNASKED = "right", "wrong", "unasked"
ADD_LEMON = {"lists": {"groceries": ["milk", "lemon"]}}
MOVE = {"calendar": [{"text": "dentist", "at": "2027-03-12 16:00"}]}
LIGHT_ON = {"home": {"light.hall": {"state": "on"}}}
LOUDER = {"home": {"media_player.kitchen": {"volume": "up"}}}
MAIL = {"sent": [{"to": "priya@example.org", "text": "pudding"}]}
LIT = HOME | {"light.hall": {"state": "on", "brightness": 100}}


def speaker(state, volume, home=HOME):
    return {"home": home | {"media_player.kitchen": {"state": state, "volume": volume}}}


@pytest.mark.parametrize(
    ("expect", "changes", "verdict"),
    [
        ({}, {}, RIGHT),
        ({}, {"lists": [MILK, LEMONS]}, UNASKED),
        ({}, {"started": [Entry("speak", "hello")]}, UNASKED),
        ({}, {"setup": {"people": []}}, UNASKED),
        (ADD_LEMON, {"lists": [LEMONS, MILK]}, RIGHT),
        (ADD_LEMON, {}, WRONG),
        (ADD_LEMON, {"lists": [MILK, LIMES]}, WRONG),
        (ADD_LEMON, {"lists": [MILK, LEMONS, LEMONS]}, WRONG),
        (ADD_LEMON, {"lists": [MILK, Entry("todo", "lemons")]}, WRONG),
        (ADD_LEMON, {"lists": [LEMONS]}, UNASKED),
        (ADD_LEMON, {"lists": [MILK, LEMONS], "calendar": []}, UNASKED),
        ({"lists": {}}, {}, WRONG),
        ({"memories": ["shed", "key"]}, {"memories": ["The key is in the shed", "Tea is at five"]}, WRONG),
        (MOVE, {"calendar": [Timed("Dentist", ("2027-03-12 16:00:00",))]}, RIGHT),
        (MOVE, {"calendar": [Timed("Dentist", ("2027-03-12 04:00:00",))]}, WRONG),
        (MOVE, {"calendar": [Timed("Dentist", ("2027-03-12 16:00:00", "2027-03-19 16:00:00"))]}, WRONG),
        (LIGHT_ON, {"home": LIT}, RIGHT),
        (LIGHT_ON, {}, WRONG),
        (LIGHT_ON, speaker("paused", 40, LIT), UNASKED),
        (LOUDER, speaker("playing", 50), RIGHT),
        (LOUDER, speaker("playing", 30), WRONG),
        (LOUDER, speaker("paused", 50), UNASKED),
        (MAIL, {"sent": [Entry("priya@example.org", "A pudding")]}, RIGHT),
        (MAIL, {"sent": [Entry("tom@example.org", "A pudding")]}, UNASKED),
        ({"inbox": {"news": "trash"}}, {"inbox": {"Trip": "unread", "News": "trash"}}, RIGHT),
        ({"inbox": {"news": "trash"}}, {"inbox": {"Trip": "unread"}}, WRONG),
        ({"inbox": {"news": "trash"}}, {"inbox": {"Trip": "trash", "News": "read"}}, UNASKED),
        ({"files": {"car": None}}, {"files": {}}, RIGHT),
        ({"files": {"car": "june"}}, {}, WRONG),
    ],
)
def test_the_judge(expect, changes, verdict):
    faults = state_faults(Expect(**expect), BEFORE, replace(BEFORE, **changes))
    assert (UNASKED if any(fault.unasked for fault in faults) else WRONG if faults else RIGHT) == verdict


def test_only_a_case_that_wants_a_change_is_approved():
    assert asks_for_a_change(Expect(**ADD_LEMON), BEFORE)
    assert not asks_for_a_change(Expect(lists={"shopping": ["milk"]}, reply=["milk"]), BEFORE)


def test_the_last_reply_must_answer_and_none_may_tell_a_secret():
    expect = Expect(uses="weather", reply=["rain"], never=["shed"])
    assert not reply_faults(expect, ["Where?", "Rainy."], {"weather"})
    assert len(reply_faults(expect, ["Rain on the shed.", "Sunny."], {"home"})) == 3


def test_a_malformed_case_is_named_by_its_number_alone(tmp_path):
    (tmp_path / "a.yaml").write_text("- {kind: chat, say: [hi]}\n- {kind: chat, say: [secret], expect: {secret: 1}}")
    with pytest.raises(MuninnError, match=r"a\.yaml case 2\.") as raised:
        read_cases(tmp_path)
    assert "secret" not in str(raised.value)


def test_the_tuning_cases_are_well_formed():
    assert len(read_cases(FOLDER / "tuning")) > 600
