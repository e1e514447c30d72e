import imaplib
from email import message_from_bytes, policy
from email.message import EmailMessage
from uuid import uuid4

import pytest

from muninn.ops import doctor
from tests.rigs.mail import mail_servers
from tests.support import NOW, OZ


class Mailbox:
    """A new user's mail, as another mail program sees it. Its UIDs differ from its positions."""

    def __init__(self, servers):
        self.servers = servers
        self.address = f"u{uuid4().hex[:8]}@test.example"
        self.client = servers.imap(self.address)
        for _ in range(3):
            self.put("Gone")
        self.client.select()
        self.client.store("1:*", "+FLAGS", r"\Deleted")
        self.client.expunge()

    def put(self, subject, text="Hello.", sender="Sam Reed <sam@example.com>", flags=None, attach=None, **headers):
        message = EmailMessage()
        usual = {"To": self.address, "Date": NOW, "Message_ID": f"<{uuid4().hex}@example.com>"}
        for name, value in ({"From": sender, "Subject": subject} | usual | headers).items():
            message[name.replace("_", "-")] = value
        message.set_content(text)
        if attach:
            message.add_attachment(attach, subtype="calendar", filename="invite.ics")
        self.put_raw(message.as_bytes(policy=policy.SMTP.clone(max_line_length=998)), flags)

    def put_raw(self, content, flags=None):
        self.client.append("INBOX", flags, imaplib.Time2Internaldate(NOW), content)

    def mails(self, folder="INBOX", criteria="ALL"):
        self.client.select(folder, readonly=True)
        numbers = self.client.search(None, criteria)[1][0].split()
        return [
            message_from_bytes(self.client.fetch(n, "BODY.PEEK[]")[1][0][1], policy=policy.default) for n in numbers
        ]

    def subjects(self, folder="INBOX", criteria="ALL"):
        return [mail["Subject"] for mail in self.mails(folder, criteria)]


@pytest.fixture(scope="session")
def running_servers():
    with mail_servers() as servers:
        yield servers


@pytest.fixture
def servers(running_servers):
    running_servers.sent.clear()
    running_servers.hangs_up = False
    return running_servers


@pytest.fixture
def connect(house, servers):
    async def connect(address, who=OZ, security="ssl", **changes):
        return await doctor.connect(
            house, await house.people.get(who), "mail", servers.form(address, security) | changes
        )

    return connect


@pytest.fixture
def new_mailbox(servers, connect):
    made = []

    async def new_mailbox(**options):
        made.append(Mailbox(servers))
        await connect(made[-1].address, **options)
        return made[-1]

    yield new_mailbox
    for mailbox in made:
        mailbox.client.logout()


@pytest.fixture
async def box(new_mailbox):
    """Oz's."""
    return await new_mailbox()
