"""A real Alertmanager, unpacked from Debian's package so that no system service starts."""

import json
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from muninn.models.catalog import cache_folder
from tests.support import wait_until

TEMPLATES = "usr/share/prometheus/alertmanager"  # Debian's build looks for them here and nowhere else


def installed():
    (folder := cache_folder() / "rigs" / "alertmanager").mkdir(parents=True, exist_ok=True)
    program = folder / "usr/bin/prometheus-alertmanager"
    with FileLock(folder / "lock"):
        if not program.exists():
            subprocess.run(["apt-get", "update", "-q"], check=True)
            subprocess.run(["apt-get", "download", "-q", "prometheus-alertmanager"], cwd=folder, check=True)
            subprocess.run(["dpkg", "-x", next(folder.glob("*.deb")), folder], check=True)
        if not Path("/", TEMPLATES).exists():
            shutil.copytree(folder / TEMPLATES, Path("/", TEMPLATES))
    return program


@contextmanager
def alertmanager(folder, webhook, token):
    """Yields its address. It passes every alert on at once."""
    receiver = {"url": webhook, "http_config": {"authorization": {"credentials": token}}}
    config = {
        "route": {"receiver": "muninn", "group_wait": "0s", "group_interval": "1s"},
        "receivers": [{"name": "muninn", "webhook_configs": [receiver]}],
    }
    (folder / "alertmanager.yml").write_text(json.dumps(config))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {
        "config.file": folder / "alertmanager.yml",
        "storage.path": folder / "data",
        "web.listen-address": f"127.0.0.1:{port}",
        "cluster.listen-address": "",
    }

    def listens():
        assert server.poll() is None, "Alertmanager did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([installed(), *(f"--{name}={value}" for name, value in options.items())]) as server:
        try:
            wait_until(listens)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
