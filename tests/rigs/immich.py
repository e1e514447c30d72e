"""A stand-in for Immich 3, written from its API's source. It refuses any field or path that Immich does not have."""

import io
from collections import Counter
from datetime import datetime
from typing import Literal
from uuid import NAMESPACE_URL, UUID, uuid5

from fastapi import Depends, FastAPI, Header, HTTPException, Query, Response
from PIL import Image, ImageDraw
from pydantic import AwareDatetime, BaseModel, Field

KEY = "k3yOfTheFamilyLibrary"


def id_of(name):
    return uuid5(NAMESPACE_URL, name)


def photo(name, taken, people=(), city=None, country=None, album=None, **more):
    usual = {"state": None, "type": "IMAGE", "visibility": "timeline", "isFavorite": False}
    taken = datetime.fromisoformat(f"{taken}T12:00Z")
    return (
        usual
        | {"name": name, "taken": taken, "people": people, "city": city, "country": country, "album": album}
        | more
    )


PHOTOS = [
    photo("tree", "2026-12-25", ["Ella Berg", "Oz"], "York", "United Kingdom", isFavorite=True),
    photo("forum", "2026-07-14", ["Ella Berg"], "Rome", "Italy"),
    photo("dog beach", "2026-05-02", ["May"], "Whitby", "United Kingdom"),
    photo("vows", "2019-06-08", ["Oz", "Sam Berg", "Sam Cole"], "Florence", "Italy", "Our Wedding"),
    photo("scan", "2026-07-15", ["Ella Berg"], "Rome", "Italy", visibility="archive"),
    photo("clip", "2026-07-16", ["Ella Berg"], "Rome", "Italy", type="VIDEO"),
]


class Filters(BaseModel, extra="forbid"):
    size: int = Field(250, ge=1, le=1000, strict=True)
    type: Literal["IMAGE", "VIDEO", "AUDIO", "OTHER"] | None = None
    visibility: Literal["archive", "timeline", "hidden", "locked"] | None = None
    personIds: list[UUID] = []
    albumIds: list[UUID] = []
    takenAfter: AwareDatetime | None = None
    takenBefore: AwareDatetime | None = None
    isFavorite: bool | None = None
    city: str | None = None
    state: str | None = None
    country: str | None = None
    withExif: bool = False

    def found(self):
        exact = self.model_dump(
            include={"type", "visibility", "isFavorite", "city", "state", "country"}, exclude_none=True
        )
        return [
            {"id": id_of(each["name"]), "localDateTime": each["taken"], "originalFileName": each["name"]}
            | ({"exifInfo": {"city": each["city"]}} if self.withExif else {})
            for each in PHOTOS
            if exact.items() <= each.items()
            and set(self.personIds) <= set(map(id_of, each["people"]))
            and set(self.albumIds) <= {id_of(each["album"] or "")}
            and (self.takenAfter or each["taken"]) <= each["taken"] <= (self.takenBefore or each["taken"])
        ][: self.size]


class Smart(Filters):
    query: str


def page(items):
    return {"albums": {"items": []}, "assets": {"items": items, "count": len(items), "nextPage": None}}


def immich():
    """`app.state.permissions` are the key's."""
    app = FastAPI()
    app.state.permissions = {"album.read", "asset.read", "asset.view", "person.read"}

    def needs(permission):
        def check(x_api_key: str = Header("")):
            if x_api_key != KEY:
                raise HTTPException(401)
            if permission not in app.state.permissions:
                raise HTTPException(403)

        return {"dependencies": [Depends(check)]}

    @app.get("/api/albums", **needs("album.read"))
    def albums():
        sizes = Counter(each["album"] for each in PHOTOS if each["album"])
        return [{"id": id_of(name), "albumName": name, "assetCount": size} for name, size in sizes.items()]

    @app.get("/api/people", **needs("person.read"))
    def people(page: int = Query(1, ge=1), size: int = Query(500, ge=1, le=1000)):
        names = [*sorted({name for each in PHOTOS for name in each["people"]}), ""]
        listed = [{"id": id_of(name), "name": name} for name in names[(page - 1) * size : page * size]]
        return {"people": listed, "hasNextPage": page * size < len(names)}

    @app.get("/api/search/suggestions", **needs("asset.read"))
    def suggestions(type: Literal["country", "state", "city"]):
        return sorted({each[type] for each in PHOTOS if each[type]})

    @app.post("/api/search/metadata", **needs("asset.read"))
    def metadata(filters: Filters):
        return page(filters.found())

    @app.post("/api/search/random", **needs("asset.read"))
    def random(filters: Filters):
        return filters.found()

    @app.post("/api/search/smart", **needs("asset.read"))
    def smart(filters: Smart):
        return page(sorted(filters.found(), key=lambda each: each["originalFileName"] != filters.query))

    @app.get("/api/assets/{asset}/thumbnail", **needs("asset.view"))
    def thumbnail(asset: UUID, size: Literal["thumbnail", "preview", "fullsize"] = "thumbnail"):
        picture, file = Image.new("RGB", (1440, 960), "skyblue"), io.BytesIO()
        ImageDraw.Draw(picture).ellipse((-300, 560, 1300, 1600), "seagreen")
        ImageDraw.Draw(picture).circle((1050, 260), 110, "gold")
        picture.save(file, "JPEG", comment=str(asset))
        return Response(file.getvalue(), media_type="image/jpeg")

    return app
