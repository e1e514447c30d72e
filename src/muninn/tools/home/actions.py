"""Changing things: find the targets, plan a move for each, ask where needed, then do it and read it back."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from muninn.errors import MuninnError
from muninn.services.home_assistant import Json, NoAnswer
from muninn.toolbox import Ask, Call, Context, Effect, Preview, Receipt, Risk, Role
from muninn.tools.home import gist, moves, restoring, safety
from muninn.tools.home.feature import capability
from muninn.tools.home.link import Entity, HomeSettings, Picture, allowed_areas, client, picture, read_back
from muninn.tools.home.moves import Move
from muninn.tools.home.names import Names
from muninn.tools.home.orders import Verb, domains_for, read_value
from muninn.tools.home.phrases import LATER
from muninn.tools.home.sentences import PRONOUN
from muninn.tools.home.targets import EXCEPT, Ambiguous, NoMatch, Search, members
from muninn.tools.home.vocabulary import KIND_WORDS, singular, spoken_words
from muninn.words import count, join, mentions

Words = Annotated[str, Field(max_length=300)]

MOST_NAMED = 5
CALLS_AT_ONCE = 8
_CUES = (
    r"on\b|off\b|out\b|up\b|down\b|turn|switch|open|clos|shut|lock|unlock|bolt|secure|dim|bright|dark|light|set\b|make|"
    r"start|stop|run|going|pause|resume|skip|next|mute|volume|loud|quiet|warm|cool|cold|hot\b|heat|freez|clean|vacuum|"
    r"hoover|dock|home\b|back\b|water|raise|lower|draw|kill|cut|activate|arm\b|disarm|want|need|like|let\b|get\b|send|"
    r"enough|done|finished|percent|degrees|half|\d"
)


@dataclass
class Plan:
    home: Picture
    moves: list[Move] = field(default_factory=list)
    obstacles: list[str] = field(default_factory=list)


def search_for(ctx: Context, home: Picture, verb: Verb, value: str) -> Search:
    setting = read_value(value)

    def is_likely(entity: Entity) -> bool:
        if entity.domain == "media_player" and verb not in ("on", "off"):
            return entity.state == ("paused" if verb == "resume" else "playing")
        if verb in ("off", "close", "stop", "down", "dock", "lock"):
            return moves.is_active(entity)
        return True  # that one thing is still off or shut is no reason to think it is wanted

    sweeping = verb in ("off", "close", "lock", "stop", "pause", "open")
    return Search(home, domains_for(verb, setting), home.area(ctx.message.room), is_likely, sweeping)


def last_subject(ctx: Context) -> list[str]:
    step = ctx.just_did("home_control", "home_status", "home_restore")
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
    ctx: Context, do: Verb, target: Words, value: Words = "", pinned_ids: list[str] | None = None
) -> Receipt:
    """Change devices now. target: the device and its room."""
    return await _carry_out(ctx, await _plan(ctx, do, target, value, pinned_ids))


@control.preview
async def _preview_control(ctx: Context, do: Verb, target: str, value: str, pinned_ids: list[str] | None) -> Preview:
    preview = await _preview(ctx, await _plan(ctx, do, target, value, pinned_ids))
    if ctx.message.text and not pinned_ids and not mentions(ctx.message.text, target):
        # After a "yes" the words may find other devices than they did, and the gate compares only risky calls.
        return replace(preview, risk=max(preview.risk, Risk.LESSER))
    return preview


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


async def _plan(ctx: Context, verb: Verb, target: str, value: str, ids: list[str] | None) -> Plan:
    home = await picture(ctx.house)
    if value in ("on", "off"):  # a small model may put the verb here
        verb, value = "on" if value == "on" else "off", ""
    if ids is None and PRONOUN.fullmatch(target.lower()):
        ids = last_subject(ctx) or None
    if not ids:
        verb, target, value = as_said(ctx, home, verb, target, value)
    entities = _exposed(home, ids) if ids else await _find(ctx, search_for(ctx, home, verb, value), target)
    setting = read_value(value)
    if misfits := [entity for entity in entities if entity.domain not in domains_for(verb, setting)]:
        raise MuninnError(f"{listed(misfits)} cannot do that.")
    if verb == "down" or setting.word in ("warmer", "cooler"):  # dimming a room lights nothing up
        entities = [entity for entity in entities if moves.is_active(entity)] or entities
    return await _planned(ctx, home, entities, lambda entity: moves.plan(entity, verb, setting))


def as_said(ctx: Context, home: Picture, verb: Verb, target: str, value: str) -> tuple[Verb, str, str]:
    """Where the person's words give one order for the same devices, they outrank a model's copy of them."""
    orders = gist.read_orders(ctx.message.text, home.derived(Names), is_order=True)
    if len(orders) != 1 or (order := orders[0]).verb is None:
        return verb, target, value
    search = search_for(ctx, home, order.verb, order.value)
    said = f"{order.kind} {order.target} {order.context}".strip()
    with suppress(NoMatch, Ambiguous):
        meant = set(search.find(said))
        if meant <= set(replace(search, reading=True, here=None).find(f"all {target}")):
            return order.verb, said, order.value or (value if order.verb == verb else "")
    return verb, target, value


async def _plan_way_back(ctx: Context, states: dict[str, Json]) -> Plan:
    home = await picture(ctx.house)
    return await _planned(ctx, home, _exposed(home, states), lambda e: restoring.way_back(e, states[e.id]))


def _exposed(home: Picture, ids: Iterable[str]) -> list[Entity]:
    if any(entity_id not in home.entities for entity_id in ids):
        raise MuninnError("Home Assistant no longer exposes that device to me, so I changed nothing.")
    return [home.entities[entity_id] for entity_id in ids]


async def _find(ctx: Context, search: Search, target: str) -> list[Entity]:
    own = await allowed_areas(ctx, search.home)
    if search.here is None and own and len(own) == 1:
        search = replace(search, here=next(iter(own)))
    try:
        try:
            return search.find(_with_what_was_dropped(search, target, ctx.message.text))
        except NoMatch:
            if re.search(EXCEPT, ctx.message.text):
                raise
            return search.find(target)
    except Ambiguous as doubt:
        raise _which(doubt.candidates) from None


def _with_what_was_dropped(search: Search, target: str, said: str) -> str:
    """A model that copies out "lights" may leave "downstairs" or "except the hall" behind."""
    if not mentions(said, target) or re.search(EXCEPT, target):
        return target
    wanted, *spared = re.split(EXCEPT, " ".join(spoken_words(said)), maxsplit=1)
    if all(singular(word) in KIND_WORDS for word in search.content(" ".join(spoken_words(target)))):
        stems = f" {' '.join(map(singular, wanted.split()))} "
        places = [name for words in search.names.places if f" {(name := ' '.join(words))} " in stems]
        target += f" {places[0]}" if len(places) == 1 else ""
    is_exception = spared and not re.search(r"\bbut\b(?! not)", said)
    return f"{target} except {spared[0]}" if is_exception else target


def _which(candidates: list[Entity]) -> Ask:
    rooms: dict[str, list[str]] = defaultdict(list)
    for entity in candidates:
        rooms[entity.area.name if entity.area else entity.name].append(entity.id)
    if len(candidates) > MOST_NAMED and len(rooms) > 1:
        return Ask("In which room?", "pinned_ids", choices=dict(rooms))
    names = [entity.name for entity in candidates]
    choices = {
        f"{e.name} in {e.area.name}" if e.area and names.count(e.name) > 1 else e.name: [e.id] for e in candidates
    }
    question = f"Which one: {join(list(choices), 'or')}?" if len(choices) <= MOST_NAMED else "Which one?"
    everything = [entity.id for entity in candidates]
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
    return Preview(f"Shall I {deeds}?{''.join(filter(None, concerns))}", Risk.SERIOUS if is_serious else Risk.NONE)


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
    return {move.entity.id: restoring.snapshot(move.entity)} if move.holds else {}
