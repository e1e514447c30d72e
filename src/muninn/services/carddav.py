"""A CardDAV address book (RFC 6352): finding it, reading it, and adding to it."""

import asyncio
from hashlib import sha256
from typing import Any

import httpx

from muninn.errors import MuninnError
from muninn.services.vcards import Contact, read_contact

_NAMESPACES = {"d": "DAV:", "c": "urn:ietf:params:xml:ns:carddav"}
_DECLARED = " ".join(f'xmlns:{prefix}="{name}"' for prefix, name in _NAMESPACES.items())
_WHAT_IS_HERE = (
    f"<d:propfind {_DECLARED}><d:prop><d:resourcetype/><d:current-user-principal/><c:addressbook-home-set/>"
    "</d:prop></d:propfind>"
)
_EVERY_CARD = (
    f"<c:addressbook-query {_DECLARED}><d:prop><c:address-data/></d:prop>"
    '<c:filter><c:prop-filter name="FN"/></c:filter></c:addressbook-query>'
)
_NEW_BOOK = (
    f"<d:mkcol {_DECLARED}><d:set><d:prop><d:resourcetype><d:collection/><c:addressbook/></d:resourcetype>"
    "<d:displayname>Contacts</d:displayname></d:prop></d:set></d:mkcol>"
)
MOST_DISCOVERY_STEPS = 8


class AddressBook:
    def __init__(self, http: httpx.AsyncClient, url: str, username: str, password: str) -> None:
        self._http = http
        self._auth = (username, password)
        self._read: dict[bytes, Contact | None] = {}
        self.url = httpx.URL(url.rstrip("/") + "/")

    async def discover(self) -> str:
        """From a server's, a user's or a book's address to the book's. A user with no book gets one."""
        places, home = [self.url, self.url.join("/.well-known/carddav")], None
        for step, place in enumerate(places):
            if step == MOST_DISCOVERY_STEPS:
                break
            response = await self._request("PROPFIND", place, _WHAT_IS_HERE, Depth="1")
            if books := _texts(response, "//d:response[.//d:resourcetype/c:addressbook]/d:href"):
                return str(self._beside(place, books[0]))
            homes = _texts(response, "//c:addressbook-home-set/d:href")
            home = self._beside(place, homes[0]) if homes else home
            moved = [response.headers["Location"]] if response.has_redirect_location else []
            leads = [*homes, *_texts(response, "//d:current-user-principal/d:href"), *moved]
            if leads and (lead := self._beside(place, leads[0])) not in places:
                places.insert(step + 1, lead)
        if home is None:
            raise MuninnError(f"I found no CardDAV address book at {self.url}. Give the address book's own URL.")
        self._expect(await self._request("MKCOL", home.join("contacts/"), _NEW_BOOK))
        return str(home.join("contacts/"))

    async def contacts(self) -> list[Contact]:
        response = self._expect(await self._request("REPORT", self.url, _EVERY_CARD, Depth="1"))
        return await asyncio.to_thread(self._contacts_in, response)

    async def add(self, uid: str, card: str) -> bool:
        """False if that card is already there. Nothing is ever overwritten."""
        headers = {"Content-Type": "text/vcard; charset=utf-8", "If-None-Match": "*"}
        response = await self._request("PUT", self._place_of(uid), card, **headers)
        if response.status_code == 412 or "no-uid-conflict" in response.text:
            return False
        return bool(self._expect(response))

    async def remove(self, uid: str) -> None:
        self._expect(await self._request("DELETE", self._place_of(uid), ""))

    def _contacts_in(self, response: httpx.Response) -> list[Contact]:
        """Parsing is the slow part, so a card that has not changed is not parsed again."""
        cards = {sha256(text.encode()).digest(): text for text in _texts(response, "//c:address-data")}
        self._read = {key: self._read.get(key) or read_contact(text) for key, text in cards.items()}
        return sorted(filter(None, self._read.values()), key=lambda contact: contact.name.casefold())

    def _place_of(self, uid: str) -> httpx.URL:
        return self.url.join(f"{sha256(uid.encode()).hexdigest()[:32]}.vcf")

    def _beside(self, place: httpx.URL, href: str) -> httpx.URL:
        url = place.join(href)
        if (url.scheme, url.netloc) != (self.url.scheme, self.url.netloc):
            raise MuninnError(f"The server points to {url}. If you trust that with your password, connect to it.")
        return url

    async def _request(self, method: str, url: httpx.URL, body: str, **headers: str) -> httpx.Response:
        headers = {"Content-Type": "application/xml; charset=utf-8"} | headers
        try:
            response = await self._http.request(method, url, content=body, headers=headers, auth=self._auth)
        except httpx.TransportError as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                cure = "Check its name, or add your own authority to the system's certificates."
                raise MuninnError(f"I do not trust the certificate of {url.host}. {cure}") from None
            if method in ("PUT", "DELETE") and not isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
                raise  # it may have happened, and a MuninnError would say that it did not
            raise MuninnError(f"I cannot reach the address book at {url.host}. Check that its server is up.") from None
        if response.status_code == 401:
            raise MuninnError(f"{url.host} refused the user name or password. Run: muninn connect contacts")
        return response

    def _expect(self, response: httpx.Response) -> httpx.Response:
        if not response.is_success:
            raise MuninnError(
                f"The address book at {self.url} answered {response.status_code} {response.reason_phrase}. "
                "Check that it is still there and that this user may use it."
            )
        return response


def _texts(response: httpx.Response, path: str) -> list[str]:
    from lxml import etree

    if response.status_code != 207:
        return []
    try:
        root: Any = etree.fromstring(response.content, etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError:
        raise MuninnError(f"{response.url.host} sent a damaged answer. Please try again.") from None
    return [element.text.strip() for element in root.xpath(path, namespaces=_NAMESPACES) if element.text]
