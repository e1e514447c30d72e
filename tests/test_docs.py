"""The manual's examples, held against the product."""

import re
import shlex
import textwrap
import tomllib
from pathlib import Path

import pytest
import typer

from muninn.cli import app
from muninn.config import Config
from muninn.conversation import lanes
from muninn.conversation.turn import context_for
from muninn.services.huginn.settings import WorkerSettings
from muninn.toolbox.policy import permissions
from tests.conftest import message

ROOT = Path(__file__).parent.parent
PAGES = sorted((ROOT / "docs").glob("*.md"))
MANUAL = {page: page.read_text() for page in [ROOT / "README.md", *PAGES]}

SAYINGS = re.findall(r"^\| \[`(\w+)`\]\S+ \| (\w+) \| (.+) \|$", MANUAL[ROOT / "docs/what-you-can-say.md"], re.M)
SPEAKERS = {"admin": "Oz", "adult": "Ada", "child": "Kit", "guest": "Gus"}

PROGRAM = r"(?:muninn|scripts/start) "
COMMAND_LINES = (
    rf"`{PROGRAM}([^`]+)`",
    rf"(?m)^ *(?:docker compose run --rm )?{PROGRAM}(.+)",
    rf"# (?:or|from): {PROGRAM}(.+)",
)
PLACEHOLDERS = {"N": "1", "NUMBER": "1", "TIME": "2027-03-10", "SERVICE": "home"}
FILES = ("FILE", "FILE.ics", "bill.pdf", "contacts.vcf", "one.wav", "two.m4a", "three.ogg")
TOML_BLOCKS = (r"(?s)```toml\n(.*?)```", r"\n\n(    \[+[\w.]+\]+.*\n(?:    .*\n)+)")


def found(patterns):
    return [(page, each) for page, text in MANUAL.items() for pattern in patterns for each in re.findall(pattern, text)]


def test_the_configuration_page_is_current(muninn):
    """After a change to the settings: muninn settings > docs/configuration.md"""
    assert (ROOT / "docs/configuration.md").read_text() == muninn.run("settings").stdout


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES if f"(docs/{page.name})" not in MANUAL[ROOT / "README.md"]] == []


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", MANUAL[page]):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.+)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


async def test_what_you_can_say_covers_every_capability(house):
    assert {name for name, _, _ in SAYINGS} == set(house.toolbox.capabilities) - {"chat"}


async def test_what_you_can_say_reaches_its_capability(house, model, say):
    astray = []
    for name, role, sentences in SAYINGS:
        who = None if role == "anyone" else (await house.people.named(SPEAKERS[role])).id
        capability = house.toolbox.capabilities[name]
        for sentence in re.findall(r'"(.+?)"', sentences):
            ctx = await context_for(house, message(sentence, who))
            assert any(map((await permissions(ctx)).allows, capability.actions.values())), f"{role} may not use {name}"
            lane, [reached, *_] = await lanes.explain(ctx)
            if lane == "conversation":  # unless a hook takes it first, which only a real turn shows
                reply = await say(sentence, who)
                reached = reply.calls and house.toolbox.actions[reply.calls[0].tool].capability
            if reached != name:
                astray.append((sentence, lane, reached))
    assert astray == []
    assert not model.requests


async def test_the_parser_accepts_every_command_line(house, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in FILES:
        Path(name).touch()
    Path("my-prompts").mkdir()
    root, refused = typer.main.get_command(app), []
    forms = {each.name: each.form for feature in house.toolbox.features.values() for each in feature.connectors}
    lines = found(COMMAND_LINES)
    for page, line in lines:
        try:
            parse(root, words_of(line), forms)
        except Exception as error:
            refused.append(f"{page.name}: muninn {line}: {error!r}")
    assert lines
    assert not refused, "\n".join(refused)


def words_of(line):
    """As it would be typed, with every optional part given."""
    line = re.sub(r"[][]|\.\.\.|\s>.*", "", line)
    return [PLACEHOLDERS.get(word, word) for word in shlex.split(line, comments=True) if word != "--help"]


def parse(command, words, forms):
    """Runs nothing. A command that is only named needs no arguments."""
    while words and words[0] in getattr(command, "commands", {}):
        command, words = command.commands[words[0]], words[1:]
    if words:
        assert not hasattr(command, "commands") or words[0].startswith("-"), f"no command {words[0]}"
        parsed = command.make_context("muninn", words)
        if command.name == "connect":  # its options are the fields of the service's form
            fields = forms[parsed.params["service"]].model_fields
            assert [key for key in parsed.args[::2] if key[2:].replace("-", "_") not in fields] == []


async def test_the_settings_accept_every_toml_block(house, tmp_path):
    blocks = [(page, block) for page, block in found(TOML_BLOCKS) if not block.startswith("[project.")]
    assert blocks
    for page, block in blocks:
        (file := tmp_path / "config.toml").write_text(textwrap.dedent(block))
        if page.name == "huginn.md" and "[nats]" in block:  # the worker's own file
            WorkerSettings.model_validate(tomllib.loads(file.read_text()))
        else:
            Config(tmp_path, house.config.sections.values())
