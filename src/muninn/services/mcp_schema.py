"""An MCP tool's JSON schema: checking arguments against it, and cutting it down for a small model."""

import json
from typing import Any

from muninn.errors import MuninnError

Schema = dict[str, Any]

LONGEST_CHARACTERS = 600
DEEPEST = 4
MOST_MEMBERS = 20
MOST_PARTS = 200  # references can unfold a short schema into millions
LONGEST_DESCRIPTION = 70
TYPES = ("string", "number", "integer", "boolean", "array", "object", "null")


def check_arguments(schema: Schema, arguments: dict[str, Any]) -> None:
    """The error names arguments and rules, but quotes nothing of the schema, whose words are the server's."""
    from jsonschema import Draft202012Validator, validators
    from referencing import Registry

    kind = validators.validator_for(schema, Draft202012Validator)
    validator = kind(schema, registry=Registry())  # with an empty registry, no `$ref` is ever fetched
    try:
        faults = {
            f"{next(iter(e.path), 'arguments')}: fails the rule '{e.validator}'"
            for e in validator.iter_errors(arguments)
        }
    except Exception:  # a broken schema can fail in any way
        raise MuninnError("That tool's schema is broken, so I cannot check the call. Update its server.") from None
    if faults:
        raise MuninnError(f"I cannot do that as asked ({'; '.join(sorted(faults)[:3])}).")


def for_a_model(schema: Schema) -> Schema | None:
    """A short schema without references, which a model server can turn into a grammar.
    Descriptions go first, then optional arguments. None if the required ones alone are too long."""
    whole = _Simplifier(schema).simple(schema, DEEPEST)
    properties: dict[str, Schema] = whole.get("properties", {})
    required = whole.get("required", [])
    short = {"type": "object", "properties": properties, "required": required, "additionalProperties": False}
    for name in reversed(properties):
        if _too_long(short):
            properties[name].pop("description", None)
    for name in reversed(list(properties)):
        if _too_long(short) and name not in required:
            del properties[name]
    return None if _too_long(short) else short


def _too_long(schema: Schema) -> bool:
    return len(json.dumps(schema, separators=(",", ":"))) > LONGEST_CHARACTERS


def _part(schema: Schema, key: str, kind: type[Any]) -> Any:
    return value if isinstance(value := schema.get(key), kind) else kind()


class _Simplifier:
    def __init__(self, root: Schema) -> None:
        self._definitions = {
            f"#/{place}/{name}": shape
            for place in ("$defs", "definitions")
            for name, shape in _part(root, place, dict).items()
        }
        self._parts_left = MOST_PARTS

    def simple(self, schema: object, depth: int) -> Schema:
        self._parts_left -= 1
        if not isinstance(schema, dict) or depth < 0 or self._parts_left < 0:
            return {}
        words = _part(schema, "description", str)[:LONGEST_DESCRIPTION]
        described = {"description": words} if words and depth == DEEPEST - 1 else {}
        if reference := _part(schema, "$ref", str):
            return self.simple(self._definitions.get(reference), depth) | described
        if options := _part(schema, "anyOf", list) or _part(schema, "oneOf", list):
            shapes = [self.simple(option, depth) for option in options[:MOST_MEMBERS] if option != {"type": "null"}]
            if shapes and "properties" not in schema:
                return (shapes[0] if len(shapes) == 1 else {"anyOf": shapes}) | described
        if "const" in schema:
            return {"enum": [schema["const"]]}
        if 0 < len(choices := _part(schema, "enum", list)) <= MOST_MEMBERS:
            return {"enum": choices} | described
        return self._typed(schema, depth) | described

    def _typed(self, schema: Schema, depth: int) -> Schema:
        kinds = _part(schema, "type", list) or [schema.get("type")]
        if properties := _part(schema, "properties", dict):
            required = [name for name in properties if name in _part(schema, "required", list)]
            names = [*required, *[name for name in properties if name not in required][:MOST_MEMBERS]]
            shapes = {name: self.simple(properties[name], depth - 1) for name in names}
            return {"type": "object", "properties": shapes, "required": required}
        if "array" in kinds:
            return {"type": "array", "items": self.simple(schema.get("items"), depth - 1)}
        return next(({"type": kind} for kind in TYPES if kind in kinds), {})
