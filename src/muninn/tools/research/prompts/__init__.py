"""What the model is told at each stage of research."""

from importlib.resources import files

PLAN, WRITE = (files(__name__).joinpath(f"{name}.txt").read_text("utf-8").strip() for name in ("plan", "write"))
