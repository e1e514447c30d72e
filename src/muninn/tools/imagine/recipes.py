"""Choosing a graph, from what is asked and from the model files that the server has."""

import json
import re
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from muninn.errors import MuninnError
from muninn.services.comfyui import ComfyUI, Graph
from muninn.tools.imagine import graphs


class Purpose(StrEnum):
    DRAW = "draw"
    EDIT = "edit"
    LETTERING = "lettering"


@dataclass(frozen=True)
class Recipe:
    title: str
    graph: str
    files: dict[str, str]
    """For each slot in the graph, a pattern for its file's name, so that any precision will do."""


@dataclass(frozen=True)
class Plan:
    title: str
    graph: Graph
    files: dict[str, str]

    def graph_for(self, prompt: str, picture: str = "") -> Graph:
        words = _caption(prompt) if self.title == IDEOGRAM.title else prompt
        size = next((size for shape, size in SHAPES.items() if re.search(shape, prompt, re.IGNORECASE)), None)
        return graphs.filled(self.graph, self.files, words, picture, None if picture else size)


FOLDERS = {
    "$model": "diffusion_models",
    "$unconditional": "diffusion_models",
    "$encoder": "text_encoders",
    "$vae": "vae",
}
_FLUX_VAE = r"flux2.vae|full_encoder_small_decoder"
# Each size of Klein has its own text encoder. The "base" files need other sampler settings.
_KLEIN = [
    {"$model": rf"flux.?2.klein.{size}", "$encoder": rf"qwen_3_{encoder}", "$vae": _FLUX_VAE}
    for size, encoder in (("9b", "8b"), ("4b", "4b"))
]
KREA = Recipe("Krea 2 Turbo", "krea2", {"$model": r"krea2.turbo", "$encoder": r"qwen3vl_4b", "$vae": r"qwen_image_vae"})
FLUX = [Recipe("Flux 2 Klein", "flux2", files) for files in _KLEIN]
IDEOGRAM = Recipe(
    "Ideogram 4",
    "ideogram4",
    {
        "$model": r"ideogram4(?!.uncond)",
        "$unconditional": r"ideogram4.uncond",
        "$encoder": r"qwen3vl_8b",
        "$vae": _FLUX_VAE,
    },
)
PREFERENCE = {
    Purpose.DRAW: [KREA, *FLUX, IDEOGRAM],
    Purpose.LETTERING: [IDEOGRAM, KREA, *FLUX],
    Purpose.EDIT: [Recipe("Flux 2 Klein", "flux2_edit", files) for files in _KLEIN],
}
SHAPES = {
    r"\b(?:widescreen|panoram\w+|banner|16:9|(?:landscape|wide) (?:format|orientation))\b": (1344, 768),
    r"\b(?:poster|flyer|9:16|phone wallpaper|(?:portrait|tall) (?:format|orientation))\b": (832, 1216),
}
_LETTERING = r"\b(?:say(?:s|ing)|that reads|the (?:words?|text|title)|lettering|typography|logo|poster|banner|flyer|invitation)\b|[\"“].+[\"”]"


def purpose_of(prompt: str) -> Purpose:
    return Purpose.LETTERING if re.search(_LETTERING, prompt, re.IGNORECASE) else Purpose.DRAW


async def plan(comfy: ComfyUI, home: Path, purpose: Purpose) -> Plan:
    """The owner's own graph comes first. Their drawing graph also letters, if the server has no model for that."""
    if own := _own_plan(home, purpose):
        return own
    present = {folder: await comfy.models(folder) for folder in dict.fromkeys(FOLDERS.values())}
    for recipe in PREFERENCE[purpose]:
        files = {slot: _first(pattern, present[FOLDERS[slot]]) for slot, pattern in recipe.files.items()}
        if all(files.values()):
            return Plan(recipe.title, graphs.load(Path(__file__).parent / "graphs" / f"{recipe.graph}.json"), files)
        if recipe is IDEOGRAM and (own := _own_plan(home, Purpose.DRAW)):
            return own
    raise MuninnError(
        f"ComfyUI lacks the model files for that. An admin can open its {PREFERENCE[purpose][0].title} template to "
        f"download them, or export a graph of their own to {_own_path(home, purpose)}."
    )


def _first(pattern: str, names: list[str]) -> str:
    return next((name for name in names if re.search(pattern, name, re.IGNORECASE)), "")


def _own_path(home: Path, purpose: Purpose) -> Path:
    return home / "comfyui" / f"{purpose}.json"


def _own_plan(home: Path, purpose: Purpose) -> Plan | None:
    if not (path := _own_path(home, purpose)).is_file():
        return None
    graph = graphs.load(path)
    if purpose is Purpose.EDIT and not graphs.takes_picture(graph):
        raise MuninnError(f"{path} has no Load Image node, so it cannot edit a picture. Add one, and export it again.")
    return Plan(f"your own {path.name}", graph, {})


def _caption(prompt: str) -> str:
    """Ideogram 4 is trained on JSON captions, and its safety filter misfires on plain text."""
    caption = {
        "high_level_description": prompt,
        "compositional_deconstruction": {
            "background": "A background that suits the subject.",
            "elements": [{"type": "obj", "desc": prompt}],
        },
    }
    return json.dumps(caption, ensure_ascii=False)
