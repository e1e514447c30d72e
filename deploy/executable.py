"""The entry point of the single-file executable.

Muninn starts its child processes with `sys.executable`, which here is this program. So it also
understands the few forms of Python's own command line that they use."""

import runpy
import sys

INTERPRETER_FLAGS = {"-P", "-B", "-u"}


def main() -> None:
    arguments = sys.argv[1:]
    while arguments and arguments[0] in INTERPRETER_FLAGS:
        del arguments[0]
    match arguments:
        case ["-m", module, *rest]:
            sys.argv = [module, *rest]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case ["-c", code, *rest]:
            sys.argv = ["-c", *rest]
            exec(code, {"__name__": "__main__"})
        case [script, *_] if script.endswith(".py"):
            sys.argv = arguments
            runpy.run_path(script, run_name="__main__")
        case _:
            runpy.run_module("muninn", run_name="__main__")


main()
