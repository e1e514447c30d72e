import pytest

from muninn.errors import MuninnError
from muninn.models.chat import estimate_tokens
from muninn.services import captions
from muninn.services.captions import Line, spoken_lines, watch_address
from muninn.tools.web_search.web import SearchSettings
from tests.support import videos
from tests.support.videos import LINK, rolling

TOPICS = ["sanding the oak", "cutting dovetails", "mixing hide glue", "clamping the frame", "oiling", "brass hinges"]
HOUR = rolling([f"now step {n} is all about {TOPICS[n // 150]}" for n in range(900)])


@pytest.mark.parametrize(
    "link",
    [
        "youtu.be/abcdefghijk?si=x",
        "https://m.youtube.com/watch?list=x&v=abcdefghijk&t=4",
        "https://www.youtube.com/shorts/abcdefghijk",
    ],
)
def test_only_the_id_of_a_link_is_kept(link):
    assert watch_address(link) == "https://www.youtube.com/watch?v=abcdefghijk"


@pytest.mark.parametrize(
    "link",
    [
        "https://youtube.com.other.test/watch?v=abcdefghijk",
        "https://youtube.com@other.test/watch?v=abcdefghijk",
        "https://www.youtube.com/playlist?list=abcdefghijk",
        "--version",
        "https://[",
    ],
)
def test_other_links_are_refused(link):
    with pytest.raises(MuninnError, match="not a link to one YouTube video"):
        watch_address(link)


def test_rolling_lines_are_kept_once():
    lines = spoken_lines(rolling(["hello all", "[Music]", "salt &amp; pepper", "hello all"]))
    assert [line.text for line in lines] == ["hello all", "salt & pepper", "hello all"]
    assert lines[1] == Line(8, "salt & pepper")


async def test_an_hour_fits_a_small_context(house, say, model):
    videos.install(house, HOUR, strict=True)
    model.script = ["A box is made. It is", "Facts:\n1. Sand.\n2. **Glue.**", "\n".join(f"Part 1: {t}" for t in TOPICS)]
    reply = await say(f"summarise this video {LINK}")
    assert "A box is made." in reply.text and "- Glue." in reply.text
    assert reply.text.splitlines()[-1].startswith("- [5") and reply.text.endswith("brass hinges")
    assert estimate_tokens(model.requests[0].messages[-1].text) < 1500 and all(
        topic in model.everything_read for topic in TOPICS
    )


async def test_a_topic_is_found_with_its_time(house, call, model):
    videos.install(house, HOUR)
    model.script = ["It is hide glue."]
    text = (await call("youtube_find", url=LINK, topic="glue")).receipt.text
    assert text.startswith("It is hide glue.\n\nFrom A talk, at 2") and "dovetails" not in model.everything_read


@pytest.mark.parametrize(
    ("behaviour", "words"),
    [
        ({}, "no captions"),
        ({"error": "ERROR: [youtube] abcdefghijk: Video unavailable"}, "could not find"),
        ({"error": "ERROR: [youtube] abcdefghijk: Private video. Sign in"}, "sign-in"),
        ({"vtt": "<html>"}, "damaged"),
        ({"vtt": rolling(["[Music]"])}, "no speech"),
    ],
)
async def test_each_failure_is_named(house, say, behaviour, words):
    videos.install(house, **behaviour)
    assert words in (await say(LINK)).text


async def test_a_hung_download_is_stopped(house, say, monkeypatch):
    monkeypatch.setattr(captions, "SECONDS", 0.2)
    videos.install(house, sleep=600)
    assert "within 0.2 seconds" in (await say(LINK)).text


async def test_the_proxy_carries_captions_and_their_look_ups(house, say, model):
    house.config.save(SearchSettings, proxy="socks5://me:it's#@tor.lan:9050")
    videos.install(house, rolling(["use hide glue"]), strict=True)
    model.script = ["Hide glue."]
    assert (await say(f"which glue does he like in {LINK}?")).text.startswith("Hide glue.")
    assert (house.config.home / "yt-dlp.proxy").read_text() == "socks5h://me:it's#@tor.lan:9050"


async def test_a_follow_up_is_about_the_same_video(house, say, model):
    videos.install(house, rolling(["use hide glue", "and brass hinges"]))
    model.script = ["Hide glue.", "Brass."]
    await say(f"{LINK} which glue is best?")
    assert (await say("and which hinges does she use?")).text.startswith("Brass.\n\nFrom A talk")
