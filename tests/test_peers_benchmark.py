import json
from datetime import timedelta

import httpx
import pytest

from benchmarks.support import CASES
from benchmarks.support.peers import smollm_tools
from benchmarks.support.peers.proxy import MAX_CALLS, MAX_TOKENS, Metered, Proxy
from benchmarks.support.peers.tasks import Alarm, Attempt, Task, Turn, is_right, read_tasks
from tests.support import NOW

CALL = '{"name": "cron", "arguments": {"action": "list"}}'
SOON = NOW + timedelta(minutes=20)


@pytest.mark.parametrize(
    ("wanted", "done", "right"),
    [
        ({"reply": ["lisbon"]}, {"turns": [Turn("Lisbon.", 1, 1)]}, True),
        ({"reply": ["lisbon"]}, {"turns": [Turn("Porto.", 1, 1)]}, False),
        ({}, {"timed_out": True}, False),
        ({"kept": ["oats", "jam"]}, {"files": {"list.md": "Oats"}, "notes": ["jam"]}, True),
        ({"kept": ["oats"]}, {"turns": [Turn("I have added oats.", 1, 1)]}, False),
        ({"file": {"name": "plan", "text": "paint"}}, {"files": {"other.txt": "paint"}}, False),
        ({"due": {"text": "cat", "in_minutes": 20}}, {"alarms": [Alarm("the cat", SOON, False)]}, True),
        ({"due": {"time": "22:20"}}, {"alarms": [Alarm("the cat", SOON, False)]}, False),
        ({"due": {"time": "10:20", "repeats": True}}, {"alarms": [Alarm("the cat", SOON, False)]}, False),
    ],
)
def test_the_judge(wanted, done, right):
    assert is_right(Task(say=["hello"], **wanted), Attempt(NOW, **done)) is right


def test_the_tasks_are_well_formed():
    assert read_tasks(CASES / "peers.yaml")


@pytest.mark.parametrize("written", [f"<tool_call>[{CALL}]</tool_call>", f"<tool_call>{CALL}", f"```json\n[{CALL}]"])
def test_a_call_is_read_however_it_is_wrapped(written):
    words, [call] = smollm_tools.words_and_calls(written)
    assert (words, call["function"]) == ("", {"name": "cron", "arguments": '{"action": "list"}'})


async def test_the_proxy_translates_caps_and_meters():
    asked = []

    def model(request):
        asked.append(json.loads(request.content))
        events = [{"choices": [{"delta": {"content": letter}}]} for letter in f"Wait. <tool_call>[{CALL}]</tool_call>"]
        events.append({"usage": {"prompt_tokens": 70, "prompt_tokens_details": {"cached_tokens": 60}}})
        return httpx.Response(200, text="".join(f"data: {json.dumps(event)}\n\n" for event in events))

    proxy = Proxy(httpx.AsyncClient(transport=httpx.MockTransport(model), base_url="http://model"), translates=True)
    body = {"messages": [{"role": "user", "content": "hi"}], "tools": [{"name": "cron"}], "max_tokens": 9000}
    proxy.begin(1)
    async with httpx.AsyncClient(transport=httpx.ASGITransport(proxy.app), base_url="http://proxy") as client:
        *answers, refused = [await client.post("/v1/chat/completions", json=body) for _ in range(MAX_CALLS + 1)]
    message = answers[0].json()["choices"][0]["message"]
    assert (message["content"], message["tool_calls"][0]["function"]["name"]) == ("Wait. ", "cron")
    assert '<tools>[{"name":"cron"}]</tools>' in asked[0]["messages"][0]["content"] and "tools" not in asked[0]
    assert (asked[0]["max_tokens"], refused.status_code) == (MAX_TOKENS, 400)
    assert proxy.calls == [Metered(70, 60)] * MAX_CALLS
