import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "muninn-plants"
UNSEEN = {
    "has the lemon tree been watered lately": "plants",
    "did anybody water the tulips": "plants",
    "put the peace lily down as watered": "plants",
    "add sparkling water to the shopping list": "lists",
    "remind me to water the plants at 6": "calendar",
}


def test_the_guide_shows_the_example_as_it_is():
    assert (EXAMPLE / "muninn_plants.py").read_text() in (ROOT / "docs" / "writing-a-capability.md").read_text()


def test_the_example_installs_as_a_separate_package(muninn, tmp_path):
    target = tmp_path / "packages"
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", target, EXAMPLE], check=True)
    muninn.env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(target), muninn.env.get("PYTHONPATH")]))
    said = "mark the fern as watered\nwhen was the fern last watered?"
    marked, asked = muninn.json("ask", "--at", "2027-03-10T10:00:00+00:00", input=said)
    assert marked["calls"][0]["changed"] and asked["reply"] == "The fern last had water on 2027-03-10."
    routes = muninn.json("route", input="\n".join(UNSEEN))
    assert [route["capabilities"][0] for route in routes] == list(UNSEEN.values())
