import json

from muninn.transports.web.application import STATIC

PICTURE = (STATIC / "raven.png").read_bytes()


async def chat(web, text, **more):
    response = await web.post("/api/chat", json={"text": text, **more})
    return json.loads(response.raise_for_status().text.splitlines()[-1])["entry"]
