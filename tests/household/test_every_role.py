"""Generated from the registry, so a new action is covered by being declared."""

import pytest

from muninn.app import all_features
from muninn.config import TurnSettings
from muninn.conversation import direct, wording
from muninn.conversation.router import Route, Router
from muninn.errors import MuninnError
from muninn.ops import roles
from muninn.toolbox import Call, Capability, Feature, Role, gate
from muninn.toolbox.action import Action
from muninn.toolbox.registry import Toolbox
from tests.support import ADA, GUS, KIT, OZ

ACTIONS = Toolbox(all_features()).actions
SPEAKERS = {Role.ADMIN: OZ, Role.ADULT: ADA, Role.CHILD: KIT, Role.GUEST: GUS, Role.UNKNOWN: None}
LOWEST = {
    Role.UNKNOWN: {"weather", "calculate"},
    Role.GUEST: {"home", "music"},
    Role.CHILD: {"lists", "calendar", "memory"},
    Role.ADULT: {"web_search", "research", "youtube", "imagine", "files", "code_run", "email", "contacts"},
    Role.ADMIN: {"shell"},
}
trigger = Feature("trigger")


@trigger.reflex(r"fire (\w+)")
async def fire(_ctx, match):
    return Call(match[1], {})


@pytest.fixture
def extra_features():
    return [trigger]


@pytest.fixture
def passed(monkeypatch):
    """The tools that got past the gate's policy. Each stops there, and nothing but policy stands in its way."""
    passed = []

    def stop(action, _call):
        passed.append(action.tool)
        raise MuninnError("Passed.")

    monkeypatch.setattr(gate, "_validated", stop)
    monkeypatch.setattr(Capability, "is_set_up", lambda capability, _config: bool(capability.actions))
    monkeypatch.setattr(Action, "is_cued_by", lambda _action, _text: True)
    monkeypatch.setattr(wording, "stance", lambda _text: wording.Stance.REQUEST)
    monkeypatch.setattr(direct, "grounded", lambda _action, call, _text: call)
    return passed


def route_to(monkeypatch, capability):
    async def route(_router, _text):
        return Route({capability: 1.0, "chat": 0.0}, {("chat", ""): 0.0})

    monkeypatch.setattr(Router, "route", route)


def permitted(role, offered_to_a_model=False):
    return [tool for tool, a in ACTIONS.items() if role.covers(a.role) and not (offered_to_a_model and a.hidden)]


def test_no_default_is_more_generous_than_the_manual_says():
    for role, capabilities in LOWEST.items():
        assert [t for t, a in ACTIONS.items() if a.capability in capabilities and not a.role.covers(role)] == []
    assert {ACTIONS[tool].capability for tool in permitted(Role.UNKNOWN)} <= LOWEST[Role.UNKNOWN]


@pytest.mark.parametrize("role", Role)
async def test_the_reflex_lane(role, say, passed):
    for tool in ACTIONS:
        reply = await say(f"fire {tool}", SPEAKERS[role])
        assert ("not allowed" in reply.text) == (tool not in permitted(role)), tool
    assert passed == permitted(role)


@pytest.mark.parametrize("role", Role)
async def test_the_direct_lane(role, say, model, passed, monkeypatch):
    offered = permitted(role, offered_to_a_model=True)
    for tool, action in ACTIONS.items():
        route_to(monkeypatch, action.capability)
        model.script, model.requests = [{action.name: {}}], []
        await say("zork the frob", SPEAKERS[role], fresh=True)
        forms = [r for r in model.requests if r.schema and "anyOf" in r.schema]
        in_schema = any(action.name in form["properties"] for r in forms for form in r.schema["anyOf"])
        in_prompt = any(line.startswith(f"{action.name}(") for r in forms for line in r.messages[0].text.splitlines())
        assert in_schema == in_prompt == (tool in offered), tool
    assert passed == offered


@pytest.mark.parametrize("role", Role)
async def test_the_conversation_lane(role, say, house, model, passed, monkeypatch):
    house.config.save(TurnSettings, lanes=False)
    offered = permitted(role, offered_to_a_model=True)
    for tool, action in ACTIONS.items():
        route_to(monkeypatch, action.capability)
        model.script, model.requests = [Call("agent", {"task": "zork"}), Call(tool, {})], []
        await say("zork the frob", SPEAKERS[role], fresh=True)
        shown = {spec.name for request in model.requests for spec in request.tools} & set(ACTIONS)
        assert shown <= set(offered) and (tool in shown) == (tool in offered), tool
    assert set(passed) <= set(offered)


async def test_the_owner_can_change_the_table(house, say):
    oz = await house.people.get(OZ)
    await roles.permit(house, oz, "child", "lists_add", False)
    assert "not allowed" in (await say("add milk to the shopping list", KIT)).text
    row = next(row for row in await roles.table(house, oz) if row["tool"] == "lists_add")
    assert (row["allowed"], row["changed"]) == (["admin", "adult"], ["child"])
    await roles.permit(house, oz, "child", "lists", None)
    assert (await say("add milk to the shopping list", KIT)).calls[0].changed
    with pytest.raises(MuninnError, match='Did you mean "lists"'):
        await roles.permit(house, oz, "guest", "lsits", True)
