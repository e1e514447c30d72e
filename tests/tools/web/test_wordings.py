"""What code makes of everyday sentences about the web, pictures, files, code and coding tasks."""

import pytest

from muninn.conversation import reflex
from muninn.conversation.turn import context_for
from muninn.toolbox import Call
from muninn.tools.code_run.reflexes import code_in
from muninn.tools.files import workspace_folder
from tests.conftest import message
from tests.support import OZ
from tests.support.videos import LINK

PAGE = "https://a.test/x"
READ_AS = {
    "google how long to boil an egg": Call("web_search_search", {"query": "how long to boil an egg"}),
    "have a look online for swimming lessons": Call("web_search_results", {"query": "swimming lessons"}),
    "the boiler shows F22, can you google it": Call("web_search_results", {"query": "the boiler shows F22"}),
    f"{PAGE} is it free": Call("web_search_ask", {"url": PAGE, "question": "this text is it free"}),
    f"no time to watch {LINK}, what are the main points": Call("youtube_summarise", {"url": LINK}),
    f"does he like oak in {LINK}": Call("youtube_find", {"url": LINK, "topic": "does he like oak in this video"}),
    "put together a briefing on pensions, with sources": Call("research", {"question": "pensions"}),
    "I'd love a watercolour of a harbour": Call("imagine_draw", {"prompt": "a watercolour of a harbour"}),
    "what's in my notes": Call("files_read", {"name": "notes"}),
    "what does notes.txt say": Call("files_read", {"name": "notes.txt"}),
    "read old plan.md": Call("files_read", {"name": "old plan.md"}),
    "who is in the notes file": Call("files_ask", {"name": "notes", "question": "who is in the notes file"}),
    "add a line to notes.txt saying bins": Call("files_append", {"name": "notes.txt", "text": "bins"}),
    "show me what's in notes.txt": Call("files_read", {"name": "notes.txt"}),
    "the export is broken. Have Huginn fix it": Call("huginn_submit", {"task": "the export is broken"}),
    "research mead in the background and report back with a brief": Call("research", {"question": "mead"}),
    "the app needs a dark mode, pass it to huginn": Call("huginn_submit", {"task": "the app needs a dark mode"}),
}
LEFT_ALONE = [
    *("google it", "search the web for that", "google is down again", "check if the printer is online"),
    *(f"remind me what is at {PAGE}", f"email Priya {LINK} and ask what she thinks", f"don't summarise {LINK}"),
    *(
        "can I have a picture of Kit",
        "draw a bath",
        "do a report on my spending",
        "write it up",
        "research the options",
    ),
    *(
        "add salt to the soup recipe",
        "make a note that the car is on level 3",
        "delete it",
        "change the date to June in notes.txt",
        "the app is slow, don't give it to huginn",
    ),
]
OURS = ("web_search", "youtube", "research", "imagine", "files", "huginn")


async def test_plain_wordings_need_no_model_and_others_are_left_alone(house):
    for name in ("notes.txt", "old plan.md"):
        (workspace_folder(house, OZ) / name).write_text("bins")
    read = {}
    for text in [*READ_AS, *LEFT_ALONE]:
        calls = await reflex.match(await context_for(house, message(text)), text)
        if calls and calls[0].tool.startswith(OURS):
            read[text] = calls[0]
    assert read == READ_AS


def test_research_as_a_subject_is_no_cue_to_start_some(house):
    start = house.toolbox.actions["research"]
    assert start.is_cued_by("could you research kites") and not start.is_cued_by("space research")


async def test_asking_for_the_write_up_starts_no_second_job(web, say):
    reply = await say("research heat pumps and write me a full brief")
    assert [call.tool for call in reply.calls if call.changed] == ["research"] and reply.model_calls == 0


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("run print(3*7) in python", "print(3*7)"),
        ("what does len('abc') give?", "print(len('abc'))"),
        ("execute print(1) and tell me what you get", "print(1)"),
        ("python: 2**10", "print(2**10)"),
        ("run errands in python", None),
        ("what does this mean?", None),
    ],
)
def test_the_code_is_told_from_the_words_around_it(said, code):
    assert code_in(said) == code
