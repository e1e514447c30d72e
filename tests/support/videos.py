"""A stand-in for yt-dlp. It reads its options with the real yt-dlp's parser, and never uses the network."""

import sys

from muninn.tools.youtube import YoutubeSettings

LINK = "https://youtu.be/abcdefghijk"
PROGRAM = """#!{python}
import json, pathlib, sys, time
if {strict}:
    import yt_dlp
    parsed = yt_dlp.parse_options(sys.argv[1:])
    assert parsed.urls == ["https://www.youtube.com/watch?v=abcdefghijk"]
    assert "socks" not in str(sys.argv)
    pathlib.Path(sys.argv[0]).with_suffix(".proxy").write_text(parsed.ydl_opts["proxy"] or "")
time.sleep({sleep})
if {error!r}:
    sys.exit({error!r})
folder = pathlib.Path(sys.argv[sys.argv.index("--paths") + 1])
(folder / "video.info.json").write_text(json.dumps({{"title": "A talk"}}))
if {vtt!r}:
    (folder / "video.en.vtt").write_text({vtt!r})
"""


def install(house, vtt="", error="", sleep=0, strict=False):
    binary = house.config.home / "yt-dlp"
    binary.write_text(PROGRAM.format(python=sys.executable, vtt=vtt, error=error, sleep=sleep, strict=strict))
    binary.chmod(0o700)
    house.config.save(YoutubeSettings, binary=str(binary))


def rolling(lines, step=4):
    """Captions laid out as YouTube's automatic ones are."""

    def at(seconds, milliseconds):
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{milliseconds:03}"

    cues, above = ["WEBVTT\nKind: captions\nLanguage: en"], " "
    for number, line in enumerate(lines):
        start, end = number * step, (number + 1) * step
        first, *rest = line.split()
        timed = first + "".join(f"<{at(start, 500)}><c> {word}</c>" for word in rest)
        cues.append(f"{at(start, 10)} --> {at(end, 0)} align:start position:0%\n{above}\n{timed}")
        cues.append(f"{at(end, 0)} --> {at(end, 10)} align:start position:0%\n{line}\n ")
        above = line
    return "\n\n".join(cues) + "\n"
