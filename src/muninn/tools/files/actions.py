"""What a person can do in their workspace."""

import mimetypes
import re
from asyncio import to_thread
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import count as counting
from pathlib import PurePosixPath

from muninn.errors import MuninnError
from muninn.messages import Attachment
from muninn.toolbox import Call, Capability, Content, Context, Effect, Preview, Receipt, Risk
from muninn.tools.files.answering import answer_from
from muninn.tools.files.changes import MIGRATIONS, change, digest
from muninn.tools.files.documents import excerpt, plain_text, text_of
from muninn.tools.files.workspace import MAX_FILES, Workspace, harmless_name
from muninn.words import count, did_you_mean, join, key_words

MOST_SHOWN_CHARACTERS = 3000
MOST_LISTED = 50
MOST_MATCHES = 15
NOT_PLAIN_TEXT = (".pdf", ".docx", ".doc", ".xlsx", ".xls", ".odt", ".png", ".jpg")

capability = Capability("files", "files", emoji="📁", migrations=MIGRATIONS, declines=["I need to file my taxes"])


def workspace(ctx: Context) -> Workspace:
    return Workspace(ctx.house, ctx.person_id)


async def opened(ctx: Context, name: str) -> tuple[str, bytes]:
    """The full name and the content of the file that is meant."""
    space = workspace(ctx)
    name = await to_thread(space.find, name)
    return name, await to_thread(space.read, name) or b""


async def document(ctx: Context, name: str) -> tuple[str, str]:
    name, data = await opened(ctx, name)
    return name, await to_thread(text_of, name, data)


@capability.action(
    Effect.READ,
    quoted=("name",),
    worked={"pull up my budget file": {"name": "budget"}},
    output=Content.OUTSIDE,
    private=True,
)
async def read(ctx: Context, name: str) -> Receipt:
    """Read a file."""
    name, text = await document(ctx, name)
    if not text.strip():
        return Receipt(f"{name} is empty.", subject={"name": name})
    shown = text[:MOST_SHOWN_CHARACTERS].rstrip()
    if len(text) > MOST_SHOWN_CHARACTERS:
        shown += f'\n… That is the start of {len(text):,} characters. Ask about it, or say "send me {name}".'
    part = await to_thread(excerpt, text, ctx.message.text, MOST_SHOWN_CHARACTERS)
    return Receipt(f"{name}:\n{shown}", material=f"{name}:\n{part}", subject={"name": name})


@capability.action(Effect.READ, output=Content.OUTSIDE, private=True, hidden=True, timeout=180)
async def ask(ctx: Context, name: str, question: str) -> Receipt:
    """Answer a question from a file."""
    name, text = await document(ctx, name)
    return Receipt(await answer_from(ctx, name, text, question), subject={"name": name})


@capability.action(Effect.READ, private=True, hidden=True)
async def send(ctx: Context, name: str) -> Receipt:
    """Hand over a file itself."""
    name, data = await opened(ctx, name)
    file = Attachment(PurePosixPath(name).name, mimetypes.guess_type(name)[0] or "application/octet-stream", data)
    return Receipt(f"Here is {name}.", attachments=(file,), subject={"name": name})


@capability.action(
    Effect.READ,
    name="list",
    quoted=("project",),
    worked={"what have I got saved": {}},
    output=Content.OUTSIDE,
    private=True,
)
async def list_files(ctx: Context, project: str = "") -> Receipt:
    """List files and projects."""
    space = workspace(ctx)
    names, projects = list(await to_thread(space.sizes)), await to_thread(space.projects)
    if project:
        if not (folder := space.path(project)).is_dir():
            raise MuninnError(f"You have no project called {project}.{did_you_mean(project, projects)}")
        names, projects = [name for name in names if name.startswith(f"{space.name(folder)}/")], []
    lines = [f"{project or 'Your workspace'} has {count(len(names), 'file')}{':' if names else '.'}"]
    lines += [f"- {name}" for name in names[:MOST_LISTED]]
    if len(names) > MOST_LISTED:
        lines.append(f"- and {len(names) - MOST_LISTED} more")
    if projects:
        lines.append(f"\nProjects: {join(projects[:MOST_LISTED])}.")
    return Receipt("\n".join(lines))


@capability.action(
    Effect.READ,
    cues=r"search|find|look|which|where|mention|any",
    quoted=("words",),
    worked={"which file mentions the boiler": {"words": "boiler"}},
    output=Content.OUTSIDE,
    private=True,
    timeout=60,
)
async def search(ctx: Context, words: str) -> Receipt:
    """Find words in all files."""
    if not (matches := await to_thread(_matching_lines, workspace(ctx), words)):
        return Receipt(f'None of your files that I can read mentions "{words}".')
    more = ["- and more; add a word to narrow it down"] if len(matches) > MOST_MATCHES else []
    return Receipt("\n".join([*matches[:MOST_MATCHES], *more]))


def _matching_lines(space: Workspace, words: str) -> list[str]:
    wanted, matches = key_words(words) or [words.casefold()], []
    for name in space.sizes():
        if all(word in name.casefold() for word in wanted):
            matches.append(f"- {name}")
        with suppress(MuninnError):  # a file without words has none to match
            for number, line in enumerate(text_of(name, space.read(name) or b"").splitlines(), 1):
                if all(word in line.casefold() for word in wanted):
                    start = max(line.casefold().index(wanted[0]) - 80, 0)
                    matches.append(f"- {name}, line {number}: {line[start : start + 200].strip()}")
                if len(matches) > MOST_MATCHES:
                    return matches
    return matches


@capability.action(
    Effect.OUTSIDE,
    cues=r"write|save|create|make|new|start|put|store|jot|overwrite",
    quoted=("name",),
    worked={"jot down gate code 4471 in a file named codes": {"name": "codes", "text": "gate code 4471"}},
    private=True,
)
async def write(ctx: Context, name: str, text: str) -> Receipt:
    """Make a new file."""
    space = workspace(ctx)
    path = space.path(name if PurePosixPath(name).suffix else f"{name}.txt")
    _must_be_plain(name := space.name(path))
    done = f'Replaced what was in {name}. Say "undo" to get it back.' if path.exists() else f"Saved {name}."
    return await change(ctx, name, lambda _old: f"{text}\n".encode() if text else b"", done)


@capability.action(
    Effect.OUTSIDE,
    cues=r"append|add|put|tack|stick",
    quoted=("name", "text"),
    worked={"tack buy paint onto my jobs file": {"name": "jobs", "text": "buy paint"}},
    private=True,
)
async def append(ctx: Context, name: str, text: str) -> Receipt:
    """Add a line to a file."""

    def extended(old: str) -> str:
        ending = "\r\n" if "\r\n" in old else "\n"
        return old + (ending if old and not old.endswith("\n") else "") + text.replace("\n", ending) + ending

    name = await to_thread(workspace(ctx).find, name)
    return await _rewrite(ctx, name, extended, f"Added that to {name}.")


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
