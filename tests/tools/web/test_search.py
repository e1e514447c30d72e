import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.support.web import SERVER
from muninn.errors import MuninnError
from muninn.services import pages
from muninn.tools.web_search import passages, setup
from muninn.tools.web_search.web import SearchSettings
from tests.support import KIT

TIP = "The tip in Málaga Road closes at five on weekdays, and at noon on Sundays. Vans need a permit from the council."
PDF = b"""%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length 35>>stream
BT /F 9 Tf (Bins go on Monday)Tj ET
endstream endobj
trailer<</Root 1 0 R>>
startxref
0
%%EOF"""


async def test_searching_and_then_reading_a_result(web, say):
    web.publish("https://council.test/tip", "Tip [hours]", TIP, html=True)
    found = await say("search the web for !tip hours")
    assert found.text.startswith("1. Tip (hours) https://council.test/tip") and found.model_calls == 0
    assert web.queries == ["tip hours"]
    page = (await say("read the first one")).text
    assert TIP in page and "cookies" not in page
    assert "not allowed" in (await say("search the web for tips", KIT)).text


async def test_a_question_is_answered_with_its_sources(web, call, model):
    web.publish("https://council.test/tip", "Tip", TIP)
    model.script = ["At five."]
    assert (await call("web_search_search", query="tip")).receipt.text == "At five.\n\n1. https://council.test/tip"
    assert TIP in model.everything_read


async def test_a_figure_that_no_source_gives_is_left_out(web, call, model):
    web.publish("https://council.test/tip", "Tip", f"A permit costs £1250. {TIP}")
    model.script = ["It costs £1,250. Most people pay £900."]
    assert (await call("web_search_search", query="tip")).receipt.text.startswith("It costs £1,250.\n")


async def test_nothing_an_outage_and_no_json_differ(web, say):
    assert "found nothing" in (await say("search the web for tips")).text
    web.engines_down = True
    assert "bing (timeout)" in (await say("search the web for tips")).text
    web.formats = ["html"]
    assert "search.formats" in (await say("search the web for tips")).text


async def test_only_a_working_server_is_saved(web, house, say):
    house.config.save(SearchSettings, url=None)
    for form, words in (({"url": "http://other.lan"}, "404"), ({"url": SERVER, "proxy": "tor"}, "socks5://")):
        with pytest.raises(MuninnError, match=words):
            await setup.connect(house, None, setup.Form(**form))
    assert "muninn connect search" in (await say("search the web for tips")).text
    await setup.connect(house, None, setup.Form(url=f"{SERVER}/search", proxy="socks5://tor.lan:9050"))
    assert house.config[SearchSettings].url == SERVER


@pytest.mark.parametrize(
    ("media_type", "body", "words"),
    [
        ("application/octet-stream", PDF, "Bins go on Monday"),
        ("application/pdf", PDF[:60], "damaged"),
        ("text/html", f'<html><meta charset="windows-1252"><body><p>{TIP}</p></body></html>'.encode("cp1252"), TIP),
        ("text/plain; charset=utf-16", TIP.encode("utf-16"), TIP),
        ("text/plain", b" ", "no text"),
        ("image/png", b"x", "not a web page"),
    ],
    ids=["pdf", "cut-pdf", "meta-charset", "utf-16", "empty", "picture"],
)
async def test_each_kind_of_page(web, say, media_type, body, words):
    web.pages["https://a.test/x"] = (media_type, body)
    assert words in (await say("read https://a.test/x")).text


async def test_a_slow_parse_is_stopped(web, say, monkeypatch):
    monkeypatch.setattr(pages, "READING_SECONDS", 0.001)
    web.publish("https://a.test/x", "Tip", TIP, html=True)
    assert "took longer" in (await say("read https://a.test/x")).text


async def test_a_model_reads_only_what_bears_on_the_question(web, say, model):
    filler = [f"Paragraph {n} praises the orchestra, whose season of symphonies was long. " * 3 for n in range(300)]
    web.publish("https://a.test/x", "Town", "\n".join([*filler[:200], TIP, *filler[200:]]))
    model.script = ["Vans need a permit."]
    assert (await say("what does this page https://a.test/x say about vans")).text == "Vans need a permit."
    assert "permit" in (read := model.requests[-1].messages[-1].text) and len(read) < 2000


@given(st.lists(st.sampled_from(["word", "Word.", "\n", "x" * 600, "。"]), max_size=300).map(" ".join))
def test_passages_are_short_and_lose_no_word(text):
    split = passages.split(text)
    assert all(0 < len(passage) <= passages.PASSAGE_CHARACTERS for passage in split)
    assert ("Word." in text) == any("Word." in passage for passage in split)


async def test_the_households_own_server_is_reached_and_a_link_to_a_private_one_is_not(web, say):
    web.publish("http://router.test/", "Router", TIP)
    assert "http://router.test/" in (await say("search the web for router")).text  # from search.lan
    assert "not a public address" in (await say("read the first one")).text
    assert web.fetched == []


async def test_a_follow_up_is_about_the_same_page(web, say, model):
    web.publish("https://a.test/x", "Tip", TIP)
    await say("open https://a.test/x")
    model.script = ["They need a permit."]
    assert (await say("what does it say about vans?")).text == "They need a permit."


async def test_a_follow_up_keeps_the_subject_of_the_search(web, say, model):
    web.publish("https://council.test/tip", "Tip", TIP)
    await say("search the web for tip hours")
    model.script = ["With a permit."]
    assert (await say("and do they take vans?")).text.startswith("With a permit.")
    assert web.queries[-1].startswith("tip hours") and "vans" in web.queries[-1]
    model.script = ["I can't say."] * 5
    await say("and do they know my address?")
    assert not any("address" in query for query in web.queries)
