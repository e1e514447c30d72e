"""Every runaway here is bounded, so it would be harmless even if its cap failed."""

import socket
import sys
from pathlib import Path

import pytest

from muninn.messages import Attachment
from muninn.services import sandbox
from muninn.toolbox.printout import printout
from muninn.tools.code_run.actions import CodeSettings
from muninn.tools.code_run.reflexes import code_in
from muninn.tools.files import workspace_folder
from tests.support import ADA, KIT, OZ

pytestmark = pytest.mark.sandbox


@pytest.fixture
def run(call):
    async def run(code):
        return (await call("code_run", code=code)).receipt

    return run


async def test_pasted_code_keeps_its_lines_and_needs_no_model(say):
    message = "run this:\r\n```python\r\nfor n in (2, 3):\r\n    print('é', n**10)\r\n```"
    reply = await say(message, ADA)
    assert (reply.text, reply.model_calls) == ("```\né 1024\né 59049\n```", 0)
    assert "not allowed" in (await say(message, KIT)).text


@pytest.mark.parametrize(
    "message", ["run the dishwasher", "run `df -h`", "run bath (hot)", "don't run print(1)", "run ```sh\nls\n```"]
)
def test_other_sentences_are_not_code(message):
    assert code_in(message) is None


async def test_the_home_and_the_environment_are_out_of_reach(run, house, monkeypatch):
    monkeypatch.setenv("HOUSE_TOKEN", "swordfish")
    (secret := house.config.home / "note").write_text("swordfish")
    receipt = await run(f"import os\nprint(os.environ)\nprint(open({str(secret)!r}).read())")
    assert "FileNotFoundError" in receipt.text and "swordfish" not in receipt.text


async def test_a_home_inside_a_folder_that_is_shown_is_hidden():
    home = Path(sys.base_prefix, "include")
    outcome = await sandbox.run_python(f"import os; os.listdir('{home}')", {}, sandbox.Limits(20, 256, 4), [home])
    assert "PermissionError" in outcome.output


async def test_no_socket_reaches_this_machine(run):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        receipt = await run(f"import socket\nsocket.create_connection({listener.getsockname()}, 2)")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert "ConnectionRefusedError" in receipt.text


FORKS = """
import os, time
for started in range({count}):
    if os.fork() == 0:
        held = b"x" * {mib} * 2**20
        time.sleep(5)
        os._exit(0)
    print("child", started + 1)
time.sleep(5)
"""


@pytest.mark.parametrize(
    ("settings", "code", "expected"),
    [
        ({"memory_mib": 100}, "b'x' * 200 * 2**20", "more than 100 MiB"),
        ({"memory_mib": 100}, FORKS.format(count=4, mib=50), "more than 100 MiB"),
        ({"processes": 5}, FORKS.format(count=20, mib=0), "child 4\nTraceback"),
        ({"timeout": 1}, "import time; time.sleep(8)", "after 1 seconds"),
        ({}, "print('x' * 2_000_000)", "at 64,000 bytes"),
        ({}, "for n in 'abc': open(n, 'wb').write(bytes(9 * 2**20))", "No space left"),
        ({}, "open('/note', 'w')", "Read-only file system"),
        ({}, "print(", "SyntaxError"),
    ],
)
async def test_a_runaway_is_stopped_and_named(run, house, settings, code, expected):
    house.config.save(CodeSettings, **settings)
    receipt = await run(code)
    assert not receipt.ok and expected in receipt.text and len(receipt.text) < 4300
    assert (await run("print(6 * 7)")).text == "```\n42\n```"


async def test_written_files_come_back_but_links_and_given_files_do_not(say):
    code = "import os\nos.symlink('/tmp/program.py', 'link')\nopen('out.txt', 'w').write(open('in.csv').read() * 2)"
    reply = await say(f"run this\n```py\n{code}\n```", attachments=(Attachment("../in.csv", "text/csv", b"1,"),))
    assert reply.attachments == [Attachment("out.txt", "text/plain", b"1,1,")]


async def test_too_many_files_are_counted(run):
    receipt = await run("for n in range(12): open(f'{n}.txt', 'w').close()")
    assert len(receipt.attachments) == 10 and "left out 2 more" in receipt.text


async def test_a_shown_plot_is_a_picture(run):
    [picture] = (await run("import matplotlib.pyplot as plt\nplt.plot([1, 4, 9])\nplt.show()")).attachments
    assert picture.media_type == "image/png" and picture.data.startswith(b"\x89PNG")


async def test_a_written_program_is_mended_once(say, model):
    model.script = ["```python\nprint(total)\n```", "```python\nprint(sum(range(11)))\n```"]
    reply = await say("use python to sum the numbers up to 10")
    assert reply.text.startswith("```\n55\n```") and "NameError" in model.everything_read


async def test_with_no_sandbox_nothing_runs(run, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    receipt = await run(f"open('{tmp_path}/ran', 'w')")
    assert "apt install bubblewrap" in receipt.text and not (tmp_path / "ran").exists()


def test_output_stays_text():
    assert printout("\x1b[31m```\n![x](y)") == "````\n```\n![x](y)\n````"


@pytest.mark.model
async def test_the_real_model_writes_a_program(say):
    assert "1060" in (await say("use python to find the sum of the primes below 100")).text


async def test_a_program_gets_the_files_that_are_named_and_only_in_private(house, say, model):
    (workspace_folder(house, OZ) / "costs.csv").write_bytes("café,5\r\n".encode("utf-16"))
    (workspace_folder(house, OZ) / "diary.txt").write_text("marzipan")
    model.script = ["import os; print(os.listdir(), [open(name).read() for name in os.listdir()])"] * 2
    assert "['costs.csv'] ['café,5" in (await say("use python to add up costs.csv")).text
    assert "[] []" in (await say("use python to add up costs.csv", shared=True)).text
