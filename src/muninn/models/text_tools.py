"""Tools for a model whose chat template has none: they are written into the prompt."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from muninn.models.chat import Message, Request, Schema, ToolSpec

INSTRUCTIONS = """
<tools>
{tools}
</tools>
To use a tool, reply only: <tool_call>{{"name":"tool","arguments":{{}}}}</tool_call>"""


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def signature(tool: ToolSpec) -> str:
    """A line such as `add(items[], name?): Put things on a list.`, a fraction of its JSON schema's tokens."""
    required = tool.parameters.get("required", [])
    parameters = [
        name + ("" if name in required else "?") + _hint(schema)
        for name, schema in tool.parameters.get("properties", {}).items()
    ]
    return f"{tool.name}({', '.join(parameters)}): {tool.description}"


def _hint(schema: Schema) -> str:
    if "enum" in schema:
        return "=" + "|".join(map(str, schema["enum"]))
    return "[]" if schema.get("type") == "array" else ""


def with_tools_as_text(request: Request) -> Request:
    messages = list(_plain(request.messages, tagged=not request.must_call))
    if request.tools:
        listing = INSTRUCTIONS.format(tools="\n".join(map(signature, request.tools)))
        if request.must_call:
            listing = listing.replace("<tool_call>", "").replace("</tool_call>", "")
        system = messages.pop(0).text if messages[0].role == "system" else ""
        messages.insert(0, Message("system", system + listing))
    schema = _any_call(request.tools) if request.must_call else request.schema
    return replace(request, messages=messages, tools=(), must_call=False, schema=schema)


def _plain(messages: Sequence[Message], tagged: bool) -> Iterator[Message]:
    for message in messages:
        if message.calls:
            calls = [compact({"name": call.tool, "arguments": call.args}) for call in message.calls]
            yield Message("assistant", "".join(f"<tool_call>{call}</tool_call>" if tagged else call for call in calls))
        elif message.role == "tool":
            yield Message("user", f"Result: {message.text}")
        else:
            yield message


def _any_call(tools: Sequence[ToolSpec]) -> Schema:
    return {"anyOf": [exactly(name={"const": tool.name}, arguments=tool.parameters) for tool in tools]}


def exactly(**properties: Schema) -> Schema:
    """The schema of an object with these properties and no others."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
