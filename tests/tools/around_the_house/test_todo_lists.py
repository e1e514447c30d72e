import asyncio

import pytest

from muninn.tools.home.link import HomeSettings
from tests.support import GUS, OZ

pytestmark = pytest.mark.home

CREATE, DELETE, UPDATE, DUE_DATE, DESCRIPTION = 1, 2, 4, 16, 64


def todo(name, *items, features=CREATE | DELETE | UPDATE | DUE_DATE | DESCRIPTION):
    attributes = {"supported_features": features, "todo_items": items}
    return {"id": f"todo.{name.lower().replace(' ', '_')}", "name": name, "attributes": attributes}


def entries(server, name):
    body = {"entity_id": f"todo.{name}", "status": "needs_action"}
    answer = server.rest("POST", "/api/services/todo/get_items?return_response", body)
    return answer["service_response"][f"todo.{name}"]["items"]


def on(server, name):
    return [entry["summary"] for entry in entries(server, name)]


@pytest.mark.parametrize("name", ["my tasks", "my to-do list", "house tasks", "the house todo list", "my list"])
async def test_adding_and_undoing(furnish, say, name):
    server = furnish(todo("House Tasks", "sweep"))
    assert "in Home Assistant" in (await say(f"add bleed the radiators to {name}")).text
    assert on(server, "house_tasks") == ["sweep", "bleed the radiators"]
    await say("undo")
    assert on(server, "house_tasks") == ["sweep"]


@pytest.mark.parametrize("said", ["tick off milk", "remove milk from the shopping list", "clear the shopping list"])
async def test_undo_brings_an_item_back_whole(furnish, say, said):
    server = furnish(todo("Groceries"))
    server.call("todo.add_item", "todo.groceries", item="milk", due_date="2027-03-12", description="oat")
    await say(said)
    assert on(server, "groceries") == []
    await say("undo")
    assert [(e["summary"], e["due"], e["description"]) for e in entries(server, "groceries")] == [
        ("milk", "2027-03-12", "oat")
    ]


async def test_other_and_private_lists_stay_at_home(furnish, say):
    server = furnish(todo("House Tasks"))
    for said, who in [("we're out of milk", OZ), ("add ring to my private todo list", OZ), ("add x to my tasks", GUS)]:
        await say(said, who)
    await say("add card to my todo list")
    assert on(server, "house_tasks") == []


async def test_what_was_on_the_old_list_is_still_shown(furnish, say):
    await say("add eggs to the shopping list")
    server = furnish(todo("Shopping List"))
    await say("add tea to the shopping list")
    text = (await say("what's on the shopping list")).text
    assert on(server, "shopping_list") == ["tea"] and "tea" in text and "eggs" in text


async def test_a_list_that_cannot_be_ticked_says_so(furnish, say):
    server = furnish(todo("Groceries", "milk", features=CREATE))
    reply = await say("tick off milk")
    assert "does not let me tick" in reply.text and not reply.calls[0].changed and on(server, "groceries") == ["milk"]


async def test_without_home_assistant_only_its_own_lists_fail(house, furnish, say, model_environment):
    furnish(todo("Groceries"))
    await say("add tea to the shopping list")
    house.config.save(HomeSettings, url=model_environment["MUNINN_MODEL__URL"])  # where nothing listens
    assert "cannot reach Home Assistant" in (await say("add jam to the shopping list")).text
    assert (await say("add tent to the camping list")).calls[0].changed


async def test_two_at_once_add_one(furnish, call):
    server = furnish(todo("Groceries"))
    await asyncio.gather(call("lists_add", items=["tea"]), call("lists_add", items=["tea"]))
    assert on(server, "groceries") == ["tea"]


@pytest.mark.parametrize(
    "said", ["glue needs to go on the hardware list", "write glue under hardware", "for the hardware list, glue"]
)
async def test_roundabout_ways_to_add(furnish, say, said):
    server = furnish(todo("Hardware"))
    await say(said)
    assert on(server, "hardware") == ["glue"]
