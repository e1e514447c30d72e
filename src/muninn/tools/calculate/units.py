"""Unit conversion, by pint."""

import re
from functools import cache
from itertools import permutations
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
    r"([kmgt])b": lambda match: f"{match[1].upper()}B".replace("K", "k"),
    r"kwh": "kWh",
}
_BRITISH = {
    "pint": "imperial_pint", "quart": "imperial_quart", "gallon": "imperial_gallon", "fluid_ounce": "imperial_fluid_ounce",
    "cup": "metric_cup", "tablespoon": "metric_tablespoon", "teaspoon": "metric_teaspoon",
}  # fmt: skip
_BRITISH_COUNTRIES = {"GB", "IE", "IM", "JE", "GG", "GI", "MT", "CA", "AU", "NZ", "ZA", "IN"}
_SYSTEM = re.compile(r"^(?:(?P<uk>uk|imperial|british|metric)|us|american) ")
_AMOUNT_AND_UNIT = re.compile(
    r"(an? |-?[\d.]+|\([\d+/]+\)) ?(?:of )?(?:an? )?([a-z°][a-z°/. ]*?)(?:,? (?:and )?(?=[\d(])|$)"
)


class UnknownUnit(MuninnError):
    pass


@cache
def _registry() -> Any:
    import pint

    registry: Any = pint.UnitRegistry()
    for name, millilitres in {"cup": 250, "tablespoon": 15, "teaspoon": 5}.items():
        registry.define(f"metric_{name} = {millilitres} * milliliter")
    return registry


def _unit(name: str, british: bool) -> Any:
    name = re.sub(r" of \w+$", "", name.strip(" ."))
    if system := _SYSTEM.match(name):
        name, british = name[system.end() :], bool(system["uk"])
    for pattern, meaning in _EVERYDAY_NAMES.items():
        if match := re.fullmatch(pattern, name):
            name = meaning(match) if callable(meaning) else match.expand(meaning)
            break
    try:
        if not re.fullmatch(r"[A-Za-z_/ ]{1,40}", name):
            raise ValueError
        unit = _registry().Unit(name.replace(" an hour", " per hour").replace("sq ", "square "))
    except Exception:  # pint's parser raises many kinds
        raise UnknownUnit(f'I do not know the unit "{name}".') from None
    return _registry().Unit(_BRITISH[str(unit)]) if british and str(unit) in _BRITISH else unit


def convert(amount: str, to: str, country: str) -> str:
    """Pints and cups are the country's own. Where that matters, the answer says so and gives the other too."""
    british = country in _BRITISH_COUNTRIES
    ours, theirs = (_converted(amount, to, each) for each in (british, not british))
    here, there = ("UK", "US") if british else ("US", "UK")
    return f"{amount} is {ours} {to}" + ("." if ours == theirs else f" in {here} measures ({theirs} in {there} ones).")


def _converted(amount: str, to: str, british: bool) -> str:
    """`amount` may have several parts, as in "5 feet 10 inches"."""
    text = re.sub(r"^(?:minus|negative) ", "-", with_numbers(amount))
    text = re.sub(r"(f(?:oo|ee)?t \d+)$", r"\1 inches", re.sub(r"(stone \d+)$", r"\1 pounds", text))
    parts = list(_AMOUNT_AND_UNIT.finditer(text))
    if not parts or "".join(part[0] for part in parts) != text:
        raise UnknownUnit(f'I cannot read "{amount}" as an amount with a unit.')
    target, *given = _alike([_unit(name, british) for name in (to.lower(), *(part[2] for part in parts))], british)
    sizes = [1.0 if part[1][0] == "a" else float(evaluate(part[1])) for part in parts]
    quantities = list(map(_registry().Quantity, sizes, given))
    if any(quantity.dimensionality != target.dimensionality for quantity in quantities):
        raise MuninnError(f"I cannot convert {amount} to {to}: they measure different things.")
    total = sum(quantity.to(target).magnitude for quantity in quantities)
    digits = max(5, len(str(int(abs(total)))) + 1)
    return in_figures(round(total, 12), digits)


def _alike(units: list[Any], british: bool) -> list[Any]:
    """Beside a volume, an ounce is a fluid one. Beside one temperature scale, plain degrees are the other."""
    for scale, other in permutations(("degree_Celsius", "degree_Fahrenheit")):
        if {*map(str, units)} == {scale, "degree"}:
            return [unit if str(unit) == scale else _registry().Unit(other) for unit in units]
    fluid = _unit("floz", british)
    has_volume = any(unit.dimensionality == fluid.dimensionality for unit in units)
    return [fluid if has_volume and str(unit) == "ounce" else unit for unit in units]
