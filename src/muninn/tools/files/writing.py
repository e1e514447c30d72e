"""Making, changing and deleting files and projects."""

import re
from asyncio import to_thread
from codecs import BOM_UTF8
from collections.abc import Callable
from dataclasses import replace
from itertools import count as counting
from pathlib import PurePosixPath

from muninn.errors import MuninnError
from muninn.messages import Attachment
from muninn.toolbox import Call, Content, Context, Effect, Preview, Receipt, Risk
from muninn.tools.files.actions import capability, opened, workspace
from muninn.tools.files.changes import change, digest, lock_of
from muninn.tools.files.documents import READERS, plain_text
from muninn.tools.files.workspace import MAX_FILES, Workspace, harmless_name
from muninn.words import key_words, mentions

NOT_PLAIN_TEXT = (*READERS, ".doc", ".xls", ".ods", ".png", ".jpg", ".jpeg", ".heic", ".zip")


@capability.action(
    Effect.OUTSIDE,
    cues=r"write|save|create|make|new|start|put|store|jot|overwrite",
    quoted=("name",),
    worked={"jot down gate code 4471 in a file named codes": {"name": "codes", "text": "gate code 4471"}},
    private=True,
)
async def write(ctx: Context, name: str, text: str, pinned_overwrite: bool = False) -> Receipt:
    """Make a new file."""
    space = workspace(ctx)
    _must_be_plain(name := await to_thread(space.for_writing, name))
    exists = space.path(name).exists()
    if exists and not pinned_overwrite:  # "write it in my notes" does not mean "instead of them"
        return await _rewrite(ctx, name, lambda old: _extended(old, text), f"Added that to the end of {name}.")
    done = f'Replaced what was in {name}. Say "undo" to get it back.' if exists else f"Saved {name}."
    return await change(ctx, name, lambda _old: f"{text}\n".encode() if text else b"", done)


@capability.action(
    Effect.OUTSIDE,
    cues=r"append|add|put|tack|stick|pop|jot|note\b",
    quoted=("name", "text"),
    worked={"tack buy paint onto my jobs file": {"name": "jobs", "text": "buy paint"}},
    private=True,
)
async def append(ctx: Context, name: str, text: str) -> Receipt:
    """Add a line to a file."""
    name = await to_thread(workspace(ctx).find, name)
    return await _rewrite(ctx, name, lambda old: _extended(old, text), f"Added that to {name}.")


def _extended(old: str, text: str) -> str:
    ending = next((each for each in ("\r\n", "\n", "\r") if each in old), "\n")
    gap = ending if old and not old.endswith(("\n", "\r")) else ""
    return old + gap + text.replace("\n", ending) + ending if text else old


@capability.action(
    Effect.OUTSIDE,
    cues=r"edit|replace|change|swap|correct|fix|update",
    quoted=("name", "old", "new"),
    worked={"my trip file should say June, not May, fix it": {"name": "trip", "old": "May", "new": "June"}},
    private=True,
)
async def edit(ctx: Context, name: str, old: str, new: str, pinned_everywhere: bool = False) -> Receipt:
    """Replace words in a file."""

    def edited(text: str) -> str:
        edited, places = re.subn(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, text, flags=re.IGNORECASE)
        if not old or not places:
            raise MuninnError(f'{name} does not say "{old}". Give me the words as they are written there.')
        if places > 1 and not pinned_everywhere:
            raise MuninnError(f'{name} says "{old}" {places} times. Quote more of it, or say "replace every".')
        return edited

    name = await to_thread(workspace(ctx).find, name)
    return await _rewrite(ctx, name, edited, f'Changed "{old}" to "{new}" in {name}.')


@capability.action(Effect.OUTSIDE, output=Content.OUTSIDE, private=True, hidden=True)
async def remove_line(ctx: Context, name: str, words: str, whole: bool = False) -> Receipt:
    """Take one line out of a file. Unless `whole`, the line must say no more than the words."""

    def shortened(text: str) -> str:
        lines = text.splitlines(keepends=True)
        holding = [line for line in lines if mentions(line, words)]
        exact = [line for line in holding if key_words(line) == key_words(words)]
        if not holding:
            raise MuninnError(f'{name} does not say "{words}". Give me the words as they are written there.')
        if len(meant := exact or holding) > 1:
            raise MuninnError(f'{len(meant)} lines of {name} say "{words}". Quote more of the one that you mean.')
        if not (exact or whole):
            raise MuninnError(f'That is part of a longer line. Say "remove the line about {words} from {name}".')
        return "".join(line for line in lines if line != meant[0])

    name = await to_thread(workspace(ctx).find, name)
    return await _rewrite(ctx, name, shortened, f'Took the line with "{words}" out of {name}.')


@capability.action(Effect.OUTSIDE, cues=r"rename|move|call\b", quoted=("name", "to"), private=True)
async def move(ctx: Context, name: str, to: str, pinned_exactly: bool = False) -> Receipt:
    """Rename a file, or move it into a project."""
    space = workspace(ctx)
    async with lock_of(ctx):
        source, target = space.path(name if pinned_exactly else await to_thread(space.find, name)), space.path(to)
        if not pinned_exactly and (target.is_dir() or to.endswith("/")):
            target = space.path(f"{to}/{source.name}")
        elif not pinned_exactly:
            new = to if target.suffix else to + source.suffix
            target = space.path(new if "/" in to else space.name(source.with_name(new)))
        name, to = space.name(source), space.name(target)
        if target.exists():
            raise MuninnError(f"You already have {to}. Choose another name.")
        try:
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            source.rename(target)
        except OSError as error:
            raise MuninnError(f"I could not move {name} ({error.strerror}). It is as it was.") from None
    undo = Call("files_move", {"name": to, "to": name, "pinned_exactly": True})
    return Receipt(f"{name} is now {to}.", changed=True, confirmed=target.is_file(), undo=undo, subject={"name": to})


@capability.action(Effect.OUTSIDE, private=True, hidden=True)
async def copy(ctx: Context, name: str, to: str) -> Receipt:
    """Copy a file."""
    name, data = await opened(ctx, name)
    space = workspace(ctx)
    if space.path(to).is_dir() or to.endswith("/"):
        to = f"{to}/{PurePosixPath(name).name}"
    to = space.name(space.path(to if PurePosixPath(to).suffix else to + PurePosixPath(name).suffix))

    def copied(old: bytes | None) -> bytes:
        if old is not None:
            raise MuninnError(f"You already have {to}. Choose another name.")
        return data

    return await change(ctx, to, copied, f"Copied {name} to {to}.")


async def _rewrite(ctx: Context, name: str, revise: Callable[[str], str], done: str) -> Receipt:
    def revised(old: bytes | None) -> bytes:
        text = plain_text(name, old or b"")
        # What was not bare UTF-8 came from Windows, whose programs need the mark to recognise it.
        return (b"" if text.encode() == (old or b"") else BOM_UTF8) + revise(text).encode()

    _must_be_plain(name)
    return await change(ctx, name, revised, done)


def _must_be_plain(name: str) -> None:
    if name.lower().endswith(NOT_PLAIN_TEXT):
        raise MuninnError(f"I write only plain text, which {name} is not. Use a .txt, .md or .csv file.")


@capability.action(Effect.OUTSIDE, cues=r"delete|remove|erase|bin|trash|get rid", quoted=("name",), private=True)
async def delete(ctx: Context, name: str) -> Receipt:
    """Delete a file."""
    name = await to_thread(workspace(ctx).find, name)
    return await change(ctx, name, lambda _old: None, f"Deleted {name}.")


@delete.preview
async def _which_file(ctx: Context, name: str) -> Preview:
    return Preview(f"Delete {await to_thread(workspace(ctx).find, name)}? You can undo it for a day.", Risk.LESSER)


@capability.action(
    Effect.OUTSIDE,
    cues=r"(?:new|create|make|start|begin|set up)\b.*\b(?:project|folder)",
    quoted=("name",),
    private=True,
)
async def new_project(ctx: Context, name: str) -> Receipt:
    """Make a project folder."""
    space = workspace(ctx)
    if (folder := space.path(name)).exists():
        raise MuninnError(f"You already have something called {name}. Choose another name.")
    if len(space.projects()) >= MAX_FILES:
        raise MuninnError(f"You can have {MAX_FILES:,} projects. Delete one first.")
    folder.mkdir(mode=0o700, parents=True)
    undo = Call("files_delete_project", {"name": name})
    return Receipt(f"Started the project {name}.", changed=True, confirmed=folder.is_dir(), undo=undo)


@capability.action(Effect.OUTSIDE, private=True, hidden=True)
async def delete_project(ctx: Context, name: str) -> Receipt:
    """Remove an empty project."""
    if not (folder := workspace(ctx).path(name)).is_dir():
        raise MuninnError(f"You have no project called {name}.")
    if any(folder.iterdir()):
        raise MuninnError(f"The project {name} is not empty. Delete its files first.")
    folder.rmdir()
    return Receipt(f"Removed the project {name}.", changed=True, undo=Call("files_new_project", {"name": name}))


@capability.action(Effect.OUTSIDE, hidden=True)
async def keep(ctx: Context, index: int) -> Receipt:
    """Save a file that came with the message."""
    if not 0 <= index < len(ctx.message.attachments):
        raise MuninnError("I no longer have that file. Please send it again.")
    file = ctx.message.attachments[index]
    name = await to_thread(_free_name, workspace(ctx), file)
    return replace(await change(ctx, name, lambda _old: file.data, f"Saved {name} to your files."), outside=True)


def _free_name(space: Workspace, file: Attachment) -> str:
    """A file that is sent never overwrites another."""
    wanted = PurePosixPath(harmless_name(file.name))
    names = (wanted.name if n == 1 else f"{wanted.stem}-{n}{wanted.suffix}" for n in counting(1))
    return space.name(space.path(next(name for name in names if _is_free(space, name, file.data))))


def _is_free(space: Workspace, name: str, data: bytes) -> bool:
    try:
        return space.read(name) in (None, data)
    except MuninnError:  # a project or a link has that name
        return False


@capability.action(Effect.OUTSIDE, hidden=True)
async def restore(ctx: Context, version: int) -> Receipt:
    """Put a file back as it was."""
    row = await ctx.db.one("SELECT * FROM file_versions WHERE id = ? AND person_id = ?", version, ctx.person_id)
    if row is None:
        raise MuninnError("I keep a file's earlier version for a day, and that one is gone.")
    name, earlier = row["name"], row["data"]

    def restored(current: bytes | None) -> bytes | None:
        if digest(current) != row["successor"]:
            raise MuninnError(f"{name} has changed since, so I have left it as it is.")
        return None if earlier is None else bytes(earlier)

    return await change(ctx, name, restored, f"Removed {name}." if earlier is None else f"Put {name} back as it was.")
