import pytest
from hypothesis import given
from hypothesis import strategies as st

from muninn.models.chat import Call, ToolSpec
from muninn.models.normalise import normalise, speakable_so_far
from muninn.models.text_tools import exactly

TOOLS = [ToolSpec("agent", "", exactly(task={"type": "string"}))]
CALL = '{"name": "agent", "arguments": {"task": "x"}}'


@pytest.mark.parametrize(
    "raw",
    [CALL, f"<tool_call>[{CALL}]</tool_call>", f"Sure.\n```json\n{CALL}\n```", f"<think>hm</think><tool_call>{CALL}"],
)
def test_a_call_written_as_text_is_recovered(raw):
    assert normalise(raw, [], TOOLS).calls == [Call("agent", {"task": "x"})]


@pytest.mark.parametrize("raw", [CALL.replace("agent", "shell"), CALL.replace('"x"', "1"), "<tool_call>{broken"])
def test_a_call_that_does_not_fit_is_garbled_and_not_shown(raw):
    completion = normalise(raw, [], TOOLS)
    assert (completion.text, completion.calls, completion.garbled) == ("", [], True)


@pytest.mark.parametrize("raw", ["<think>secret</think>Hi", "secret</think>Hi", "Hi<think>secret"])
def test_reasoning_is_stripped(raw):
    assert normalise(raw, [], []).text == "Hi"


@given(st.integers(0, 40))
def test_no_cut_of_a_stream_shows_reasoning(cut):
    assert "Hello.".startswith(speakable_so_far("<think>secret</think>Hello."[:cut]))
