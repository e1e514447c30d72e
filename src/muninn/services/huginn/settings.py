"""The worker's own settings file."""

import re
import shutil
import tomllib
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from muninn.config import Strict, validated
from muninn.errors import MuninnError
from muninn.services.huginn.link import Broker
from muninn.services.huginn.schema import MOST_CHECKS

Command = Annotated[list[str], Field(min_length=1)]
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())]


class Project(Strict):
    path: Folder
    command: Command
    checks: list[Command] = Field([], max_length=MOST_CHECKS)
    publish: Command | None = None
    base: str = "HEAD"
    minutes: float = Field(30, gt=0)


class WorkerSettings(Strict):
    nats: Broker
    projects: dict[str, Project] = Field(min_length=1)
    state: Folder | None = None

    def project_for(self, task: str) -> str | None:
        """The only project, or the only one that the task names."""
        if len(self.projects) == 1:
            return next(iter(self.projects))
        named = [n for n in self.projects if re.search(rf"(?<![\w-]){re.escape(n)}(?![\w-])", task, re.IGNORECASE)]
        return named[0] if len(named) == 1 else None


def load(file: Path) -> WorkerSettings:
    try:
        settings = validated(WorkerSettings, tomllib.loads(file.read_text("utf-8-sig")), "worker")
    except FileNotFoundError:
        raise MuninnError(f"There is no file {file}. docs/huginn.md shows what to put in it.") from None
    except UnicodeDecodeError:
        raise MuninnError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise MuninnError(f"{file} is not valid TOML: {error}. Text values need quotes.") from None
    for name, project in settings.projects.items():
        if not (project.path / ".git").exists():
            raise MuninnError(f"{project.path} is not a git repository. Correct projects.{name}.path in {file}.")
        for program in ("git", project.command[0]):
            if "/" not in program and not shutil.which(program):
                cure = 'Install it, and write a command as separate words: ["program", "--option"].'
                raise MuninnError(f'I cannot find the program "{program}". {cure}')
    return settings
