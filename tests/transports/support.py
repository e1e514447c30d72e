import json

from wyoming.client import AsyncTcpClient

from muninn.transports.web.application import STATIC

PICTURE = (STATIC / "raven.png").read_bytes()


async def chat(web, text, **more):
    response = await web.post("/api/chat", json={"text": text, **more})
    return json.loads(response.raise_for_status().text.splitlines()[-1])["entry"]


def events_of(response):
    """A satellite's answer, with its lines merged into one."""
    return {
        key: value for line in response.raise_for_status().text.splitlines() for key, value in json.loads(line).items()
    }


async def ask_wyoming(port, event):
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(event)
        return await client.read_event()


ENROLMENT = [
    "Please put apples, fresh bread and orange juice on the shopping list.",
    "What will the weather be like on Thursday evening and at the weekend?",
    "Turn down the lights in the living room and play some quiet music.",
]
