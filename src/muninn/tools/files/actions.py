"""The capability, and its actions that only read."""

import mimetypes
from asyncio import to_thread
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from muninn.errors import MuninnError
from muninn.messages import Attachment
from muninn.toolbox import Capability, Content, Context, Effect, Receipt
from muninn.tools.files.answering import answer_from
from muninn.tools.files.changes import MIGRATIONS
from muninn.tools.files.documents import text_of
from muninn.tools.files.excerpts import excerpt
from muninn.tools.files.workspace import Workspace
from muninn.words import count, did_you_mean, join, key_words

MOST_SHOWN_CHARACTERS = 3000
MOST_LISTED = 50
MOST_MATCHES = 15
_NOT_THE_TOPIC = {"what", "when", "where", "who", "which", "how", "much", "many", "file", "document", "note", "recipe"}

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
    cues=r"search|find|look|which|where|mention|any|check|have|got|files|documents",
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
    names, lines = zip(*matches, strict=True)
    subject = {"name": names[0]} if len(set(names)) == 1 and not more else {}
    return Receipt("\n".join([*lines[:MOST_MATCHES], *more]), subject=subject)


def _matching_lines(space: Workspace, words: str) -> list[tuple[str, str]]:
    """Those with the most of the words, and more than half of them. A file's name counts for each of its lines."""
    topic = [word for word in key_words(words) if word not in _NOT_THE_TOPIC]
    wanted = {word.removesuffix("s") if len(word) > 3 else word for word in topic or [words.casefold()]}
    best: list[tuple[str, str]] = []
    most = len(wanted) // 2 + 1
    for name in space.sizes():
        for held, entry in _entries(space, name, wanted):
            if held > most:
                best, most = [], held
            if held == most and len(best) <= MOST_MATCHES:
                best.append((name, entry))
        if most == len(wanted) and len(best) > MOST_MATCHES:
            break
    return best


def _entries(space: Workspace, name: str, wanted: set[str]) -> Iterator[tuple[int, str]]:
    """The file and each line that has any of the words, with how many it has."""
    in_name = {word for word in wanted if word in name.casefold()}
    yield len(in_name), f"- {name}"
    with suppress(MuninnError):  # a file without words has none to match
        for number, line in enumerate(text_of(name, space.read(name) or b"").splitlines(), 1):
            folded = line.casefold()
            if found := [word for word in wanted if word in folded]:
                start = max(min(map(folded.index, found)) - 80, 0)
                yield len(in_name.union(found)), f"- {name}, line {number}: {line[start : start + 200].strip()}"
