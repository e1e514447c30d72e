"""OpenAI's tool calls, in and out of the format that SmolLM2's model card documents.

The model's chat template has no tools, so llama.cpp drops them. It also derives its parser of calls from the
template, and a server that is already running cannot be given another. So the proxy translates.
"""

import json
import re
from collections.abc import Iterator
from typing import Any
from uuid import uuid4

Json = dict[str, Any]
# The tools come first, so that they stay cached when the agent changes its own instructions.
SYSTEM = """You have access to the following tools:
<tools>{tools}</tools>

{system}

Answer greetings and questions that you can answer yourself in plain words, with no tool. Do the same once a tool has
given its result. Only when the user asks you to save, read or schedule something, reply in this format:
<tool_call>[{{"name": "func_name", "arguments": {{"argument": "value"}}}}]</tool_call>"""
_CALL_START = re.compile(r"""<tool_call>|(?:```\w*\s*)?\[?\s*\{\s*"name"\s*:""")


def without_tools(body: Json) -> Json:
    messages = [_plain(message) for message in body["messages"]]
    if body.get("tools"):
        system = messages.pop(0)["content"] if messages[0]["role"] == "system" else ""
        tools = json.dumps(body["tools"], ensure_ascii=False, separators=(",", ":"))
        messages.insert(0, {"role": "system", "content": SYSTEM.format(tools=tools, system=system)})
    return {key: value for key, value in body.items() if "tool" not in key} | {"messages": messages}


def words_so_far(text: str) -> str:
    """The part of an unfinished reply that cannot turn out to be a call."""
    return re.split(r"\s*[<{\[`]", text, maxsplit=1)[0]


def words_and_calls(text: str) -> tuple[str, list[Json]]:
    """Lenient: the tags and the list around the calls may be missing."""
    start = _CALL_START.search(text)
    calls = list(_calls(text[start.start() :])) if start else []
    if start and (calls or start[0] == "<tool_call>"):
        return text[: start.start()], calls
    return text, []


def _calls(text: str) -> Iterator[Json]:
    position = 0
    while (position := text.find("{", position)) >= 0:
        try:
            call, position = json.JSONDecoder().raw_decode(text, position)
        except json.JSONDecodeError:
            return
        arguments = call.get("arguments", call.get("parameters", {}))
        written = arguments if isinstance(arguments, str) else json.dumps(arguments)
        function = {"name": str(call.get("name")), "arguments": written}
        yield {"id": uuid4().hex[:9], "type": "function", "function": function}


def _plain(message: Json) -> Json:
    content = message.get("content") or ""
    text = content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content)
    if message["role"] == "tool":
        return {"role": "user", "content": f"<tool_response>{text}</tool_response>"}
    if functions := [call["function"] for call in message.get("tool_calls") or []]:
        calls = ", ".join(f'{{"name": "{each["name"]}", "arguments": {each["arguments"]}}}' for each in functions)
        text += f"<tool_call>[{calls}]</tool_call>"
    return {"role": message["role"], "content": text}
