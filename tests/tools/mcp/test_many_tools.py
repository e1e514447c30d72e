import json

from hypothesis import given
from hypothesis import strategies as st

from muninn.config import TurnSettings
from muninn.conversation.router import Router
from muninn.models.chat import estimate_tokens
from muninn.services.mcp_schema import LONGEST_CHARACTERS, for_a_model
from muninn.toolbox import Call


async def test_two_hundred_tools_cost_other_messages_nothing(connect, house, say, model):
    everyday = ["hi", "will it rain tomorrow", "put the kettle on the shopping list", "dim the lounge lights"]
    router = house.part(Router)

    async def costs():
        model.script, model.requests = ["Hello."], []
        await say("hi", fresh=True)
        return [(r.messages[:], r.tools) for r in model.requests], [await router.route(text) for text in everyday]

    before = await costs()
    assert "200 tools" in await connect("crowd")
    assert await costs() == before
    assert (await router.route("export my invoices")).best == "mcp_crowd_export_invoice"

    house.config.save(TurnSettings, lanes=False)
    model.script = [Call("agent", {"task": "Archive the tickets"}), Call("finish", {}), "No."]
    await say("archive the tickets", fresh=True)
    tools = model.requests[2].tools
    assert "mcp_crowd_archive_ticket" in [tool.name for tool in tools]
    assert estimate_tokens(json.dumps([vars(tool) for tool in tools])) < 4096 * 0.35


def test_references_are_unfolded_and_a_loop_of_them_ends():
    node = {"properties": {"name": {"type": ["string", "null"]}, "next": {"$ref": "#/$defs/Loop"}}}
    schema = {
        "properties": {"node": {"$ref": "#/$defs/Node"}},
        "$defs": {"Node": node, "Loop": {"$ref": "#/$defs/Loop"}},
    }
    assert for_a_model(schema)["properties"]["node"]["properties"] == {"name": {"type": "string"}, "next": {}}


KEYS = st.sampled_from(["type", "properties", "required", "items", "anyOf", "enum", "$ref", "description", "a"])
JUNK = st.recursive(st.none() | st.integers() | KEYS, lambda part: st.lists(part) | st.dictionaries(KEYS, part))


@given(st.dictionaries(KEYS, JUNK))
def test_any_schema_is_cut_down_or_refused(schema):
    short = for_a_model(schema)
    assert short is None or set(short["required"]) <= set(short["properties"])
    assert len(json.dumps(short, separators=(",", ":"))) <= LONGEST_CHARACTERS
