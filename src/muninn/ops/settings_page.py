"""The manual's configuration page, written from the settings themselves."""

import json
from collections.abc import Iterable

from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from muninn.config import Section

INTRODUCTION = """\
# Configuration

Settings are in `config.toml` in the Muninn home. That is `MUNINN_HOME`, or by default `~/.local/share/muninn` on Linux.
Any setting can also be given as `MUNINN_SECTION__KEY`, which wins. `muninn connect` writes the settings of a connection
for you, and keeps its passwords and tokens in `secrets.toml`. Restart Muninn after editing either file.

`muninn settings` prints this page.
"""


def settings_page(sections: Iterable[type[Section]]) -> str:
    parts, described = [INTRODUCTION], list[type[Section]]()
    for kind in sections:
        parts.append(f"## [{kind.section}]\n")
        if parent := next((other for other in described if issubclass(kind, other)), None):
            parts.append(f"{kind.__doc__} It takes the settings of `[{parent.section}]`.\n")
            continue
        described.append(kind)
        rows = [_row(name, field) for name, field in kind.model_fields.items()]
        parts.append("\n".join(["| Key | Default | Meaning |", "|---|---|---|", *rows, ""]))
    return "\n".join(parts)


def _row(name: str, field: FieldInfo) -> str:
    default = to_jsonable_python(field.get_default(call_default_factory=True))
    meaning = " ".join((field.description or "").split()).replace("|", "\\|")
    return f"| `{name}` | {'unset' if default is None else f'`{json.dumps(default)}`'} | {meaning} |"
