"""A read-only client of Immich, the photo library."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, TypeVar
from uuid import UUID

import httpx
from pydantic import AliasPath, BaseModel, Field, TypeAdapter, ValidationError

from muninn.errors import MuninnError

T = TypeVar("T")

PERMISSIONS = "album.read, asset.read, asset.view and person.read"
PICTURE_TYPES = {"image/jpeg": "jpg", "image/webp": "webp", "image/png": "png"}
MAX_REPLY_BYTES = 20_000_000
PEOPLE_PER_PAGE = 1000
MAX_PEOPLE_PAGES = 5


class Face(BaseModel):
    id: UUID
    name: str


class Album(BaseModel):
    id: UUID
    name: str = Field(alias="albumName")
    size: int = Field(alias="assetCount")


class Photo(BaseModel):
    id: UUID
    taken: datetime = Field(alias="localDateTime")
    city: str | None = Field(None, validation_alias=AliasPath("exifInfo", "city"))


class _People(BaseModel):
    people: list[Face]
    more: bool = Field(False, alias="hasNextPage")


class _Page(BaseModel):
    items: list[Photo]


class _Found(BaseModel):
    assets: _Page


@dataclass(frozen=True)
class Place:
    kind: Literal["city", "state", "country"]
    name: str


@dataclass
class Search:
    faces: list[Face] = field(default_factory=list)
    album: Album | None = None
    place: Place | None = None
    period: tuple[datetime, datetime] | None = None
    favourites: bool = False
    looks_like: str = ""
    """Free words. Immich ranks by them, so there is always a best match."""

    def filters(self) -> dict[str, Any]:
        # Without a visibility, archived photos come too.
        filters: dict[str, Any] = {"type": "IMAGE", "visibility": "timeline"}
        if self.faces:
            filters["personIds"] = [str(face.id) for face in self.faces]
        if self.album:
            filters["albumIds"] = [str(self.album.id)]
        if self.place:
            filters[self.place.kind] = self.place.name
        if self.period:
            filters["takenAfter"], filters["takenBefore"] = (moment.isoformat() for moment in self.period)
        if self.favourites:
            filters["isFavorite"] = True
        return filters


class Immich:
    def __init__(self, http: httpx.AsyncClient, url: str, key: str) -> None:
        self._http = http
        self._url = url.rstrip("/").removesuffix("/api")
        self._key = key

    async def albums(self) -> list[Album]:
        return await self._read(list[Album], "GET", "albums")

    async def faces(self) -> list[Face]:
        """The people who have a name. Immich lists them before the unnamed."""
        named = []
        for page in range(1, MAX_PEOPLE_PAGES + 1):
            found = await self._read(_People, "GET", "people", params={"page": page, "size": PEOPLE_PER_PAGE})
            named += [face for face in found.people if face.name]
            if not found.more or not found.people[-1].name:
                break
        return named

    async def places(self) -> list[Place]:
        async def of(kind: Literal["city", "state", "country"]) -> list[Place]:
            names = await self._read(list[str | None], "GET", "search/suggestions", params={"type": kind})
            return [Place(kind, name) for name in names if name]

        return [place for some in await asyncio.gather(of("country"), of("city"), of("state")) for place in some]

    async def search(self, search: Search, limit: int, shuffled: bool = False) -> list[Photo]:
        """The best matches for free words; otherwise the newest, or a random draw."""
        body = search.filters() | {"size": limit}
        if search.looks_like:
            body["query"] = search.looks_like
            return (await self._read(_Found, "POST", "search/smart", json=body)).assets.items
        if shuffled:
            return await self._read(list[Photo], "POST", "search/random", json=body)
        return (await self._read(_Found, "POST", "search/metadata", json=body | {"withExif": True})).assets.items

    async def picture(self, photo_id: UUID) -> tuple[bytes, str]:
        """A copy of about screen size, and its media type."""
        data, media_type = await self._fetch("GET", f"assets/{photo_id}/thumbnail", params={"size": "preview"})
        if media_type not in PICTURE_TYPES:
            raise MuninnError("Immich sent something that is not a picture. Check its thumbnail jobs.")
        return data, media_type

    async def _read(self, shape: type[T], method: str, path: str, **request: Any) -> T:
        data, _ = await self._fetch(method, path, **request)
        try:
            return TypeAdapter(shape).validate_json(data)
        except ValidationError:
            raise MuninnError(f"{self._url} does not answer like Immich. Check the address.") from None

    async def _fetch(self, method: str, path: str, **request: Any) -> tuple[bytes, str]:
        url, data = f"{self._url}/api/{path}", bytearray()
        try:
            async with self._http.stream(method, url, headers={"x-api-key": self._key}, **request) as response:
                if not response.is_success:
                    raise MuninnError(self._trouble(response.status_code, path))
                async for chunk in response.aiter_bytes():
                    data += chunk
                    if len(data) > MAX_REPLY_BYTES:
                        raise MuninnError(f"Immich sent more than {MAX_REPLY_BYTES:,} bytes. Lower its preview size.")
        except (httpx.RequestError, httpx.InvalidURL):
            raise MuninnError(f"I cannot reach Immich at {self._url}. Check that it is running.") from None
        return bytes(data), response.headers.get("content-type", "")

    def _trouble(self, status: int, path: str) -> str:
        if status == 401:
            return "Immich refused the API key. An admin can make a new one and run: muninn connect photos"
        if status == 403:
            return f"The Immich API key lacks a permission. It needs {PERMISSIONS}."
        if path == "search/smart":
            return "Immich could not search by description. Check that its smart search is on."
        if path.startswith("assets/"):
            return "Immich has no copy of that photo to show. Check its thumbnail jobs."
        return f"Immich at {self._url} answered with status {status}. Check the address, and its log."
