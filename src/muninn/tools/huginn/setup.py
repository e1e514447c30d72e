"""Connecting to NATS, staying connected, and looking after the stored runs."""

from datetime import timedelta
from typing import Any

from muninn.config import TurnSettings
from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.jobs.queue import Job
from muninn.services.huginn import link
from muninn.services.huginn.schema import Cancel
from muninn.toolbox import House
from muninn.tools.huginn import runs
from muninn.tools.huginn.actions import approver_named, capability
from muninn.tools.huginn.relay import Relay
from muninn.tools.huginn.settings import HuginnSettings
from muninn.words import mentions

NO_WORKER = "No worker answers. On the coding machine, run: muninn huginn worker"


class Form(link.Broker):
    """A NATS server with JetStream, through which coding tasks reach a worker."""

    approver: str | None = None
    """The admin who alone may approve (you)"""


@capability.connector("huginn", Form, is_connected=lambda config, _: capability.is_set_up(config))
async def connect(house: House, person: Person, form: Form) -> str:
    approver = await approver_named(house, form.approver or person.name)
    async with link.connection(form) as client:
        worker = "A worker answers." if await link.worker_answers(client, form) else NO_WORKER
    files = {name: path.resolve() for name in ("ca_file", "cert_file", "key_file") if (path := getattr(form, name))}
    house.config.save(HuginnSettings, **dict(form) | files | {"approver": approver.name})
    house.restart_workers(capability.name)
    words = [f"Connected to NATS. {approver.name} approves."]
    if not (form.password or form.token or form.cert_file):
        words.append("It took no credentials, so anyone who can reach it can give the worker tasks.")
    if not form.insists_on_tls:
        words.append("Between machines, use a tls:// address.")
    return " ".join([*words, worker])


@capability.check
async def huginn(house: House) -> str | None:
    if not capability.is_set_up(house.config):
        return None
    settings = house.config[HuginnSettings]
    approver = await approver_named(house, settings.approver)
    async with link.connection(settings) as client:
        if not await link.worker_answers(client, settings):
            raise MuninnError(NO_WORKER)
    return f"a worker answers, and {approver.name} approves"


@capability.worker
async def relay(house: House) -> None:
    if capability.is_set_up(house.config):
        await link.exchange_forever(house.config[HuginnSettings], Relay(house))


@capability.job("huginn_upkeep", every=timedelta(days=1))
async def drop_old_runs(house: House, _job: Job) -> None:
    oldest = house.now() - timedelta(days=house.config[TurnSettings].keep_days)
    await house.db.execute(f"DELETE FROM huginn_runs WHERE heard < ? AND NOT {runs.OPEN}", oldest)


@capability.on_forget
async def forget(house: House, person_id: int, texts: list[str]) -> None:
    for run in await runs.where(house.db, "person_id = ?", person_id):
        if any(mentions(f"{run.task} {run.account}", text) for text in texts):
            await house.db.execute("DELETE FROM huginn_runs WHERE id = ?", run.id)
            await house.db.execute("DELETE FROM huginn_orders WHERE body ->> 'run' = ?", run.id)
            if run.is_open:
                await runs.queue(house.db, person_id, Cancel(v=1, run=run.id))


@capability.on_export
async def export(house: House, person: Person) -> list[dict[str, Any]]:
    own = await runs.where(house.db, "person_id = ?", person.id)
    return [{"run": run.number, "task": run.task, "state": run.state, "account": run.account} for run in own]
