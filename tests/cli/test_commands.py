import os
import random
import threading

import httpx
import pytest


def test_the_public_commands_work_without_a_server(muninn):
    muninn.json("people", "add", "Kit", "--role", "child")
    said = "add milk to the shopping list\n\nremind me to swim tomorrow at 5pm\n"
    replies = muninn.json("ask", "--as", "kit", "--at", "2027-06-01T09:00", input=said)
    assert [(reply["lane"], reply["calls"][0]["changed"]) for reply in replies] == [("reflex", True)] * 2
    assert muninn.json("lists", "show", "shopping") == [{"item": "milk"}]
    [event] = muninn.json("calendar", "list", "--as", "Kit", "--from", "2027-06-02", "--to", "2027-06-02")
    assert (event["title"], event["start"]) == ("swim", "2027-06-02T17:00:00+01:00")
    assert muninn.json("route", "play some blues")[0]["capabilities"][0] == "music"
    assert muninn.home.stat().st_mode & 0o077 == 0


def test_a_server_is_used_is_authenticated_and_is_the_only_one(muninn):
    muninn.serve()
    assert "= 4" in muninn.json("ask", "2 + 2")[0]["reply"]
    assert "⏱ reflex" in (muninn.home / "muninn.log").read_text()
    assert httpx.post(f"{muninn.address['url']}/local/people.everyone", json={}, trust_env=False).status_code == 401
    assert "already running" in muninn.run("serve").stderr
    assert 'Did you mean "Oz"' in muninn.run("ask", "hi", "--as", "Ozz").stderr


def test_doctor_names_the_cure_when_the_model_is_down(muninn):
    done = muninn.run("doctor")
    assert done.returncode == 1
    assert "correct model.url" in done.stdout


@pytest.mark.model
def test_doctor_passes_on_the_reference_model(muninn):
    assert all(result["ok"] for result in muninn.json("doctor"))


@pytest.mark.crash
def test_kills_lose_nothing_confirmed_and_repeat_nothing(muninn):
    """KILLS sets how many."""
    chance, confirmed, number = random.Random(1), [], 0
    for _ in range(int(os.environ.get("KILLS", 4))):
        server = muninn.serve()
        with httpx.Client(
            headers={"Authorization": f"Bearer {muninn.address['token']}"}, trust_env=False, timeout=60
        ) as http:
            killer = threading.Timer(chance.uniform(0, 0.2), server.kill)
            with pytest.raises(httpx.TransportError):
                while True:
                    name = f"thing{(number := number + 1)}"
                    text = (
                        f"add {name} to the shopping list"
                        if number % 2
                        else f"remind me about {name} on 1 May 2090 at 9am"
                    )
                    reply = http.post(
                        f"{muninn.address['url']}/local/terminal.ask", json={"parameters": {"text": text}}
                    )
                    confirmed += [name] * reply.json()["calls"][0]["changed"]
                    if killer.ident is None:
                        killer.start()
        server.wait()
    stored = [row["item"] for row in muninn.json("lists", "show", "shopping")]
    stored += [row["title"] for row in muninn.json("calendar", "list", "--from", "2090-05-01", "--to", "2090-05-01")]
    assert set(confirmed) <= set(stored)
    assert len(stored) == len(set(stored))
