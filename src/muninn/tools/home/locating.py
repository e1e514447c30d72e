"""From an order to its devices, with the help of the remarks around it, the present state and the speaker's room.

The outcome is sure, or a guess that needs a yes, or `Ambiguous`, or `NoMatch`.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from muninn.toolbox import Context
from muninn.tools.home import meaning, moves
from muninn.tools.home.clauses import POINTERS, Order, names_a_device
from muninn.tools.home.link import Entity, Picture, allowed_areas
from muninn.tools.home.orders import Verb, domains_for, read_value
from muninn.tools.home.targets import Ambiguous, NoMatch, Search
from muninn.tools.home.vocabulary import EVERY, EVERYTHING, KIND_WORDS, MEDIA, MISHEARD, ROOMS, singular

NEAREST_VERB: dict[Verb, Verb] = {
    "up": "on", "resume": "on", "mute": "off", "pause": "stop", "previous": "dock", "unlock": "open",
}  # fmt: skip
"""For a device that is named and cannot do the first: "silence the fountain", "Dusty can go back"."""


@dataclass(frozen=True)
class Located:
    verb: Verb
    target: str
    entities: list[Entity]
    is_guess: bool = False


async def search_for(ctx: Context, home: Picture, verb: Verb, value: str) -> Search:
    def is_likely(entity: Entity) -> bool:
        if entity.domain == "media_player" and verb not in ("on", "off"):
            return entity.state == ("paused" if verb == "resume" else "playing")
        if verb in ("off", "close", "stop", "down", "dock", "lock"):
            return moves.is_active(entity)
        return True  # that one thing is still off or shut is no reason to think it is wanted

    here = home.area(ctx.message.room)
    if here is None and len(own := await allowed_areas(ctx, home) or set()) == 1:
        [here] = own
    sweeping = verb in ("off", "close", "lock", "stop", "pause", "open")
    return Search(home, domains_for(verb, read_value(value)), here, is_likely, sweeping)


async def locate(ctx: Context, home: Picture, order: Order) -> Located:
    assert order.verb
    search = await search_for(ctx, home, order.verb, order.value)
    try:
        return await _locate(ctx, search, order)
    except NoMatch as failure:
        if thermostat := _the_only_thermostat(search, order):
            return Located(
                order.verb, "thermostat", [thermostat], is_guess="here" not in f"{order.target} {order.context}"
            )
        named = order.target if search.content(order.target) else order.context
        verb = NEAREST_VERB.get(order.verb)
        if verb is None or order.value or not names_a_device(named, search.names, by_name=True):
            raise
        with suppress(NoMatch):
            return await _locate(ctx, await search_for(ctx, home, verb, ""), replace(order, verb=verb, kind=""))
        raise failure


def _the_only_thermostat(search: Search, order: Order) -> Entity | None:
    """It heats the rooms that have none of their own."""
    words = {singular(word) for word in search.content(f"{order.kind} {order.target}")}
    is_about_heat = (
        words & {"temperature", "heat", "heating", "thermostat"} and not order.strangers and not order.spared
    )
    central = [e for e in search.home.of("climate") if re.search(r"(?i)thermostat|heating", e.name)]
    is_plain = all(
        singular(word) in KIND_WORDS or search.is_place(singular(word))
        for word in search.content(f"{order.target} {order.context}")
    )
    return central[0] if is_about_heat and is_plain and len(central) == 1 and "climate" in search.domains else None


async def _locate(ctx: Context, search: Search, order: Order) -> Located:
    assert order.verb
    if order.strangers:
        return await _with_strangers(ctx, search, order)
    *likelier, last = _readings(search, order)
    for target in likelier:
        with suppress(NoMatch):
            return _sure(search, order, target)
    found = _sure(search, order, last)
    # "That will do for the herbs, water off" fits the water main better, and yet may not mean it.
    remarked = [word for word in _able(search, order.context) if singular(word) not in KIND_WORDS]
    if remarked and _is_generic(search.content(order.target)) and not order.spared:
        other = replace(search, reading=True).find_any(f"{last} {' '.join(remarked)}")
        if len(other) == 1 and other[0] not in found.entities:
            return replace(found, entities=other, is_guess=True)
    return found


def _is_generic(words: list[str]) -> bool:
    return all(singular(word) in KIND_WORDS | EVERY | EVERYTHING for word in words)


def _readings(search: Search, order: Order) -> list[str]:
    """The target with what the remarks add to it, likeliest first."""
    words, context = search.content(order.target), search.content(order.context)
    if any(not search.is_place(singular(word)) for word in set(context) - MEDIA) or set(words) - EVERY:
        # "The lamp is too much for a film", but not "the music on the deck is too much".
        context = [word for word in context if word not in MEDIA] or context
    own = f"{order.kind} {search.spoken(order.target)}".strip()
    places = [word for word in context if search.is_place(singular(word))]
    points_back = not POINTERS.isdisjoint(order.target.split())
    if not set(words) - EVERY:
        remarks = [_able(search, remark) for remark in order.context.split(",")]
        naming = [words for words in remarks if names_a_device(" ".join(words), search.names)]
        extras = [context, naming[0] if len(naming) == 1 else [], places if order.kind else []]
        return [f"{own} {' '.join(extra)}".strip() for extra in extras if extra] or [own or "locks"]
    owned = [f"{own} {' '.join(context)}"] if context and points_back else []  # "the hedge is dry, open its valve"
    if not places or ((EVERY | EVERYTHING) & {*words} and not points_back):
        return [*owned, own]
    is_placed = any(search.is_place(singular(word)) for word in words)
    return [*owned, *([] if is_placed else [f"{own} {' '.join(places)}"]), *([] if _is_generic(words) else [own])]


def _able(search: Search, remark: str) -> list[str]:
    """Its rooms, and its words for things that can carry out the order: no "cleaner" can be unlocked."""
    fits = search.names.fits
    return [
        word
        for word in search.content(remark)
        if search.is_place(singular(word)) or any(e.domain in search.domains for e in fits.get(singular(word), ()))
    ]


def _sure(search: Search, order: Order, target: str) -> Located:
    assert order.verb
    if order.spared:
        target = f"{target} except {order.spared}"
    try:
        entities = search.find(target)
    except Ambiguous as doubt:
        entities = _spoken_of(search, order, doubt.candidates, target)
        if len(entities) != 1:
            raise
    # "Lights off upstairs, Ana is reading in the study": the study may be an exception, or all that is meant.
    if search.sweeping and not order.spared and 0 < len(_spoken_of(search, order, entities, target)) < len(entities):
        raise Ambiguous(entities)
    # Among several devices, a word that is not understood may have been an exception.
    is_doubtful = len(entities) > 1 and (order.unknown > 0 or _asks_for_one(search.content(target), entities))
    if not search.content(order.target):  # only the remarks name it
        is_sweeping = search.sweeping or (EVERY | EVERYTHING) & {*target.split()}
        if len({entity.area for entity in entities}) > 1 and order.context and not is_sweeping:
            raise Ambiguous(entities)
        is_doubtful |= order.unknown > 1 and bool(order.context)
    points_at_nothing = (
        {"its", "their"} & {*order.target.split()} and not order.context and _is_generic(search.content(target))
    )
    return Located(order.verb, target, entities, order.is_hinted or is_doubtful or bool(points_at_nothing))


def _asks_for_one(words: list[str], entities: list[Entity]) -> bool:
    """ "The house light" and "the entire lamp" do not plainly mean every one in the house."""
    is_vague = {"whole", "entire", "house", "home"} & {*words} and not {"all", "every", "each"} & {*words}
    return bool(is_vague and {"light", "lamp"} & {*words}) and len({entity.area for entity in entities}) > 1


def _spoken_of(search: Search, order: Order, entities: list[Entity], target: str) -> list[Entity]:
    """Those that the remarks name, or whose room they name, in words that the target has not used."""
    stems = {singular(word) for word in search.content(order.context) if word not in search.content(target)}
    stems -= (KIND_WORDS - {"lamp"}) | {"room", "floor", "outside", "inside"}
    fitting = [sum(entity in search.names.fits.get(stem, ()) for stem in stems) for entity in entities]
    return [entity for entity, fit in zip(entities, fitting, strict=True) if 0 < fit == max(fitting)]


async def _with_strangers(ctx: Context, search: Search, order: Order) -> Located:
    """An unknown word may be another name for a device of this house, or the name of one that is not there."""
    assert order.verb
    words = search.content(order.target) or search.content(order.context)
    said = " ".join([*order.strangers, *words])
    failure = search.no_match(said.split())
    if order.spared or re.search(r",|\band\b", order.target):
        raise failure
    if MISHEARD.keys() >= {*order.strangers}:
        meant = " ".join([*(MISHEARD[word] for word in order.strangers), *words])
        with suppress(NoMatch):
            return Located(order.verb, meant, search.find(meant), is_guess=True)
    is_placed = any(search.is_place(singular(word)) for word in search.content(f"{order.target} {order.context}"))
    everywhere = replace(search, reading=True, here=None)
    candidates = search.home.of(*search.domains)
    if words or order.kind:
        *likelier, last = _readings(search, order)
        candidates = next(filter(None, (everywhere.find_any(f"all {t}") for t in (*likelier, last))), [])
    by_name = names_a_device(" ".join(words), search.names, by_name=True)
    if len(candidates) == 1 and by_name and len(words) > 1:  # "the hanging lights over the island"
        return Located(order.verb, said, candidates, order.is_hinted)
    if ROOMS.isdisjoint(order.strangers) and (
        near := await meaning.nearest(ctx.house, order.strangers, said, candidates)
    ):
        return Located(order.verb, said, [near], is_guess=True)
    if names_a_device(" ".join(words), search.names):
        here = [entity for entity in candidates if search.here and entity.area == search.here]
        if nearby := candidates if is_placed else here:
            if len(nearby) > 1:
                raise Ambiguous(nearby)
            return Located(order.verb, said, nearby, is_guess=True)
    raise failure
