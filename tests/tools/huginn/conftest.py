import asyncio
import json
import os
import subprocess
import sys

import pytest

from muninn.tools.huginn.settings import HuginnSettings
from tests.rigs.nats import Nats

CODER = """\
import os, pathlib, sys, time
notes, task = pathlib.Path(sys.argv[1]), sys.stdin.read()
if "nothing" not in task:
    pathlib.Path("work.txt").write_text(task)
with (notes / "starts").open("a") as starts:
    print(os.getpid(), file=starts)
while "slowly" in task and not (notes / "go").exists():
    time.sleep(0.05)
print("All done, everything works!")
sys.exit("crash" in task)
"""
CHECK = "import sys; sys.exit('it is broken' if 'badly' in open('work.txt').read() else 0)"


async def until(condition):
    async with asyncio.timeout(60):
        while not (result := condition()):
            await asyncio.sleep(0.05)
    return result


class Workshop:
    """A git repository, a small coding command, and the real worker."""

    def __init__(self, folder, url):
        self.folder, self.url, self.process = folder, url, None
        self.repository, self.file = folder / "site", folder / "huginn.toml"
        self.repository.mkdir()
        self.git("init", "-qb", "main")
        self.git("-c", "user.name=Oz", "-c", "user.email=oz@example.org", "commit", "--allow-empty", "-qm", "Begin")
        self.configure()

    def configure(self, **changes):
        project = {
            "path": str(self.repository),
            "command": [sys.executable, "-c", CODER, str(self.folder)],
            "checks": [[sys.executable, "-c", CHECK]],
        }
        lines = [f'state = "{self.folder}/state"', "[nats]", f'url = "{self.url}"', "[projects.site]"]
        self.file.write_text("\n".join(lines + [f"{k} = {json.dumps(v)}" for k, v in (project | changes).items()]))

    def git(self, *words):
        return subprocess.check_output(["git", *words], cwd=self.repository, text=True)

    def start(self):
        command = [sys.executable, "-m", "muninn", "huginn", "worker", self.file]
        self.process = subprocess.Popen(command, env=os.environ | {"MUNINN_HOME": str(self.folder / "no-home")})

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def release(self):
        (self.folder / "go").touch()

    @property
    def starts(self):
        return file.read_text().split() if (file := self.folder / "starts").exists() else []


@pytest.fixture
def broker(tmp_path):
    with Nats(tmp_path / "nats") as server:
        yield server


@pytest.fixture
def workshop(tmp_path, broker):
    yield (workshop := Workshop(tmp_path, broker.url))
    workshop.kill()


@pytest.fixture
def configured(house):
    """Set up, with no relay running, so nothing is ever sent."""
    house.config.save(HuginnSettings, url="nats://nats.invalid")
