"""A real nats-server with JetStream, installed from the system's packages when it is missing."""

import os
import shutil
import socket
import subprocess

from filelock import FileLock

from muninn.models.catalog import cache_folder
from tests.support import wait_until


def _program():
    (rigs := cache_folder() / "rigs").mkdir(parents=True, exist_ok=True)
    unpacked = rigs / "nats/usr/sbin/nats-server"
    with FileLock(rigs / "apt.lock"):
        if found := shutil.which("nats-server", path=f"{os.environ['PATH']}:/usr/sbin:{unpacked.parent}"):
            return found
        return _unpack(rigs / "nats")


def _unpack(folder):
    """Installing the package would also start a server that listens on every interface."""
    folder.mkdir(exist_ok=True)
    subprocess.run(["apt-get", "-q", "update"], check=True)
    subprocess.run(["apt-get", "-q", "download", "nats-server"], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "--extract", max(folder.glob("*.deb")), folder], check=True)
    return folder / "usr/sbin/nats-server"


class Nats:
    """Can be killed and started again on the same port, with the same data."""

    def __init__(self, folder, *options, jetstream=True):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"nats://127.0.0.1:{self.port}"
        storage = ["-js", "-sd", folder] if jetstream else []
        self._command = [_program(), "-a", "127.0.0.1", "-p", str(self.port), *storage, *options]

    def start(self):
        self._process = subprocess.Popen(self._command, stderr=subprocess.DEVNULL)
        wait_until(self._listens)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def _listens(self):
        assert self._process.poll() is None, "nats-server did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
