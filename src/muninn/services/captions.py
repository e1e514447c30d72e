"""A YouTube video's captions, fetched by yt-dlp."""

import asyncio
import html
import json
import re
import shlex
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from muninn.errors import MuninnError
from muninn.net.addresses import with_scheme
from muninn.net.proxy import Proxy
from muninn.services.program import run_program

SECONDS = 90
MAX_BYTES = 10_000_000
HOSTS = {"youtube.com", "m.youtube.com", "music.youtube.com", "youtube-nocookie.com", "youtu.be"}
OPTIONS = [
    *("--ignore-config", "--no-plugin-dirs", "--no-cache-dir", "--no-playlist", "--use-extractors", "youtube"),
    *("--skip-download", "--write-info-json", "--write-subs", "--write-auto-subs", "--sub-format", "vtt"),
    *("--sub-langs", "en,en-US,en-GB,.*-orig", "--output", "video.%(ext)s"),
    *("--config-locations", "-"),  # the proxy comes on standard input, where no process list shows its password
    "--ignore-errors",  # one language's captions failing must not cost the others
]
FAULTS = {
    r"not a bot|HTTP Error 429": "YouTube is refusing requests from this network just now. Try again later.",
    r"private video|confirm your age|members": "That video needs a sign-in, so I cannot read its captions.",
    r"unavailable|not available|removed|HTTP Error 404": "I could not find that video. Check the link.",
}


@dataclass(frozen=True)
class Line:
    seconds: int
    text: str


@dataclass(frozen=True)
class Video:
    url: str
    title: str
    lines: list[Line]


def watch_address(link: str) -> str:
    """Built from the video's id alone, so nothing else in a link reaches yt-dlp."""
    refusal = MuninnError("That is not a link to one YouTube video. Send one such as https://youtu.be/…")
    try:
        url = httpx.URL(with_scheme(link))
        host = url.host.removeprefix("www.")
    except (httpx.InvalidURL, UnicodeError):
        raise refusal from None
    in_path = url.path[1:] if host == "youtu.be" else re.sub(r"^/(?:shorts|live|embed|v)/", "", url.path)
    video_id = url.params.get("v", in_path.rstrip("/"))
    if host not in HOSTS or not re.fullmatch(r"[A-Za-z0-9_-]{11}", video_id):
        raise refusal
    return f"https://www.youtube.com/watch?v={video_id}"


async def fetch_video(link: str, binary: str | None, proxy: Proxy | None = None) -> Video:
    url, program = watch_address(link), [binary] if binary else [sys.executable, "-P", "-m", "yt_dlp"]
    # With socks5h, yt-dlp leaves the look-ups to the proxy too.
    hidden = shlex.join(["--proxy", proxy.url.replace("socks5:", "socks5h:", 1)]) if proxy else ""
    with TemporaryDirectory() as folder:
        try:
            done = await run_program([*program, *OPTIONS, "--paths", folder, "--", url], SECONDS, hidden.encode())
        except TimeoutError:
            raise MuninnError(f"YouTube gave me no captions within {SECONDS} seconds. Try again later.") from None
        except OSError as error:
            raise MuninnError(f"I cannot run {program[0]} ({error.strerror}). Check youtube.binary.") from None
        # English written by a person comes first, then what was heard in the video's own language.
        files = sorted(Path(folder).glob("*.vtt"), key=lambda file: ("-orig" in file.name, file.name))
        if not files:
            raise MuninnError(_fault(done.stderr.decode(errors="replace"), done.returncode))
        if files[0].stat().st_size > MAX_BYTES:
            raise MuninnError(f"That video's captions are larger than the limit of {MAX_BYTES / 1e6:g} MB.")
        title = json.loads(Path(folder, "video.info.json").read_bytes())["title"]
        return Video(url, title, await asyncio.to_thread(spoken_lines, files[0].read_text("utf-8-sig", "replace")))


def spoken_lines(vtt: str) -> list[Line]:
    """Automatic captions roll, so that each line is shown three times. It is kept once, with its first time."""
    import webvtt

    try:
        cues = webvtt.from_string(vtt).captions
    except (webvtt.errors.MalformedFileError, webvtt.errors.MalformedCaptionError):
        raise MuninnError("That video's captions are damaged. Try again later.") from None
    lines: list[Line] = []
    for cue in cues:
        for row in cue.text.splitlines():
            text = " ".join(re.sub(r"\[[^][]*\]", "", html.unescape(row)).split())  # without [Music]
            if text and not (lines and lines[-1].text == text):
                lines.append(Line(int(cue.start_in_seconds), text))
    if not lines:
        raise MuninnError("That video's captions hold no speech, so I cannot tell what it is about.")
    return lines


def _fault(errors: str, status: int) -> str:
    if not status and "HTTP Error" not in errors:
        return "That video has no captions, so I cannot tell what is said in it."
    last = errors.strip().rpartition("\n")[2][:200]
    known = (words for pattern, words in FAULTS.items() if re.search(pattern, last, re.IGNORECASE))
    return next(known, f"yt-dlp could not get the captions ({last}). Check the connection, or update yt-dlp.")
