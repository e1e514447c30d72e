"""Reading "Ella in Rome last summer" as a search. The library's own names say which word is which."""

import asyncio
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from rapidfuzz import fuzz, process, utils

from muninn.errors import MuninnError
from muninn.services.immich import Album, Face, Immich, Search
from muninn.toolbox import Context
from muninn.when import UnclearTime
from muninn.when.feasts import FEAST
from muninn.when.names import MONTH
from muninn.words import FUNCTION_WORDS, did_you_mean, join, tokens

_FILLERS = FUNCTION_WORDS | frozenset(
    "photo photos picture pictures pic pics snaps slideshow album albums taken took all family random recent latest "  # noqa: SIM905
    "newest trip holiday holidays vacation visit during together called show find".split()
)
_DATED = re.compile(
    rf"\b(?:(?:19|20)\d\d|{MONTH}|{FEAST}|spring|summer|autumn|winter|last|this|past|ago|since|\w+day)\b", re.IGNORECASE
)
_LONGEST_DATE_WORDS = 7


async def understand(ctx: Context, immich: Immich, said: str) -> tuple[Search, str]:
    """The search, and a phrase for it such as " of Ella in Rome"."""
    search, words = Search(), tokens(said)
    if not _telling(words):
        words = [word for word in words if word == "me"]
    if not words:
        return search, ""
    albums, faces, places = await asyncio.gather(immich.albums(), immich.faces(), immich.places())
    if "album" in words:
        search.album = _take_album(words, albums)
    search.faces = _take_faces(words, faces, ctx.person.name if ctx.person.id else "")
    by_length = sorted(places, key=lambda place: -len(place.name))
    search.place = next((place for place in by_length if _take(words, tokens(place.name))), None)
    search.favourites = any(_take(words, [word]) for word in ("favourite", "favorite", "favourites", "favorites"))
    _take_period(ctx, words, search)
    if rest := _telling(words):
        search.album = search.album or album_about(rest, tokens(said), albums)
        if not search.album or _subject(search.album) != rest:
            _refuse_slips(said, rest, [*(f.name.split()[0] for f in faces), *(place.name for place in places)])
            search.looks_like = " ".join(rest)
    return search, _described(search)


def _telling(words: Iterable[str]) -> list[str]:
    return [word for word in words if word not in _FILLERS]


def _subject(album: Album) -> list[str]:
    """ "Cornwall 2026" is about Cornwall."""
    words = _telling(tokens(album.name))
    return [word for word in words if not re.fullmatch(r"(?:19|20)\d\d", word)] or words


def album_about(subject: list[str], said: list[str], albums: list[Album]) -> Album | None:
    about = [album for album in albums if _subject(album) == subject]
    about = [album for album in about if set(_telling(tokens(album.name))) <= set(said)] or about
    return about[0] if len(about) == 1 else None


def _take(words: list[str], phrase: list[str]) -> bool:
    """Removes the phrase from the words, if it is there."""
    for start in range(len(words) if phrase else 0):
        if words[start : start + len(phrase)] == phrase:
            del words[start : start + len(phrase)]
            return True
    return False


def _take_album(words: list[str], albums: list[Album]) -> Album:
    wanted = _telling(words)
    named = {album.name: _telling(tokens(album.name)) or tokens(album.name) for album in albums}
    whole = [album for album in albums if named[album.name] and set(named[album.name]) <= set(words)]
    partly = [album for album in albums if set(wanted) <= set(named[album.name])]
    if not whole and len(partly) != 1:
        hint = f" Do you mean {join([album.name for album in partly[:5]], 'or')}?" if partly else ""
        name = " ".join(wanted)
        raise MuninnError(f'There is no album called "{name}".{hint or did_you_mean(name, named)}')
    album = max(whole or partly, key=lambda album: len(named[album.name]))
    words[:] = [word for word in words if word not in named[album.name]]
    return album


def _take_faces(words: list[str], faces: list[Face], speaker: str) -> list[Face]:
    words[:] = [part for word in words for part in (tokens(speaker) if speaker and word == "me" else [word])]
    found = [face for face in faces if len(tokens(face.name)) > 1 and _take(words, tokens(face.name))]
    for before, word in list(zip(["", *words], words, strict=False)):
        namesakes = [face for face in faces if tokens(face.name)[:1] == [word]]
        if not namesakes or before in ("in", "last", "this", "since"):  # "in May" and "in Florence" are not people
            continue
        namesakes = [face for face in namesakes if tokens(face.name) == [word]][:1] or namesakes
        if len(namesakes) > 1:
            raise MuninnError(f"That could be {join([face.name for face in namesakes], 'or')}. Say the full name.")
        words.remove(word)
        found += namesakes
    return found


def _take_period(ctx: Context, words: list[str], search: Search) -> None:
    times = replace(ctx.times, looks_back=True)
    for size in range(min(len(words), _LONGEST_DATE_WORDS), 0, -1):
        for start in range(len(words) - size + 1):
            phrase = " ".join(words[start : start + size])
            if words[start] in ("from", "to") or not _DATED.search(phrase):
                continue
            try:
                search.period = times.span(phrase)
            except UnclearTime:
                continue
            del words[start : start + size]
            return


def _refuse_slips(said: str, rest: list[str], names: list[str]) -> None:
    """A misspelt name would otherwise find whatever looks most like it."""
    for name in re.findall(r"\b[A-Z]\w+", said):
        near = process.extractOne(name, names, processor=utils.default_process, score_cutoff=75, scorer=fuzz.ratio)
        if near and near[1] < 100 and name.casefold() in rest:
            raise MuninnError(f'The photo library knows no "{name}". Did you mean "{near[0]}"?')


def _described(search: Search) -> str:
    parts = [
        search.faces and f"of {join([face.name for face in search.faces])}",
        search.place and f"in {search.place.name}",
        search.period and f"from {_days(*search.period)}",
        search.album and f'in the album "{search.album.name}"',
        search.favourites and "among the favourites",
        search.looks_like and f'that best match "{search.looks_like}"',
    ]
    return "".join(f" {part}" for part in parts if part)


def _days(start: datetime, end: datetime) -> str:
    days = dict.fromkeys(f"{day.day} {day:%B %Y}" for day in (start, end - timedelta(seconds=1)))
    return " to ".join(days)
