"""A client of ComfyUI's HTTP API."""

from typing import Any
from uuid import uuid4

import httpx

from muninn.errors import MuninnError
from muninn.messages import Attachment

Graph = dict[str, dict[str, Any]]
"""A workflow in ComfyUI's API format: each node's `class_type` and `inputs`, by its id."""

MAX_PICTURE_BYTES = 30_000_000


class Unreachable(MuninnError):
    """The server did not answer, and may later."""


class ComfyUI:
    def __init__(self, http: httpx.AsyncClient, url: str) -> None:
        self._http = http
        self._url = url

    async def models(self, folder: str) -> list[str]:
        return list(await self._json("GET", f"/models/{folder}"))

    async def knows(self, node_class: str) -> bool:
        return node_class in await self._json("GET", f"/object_info/{node_class}")

    async def upload(self, picture: Attachment) -> str:
        """Returns the name for a LoadImage node. The temp folder is emptied when ComfyUI starts."""
        files = {"image": (f"muninn-{uuid4().hex}-{picture.name}", picture.data, picture.media_type)}
        stored = await self._json("POST", "/upload/image", files=files, data={"type": "temp"})
        return f"{stored['name']} [{stored['type']}]"

    async def submit(self, graph: Graph) -> str:
        return str((await self._json("POST", "/prompt", json={"prompt": graph}))["prompt_id"])

    async def result(self, job: str) -> Attachment | None:
        """The job's picture, or None while it waits or runs."""
        # The queue first: a job leaves it only as it enters the history, so it cannot slip between the two.
        queue = await self._json("GET", "/queue")
        if any(entry[1] == job for entry in queue["queue_running"] + queue["queue_pending"]):
            return None
        record = (await self._json("GET", f"/history/{job}")).get(job)
        if record is None:
            raise MuninnError("ComfyUI lost the job, probably in a restart. Please ask again.")
        if record["status"]["status_str"] != "success":
            raise MuninnError(_failure(dict(record["status"]["messages"])))
        images = [image for output in record["outputs"].values() for image in output.get("images", [])]
        if not images:
            raise MuninnError("ComfyUI finished without a picture. The graph needs a Save Image node.")
        return await self._download(next((image for image in images if image["type"] == "output"), images[-1]))

    async def withdraw(self, job: str) -> None:
        """Drop a job that has not started."""
        await self._send("POST", "/queue", json={"delete": [job]})

    async def _download(self, image: dict[str, str]) -> Attachment:
        response = await self._send("GET", "/view", params=image)
        if len(response.content) > MAX_PICTURE_BYTES:
            raise MuninnError(f"The picture is over my limit of {MAX_PICTURE_BYTES // 10**6} MB. It is in ComfyUI.")
        return Attachment(image["filename"], response.headers["content-type"], response.content)

    async def _json(self, method: str, path: str, **content: Any) -> Any:
        response = await self._send(method, path, **content)
        try:
            return response.json()
        except ValueError:
            raise MuninnError(f"{self._url} does not answer as ComfyUI does. Check the address.") from None

    async def _send(self, method: str, path: str, **content: Any) -> httpx.Response:
        try:
            response = await self._http.request(method, self._url + path, **content)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Unreachable(f"I cannot reach ComfyUI at {self._url}. Check that it is running.") from error
        if response.is_server_error:
            raise Unreachable(f"ComfyUI answered {response.status_code}. Its log has the details.")
        if response.status_code == 400 and path == "/prompt":
            raise MuninnError(_rejection(response.json()))
        if not response.is_success:
            raise MuninnError(
                f"{self._url}{path} answered {response.status_code}. Check that this is ComfyUI's address."
            )
        return response


def _rejection(body: dict[str, Any]) -> str:
    faults = [
        f"{node['class_type']}: {error['message']} ({error['details'][:120]})"
        for node in dict(body.get("node_errors") or {}).values()
        for error in node["errors"]
    ]
    cause = "; ".join(faults[:3]) or body["error"]["message"].rstrip(".")
    return f"ComfyUI refused the job. {cause}. An admin can update ComfyUI, or run: muninn doctor"


def _failure(events: dict[str, Any]) -> str:
    if error := events.get("execution_error"):
        cause = error["exception_message"].strip().partition("\n")[0][:200].rstrip(".")
        return f"ComfyUI failed in {error['node_type']}: {cause}."
    return "Someone stopped the job in ComfyUI. Please ask again."
