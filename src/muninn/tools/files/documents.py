"""The words in a file, and the part of them that fits a small model. These functions block."""

import csv
import zipfile
from collections import Counter
from io import BytesIO, StringIO
from textwrap import wrap
from time import monotonic

from muninn.errors import MuninnError
from muninn.words import key_words

MAX_PDF_PAGES = 200
MAX_PDF_SECONDS = 20
MAX_DOCX_XML_BYTES = 30_000_000
PASSAGE_CHARACTERS = 400
_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def text_of(name: str, data: bytes) -> str:
    reader = {"pdf": _pdf, "docx": _docx}.get(name.rpartition(".")[2].lower())
    if reader is None:
        return plain_text(name, data).replace("\r\n", "\n").replace("\r", "\n")
    try:
        text = reader(name, data)
    except MuninnError:
        raise
    except Exception as error:  # these parsers raise almost anything on a broken file
        raise MuninnError(f"I cannot open {name}: it is damaged or has a password. Save a new copy.") from error
    if not text.strip():
        raise MuninnError(f"{name} has no text in it. If it is a scan, send its pages as pictures.")
    return text


def plain_text(name: str, data: bytes) -> str:
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10, preemptive_behaviour=False)
    if (best := found.best()) is None or "\0" in str(best):
        raise MuninnError(f"{name} is not text. I can read text, CSV, PDF and .docx, so save it as one of those.")
    return str(best)


def _pdf(name: str, data: bytes) -> str:
    from pypdf import PdfReader

    def keep_time(*_operation: object) -> None:
        if monotonic() > deadline:
            raise MuninnError(f"{name} takes over {MAX_PDF_SECONDS} seconds to read. Send the pages that matter.")

    deadline = monotonic() + MAX_PDF_SECONDS
    pages = PdfReader(BytesIO(data)).pages
    if len(pages) > MAX_PDF_PAGES:
        raise MuninnError(f"{name} is over my limit of {MAX_PDF_PAGES} pages. Send the pages that matter.")
    return "\n".join(page.extract_text(visitor_operand_before=keep_time) for page in pages)


def _docx(name: str, data: bytes) -> str:
    from lxml import etree

    with zipfile.ZipFile(BytesIO(data)) as archive, archive.open("word/document.xml") as body:
        if len(xml := body.read(MAX_DOCX_XML_BYTES + 1)) > MAX_DOCX_XML_BYTES:
            raise MuninnError(f"{name} unpacks to over {MAX_DOCX_XML_BYTES // 10**6} MB. Send a part of it.")
    paragraphs = etree.fromstring(xml, etree.XMLParser(resolve_entities=False)).iter(f"{_WORD}p")
    return "\n".join(
        "".join(run.text or " " for run in p.iter(f"{_WORD}t", f"{_WORD}tab", f"{_WORD}br")) for p in paragraphs
    )


def with_headings(table: str) -> str:
    """Each cell beside its column's name, without which a small model loses its place. An uneven table is left alone."""
    delimiter = max(",;\t", key=table.partition("\n")[0].count)
    try:
        headings, *rows = filter(any, csv.reader(StringIO(table), delimiter=delimiter))
        lines = [", ".join(f"{name}: {cell}" for name, cell in zip(headings, row, strict=True)) for row in rows]
    except (csv.Error, ValueError):
        return table
    return "\n".join(lines) or table


def excerpt(text: str, question: str, characters: int) -> str:
    """All of a short text. Of a long one, its start and the passages that hold the question's rarest words."""
    if len(text) <= characters:
        return text
    passages, wanted = _passages(text), _stems(question)
    shared = [wanted & _stems(passage) for passage in passages]
    spread = Counter(stem for stems in shared for stem in stems)
    ranked = sorted(range(1, len(passages)), key=lambda i: -sum(1 / spread[stem] for stem in shared[i]))
    chosen = []
    for index in [0, *ranked]:
        if (characters := characters - len(passages[index]) - 1) < 0:
            break
        chosen.append(index)
    return "\n".join(passages[index] for index in sorted(chosen))


def _stems(text: str) -> set[str]:
    return {word if word.isdigit() else word.removesuffix("s")[:6] for word in key_words(text)}


def _passages(text: str) -> list[str]:
    passages = [""]
    for line in text.splitlines():
        for piece in wrap(line, PASSAGE_CHARACTERS) if len(line) > PASSAGE_CHARACTERS else [line]:
            if len(passages[-1]) + len(piece) > PASSAGE_CHARACTERS:
                passages.append("")
            passages[-1] = f"{passages[-1]}\n{piece}".lstrip("\n")
    return passages
