"""Answering a question from a document. The model has no tools here, so the document can command nothing."""

import asyncio

from muninn.models.chat import Message, Request
from muninn.toolbox import Content, Context
from muninn.tools.files.excerpts import excerpt, with_headings

MOST_CHARACTERS = 12_000
INSTRUCTION = "Read the document, then answer the question briefly, using only what it says."


async def answer_from(ctx: Context, name: str, text: str, question: str) -> str:
    if name.lower().endswith((".csv", ".tsv")):
        text = await asyncio.to_thread(with_headings, text)
    room = min(await ctx.house.models.context_size() * 3 // 4, MOST_CHARACTERS)
    part = await asyncio.to_thread(excerpt, text, question, room)
    ctx.seen.add(Content.OUTSIDE)
    # Given only "a document", a small model finds nothing in it about "my" recipe.
    asked = Message("user", f"My file {name} says:\n{part}\n\nQuestion: {question.rstrip('?')}?")
    answer = await ctx.house.models.complete(Request([Message("system", INSTRUCTION), asked]))
    source = name if part == text else f"parts of {name}, which is too long to read whole"
    return f"From {source}: {answer.text}"
