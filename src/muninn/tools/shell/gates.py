"""The rules that a command must pass, in order. They read it and never run it."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from fnmatch import fnmatchcase
from pathlib import Path

from muninn.tools.shell.harms import KEYS, harm_of, uploads
from muninn.tools.shell.parsing import WRAPPERS, Command, Script, parse
from muninn.tools.shell.readonly import is_read_only, only_reads
from muninn.tools.shell.settings import ShellSettings


class Level(IntEnum):
    READ_ONLY = 0
    APPROVAL = 1
    REFUSED = 2


@dataclass(frozen=True)
class Verdict:
    level: Level
    gate: str = ""
    reason: str = ""


@dataclass(frozen=True)
class Machine:
    settings: ShellSettings
    home: Path
    """Muninn's."""
    folder: Path
    """Where commands start: the account's home."""
    pid: int

    def places(self, script: Script, words: list[str]) -> list[Path]:
        """Where these words may point, as written and with links followed, from any folder that the script enters."""

        def place(start: Path, word: str) -> Path:
            return start / re.sub(r"^~(?=/|$)", lambda _: str(self.folder), word.replace("\0", ""))

        starts = [self.folder]
        for command in script.commands:
            starts += [place(starts[-1], word) for word in command.operands[:1] if command.program in ("cd", "pushd")]
        paths = {place(start, re.sub(r"^[\w-]+=@?|^@|^file://", "", word)) for start in starts for word in words}
        return [Path(form(path)) for path in paths for form in (os.path.normpath, os.path.realpath)]


_MANAGERS = {"systemctl", "service", "rc-service", "supervisorctl", "launchctl", "docker", "docker-compose", "podman"}
_INTERPRETER = re.compile(r"(?:ba|da|z|k|c|tc|fi|a)?sh|python[\d.]*|perl|ruby|node|php|lua")
_EVALUATORS = {"eval", "source", ".", "alias", "trap", "hash", "enable", "shopt", "set"}
_RAW_CONNECTIONS = {"nc", "ncat", "netcat", "socat", "telnet", "rsh", "mosh", "sftp", "sshpass", "autossh", "ansible"}
_WRITE_EVERY_OPERAND = {"tee", "mv", "rm", "rmdir", "touch", "truncate", "chmod", "chown", "chgrp", "ln", "mkdir"}
_WRITE_LAST_OPERAND = {"cp", "install", "rsync", "scp"}
_SYSTEM_FOLDER = re.compile(r"/+(?:etc|boot|usr|s?bin|lib\w*|dev|proc|sys|var/spool)(?:/.*)?|/+")
_STARTUP_FILE = re.compile(r"\.(?:ssh|bash\w*|z\w*rc|zshenv|z?profile|gitconfig)|autostart|systemd")


def own_service(script: Script, machine: Machine) -> str | None:
    home, name = machine.home.resolve(), machine.settings.service.lower()
    for place in machine.places(script, script.words):
        if len(place.parts) >= len(home.parts) and all(map(fnmatchcase, home.parts, place.parts)):
            return "it reaches into my own home, where the household's secrets and database are"
    for command in script.possible_commands:
        targets = [word.lower() for word in command.operands if word]
        names_me = any(name in word or fnmatchcase(name, word.removesuffix(".service")) for word in targets)
        if (
            (command.program in _MANAGERS and names_me and not only_reads(command))
            or (command.program in ("pkill", "killall") and (names_me or command.has(r".*python.*|-u|--user")))
            or (command.program == "kill" and {f"{machine.pid}", f"-{machine.pid}", "0"} & set(command.arguments))
            or (command.program == "kill" and command.words[-1] == "-1")
        ):
            return 'it could stop me in mid-sentence. Say "restart yourself" instead'
        if command.program == "muninn" or (_INTERPRETER.fullmatch(command.program) and command.has("(?:-m)?muninn")):
            return "it runs my own command line. Use a terminal for that"
    return None


def protected_hosts(script: Script, machine: Machine) -> str | None:
    for host in machine.settings.protected_hosts:
        if re.search(rf"(?<![\w-]){re.escape(host)}(?![\w-])", " ".join([script.text, *script.words]), re.IGNORECASE):
            return f"{host} is in shell.protected_hosts"
    return None


def obfuscation(script: Script, _machine: Machine) -> str | None:
    reason = script.unclear or next(filter(None, map(_hidden_by, script.possible_commands)), None)
    if not reason and any(re.search(r"[*?]|\[.*\]", command.words[0]) for command in script.commands):
        reason = "a program's name is a pattern"
    return f"I cannot tell what it would do, because {reason}. Write it out plainly" if reason else None


def _hidden_by(command: Command) -> str | None:
    program = command.program
    if program in _EVALUATORS and command.arguments and not command.arguments[0].startswith("-"):
        return f"{program} turns text into commands"
    if _INTERPRETER.fullmatch(program) and not command.has("--version|-V"):
        first = command.arguments[0] if command.arguments else "-"
        if first.startswith(("-", "+", "/dev/", "/proc/")):
            return f"{program} is given code rather than a script's name"
    if program in ("base64", "base32", "xxd", "openssl") and command.has(r"-[a-z]?[dr][a-z]?|--d\w*"):
        return "it decodes hidden text"
    if program in WRAPPERS and command.has(r".*\s.*|-S.*|--split.*|\w+=.*"):
        return f"{program} is given a quoted command or a variable"
    if program.endswith("awk") and command.has(r"(?s).*(?:system|getline|\|).*"):
        return "awk may start other commands"
    return None


def remote_execution(script: Script, machine: Machine) -> str | None:
    if any(re.match(r"/dev/(?:tcp|udp)/", word) for word in script.words):
        return "it opens a raw connection"
    allowed = {host.lower() for host in machine.settings.remote_hosts}
    for command in script.possible_commands:
        if command.program in _RAW_CONNECTIONS or (
            command.program in _MANAGERS and command.has(r"-H.*|--(?:host|context|remote)(?:=.*)?")
        ):
            return f"{command.program} could run things on another machine. Use ssh, to one of shell.remote_hosts"
        if command.program == "ssh":
            if len(command.arguments) < 2 or any(word.startswith("-") for word in command.arguments[:2]):
                return "ssh must be written as ssh HOST COMMAND. Put its options in ~/.ssh/config"
            hosts = [command.arguments[0]]
        elif command.program in ("scp", "rsync"):
            if command.has(r"-[a-zA-Z]*[eoJFSD].*|--rs.*"):
                return f"that option of {command.program} can start other programs. Put options in ~/.ssh/config"
            hosts = [word.partition(":")[0] for word in command.operands if re.match(r"[^/]*:", word)]
        else:
            continue
        for host in (host.rpartition("@")[2] for host in hosts):
            if host.lower() not in allowed:
                return f"{host} is not in shell.remote_hosts"
        if command.program == "ssh":
            there = parse(" ".join(command.arguments[1:]))
            if any(each.program == "ssh" for each in there.possible_commands):
                return "it goes on from one machine to another"
            if (verdict := _verdict(there, machine)).level is Level.REFUSED:
                return f"on that machine, {verdict.reason}"
    return None


def unsafe_writes(script: Script, machine: Machine) -> str | None:
    if script.has_heredoc:
        return "a here-document can hide a whole file or script. Ask me to write a file instead"
    targets = list(script.writes)
    for command in script.possible_commands:
        edits = command.program == "sed" and command.has(r"-\w*i.*|--in-place.*")
        fetches = command.program in ("curl", "wget")
        if command.program in _WRITE_EVERY_OPERAND or edits or fetches or command.has(r"--target-dir.*"):
            targets += command.arguments
        elif command.program in _WRITE_LAST_OPERAND:
            targets += command.operands if command.has("-t") else command.operands[-1:]
    for place in machine.places(script, [word for word in targets if word != "/dev/null"]):
        if _SYSTEM_FOLDER.fullmatch(str(place)) or any(map(_STARTUP_FILE.fullmatch, place.parts)):
            return f"it writes to {place}, which the system depends on. Use a terminal for that"
    return None


def fast_reject(script: Script, _machine: Machine) -> str | None:
    for command in script.possible_commands:
        if harm := harm_of(command):
            return f"that use of {command.program} {harm}. Use a terminal for that"
    return None


def keys_and_uploads(script: Script, machine: Machine) -> str | None:
    """A command that only reads runs where no key can be seen, so it is left to its sandbox."""
    if is_read_only(script):
        return None
    keys = [machine.folder / name for name in KEYS]
    for place in machine.places(script, script.words):
        if any(_may_be_within(place, key) for key in keys):
            return f"it touches {place}, where keys or passwords are kept. Use a terminal for that"
    if any(map(uploads, script.possible_commands)):
        return "it sends a file or another command's output to a web address. Use a terminal for that"
    return None


def _may_be_within(pattern: Path, folder: Path) -> bool:
    """As in bash, a wildcard does not match a leading dot."""
    return len(pattern.parts) >= len(folder.parts) and all(
        fnmatchcase(name, part) and name.startswith(".") == part.startswith(".")
        for name, part in zip(folder.parts, pattern.parts, strict=False)
    )


GATES: list[Callable[[Script, Machine], str | None]] = [
    own_service,
    protected_hosts,
    obfuscation,
    remote_execution,
    unsafe_writes,
    fast_reject,
    keys_and_uploads,
]


def verdict_on(command: str, machine: Machine) -> Verdict:
    return _verdict(parse(command), machine)


def _verdict(script: Script, machine: Machine) -> Verdict:
    for gate in GATES:
        if reason := gate(script, machine):
            return Verdict(Level.REFUSED, gate.__name__, reason)
    return Verdict(Level.READ_ONLY if is_read_only(script) else Level.APPROVAL)
