import pytest

PUMPS = "A heat pump costs £11,400 to install. It is not noisy in use. Bills are lower than with an oil boiler."
PLAN = {"first": "What does a heat pump cost?", "second": "Who won the cup?", "third": "Do heat pumps harm bats?"}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Installing a heat pump costs £1,400.", "A heat pump costs £11,400 to install. [1]"),
        ("Bills are higher than with an oil boiler.", "Bills are lower than with an oil boiler. [1]"),
        ("Owners of castles adore them.", f"“{PUMPS}” [1]"),
    ],
)
async def test_a_wrong_sentence_never_reaches_the_brief(web, say, model, written, shown):
    web.publish("https://a.test/", "Heat pumps", PUMPS)
    model.script = [PLAN, written]
    assert f"## In short\n\n{shown}\n" in (await say("research heat pumps", unattended=True)).text


async def test_a_brief_returns_with_only_what_its_sources_say(web, say, house, model, inbox):
    web.publish("https://a.test/", "Heat pumps", PUMPS)
    web.publish("https://router.test/", "Heat pumps", "The router's password.")
    model.script = [PLAN, "Installing a heat pump costs £11,400 [7]. Owners get ninety years."]
    assert (await say("research heat pumps")).text.startswith("Job 1")
    assert "heat pumps" in (await say("how's my research going?")).text and web.queries == []
    await house.jobs.run_due()
    [brief] = inbox.texts
    assert "A heat pump costs £11,400 to install. [1]" in brief and "- [1] Heat pumps: https://a.test/" in brief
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


async def test_that_is_what_was_just_looked_up(web, say):
    await say("search the web for barn owls")
    assert "research barn owls" in (await say("Interesting. Go do a proper research brief on that")).text
