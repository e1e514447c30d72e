"""A real Radicale, for CalDAV and CardDAV. Its users are oz and ada, both with the password "pw"."""

import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support import wait_until

CONFIG = """\
[server]
hosts = 127.0.0.1:{port}
[auth]
type = htpasswd
htpasswd_filename = {folder}/users
htpasswd_encryption = plain
delay = 0
[storage]
filesystem_folder = {folder}/collections
[logging]
level = error
"""


class Radicale:
    """Can be stopped and started again on the same port, with the same data."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        (self.folder / "users").write_text("oz:pw\nada:pw\n")
        (self.folder / "config").write_text(CONFIG.format(port=self.port, folder=self.folder))

    def start(self):
        # -P: run from this folder, the module would find this file in place of the server.
        self._process = subprocess.Popen([sys.executable, "-P", "-m", "radicale", "-C", str(self.folder / "config")])
        wait_until(self._listens)

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def _listens(self):
        assert self._process.poll() is None, "Radicale did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@contextmanager
def radicale(folder):
    server = Radicale(folder)
    server.start()
    try:
        yield server
    finally:
        server.stop()
