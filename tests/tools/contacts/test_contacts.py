import re
from base64 import b64encode
from pathlib import Path

import httpx
import pytest

from muninn.errors import MuninnError
from muninn.ops import doctor
from muninn.services.carddav import AddressBook
from muninn.services.vcards import cards_in_file
from muninn.tools.contacts.book import ContactsSettings
from muninn.tools.contacts.setup import import_file
from tests.rigs.radicale import radicale
from tests.support import ADA, GUS, KIT, OZ

pytestmark = pytest.mark.dav

CARDS = Path(__file__).parent / "cards"


@pytest.fixture
def dav(tmp_path):
    with radicale(tmp_path / "dav") as server:
        yield server


async def connect(house, url, who=OZ, password="pw"):
    form = {"url": url, "username": "oz", "password": password}
    return await doctor.connect(house, await house.people.get(who), "contacts", form)


async def test_files_as_address_books_write_them(house, dav, say):
    await connect(house, dav.url)
    oz = await house.people.get(OZ)
    for outcome in ("added", "already_there"):
        results = [await import_file(house, oz, b64encode(file.read_bytes())) for file in CARDS.iterdir()]
        assert sum(result[outcome] for result in results) == 6
    for question, answer in {
        "what's Mum's number": "Zoë Lindqvist (Reed, Hall & Co): +44 7700 900123 (mobile); zoe@example.com (other); "
        "4 Mill Lane, Leeds, LS1 1AA, United Kingdom (home)",
        "what is Jorg's address": "Jörg Müller: (030) 555-0142 (work); joerg@example.com; "
        "Hauptstraße 1, Hof 2, Berlin, 10115 (work)",
        "find Priya's mobile number": "Priya Nair: 555 0134 (boat); priya@example.com (work)",
        "look up 5550199 in my contacts": "Quick Plumbing: 555 0199 (mobile)",
        "I need the plumber's number": "Quick Plumbing: 555 0199 (mobile)",
        "and Ivo's?": "Ivo Marsh: +1-555-0188 (home)",
        "is Nunez in my address book": "Ana Núñez: 555 0177 (mobile)",
        "do I have a number for Ivo": "Ivo Marsh: +1-555-0188 (home)",
    }.items():
        assert (await say(question)).text == answer
    stored = (await house.http.get(house.config[ContactsSettings].url, auth=("oz", "pw"))).text
    assert "BDAY:1960-04-02" in stored and stored.count("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBD") == 2


async def test_add_list_undo_and_roles(house, dav, say, call):
    await connect(house, dav.url)
    assert "Added Lucy Hart" in (await say("add Lucy Hart to my contacts with number 555 0134", ADA)).text
    assert "already" in (await say("create a contact for Lucy Hart with number 555-0134")).text
    assert "number or email" in (await say("add Bo to my contacts")).text
    await say("bo@example.com")
    assert (await say("list my contacts")).text == "2 contacts: Bo and Lucy Hart."
    await say("undo")
    await say("add Cy to my contacts")
    assert (await say("got it, 555 0177")).text.endswith("contacts: 555 0177.")
    assert "Added Dr Patel" in (await say("Dr Patel's number is 020 7946 0000, add her to my contacts")).text
    await call("contacts_add", name="Eve\r\nEMAIL:eve@example.com", phone="555 0100")
    assert (await call("contacts_search", query="eve@example.com")).receipt.text.startswith("Nobody")
    assert "Bo" not in (await say("list my contacts")).text
    for who in (KIT, GUS):
        assert "not allowed" in (await say("list my contacts", who)).text
        assert "0134" not in (await say("what's Lucy's number", who)).text


async def test_connect_finds_the_same_book_or_names_the_cause(house, dav, say):
    with pytest.raises(MuninnError, match="refused the user name or password"):
        await connect(house, dav.url, password="wrong")
    with pytest.raises(MuninnError, match="admin"):
        await connect(house, dav.url, who=ADA)
    assert house.config[ContactsSettings].url is None
    for path in ("", "", "/oz", "/oz/contacts/"):
        assert f"{dav.url}/oz/contacts/" in await connect(house, dav.url + path)
    dav.stop()
    assert "cannot reach the address book" in (await say("list my contacts")).text


async def test_the_password_does_not_follow_a_redirect_to_another_host():
    hosts = []

    def redirect(request):
        hosts.append(request.url.host)
        return httpx.Response(301, headers={"Location": "https://other.example/"})

    async with httpx.AsyncClient(transport=httpx.MockTransport(redirect)) as http:
        with pytest.raises(MuninnError, match=r"points to https://other\.example"):
            await AddressBook(http, "https://dav.example", "oz", "pw").discover()
    assert hosts == ["dav.example"]


@pytest.mark.parametrize(
    "data", [b"", b"Name,Phone\nJo,555", b"BEGIN:VCARD\nVERSION:3.0\nFN:Jo", "BEGIN:VCARD".encode("utf-16")]
)
def test_what_is_no_vcard_is_refused_with_the_cure(data):
    with pytest.raises(MuninnError, match="as vCard"):
        cards_in_file(data)


def test_spaces_after_a_soft_line_break_change_nothing():
    data = (CARDS / "outlook.vcf").read_bytes()
    padded = re.sub(rb"=(?=\r?\n)", b"=  ", data)
    assert padded != data and cards_in_file(padded) == cards_in_file(data)


def test_import_from_the_command_line(muninn, dav):
    assert muninn.run("connect", "contacts", "--url", dav.url, "--username", "oz", "--password", "pw").returncode == 0
    assert muninn.json("contacts", "import", CARDS / "google.vcf") == [{"added": 2, "already_there": 0}]
