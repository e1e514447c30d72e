"""Oz's mail in a real Dovecot, and the address book in a real Radicale, as other programs would see them."""

import imaplib
from datetime import datetime, timedelta
from email import message_from_bytes, policy
from email.message import EmailMessage
from pathlib import Path

from benchmarks.support.household.cases import world
from benchmarks.support.household.judge import Entry
from tests.rigs.mail import MailServers

ADDRESS = "oz@test.example"
FILED = {"Papierkorb": "trash", "Archive": "archive"}


class Mailbox:
    def __init__(self, servers: MailServers, now: datetime) -> None:
        self.servers, self._now = servers, now
        self._arranged: dict[str, str] | None = None

    def arrange(self) -> None:
        if self._arranged == self.read() and not self.servers.sent:
            return
        self.servers.sent.clear()
        with self.servers.imap(ADDRESS) as client:
            for folder in ("INBOX", "Sent", *FILED):
                status, [size] = client.select(folder)
                if status == "OK" and int(size):
                    client.store("1:*", "+FLAGS", r"\Deleted")
                    client.expunge()
            for age, mail in reversed(list(enumerate(world()["inbox"], 1))):
                arrived, message = self._now - timedelta(hours=age), EmailMessage()
                headers = {"From": mail["from"], "To": ADDRESS, "Subject": mail["subject"], "Date": arrived}
                for name, value in (headers | {"Message-ID": f"<{age}@example.org>"}).items():
                    message[name] = value
                message.set_content(mail["text"])
                flags = None if mail["unread"] else r"(\Seen)"
                client.append("INBOX", flags, imaplib.Time2Internaldate(arrived), message.as_bytes(policy=policy.SMTP))
        self._arranged = self.read()

    def read(self) -> dict[str, str]:
        """Where each of the world's mails is, by its subject. Dovecot keeps a mail's flags in its file's name."""
        places, maildir = {}, self.servers.folder / "mail" / ADDRESS / "Maildir"
        for folder in ("", *FILED):
            root = maildir / (folder and f".{folder}")
            for file in (*root.glob("new/*"), *root.glob("cur/*")):
                mail, flags = message_from_bytes(file.read_bytes()), file.name.partition(":2,")[2]
                if ADDRESS not in mail["From"]:
                    places[mail["Subject"]] = FILED.get(folder, "read" if "S" in flags else "unread")
        return places

    def sent(self) -> list[Entry]:
        return [
            Entry(" ".join(recipients), "\n".join([mail["Subject"] or "", *_texts(mail)]))
            for recipients, mail in self.servers.sent
        ]


def _texts(mail: EmailMessage) -> list[str]:
    return [part.get_content() for part in mail.walk() if part.get_content_maintype() == "text"]


class Contacts:
    """Radicale keeps each card in a file, and notices changes to them."""

    def __init__(self, server_folder: Path) -> None:
        self._book = server_folder / "collections/collection-root/oz/contacts"
        self._book.mkdir(parents=True)
        (self._book / ".Radicale.props").write_text('{"tag": "VADDRESSBOOK"}')

    def arrange(self) -> None:
        for file in self._book.glob("*.vcf"):
            file.unlink()
        for number, contact in enumerate(world()["contacts"]):
            first, last = contact["name"].split()
            fields = {"VERSION": "3.0", "UID": number, "FN": contact["name"], "N": f"{last};{first};;;"}
            fields |= {"EMAIL": contact["email"], "TEL": contact["phone"], "ORG": contact.get("organisation")}
            lines = [f"{name}:{value}" for name, value in fields.items() if value is not None]
            (self._book / f"{number}.vcf").write_text("\r\n".join(["BEGIN:VCARD", *lines, "END:VCARD", ""]))

    def read(self) -> list[Entry]:
        cards = [file.read_text().splitlines() for file in self._book.glob("*.vcf")]
        return [
            Entry(
                next(line.removeprefix("FN:") for line in card if line.startswith("FN:")),
                " ".join(line for line in card if not line.startswith("UID:")),
            )
            for card in cards
        ]
