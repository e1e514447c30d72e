"""Holding a model's order to the sentence. A small model drops rooms, exceptions and figures, and hears orders in talk."""

import re
from contextlib import suppress
from dataclasses import replace

from muninn.errors import MuninnError
from muninn.toolbox import Context, House
from muninn.tools.home import sentences
from muninn.tools.home.clauses import Order, house_words, names_a_device, read_clause, strangers
from muninn.tools.home.link import Picture
from muninn.tools.home.locating import Located, locate
from muninn.tools.home.moves import is_active
from muninn.tools.home.names import Names
from muninn.tools.home.orders import Verb
from muninn.tools.home.phrases import OPENS_ON_A_CONDITION
from muninn.tools.home.targets import EXCEPT, Ambiguous, NoMatch
from muninn.tools.home.vocabulary import EVERY, EVERYTHING, spoken_words
from muninn.words import mentions

_OPPOSITES: dict[Verb, Verb] = {"on": "off", "off": "on", "open": "close", "close": "open"}
_VERBS_AS_VALUES: dict[str, Verb] = {"on": "on", "off": "off", "closed": "close"}
_WIDE = EVERY | EVERYTHING | {"and"}


class _Heard(dict[int | None, tuple[tuple[str, ...], str]]):
    """Each person's last form and its sentence, so that their "yes" is carried out as the sentence was read."""

    def __init__(self, _house: House) -> None:
        super().__init__()


async def locate_copied(ctx: Context, home: Picture, verb: Verb, target: str, value: str) -> tuple[Located, str]:
    """The devices, and the value. The person's own words outrank the model's copy of them."""
    text, heard, form = ctx.message.text, ctx.house.part(_Heard), (verb, target, value)
    order = _from_form(verb, target, value, home.derived(Names))
    if re.match(OPENS_ON_A_CONDITION, text):
        raise MuninnError("I changed nothing, as I cannot wait for that. Give me a time, or ask me then.")
    if mentions(text, target):
        heard[ctx.person.id] = form, text
        return await _in_sentence(ctx, home, order, target, text)
    last_form, sentence = heard.get(ctx.person.id, ((), ""))
    if text and last_form == form:
        found, value = await _in_sentence(ctx, home, order, target, sentence)
    else:
        found, value = await locate(ctx, home, order), order.value
    # The gate compares only risky calls with what was approved, and these words may now find other devices.
    return replace(found, is_guess=bool(text)), value


async def _in_sentence(ctx: Context, home: Picture, order: Order, target: str, text: str) -> tuple[Located, str]:
    names = home.derived(Names)
    holding = [clause for _, clause in sentences.clauses_of(text, names) if mentions(clause, target)]
    clause = read_clause(holding[0].partition("except")[0], names) if len(holding) == 1 else None
    order = _as_said(order, clause, sentences.read_around(text, names))
    found = await _within_its_clause(ctx, home, order, clause)
    if clause and clause.verb is None and not order.value and (opposite := _only_change(found)):
        return replace(found, verb=opposite, is_guess=True), ""
    is_sweeping = len({entity.floor or entity.area for entity in found.entities} - {None}) > 1
    is_unasked = not sentences.is_asking(text, names) or (is_sweeping and not _WIDE.intersection(spoken_words(text)))
    return replace(found, is_guess=found.is_guess or is_unasked or sentences.is_a_question(text, names)), order.value


def _only_change(found: Located) -> Verb | None:
    """No word tells which way, and the model's way would change nothing, so the other is likelier."""
    opposite = _OPPOSITES.get(found.verb)
    is_so_already = all(is_active(entity) == (found.verb in ("on", "open")) for entity in found.entities)
    return opposite if is_so_already and all(entity.available for entity in found.entities) else None


def _from_form(verb: Verb, target: str, value: str, names: Names) -> Order:
    if value in _VERBS_AS_VALUES:  # a small model may put the verb here
        verb, value = _VERBS_AS_VALUES[value], ""
    wanted, *spared = re.split(EXCEPT, " ".join(names.marked(spoken_words(target))), maxsplit=1)
    unexplained = strangers(f"the {wanted}", wanted, names)
    return Order(verb, house_words(wanted, names, joined=True), value, strangers=unexplained, spared="".join(spared))


def _as_said(order: Order, clause: Order | None, reading: sentences.Reading) -> Order:
    order = replace(order, context=reading.context(order.verb), spared=" and ".join(reading.spared) or order.spared)
    same = [said for said in reading.orders if mentions(said.target, order.target)]
    if len(same) == 1:
        [said] = same
    elif clause and clause.verb == "set":
        said = clause
    else:
        return order
    return replace(
        order, verb=said.verb, value=said.value or (order.value if said.verb == order.verb else ""), kind=said.kind
    )


async def _within_its_clause(ctx: Context, home: Picture, order: Order, clause: Order | None) -> Located:
    """A model that copies out "lights" may leave "downstairs" or "over the pool table" behind."""
    if clause is None:
        return await locate(ctx, home, order)
    with suppress(NoMatch, Ambiguous):
        found = await locate(ctx, home, replace(order, target=clause.target))
        names = home.derived(Names)
        is_clear = not clause.strangers or names_a_device(order.target, names, by_name=True)
        return found if is_clear else replace(found, is_guess=True)
    return replace(await locate(ctx, home, order), is_guess=True)  # the words that it left out fit something else
