"""Sums that are not spelled out: a percentage in a story, and one more step on the last answer."""

import re

from muninn.tools.calculate.arithmetic import with_numbers

_FIGURE = r"\d*\.?\d+"
_PERCENTAGE = rf"({_FIGURE}) ?(?:%|per ?cent)"
_LOWERS = r"\b(?:off|discount\w*|reduc\w+|sale|less|down|drop\w*|cut|fell|decreas\w+)\b"
_RAISES = (
    r"\b(?:add\w*|plus|on top|includ\w+|total|altogether|all in|up|rise|raise|rose|increas\w+|more)\b"
    r"|\b(?:with|after) (?:an? |the )?(?:\S+ ?(?:%|per ?cent) )?(?:sales )?(?:tip|tax|vat|service)"
)
_ASKS_FOR_THE_PART = (
    r"\b(?:sav(?:e|ing)|how much (?:off|extra|more|less|tip|tax|vat))\b|\b(?:how much|what)(?:'?s| is) (?:the|my) "
    r"(?:tip|tax|vat|discount|rise|raise|increase)\b|\b(?:i|we) (?:tip|leave)\b"
)
_ASKS_FOR_THE_START = r"\b(?:original\w*|full price|before|without|excluding|was it)\b"

_THAT = r"\b(?:that|it|this|the (?:answer|result|total))\b"
_WITHOUT_OBJECT = [
    (r"^(?:add(?: on)?|plus) (?:another )?(.+?)(?: on(?: top)?| more)?$", r"that plus \1"),
    (r"^(?:take|knock) (?:off )?(.+?)(?<=%)(?: off)?$|^with (.+) off$", r"\1\2 off that"),
    (r"^(?:(?:take|knock) (?:off|away)|subtract) (.+)|^(?:take|knock) (.+) (?:off|away)$", r"that minus \1\2"),
    (r"^(times|multiply|divide|split|share) (?=by|between|among|\S+ ways)", r"\1 that "),
    (r"^(?=(?:times|x|minus|less|divided|multiplied|over|squared|cubed)\b|[*/+])(?!times that)", "that "),
]


def percentage_in(story: str) -> str | None:
    """The sum, where there is one amount, one percentage, and no doubt about what is asked."""
    story = with_numbers(story)
    rates, amounts = re.findall(_PERCENTAGE, story), re.findall(_FIGURE, re.sub(_PERCENTAGE, "", story))
    if len(rates) != 1 or len(amounts) != 1 or re.search(r"\b(?:each|per (?!cent)|year|month|week)", story):
        return None
    [rate], [amount] = rates, amounts
    lowers, raises = bool(re.search(_LOWERS, story)), bool(re.search(_RAISES, story))
    asks_for_the_part = re.search(_ASKS_FOR_THE_PART, story)
    if lowers == raises or (asks_for_the_part and "includ" in story):
        return None
    if re.search(_ASKS_FOR_THE_START, re.split(r"\b(?:what|how much)", story)[-1]):
        return f"{amount} / (1 {'-' if lowers else '+'} {rate}/100)"
    if asks_for_the_part:
        return f"{rate}% of {amount}"
    return f"{rate}% off {amount}" if lowers else f"{amount} plus {rate}%"


def carried_on(words: str, result: str) -> str:
    """ "times that by 5" or "plus 10", with the last result in its place."""
    words = re.sub(r" ?per ?cent\b", "%", words.lower())
    if not re.search(_THAT, words):
        for pattern, replacement in _WITHOUT_OBJECT:
            words = re.sub(pattern, replacement, words)
    return re.sub(_THAT, result, words)


def with_another_figure(expression: str, figure: str) -> str | None:
    """ "What about 20%?" after "15% of 80". It replaces the only figure of its kind, or else of its size."""
    expression, figure = with_numbers(expression), with_numbers(figure)
    for kind in (_PERCENTAGE, rf"{_FIGURE}(?![\d.]| ?%| ?per ?cent)"):
        if re.fullmatch(kind, figure):
            found = list(re.finditer(kind, expression))
            found = found if len(found) == 1 else [old for old in found if _is_near(old[0], figure)]
            return expression[: found[0].start()] + figure + expression[found[0].end() :] if len(found) == 1 else None
    return None


def _is_near(one: str, other: str) -> bool:
    small, large = sorted(float(re.findall(_FIGURE, figure)[0]) for figure in (one, other))
    return large <= 3 * small
