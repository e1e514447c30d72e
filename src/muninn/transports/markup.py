"""Markdown as HTML that is safe to show: no scripts, no styles, and nothing that loads by itself."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

TAGS = {
    *("p", "br", "hr", "blockquote", "pre", "code", "em", "strong", "s", "a", "ul", "ol", "li"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
}


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Without the image rule a picture is only a link, so a reply cannot make its reader fetch anything.
    return MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable("image")


def to_html(markdown: str) -> str:
    """HTML in the text stays text."""
    import nh3

    return nh3.clean(
        _parser().render(markdown),
        tags=TAGS,
        attributes={"a": {"href"}, "ol": {"start"}},
        url_schemes={"http", "https", "mailto", "tel"},
        url_relative="deny",
        set_tag_attribute_values={"a": {"target": "_blank"}},
    ).strip()
