"""Real bubblewrap, installed from the system's packages when it is missing."""

import os
import shutil
import subprocess

import pytest
from filelock import FileLock

from muninn.models.catalog import cache_folder


@pytest.fixture(scope="session")
def bubblewrap():
    (rigs := cache_folder() / "rigs").mkdir(parents=True, exist_ok=True)
    with FileLock(rigs / "apt.lock"):
        if not shutil.which("bwrap"):
            for command in ("update", "install --no-install-recommends bubblewrap"):
                subprocess.run(
                    ["apt-get", "-qy", "-o", "DPkg::Lock::Timeout=200", *command.split()],
                    env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
                    check=True,
                )
