"""A real Dovecot 2.3 and an aiosmtpd that delivers into it, both behind TLS from an authority of their own.
Any user at test.example exists, with the password in PASSWORD."""

import grp
import imaplib
import os
import pwd
import shutil
import socket
import ssl
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from email import message_from_bytes, policy
from pathlib import Path

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from filelock import FileLock

from muninn.models.catalog import cache_folder
from tests.support import wait_until

PASSWORD = "correct-horse"
CONFIG = """\
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
ssl = required
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
auth_mechanisms = plain login
auth_failure_delay = 0
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:~/Maildir
mail_fsync = never
passdb {{
  driver = static
  args = password={password} nodelay=y
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  process_min_avail = 1
  service_count = 0
  inet_listener imap {{
    port = {imap_starttls}
  }}
  inet_listener imaps {{
    port = {imap_ssl}
  }}
}}
namespace inbox {{
  inbox = yes
  mailbox Sent {{
    auto = subscribe
    special_use = \\Sent
  }}
  mailbox Papierkorb {{
    auto = subscribe
    special_use = \\Trash
  }}
}}
"""


def _dovecot():
    (rigs := cache_folder() / "rigs").mkdir(parents=True, exist_ok=True)
    with FileLock(rigs / "apt.lock"):
        if not Path("/usr/lib/dovecot/imap").exists():
            apt = ["apt-get", "-q", "-y", "-o", "DPkg::Lock::Timeout=200"]
            environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive", "RUNLEVEL": "1"}
            for command in (["update"], ["install", "--no-install-recommends", "dovecot-imapd"]):
                subprocess.run([*apt, *command], env=environment, check=True)
    return shutil.which("dovecot") or "/usr/sbin/dovecot"


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class MailServers:
    def __init__(self, folder):
        self.folder = folder
        self.ca_file = folder / "ca.pem"
        with ExitStack() as held:
            names = ("imap_ssl", "imap_starttls", "smtp_ssl", "smtp_starttls")
            self.ports = {n: held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for n in names}
        self.sent = []
        """Each accepted mail: its envelope's recipients, and the message."""
        self.hangs_up = False
        """Accept the next mails, but drop the connection before saying so."""

    def form(self, address, security="ssl"):
        """The answers for `muninn connect mail`."""
        form = {"address": address, "password": PASSWORD, "imap_host": "127.0.0.1", "ca_file": str(self.ca_file)}
        for server in ("imap", "smtp"):
            form |= {f"{server}_port": self.ports[f"{server}_{security}"], f"{server}_security": security}
        return form

    def imap(self, address):
        context = ssl.create_default_context(cafile=self.ca_file)
        client = imaplib.IMAP4_SSL("127.0.0.1", self.ports["imap_ssl"], ssl_context=context)
        client.login(address, PASSWORD)
        return client

    def fill(self, address, contents):
        """Puts many mails in a new user's inbox, far faster than APPEND would."""
        inbox = self.folder / "mail" / address / "Maildir"
        for name in ("cur", "new", "tmp"):
            (inbox / name).mkdir(parents=True)
        for number, content in enumerate(contents):
            (inbox / "cur" / f"{1_700_000_000 + number}.M0.rig:2,").write_bytes(content)
        self.hand_over(self.folder / "mail")

    def fetched(self, address):
        """Dovecot's own count of the headers and bodies that each finished session of this user fetched."""
        lines = [line for line in (self.folder / "log").read_text().splitlines() if f"imap({address})" in line]
        counts = [dict(word.split("=") for word in line.split() if "_count=" in word) for line in lines]
        return [(int(each["hdr_count"]), int(each["body_count"])) for each in counts if each]

    @property
    def account(self):
        return pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())

    def hand_over(self, folder):
        for path in (folder, *folder.rglob("*")):
            os.chown(path, self.account.pw_uid, self.account.pw_gid)

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        if address.startswith("nobody@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, _session, envelope):
        self.sent.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        for address in envelope.rcpt_tos:
            if address.endswith("@test.example"):
                with self.imap(address) as client:
                    client.append("INBOX", None, None, envelope.content)
        if self.hangs_up:
            server.transport.abort()
        return "250 OK"


def _authenticate(_server, _session, _envelope, _mechanism, login):
    return AuthResult(success=login.password == PASSWORD.encode(), handled=False)


@contextmanager
def mail_servers():
    with ExitStack() as stack:
        # Not under pytest's folder: this one holds sockets, so it must be short, and `nobody` must reach it.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="dovecot", dir="/tmp")))
        servers, authority = MailServers(folder), trustme.CA()
        certificate, account, ports = authority.issue_cert("127.0.0.1"), servers.account, servers.ports
        authority.cert_pem.write_to_path(servers.ca_file)
        certificate.private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        owner = {"user": account.pw_name, "group": grp.getgrgid(account.pw_gid).gr_name}
        (folder / "dovecot.conf").write_text(CONFIG.format(folder=folder, password=PASSWORD, **owner, **ports))
        servers.hand_over(folder)
        unprivileged = owner | {"extra_groups": []} if os.geteuid() == 0 else {}
        command = [_dovecot(), "-F", "-c", folder / "dovecot.conf"]
        dovecot = stack.enter_context(subprocess.Popen(command, cwd=folder, **unprivileged))
        stack.callback(dovecot.terminate)

        certificate.configure_cert(tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
        for name, options in {
            "smtp_starttls": {"tls_context": tls, "require_starttls": True, "auth_required": True},
            "smtp_ssl": {"ssl_context": tls, "auth_require_tls": False},
        }.items():
            smtp = Controller(servers, "127.0.0.1", ports[name], authenticator=_authenticate, **options)
            smtp.start()
            stack.callback(smtp.stop)
        wait_until(lambda: dovecot.poll() is not None or _listens(ports["imap_ssl"]))
        assert dovecot.poll() is None, "Dovecot did not start"
        yield servers
