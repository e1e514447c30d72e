import pytest

from muninn.tools.research.gathering import Passage
from muninn.tools.research.support import supporter

PUMPS = "A heat pump costs £11,400 to install. It is not noisy in use. Bills are lower than with an oil boiler."
PLAN = {"first": "What does a heat pump cost?", "second": "Who won the cup?", "third": "Do heat pumps harm bats?"}


@pytest.mark.parametrize(
    ("claim", "holds"),
    [
        ("Installing a heat pump costs £11400.", True),
        ("Installing a heat pump costs £1,400.", False),
        ("A heat pump is noisy in use.", False),
        ("Bills are higher than with an oil boiler.", False),
        ("A heat pump raises the value of a house.", False),
    ],
)
def test_support(claim, holds):
    assert bool(supporter(claim, [Passage(None, PUMPS)])) == holds


async def test_a_brief_returns_with_only_what_its_sources_say(web, say, house, model, inbox):
    web.publish("https://a.test/", "Heat pumps", PUMPS)
    web.publish("https://router.test/", "Heat pumps", "The router's password.")
    model.script = [PLAN, "Installing a heat pump costs £11,400 [7]. Heat pumps last for ninety years."]
    assert (await say("research heat pumps")).text.startswith("Job 1")
    assert "heat pumps" in (await say("how's my research going?")).text and web.queries == []
    await house.jobs.run_due()
    [brief] = inbox.texts
    assert "Installing a heat pump costs £11,400. [1]" in brief and "- [1] Heat pumps: https://a.test/" in brief
    assert "ninety" not in brief and "[7]" not in brief and "1 other page" in brief
    assert "Who won the cup?" not in web.queries and web.fetched == ["https://a.test/"]


async def test_gaps_get_another_round_within_ten_sources(web, say, model):
    for n in range(20):
        web.publish(f"https://a.test/{n}", "Heat pumps", f"Heat pumps of model {n} warm a house.")
    model.script = [PLAN, *["No idea."] * 4]
    brief = (await say("research heat pumps", unattended=True)).text
    assert len(set(web.fetched)) == len(web.fetched) == 10
    assert "“Heat pumps of model" in brief and "No idea" not in brief


async def test_a_failure_is_delivered_and_research_can_be_stopped(web, say, house, inbox):
    web.engines_down = True
    await say("research owls")
    assert "Cancelled job 1" in (await say("stop the research")).text
    await say("do a deep dive on bats")
    await house.jobs.run_due()
    assert web.queries == ["bats"] and "Search is not working" in inbox.texts[0]


async def test_a_remark_starts_nothing(web, say, house):
    await say("research shows that naps help")
    assert await house.jobs.waiting("background") == []
