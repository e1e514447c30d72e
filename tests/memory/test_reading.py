"""What code decides about a message, before and after the model reads it."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.memory.amendments import amended
from muninn.memory.contradiction import plainly_replaces
from muninn.memory.dates import resolve_dates
from muninn.memory.evidence import supported
from muninn.memory.statements import clauses, may_be_kept, may_hold_fact
from muninn.ops.memory_upkeep import statements_in
from muninn.when import TimeReader, describe_day
from tests.support import NOW


@pytest.mark.parametrize(
    "text",
    [
        "my email password is tulip",
        "the alarm code is 4471",
        "4471 is my pin",
        "my card is 4111 1111 1111 1111",
        "here you go: sk-a1b2c3d4e5f6g7h8i9j0k1",
        "!status",
        "From: bank\nI have moved to Spain",
        "summarise this: I am a farmer in Peru",
        "off the record, I hate my job",
        "I own a castle, just kidding",
    ],
)
def test_secrets_commands_and_other_peoples_words_are_not_kept(text):
    assert not may_be_kept(text)


@pytest.mark.parametrize(
    ("text", "worth_reading"),
    [
        ("hi", False),
        ("thanks, that was great", False),
        ("I'm so tired", False),
        ("what should I cook?", False),
        ("if I had a boat I'd sail to Oslo", False),
        ("can you remind me to ring my sister", False),
        ("lovely weather", False),
        ("Mark is my brother", True),
        ("my son is coeliac, what can I bake?", True),
        ("the spare key is under the pot", True),
    ],
)
def test_only_what_may_be_a_fact_costs_a_model_call(text, worth_reading):
    assert any(map(may_hold_fact, statements_in(text))) is worth_reading


@given(st.text(max_size=200))
def test_clauses_are_word_for_word(text):
    assert all(clause in text.replace("’", "'") for clause in clauses(text))


@pytest.mark.parametrize(
    ("said", "claim", "stored"),
    [
        ("ugh. I teach maths at the college", "I teach maths", "I teach maths"),
        ("I teach maths", "I own a yacht", None),
        ("I am not allergic to nuts", "I am allergic to nuts", "I am not allergic to nuts"),
        ("I used to live in Hull", "live in Hull", "I used to live in Hull"),
        ("Mia likes cats and Tom likes dogs", "Mia likes dogs", "Mia likes cats and Tom likes dogs"),
        ("my sister is a vet in Hull", "I am a vet in Hull", "my sister is a vet in Hull"),
        ("my son Leo is aged 7", "my son Leo is aged 9", "my son Leo is aged 7"),
        ("Nora rang. she lives in Lisbon", "Nora lives in Lisbon", "Nora lives in Lisbon"),
        ("she lives in Lisbon", "she lives in Lisbon", None),
    ],
)
def test_a_fact_says_no_more_than_its_quote(said, claim, stored):
    finding = supported(claim, clauses(said))
    assert (finding and finding.text) == stored


@pytest.mark.parametrize(
    ("said", "stored"),
    [
        ("I start next Monday", "I start on Monday 15 March 2027"),
        ("we moved last year", "we moved in 2026"),
        ("I have been vegan since last month", "I have been vegan since February 2027"),
        ("Leo fell last Wednesday", "Leo fell on Wednesday 3 March 2027"),
        ("the baby is due in three months", "the baby is due in June 2027"),
        ("we met two years ago", "we met in 2025"),
        ("she lands the day after tomorrow", "she lands on Friday 12 March 2027"),
        ("bin day is Friday", "bin day is Friday"),
        ("rent is due the last Friday of the month", "rent is due the last Friday of the month"),
        ("I built it in two days", "I built it in two days"),
    ],
)
def test_relative_dates_are_resolved(said, stored):
    assert resolve_dates(said, TimeReader(NOW)) == stored


@given(st.integers(0, 3000), st.integers(1, 99))
def test_resolving_is_exact_and_final(days_on, back):
    now = NOW + timedelta(days_on)
    resolved = resolve_dates(f"I fell {back} days ago", TimeReader(now))
    assert resolved == f"I fell on {describe_day(now.date() - timedelta(back))}"
    assert resolve_dates(resolved, TimeReader(NOW)) == resolved


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("I live in Leeds", "we've moved to York", True),
        ("I work at Boots", "I work for Tesco now", True),
        ("my favourite colour is red", "my favourite colour is green", True),
        ("the key is under the pot", "the key is in the garage now", True),
        ("bin day is Tuesday", "bin day has changed to Friday", True),
        ("Leo is 6", "Leo is 7 now", True),
        ("I'm vegetarian", "I'm not vegetarian any more", True),
        ("my dentist is Dr Shah", "my dentist is Dr Okafor now", True),
        ("my dentist is dr roy", "my dentist is dr lee", True),
        ("my dentist's name is Dr Roy", "Dr Lee is my dentist", True),
        ("our plumber is called Dave", "our plumber is Sanjay", True),
        ("my car is a Skoda", "my car is a Kia Niro", True),
        ("I'm 41", "I'm 42", True),
        ("I put the passports in the safe", "the passports are in the desk", True),
        ("our plumber is called Dave", "our plumber is Dave", False),
        ("my dentist is Dr Roy", "my dentist is Polish", False),
        ("my car is a Skoda", "my car is a wreck", False),
        ("Kit is in the choir", "Kit is in the bath", False),
        ("I live in Leeds", "I live in Leeds now", False),
        ("I live in Leeds", "my sister has moved to York", False),
        ("I work at Boots", "I'm working at home today", False),
        ("Leo is 6", "Mia is 7 now", False),
        ("my sister is called Nora", "my sister is called Zoe", False),
        ("I'm allergic to peanuts", "I'm allergic to shellfish now", False),
        ("I'm allergic to peanuts", "actually I'm not allergic to shellfish", False),
        ("we drive a blue Golf", "we traded in the Golf for a Kia", True),
        ("I live in London", "we just left London", None),
        ("our cleaner comes on Mondays", "our cleaner comes on Thursdays from now on", True),
        ("I take 10mg of ramipril", "the doctor put my ramipril up to 20mg", True),
        ("I take 10mg of ramipril", "I take 20mg of statins now", False),
        ("Leo swims on Mondays", "Leo swims on Fridays too now", False),
        ("I play tennis", "I've stopped playing tennis", None),
        ("I drive a Skoda", "I've got a Nissan now", None),
    ],
)
def test_what_replaces_what(old, new, verdict):
    assert plainly_replaces(old, new, new) is verdict


@pytest.mark.parametrize(
    ("earlier", "message", "mended"),
    [
        ("Leo swims on Mondays at 5", "sorry, I meant Fridays", "Leo swims on Fridays at 5"),
        ("Mum's birthday is 4 June", "no, it's 14 July", "Mum's birthday is 14 July"),
        ("I work at Boots", "oops, make that Tesco", "I work at Tesco"),
        ("the meter is in the shed", "actually it's behind the bins", "the meter is behind the bins"),
        ("Leo is 6 and Mia is 9", "sorry, I meant 7, not 6", "Leo is 7 and Mia is 9"),
        ("Leo is 6 and Mia is 9", "sorry, I meant 7", None),
        ("Leo swims on Mondays", "it's Friday", None),
        ("Leo swims on Mondays", "it's raining now", None),
    ],
)
def test_a_detail_is_mended_only_when_it_is_plain_which(earlier, message, mended):
    assert amended(earlier, message) == mended
