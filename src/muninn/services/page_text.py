"""A program that reads a page on standard input, and prints its title and text as JSON.

It is a process of its own, so that a page built to exhaust a parser can be stopped, and the parsers' memory is given back."""

import io
import json
import resource
import sys

MAX_CHARACTERS = 200_000
MAX_PDF_PAGES = 100
MAX_MEMORY_BYTES = 1_000_000_000


def from_pdf(body: bytes) -> tuple[str, str]:
    from pypdf import PdfReader

    document = PdfReader(io.BytesIO(body))
    pages = [" ".join(page.extract_text().split()) for page in document.pages[:MAX_PDF_PAGES]]
    return str((document.metadata and document.metadata.title) or ""), "\n".join(pages)


def from_html(markup: bytes | str) -> tuple[str, str]:
    import trafilatura

    tree = trafilatura.load_html(markup)
    if tree is None:
        return "", ""
    return tree.findtext(".//title") or "", trafilatura.extract(tree, include_comments=False) or ""


def main(kind: str, charset: str) -> None:
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    body = sys.stdin.buffer.read()
    title, text = from_pdf(body) if kind == "pdf" else from_html(body.decode(charset, "replace") if charset else body)
    json.dump([" ".join(title.split())[:150], text[:MAX_CHARACTERS]], sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
