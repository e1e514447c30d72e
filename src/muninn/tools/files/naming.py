"""How people name a file in a sentence."""

import re
from asyncio import to_thread
from pathlib import PurePosixPath

from muninn.toolbox import Context
from muninn.toolbox.policy import permissions
from muninn.tools.files.actions import read, workspace
from muninn.words import mentions

_ENDING = r"\.(?:txt|md|csv|tsv|json|ya?ml|toml|xml|html|log|py|pdf|docx?|xlsx?|pptx|odt|ics|vcf|png|jpe?g|heic|zip)\b"
_WORD = r"(?!(?:an?|the|my|in|into|to|from|of|out|with|and|that|this|saying|containing|new|text|file)\b(?!-))[\w-]+"
_WORDS = rf"{_WORD}(?: {_WORD}){{0,2}}"
_KIND = r"(?:(?:new )?(?:text )?file|document|doc|spreadsheet|pdf)"
_DETERMINER = r"(?:(?:an?|the|my|our) )"
_FORMS = [
    rf"{_DETERMINER}?(?:{_KIND} (?:called |named )?)?[\"']?(?P<exact>(?!\S*://)[^\s\"':@]+{_ENDING})[\"']?(?: file)?",  # plan.md
    rf"{_DETERMINER}(?:{_KIND}|note) (?:called|named) [\"']?(?P<called>{_WORDS})[\"']?",  # a file called plan
    rf"(?:the|my|our) (?P<known>{_WORDS}) {_KIND}",  # my plan file
    rf"(?:the |my |our )?(?P<perhaps>{_WORDS}{_ENDING}|(?:(?<=the )|(?<=my )|(?<=our ))(?:{_WORDS} )?(?:notes?|recipe))",  # my notes
    r"(?P<it>it|th(?:e|at|is) file)",
]
FILE = rf"(?:{'|'.join(_FORMS)})(?: in (?:the |my )?(?P<project>[\w -]+?) (?:project|folder))?"
_DESCRIBED = re.compile(rf"\b(?:the|my|our) ({_WORDS}) (?:{_KIND}|notes|recipe)\b", re.IGNORECASE)
_OF_ONE_FILE = [
    f"files_{each}"
    for each in ("keep", "read", "ask", "search", "send", "write", "append", "edit", "remove_line", "move", "copy")
]


async def may_read(ctx: Context) -> bool:
    return bool(ctx.person.id) and not ctx.message.shared and (await permissions(ctx)).allows(read)


def just_handled(ctx: Context) -> str | None:
    last = ctx.just_did(*_OF_ONE_FILE)
    return last.receipt.subject.get("name") if last else None


async def meant(ctx: Context, match: re.Match[str]) -> str | None:
    """The name in a match of FILE. Words that need not be a file's name count only if they are one."""
    if match["it"]:
        return just_handled(ctx)
    name = match["exact"] or match["called"] or match["known"]
    if not name:
        return await _existing(ctx, match["perhaps"]) if await may_read(ctx) else None
    return f"{match['project']}/{name}" if match["project"] else name


async def _existing(ctx: Context, words: str) -> str | None:
    """For "the car notes", that may be "car notes.txt" or "car.txt"."""
    stems = [words, re.sub(r" (?:notes?|recipe)$", "", words)]
    for name in await to_thread(workspace(ctx).sizes):
        own = PurePosixPath(name).name if re.search(_ENDING, words, re.IGNORECASE) else PurePosixPath(name).stem
        if any(mentions(own, stem) and mentions(stem, own) for stem in stems):
            return own  # the action asks which, if several have it
    return None


async def names_in(ctx: Context, text: str) -> list[str]:
    """The speaker's files that the text names: with their endings, or as in "my plan file"."""
    described = _DESCRIBED.findall(text)
    if not (described or re.search(_ENDING, text, re.IGNORECASE)) or not await may_read(ctx):
        return []
    return [name for words in described if (name := await _existing(ctx, words))] or [
        name
        for name in await to_thread(workspace(ctx).sizes)
        if re.search(rf"(?<![\w./-])(?:{re.escape(name)}|{re.escape(PurePosixPath(name).name)})\b", text, re.IGNORECASE)
    ]
