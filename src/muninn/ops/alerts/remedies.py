"""Running the owner's command for an alert, with back-off and a cap."""

from datetime import datetime, timedelta

from muninn.jobs.queue import Job
from muninn.ops.alerts.base import AlertSettings, Remedy, feature
from muninn.ops.alerts.board import REMEDY, Source, one_line, quote, tell_admins
from muninn.services.program import run_program
from muninn.store.database import moment
from muninn.toolbox import House
from muninn.words import count

FIRST_PAUSE = timedelta(minutes=2)
CAP_WINDOW = timedelta(hours=24)


@feature.job(REMEDY)
async def try_remedy(house: House, job: Job) -> datetime | None:
    settings, now = house.config[AlertSettings], house.now()
    remedy = settings.remedy_for(job.payload["alert"])
    alerts = await house.db.all("SELECT name, source FROM alerts WHERE firing")
    sources = {alert["source"] for alert in alerts if settings.remedy_for(alert["name"]) == remedy}
    if not remedy or not sources:
        return None
    await house.db.execute("DELETE FROM remedy_runs WHERE at < ?", now - CAP_WINDOW)
    runs = await house.db.all("SELECT at FROM remedy_runs WHERE alert = ? ORDER BY at", remedy.alert)
    allowed: datetime = moment(runs[-1]["at"]) + FIRST_PAUSE * 2 ** (len(runs) - 1) if runs else now
    if now < allowed:
        return allowed
    name = quote(remedy.alert)
    if len(runs) >= remedy.tries:
        spent = f"I have run its remedy {count(len(runs), 'time')} in a day, which is the limit"
        await tell_admins(house, f"🛠 {name} is still failing. {spent}, so it needs you.")
        return None
    await house.db.insert("remedy_runs", alert=remedy.alert, at=now)  # first, so that a crash counts as a try
    outcome = await _run(house, remedy)
    await tell_admins(house, f"🛠 The remedy for {name}, try {len(runs) + 1} of {remedy.tries}, {outcome}")
    return None if sources == {Source.NOTICE} else house.now() + FIRST_PAUSE


async def _run(house: House, remedy: Remedy) -> str:
    try:
        done = await run_program(remedy.command, remedy.timeout)
    except TimeoutError:
        return f"was stopped after {remedy.timeout:g} seconds."
    except OSError as error:
        return f"could not start ({error.strerror}). Check its command under [[alerts.remedies]]."
    output = quote(one_line(house, (done.stderr + done.stdout).decode(errors="replace")))
    return f"failed with exit code {done.returncode}. {output}".strip() if done.returncode else "ran without error."
