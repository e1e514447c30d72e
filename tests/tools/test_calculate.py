from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.errors import MuninnError
from muninn.tools.calculate.arithmetic import evaluate
from muninn.tools.calculate.stories import percentage_in
from muninn.tools.calculate.units import convert


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("what's twenty three times four", "= 92"), ("0.1 + 0.2", "= 0.3"), ("1,250 / 4", "= 312.5"), ("15% off 80", "= 68"),
        ("80 plus 15 percent", "= 92"), ("two thirds of 90", "= 60"), ("1/3 + 1/2", "(5/6)"), ("square root of 144", "= 12"),
        ("sine of 30 degrees", "= 0.5"), ("the average of 4, 8 and 15", "= 9"), ("2 to the power of 64", "18,446,744,073,709,551,616"),
        ("what percent of 80 is 20", "= 25"), ("100 / 4 / 5", "= 5"), ("2^1/2", "= 1"), ("1/0", "divides by zero"), ("9^9^9", "too large"),
        ("5 miles in km", "8.0467 km"), ("convert 350 f to celsius", "176.67"), ("how many ounces in a pound", "16 ounces"),
        ("what time will it be in 45 minutes", "10:45 am"), ("what's 3pm here in New York time", "10:00 am"), ("how long until 3pm", "5 hours from"),
        ("how long between 9:15am and 2:40", "5 hours and 25 minutes"), ("how many hours from 10pm to 6am", "8 hours"),
        ("the remainder when 100 is divided by 7", "= 2"), ("how many 8s go into 96", "= 12"), ("add 20% VAT to £385", "= 462"),
        ("a pint in ml", "568.26"), ("20 degrees in fahrenheit", "68"),
        ("the film starts at 7:30pm and runs 2 hours 10 minutes, when does it end", "9:40 pm"),
        ("we eat at 6pm and the pie takes 50 minutes, what time should it go in", "5:10 pm"), ("400 f in celsius, the oven is on", "204.44"),
        ("5 foot 10 in cm", "177.8"), ("how many days until christmas", "290 days"), ("what time is it in Tokyo", "7:00 pm"),
        ("what date is 3 weeks from today", "Wednesday 31 March 2027"), ("percent increase from 80 to 100", "= 25%"), ("number of minutes in 2 hours", "120"), ("what time is it", "10:00 am"),
    ],
)  # fmt: skip
async def test_answers_need_no_model(say, said, answer):
    assert answer in (await say(said)).text


@pytest.mark.parametrize(
    ("first", "then", "answer"),
    [
        *[("20 times 6", then, f"= {answer}") for then, answer in [
            ("now times that by 5", 600), ("take 15% off that", 102), ("add 10 percent", 132), ("add 20% VAT to that", 144),
            ("halve it", 60), ("half that", 60), ("and divide by 4", 30), ("split it three ways", 40), ("knock 20 off", 100), ("plus 5", 125),
            ("what's that split between 4 of us", 30), ("and add 7 to that", 127), ("subtract 30 from it", 90), ("what's a third of that", 40),
            ("double it", 240), ("take off 25%", 90), ("what's 2 plus 2", 4), ("add 3 and 4", 7),
        ]],
        ("10 / 3", "round that to two decimal places", "= 3.33"), ("10 / 3", "times 3", "= 10"), ("15% of 80", "what about 20%?", "= 16"),
        ("split 90 between 3", "make that four, Sam is coming", "= 22.5"), ("how many days until 1 April", "what day is that", "Thursday"),
        ("10 km in miles", "and 25?", "15.534"), ("10 km in miles", "how many metres is that", "10,000"),
        ("what time is it in Tokyo", "and in Paris?", "11:00 am"), ("how many days until christmas", "what about 1 April", "22 days"),
    ],
)  # fmt: skip
async def test_follow_ups_need_no_model(say, first, then, answer):
    await say(first)
    assert answer in (await say(then)).text


@pytest.mark.parametrize(
    ("story", "answer"),
    [
        ("what is 50 once 10 per cent is added", 55), ("boots are £90 with 30% off, what do I pay", 63),
        ("boots are £90 with 30% off, how much do I save", 27), ("I paid 80 after 20% off, what was the original price", 100),
        ("the meal was 60, what's that with a 15% tip", 69),
    ],
)  # fmt: skip
def test_a_percentage_is_read_from_the_story(story, answer):
    assert evaluate(percentage_in(story)) == answer


@pytest.mark.parametrize(
    ("amount", "to", "country", "answer"),
    [
        ("a pint", "ml", "GB", "568.26 ml in UK measures (473.18 in US ones)."), ("a pint", "ml", "US", "473.18 ml in US measures (568.26 in UK ones)."),
        ("2 cups", "ml", "AU", "500 ml in UK measures (473.18 in US ones)."), ("a us gallon", "litres", "GB", "3.7854 litres."),
        ("a gallon", "pints", "GB", "8 pints."), ("a cup", "ounces", "US", "8 ounces in US measures (8.7988 in UK ones)."),
    ],
)  # fmt: skip
def test_measures_are_the_countrys_own_and_say_so(amount, to, country, answer):
    assert convert(amount, to, country) == f"{amount} is {answer}"


@given(st.integers(0, 10**12), st.integers(1, 10**12))
def test_arithmetic_is_exact(a, b):
    assert evaluate(f"{a} divided by {b} times {b} minus {a:,}") == 0


@given(
    st.lists(
        st.sampled_from(
            ["9", "1e999", "**", "(", ")", "-", "%", "!", "sqrt", "of", ",", "0", "/", "pi", "__import__", "."]
        )
    )
)
def test_any_input_gives_a_number_or_a_named_error(words):
    with suppress(MuninnError):
        assert evaluate(" ".join(words)).imag == 0
