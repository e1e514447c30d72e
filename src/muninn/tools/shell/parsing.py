"""Reading a command line with bash's grammar. Only what can be understood without running it is accepted."""

from __future__ import annotations

import re
import shlex
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node

MOST_COMMANDS = 20
WRAPPERS = {
    *("env", "nice", "ionice", "nohup", "setsid", "stdbuf", "timeout", "time", "xargs", "command", "builtin", "exec"),
    *("busybox", "watch", "flock", "taskset", "chrt", "strace", "sudo", "doas", "systemd-run", "coproc"),
}
_PLAIN = {
    *("program", "list", "pipeline", "command", "command_name", "redirected_statement", "file_redirect"),
    *("file_descriptor", "word", "number", "string", "string_content", "raw_string", "concatenation"),
}
_HEREDOC = {"heredoc_redirect", "herestring_redirect"}
_QUOTED = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\"""")


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    """With quotes and escapes resolved."""

    @property
    def program(self) -> str:
        return PurePosixPath(self.words[0]).name

    @property
    def arguments(self) -> tuple[str, ...]:
        return self.words[1:]

    @property
    def operands(self) -> list[str]:
        return [word for word in self.arguments if not word.startswith("-")]

    def has(self, pattern: str) -> bool:
        return any(re.fullmatch(pattern, word) for word in self.arguments)


@dataclass
class Script:
    text: str
    commands: list[Command] = field(default_factory=list)
    reads: list[str] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)
    """The files of its redirections."""
    has_heredoc: bool = False
    unclear: str = ""
    """Why its words do not show what it would do."""

    @property
    def words(self) -> list[str]:
        return [*(word for command in self.commands for word in command.words), *self.reads, *self.writes]

    @property
    def possible_commands(self) -> list[Command]:
        """Its commands, and every one that a wrapper such as `nice` or `find -exec` may start."""
        wrapping = [c for c in self.commands if c.program in WRAPPERS or c.has("-(?:exec|ok)(?:dir)?")]
        return [*self.commands, *(Command(c.words[i:]) for c in wrapping for i in range(1, len(c.words)))]


def parse(text: str) -> Script:
    import tree_sitter_bash
    from tree_sitter import Language, Parser

    script = Script(text)
    root = Parser(Language(tree_sitter_bash.language())).parse(text.encode(errors="replace")).root_node
    if not text.replace("\n", "").replace("\t", "").isprintable() or "\\\n" in text:
        script.unclear = "it has invisible characters or a continued line"
    elif root.has_error:
        script.unclear = "it is not valid bash"
    nodes = [root]
    while nodes:
        node = nodes.pop()
        try:
            _read(node, script)
        except ValueError:
            script.unclear = script.unclear or "its quotes are unclear"
        nodes += [] if node.type in _HEREDOC else reversed(node.named_children)
    if len(script.commands) > MOST_COMMANDS:
        script.unclear = f"it has more than {MOST_COMMANDS} commands"
        del script.commands[MOST_COMMANDS:]
    return script


def _read(node: Node, script: Script) -> None:
    if node.type in _HEREDOC:
        script.has_heredoc = True
    elif node.type not in _PLAIN:
        script.unclear = script.unclear or f"it uses bash's {node.type.replace('_', ' ')}"
    elif node.type == "command":
        parts = [child for child in node.named_children if not child.type.endswith(("_redirect", "_assignment"))]
        if words := _words(parts, script):
            script.commands.append(Command(words))
    elif node.type == "file_redirect":
        operator = next(child.type for child in node.children if not child.is_named)
        target, *more = _words(node.children_by_field_name("destination"), script) or ("-",)
        if more:  # bash hands these to the command, and the grammar does not
            script.unclear = script.unclear or "it has arguments after a redirection"
        if target != "/dev/null" and not ("&" in operator[1:] and re.fullmatch(r"\d|-", target)):
            (script.reads if operator == "<" else script.writes).append(target)


def _words(nodes: list[Node], script: Script) -> tuple[str, ...]:
    """Split from the source, because the grammar breaks a word at some escapes where bash does not."""
    source, pieces = script.text.encode(errors="replace"), []
    for before, node in zip([None, *nodes], nodes, strict=False):
        gap = source[before.end_byte : node.start_byte] if before else b""
        if gap.strip(b" \t") or (before and b"\n" in source[node.start_byte : node.start_byte + 1]):
            script.unclear = script.unclear or "it has a redirection or an escape between its words"
        pieces += [gap, source[node.start_byte : node.end_byte]]
    text = b"".join(pieces).decode(errors="replace")
    if re.search(r"[$`\n]|\{.*(?:,|\.\.).*\}", _QUOTED.sub("", text)):
        script.unclear = script.unclear or "it has an expansion"
    return tuple(shlex.split(text))
