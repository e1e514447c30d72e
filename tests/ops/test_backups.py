import asyncio
import json
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, timedelta
from functools import partial
from pathlib import Path
from zipfile import ZipFile

import pytest

from muninn.app import open_house, schedule_recurring_jobs
from muninn.config import HouseSettings
from muninn.errors import MuninnError
from muninn.messages import Handle, OutgoingMessage, Role
from muninn.ops.backups import rotation
from muninn.ops.backups.restoring import restore
from muninn.ops.operations import perform
from muninn.paths import write_private
from muninn.toolbox import Feature
from muninn.toolbox.policy import set_permission
from tests.support import Inbox


@pytest.fixture
def bring_back(clock):
    return lambda file, home, **options: restore(
        file, home, partial(open_house, clock=clock, scratch=True), clock.now(), **options
    )


@pytest.fixture
def restored(house, tmp_path, clock, model, bring_back):
    """`async with restored(file) as new` is the household in a new home, after the old one was lost."""

    @asynccontextmanager
    async def restored(file, **options):
        await house.part(rotation.Upkeep).run()
        await bring_back(file, tmp_path / "new", **options)
        async with open_house(tmp_path / "new", clock=clock, backend=model) as new:
            yield new

    return restored


async def column(house, query):
    return [next(iter(row.values())) for row in await house.db.all(query)]


def every_byte(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


async def test_a_backup_under_writes_restores_the_same_people_memories_and_reminders(house, say, restored):
    await say("remember that the spare key is under the gnome")
    await say("remind me to swim tomorrow at 5pm")
    write_private(house.config.home / "workspaces/1/notes.db", "not a database")
    write_private(house.config.home / "mcp/shop.token", "a key")
    with closing(sqlite3.connect(house.config.home / "mcp/keys.db")) as other:
        other.executescript("PRAGMA journal_mode = wal; CREATE TABLE keys (k); INSERT INTO keys VALUES (7)")
        backup, written = asyncio.create_task(rotation.back_up(house, "manual")), 0
        while not backup.done():
            async with house.db.transaction():
                person = await house.people.add(f"Guest {(written := written + 1)}", Role.GUEST)
                await house.people.link(person, Handle("test", str(written)))

    async with restored(backup.result()) as new:
        people = await new.people.all()
        assert written > 1 and len(people) >= 4 and people == (await house.people.all())[: len(people)]
        assert await column(new, "SELECT person_id FROM handles ORDER BY 1") == [each.id for each in people[4:]]
        for table in ("memories", "calendar_entries"):
            assert await new.db.all(f"SELECT * FROM {table}") == await house.db.all(f"SELECT * FROM {table}") != []
        assert await new.jobs.waiting("reminder") == await house.jobs.waiting("reminder") != []
        assert str(new.config.zone) == "Europe/London"
    assert (new.config.home / "workspaces/1/notes.db").read_text() == "not a database"
    assert (new.config.home / "mcp/shop.token").read_text() == "a key"
    with closing(sqlite3.connect(new.config.home / "mcp/keys.db")) as other:
        assert other.execute("SELECT k FROM keys").fetchall() == [(7,)]
    assert backup.result().stat().st_mode & 0o077 == 0


async def test_what_was_forgotten_stays_forgotten_but_what_upkeep_dropped_comes_back(house, say, restored):
    await say("remember that my locker code is zebrafish")
    await say("remember that the bins go out on Monday")
    file = await rotation.back_up(house, "manual")
    await house.db.execute("DELETE FROM memories WHERE text LIKE '%bins%'")
    await say("forget my locker code")
    assert "Forgotten" in (await say("yes")).text
    async with restored(file) as new:
        assert any("bins" in text for text in await column(new, "SELECT text FROM memories"))
    assert b"zebrafish" not in every_byte(new.config.home)


async def test_later_revocations_hold_and_their_ledger_has_no_text(house, restored):
    ada, kit, gus = (await house.people.all())[1:]
    revoked, kept = [await house.credentials.issue_token(ada) for _ in range(2)]
    for handle in ("@lost:example.org", "@kept:example.org"):
        await house.people.link(ada, Handle("matrix", handle))
    for home_file in (f"workspaces/{gus.id}/diary.txt", "matrix/device-1.db", "matrix/identity-1.json"):
        write_private(house.config.home / home_file, "")
    file = await rotation.back_up(house, "manual")
    await house.credentials.revoke((await house.credentials.authenticate(revoked)).credential_id)
    await house.people.unlink(Handle("matrix", "@lost:example.org"))
    await house.people.set_role(ada, Role.GUEST)
    await house.people.set_role(kit, Role.UNKNOWN)
    await set_permission(house.db, Role.GUEST, "weather", False)
    await perform(house, "people.remove", None, {"name": "Gus", "now": True})
    newcomer = await house.people.add("Newcomer", Role.GUEST)

    async with restored(file) as new:
        assert await column(new, "SELECT name || ' ' || role FROM people") == ["Oz admin", "Ada guest", "Kit unknown"]
        assert await new.credentials.authenticate(kept) and not await new.credentials.authenticate(revoked)
        assert await column(new, "SELECT id FROM handles") == ["@kept:example.org"]
        assert await column(new, "SELECT allowed FROM permissions") == [0]
        assert [job.payload for job in await new.jobs.waiting("erase_person")] == [{"person": kit.id}]
        assert (await new.people.add("Another", Role.GUEST)).id > newcomer.id
    assert not (new.config.home / f"workspaces/{gus.id}").exists()
    assert [path.name for path in new.config.home.glob("matrix/*")] == ["identity-1.json"]
    [ledger] = file.parent.glob("muninn-ledger-*")
    assert not any(word in ledger.read_text() for word in ("Gus", "Ada", "example", revoked))


async def test_a_household_is_never_restored_without_an_admin(house, restored):
    file = await rotation.back_up(house, "manual")
    await house.people.add("Heir", Role.ADMIN)
    await house.people.remove(await house.people.named("Oz"))
    with pytest.raises(MuninnError, match="--owner"):
        await restored(file).__aenter__()
    async with restored(file, owner="Heir") as new:
        assert [person.name for person in await new.people.admins()] == ["Heir"]


async def test_nothing_past_runs_again_and_the_future_still_does(house, say, clock, restored):
    await say("remind me to stretch in 10 minutes")
    await say("remind me to swim in 3 hours")
    await say("every day at 10:20am add milk to the shopping list")
    await say("!bg add eggs to the shopping list")
    await house.outbox.send(OutgoingMessage("old", 1, "Old news"))
    assert await house.jobs.waiting("schedule")
    file = await rotation.back_up(house, "manual")
    clock.time += timedelta(minutes=30)
    async with restored(file) as new:
        new.outbox.transports["test"] = inbox = Inbox()
        await new.jobs.run_due()
        assert (inbox.texts, await column(new, "SELECT 1 FROM list_items")) == ([], [])
        clock.time += timedelta(minutes=150)
        await new.jobs.run_due()
        assert inbox.texts == ["⏰ Reminder: swim"]


@pytest.mark.parametrize("fault", ["cut short", "flipped", "empty", "no database", "bad database", "newer"])
async def test_a_bad_backup_is_refused_before_anything_is_replaced(house, tmp_path, bring_back, fault):
    if fault == "newer":
        await house.db.execute("UPDATE migrations SET version = 99 WHERE package = 'people'")
    data = bytearray((file := await rotation.back_up(house, "manual")).read_bytes())
    if "database" in fault:
        with ZipFile(file) as good:
            manifest = good.read("muninn-backup.json")
        with ZipFile(file, "w") as bad:
            bad.writestr("muninn-backup.json", manifest)
            for name in json.loads(manifest)["files"] if fault == "bad database" else []:
                bad.writestr(name, "# rubbish" * 500)
    elif fault != "newer":
        data[len(data) // 2] ^= 0xFF
        file.write_bytes({"cut short": data[:-50], "flipped": data, "empty": b""}[fault])
    write_private(tmp_path / "other/muninn.db", "precious")
    with pytest.raises(MuninnError, match=f"{'newer Muninn' if fault == 'newer' else 'damaged'}.*Nothing was changed"):
        await bring_back(file, tmp_path / "other")
    assert every_byte(tmp_path / "other") == b"precious"


async def test_a_backup_that_was_unzipped_and_zipped_again_is_restored(house, tmp_path, restored):
    shutil.unpack_archive(await rotation.back_up(house, "manual"), tmp_path / "Downloads/my backup")
    write_private(tmp_path / "Downloads/__MACOSX/my backup/._muninn-backup.json", "Finder's own")
    async with restored(Path(shutil.make_archive(tmp_path / "again", "zip", tmp_path / "Downloads"))) as new:
        assert await new.people.all() == await house.people.all()


async def test_one_backup_a_night_and_no_automatic_one_beyond_14_days(house, clock):
    await house.db.execute("UPDATE household SET founded = ?", clock.now())
    manual, upgrade = [await rotation.back_up(house, label) for label in ("manual", "upgrade")]
    await schedule_recurring_jobs(house)

    async def pass_time(half_days):
        for _ in range(half_days):
            clock.time = clock.time.astimezone(UTC) + timedelta(hours=12)
            await house.jobs.run_now("backups.nightly")
            await house.jobs.run_now("backups.upkeep")

    await pass_time(28)
    assert (len(list(manual.parent.glob("*nightly*"))), upgrade.exists()) == (14, False)
    house.config.save(rotation.BackupSettings, nightly=False)
    await pass_time(28)
    assert list(manual.parent.glob("*.zip")) == [manual]


async def test_doctor_says_when_backups_fail(house, tmp_path):
    assert "none yet" in await rotation.backups(house)
    (tmp_path / "file").touch()
    house.config.save(rotation.BackupSettings, folder=tmp_path / "file/backups")
    await house.db.execute("UPDATE household SET founded = 0")
    await schedule_recurring_jobs(house)
    await house.jobs.run_now("backups.nightly")
    with pytest.raises(MuninnError, match="failing"):
        await rotation.backups(house)


async def test_a_migration_is_preceded_by_a_backup(tmp_path, bring_back):
    async with open_house(home := tmp_path / "home") as house:
        house.config.save(HouseSettings, timezone="Europe/London")
        await house.people.add("Oz", Role.ADMIN)
    assert not list(home.glob("backups/*"))
    async with open_house(home, extra=[Feature("rash", migrations=["UPDATE people SET name = 'Lost'"])]):
        [file] = home.glob("backups/muninn-upgrade-*.zip")
    await bring_back(file, home)
    async with open_house(home) as house:
        assert await column(house, "SELECT name FROM people") == ["Oz"]


def test_the_commands_back_up_a_running_server_and_replace_a_ruined_home(muninn, tmp_path):
    muninn.json("people", "add", "Kit", "--role", "child")
    muninn.serve()
    [made] = muninn.json("backup")
    assert "exists already" in muninn.run("backup", made["file"]).stderr
    assert "inside the home" in muninn.run("backup", str(muninn.home / "mine.zip")).stderr
    assert "Stop it first" in muninn.run("restore", made["file"], "--replace").stderr
    assert muninn.run("people", "remove", "Kit", "--yes").returncode == 0
    muninn.stop()
    (muninn.home / "muninn.db").write_text("ruined")
    assert "--replace" in muninn.run("restore", made["file"]).stderr
    assert "applied again: 1" in muninn.run("restore", made["file"], "--replace").stdout
    assert [person["name"] for person in muninn.json("people", "list")] == ["Oz"]
    assert [path.read_text() for path in muninn.home.glob("backups/*replaced*/muninn.db")] == ["ruined"]
