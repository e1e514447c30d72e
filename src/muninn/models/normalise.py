"""The one place where a model's raw output becomes words and tool calls."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from muninn.models.chat import Call, Completion, Schema, ToolSpec

_THOUGHT = r"(?:think|thinking|thought|reasoning)"
_CLOSED = re.compile(rf"\A.*</{_THOUGHT}>", re.DOTALL | re.IGNORECASE)
_UNCLOSED = re.compile(rf"<{_THOUGHT}>.*", re.DOTALL | re.IGNORECASE)
_CALL_START = re.compile(
    r"""<tool_call>|\[TOOL_CALLS\]|(?:```\w*\s*)?\[?\s*\{\s*"(?:name|tool|function)"\s*:""", re.IGNORECASE
)
_JSON_TYPES = {"string": str, "integer": int, "number": (int, float), "boolean": bool, "array": list, "object": dict}


def without_reasoning(raw: str) -> str:
    """Some templates supply the opening tag themselves, so everything up to a closing tag is thought."""
    return _UNCLOSED.sub("", _CLOSED.sub("", raw)).lstrip()


def opens_in_thought(raw: str) -> bool:
    return bool(_CLOSED.match(raw)) and not _UNCLOSED.search(raw)


def speakable_so_far(raw: str) -> str:
    """The part of an unfinished reply that cannot turn out to be a tag or a call."""
    return re.split(r"[<{\[`]", without_reasoning(raw), maxsplit=1)[0]


def normalise(raw: str, native_calls: Sequence[Call], offered: Sequence[ToolSpec]) -> Completion:
    """A call counts only if it names a tool offered in this request and fits its schema."""
    text, calls = without_reasoning(raw), list(native_calls)
    start = _CALL_START.search(text)
    if start and (offered or start.group().startswith("<") or '"arguments"' in text):
        calls += list(_written_calls(text[start.start() :])) or [Call("")]
        text = text[: start.start()]
    schemas = {tool.name: tool.parameters for tool in offered}
    valid = [call for call in calls if call.tool in schemas and _fits(call.args, schemas[call.tool])]
    return Completion(text.strip(), valid, garbled=bool(calls) and not valid)


def _written_calls(text: str) -> Iterator[Call]:
    position = 0
    while (position := text.find("{", position)) >= 0:
        try:
            value, position = json.JSONDecoder().raw_decode(text, position)
            value = value["function"] if isinstance(value.get("function"), dict) else value
            args = value.get("arguments", value.get("parameters", {}))
            yield Call(str(value.get("name", value.get("tool"))), json.loads(args) if isinstance(args, str) else args)
        except (json.JSONDecodeError, RecursionError):
            return


def _fits(args: Any, schema: Schema) -> bool:
    """The outline only: the gate validates values in full."""
    properties = schema.get("properties", {})
    if not isinstance(args, dict) or not set(schema.get("required", [])) <= set(args) <= set(properties):
        return False
    kinds = {name: _JSON_TYPES.get(str(properties[name].get("type")), object) for name in args}
    return all(value is None or isinstance(value, kinds[name]) for name, value in args.items())  # type: ignore[arg-type]
