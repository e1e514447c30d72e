import subprocess
import sys
from importlib.metadata import distributions

from tests.support import Command

WITHOUT_NIO = "import sys; sys.modules['nio'] = sys.modules['vodozemac'] = None; from muninn.cli import main; main()"


def test_encryption_needs_no_compiler():
    installed = {each.name.lower() for each in distributions()}
    assert "vodozemac" in installed and "python-olm" not in installed


def test_encryption_that_does_not_load_costs_matrix_alone(house, model_environment):
    nowhere = model_environment["MUNINN_MODEL__URL"]
    environment = Command(house.config.home).env | model_environment | {"MUNINN_MATRIX__URL": nowhere}
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_NIO, "doctor"], env=environment, capture_output=True, text=True
    )
    assert "✓ database" in done.stdout and "✗ matrix: Matrix's encryption does not load" in done.stdout
