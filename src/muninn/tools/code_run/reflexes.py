"""Requests that need no model to be understood."""

import ast
import re
import textwrap

from muninn.toolbox import Call, Context
from muninn.toolbox.gate import run_call
from muninn.tools.code_run.actions import capability

_POLITE = r"(?:(?:please|can you|could you) )*"
_FILLER = r"(?: (?:this|the|following|my|some|in|for|me|please))*"
_LANGUAGE = r"(?P<named>(?: (?:python3?|code|script|program|snippet))*)"
_AFTER = r"(?P<after>(?: (?:in python|for me|please|print|output|give|return)){0,3})(?:,? and (?:show|tell|give) me [a-z ]+)?"
_RUN = [
    re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for pattern in (
        rf"{_POLITE}(?:run|execute|evaluate|what (?:does|would)|what(?:'s| is) the output of){_FILLER}{_LANGUAGE}"
        rf"(?: (?:print|output|for me|please))*[:?.]?(?P<code>\s.+?){_AFTER}\??",
        rf"(?:in )?(?P<named>python3?)[:,](?P<code>\s.+?){_AFTER}",
    )
]
_COMPUTE = (
    r"(?:compute|calculate|find|count|plot|chart|simulate|parse|work out|sum|add up|sort|list|print|reverse|check)"
)
_FENCED = re.compile(r"```(?:(?P<language>\w*)[ \t]*\r?\n)?(?P<code>.+)```|`(?P<inline>[^`]+)`", re.DOTALL)


def code_in(message: str) -> str | None:
    """The Python that a message plainly asks to have run."""
    if not (asked := next(filter(None, (pattern.fullmatch(message) for pattern in _RUN)), None)):
        return None
    code, is_python = asked["code"], False
    if block := _FENCED.fullmatch(code.strip()):
        language = (block["language"] or "").lower()
        if language not in ("", "py", "python", "python3"):
            return None
        code, is_python = block["code"] or block["inline"], bool(language) or "python" in asked["named"].lower()
    code = textwrap.dedent(code).strip() if block or code.lstrip(" ")[0] in "\r\n" else code.strip()
    try:
        tree = ast.parse(code)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return code if is_python else None
    calls = re.search(r"\w\(", code) and any(isinstance(node, ast.Call) for node in ast.walk(tree))
    names = any(isinstance(node, ast.Name) for node in ast.walk(tree))
    if not (is_python or calls or (not names and "python" in (asked["named"] + asked["after"]).lower())):
        return None
    is_a_value = len(tree.body) == 1 and isinstance(tree.body[0], ast.Expr) and not re.search(r"print|exit|#|;", code)
    return f"print({code})" if is_a_value else code  # as a Python prompt would show it


@capability.before_turn
async def run_pasted_code(ctx: Context) -> str | None:
    """A reflex would get the message on one line, and Python needs its line breaks."""
    if code := code_in(ctx.message.text):
        await run_call(ctx, Call("code_run", {"code": code}))
        return ""
    return None


@capability.reflex(
    rf"(?:(?:use|using|with|in) python|use code),? (?:to )?(?:{_COMPUTE}|get|tell me|figure out|solve|convert) .+",
    rf"{_COMPUTE} .+ (?:with|using|in) python",
    r"(?:plot|graph) y ?= ?.+",
    r"(?:write and run|run) (?:me )?(?:a |some )?(?:quick |little |short )?(?:python(?: (?:program|script|code))?|program|code) (?:to|that|which) .+",
    r"write and run (?:a |some )?(?:python )?(?:program|script|code) .+",
)
async def _write(_ctx: Context, match: re.Match[str]) -> Call:
    return Call("code_run_write", {"task": match[0]})
