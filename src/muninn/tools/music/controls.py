"""The buttons of a player. They work on any media player, with or without Music Assistant."""

import asyncio
from typing import Literal

from muninn.errors import MuninnError
from muninn.toolbox import Ask, Call, Context, Effect, Receipt
from muninn.tools.home import moves
from muninn.tools.home.link import Entity
from muninn.tools.home.vocabulary import TELEVISION
from muninn.tools.music.feature import MusicSettings, Words, capability
from muninn.tools.music.players import Can, Players, is_everywhere, is_paused, is_playing, need, outcome
from muninn.words import tokens

Command = Literal["pause", "resume", "stop", "next", "previous"]
Direction = Literal["up", "down", "mute", "unmute"]
_OF_NOTHING_ELSE = (
    r"(?! the (?!(?:\w+ ){0,2}(?:music|song|track|tune|radio|speaker|play|podcast|audio|book|album|noise|racket)))"
)
"""In "pause the rugby", another thing may be playing than the music."""


async def apply(players: Players, player: Entity, command: Command) -> Receipt:
    def undo(command: Command) -> Call:
        return Call("music_control", {"command": command, "where": player.id})

    if command == "resume":
        if is_playing(player):
            return Receipt(f"{player.name} is already playing.")
        need(player, Can.PLAY, "resume")
        return outcome(
            player, await players.tell(player, "media_play", is_playing), f"Resumed {player.name}.", undo("pause")
        )
    if not (is_playing(player) or is_paused(player)):
        return Receipt(f"Nothing is playing on {player.name}.")
    if command in ("next", "previous"):
        need(player, *((Can.SKIP, "skip") if command == "next" else (Can.GO_BACK, "go back")))
        before = player.track
        moved = await players.tell(player, f"media_{command}_track", lambda now: now.track != before)
        return outcome(player, moved, f"{'Skipped' if command == 'next' else 'Went back'} on {player.name}.")
    # A live stream often cannot pause, and some players cannot stop.
    stops = player.supports(Can.STOP) and (command == "stop" or not player.supports(Can.PAUSE))
    if is_paused(player) and not stops:
        return Receipt(f"{player.name} is already paused.")
    need(player, Can.STOP | Can.PAUSE, command)
    state = player.state
    quiet = await players.tell(
        player, "media_stop" if stops else "media_pause", lambda now: now.available and now.state != state
    )
    return outcome(player, quiet, f"{'Stopped' if stops else 'Paused'} {player.name}.", undo("resume"))


async def _apply_everywhere(players: Players, command: Command) -> Receipt:
    async def attempt(player: Entity) -> Receipt:
        try:
            return await apply(players, players.check_reach(player), command)
        except MuninnError as error:
            return Receipt(f"{player.name}: {error}", ok=False)

    chosen = list(filter(is_paused if command == "resume" else is_playing, players.allowed))
    if command in ("next", "previous"):
        raise MuninnError("I skip in one room at a time. Say which.")
    receipts = await asyncio.gather(*map(attempt, chosen))
    return Receipt(
        " ".join(receipt.text for receipt in receipts)
        or f"Nothing is {'paused' if command == 'resume' else 'playing'}.",
        ok=all(receipt.ok for receipt in receipts),
        changed=any(receipt.changed for receipt in receipts),
        confirmed=all(receipt.confirmed for receipt in receipts),
    )


@capability.action(
    Effect.OUTSIDE,
    cues=rf"(?:(?:un)?pause|resume|stop|hold|halt|kill|cut){_OF_NOTHING_ELSE}|next|skip|previous|back|continue|carry on|keep|off\b|enough|again|"
    r"another|different|change|last (?:song|track|one)",
    quoted=("where",),
    worked={"enough of this tune, on to another": {"command": "next"}, "start it up again": {"command": "resume"}},
)
async def control(ctx: Context, command: Command, where: Words = "") -> Receipt:
    """Press a player's button."""
    if not where and len(ctx.requests) == 1 and TELEVISION & {*tokens(ctx.requests[0])}:
        where = "tv"  # a small model leaves it out, and the music would stop instead
    players = await Players.of(ctx)
    if is_everywhere(where):
        return await _apply_everywhere(players, command)
    if (
        not where
        and command != "resume"
        and players.allowed
        and not any(is_playing(p) or is_paused(p) for p in players.allowed)
    ):
        return Receipt("Nothing is playing.")
    return await apply(players, players.in_use(where, *([is_paused] if command == "resume" else [])), command)


@capability.action(
    Effect.OUTSIDE,
    cues=r"volume|loud|quiet|soft|(?:un)?mute|hush|silen|crank|sound|hear|percent|\d+ ?%|"
    r"(?:^|(?:turn|bring|bump|pump|whack|knock|nudge|put|take|keep|go|music|radio|speaker)\w* .*?)\b(?:up|down)\b",
    quoted=("where",),
    figures=("level", "by"),
    worked={"that's far too loud": {"direction": "down"}, "make the volume 35": {"level": 35}},
)
async def volume(
    ctx: Context, level: int | None = None, direction: Direction | None = None, by: int | None = None, where: Words = ""
) -> Receipt:
    """Set the volume (0-100), or nudge it."""
    if any(not 0 <= figure <= 100 for figure in (level or 0, by or 0)):
        raise MuninnError("The volume goes from 0 to 100. Say a number in that range.")
    if level is None and direction is None:
        raise Ask("Up or down?", "direction", choices={"up": "up", "down": "down"})
    players = await Players.of(ctx)
    player = players.choose(where, is_playing, is_paused)
    if player.attributes.get("mass_player_type") == "group" or player.attributes.get("entity_id"):
        players.check_reach(player)
    before = player.attributes.get("volume_level")
    if direction in ("mute", "unmute"):
        return await _mute(players, player, direction == "mute")
    if level is None and (before is None or not player.supports(Can.SET_VOLUME)):
        need(player, Can.STEP_VOLUME | Can.SET_VOLUME, "change its volume")
        moved = await players.tell(
            player, f"volume_{direction}", lambda now: now.attributes.get("volume_level") != before
        )
        return outcome(player, moved, f"Turned {player.name} {direction}.")
    if level is None:
        step = by or ctx.house.config[MusicSettings].volume_step
        level = min(100, max(0, round((before or 0) * 100) + (step if direction == "up" else -step)))
    need(player, Can.SET_VOLUME, "be set to a volume")
    wanted = level / 100

    def reached(now: Entity) -> bool:  # some players have only a few dozen steps
        return bool(abs(now.attributes.get("volume_level", -1) - wanted) <= 0.02)

    undo = None if before is None else Call("music_volume", {"level": round(before * 100), "where": player.id})
    confirmed = await players.tell(player, "volume_set", reached, volume_level=wanted)
    muted = " It is muted." if player.attributes.get("is_volume_muted") else ""
    return outcome(player, confirmed, f"{player.name} is at volume {level}%.{muted}", undo)


async def _mute(players: Players, player: Entity, muted: bool) -> Receipt:
    need(player, Can.MUTE | Can.SET_VOLUME, "be muted")
    move = moves.mute(player, muted)
    undo = Call("music_volume", {"direction": "unmute" if muted else "mute", "where": player.id})
    confirmed = await players.tell(player, move.service, move.holds or bool, **move.data)
    return outcome(player, confirmed, f"{'Muted' if muted else 'Unmuted'} {player.name}.", undo)


@capability.action(Effect.OUTSIDE, cues=r"shuffl|random order|in order|mix (?:it|them) up", quoted=("where",))
async def shuffle(ctx: Context, on: bool = True, where: Words = "") -> Receipt:
    """Turn shuffle on or off."""
    players = await Players.of(ctx)
    need(player := players.in_use(where), Can.SHUFFLE, "shuffle")
    undo = Call("music_shuffle", {"on": bool(player.attributes.get("shuffle")), "where": player.id})
    confirmed = await players.tell(player, "shuffle_set", lambda now: now.attributes.get("shuffle") == on, shuffle=on)
    return outcome(player, confirmed, f"Shuffle is {'on' if on else 'off'} for {player.name}.", undo)


@capability.action(Effect.OUTSIDE, hidden=True)
async def repeat(ctx: Context, what: Literal["one", "all", "off"], where: Words = "") -> Receipt:
    """Repeat the song, the queue, or nothing."""
    players = await Players.of(ctx)
    need(player := players.in_use(where), Can.REPEAT, "repeat")
    undo = Call("music_repeat", {"what": player.attributes.get("repeat") or "off", "where": player.id})
    confirmed = await players.tell(player, "repeat_set", lambda now: now.attributes.get("repeat") == what, repeat=what)
    repeated = {"one": "this song", "all": "the queue", "off": "nothing"}[what]
    return outcome(player, confirmed, f"{player.name} repeats {repeated}.", undo)
