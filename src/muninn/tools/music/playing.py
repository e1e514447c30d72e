"""Choosing music, saying what is on, and saying what one thinks of it."""

from dataclasses import replace
from typing import Any, Literal

from muninn.errors import MuninnError
from muninn.toolbox import Call, Content, Context, Effect, Preview, Receipt
from muninn.tools.home.link import Entity
from muninn.tools.music import taste
from muninn.tools.music.catalogue import Catalogue
from muninn.tools.music.controls import apply
from muninn.tools.music.feature import Words, capability
from muninn.tools.music.items import Item, current, one_line
from muninn.tools.music.players import Players, has_library, is_everywhere, is_paused, is_playing, outcome
from muninn.tools.music.wishes import Mode, Wish, read_wish

_ENQUEUE = {"play": "replace", "add": "add", "next": "next"}


@capability.action(
    Effect.OUTSIDE,
    output=Content.OUTSIDE,
    cues=r"play|put|stick|throw|hear|listen|queue|tune|mood|fancy|feel like|let'?s have|how about|surprise|start|"
    r"more like|give me|turn on|shuffle (?:my|some)|read me",
    quoted=("query", "where"),
    worked={
        "i fancy some Nina Simone in the den": {"query": "Nina Simone", "where": "den"},
        "after this one let's have Hey Jude": {"query": "Hey Jude", "enqueue": "next"},
    },
)
async def play(
    ctx: Context,
    query: Words = "",
    where: Words = "",
    mode: Mode | None = None,
    enqueue: Literal["play", "add", "next"] = "play",
) -> Receipt:
    """Play a song, artist, album, style or station."""
    players, wish = await Players.of(ctx), read_wish(query)
    if mode and wish == Wish("favorites") and mode in ("discover", "radio"):
        wish = Wish(mode)
    elif mode in ("radio", "genre") and wish.mode == "named" and not wish.kind:
        wish = replace(wish, mode=mode)
    if is_everywhere(where):
        raise MuninnError('Start it in one room, and then say "play this everywhere".')
    player = players.check_reach(players.choose(where, has_library, is_playing))
    if not has_library(player) and wish == Wish("favorites"):
        return await apply(players, players.in_use(where, is_paused), "resume")
    chosen = await Catalogue(ctx, player).select(wish)
    first, before = chosen.items[0], current(player)
    enqueue = enqueue if is_playing(player) or is_paused(player) else "play"  # or it would wait behind silence
    data: dict[str, Any]
    if has_library(player):
        service, uris = "music_assistant.play_media", [item.uri for item in chosen.items]
        data = {"media_id": uris, "enqueue": _ENQUEUE[enqueue], "radio_mode": chosen.similar}
    else:
        service, data = "play_media", {"media_content_id": first.uri, "media_content_type": first.kind}
        data |= {"enqueue": enqueue} if enqueue != "play" else {}
    if enqueue != "play":  # a player's state does not show its queue, so the call's success must do
        await players.tell(player, service, bool, **data)
        when = "to play next" if enqueue == "next" else "last"
        return Receipt(f"Queued {chosen.description} {when} on {player.name}.", changed=True)

    was_playing = is_playing(player)

    def started(now: Entity) -> bool:
        song = current(now)
        fits = song and any(i.title in (song.title, song.artist) or i.uri == song.uri for i in chosen.items)
        return is_playing(now) and bool(song != before or fits or not was_playing)

    undo = None if was_playing else Call("music_control", {"command": "pause", "where": player.id})
    confirmed = await players.tell(player, service, started, **data)
    return outcome(player, confirmed, f"Playing {chosen.description} on {player.name}.", undo)


@play.preview
async def _play_preview(_ctx: Context, query: str, where: str, mode: Mode | None, enqueue: str) -> Preview:
    what = f'"{query}"' if query else "some music"
    return Preview(f"Shall I {'play' if enqueue == 'play' else 'queue'} {what}{f' ({where})' if where else ''}?")


@capability.action(
    Effect.READ,
    output=Content.OUTSIDE,
    cues=r"what|which|who|how loud|name of|is (?:there|any|the|it)",
    quoted=("where",),
)
async def status(ctx: Context, where: Words = "") -> Receipt:
    """Say what is playing, and how loud."""
    players = await Players.of(ctx)
    if where and not is_everywhere(where):
        return Receipt(_described(players.choose(where, is_playing, is_paused)))
    busy = [p for p in players.allowed if is_playing(p)] or [p for p in players.allowed if is_paused(p)]
    here = [player for player in players.called("") if player in busy and not where]
    return Receipt(" ".join(map(_described, here or busy)) or "Nothing is playing.")


def _described(player: Entity) -> str:
    level = player.attributes.get("volume_level")
    volume = (
        ", muted" if player.attributes.get("is_volume_muted") else "" if level is None else f", at volume {level:.0%}"
    )
    if not (is_playing(player) or is_paused(player)):
        return f"{player.name} is not playing{volume}."
    album = one_line(player.attributes.get("media_album_name"))
    song = f"{current(player) or 'something with no title'}" + (f' (from "{album}")' if album else "")
    return f"{player.name} is {'playing' if is_playing(player) else 'paused on'} {song}{volume}."


def _song_on(player: Entity) -> Item:
    if not (song := current(player)):
        raise MuninnError(f"No song is playing on {player.name}.")
    return song


@capability.action(
    Effect.OUTSIDE,
    output=Content.OUTSIDE,
    cues=r"love|i (?:really )?like|favou?rite|thumbs up|save|heart",
    quoted=("where",),
)
async def favorite(ctx: Context, where: Words = "") -> Receipt:
    """Keep this song as a favourite."""
    players = await Players.of(ctx)
    player = players.choose(where, is_playing, is_paused)
    song = _song_on(player)
    hearts = [e for e in players.home.siblings(player) if e.translation_key == "favorite_now_playing" and e.available]
    if ctx.person.id or not hearts:
        await taste.note(ctx.db, ctx.person_id, song, liked=True)
    try:
        for heart in hearts:
            await players.tell(heart, "press", bool)
    except MuninnError as error:
        if not ctx.person.id:
            raise
        return Receipt(f"I kept {song} as a favourite of yours, but Music Assistant did not. {error}", changed=True)
    return Receipt(f"Added {song} to {'your' if ctx.person.id else 'the'} favourites.", changed=True)


@capability.action(
    Effect.OUTSIDE,
    output=Content.OUTSIDE,
    cues=r"hate|dislike|thumbs down|can'?t stand|(?:don'?t|do not) like|never play|awful|terrible|sick of",
    quoted=("where",),
)
async def dislike(ctx: Context, where: Words = "") -> Receipt:
    """Skip this song and avoid it from now on."""
    players = await Players.of(ctx)
    player = players.in_use(where)
    song = _song_on(player)
    if not ctx.person.id:
        skipped = await apply(players, player, "next")
        return replace(skipped, text=f"{skipped.text} I do not know who is asking, so I cannot remember that.")
    await taste.note(ctx.db, ctx.person.id, song, liked=False)
    noted = f"I will leave {song} out of your mixes."
    try:
        skipped = await apply(players, player, "next")
    except MuninnError as error:
        return Receipt(f"{noted} I could not skip it: {error}", changed=True)
    return replace(skipped, text=f"{skipped.text} {noted}")
