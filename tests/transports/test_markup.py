from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from muninn.transports.markup import TAGS, to_html

PIECES = [
    *("<script>", "<img src=x onerror=y>", "![a](http://a.test/b.png)", "[a](javascript:b)", "[a](/api/me)", "<b>"),
    *("[a](http://a.test)", "```js\n", "\n", "> ", "- ", "|a|b|\n|:-|-:|\n", "*", '"', "&lt;", "\x00", "word "),
]


def test_markdown_is_rendered_and_html_stays_text():
    assert to_html("**Milk**\n<b>eggs</b>") == "<p><strong>Milk</strong><br>\n&lt;b&gt;eggs&lt;/b&gt;</p>"


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_nothing_in_a_reply_can_run_or_load(text):
    class Checker(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag in TAGS
            assert dict(attributes).keys() <= {"href", "rel", "target", "start"}
            assert dict(attributes).get("href", "http://").startswith("http://")

    Checker().feed(to_html(text))
