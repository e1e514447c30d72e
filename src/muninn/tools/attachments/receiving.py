"""A picture is looked at or edited, and a recording heard. Any other file is saved, and read if the message asks about it."""

import re
from asyncio import to_thread
from dataclasses import replace
from itertools import filterfalse, takewhile

from muninn.errors import MuninnError
from muninn.messages import Attachment
from muninn.toolbox import Call, Context, Feature
from muninn.toolbox.gate import run_call
from muninn.tools.attachments.vision import look
from muninn.tools.files.answering import answer_from
from muninn.tools.files.documents import text_of
from muninn.tools.files.excerpts import excerpt
from muninn.tools.files.workspace import check_size, harmless_name
from muninn.tools.imagine import capability as imagine
from muninn.tools.imagine import sources
from muninn.tools.imagine.pictures import is_picture, prepared
from muninn.tools.imagine.reflexes import asks_for_edit
from muninn.tools.transcribe.actions import ASKS
from muninn.tools.transcribe.recordings import is_audio
from muninn.tools.transcribe.voice_messages import is_voice_message, listen
from muninn.words import join

MOST_ATTACHMENTS = 4
QUOTED_CHARACTERS = 1800

_POLITE = re.compile(r"(?i)^(?:(?:hey|hi|ok|now|muninn|please|(?:can|could|would|will) you)\b[\s,]*)+")
_ONLY_SAVE = re.compile(
    r"(?i)(?:save|keep|store|file)(?: (?:this|these|it|them|that|the|a copy))?(?: (?:file|photo|picture|document)s?)?"
    r"(?: (?:to|in) my (?:files|workspace))?(?:,? (?:please|for me|for later|thanks))*\W*"
)
_ONLY_TRANSCRIBE = re.compile(rf"(?i)(?:{ASKS})?(?:,? (?:please|for me|thanks))*\W*")
_NEEDS_TOOLS = re.compile(
    r"(?i)(?:^|[,.;] |\band |\bthen )(?:add|put|remind|remember|schedule|book|set|send|e-?mail|forward|search|look up|plot|run|"
    r"(?:make|create|turn)\b.*\b(?:list|event|reminder|contact|chart|graph))\b"
)

feature = Feature("attachments")


@feature.before_turn
async def receive(ctx: Context) -> str | None:
    """Answers the message, unless it asks for tools: then the lanes get it, with the contents as outside words."""
    if not (files := dict(enumerate(ctx.message.attachments))):
        return None
    _check_limits(list(files.values()))
    if is_voice_message(ctx.message):
        if await listen(ctx):
            return await _earlier_hooks(ctx)
        ctx.message = replace(ctx.message, text="")
    request = _POLITE.sub("", ctx.message.text).strip()
    only_save = bool(_ONLY_SAVE.fullmatch(request))
    saved = [
        file
        for i, file in files.items()
        if (only_save or not (is_picture(file) or is_audio(file))) and await _save(ctx, i)
    ]
    if only_save:
        return ""
    transcripts = {harmless_name(file.name): await _transcript(ctx, i) for i, file in files.items() if is_audio(file)}
    if transcripts and (not all(transcripts.values()) or _ONLY_TRANSCRIBE.fullmatch(request)):
        return ""
    pictures = [await to_thread(prepared, file) for file in files.values() if is_picture(file)]
    if pictures and imagine.is_set_up(ctx.house.config):
        await sources.remember(ctx.house, ctx.conversation_id, ctx.person.id, pictures[0])
    if pictures and asks_for_edit(request):
        await run_call(ctx, Call("imagine_edit", {"prompt": request}))
        return ""
    texts = transcripts | {
        harmless_name(file.name): await to_thread(text_of, harmless_name(file.name), file.data)
        for file in saved
        if request
    }
    if (pictures or texts) and _NEEDS_TOOLS.search(request):
        await _quote(ctx, pictures, texts)
        return None
    answers = [await look(ctx, pictures, ctx.message.text)] if pictures else []
    if texts:
        answers.append(await answer_from(ctx, join(list(texts)), "\n\n".join(texts.values()), ctx.message.text))
    return "\n".join(answers)


def _check_limits(files: list[Attachment]) -> None:
    if len(files) > MOST_ATTACHMENTS:
        raise MuninnError(f"I take {MOST_ATTACHMENTS} files with a message. Send them in smaller groups.")
    for file in filterfalse(is_audio, files):
        check_size(harmless_name(file.name), len(file.data))


async def _earlier_hooks(ctx: Context) -> str | None:
    """The features ahead of this one saw the message before it had words."""
    for earlier in takewhile(lambda each: each is not feature, ctx.house.toolbox.features.values()):
        for hook in earlier.before_turn:
            if (words := await hook(ctx)) is not None:
                return words
    return None


async def _transcript(ctx: Context, index: int) -> str:
    step = await run_call(ctx, Call("transcribe", {"pinned_index": index}))
    ctx.refused = None  # as in `_save`
    return step.receipt.material


async def _save(ctx: Context, index: int) -> bool:
    step = await run_call(ctx, Call("files_keep", {"index": index}))
    ctx.refused = None  # a parent's yes would come after the file is gone, so none is offered
    return step.receipt.ok


async def _quote(ctx: Context, pictures: list[Attachment], texts: dict[str, str]) -> None:
    contents = [await look(ctx, pictures, "Describe this briefly, and copy out any text in it.")] if pictures else []
    part = await to_thread(excerpt, "\n\n".join([*contents, *texts.values()]), ctx.message.text, QUOTED_CHARACTERS)
    ctx.message = replace(ctx.message, quoted=f"{part}\n{ctx.message.quoted}".strip())
