import json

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
