"""Reading a ComfyUI graph, ours or the owner's, and filling in one request."""

import json
import secrets
from copy import deepcopy
from pathlib import Path
from typing import Any

from muninn.errors import MuninnError
from muninn.services.comfyui import Graph

PROMPT = "$prompt"
MAX_GRAPH_BYTES = 1_000_000


def load(path: Path) -> Graph:
    """The graph, with `$prompt` where the request goes."""
    if path.stat().st_size > MAX_GRAPH_BYTES:
        raise MuninnError(f"{path} is over my limit of {MAX_GRAPH_BYTES // 10**6} MB for a graph.")
    try:
        graph = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise MuninnError(f"{path} is not JSON ({error}). Export it from ComfyUI again.") from None
    if not (isinstance(graph, dict) and graph and all(map(_is_node, graph.values()))):
        raise MuninnError(f'{path} is not in the API format. In ComfyUI, save it with "Export (API)".')
    if PROMPT not in json.dumps(graph):
        _mark_prompt(graph, path)
    return graph


def _is_node(node: Any) -> bool:
    return isinstance(node, dict) and isinstance(node.get("class_type"), str) and isinstance(node.get("inputs"), dict)


def _mark_prompt(graph: Graph, path: Path) -> None:
    """Follows the sampler's positive conditioning back to its text."""
    for node in graph.values():
        link = node["inputs"].get("positive")
        for _ in graph:  # no chain is longer than this, unless it is a circle
            if not (isinstance(link, list) and link and str(link[0]) in graph):
                break
            inputs = graph[str(link[0])]["inputs"]
            if key := next((key for key in ("text", "prompt") if key in inputs), None):
                inputs[key] = PROMPT
                return
            link = inputs.get("conditioning") or inputs.get("positive")
    raise MuninnError(f"I cannot find the prompt in {path}. Write {PROMPT} as its text, and export it again.")


def takes_picture(graph: Graph) -> bool:
    return any(node["class_type"] == "LoadImage" for node in graph.values())


def filled(
    graph: Graph, files: dict[str, str], prompt: str, picture: str = "", size: tuple[int, int] | None = None
) -> Graph:
    """With the model files, the words, the source picture, the size and a new seed."""
    graph = deepcopy(graph)
    numbers = dict.fromkeys(("seed", "noise_seed"), secrets.randbits(48))
    numbers |= {"width": size[0], "height": size[1]} if size else {}
    for node in graph.values():
        inputs = node["inputs"]
        for key, value in inputs.items():
            if key in numbers and not isinstance(value, list):  # a list is a link to another node
                inputs[key] = numbers[key]
            elif isinstance(value, str):
                inputs[key] = files.get(value) or value.replace(PROMPT, prompt)
        if picture and node["class_type"] == "LoadImage":
            inputs["image"] = picture
    return graph
