import pytest

from muninn.errors import MuninnError
from muninn.memory.importing import read_file
from muninn.ops.operations import perform
from tests.support import NOW, OZ

NOTES = """---
title: notes
---
# Long-term Memory
<!-- written by the agent -->
The boiler was serviced in the spring by the firm on Mill Road, and they
come back every year.
§
likes tea

## Ada
- allergic to nuts
- Shoes:
  - size 6
- plays chess

| Thing | Place |
|---|---|
| key | shed |
"""


def test_each_note_is_one_memory_and_keeps_its_subject():
    assert [draft.text for draft in read_file("MEMORY.md", NOTES.replace("\n", "\r\n"), OZ, NOW)] == [
        "The boiler was serviced in the spring by the firm on Mill Road, and they come back every year.",
        "likes tea",
        "Ada: allergic to nuts",
        "Ada: Shoes:",
        "Ada: Shoes: size 6",
        "Ada: plays chess",
        "Ada: key, shed",
    ]


def test_a_json_array_is_read_like_its_lines():
    lines = ['{"text": "tea", "id": 1}', '{"text": "jam", "speaker": "Ada"}']
    as_array = read_file("m.json", "[\n" + ",\n".join(lines) + "\n]", OZ, NOW)
    assert as_array == read_file("m.jsonl", "\n".join(lines), OZ, NOW)
    with pytest.raises(MuninnError, match="item 2: text"):
        read_file("m.json", '[{"text": "tea"}, {}]', OZ, NOW)


def test_a_daily_note_is_dated_by_its_name():
    [draft] = read_file("2026-05-04.md", "- went sailing", OZ, NOW)
    assert draft.said_at.isoformat() == "2026-05-04T00:00:00+01:00"


@pytest.mark.parametrize(
    "line",
    ["{oops", "[]", '{"txt": "a"}', '{"text": " "}', '{"text": 5}', '{"text": "a", "at": "soon"}', "[" * 9999],
    ids=lambda line: line[:20],
)
async def test_a_bad_line_is_named_and_nothing_is_imported(house, line):
    with pytest.raises(MuninnError, match=r"a\.jsonl, line 3"):
        await perform(house, "memory.take_in", None, {"files": [("a.jsonl", f'{{"text": "fine"}}\n\n{line}')]})
    assert await perform(house, "memory.newest", None, {}) == []


def test_the_commands_import_search_share_export_and_forget(muninn, tmp_path):
    file = tmp_path / "told.jsonl"
    file.write_text('\ufeff{"id": "a", "text": "the tent is in the loft"}\n{"id": 7, "text": "Ben likes figs"}\n')
    assert "Imported 2 " in muninn.run("memory", "import", str(file)).stdout
    exported = tmp_path / "export.jsonl"
    exported.write_text(muninn.run("memory", "export").stdout)
    assert "Imported 0 " in muninn.run("memory", "import", str(file), str(exported)).stdout
    tent, figs = [answer["results"][0] for answer in muninn.json("memory", "search", input="camping gear\nfruit\n")]
    assert (tent["id"], figs["id"]) == ("a", 7)
    muninn.run("memory", "share", str(figs["number"]))
    assert "Forgotten" in muninn.run("memory", "forget", "tent", input="y\n").stdout
    assert [row["id"] for row in muninn.json("memory", "search", "tent", "--shared")[0]["results"]] == [7]
    assert b"loft" not in (muninn.home / "muninn.db").read_bytes()
