import inspect
import json
from datetime import timedelta

import pytest

from muninn.errors import MuninnError
from muninn.household.people import Person
from muninn.messages import Address, Role
from muninn.ops import access, audit, devices, people, roles, rooms, strangers
from muninn.ops.rights import NotAllowed
from tests.support import ADA, KIT, OZ
from tests.support.files import files_holding

OPERATIONS = {
    f"{module.feature.name}.{operation.__name__}": operation
    for module in (access, audit, devices, people, roles, rooms, strangers)
    for operation in module.feature.operation
}
FOR_EVERY_MEMBER = {"people.everyone", "people.export", "rooms.every_room", "access.api_token", "access.link_code"}
OWN_THINGS_ONLY = {"access.revoke", "access.unlink_handle"}


@pytest.fixture
async def oz(house):
    return await house.people.get(OZ)


def secret(link):
    return link["path"].removeprefix("/signin#")


@pytest.mark.parametrize("name", OPERATIONS)
async def test_who_may_run_each_operation(house, name):
    operation = OPERATIONS[name]
    arguments = dict.fromkeys(list(inspect.signature(operation).parameters)[2:], "Oz")
    callers = [Person(None, "Wall", Role.ADULT)]
    callers += [] if name in FOR_EVERY_MEMBER | OWN_THINGS_ONLY else [await house.people.get(ADA)]
    for caller in callers:
        with pytest.raises(NotAllowed):
            await operation(house, caller, **arguments)


async def test_nobody_ends_anothers_session_or_unlinks_their_handle(house, oz):
    ada, token = await house.people.get(ADA), await house.credentials.issue_token(oz)
    await access.link_handle(house, oz, "Oz", "voice", "oz")
    with pytest.raises(MuninnError, match="You have no sign-in"):
        await access.revoke(house, ada, (await house.credentials.authenticate(token)).credential_id)
    with pytest.raises(MuninnError, match="You have no voice handle"):
        await access.unlink_handle(house, ada, "voice", "oz")


async def test_a_link_works_once_and_each_session_ends_alone(house, oz, say):
    first, second = [secret(await access.sign_in_link(house, oz)) for _ in range(2)]
    assert await house.credentials.authenticate(first) is None
    phone, laptop = await house.credentials.redeem(first, "phone"), await house.credentials.redeem(second)
    assert await house.credentials.redeem(first) is await house.credentials.redeem(phone) is None
    await say(f"!signins end {(await house.credentials.authenticate(phone)).credential_id}")
    assert await house.credentials.authenticate(phone) is None
    assert (await house.credentials.authenticate(laptop)).person == oz
    assert files_holding(house.config.home, laptop) == files_holding(house.config.home, first) == []


async def test_links_and_idle_sessions_expire(house, oz, clock):
    late, used = [secret(await access.sign_in_link(house, oz)) for _ in range(2)]
    session = await house.credentials.redeem(used)
    for days, works in ((80, True), (80, True), (91, False)):
        clock.time += timedelta(days)
        assert bool(await house.credentials.authenticate(session)) == works
    assert await house.credentials.redeem(late) is None


async def test_every_way_to_become_someone_else_is_announced_and_audited(house, oz, inbox, say):
    await access.invite(house, oz, "Bea", "adult")
    await access.sign_in_link(house, oz, "Ada")
    await access.link_handle(house, oz, "Ada", "matrix", "@ada:example.org")
    await devices.add(house, oz, "Tablet", owner="Ada")
    await devices.token(house, oz, "tablet")
    await house.jobs.run_due()
    assert [place for place, _ in inbox.delivered] == [f"own-{ADA}"] * 3
    assert "link made for Ada by Oz" in (await say("!signins", ADA)).text


async def test_a_shared_device_has_a_room_and_a_role_and_is_nobody(house, oz):
    await devices.add(house, oz, "Wall", room="Kitchen", role="child")
    session = await house.credentials.redeem(secret(await devices.sign_in_link(house, oz, "wall")))
    await devices.change(house, oz, "Wall", role="guest")
    said = (await house.credentials.authenticate(session)).message("hi", Address("test", "wall"))
    assert (said.person_id, said.device_role, said.room) == (None, Role.GUEST, "Kitchen")
    assert said.shared and not said.signed_in
    with pytest.raises(MuninnError, match="cannot be an admin"):
        await devices.change(house, oz, "Wall", role="admin")
    await devices.remove(house, oz, "Wall")
    assert await house.credentials.authenticate(session) is None


async def test_rooms_and_presence(house, oz, say):
    await rooms.save(house, oz, "Den", player="media_player.den", display="tv")
    await rooms.save(house, oz, "den", display="")
    await people.set_rooms(house, oz, "Kit", ["DEN"])
    assert [(room.name, room.player, room.display) for room in await house.rooms.of(KIT)] == [
        ("Den", "media_player.den", None)
    ]
    await say("what is 2 + 2", KIT, room="Den")
    assert (await house.presence.of(KIT)).room == "Den"


async def test_the_last_admin_stays(house, oz):
    await house.credentials.issue_token(oz)
    for attempt in (
        people.set_role(house, oz, "Oz", "adult"),
        *(people.remove(house, oz, "Oz", now) for now in (True, False)),
    ):
        with pytest.raises(MuninnError, match="last admin"):
            await attempt
    await people.set_role(house, oz, "Ada", "admin")
    assert (await people.remove(house, oz, "Oz", now=True))["erased"]


async def test_a_leaver_alone_can_export_and_is_then_erased(house, oz, say, inbox, clock):
    leaver = await house.people.get((await people.add(house, oz, "Perpetua", "adult"))["id"])
    token = await house.credentials.issue_token(leaver)
    await say("remember that my locker code is zugzwang", leaver.id, room="Hall")
    await say("remind me to feed the axolotl in 30 days", leaver.id)
    assert not (await people.remove(house, oz, "Perpetua"))["erased"]
    await house.jobs.run_due()
    assert [(place, "!export" in message.text) for place, message in inbox.delivered] == [(f"own-{leaver.id}", True)]
    assert "not allowed" in (await say("what is on the shopping list", leaver.id)).text
    with pytest.raises(MuninnError, match="has been removed"):
        await access.sign_in_link(house, oz, "Perpetua")
    assert not (await say("!export", leaver.id, shared=True)).attachments
    assert "zugzwang" in json.dumps(json.loads((await say("!export", leaver.id)).attachments[0].data))
    assert b"zugzwang" not in (await say("!export")).attachments[0].data

    clock.time += people.TIME_TO_EXPORT
    await house.jobs.run_due()
    assert await house.credentials.authenticate(token) is None
    for word in ("Perpetua", "zugzwang", "axolotl"):
        assert files_holding(house.config.home, word) == [], word
    assert "person erased for a removed person" in (await audit.events(house, oz))[0]["text"]


async def test_a_removal_can_be_called_off(house, oz, clock):
    await access.link_handle(house, oz, "Ada", "voice", "ada")
    await people.remove(house, oz, "Ada")
    await people.set_role(house, oz, "Ada", "adult")
    clock.time += people.TIME_TO_EXPORT
    await house.jobs.run_due()
    assert (await house.people.get(ADA)).role is Role.ADULT


def test_the_commands(muninn):
    muninn.serve()
    assert "/signin#" in muninn.json("people", "invite", "Kit", "--role", "child")[0]["url"]
    assert muninn.run("devices", "add", "Wall", "--room", "Den").stdout.startswith(
        "Added Wall; room: Den; role: guest."
    )
    assert muninn.json("people", "rooms", "Kit", "den")[0]["rooms"] == ["Den"]
    assert muninn.json("roles", "deny", "child", "lists")[0]["state"] == "forbidden"
    assert muninn.run("audit", "--as", "Kit").stderr == "Only an admin can read the audit log.\n"
    assert muninn.json("audit", "--limit", "1")[0]["kind"] == "permission_changed"
