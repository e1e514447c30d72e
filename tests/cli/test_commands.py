import httpx
import pytest

from muninn.cli.connection import connected
from muninn.cli.first_run import initialise
from muninn.cli.hosting import hosted
from muninn.errors import MuninnError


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


def test_stopping_with_a_chat_open_logs_no_error(muninn):
    muninn.serve()
    url, headers = f"{muninn.address['url']}/local/notices", {"Authorization": f"Bearer {muninn.address['token']}"}
    with httpx.stream("POST", url, json={}, headers=headers, trust_env=False, timeout=60):
        muninn.stop()
    assert "ERROR" not in "".join(log.read_text() for log in muninn.home.glob("muninn.log"))


async def test_a_home_that_lost_its_time_zone_does_nothing_until_it_has_one(house, monkeypatch):
    monkeypatch.setattr("muninn.ops.logs.start_logging", lambda config: None)
    (house.config.home / "config.toml").write_text("")
    monkeypatch.setenv("MUNINN_HOME", str(house.config.home))
    with pytest.raises(MuninnError, match="gives no time zone"):
        await hosted(house.config.home, log_to_terminal=False).__aenter__()
    async with connected(None) as perform:
        with pytest.raises(MuninnError, match="gives no time zone"):
            await perform("terminal.ask", {"text": "remind me to swim at 5pm"})
    await initialise("Oz", "Asia/Tokyo")
    assert "Asia/Tokyo" in (house.config.home / "config.toml").read_text()


def test_doctor_names_the_cure_when_the_model_is_down(muninn):
    muninn.env["PYTHONIOENCODING"] = "ascii"  # which has no ✗
    done = muninn.run("doctor")
    assert done.returncode == 1
    assert "correct model.url" in done.stdout


@pytest.mark.model
def test_doctor_passes_on_the_reference_model(muninn):
    assert all(result["ok"] for result in muninn.json("doctor"))


def test_a_script_can_pipe_in_a_secret_and_is_told_of_a_missing_field(muninn):
    form = ("connect", "home", "--url", "nowhere")
    assert "Give --token, or pipe it in" in muninn.run(*form).stderr
    assert "must start with http" in muninn.run(*form, input="secret\n").stderr
