"""Reading a sentence. Each clause is an order, more of its target, something to spare, or a remark.

A clause that is none of these makes the whole sentence unread, since half of a request is not carried out.
"""

import re
from dataclasses import dataclass, field, replace

from muninn.tools.home import forms
from muninn.tools.home.clauses import (
    POINTERS,
    PRONOUN,
    Order,
    house_words,
    is_command,
    names_a_device,
    read_clause,
    strangers,
    unknown,
)
from muninn.tools.home.names import Names
from muninn.tools.home.orders import Verb
from muninn.tools.home.phrases import (
    ANOTHER_ERRAND,
    AT_AN_HOUR,
    COMPLAINT_ROWS,
    CONDITION,
    FUTURE,
    LATER,
    REPORT,
    VALUES,
    plainer,
)
from muninn.tools.home.vocabulary import EVERY, EVERYTHING, KIND_WORDS, WINDOW_COVERS, singular, spoken_words

MOST_UNKNOWN = 5

_OPPOSITES: dict[Verb | None, Verb] = {None: "off", "on": "off", "open": "close", "unlock": "lock"}


class _Unread(Exception):
    pass


@dataclass
class Reading:
    """A sentence, sorted clause by clause."""

    names: Names
    orders: list[Order] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    spared: list[str] = field(default_factory=list)
    waiting: str = ""
    """A target whose verb is still to come: "the hall and the study lights off"."""
    _is_sparing: bool = False
    _is_correcting: bool = False

    def take(self, joint: str, said: str) -> None:
        if self.orders and (correction := forms.CORRECTION.match(said)):
            self._is_correcting, said = True, said[correction.end() :]
        if self._is_correcting and said:
            self._correct(read_clause(said, self.names))
            return
        clause, _, exception = (part.strip() for part in forms.POLITE.sub("", said).partition("except"))
        try:
            if clause:
                self._sort(joint, clause, narrows=bool(forms.NARROWING.match(said)))
        finally:  # an exception holds even for an order that only a model can read
            if exception:
                self._spare(exception)

    def _correct(self, meant: Order) -> None:
        """ "Turn off the lamp, no wait, the fan"."""
        last, self._is_correcting = self.orders[-1], False
        if meant.unknown or meant.verb not in (None, "set", last.verb):
            raise _Unread
        self.orders[-1] = replace(last, target=meant.target or last.target, value=meant.value or last.value)

    def _sort(self, joint: str, clause: str, narrows: bool) -> None:
        order = self._wished(clause)
        is_statement, is_order = forms.STATEMENT.search(clause), is_command(clause, self.names)
        is_reason = re.search(forms.BECAUSE, joint) or (self.orders and "so" in joint and not is_order)
        is_fragment = not order.verb and not is_statement and not order.unknown
        was_sparing, self._is_sparing = self._is_sparing, False
        if is_reason:
            self.remarks.append(clause)
        elif (sparing := forms.SPARING.match(clause)) and not (order.value and clause.startswith(("leave", "keep"))):
            self._spare(
                sparing["after"] or sparing["before"] or "", may_be_remark=clause.startswith("not") and not joint
            )
        elif is_fragment and (was_sparing or "but" in joint) and not narrows:
            self._spare(clause)
        elif order.verb and self._asks(clause, order):
            self._order(clause, order)
        elif is_statement or not (order.target or "and" in joint or is_order):
            self.remarks.append(clause)
        elif is_fragment and "and" in joint and self.orders and PRONOUN.fullmatch(self.orders[-1].target):
            # "Turn that off and the fan too". To "do" the fan may be to repeat an earlier order instead.
            self.orders.append(replace(self.orders[-1], target=order.target, is_hinted=clause.startswith("do ")))
        elif is_fragment and not is_order and not forms.CHATTER.match(clause):
            self._extend(order.target, "" if narrows else "and" if "and" in joint else ",")
        elif (
            "and" in joint
            or "but" in joint
            or (order.target and is_order)
            or (self.orders and order.target and not forms.CHATTER.match(clause))
        ):
            raise _Unread
        else:
            self.remarks.append(clause)

    def _wished(self, clause: str) -> Order:
        """Wanting a thing is wanting it on, and having no use for it is wanting it off."""
        if forms.WISH_FOR_NONE.search(clause):
            order = read_clause(forms.WISH_FOR_NONE.sub("", clause), self.names)
            is_plain = not order.value and not order.strangers and names_a_device(order.target, self.names)
            return replace(order, verb=_OPPOSITES.get(order.verb) if is_plain else None)
        order = read_clause(clause, self.names)
        if order.verb is None and _is_switched_at_will(order):
            if forms.WISH_FOR_A_THING.search(clause):
                return replace(order, verb="on")
            if re.match(r"(?:hit|get|flip|flick) the\b", clause):
                return replace(order, verb="toggle")
        return order

    def _asks(self, clause: str, order: Order) -> bool:
        if order.unknown > MOST_UNKNOWN or forms.OWN_DOING.search(clause):
            return False
        if order.verb == "set" and re.search(r"\b(?:in|within|for|about|of) \d+$", clause):
            return False  # "we leave in five" is no level
        if (
            not order.target
            and not order.value
            and not order.kind
            and (order.unknown or clause in ("hold on", "come on", "on"))
        ):
            return bool(self.waiting)  # "hurry up", "hold on"
        if any(wish.search(clause) for wish in (forms.WISH, forms.WISH_FOR_NONE, forms.WISH_FOR_A_THING)) or is_command(
            clause, self.names
        ):
            return True
        opening = clause.removeprefix("the ").split()[: len(order.strangers)]  # "billiard light off"
        return (
            not forms.STATEMENT.search(clause)
            and order.unknown == len(order.strangers)
            and {*order.strangers} == {*opening}
        )

    def _order(self, clause: str, order: Order) -> None:
        is_denied = forms.DENIAL.search(clause) and not forms.WISH_FOR_NONE.search(clause)
        is_for_someone = re.match(r"(?:tell|ask|have|get) (\w+) to\b", clause) and not names_a_device(
            clause.partition(" to ")[0], self.names
        )
        if self.orders and order.verb == "set" and not order.target and self.orders[-1].verb in ("up", "down", "on"):
            self.orders[-1] = replace(self.orders[-1], verb="set", value=order.value)  # "softer, say 40 percent"
            return
        is_stray_number = re.fullmatch(r"[\d.]+", clause) and (self.remarks or self.orders)  # "the mean of 14, 52, 37"
        if is_denied or is_for_someone or is_stray_number or re.search(rf"{LATER}|{AT_AN_HOUR}", clause):
            raise _Unread
        if forms.THE_OTHERS.search(clause) and self.remarks and not self.spared and not self.orders:
            order = self._all_but_the_remarked(order)
        self.orders.append(replace(order, target=f"{self.waiting} {order.target}".strip(" ,")))
        self.waiting = ""

    def _all_but_the_remarked(self, order: Order) -> Order:
        """In "we only need the study fan, cut the others", the one that is named must stay."""
        words = house_words(" ".join(self.remarks), self.names).split()
        kinds = [word for word in words if singular(word.lower()) in KIND_WORDS]
        floors = [word for word in words if word.lower().endswith("stairs")]
        self.spared, self.remarks = [" ".join(word for word in words if word not in floors) or "it"], []
        return replace(order, target=" ".join(["all", *floors, *kinds[:1], order.target]).lower(), is_hinted=True)

    def _extend(self, target: str, joint: str) -> None:
        if self.orders:
            self.orders[-1].target += f" {joint} {target}"
        else:
            self.waiting += f" {joint if self.waiting else ''} {target} ,"

    def _spare(self, said: str, may_be_remark: bool = False) -> None:
        """Unknown words are kept, so that an exception which is not understood stops the order."""
        order = read_clause(said.strip(), self.names)
        if may_be_remark:  # "not this song again, skip it"
            self.remarks.append(said)
            return
        self.spared.append(" ".join([order.target, *order.strangers]) if set(order.target.split()) - POINTERS else said)
        self._is_sparing = True

    def finished(self) -> list[Order]:
        """The orders, with what the other clauses add to them."""
        bare = singular(self.waiting.strip(" ,"))
        if not self.orders and bare in {"light", "fan", *WINDOW_COVERS}:  # "lights, please"
            verb: Verb = "toggle" if bare in WINDOW_COVERS else "on"
            self.orders.append(Order(verb, self.waiting.strip(" ,"), is_hinted=verb == "toggle"))
        elif house_words(self.waiting, self.names):
            self.remarks.append(self.waiting)
        if self.spared and all(set(order.target.split()) == {"it"} for order in self.orders):
            self.remarks, self.spared = self.spared, []  # "don't turn the lamp off, just dim it"
        is_later = any(re.search(FUTURE, remark) for remark in self.remarks)
        return [
            replace(
                order,
                kind=order.kind or self._kind_complained_of(order),
                context=self.context(order.verb),
                strangers=order.strangers or self._pointed_at(order),
                spared=" and ".join(self.spared),
                is_hinted=order.is_hinted or is_later,
            )
            for order in self.orders
        ]

    def context(self, verb: Verb | None) -> str:
        """Someone who is off to the bedroom wants its light on, but not its light off."""
        remarks = (forms.DESTINATION.sub("", remark) if verb == "off" else remark for remark in self.remarks)
        return " , ".join(filter(None, (house_words(remark, self.names) for remark in remarks)))

    def _pointed_at(self, order: Order) -> tuple[str, ...]:
        """In "the pool pump is noisy, stop it", the remark does the naming."""
        if names_a_device(order.target, self.names) or order.kind or self._kind_complained_of(order):
            return ()
        if self.names.place_words & {*order.target.lower().split()}:
            return ()
        naming = [remark for remark in self.remarks if names_a_device(remark, self.names)]
        subjects = [forms.STATEMENT.split(remark)[0] for remark in self.remarks]
        naming = naming or [subject for subject in subjects if house_words(subject, self.names)]
        return tuple(word for remark in naming for word in strangers(remark, remark, self.names))

    def _kind_complained_of(self, order: Order) -> str:
        """ "The study is freezing, put it up" is about the heating."""
        if order.verb not in ("set", "up", "down") or names_a_device(order.target, self.names):
            return ""
        return next((kind for pattern, _, kind in COMPLAINT_ROWS if any(map(pattern.search, self.remarks))), "")


def _is_switched_at_will(order: Order) -> bool:
    """Whoever needs the light wants it on. Whoever needs the door or the towels may want anything."""
    is_wanted_on = re.search(r"(?i)\b(?:light|lamp|fan|heater|heating|ac)s?\b", order.target)
    return bool(is_wanted_on) and order.unknown <= len(order.strangers)


def clauses_of(text: str, names: Names) -> list[tuple[str, str]]:
    """Each with the words that join it to the last. Names are in capitals, and roundabout wordings made plain."""
    pieces = forms.PAUSE.split(plainer(" ".join(names.marked(spoken_words(text)))))
    clauses = [("", pieces[0])]
    for joint, clause in zip(pieces[1::2], pieces[2::2], strict=True):
        if _runs_on(clauses[-1][1], joint.strip(), clause, names):
            clauses[-1] = clauses[-1][0], f"{clauses[-1][1]} and {clause}"
        else:
            clauses.append((joint, clause))
    return clauses


def _runs_on(first: str, joint: str, second: str, names: Names) -> bool:
    """In "turn the hall, study and porch lights off", the verb is still to come."""
    first = forms.POLITE.sub("", first)
    is_open = forms.OPEN_ENDED.match(first) and not forms.WISH_FOR_NONE.search(first)
    if not is_open or joint not in ("and", ", and", ",") or is_command(second, names) or forms.STATEMENT.search(second):
        return False
    so_far = read_clause(first, names)
    return so_far.verb is None and bool(so_far.target and house_words(second, names))


def read_orders(text: str, names: Names) -> list[Order]:
    clauses, reading = clauses_of(text, names), Reading(names)
    try:
        for joint, clause in clauses:
            reading.take(joint, clause)
    except _Unread:
        return []
    if not is_for_now(clauses, reading.remarks):
        return []
    if (orders := reading.finished()) or reading.spared:
        return orders
    return _complaint(" , ".join(clause for _, clause in clauses), names)


def read_around(text: str, names: Names) -> Reading:
    """What can be read of a sentence whose order a model has given."""
    reading = Reading(names)
    for joint, clause in clauses_of(text, names):
        try:
            reading.take(joint, clause)
        except _Unread:
            reading.remarks.append(clause)
    return reading


def is_for_now(clauses: list[tuple[str, str]], remarks: list[str]) -> bool:
    """Neither for later, nor a matter for another capability. A statement on the side may speak of anything."""
    for _, clause in clauses:
        is_aside = (
            len(remarks) < len(clauses) and forms.POLITE.sub("", clause) in remarks and not forms.NO_ASIDE.match(clause)
        )
        if re.search(f"{CONDITION}|{REPORT}" if is_aside else f"{LATER}|{REPORT}|{ANOTHER_ERRAND}", clause):
            return False
    return True


def is_asking(text: str, names: Names) -> bool:
    """Whether any clause has the form of an order, a wish or a complaint, whatever its words mean."""
    return any(
        forms.WISH.search(clause)
        or not forms.STATEMENT.search(clause)
        or is_command(forms.POLITE.sub("", clause), names)
        or any(pattern.search(clause) for pattern, *_ in COMPLAINT_ROWS)
        for _, clause in clauses_of(text, names)
    )


def is_a_question(message: str, names: Names) -> bool:
    """ "Hall light on?" asks whether it is. "Turn it on?" and "hall light on, please?" do not."""
    if re.match(r"(?i)any(?:thing)? (?!chance|way)[^,]*$", message):
        return True
    if not message.rstrip().endswith("?") or re.search(
        r"(?i)\b(?:please|pls|can|could|would|will|mind|about|why)\b", message
    ):
        return False
    clauses = [forms.POLITE.sub("", clause) for _, clause in clauses_of(message, names)]
    return not any(
        forms.WISH.search(clause) or (is_command(clause, names) and not forms.NOUN_FIRST.match(clause))
        for clause in clauses
    )


def _complaint(said: str, names: Names) -> list[Order]:
    """ "It's dark in the study" asks for light. "It's dark" alone is small talk."""
    if forms.CONTENTED.search(said):
        return []
    for pattern, verb, kind in COMPLAINT_ROWS:
        if found := pattern.search(said):
            # Only its own clause can deny it: "it's dark in here, I can't read".
            own = next(clause for clause in said.split(",") if pattern.search(clause))
            rest, following = pattern.sub("", said), "".join(said[found.end() :].split()[:1])
            describes = following.islower() and following != "enough" and unknown(following, names)
            target = " ".join(word for word in house_words(rest, names).split() if word not in EVERY | EVERYTHING)
            if (
                describes
                or VALUES.match(following)
                or forms.DENIAL.search(pattern.sub("", own))
                or unknown(rest, names) > MOST_UNKNOWN
            ):
                return []
            naming = re.sub(r" (?:to|for) [a-z]+(?: (?!in\b|here\b)[a-z]+){0,2}(?= in\b|$)", "", rest)
            is_placed = re.search(r"\bhere\b", rest) or any(
                word.lower() in names.place_words for word in target.split()
            )
            return (
                [Order(verb, "", kind=kind, context=target)]
                if target and (is_placed or not strangers(naming, naming, names))
                else []
            )
    return []
