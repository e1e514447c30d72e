from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.errors import MuninnError
from muninn.tools.calculate.arithmetic import evaluate


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("what's twenty three times four", "= 92"), ("0.1 + 0.2", "= 0.3"), ("1,250 / 4", "= 312.5"), ("15% off 80", "= 68"),
        ("80 plus 15 percent", "= 92"), ("two thirds of 90", "= 60"), ("1/3 + 1/2", "(5/6)"), ("square root of 144", "= 12"),
        ("sine of 30 degrees", "= 0.5"), ("the average of 4, 8 and 15", "= 9"), ("2 to the power of 64", "18,446,744,073,709,551,616"),
        ("what percent of 80 is 20", "= 25"), ("100 / 4 / 5", "= 5"), ("2^1/2", "= 1"), ("1/0", "divides by zero"), ("9^9^9", "too large"),
        ("5 miles in km", "8.0467 km"), ("convert 350 f to celsius", "176.67"), ("how many ounces in a pound", "16 ounces"),
        ("5 foot 10 in cm", "177.8"), ("how many days until christmas", "290 days"), ("what time is it in Tokyo", "7:00 pm"),
        ("what date is 3 weeks from today", "Wednesday 31 March 2027"), ("percent increase from 80 to 100", "= 25%"), ("number of minutes in 2 hours", "120"), ("what time is it", "10:00 am"),
    ],
)  # fmt: skip
async def test_answers_need_no_model(say, said, answer):
    assert answer in (await say(said)).text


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
