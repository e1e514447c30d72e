"""What people are told about a run. The verdict is in our words; the worker's own stand in a code block."""

from muninn.services.huginn.schema import Findings, Outcome, Question, Reason, Stage
from muninn.toolbox.printout import printout
from muninn.tools.huginn.runs import Run, State
from muninn.words import count

STAGES: dict[Stage, str] = {
    "queued": "is in the worker's queue",
    "coding": "has started",
    "checking": "is running the project's checks",
    "publishing": "is being published",
}
_VERDICTS = {State.DONE: "is done", State.PARTIAL: "is only partial", State.FAILED: "failed"}
_REASONS: dict[Reason, str] = {
    "checks_failed": "the project's checks do not pass",
    "unchecked": "no checks were run, so nothing shows that it works",
    "no_changes": "the coding command changed nothing",
    "command_failed": "the coding command ended with an error",
    "time_limit": "the coding command ran out of time",
    "interrupted": "the worker was restarted before the coding command had finished",
    "cancelled": "it was cancelled",
    "not_approved": "publishing was not approved",
    "publish_failed": "publishing failed",
    "publish_uncertain": "publishing was interrupted, so please check whether it went through",
    "unknown_project": "the task must name exactly one of the worker's projects",
    "error": "the worker met an error",
}


def title(run: Run) -> str:
    task = " ".join(run.task.split())
    return f'Huginn run {run.number} ("{task[:60]}{"…" if task[60:] else ""}")'


def judged(run: Run, outcome: Outcome) -> tuple[State, Reason | None]:
    """A worker's "done" stands only if the rest of its report bears it out."""
    if outcome.status != "done":
        return State(outcome.status), outcome.reason
    checks = outcome.findings.checks
    doubts: dict[Reason, bool] = {
        "unchecked": not checks,
        "checks_failed": not all(check.passed for check in checks),
        "not_approved": (run.state is State.WAITING or run.approved is False) and not outcome.published,
    }
    reason = outcome.reason or next((reason for reason, holds in doubts.items() if holds), None)
    return State.PARTIAL if reason else State.DONE, reason


def of_outcome(run: Run, outcome: Outcome) -> str:
    state, reason = judged(run, outcome)
    verdict = f"{title(run)} {_VERDICTS[state]}{f': {_REASONS[reason]}' if reason else ''}."
    if outcome.published:
        verdict += " It was published." if run.approved else " The worker says that it published it, without approval."
    if run.cancelling and reason != "cancelled":
        verdict += " It had ended before the cancellation could stop it."
    return f"{verdict} {_findings(outcome.findings)}".strip()


def of_question(run: Run, question: Question) -> str:
    return (
        f"{title(run)} is waiting for approval. {_findings(question.findings)}\n"
        f"The worker asks to do this:\n{printout(question.action)}\n"
        f"Answer with !huginn approve {run.number} or !huginn deny {run.number}."
    )


def of_silence(run: Run, minutes: float, broker_is_up: bool) -> str:
    if not broker_is_up:
        cause = "I cannot reach NATS, so I do not know how far it got. Run: muninn doctor"
    elif run.stage is None:
        cause = "No worker took it. Start one with `muninn huginn worker`, and ask again."
    else:
        cause = "The worker went silent, so I do not know how far it got. Look at its machine."
    return f"{title(run)} failed: it timed out after {minutes:g} minutes of silence, and is called off. {cause}"


def line(run: Run) -> str:
    stage = f" ({run.stage})" if run.stage and run.state in (State.SUBMITTED, State.RUNNING) else ""
    return f"{title(run)}: {run.state}{stage}{', asked to stop' if run.cancelling and run.is_open else ''}."


def _findings(findings: Findings) -> str:
    facts, failed = [], [f"Failed: {check.name}" for check in findings.checks if not check.passed]
    if findings.files_changed:
        place = f" on the branch `{findings.branch}`" if findings.branch else ""
        facts.append(f"{count(findings.files_changed, 'file')} changed{place}.")
    if findings.checks:
        facts.append(f"{len(findings.checks) - len(failed)} of {count(len(findings.checks), 'check')} passed.")
    if words := printout("\n".join([*failed, findings.detail])):
        facts.append(f"From the worker:\n{words}")
    return " ".join(facts)
