"""Exact arithmetic on words or symbols. The expression is parsed and walked; nothing is executed."""

import ast
import math
import operator
import re
import statistics
from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any

from muninn.errors import MuninnError
from muninn.words import with_digits

MAX_CHARACTERS = 500
MAX_DIGITS = 1000

Number = Fraction | float


class NotArithmetic(MuninnError):
    """Words that are not a sum."""


def _power(base: Number, exponent: Number) -> Number:
    size = max(abs(Fraction(base).numerator), Fraction(base).denominator)
    if size > 1 and abs(float(exponent)) * math.log10(size) > MAX_DIGITS * 4:
        return math.pow(base, exponent)
    return base**exponent if Fraction(exponent).denominator == 1 else math.pow(base, exponent)


def _factorial(number: Number) -> int:
    if number > 450:
        raise OverflowError
    if number != int(number):
        raise ValueError
    return math.factorial(int(number))


def _tan(angle: Number) -> float:
    if abs(math.cos(angle)) < 1e-12:
        raise ValueError
    return round(math.tan(angle), 14)


def _of_all(summary: Callable[[Any], Any]) -> Callable[..., Any]:
    return lambda *numbers: summary(numbers)


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod, ast.Pow: _power, ast.USub: operator.neg, ast.UAdd: operator.pos,
}  # fmt: skip
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "sqrt": math.sqrt, "cbrt": math.cbrt, "abs": abs, "ln": math.log, "log": math.log10, "exp": math.exp,
    "sin": lambda x: round(math.sin(x), 14), "cos": lambda x: round(math.cos(x), 14), "tan": _tan,
    "asin": math.asin, "acos": math.acos, "atan": math.atan, "radians": math.radians, "factorial": _factorial,
    "round": lambda x, places=0: round(x, min(max(int(places), -50), 50)), "floor": math.floor, "ceil": math.ceil,
    "mean": _of_all(statistics.mean), "median": _of_all(statistics.median), "mode": _of_all(statistics.mode),
    "stdev": _of_all(statistics.stdev), "variance": _of_all(statistics.variance),
    "sum": _of_all(sum), "product": _of_all(math.prod), "min": _of_all(min), "max": _of_all(max),
}  # fmt: skip
_CONSTANTS = {"pi": math.pi, "e": math.e}

_N = r"(?:\d+(?:\.\d+)?|\.\d+|\([^()]*\)|pi)"
_LIST_WORDS = "mean|median|mode|stdev|variance|sum|product|min|max"
_AMOUNTS = [
    (r"[$£€]| ?\b(?:dollars?|bucks|quid|euros?)\b", ""),
    (r"(?<![\d,])\d{1,3}(?:,\d{3})+(?![\d,])", lambda match: match[0].replace(",", "")),
    (r"([½¼¾])", lambda match: {"½": " 1/2", "¼": " 1/4", "¾": " 3/4"}[match[1]]),
    (r"\b(a|\d+) (?:halves|half)\b", r"\1/2"),
    (r"\b(a|\d+) quarters?\b", r"\1/4"),
    (r"\b(a|\d+) (\d+)(?:rd|th)s?\b(?! (?:root|power))", r"\1/\2"),
    (r"\ba/", "1/"),
    (r"(?<![\d./])(\d+) (?:and )?(\d+/\d+)", r"(\1+\2)"),
    (r"(?<![\d.+^*/])(?!(?<=\()\d+/\d+\))(\d+/\d+)(?![\d./^*])", r"(\1)"),
    (r"\bhalf\b", "(1/2)"),
    (r"\b(?:a )?dozen\b", "*12"),
    (r"(^|[-+*/] ?)\*", r"\1"),
]
_PHRASES = [
    (r"\bthe\b|\bwhat(?:'?s| is)?\b(?! (?:percent|%))|=|\?", " "),
    (r" as a (?:decimal|number|fraction)$|^(?:i need|find|an?) | comes to$", ""),
    (r" +", " "),
    (r"(?<=\d) (?:people|of us|pounds)\b| each$", ""),
    (rf"^(?:times|multiply) ({_N}) (?:by|and|with) ", r"\1*"),
    (r" ?\b(?:per ?cent(?:age)?)\b", "%"),
    (r"\baverage\b", "mean"), (r"standard deviation", "stdev"), (r"\b(?:total|add up)\b", "sum"),
    (r"\bsine\b", "sin"), (r"\bcosine\b", "cos"), (r"\btangent\b", "tan"), (r"natural log(?:arithm)?", "ln"),
    (r"square root|√|\broot(?= of)(?<!cube root)(?<!th root)", "sqrt "), (r"cubed? root", "cbrt"),
    (rf"\b({_LIST_WORDS}) (?:of |for )?([-\d][-\d., and]*)$", lambda m: f"{m[1]}({','.join(re.findall(r'-?[0-9.]+', m[2]))})"),
    (rf"what ?% of ({_N}) is ({_N})", r"\2/\1*100"),
    (rf"({_N}) (?:(?:is )?(?:what ?|as a)?% of|out of (?=\S+ as a%)) ?({_N})(?: as a%)?(?<!\d%)$", r"\1/\2*100"),
    (rf"(?:^take |^knock )?({_N}) ?% off(?: of)? ({_N})", r"\2-\1%"),
    (rf"(?<![\d.])(?<!add )(?<!put )({_N}) ?% (?:tip |tax |vat )?(?:on|for)(?: a)? ({_N})(?: bill)?", r"\1%*\2"),
    (rf"(\d+)(?:rd|th) root of ({_N})", r"\2**(1/\1)"),
    (rf"({_N}) ?(?:degrees?|deg\b|°)", r"radians(\1)"),
    (rf"\b(sqrt|cbrt|sin|cos|tan|ln|log|factorial) +(?:of )?(-?(?:radians)?{_N})", r"\1(\2)"),
    (rf"({_N}) ?(?:!|factorial$)", r"factorial(\1)"),
    (rf"^(?:add|put) ({_N}) ?%(?: tax| tip| vat)? (?:on ?to|to|on top of|on) (.+)", r"\2+\1%"),
    (rf"^add ({_N}) (?:and|to|on ?to) ", r"\1+"), (rf"^(?:subtract|take|knock) ({_N} ?%?) (?:(?:away )?from|off) (.+)", r"(\2)-\1"),
    (rf"^(?:divide|split|share) ({_N}) (?:(?:by|between|among|into) |(?=\d+ ways))", r"\1/"),
    (rf"^remainder (?:when|of|if) ({_N}) (?:is )?divided by ({_N})$", r"\1 mod \2"),
    (rf"^how many (?:times does )?({_N})(?:'?s)? (?:go|goes|fit|are(?: there)?) in(?:to)? ({_N})$", r"\2/\1"),
    (rf"^difference between ({_N}) and ({_N})$", r"abs(\1-\2)"), (r"\b(?:lots|sets) of\b", "*"),
    (r"^halve (.+)", r"(\1)/2"), (rf"^square ({_N})$", r"\1**2"), (r"^(\(1/2\)) (?=[\d(])", r"\1*"),
    (rf"^round ({_N})(?: off| to nearest whole number)?$", r"round(\1)"),
    (rf"^round ({_N}) to (\d+) (?:decimals?(?: places?)?|places?|dp)$", r"round(\1,\2)"),
    (rf"^round ({_N}) (up|down)$", lambda m: f"{'ceil' if m[2] == 'up' else 'floor'}({m[1]})"),
    (r"^(?:double|twice) (.+)", r"2*(\1)"), (r"^triple (.+)", r"3*(\1)"),
    (r"\bsquared\b", "**2"), (r"\bcubed\b", "**3"), (r"to (\d+)(?:st|nd|rd|th)(?: power)?", r"**\1"),
    (r"(?:raised )?to power(?: of)?|\^", "**"), (r"\bplus\b", "+"), (r"\bminus\b|take away|\bless\b|\bnegative\b|−", "-"),
    (r"\btimes(?:ed by)?\b|multiplied by|(?<![a-z])x(?![a-z])|×|\bof\b", "*"),
    (r"(?:divided|split|shared) (?:by|between|among|into)|\bover\b|÷", "/"), (rf"split ({_N}) ways", r"/\1"),
    (r"(?<=\d) ways$", ""),
    (rf"^(.+?) ?([-+]) ?({_N}) ?%(?: tax| tip| vat)?$", r"(\1)*(1\2\3/100)"),
    (rf"({_N}) ?%(?! ?[\d(])", r"(\1/100)"),
    (r"\bmod(?:ulo)?\b", "%"),
    (r"(?<![\d.])0+(?=\d)", ""),
]  # fmt: skip


def with_numbers(text: str) -> str:
    """Spoken amounts, fractions among them, as symbols."""
    return _rewritten(with_digits(text), _AMOUNTS)


def _rewritten(text: str, rules: list[Any]) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text).strip()
    return text


def parse(text: str) -> ast.expr:
    """Raises NotArithmetic unless every word is part of the sum."""
    if len(text) > MAX_CHARACTERS:
        raise NotArithmetic(f"That sum is longer than my limit of {MAX_CHARACTERS} characters.")
    unreadable = NotArithmetic(f'I cannot read "{text}" as a sum. Try it like this: 15% of (80 + 4).')
    symbols = _rewritten(with_numbers(text), _PHRASES)
    names = set(re.findall(r"(?<![\d.])[a-z_]+", symbols))
    if (
        not re.fullmatch(r"[-+*/%().,\da-z ]+", symbols)
        or not names <= {*_FUNCTIONS, *_CONSTANTS}
        or re.search(r"[\d)] ?\(|\d[a-df-z]", symbols)
    ):
        raise unreadable
    try:
        return ast.parse(symbols, mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise unreadable from None


def evaluate(text: str) -> Number:
    try:
        return _value(parse(text))
    except ZeroDivisionError:
        raise MuninnError("That divides by zero, which has no answer.") from None
    except OverflowError:
        raise MuninnError(f"That number is too large: my limit is {MAX_DIGITS} digits.") from None
    except (ValueError, TypeError):
        raise MuninnError("That has no answer among the real numbers.") from None


def _value(node: ast.expr) -> Number:
    match node:
        case ast.Constant(value=int() | float() as number):
            if not math.isfinite(number):
                raise OverflowError
            result: Any = Fraction(str(number))
        case ast.Name(id=name) if name in _CONSTANTS:
            result = _CONSTANTS[name]
        case ast.UnaryOp(op=sign, operand=operand) if type(sign) in _OPERATORS:
            result = _OPERATORS[type(sign)](_value(operand))
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            result = _OPERATORS[type(sign)](_value(left), _value(right))
        case ast.Call(func=ast.Name(id=name), args=args) if name in _FUNCTIONS:
            result = _FUNCTIONS[name](*map(_value, args))
        case _:
            raise NotArithmetic("I cannot read that as a sum. Try it like this: 15% of (80 + 4).")
    exact = Fraction(result)  # refuses infinity
    if max(abs(exact.numerator), exact.denominator).bit_length() > MAX_DIGITS * math.log2(10):
        raise OverflowError
    return result if isinstance(result, float) else exact


def in_figures(number: Number, digits: int = 10) -> str:
    """Exact where a short decimal is; otherwise rounded, and a simple fraction is given as well."""
    exact = Fraction(number)
    if isinstance(number, Fraction) and exact.denominator == 1:
        return f"{exact.numerator:,}"
    context = Context(prec=max(digits, len(str(int(abs(exact)))) + 2 if isinstance(number, Fraction) else 0))
    rounded = context.divide(Decimal(exact.numerator), Decimal(exact.denominator)).normalize(context)
    figures = f"{rounded:,f}" if -10 < rounded.adjusted() < 30 else f"{rounded:e}"
    is_simple = isinstance(number, Fraction) and Fraction(rounded) != exact and exact.denominator < 100
    return f"{figures} ({exact})" if is_simple else figures
