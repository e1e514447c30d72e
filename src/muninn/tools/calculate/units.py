"""Unit conversion, by pint."""

import re
from functools import cache
from typing import Any

from muninn.errors import MuninnError
from muninn.tools.calculate.arithmetic import evaluate, in_figures, with_numbers

_EVERYDAY_NAMES: dict[str, Any] = {
    r"(?:degrees? |° ?|deg )?(?:c|celsius|celcius|centigrade)": "degC",
    r"(?:degrees? |° ?|deg )?(?:f|fahrenheit|farenheit)": "degF",
    r"kilos?|kgs": "kg",
    r"k|kms": "km",
    r"mls|mils": "ml",
    r"fl\.? oz|fluid ounces?": "floz",
    r"km/?h|kph": "km/hour",
    r"(?:uk|imperial) (pint|gallon)s?": r"imperial_\1",
    r"us (pint|gallon|cup)s?": r"\1",
    r"([kmgt])b": lambda match: f"{match[1].upper()}B".replace("K", "k"),
    r"kwh": "kWh",
}
_AMOUNT_AND_UNIT = re.compile(
    r"(an? |-?[\d.]+|\([\d+/]+\)) ?(?:of )?(?:an? )?([a-z°][a-z°/. ]*?)(?:,? (?:and )?(?=[\d(])|$)"
)


class UnknownUnit(MuninnError):
    pass


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()


def _unit(name: str) -> Any:
    name = re.sub(r" of \w+$", "", name.strip(" ."))
    for pattern, meaning in _EVERYDAY_NAMES.items():
        if match := re.fullmatch(pattern, name):
            name = meaning(match) if callable(meaning) else match.expand(meaning)
            break
    try:
        if not re.fullmatch(r"[A-Za-z_/ ]{1,40}", name):
            raise ValueError
        return _registry().Unit(name.replace(" an hour", " per hour").replace("sq ", "square "))
    except Exception:  # pint's parser raises many kinds
        raise UnknownUnit(f'I do not know the unit "{name}".') from None


def convert(amount: str, to: str) -> str:
    """`amount` may have several parts, as in "5 feet 10 inches"."""
    text = re.sub(r"^(?:minus|negative) ", "-", with_numbers(amount))
    text = re.sub(r"(f(?:oo|ee)?t \d+)$", r"\1 inches", re.sub(r"(stone \d+)$", r"\1 pounds", text))
    parts = list(_AMOUNT_AND_UNIT.finditer(text))
    if not parts or "".join(part[0] for part in parts) != text:
        raise UnknownUnit(f'I cannot read "{amount}" as an amount with a unit.')
    target = _unit(to.lower())
    quantities = [_registry().Quantity(1.0 if p[1][0] == "a" else float(evaluate(p[1])), _unit(p[2])) for p in parts]
    if any(quantity.dimensionality != target.dimensionality for quantity in quantities):
        raise MuninnError(f"I cannot convert {amount} to {to}: they measure different things.")
    total = sum(quantity.to(target).magnitude for quantity in quantities)
    digits = max(5, len(str(int(abs(total)))) + 1)
    return f"{amount} is {in_figures(round(total, 12), digits)} {to}."
