"""Moving music between rooms, and playing it in several at once."""

from muninn.errors import MuninnError
from muninn.toolbox import Ask, Call, Context, Effect, Receipt
from muninn.tools.home.link import Entity
from muninn.tools.music.feature import Words, capability
from muninn.tools.music.players import (
    Can,
    Players,
    has_library,
    is_everywhere,
    is_paused,
    is_playing,
    members,
    need,
    outcome,
)
from muninn.words import join as listing


def _source(players: Players, named: str, target: Entity | None) -> Entity:
    """What is playing elsewhere. The speaker's own room counts only if music is on there."""
    if named:
        return players.in_use(named)
    others = [player for player in players.allowed if player is not target]
    busy = [player for player in others if is_playing(player)] or [player for player in others if is_paused(player)]
    if not busy:
        raise MuninnError("Nothing is playing in another room that you control.")
    here = [player for player in players.called("") if player in busy]
    return players.check_reach(players.narrowed(here or busy, argument="source"))


@capability.action(Effect.OUTSIDE, cues=r"move|transfer|send|bring|switch|follow|take|instead", quoted=("to", "source"))
async def transfer(ctx: Context, to: Words, source: Words = "") -> Receipt:
    """Move the music to another room."""
    players = await Players.of(ctx)
    target = players.check_reach(players.choose(to, has_library, argument="to"))
    origin = _source(players, source, target)
    if origin is target:
        return Receipt(f"The music is already on {target.name}.")
    if not (has_library(origin) and has_library(target)):
        raise MuninnError("Moving music needs both players to be Music Assistant's.")
    moved = await players.tell(
        target, "music_assistant.transfer_queue", is_playing, source_player=origin.id, auto_play=True
    )
    undo = Call("music_transfer", {"to": origin.id, "source": target.id})
    return outcome(target, moved, f"Moved the music from {origin.name} to {target.name}.", undo)


@capability.action(
    Effect.OUTSIDE, cues=r"join|group|sync|too\b|as well|also|add|everywhere|link|both", quoted=("room", "source")
)
async def join(ctx: Context, room: Words, source: Words = "") -> Receipt:
    """Play the music in another room as well."""
    players = await Players.of(ctx)
    added = None if is_everywhere(room) else players.check_reach(players.choose(room, has_library, argument="room"))
    need(leader := _source(players, source, added), Can.GROUP, "play together with others")
    able = [p for p in players.allowed if p.supports(Can.GROUP) and p.available and p.platform == leader.platform]
    if added and added not in able:
        raise MuninnError(f"{added.name} cannot play together with {leader.name}.")
    joining = [p for p in ([added] if added else able) if p not in players.group(leader) and (added or not members(p))]
    if not joining:
        return Receipt(f"That is already playing together with {leader.name}.")
    # Some players take the list as the whole group, so those who are in it stay on it.
    ids = [*(member for member in members(leader) if member != leader.id), *(player.id for player in joining)]
    joined = await players.tell(leader, "join", lambda now: set(ids) <= set(members(now)), group_members=ids)
    undo = Call("music_unjoin", {"room": added.id}) if added else None
    return outcome(leader, joined, f"{listing([p.name for p in joining])} joined {leader.name}.", undo)


@capability.action(
    Effect.OUTSIDE, cues=r"unjoin|ungroup|unsync|unlink|separate|remove|leave|drop|out of", quoted=("room",)
)
async def unjoin(ctx: Context, room: Words = "") -> Receipt:
    """Take a room out of its group."""
    players = await Players.of(ctx)
    player = players.choose(room, lambda p: len(players.group(p)) > 1, argument="room")
    if len(group := players.group(player)) < 2:
        return Receipt(f"{player.name} is not playing together with others.")
    if not room and not ctx.message.room:
        raise Ask("Which room?", "room")
    if members(player)[:1] == [player.id] or player.attributes.get("mass_player_type") == "group":
        players.check_reach(player)  # when the leader leaves, the others fall silent
    need(player, Can.GROUP, "leave its group")
    left = await players.tell(player, "unjoin", lambda now: len(players.group(now)) < len(group))
    return outcome(player, left, f"{player.name} left the group.")
