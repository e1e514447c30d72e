"""The words in a file. These functions block."""

import csv
import re
import zipfile
from contextlib import closing
from datetime import datetime, time
from io import BytesIO, StringIO
from pathlib import PurePosixPath
from time import monotonic

from muninn.errors import MuninnError
from muninn.tools.files.excerpts import with_headings

MAX_PDF_PAGES = 200
MAX_PDF_SECONDS = 20
MAX_UNPACKED_BYTES = 30_000_000
MOST_NULS = 0.05  # some exports pad a field with them
MAX_CELLS = 500_000


def text_of(name: str, data: bytes) -> str:
    reader = READERS.get(PurePosixPath(name).suffix.lower())
    if reader is None:
        return plain_text(name, data).replace("\0", "").replace("\r\n", "\n").replace("\r", "\n")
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
    if (best := found.best()) is None or str(best).count("\0") > len(str(best)) * MOST_NULS:
        raise MuninnError(
            f"{name} is not text. I can read text, CSV, PDF, .docx, .xlsx and .pptx, so save it as one of those."
        )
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


def _archive(name: str, data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(BytesIO(data))
    if sum(part.file_size for part in archive.infolist() if "/media/" not in part.filename) > MAX_UNPACKED_BYTES:
        raise MuninnError(f"{name} unpacks to over {MAX_UNPACKED_BYTES // 10**6} MB. Send a part of it.")
    return archive


def _office(name: str, data: bytes) -> str:
    """Word's text or PowerPoint's slides: a line for each paragraph, and for each row of a table."""
    from lxml import etree

    def words(paragraph: "etree._Element") -> str:
        runs = paragraph.iter("{*}t", "{*}tab", "{*}br")
        return "".join(run.text or " " for run in runs).strip()

    with _archive(name, data) as archive:
        parts = [part for part in archive.namelist() if re.fullmatch(r"word/document\d*.xml|ppt/slides/\w+.xml", part)]
        bodies = [archive.read(part) for part in sorted(parts, key=lambda part: (len(part), part))]
    lines = []
    for body in (etree.fromstring(each, etree.XMLParser(resolve_entities=False)) for each in bodies):
        etree.strip_elements(body, "{*}Fallback", "{*}moveFrom")  # second copies of text boxes and of moved text
        for block in body.iter("{*}p", "{*}tr"):
            if next(block.iterancestors("{*}p", "{*}tr"), None) is None:
                lines.append(
                    " | ".join(map(words, block.iter("{*}p"))) if etree.QName(block).localname == "tr" else words(block)
                )
    return "\n".join(lines)


def _workbook(name: str, data: bytes) -> str:
    """Each sheet's rows, with their headings. A formula gives the value that was last saved."""
    from openpyxl import load_workbook

    _archive(name, data).close()
    sheets, cells = [], 0
    with closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # some programs state them wrongly
            writer = csv.writer(table := StringIO(), delimiter="\t", lineterminator="\n")
            rows = []
            for row in sheet.iter_rows():
                if (cells := cells + len(row)) > MAX_CELLS:
                    raise MuninnError(f"{name} is over my limit of {MAX_CELLS:,} cells. Send the sheet that matters.")
                rows.append([_shown(cell.value, cell.number_format or "") for cell in row])
            width = max(map(len, rows), default=0)
            writer.writerows(row + [""] * (width - len(row)) for row in rows if any(row))
            if text := with_headings(table.getvalue()):
                sheets.append(f"{sheet.title}:\n{text}")
    return "\n\n".join(sheets)


def _shown(value: object, number_format: str) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, int | float) and "%" in number_format:
        return f"{value * 100:.12g}%"
    return f"{value:.15g}" if isinstance(value, float) else "" if value is None else str(value)


READERS = {".pdf": _pdf, ".docx": _office, ".pptx": _office, ".xlsx": _workbook}
