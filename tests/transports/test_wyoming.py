"""The `handle` service, with the wyoming package's own client."""

import asyncio
import socket

import pytest
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Describe, Info

from muninn.errors import MuninnError
from muninn.transports.voice import wyoming_setup
from muninn.transports.voice.base import WyomingSettings
from muninn.transports.voice.wyoming_setup import WyomingForm
from tests.support import OZ
from tests.transports.support import ask_wyoming

pytestmark = pytest.mark.voice

KITCHEN = {"conversation_id": "01J", "device_id": "ab12"}


async def test_it_is_off_until_set_up_and_names_a_busy_port(house):
    await asyncio.wait_for(wyoming_setup.serve(house), 5)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        house.config.save(WyomingSettings, port=taken.getsockname()[1])
        with pytest.raises(MuninnError, match=r"wyoming\.port"):
            await wyoming_setup.connect(house, await house.people.get(OZ), WyomingForm(enabled=True))
    assert not house.config[WyomingSettings].enabled


async def test_it_describes_itself_and_answers_within_its_role(house, wyoming_port):
    async with AsyncTcpClient("127.0.0.1", wyoming_port) as client:
        await client.write_event(Describe().event())
        [program] = Info.from_event(await client.read_event()).handle
    assert program.installed and program.models[0].languages == ["en"]

    async def ask(text):
        return Handled.from_event(await ask_wyoming(wyoming_port, Transcript(text, KITCHEN).event()))

    assert "42" in (await ask("what is 6 times 7")).text
    assert "Added" not in (await ask("add gin to the shopping list")).text
    house.config.save(WyomingSettings, role="child")
    assert "Added milk" in (await ask("add milk to the shopping list")).text
    assert (await ask("set a timer")).continue_conversation
    assert "Timer set for 5 minutes" in (await ask("five minutes")).text
    with pytest.raises(MuninnError):
        house.config.save(WyomingSettings, role="adult")


async def test_bad_events_are_refused(wyoming_port):
    for data in ({}, {"text": 7}, {"text": " "}, {"text": "a" * 3000}):
        assert NotHandled.is_type((await ask_wyoming(wyoming_port, Event("transcript", data))).type)
    for line in (b"hello\n", b"[]\n", b"{}\n", b'{"type": "transcript", "payload_length": 9999999999}\n'):
        reader, writer = await asyncio.open_connection("127.0.0.1", wyoming_port)
        writer.write(line)
        assert await asyncio.wait_for(reader.read(), 5) == b""
        writer.close()
