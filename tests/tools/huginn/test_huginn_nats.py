"""Muninn, a real nats-server and the real worker."""

import asyncio
import json
from contextlib import asynccontextmanager
from pathlib import Path

import apsw
import pytest
import trustme

from muninn.errors import MuninnError
from muninn.ops import doctor
from muninn.services.huginn import link
from muninn.services.huginn.job import Job, Record
from muninn.services.huginn.settings import load
from muninn.tools.huginn import runs, setup
from muninn.tools.huginn.settings import HuginnSettings
from tests.rigs.nats import Nats
from tests.support import OZ, wait_until
from tests.tools.huginn.conftest import until

pytestmark = pytest.mark.nats


@pytest.fixture
def connect(house):
    async def connect(**values):
        return await doctor.connect(house, await house.people.get(OZ), "huginn", values)

    return connect


@pytest.fixture
async def told(house, broker, connect, inbox):
    """Runs the relay. `await told(number, words)` waits for a message about that run."""
    await connect(url=broker.url)
    tasks = [asyncio.create_task(work) for work in (setup.relay(house), house.jobs.run_forever())]
    yield lambda number, words: until(
        lambda: next((text for text in inbox.texts if f"run {number} " in text and words in text), None)
    )
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@asynccontextmanager
async def publishing(house):
    async with link.connection(house.config[HuginnSettings]) as client:
        yield lambda name, body: client.jetstream().publish(f"huginn.v1.{name}", body)


def is_alive(pid):
    return (stat := Path(f"/proc/{pid}/stat")).exists() and stat.read_text().split()[2] != "Z"


async def test_the_outcome_comes_from_the_checks(house, say, told, workshop):
    async with publishing(house) as publish:
        for body in (b"", b"\xff", b"[" * 5000, b'{"v": 2}', b'{"v":1,"type":"task","run":"../x","text":"x"}'):
            await publish("orders", body)
            await publish("reports", body)
    task = f'--write "$(touch {workshop.folder}/ran)"; `id` {{branch}} é\nand more'
    for text in (task, "write it badly", "do nothing", "write and crash"):
        await say(f"!huginn do {text}")
    workshop.start()
    branch = (await told(1, "is done")).split("branch `")[1].split("`")[0]
    assert workshop.git("show", f"{branch}:work.txt") == task
    assert "it is broken" in await told(2, "is only partial: the project's checks do not pass")
    await told(3, "failed: the coding command changed nothing")
    await told(4, "is only partial: the coding command ended with an error")
    assert "a worker answers" in await setup.huginn(house)
    assert workshop.git("status", "--porcelain") == "" and workshop.git("rev-list", "--count", "main") == "1\n"
    assert not (workshop.folder / "ran").exists() and not (workshop.folder / "no-home").exists()


async def test_publishing_waits_for_approval_across_a_restart(say, told, workshop):
    workshop.configure(publish=["git", "tag", "published-{branch}"])
    workshop.start()
    await say("ask huginn to write one")
    await say("ask huginn to write two")
    await told(2, "git tag published-huginn/")
    workshop.kill()
    assert workshop.git("tag") == ""
    await say("!huginn approve 1")
    await say("!huginn deny 2")
    workshop.start()
    await told(1, "is done. It was published")
    await told(2, "is only partial: publishing was not approved")
    assert len(workshop.git("tag").split()) == 1


async def test_cancel_stops_the_command_and_keeps_its_work(say, told, workshop):
    await say("ask huginn to write something unwanted")
    await say("tell huginn to stop")
    await say("ask huginn to write slowly")
    workshop.start()
    await told(1, "failed: it was cancelled")
    [pid] = await until(lambda: workshop.starts)
    await say("cancel huginn run 2")
    assert "1 file changed" in await told(2, "is only partial: it was cancelled")
    assert not is_alive(pid)


async def test_a_command_that_hangs_meets_its_time_limit(say, told, workshop):
    workshop.configure(minutes=0.01)
    workshop.start()
    await say("ask huginn to do nothing slowly")
    assert "failed" in await told(1, "ran out of time")


async def test_the_broker_restarts_in_mid_task(say, told, workshop, broker, inbox):
    workshop.start()
    await say("ask huginn to write slowly")
    await told(1, "has started")
    broker.kill()
    workshop.release()
    await say("ask huginn to write more")
    broker.start()
    await told(1, "is done")
    await told(2, "is done")
    assert len(workshop.starts) == 2 and len(inbox.texts) == len(set(inbox.texts)) == 6


async def test_the_worker_restarts_in_mid_task(house, say, told, workshop, inbox):
    workshop.start()
    await say("ask huginn to write slowly")
    [pid] = await until(lambda: workshop.starts)
    workshop.kill()
    await until(lambda: not is_alive(pid))
    [run] = await runs.where(house.db, "true")
    async with publishing(house) as publish:
        await publish("orders", json.dumps({"v": 1, "type": "task", "run": run.id, "text": "again"}).encode())
    workshop.start()
    assert "1 of 1 check passed" in await told(1, "is only partial: the worker was restarted")
    assert workshop.starts == [pid] and len(inbox.texts) == 3


def test_muninn_restarts_in_mid_task(muninn, broker, workshop):
    workshop.start()
    server = muninn.serve()
    assert "Connected" in muninn.run("connect", "huginn", "--url", broker.url).stdout
    muninn.json("ask", "ask huginn to write slowly")
    wait_until(lambda: workshop.starts)
    server.kill()
    server.wait()
    workshop.release()
    muninn.serve()
    database = apsw.Connection(str(muninn.home / "muninn.db"))
    database.set_busy_timeout(5000)
    undelivered = "SELECT payload ->> '$.message.text' FROM jobs WHERE key LIKE 'outbox:huginn:%:outcome'"
    [(outcome,)] = wait_until(lambda: database.execute(undelivered).fetchall())
    assert "is done" in outcome and len(workshop.starts) == 1


async def test_credentials_and_tls(house, connect, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem := tmp_path / "both.pem")
    tls = ["--tlsverify", "--tlscert", pem, "--tlskey", pem, "--tlscacert", ca]
    with Nats(tmp_path / "nats", "--user", "oz", "--pass", "hunter2", *tls) as server:
        good = {"url": server.url, "user": "oz", "password": "hunter2", "ca_file": str(ca), "cert_file": str(pem)}
        for fault, cause in [
            ({"password": "wrong"}, "refused the credentials"),
            ({"ca_file": None}, "not trusted"),
            ({"ca_file": str(tmp_path / "none")}, "cannot load"),
            ({"cert_file": None}, "client certificate"),
            ({"url": "nats://oz:hunter2@127.0.0.1"}, "own fields"),
            ({"approver": "Ada"}, "must be an admin"),
        ]:
            with pytest.raises(MuninnError, match=cause):
                await connect(**good | fault)
        assert house.config[HuginnSettings].url is None
        assert "No worker answers" in await connect(**good)
    assert "hunter2" not in (house.config.home / "config.toml").read_text()
    with pytest.raises(MuninnError, match="Check that it is running"):
        await setup.huginn(house)


async def test_a_server_without_tls_or_jetstream_is_named(connect, tmp_path):
    with Nats(tmp_path, "--auth", "sesame", jetstream=False) as server:
        with pytest.raises(MuninnError, match="does not offer TLS"):
            await connect(url=server.url.replace("nats:", "tls:"), token="sesame")
        with pytest.raises(MuninnError, match="JetStream is off"):
            await connect(url=server.url, token="sesame")


async def test_a_run_that_has_its_answer_is_not_silent_while_it_queues(workshop):
    record = Record(run="0" * 32, text="fix it", accepted=0, phase="waiting")
    job = Job(record, load(workshop.file), workshop.folder)
    job.heartbeat()
    assert record.unsent == []
    record.approved = True
    job.heartbeat()
    assert [report.stage for report in record.unsent] == ["queued"] and record.phase == "waiting"


def test_the_workers_settings(workshop):
    settings = load(workshop.file)
    two = settings.model_copy(update={"projects": dict.fromkeys(["site", "app"], settings.projects["site"])})
    assert [two.project_for(task) for task in ("fix the App", "fix the apple", "app and site")] == ["app", None, None]
    for fault, cause in [({"path": "/nowhere"}, "not a git repository"), ({"command": ["a b"]}, "separate words")]:
        workshop.configure(**fault)
        with pytest.raises(MuninnError, match=cause):
            load(workshop.file)
