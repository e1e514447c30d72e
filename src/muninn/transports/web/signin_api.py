"""Trading a one-time link for a session, and giving it up."""

from collections import deque
from datetime import datetime, timedelta

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel

from muninn.messages import Role
from muninn.toolbox import House
from muninn.transports.web.auth import COOKIE, Caller, Home
from muninn.transports.web.shapes import Short

router = APIRouter(prefix="/api", tags=["sign-in"])

MAX_FAILURES = 10
FAILURES_COUNT_FOR = timedelta(minutes=1)
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow; the server ends an idle session sooner
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrome": "Chrome", "Safari": "Safari"}
SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


class Failures:
    """The latest failed sign-ins, by the address that they came from."""

    def __init__(self, house: House) -> None:
        self._clock = house.clock
        self._latest: deque[tuple[str, datetime]] = deque(maxlen=1000)

    def note(self, client: str) -> None:
        self._latest.append((client, self._clock.now()))

    def of(self, client: str) -> int:
        since = self._clock.now() - FAILURES_COUNT_FOR
        return sum(who == client and at > since for who, at in self._latest)


class Link(BaseModel):
    token: Short
    """What follows the # in a sign-in link."""


def _browser(user_agent: str) -> str:
    browser = next((name for mark, name in BROWSERS.items() if mark in user_agent), "A browser")
    return next((f"{browser} on {system}" for system in SYSTEMS if system in user_agent), browser)


@router.post("/signin")
async def sign_in(request: Request, response: Response, house: Home, link: Link) -> None:
    """Use up a link, and get a session cookie."""
    failures, client = house.part(Failures), request.client.host if request.client else ""
    if failures.of(client) >= MAX_FAILURES:
        raise HTTPException(429, "Too many wrong links. Wait a minute, then try again.", {"Retry-After": "60"})
    if not (session := await house.credentials.redeem(link.token, _browser(request.headers.get("user-agent", "")))):
        failures.note(client)
        raise HTTPException(401, "That link is wrong, used or too old. Ask for a new one.")
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(COOKIE, session, COOKIE_SECONDS, httponly=True, samesite="strict", secure=secure)


@router.post("/signout")
async def sign_out(response: Response, house: Home, caller: Caller) -> None:
    """Revoke the session or token that this request came with."""
    await house.credentials.revoke(caller.credential_id)
    response.delete_cookie(COOKIE)


class Me(BaseModel):
    name: str
    role: Role
    shared: bool
    """Whether this is a shared device rather than a person."""
    timezone: str


@router.get("/me")
async def me(house: Home, caller: Caller) -> Me:
    """Who you are signed in as."""
    return Me(name=caller.person.name, role=caller.person.role, shared=caller.shared, timezone=house.config.zone.key)
