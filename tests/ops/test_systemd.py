import shutil
import socket
import subprocess

import pytest

from muninn.ops import systemd


def test_the_server_reports_ready_alive_and_stopping_and_ends_cleanly(muninn, tmp_path):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind(address := str(tmp_path / "n"))
        manager.settimeout(60)
        muninn.env |= {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": "2000000"}
        server = muninn.serve()
        assert [manager.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        server.terminate()
        assert set(iter(lambda: manager.recv(99), b"STOPPING=1")) <= {b"WATCHDOG=1"}
    assert server.wait() == 0
    assert not (muninn.home / "muninn.db-wal").exists()


def test_install_writes_a_unit_for_this_home(muninn, tmp_path):
    assert muninn.run("service", "install", "--folder", str(tmp_path)).returncode == 0
    assert f'Environment="MUNINN_HOME={muninn.home}"' in (tmp_path / "muninn.service").read_text()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd's own checker")
def test_systemd_accepts_the_unit_of_an_awkward_home(tmp_path):
    (unit := tmp_path / "muninn.service").write_text(systemd.unit(tmp_path / 'our "100%z" home', system_wide=True))
    done = subprocess.run(["systemd-analyze", "verify", "--man=no", unit], capture_output=True, text=True)
    assert done.returncode == 0 and "muninn.service" not in done.stderr
