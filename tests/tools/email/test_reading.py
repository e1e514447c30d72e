import socket
import stat
from base64 import b64encode

import pytest

from muninn.errors import MuninnError
from muninn.ops import doctor
from muninn.services.mail.imap import Session
from muninn.tools.email.accounts import EmailSettings
from tests.rigs.mail import PASSWORD
from tests.support import ADA, KIT, OZ, wait_until

pytestmark = pytest.mark.mail


async def test_list_then_read_leaves_mail_unread(box, say, call):
    box.put("Old news", flags=r"(\Seen)")
    box.put("Trip", "Bring boots.", "School <office@school.example>")
    box.put("Lunch?")
    assert (await say("check my email")).text.splitlines()[:2] == [
        "3 mails in your inbox:",
        '1. "Lunch?" from Sam Reed, Wednesday 10 March at 10:00 am (unread)',
    ]
    reply = await say("read the second one")
    assert (reply.lane, "Bring boots." in reply.text) == ("reflex", True)
    assert "Old news" in (await say("read the last one")).text
    assert "only 3 mails" in (await say("read number 7")).text
    assert box.subjects(criteria="UNSEEN") == ["Trip", "Lunch?"]
    receipt = (await call("email_list", unread=True)).receipt
    assert receipt.outside and receipt.text.startswith("2 unread mails")


async def test_the_latest_twenty_are_all_that_is_fetched(servers, connect, call):
    servers.fill("many@test.example", (f"Subject: Number {n}\n\nText".encode() for n in range(300)))
    await connect("many@test.example")
    lines = (await call("email_list")).receipt.text.splitlines()
    assert lines[0] == "300 mails in your inbox. The latest 20:"
    assert "Number 299" in lines[1] and "Number 280" in lines[20]
    wait_until(lambda: len(servers.fetched("many@test.example")) == 2)
    assert sorted(servers.fetched("many@test.example")) == [(0, 0), (20, 0)]


async def test_html_charsets_and_attachment_names(box, say):
    html = "<style>p{}</style><p>Привет,\n мир &amp; all</p><div style='display: none'>unseen</div>Bye<br>now"
    box.put_raw(
        b"From: =?iso-8859-1?q?Ren=E9e?= <r@example.com>\nSubject: =?iso-2022-jp?b?GyRCMnE1RBsoQg==?=\n"
        b"Content-Type: multipart/mixed; boundary=x\n\n--x\nContent-Type: text/html; charset=koi8-r\n"
        b"Content-Transfer-Encoding: base64\n\n" + b64encode(html.encode("koi8-r")) + b"\n--x\n"
        b"Content-Type: application/pdf\nContent-Disposition: attachment; filename*=utf-8''M%C3%A4rz.pdf\n\nx\n--x--\n"
    )
    assert (await say("read my latest email")).text == (
        '"会議" from Renée (r@example.com)\n\nПривет, мир & all\nBye\nnow\n\nAttached: März.pdf'
    )


async def test_a_broken_mail_does_not_hide_the_others(box, say):
    box.put("Fine")
    box.put_raw(
        b"From: \xff\xfe <<\nSubject: =?nonsense?b?!!?= \xe9\nDate: never\nContent-Type: text/plain; charset=x\n\n\xff"
    )
    box.put_raw(b"Subject: =?utf-8?b?a?=\n\nStill here")
    assert "Fine" in (await say("check my mail")).text
    assert "Still here" in (await say("read the first one")).text
    assert (await say("read the second one")).calls[0].ok


async def test_search_words_stay_text(box, say, call):
    box.put("Rechnung", "Die Gebühr ist fällig.")
    box.put("Other", sender="bank@example.com")
    assert "1 mail" in (await say("search my mail for Gebühr")).text
    assert "Other" in (await say("has the bank emailed me")).text
    assert "no mail" in (await call("email_search", words='x" OR ALL\r\nA1 LOGOUT')).receipt.text


async def test_filing_touches_one_mail_and_can_be_undone(box, say):
    box.put("Flagged by another program", flags=r"(\Deleted)")
    for subject in "ABCD":
        box.put(subject)
    await say("check my email")
    await say("mark the first one as read")
    assert box.subjects(criteria="SEEN") == ["D"]
    await say("archive it")
    assert box.subjects("Archive") == ["D"]
    await say("delete the second one")
    assert box.subjects("Papierkorb") == ["C"]
    await say("undo")
    assert box.subjects("Papierkorb") == []
    assert '"B" from Sam Reed' in (await say("delete the third one permanently")).text
    assert "B" in box.subjects()
    await say("yes")
    assert box.subjects() == ["Flagged by another program", "A", "C"]
    assert "Papierkorb" in (await say("list my mail folders")).text
    assert '"D"' in (await say("show my archived mail")).text


async def test_a_server_without_move(box, say, monkeypatch):
    monkeypatch.setattr(Session, "_abilities", ["UIDPLUS"])
    box.put("Flagged by another program", flags=r"(\Deleted)")
    box.put("A")
    await say("archive my latest email")
    assert (box.subjects(), box.subjects("Archive")) == (["Flagged by another program"], ["A"])


async def test_a_mail_in_view_is_not_taken_for_one_that_a_model_made_up(box, say, model):
    box.put("Keep")
    await say("read my latest email")
    model.script = [{"delete": {"which": "fitness newsletter"}}]
    await say("that email the gym sent needs to be deleted")
    assert model.requests and box.subjects() == ["Keep"]


@pytest.mark.parametrize(
    ("said", "left"),
    [
        (["archive the gardening newsletter"], ["Museum trip", "Offer"]),
        (["bin the musuem email, I have read it"], ["Offer", "Spring newsletter"]),
        (["check my email", "get rid of the school one"], ["Offer", "Spring newsletter"]),
        (["when is the trip in the school's email?", "archive that one"], ["Offer", "Spring newsletter"]),
        (["delete the email from Tom"], ["Museum trip", "Offer", "Spring newsletter"]),
    ],
)
async def test_code_finds_the_mail_that_is_meant(box, say, model, said, left):
    box.put("Museum trip", sender="Oakfield School <office@school.example>")
    box.put("Offer", sender="Customer Care <care@shop.example>")
    box.put("Spring newsletter", sender="Garden Weekly <news@garden.example>")
    replies = [(await say(text)).text for text in said]
    assert box.subjects() == left, replies
    assert not model.requests


async def test_everything_is_marked_as_read_and_back_but_never_deleted(box, say, call):
    box.put("Old", "That is all.", flags=r"(\Seen)")
    box.put("A")
    box.put("B")
    await say("mark all my emails as read")
    assert box.subjects(criteria="UNSEEN") == []
    await say("undo")
    assert "one mail at a time" in (await call("email_delete", which="all my emails")).receipt.text
    assert (box.subjects(criteria="SEEN"), box.subjects(criteria="UNSEEN")) == (["Old"], ["A", "B"])


async def test_asks_which_of_several(box, say):
    box.put("Boiler")
    box.put("Garden")
    assert (await say("delete the email from Sam")).text.startswith("Which one?")
    await say("the boiler one")
    await say("yes")
    assert box.subjects() == ["Garden"]


async def test_it_is_mail_only_straight_after_mail(box, say):
    box.put("Keep")
    await say("read my latest email")
    await say("add milk to the shopping list")
    await say("delete it")
    assert box.subjects() == ["Keep"]


async def test_renumbered_folder(box, call, say):
    def make_folder(subject):
        box.client.create("Bills")
        box.client.append("Bills", None, None, f"Subject: {subject}\r\n\r\nx".encode())

    make_folder("Old")
    await call("email_list", folder="bills")
    box.client.delete("Bills")
    make_folder("New")
    assert "UIDVALIDITY" in (await call("email_delete", which="the first one")).receipt.text
    assert box.subjects("Bills") == ["New"]


@pytest.mark.parametrize(("command", "words"), [("FETCH", "nothing was changed"), ("MOVE", "cannot tell whether")])
async def test_dropped_connection(box, say, monkeypatch, command, words):
    box.put("A")
    send = Session._uid

    def cut(session, name, *arguments):
        if name == command:
            session._client.sock.shutdown(socket.SHUT_RDWR)
        return send(session, name, *arguments)

    monkeypatch.setattr(Session, "_uid", cut)
    text = (await say("archive my latest email")).text
    assert "dropped" in text and words in text
    assert box.subjects() == ["A"]


async def test_a_mailbox_is_its_owners_alone(new_mailbox, say, call):
    ada = await new_mailbox(who=ADA)
    ada.put("Surprise party")
    [handle] = (await call("email_list", who=ADA)).receipt.subject["listed"]
    assert "no mailbox" in (await say("check my email", OZ)).text
    await new_mailbox(who=OZ)
    assert "no mail account called" in (await call("email_read", pinned_mail=handle)).receipt.text
    assert "private" in (await say("check my email", ADA, shared=True)).text
    assert "not allowed" in (await say("check my email", KIT)).text


async def test_several_accounts(box, new_mailbox, say, house):
    work = await new_mailbox(name="work", security="starttls")
    box.put("At home")
    work.put("At work")
    assert "2 mails" in (await say("check my email")).text
    assert "At home" not in (await say("check my work email")).text
    assert "(work)" in (await say("list my mail accounts")).text
    assert "disconnected" in (await say("!unmail work")).text
    assert [account.address for account in house.config[EmailSettings].accounts] == [box.address]


@pytest.mark.parametrize("security", ["ssl", "starttls"])
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"password": "wrông"}, "refused the user name or password"),
        ({"password": "wrong"}, "refused the user name or password"),
        ({"ca_file": None}, "do not trust the certificate"),
        ({"smtp_host": "localhost"}, "do not trust the certificate of localhost"),
        ({"imap_host": ""}, "--imap-host"),
    ],
)
async def test_connect_names_the_cause_and_saves_nothing(connect, house, security, change, cause):
    with pytest.raises(MuninnError, match=cause):
        await connect("oz@test.example", security=security, **change)
    assert not house.config[EmailSettings].accounts


async def test_the_password_is_kept_apart_and_leaves_with_its_owner(new_mailbox, house):
    await new_mailbox(who=ADA)
    secrets = house.config.home / "secrets.toml"
    assert PASSWORD in secrets.read_text() and stat.S_IMODE(secrets.stat().st_mode) == 0o600
    assert PASSWORD not in (house.config.home / "config.toml").read_text()
    assert PASSWORD in house.config.secrets()
    assert (await doctor.run_check(house, house.toolbox.features["email"].check[0]))["ok"]
    await house.db.execute("DELETE FROM people WHERE id = ?", ADA)
    await house.jobs.add("email.tidy")
    await house.jobs.run_due()
    assert PASSWORD not in secrets.read_text()


def test_connect_from_the_command_line(muninn, servers):
    options = [f"--{key.replace('_', '-')}={value}" for key, value in servers.form("cli@test.example").items()]
    assert "Connected cli@test.example" in muninn.run("connect", "mail", *options).stdout
    assert muninn.json("ask", "any new mail?")[0]["reply"] == "There is no unread mail in your inbox."
