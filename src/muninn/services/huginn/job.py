"""One task on the worker's machine, from a fresh worktree to its outcome. Each step is on disk before it begins."""

import asyncio
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from muninn.errors import MuninnError
from muninn.paths import write_private
from muninn.services.huginn import programs
from muninn.services.huginn.programs import git
from muninn.services.huginn.schema import (
    LONGEST_TEXT,
    Check,
    Findings,
    Outcome,
    Progress,
    Question,
    Reason,
    Report,
    Stage,
    Status,
)
from muninn.services.huginn.settings import Project, WorkerSettings

_AS_HUGINN = ("-c", "user.name=Huginn", "-c", "user.email=huginn@localhost", "-c", "commit.gpgsign=false")


class Record(BaseModel):
    run: str
    text: str
    accepted: float
    phase: Stage | Literal["waiting", "finished"] = "queued"
    project: str | None = None
    base: str = ""
    shortfall: Reason | None = None
    findings: Findings = Findings()
    approved: bool | None = None
    cancelled: bool = False
    seq: int = 0
    unsent: list[Report] = []


class Job:
    def __init__(self, record: Record, settings: WorkerSettings, state: Path) -> None:
        self.record = record
        self.started = False
        """Whether the worker has taken it in hand."""
        self._settings = settings
        self._file = state / "runs" / f"{record.run}.json"
        self._task_file = state / "tasks" / f"{record.run}.txt"
        self._tree = state / "trees" / record.run
        self._branch = f"huginn/{record.run[:8]}"
        self._stop = asyncio.Event()

    @property
    def can_advance(self) -> bool:
        record = self.record
        if record.phase == "waiting":
            return record.approved is not None or record.cancelled
        return record.phase != "finished"

    def save(self) -> None:
        write_private(self._file, self.record.model_dump_json())

    def cancel(self) -> None:
        self.record.cancelled = True
        self.save()
        self._stop.set()

    def heartbeat(self) -> None:
        record = self.record
        if self.can_advance and not record.unsent:
            # One that has its answer is back in the queue, behind the task in hand.
            stage = "queued" if record.phase == "waiting" or record.phase == "finished" else record.phase
            self._report(Progress(v=1, run=record.run, seq=record.seq + 1, stage=stage))

    async def advance(self) -> None:
        """Goes on to the outcome, or to the question. A command that a restart interrupted is never run again."""
        record = self.record
        project = self._settings.projects.get(record.project or "")
        try:
            if record.phase == "queued" and record.cancelled:
                self._finish("failed", "cancelled")
            elif project is None:
                self._note(f"Projects: {', '.join(self._settings.projects)}")
                self._finish("failed", "unknown_project")
            elif record.phase == "publishing":
                await self._conclude(project, "publish_uncertain")
            elif record.phase == "waiting":
                await self._publish(project)
            else:
                await self._work(project)
        except (MuninnError, OSError) as error:  # the worktree stays, with whatever was done in it
            self._note(str(error))
            self._finish("failed", "error")

    async def _work(self, project: Project) -> None:
        record = self.record
        if record.phase == "queued":
            await self._code(project)
        elif record.phase == "coding":
            record.shortfall = "interrupted"
        if record.phase == "coding":
            await self._commit()
            if not record.findings.files_changed:
                await self._conclude(project, record.shortfall or "no_changes")
                return
            self._enter("checking")
        await self._check(project)
        if record.shortfall or not project.publish:
            await self._conclude(project, record.shortfall)
            return
        action = shlex.join(self._filled(project.publish))[:LONGEST_TEXT]
        record.phase = "waiting"
        self._report(Question(v=1, run=record.run, seq=record.seq + 1, action=action, findings=record.findings))

    async def _code(self, project: Project) -> None:
        record = self.record
        if not self._tree.exists():
            await git(project.path, "worktree", "add", "-B", self._branch, str(self._tree), project.base)
        record.base = await git(self._tree, "rev-parse", "HEAD")
        write_private(self._task_file, record.text)
        self._enter("coding")
        ended = await self._run(project, project.command, record.text)
        self._note(ended.output)
        if ended.status is None:
            record.shortfall = "cancelled" if record.cancelled else "time_limit"
        elif ended.status:
            record.shortfall = "command_failed"

    async def _commit(self) -> None:
        await git(self._tree, "checkout", "-B", self._branch)  # the command may have left it for another
        await git(self._tree, "add", "--all")
        if await git(self._tree, "diff", "--cached", "--name-only"):
            message = self.record.text.replace("\0", "")
            await git(self._tree, *_AS_HUGINN, "commit", "--no-verify", "--file=-", given=message)
        changed = await git(self._tree, "diff", "--shortstat", self.record.base, "HEAD")
        if changed:
            self.record.findings.files_changed = int(changed.split()[0])
            self.record.findings.branch = self._branch

    async def _check(self, project: Project) -> None:
        record, checks = self.record, []
        for command in project.checks:
            ended = await self._run(project, command)
            if record.cancelled:
                record.shortfall = "cancelled"
                return
            checks.append(Check(name=shlex.join(command)[-100:], passed=ended.status == 0))
            if ended.status != 0:
                self._note(ended.output if ended.status else "The check ran out of time.")
        record.findings.checks = checks
        if not checks or not all(check.passed for check in checks):
            record.shortfall = record.shortfall or ("checks_failed" if checks else "unchecked")

    async def _publish(self, project: Project) -> None:
        if self.record.cancelled or not self.record.approved or not project.publish:
            await self._conclude(project, "cancelled" if self.record.cancelled else "not_approved")
            return
        self._enter("publishing")
        ended = await self._run(project, project.publish)
        self._note(ended.output)
        if ended.status == 0:
            await self._conclude(project, None, published=True)
            return
        await self._conclude(project, "publish_failed" if ended.status else "publish_uncertain")

    async def _conclude(self, project: Project, reason: Reason | None, published: bool = False) -> None:
        changed = self.record.findings.files_changed
        self._finish("failed" if not changed else "partial" if reason else "done", reason, published)
        with suppress(MuninnError):  # a worktree that is left over harms nothing
            await git(project.path, "worktree", "remove", "--force", str(self._tree))
            if not changed:
                await git(project.path, "branch", "--delete", self._branch)

    def _finish(self, status: Status, reason: Reason | None, published: bool = False) -> None:
        record = self.record
        findings, record.findings, record.text, record.phase = record.findings, Findings(), "", "finished"
        facts = {"status": status, "reason": reason, "published": published, "findings": findings}
        self._report(Outcome.model_validate({"v": 1, "run": record.run, "seq": record.seq + 1} | facts))
        self._task_file.unlink(missing_ok=True)

    async def _run(self, project: Project, command: list[str], given: str = "") -> programs.Ended:
        if self.record.cancelled:
            return programs.Ended(None, "")
        return await programs.run(self._filled(command), self._tree, project.minutes * 60, given, self._stop)

    def _filled(self, command: list[str]) -> list[str]:
        """The task's own text is never part of a command line."""
        return [word.replace("{task_file}", str(self._task_file)).replace("{branch}", self._branch) for word in command]

    def _note(self, output: str) -> None:
        for secret in filter(None, (self._settings.nats.password, self._settings.nats.token)):
            output = output.replace(secret.get_secret_value(), "[secret]")
        self.record.findings.detail = output[-LONGEST_TEXT:]

    def _enter(self, stage: Stage) -> None:
        self.record.phase = stage
        self._report(Progress(v=1, run=self.record.run, seq=self.record.seq + 1, stage=stage))

    def _report(self, report: Report) -> None:
        self.record.seq = report.seq
        self.record.unsent.append(report.model_copy(deep=True))
        self.save()
