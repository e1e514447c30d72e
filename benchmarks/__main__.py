import argparse
import asyncio
import json
import os
import pkgutil
from importlib import import_module
from pathlib import Path

from muninn.errors import MuninnError

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if not module.ispkg]
parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("name", choices=[name for name in names if not name.startswith("_")])
parser.add_argument("--data", type=Path, help="the data file or folder")
parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
parser.add_argument("--failures", action="store_true", help="show each failed case, which spends a held-out set")
parser.add_argument("--limit", type=int, help="run an even sample of this many cases")
parser.add_argument("--lanes", choices=["on", "off", "both"], default="on")
parser.add_argument("--only", type=lambda kinds: kinds.split(","), metavar="KIND[,KIND]", help="run only these kinds")
options = parser.parse_args()
try:
    figures = asyncio.run(import_module(f"benchmarks.{options.name}").run(options))
except MuninnError as error:
    raise SystemExit(str(error)) from None
print(json.dumps(figures, indent=None if options.json else 2))
