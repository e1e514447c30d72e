"""The commands that are known to change nothing."""

import re

from muninn.tools.shell.parsing import Command, Script

_WITH_ANY_ARGUMENTS = {
    *("cat", "head", "tail", "wc", "grep", "cut", "tr", "nl", "ls", "stat", "du", "df", "pwd", "echo", "which"),
    *("uptime", "free", "ps", "pgrep", "uname", "id", "whoami", "who", "nproc", "lscpu", "lsblk", "lsusb", "vmstat"),
    *("sha256sum", "md5sum", "realpath", "basename", "dirname"),
}
_OPERAND = r"[^-\s*?\[]\S*"
_WITH_THESE_ARGUMENTS = {
    "date": r"(?: -[uRI]| \+.*)?",
    "hostname": r"(?: -[Iifs])?",
    "sort": rf"(?: -[bfhnruV]+| -k ?[\d,nrh]+| {_OPERAND})*",
    "uniq": r"(?: -[cdiu]+)*",
    "top": r" -bn ?1| -b -n ?1",
    "ss": r"(?: -[tulnpas46]+)*",
    "ip": r"(?: -(?:br|4|6))* (?:a|addr|address|r|route|link|neigh)(?: show)?",
    "find": rf"(?: {_OPERAND}| -i?name \S+| -(?:size|mtime|mmin) [+-]?\w+| -(?:type|maxdepth|empty|print))*",
    "systemctl": r" (?:--failed|list-units|list-timers|(?:status|is-active|is-enabled|is-failed)(?: \w[\w@.-]*)+)",
    "docker": r" (?:ps(?: -a)?|images|version|stats --no-stream)",
}


def is_known(program: str) -> bool:
    return program in _WITH_ANY_ARGUMENTS or program in _WITH_THESE_ARGUMENTS


def is_read_only(script: Script) -> bool:
    simple = not (
        script.unclear
        or script.reads
        or script.writes
        or script.has_heredoc
        or re.search(r"(?<![&>])&(?!&)", script.text)
    )
    return simple and bool(script.commands) and all(map(only_reads, script.commands))


def only_reads(command: Command) -> bool:
    program = command.words[0]  # with a path, it could be any program of that name
    if program in _WITH_THESE_ARGUMENTS:
        return bool(re.fullmatch(_WITH_THESE_ARGUMENTS[program], "".join(f" {word}" for word in command.arguments)))
    return program in _WITH_ANY_ARGUMENTS
