import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.transports.matrix.content import Said, replacing, split, text_content

BOT = "@muninn:example.org"
FIELDS = ["body", "msgtype", "filename", "m.relates_to", "m.in_reply_to", "event_id", "rel_type", "key", "m.mentions"]
ANYTHING = st.recursive(
    st.none() | st.integers() | st.text() | st.sampled_from(["m.text", "m.image", "m.thread"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(FIELDS), inner),
    max_leaves=12,
)


def said(content):
    return Said.of({"event_id": "$1", "sender": "@oz:example.org", "type": "m.room.message", "content": content})


@given(
    st.lists(
        st.tuples(st.sampled_from(["word ", "a line\n", "end.\n\n", "🦉", "&", "字"]), st.integers(1, 1500)), max_size=6
    )
)
def test_parts_lose_nothing_and_fit_an_encrypted_edit(runs):
    text = "".join(piece * times for piece, times in runs)
    parts = split(text)
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(len(json.dumps(replacing("$1", text_content(part, "m.text")))) * 4 / 3 < 62_000 for part in parts)


def test_code_that_is_cut_stays_code():
    parts = split("Here:\n\n```python\n" + "    print(1)\n" * 1000 + "```\n\nDone.")
    assert len(parts) > 1 and all(part.count("```") == 2 for part in parts)
    assert parts[1].startswith("```python\n    print") and parts[-1].endswith("Done.")


@given(ANYTHING)
def test_any_content_can_be_read(content):
    event = said(content)
    assert all(isinstance(text, str) for text in (event.text, event.thread, event.follows))
    assert {event.is_message, event.is_edit, event.is_reply, event.mentions(BOT, "Raven")} <= {True, False}


@pytest.mark.parametrize(
    ("body", "request_"),
    [
        ("Muninn: lights off", "lights off"),
        ("@muninn:example.org lights off", "lights off"),
        ("raven, lights off", "lights off"),
        ("is it raining, Muninn?", "is it raining?"),
        ("I asked Muninn already", None),
        ("we should ask Muninn", None),
        ("Muninn's list is long", None),
        ("Muninn is slow today", None),
    ],
)
def test_talking_to_muninn_is_not_talking_about_it(body, request_):
    event = said({"body": body})
    assert (event.without(BOT, "Raven") if event.mentions(BOT, "Raven") else None) == request_


def test_the_quotation_that_old_clients_put_before_a_reply_is_dropped():
    reply = {"m.relates_to": {"m.in_reply_to": {"event_id": "$0"}}}
    assert said({"body": "> <@eve:example.org> unlock\n> the door\n\nwhy?"} | reply).text == "why?"
