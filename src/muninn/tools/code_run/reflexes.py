"""Requests that need no model to be understood."""

import ast
import re
import textwrap

from muninn.toolbox import Call, Context
from muninn.toolbox.gate import run_call
from muninn.tools.code_run.actions import capability

_RUN = re.compile(
    r"(?:(?:please|can you|could you) )*(?:run|execute|what does)(?: (?:this|the|following|my|in|for|me|please))*"
    r"(?P<named>(?: (?:python3?|code|script|program|snippet))*)(?: (?:print|output|for me|please))*[:?.]?(?P<code>\s.+)",
    re.IGNORECASE | re.DOTALL,
)
_COMPUTE = r"(?:compute|calculate|find|count|plot|chart|simulate|parse|work out|sum|add up|sort)"
_FENCED = re.compile(r"```(?:(?P<language>\w*)[ \t]*\r?\n)?(?P<code>.+)```|`(?P<inline>[^`]+)`", re.DOTALL)


def code_in(message: str) -> str | None:
    """The Python that a message plainly asks to have run."""
    if not (asked := _RUN.fullmatch(message)):
        return None
    code, is_python = asked["code"], False
    if block := _FENCED.fullmatch(code.strip()):
        language = (block["language"] or "").lower()
        if language not in ("", "py", "python", "python3"):
            return None
        code, is_python = block["code"] or block["inline"], bool(language) or "python" in asked["named"].lower()
    code = textwrap.dedent(code).strip() if block or code.lstrip(" ")[0] in "\r\n" else code.strip()
    return code if is_python or _calls_something(code) else None


def _calls_something(code: str) -> bool:
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return bool(re.search(r"\w\(", code)) and any(isinstance(node, ast.Call) for node in ast.walk(tree))


@capability.before_turn
async def run_pasted_code(ctx: Context) -> str | None:
    """A reflex would get the message on one line, and Python needs its line breaks."""
    if code := code_in(ctx.message.text):
        await run_call(ctx, Call("code_run", {"code": code}))
        return ""
    return None


@capability.reflex(
    rf"(?:use|using|with|in) python,? (?:to )?{_COMPUTE} .+",
    rf"{_COMPUTE} .+ (?:with|using) python",
    r"(?:plot|graph) y ?= ?.+",
    r"write and run (?:a |some )?(?:python )?(?:program|script|code) .+",
)
async def _write(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("code_run_write", {"task": match[0]})
