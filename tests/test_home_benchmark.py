from benchmarks.home import answers, differences, read_cases
from benchmarks.support import CASES

BEFORE = {"light.a": {"state": "off", "brightness": None}, "light.b": {"state": "off"}}
ON = {"light.a": {"state": "on", "brightness": 9}}
TEST = {"expect_changes": {"light.a": {"state": "on"}}, "ignore_changes": {"light.a": ["brightness"]}}


def test_the_changes_must_equal_those_expected():
    assert differences(BEFORE, BEFORE | ON, TEST) == {}
    assert differences(BEFORE, BEFORE, TEST) == {"light.a": {"state": ("on", "off")}}
    assert list(differences(BEFORE, ON | {"light.b": {"state": "on"}}, TEST)) == ["light.b"]
    assert differences(BEFORE, BEFORE | ON, TEST | {"ignore_changes": None}) == {"light.a": {"brightness": (None, 9)}}


def test_a_reply_must_hold_one_accepted_phrase():
    assert answers("Sunny.", ["rain", "sunny"]) and answers("Anything", None) and not answers("Sunny.", "rain")


def test_homes_are_found_at_any_depth():
    homes = {case.folder.name for case in read_cases(CASES / "homes-tuning")}
    assert homes >= {"casa-es", "lakehouse-ca", "terrace-gb"}
