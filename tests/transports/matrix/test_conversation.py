import asyncio
from datetime import timedelta

import pytest

from muninn.config import VisionModelSettings
from muninn.conversation import lanes
from muninn.messages import Address, Attachment, Handle, OutgoingMessage
from muninn.services import matrix_rooms
from muninn.toolbox import Call, Capability, Context, Effect, Receipt, Risk, Role
from muninn.tools.imagine.pictures import placeholder
from muninn.transports.matrix import answering, inbox, progress
from muninn.transports.matrix.account import MatrixSettings
from tests.rigs.synapse import until
from tests.support import ADA, OZ
from tests.support.files import files_holding

pytestmark = pytest.mark.matrix


@pytest.fixture
def done():
    return []


@pytest.fixture
def extra_features(done):
    capability = Capability("hatch", "A hatch.", emoji="🚪", examples=["shut the hatch"])

    @capability.action(effect=Effect.OUTSIDE, role=Role.CHILD, risk=Risk.SERIOUS)
    async def unbolt(ctx: Context) -> Receipt:
        """Unbolt the hatch."""
        done.append("unbolt")
        return Receipt("Unbolted.", changed=True)

    @capability.action(effect=Effect.OUTSIDE, role=Role.CHILD)
    async def shut(ctx: Context) -> Receipt:
        """Shut the hatch."""
        done.append("shut")
        return Receipt("Shut.", changed=True)

    @capability.reflex(r"(?:please )?(open|close) the zork hatch")
    async def read(ctx, match):
        return Call("hatch_unbolt" if match[1] == "open" else "hatch_shut")

    return [capability]


@pytest.fixture
async def ada(synapse, house):
    async with synapse.phone("ada") as phone:
        await house.people.link(await house.people.get(ADA), Handle("matrix", phone.user_id))
        yield phone


def body(event):
    return event["content"]["body"]


def rings(event):
    """By Matrix's default push rules, notices and edits are silent."""
    return event["content"]["msgtype"] != "m.notice" and "m.new_content" not in event["content"]


def calls(event, phone):
    return rings(event) and event["content"]["m.mentions"] == {"user_ids": [phone.user_id]}


def in_thread(root):
    return {"m.relates_to": {"rel_type": "m.thread", "event_id": root}}


async def family_room(oz, bot, other):
    room = await oz.open_room(bot, other.user_id)
    await other.join(room)
    for phone in oz, other:
        await phone.sees_join(room, bot)
    return room


async def test_a_thread_gets_its_reminder_and_the_server_only_ciphertext(online, house, clock, synapse, oz, bot, chat):
    async with online():
        root = await oz.say(chat, "add <b>marzipan</b> to the shopping list")
        (added,) = await until(lambda: oz.heard(chat, bot)[1:])
        assert "&lt;b&gt;marzipan" in added["content"]["formatted_body"]
        await oz.ask(chat, bot, "remind me in 10 minutes to water the orchid", **in_thread(root))
        clock.time += timedelta(minutes=10)
        await house.jobs.run_due()
        (reminder,) = await until(lambda: oz.heard(chat, bot)[3:])
        await until(lambda: bot in oz.rooms[chat].read_receipts)
    assert "orchid" in body(reminder) and rings(added) and calls(reminder, oz)
    assert reminder["content"]["m.relates_to"]["event_id"] == root
    stored = synapse.stored_bytes()
    assert root.encode() in stored and b"marzipan" not in stored and b"orchid" not in stored


async def test_a_picture_is_seen_and_the_status_goes_even_after_a_failure(online, house, model, oz, bot, chat):
    house.config.save(VisionModelSettings, name="eyes")

    async def fail_once_the_status_shows(request):
        await until(lambda: oz.heard(chat, bot, "m.reaction") and bot in oz.rooms[chat].typing_users)
        return RuntimeError()

    model.script = [fail_once_the_status_shows, "A dog."]
    photo = await oz.sealed_file("a.png", "image/png", placeholder().data)
    async with online():
        assert "went wrong" in body(await oz.ask(chat, bot, "a.png", **photo))
        removal = (await until(lambda: oz.heard(chat, bot, "m.room.redaction")))[0]
        assert body(await oz.ask(chat, bot, "what is this?", **photo)) == "A dog."
        assert "20 MB" in body(await oz.ask(chat, bot, "a.png", **photo | {"info": {"size": 10**9}}))
        photo["file"]["hashes"]["sha256"] = "A" * 43
        assert "damaged" in body(await oz.ask(chat, bot, "a.png", **photo))
    status = oz.heard(chat, bot, "m.reaction")[0]
    assert (status["content"]["m.relates_to"]["key"], status["event_id"]) == ("👁️", removal["redacts"])
    assert model.requests[-1].messages[-1].images


async def test_a_placeholder_is_replaced_and_a_retry_is_not_repeated(online, house, synapse, oz, bot, chat):
    def painting(name, data, **more):
        return OutgoingMessage(name, OZ, "A fox", attachments=(Attachment("fox.png", "image/png", data),), **more)

    async with online():
        matrix = await until(lambda: house.outbox.transports.get("matrix"))
        (address,) = await matrix.own_addresses(OZ)
        assert await matrix.deliver(painting("wait", b"grey"), address)
        await house.db.execute("DELETE FROM matrix_sent")  # as if it had died before it could note the sending
        assert await matrix.deliver(painting("wait", b"grey"), address)
        assert await matrix.deliver(painting("done", b"a finished fox", replaces="wait"), address)
        assert not await matrix.deliver(OutgoingMessage("lost", ADA, "For Ada"), address)
        placeholder, edit = await until(lambda: len(heard := oz.heard(chat, bot)[1:]) > 1 and heard)
    assert edit["content"]["m.relates_to"] == {"rel_type": "m.replace", "event_id": placeholder["event_id"]}
    assert await oz.open_file(edit["content"]["m.new_content"]) == b"a finished fox"
    assert b"a finished fox" not in synapse.stored_bytes()


async def test_a_slow_reply_is_edited_into_shape_and_can_be_stopped(online, house, oz, bot, chat, monkeypatch):
    monkeypatch.setattr(progress, "DRAFT_SECONDS", 0)

    async def dawdle(ctx, _conversation):
        if ctx.message.text != "!stop":
            ctx.listener.text("Once upon")
            await asyncio.Event().wait()
        return "Stopped."

    monkeypatch.setattr("muninn.conversation.lanes.respond", dawdle)
    async with online():
        draft = await oz.ask(chat, bot, "tell me a story")
        await oz.say(chat, "!stop")
        edit, stopped = await until(lambda: len(heard := oz.heard(chat, bot)[2:]) > 1 and heard)
    assert [body(draft), body(edit), body(stopped)] == ["Once upon …", "Cancelled.", "Stopped."]
    assert edit["content"]["m.relates_to"]["event_id"] == draft["event_id"]


async def test_a_question_rings_even_after_a_draft(online, done, oz, bot, chat, monkeypatch):
    monkeypatch.setattr(progress, "DRAFT_SECONDS", 0)

    async def muse_first(ctx, conversation, respond=lanes.respond):
        ctx.listener.text("Let me see")
        await until(lambda: oz.heard(chat, bot)[1:])
        return await respond(ctx, conversation)

    monkeypatch.setattr(lanes, "respond", muse_first)
    async with online():
        draft = await oz.ask(chat, bot, "open the zork hatch")
        await until(lambda: draft["event_id"] in [each["redacts"] for each in oz.heard(chat, bot, "m.room.redaction")])
    question = oz.heard(chat, bot)[-1]
    assert "yes or no" in body(question) and calls(question, oz) and not done


async def test_a_reply_that_a_crash_held_up_keeps_its_file_and_its_question(online, house, done, oz, bot, chat):
    async def after_a_crash(text):
        before, cut = len(oz.heard(chat, bot)), asyncio.Event()

        async def hang(*_details):
            cut.set()
            await asyncio.Event().wait()

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(answering.Answering, "_reply", hang)
            async with online():
                await oz.say(chat, text)
                await cut.wait()
        return lambda: oz.heard(chat, bot)[before:]

    heard = await after_a_crash("!export")
    async with online():
        (file,) = await until(lambda: heard()[1:])
        assert b'"Oz"' in await oz.open_file(file["content"])
    heard = await after_a_crash("open the zork hatch")
    async with online():
        await oz.react(chat, (await until(heard))[0]["event_id"], "👍")
        await until(lambda: done == ["unbolt"])
    assert not await house.db.all("SELECT * FROM matrix_owed")


async def test_a_fault_before_the_turn_is_answered_and_holds_nothing_up(online, oz, bot, chat, monkeypatch):
    async with online():
        with monkeypatch.context() as patch:
            patch.setattr("muninn.conversation.history.resume", None)
            assert "went wrong on my side (TypeError)" in body(await oz.ask(chat, bot, "2 + 2"))
        assert "= 4" in body(await oz.ask(chat, bot, "2 + 2"))


async def test_only_the_very_first_sync_skips_what_was_said(online, house, sign_in, done, oz, bot, chat):
    await oz.say(chat, "close the zork hatch")
    await house.db.execute("DELETE FROM matrix_position")  # as after a restore
    await sign_in(bot)
    oz.olm.users_for_key_query.add(bot)
    oz.invalidate_outbound_session(chat)
    await oz.say(chat, "2 + 2")  # Muninn is down, and its clock is months ahead of the server's
    async with online():
        (answer,) = await until(lambda: oz.heard(chat, bot)[1:])
    assert "= 4" in body(answer) and not done


async def test_only_the_right_person_approves_and_an_edit_runs_nothing(online, done, oz, ada, bot, chat):
    async with online():
        await oz.ask(chat, bot, "open the zork hatch")
        assert body(await oz.ask(chat, bot, "yes")) == "Unbolted."
        original = await oz.say(chat, "close the zork hatch")
        await until(lambda: len(oz.heard(chat, bot)) == 4)
        edit = {"m.relates_to": {"rel_type": "m.replace", "event_id": original}}
        assert "edits" in body(await oz.ask(chat, bot, "close the zork hatch", **edit))

        question = await oz.ask(chat, bot, "open the zork hatch")
        await oz.room_invite(chat, ada.user_id)
        await ada.join(chat)
        await ada.sees_join(chat, ada.user_id)
        await ada.react(chat, question["event_id"], "👍")
        await oz.ask(chat, bot, "!new")
        await ada.room_leave(chat)
        assert done == ["unbolt", "shut"]
        await until(lambda: ada.user_id not in oz.rooms[chat].users)
        await oz.react(chat, question["event_id"], "👍🏽")
        await until(lambda: done == ["unbolt", "shut", "unbolt"])


async def test_a_private_fact_stays_out_of_a_group(online, model, oz, ada, bot, chat):
    async def repeat_the_prompt(request):
        return " ".join(message.text for message in request.messages[1:])

    model.script = [repeat_the_prompt] * 9
    async with online():
        await oz.ask(chat, bot, "remember that my locker code is quince")
        room = await family_room(oz, bot, ada)
        await ada.say(room, "add nothing to the shopping list")
        await oz.say(room, "!help", msgtype="m.notice")
        offer = await oz.ask(room, bot, "what do you know about me?", **{"m.mentions": {"user_ids": [bot]}})
        assert "direct chat" in body(offer)
        await oz.react(room, offer["event_id"], "👍")
        (answer,) = await until(lambda: oz.heard(chat, bot)[2:])
    assert "quince" in body(answer)
    assert len(ada.heard(room, bot)) == 1 and "quince" not in str(ada.events)


async def test_an_answer_moves_when_someone_is_invited_meanwhile(online, house, oz, ada, bot, chat, monkeypatch):
    async def slow_secret(ctx, _conversation):
        await oz.room_invite(chat, ada.user_id)
        while not await house.outbox.transports["matrix"].is_shared(Address("matrix", chat), OZ):
            await asyncio.sleep(0.02)
        return "It is quince."

    monkeypatch.setattr("muninn.conversation.lanes.respond", slow_secret)
    async with online():
        assert "in private" in body(await oz.ask(chat, bot, "what is my code?"))
        (room,) = await until(lambda: list(oz.invited_rooms))
        await oz.join(room)
        await oz.sees_join(room, oz.user_id)
        matrix = house.outbox.transports["matrix"]
        while not await matrix.own_addresses(OZ):
            await asyncio.sleep(0.02)
        await house.jobs.run_due()
        assert body((await until(lambda: oz.heard(room, bot)))[0]) == "It is quince."


async def test_open_history_is_not_private_and_strangers_are_asked_their_name(online, house, synapse, oz, bot):
    async with online(), synapse.phone("eve") as eve:
        await eve.set_displayname("Oz")
        lair = await eve.open_room(bot)
        plain = await oz.open_room(bot, encrypted=False)
        await oz.sees_join(plain, bot)
        assert await house.outbox.transports["matrix"].is_shared(Address("matrix", plain), OZ)
        room = await family_room(oz, bot, eve)
        greeting = await eve.ask(room, bot, f"{bot}: hello")
        assert "What is your name?" in body(greeting) and not rings(greeting)
        assert bot in eve.rooms[lair].invited_users
    assert not [name for name in files_holding(house.config.home, eve.user_id) if name.startswith("muninn.db")]


async def test_a_gap_is_filled_and_a_late_command_is_asked_about(online, house, done, oz, bot, chat, monkeypatch):
    monkeypatch.setitem(matrix_rooms._TIMELINE, "limit", 2)
    await oz.say(chat, "add figs to the shopping list")
    await oz.say(chat, "close the zork hatch")
    for _ in range(3):  # more than one sync holds
        await oz.say(chat, "noise", msgtype="m.notice")
    await oz.say(chat, "yes")
    await asyncio.sleep(inbox.JUST_NOW.total_seconds())
    house.config.save(MatrixSettings, late_minutes=0.02)
    async with online():
        added, question, stale = await until(lambda: len(heard := oz.heard(chat, bot)[1:]) > 2 and heard)
        assert "figs" in body(added) and "late" not in body(added)
        assert "late" in body(question) and "late" in body(stale) and not done
        house.config.save(MatrixSettings, late_minutes=5)
        await oz.react(chat, question["event_id"], "👍")
        await until(lambda: done == ["shut"])


async def test_a_missing_key_is_asked_for_told_once_and_caught_up(online, oz, bot, chat, monkeypatch):
    monkeypatch.setattr(inbox, "KEY_WAIT_SECONDS", 0.2)
    requests = []
    monkeypatch.setattr(oz.olm, "_handle_key_requests", requests.append)
    async with online():
        await oz.ask(chat, bot, "!new")
        if oz.should_query_keys:
            await oz.keys_query()
        oz.olm.create_outbound_group_session(chat)
        oz.olm.outbound_group_sessions[chat].shared = True  # but it never was
        await oz.say(chat, "add figs to the shopping list")
        await oz.say(chat, "add dates to the shopping list")
        (notice,) = await until(lambda: oz.heard(chat, bot)[2:])
        assert "could not decrypt" in body(notice)
        await oz.forward_key((await until(lambda: requests))[0])
        figs, dates = await until(lambda: len(heard := oz.heard(chat, bot)[3:]) > 1 and heard)
    assert "figs" in body(figs) and "dates" in body(dates)
