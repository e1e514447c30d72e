"""Changing things: find the targets, plan a move for each, ask where needed, then do it and read it back."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.services.home_assistant import Json, NoAnswer
from muninn.toolbox import Ask, Call, Context, Effect, Preview, Receipt, Risk, Role
from muninn.tools.home import moves, restoring, safety
from muninn.tools.home.clauses import PRONOUN
from muninn.tools.home.copied import locate_copied
from muninn.tools.home.feature import capability
from muninn.tools.home.link import Area, Entity, HomeSettings, Picture, allowed_areas, client, picture, read_back
from muninn.tools.home.moves import Move
from muninn.tools.home.names import Names
from muninn.tools.home.orders import Verb, domains_for, read_value
from muninn.tools.home.phrases import LATER
from muninn.tools.home.targets import Ambiguous, Search, members
from muninn.tools.home.vocabulary import singular, spoken_words
from muninn.words import count, join

Words = Annotated[str, Field(max_length=300)]

MOST_NAMED = 5
CALLS_AT_ONCE = 8
_CUES = (
    r"on\b|off\b|out\b|up\b|down\b|turn|switch|open|clos|shut|lock|unlock|bolt|secure|dim|bright|dark|light|set\b|make|"
    r"start|stop|run|going|pause|resume|skip|next|mute|volume|loud|quiet|warm|cool|cold|hot\b|heat|freez|clean|vacuum|"
    r"hoover|dock|home\b|back\b|water|raise|lower|draw|kill|cut|activate|arm\b|disarm|want|need|like|let\b|get\b|send|"
    r"enough|done|finished|percent|degrees|half|\d|lamp|lantern|fan\b|blind|curtain|shade|charg|soak|floor|tilt"
)


@dataclass
class Plan:
    home: Picture
    moves: list[Move] = field(default_factory=list)
    obstacles: list[str] = field(default_factory=list)
    is_guess: bool = False


def last_subject(ctx: Context) -> list[str]:
    step = ctx.just_did("home_control", "home_status", "home_restore", "music_play", "music_control", "music_volume")
    return list(step.receipt.subject.get("entities", [])) if step else []


def listed(entities: Iterable[Entity]) -> str:
    names = [entity.name for entity in entities]
    return join(names if len(names) <= MOST_NAMED else [*names[:3], count(len(names) - 3, "other")])


@capability.action(
    Effect.OUTSIDE,
    cues=rf"(?:{_CUES})(?!.*{LATER})",
    quoted=("target",),
    figures=("value",),
    worked={
        "we've left the den, no point having its lamps burning": {"do": "off", "target": "den lamps"},
        "I fancy the porch light green": {"do": "set", "target": "porch light", "value": "green"},
        "the sun's in my eyes, sort the office shades": {"do": "close", "target": "office shades"},
        "far too gloomy to work in the den": {"do": "on", "target": "den"},
        "Robbie should get cleaning": {"do": "on", "target": "Robbie"},
        "the attic fan could do with 30%": {"do": "set", "target": "attic fan", "value": "30%"},
    },
)
async def control(
    ctx: Context,
    do: Verb,
    target: Words,
    value: Words = "",
    pinned_ids: list[str] | None = None,
    pinned_choices: list[str] | None = None,
    pinned_guess: bool = False,
) -> Receipt:
    """Change devices now. target: the device and its room."""
    return await _carry_out(ctx, await _plan(ctx, do, target, value, pinned_ids, pinned_choices))


@control.preview
async def _preview_control(
    ctx: Context,
    do: Verb,
    target: str,
    value: str,
    pinned_ids: list[str] | None,
    pinned_choices: list[str] | None,
    pinned_guess: bool,
) -> Preview:
    plan = await _plan(ctx, do, target, value, pinned_ids, pinned_choices)
    return await _preview(ctx, replace(plan, is_guess=plan.is_guess or pinned_guess))


@capability.action(Effect.OUTSIDE, hidden=True)
async def restore(ctx: Context, pinned_states: dict[str, Json]) -> Receipt:
    """Put devices back as they were."""
    return await _carry_out(ctx, await _plan_way_back(ctx, pinned_states))


@restore.preview
async def _preview_restore(ctx: Context, pinned_states: dict[str, Json]) -> Preview:
    return await _preview(ctx, await _plan_way_back(ctx, pinned_states))


@capability.command("safe", Role.ADMIN)
async def mark_safe(ctx: Context, name: str) -> str:
    """Let a scene or script run without approval, or make it ask again."""
    try:
        [entity] = Search(await picture(ctx.house), ["scene", "script"]).find(name)
    except (Ambiguous, ValueError):
        return "Give the full name of one scene or script."
    safe = set(ctx.house.config[HomeSettings].safe) ^ {entity.id}
    ctx.house.config.save(HomeSettings, safe=sorted(safe))
    return f"{entity.name} {'now runs without asking' if entity.id in safe else 'will ask again'}."


async def _plan(
    ctx: Context, verb: Verb, target: str, value: str, ids: list[str] | None, choices: list[str] | None
) -> Plan:
    home, is_guess = await picture(ctx.house), False
    if not ids and choices:
        raise _which(_exposed(home, choices))
    if ids := ids or (last_subject(ctx) if PRONOUN.fullmatch(target.lower()) else None):
        entities = _exposed(home, ids)
    else:
        try:
            found, value = await locate_copied(ctx, home, verb, target, value)
        except Ambiguous as doubt:
            raise _which(doubt.candidates) from None
        verb, target, entities, is_guess = found.verb, found.target, found.entities, found.is_guess
    setting = read_value(value)
    if misfits := [entity for entity in entities if entity.domain not in domains_for(verb, setting)]:
        raise MuninnError(f"{listed(misfits)} cannot do that.")
    if verb == "toggle":  # together, as a wall switch would
        verb = "off" if any(map(moves.is_active, entities)) else "on"
    if verb == "down" or setting.word in ("warmer", "cooler"):  # dimming a room lights nothing up
        entities = [entity for entity in entities if moves.is_active(entity)] or entities
    rooms = _rooms_to_clean(ctx, home, target) if verb == "on" else []

    def move_for(entity: Entity) -> Move:
        return moves.clean(entity, rooms) if rooms and entity.domain == "vacuum" else moves.plan(entity, verb, setting)

    return replace(await _planned(ctx, home, entities, move_for), is_guess=is_guess)


def _rooms_to_clean(ctx: Context, home: Picture, target: str) -> list[Area]:
    """The kitchen of "Dusty kitchen", but not of "kitchen vacuum", where it says which vacuum."""
    words = spoken_words(target)
    if "here" in words:
        return list(filter(None, [home.area(ctx.message.room)]))
    is_name = words and singular(words[-1]) in ("vacuum", "hoover", "roomba", "robot", "cleaner")
    places = [] if is_name else home.derived(Names).places_in(words)
    return [area for area in home.areas if area in places or area.floor in places]


async def _plan_way_back(ctx: Context, states: dict[str, Json]) -> Plan:
    home = await picture(ctx.house)
    return await _planned(ctx, home, _exposed(home, states), lambda e: restoring.way_back(e, states[e.id]))


def _exposed(home: Picture, ids: Iterable[str]) -> list[Entity]:
    if any(entity_id not in home.entities for entity_id in ids):
        raise MuninnError("Home Assistant no longer exposes that device to me, so I changed nothing.")
    return [home.entities[entity_id] for entity_id in ids]


def _which(candidates: list[Entity]) -> Ask:
    everything = [entity.id for entity in candidates]
    rooms: dict[str, list[str]] = defaultdict(list)
    for entity in candidates:
        rooms[entity.area.name if entity.area else entity.name].append(entity.id)
    if len(candidates) > MOST_NAMED and len(rooms) > 1:
        return Ask(
            "In which room?", "pinned_ids", choices=rooms | dict.fromkeys(("all of them", "everywhere"), everything)
        )
    names = [entity.name for entity in candidates]
    choices = {
        f"{e.name} in {e.area.name}" if e.area and names.count(e.name) > 1 else e.name: [e.id] for e in candidates
    }
    question = f"Which one: {join(list(choices), 'or')}?" if len(choices) <= MOST_NAMED else "Which one?"
    return Ask(question, "pinned_ids", choices=choices | {"both" if len(names) == 2 else "all of them": everything})


async def _planned(
    ctx: Context, home: Picture, entities: list[Entity], move_for: Callable[[Entity], Move | None]
) -> Plan:
    areas, plan = await allowed_areas(ctx, home), Plan(home)
    allowed = [entity for entity in entities if safety.is_allowed(ctx, home, entity, areas)]
    if not allowed:
        raise safety.refusal(ctx)
    if len(allowed) < len(entities):
        plan.obstacles.append("I left the rest, which you may not control.")
    for entity in allowed:
        try:
            plan.moves += filter(None, [move_for(entity)])
        except MuninnError as obstacle:
            plan.obstacles.append(str(obstacle))
    if not plan.moves:
        raise MuninnError(" ".join(plan.obstacles[:MOST_NAMED]) or "That is already as it was.")
    return plan


async def _preview(ctx: Context, plan: Plan) -> Preview:
    concerns = [await safety.concern(ctx, plan.home, move) for move in plan.moves]
    is_serious = any(concern is not None for concern in concerns)
    # An approval covers its very words, so it names every door.
    naming = (lambda entities: join([entity.name for entity in entities])) if is_serious else listed
    deeds = join([wording.format(naming(entities)) for wording, entities in _grouped(plan.moves, "asking").items()])
    risk = Risk.SERIOUS if is_serious else Risk.LESSER if plan.is_guess else Risk.NONE
    return Preview(f"Shall I {deeds}?{''.join(filter(None, concerns))}", risk)


def _grouped(some: Iterable[Move], wording: str) -> dict[str, list[Entity]]:
    groups = defaultdict(list)
    for move in some:
        groups[getattr(move, wording)].append(move.entity)
    return groups


async def _carry_out(ctx: Context, plan: Plan) -> Receipt:
    earlier = {move.entity.id: _snapshots(plan.home, move) for move in plan.moves}
    limit, problems = asyncio.Semaphore(CALLS_AT_ONCE), plan.obstacles

    async def attempt(move: Move) -> bool | None:
        """Whether it was read back. None if it was refused."""
        try:
            async with limit:
                data = {"entity_id": move.entity.id, **move.data}
                await client(ctx.house).call_service(move.entity.domain, move.service, data)
        except MuninnError as error:
            problems.append(f"{move.entity.name}: {error}")
            return None
        except NoAnswer:
            if move.holds is None:
                return False
        return move.holds is None or await read_back(ctx.house, move.entity.id, move.holds)

    outcomes = list(zip(plan.moves, await asyncio.gather(*map(attempt, plan.moves)), strict=True))
    done, doubtful = ([move for move, outcome in outcomes if outcome is wanted] for wanted in (True, False))
    if not done and not doubtful:
        raise MuninnError(" ".join(problems[:MOST_NAMED]))
    travelling = [move for move in done if move.entity.state in ("opening", "closing", "arming")]
    arrived = _grouped((move for move in done if move not in travelling), "telling")
    sentences = [f"{wording.format(listed(entities))}." for wording, entities in arrived.items()]
    sentences += [f"{move.entity.name} is {move.entity.state}." for move in travelling]
    sentences += [
        f"I tried to {wording.format(listed(entities))}, but saw no change. Please check."
        for wording, entities in _grouped(doubtful, "asking").items()
    ]
    states = {key: state for move in (*done, *doubtful) for key, state in earlier[move.entity.id].items()}
    return Receipt(
        " ".join(sentences + problems[:MOST_NAMED]),
        ok=bool(done),
        changed=True,
        confirmed=not doubtful,
        undo=Call(restore.tool, {"pinned_states": states}) if states else None,
        subject={"entities": [move.entity.id for move in plan.moves]},
    )


def _snapshots(home: Picture, move: Move) -> dict[str, Json]:
    """A group or a scene is put back member by member, since they may have differed."""
    inside = members(home, move.entity)
    if inside and all(entity.id in home.entities for entity in inside):
        return {entity.id: restoring.snapshot(entity) for entity in inside if not members(home, entity)}
    return {move.entity.id: restoring.snapshot(move.entity)} if move.holds and not move.is_final else {}
