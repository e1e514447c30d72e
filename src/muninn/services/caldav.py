"""A CalDAV client (RFC 4791) whose every write is conditional on an ETag."""

import ssl
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from urllib.parse import quote, unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

import httpx

from muninn.errors import MuninnError

NAMES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:caldav"}
_XMLNS = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in NAMES.items())
MOST_REDIRECTS = 5


class CalDavError(MuninnError):
    """The server could not be reached, or did not do as asked."""


class Refused(CalDavError):
    """The server is well, but would not take this one request."""


class Changed(Refused):
    """Someone else changed the resource since its ETag was read."""


@dataclass(frozen=True)
class Resource:
    name: str
    etag: str
    data: str


class CalDav:
    """`url` is a calendar's address. For `calendars`, it may be any address of the account."""

    def __init__(self, http: httpx.AsyncClient, url: str, username: str, password: str) -> None:
        self._http = http
        self._auth = (username, password)
        try:
            self._url = httpx.URL(f"{url.rstrip('/')}/")
        except httpx.InvalidURL as error:
            raise CalDavError(f"That is not a web address ({error}). Copy it again from your provider.") from None

    async def calendars(self) -> dict[str, str]:
        """The address and the name of each calendar that takes events."""
        try:
            if found := await self._calendars_at(self._url, depth=0):
                return found
            principal = await self._follow(self._url, "d:current-user-principal")
        except Refused:
            principal = await self._follow(self._url.join("/.well-known/caldav"), "d:current-user-principal")
        return await self._calendars_at(await self._follow(principal, "c:calendar-home-set"), depth=1)

    async def etags(self) -> dict[str, str]:
        """Every event's name and ETag. A listing with a hole in it is an error."""
        only_events = '<c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT"/></c:comp-filter>'
        query = f"<c:calendar-query {_XMLNS}><d:prop><d:getetag/></d:prop><c:filter>{only_events}</c:filter></c:calendar-query>"
        responses = await self._multistatus("REPORT", self._url, query, depth=1)
        if any(" 507" in response.findtext("d:status", "", NAMES) for response in responses):
            raise CalDavError(f"{self._url.host} listed only part of the calendar. Raise its limit on results.")
        return {_name(each): _text(each, "d:getetag") for each in responses if not _text(each, "d:href").endswith("/")}

    async def fetch(self, names: Sequence[str]) -> list[Resource]:
        hrefs = "".join(f"<d:href>{escape(self._address(name).raw_path.decode())}</d:href>" for name in names)
        query = f"<c:calendar-multiget {_XMLNS}><d:prop><d:getetag/><c:calendar-data/></d:prop>{hrefs}</c:calendar-multiget>"
        responses = await self._multistatus("REPORT", self._url, query, depth=1)
        resources = [Resource(_name(r), _text(r, "d:getetag"), _text(r, "c:calendar-data")) for r in responses]
        return [resource for resource in resources if resource.data]

    async def put(self, name: str, data: str, etag: str | None) -> str:
        """With no ETag, only creates. Gives the new ETag, which a server that altered the data must be asked for."""
        condition = {"If-None-Match": "*"} if etag is None else {"If-Match": etag}
        headers = {"Content-Type": "text/calendar; charset=utf-8", **condition}
        response = await self._send("PUT", self._address(name), data, headers)
        return str(response.headers.get("ETag") or "".join(resource.etag for resource in await self.fetch([name])))

    async def delete(self, name: str, etag: str) -> None:
        await self._send("DELETE", self._address(name), "", {"If-Match": etag})

    def _address(self, name: str) -> httpx.URL:
        return self._url.join(f"./{quote(name, safe='@')}")

    async def _calendars_at(self, url: httpx.URL, depth: int) -> dict[str, str]:
        found = {}
        for each in await self._properties(
            url, depth, "d:resourcetype", "d:displayname", "c:supported-calendar-component-set"
        ):
            takes = [component.get("name") for component in each.iterfind(".//c:comp", NAMES)] or ["VEVENT"]
            if each.find(".//d:resourcetype/c:calendar", NAMES) is not None and "VEVENT" in takes:
                found[str(self._same_server(url.join(_text(each, "d:href"))))] = _text(each, "d:displayname") or _name(
                    each
                )
        return found

    async def _follow(self, url: httpx.URL, name: str) -> httpx.URL:
        hrefs = [each.findall(f".//{name}/d:href", NAMES) for each in await self._properties(url, 0, name)]
        for href in chain(*hrefs):
            return url.join((href.text or "").strip())
        raise Refused(f"I found no calendars at {url}. Use the CalDAV address that your provider gives.")

    async def _properties(self, url: httpx.URL, depth: int, *names: str) -> list[Element]:
        wanted = "".join(f"<{name}/>" for name in names)
        return await self._multistatus(
            "PROPFIND", url, f"<d:propfind {_XMLNS}><d:prop>{wanted}</d:prop></d:propfind>", depth
        )

    async def _multistatus(self, method: str, url: httpx.URL, body: str, depth: int) -> list[Element]:
        response = await self._send(method, url, body, {"Depth": str(depth), "Content-Type": "application/xml"})
        try:
            if response.status_code == httpx.codes.MULTI_STATUS:
                return ElementTree.fromstring(response.content).findall("d:response", NAMES)
        except ElementTree.ParseError:
            pass
        raise Refused(f"{url} did not answer as a CalDAV server does. Check the address.")

    def _same_server(self, url: httpx.URL) -> httpx.URL:
        """The password goes only where its owner said."""
        url = url.copy_with(port=url.port)
        if (url.scheme, url.host, url.port) != (self._url.scheme, self._url.host, self._url.port):
            raise CalDavError(f"The server points to {url}. If you trust that address, connect with it.")
        return url

    async def _send(self, method: str, url: httpx.URL, body: str, headers: Mapping[str, str]) -> httpx.Response:
        for _ in range(MOST_REDIRECTS):
            try:
                response = await self._http.request(
                    method, self._same_server(url), content=body, headers=headers, auth=self._auth
                )
            except httpx.HTTPError as error:
                raise _unreachable(url.host, error) from None
            if not response.has_redirect_location:
                break
            url = url.join(response.headers["Location"])
        answer = f"{url.host} answered {response.status_code} {response.reason_phrase} for {url.path}."
        if response.status_code == httpx.codes.UNAUTHORIZED:
            raise CalDavError(f"{url.host} refused the user name or password. Run: muninn connect calendar")
        if response.status_code == httpx.codes.PRECONDITION_FAILED:
            raise Changed(answer)
        if response.is_client_error:
            raise Refused(f"{answer} Check the address, and that this account may use that calendar.")
        if not response.is_success:
            raise CalDavError(f"{answer} Check that the server is well.")
        return response


def _unreachable(host: str, error: httpx.HTTPError) -> CalDavError:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    if isinstance(cause, ssl.SSLCertVerificationError):
        return CalDavError(
            f"The certificate of {host} is not trusted ({cause.verify_message}). Renew it, or install its authority."
        )
    return CalDavError(
        f"I cannot reach {host} ({type(error).__name__}). Check the address, and that the server is running."
    )


def _text(response: Element, name: str) -> str:
    return response.findtext(f".//{name}", "", NAMES).strip()


def _name(response: Element) -> str:
    return unquote(_text(response, "d:href").rstrip("/").rpartition("/")[2])
