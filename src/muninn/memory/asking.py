"""How memory asks a model: a prompt from a file, worked examples, and a form to fill."""

from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from muninn.errors import ContextOverflow
from muninn.models.chat import Message, Request
from muninn.models.pool import Models

Form = TypeVar("Form", bound=BaseModel)


async def ask(
    models: Models, prompt: str, form: type[Form], text: str, worked: Mapping[str, Form] | None = None
) -> Form | None:
    """None if what the model wrote does not fit the form."""
    messages = [Message("system", (Path(__file__).parent / "prompts" / f"{prompt}.txt").read_text("utf-8").strip())]
    for said, answer in (worked or {}).items():
        messages += [Message("user", said), Message("assistant", answer.model_dump_json())]
    try:
        return await models.fill(form, Request([*messages, Message("user", text)], max_tokens=300, tier="fast"))
    except ContextOverflow:  # trying again could never help, and would hold up all that waits behind it
        return None
