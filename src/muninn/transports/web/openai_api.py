"""Muninn as a model behind OpenAI's chat API, for existing chat clients. It answers as the token's holder."""

import hashlib
import json
import re
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Callable, Coroutine
from dataclasses import replace
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Header, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, StreamingResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, Field

from muninn.errors import MuninnError
from muninn.household.credentials import Identity
from muninn.messages import MAX_MESSAGE_CHARACTERS, Address, Attachment, IncomingMessage, Reply, new_id
from muninn.ports import Listener
from muninn.toolbox import House
from muninn.transports.web.auth import Caller, Home
from muninn.transports.web.shapes import what_is_wrong
from muninn.transports.web.streaming import Event, turn_events

MODEL = {"id": "muninn", "object": "model", "created": 0, "owned_by": "muninn"}
MOST_EARLIER_EXCHANGES = 10
_PICTURE = re.compile(r"data:(image/(png|jpeg|gif|webp));base64,([A-Za-z0-9+/]+={0,2})")


class _OpenAIRoute(APIRoute):
    """Gives errors the shape that OpenAI's clients read."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_errors(request: Request) -> Response:
            try:
                return await handle(request)
            except HTTPException as error:
                status, message, headers = error.status_code, error.detail, error.headers
            except MuninnError as error:
                status, message, headers = 400, str(error), None
            except RequestValidationError as error:
                status, message, headers = 400, what_is_wrong(error), None
            body = {"message": message, "type": "invalid_request_error", "param": None, "code": None}
            return JSONResponse({"error": body}, status, headers)

        return handle_errors


router = APIRouter(prefix="/v1", tags=["OpenAI-compatible"], route_class=_OpenAIRoute)


class ImageUrl(BaseModel):
    url: str


class ContentPart(BaseModel):
    type: Literal["text", "image_url"]
    text: str = ""
    image_url: ImageUrl | None = None


class ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[ContentPart] | None = None

    @property
    def parts(self) -> list[ContentPart]:
        return self.content if isinstance(self.content, list) else [ContentPart(type="text", text=self.content or "")]

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.parts if part.text).strip().encode(errors="replace").decode()


class StreamOptions(BaseModel):
    include_usage: bool = False


class ChatRequest(BaseModel):
    """Sampling settings, tools and system messages are accepted and ignored: Muninn has its own."""

    model: str = "muninn"
    messages: list[ChatMessage] = Field(min_length=1, max_length=2000)
    stream: bool | None = False
    stream_options: StreamOptions | None = None


@router.get("/models")
async def models(_caller: Caller) -> dict[str, Any]:
    """The one model, which is Muninn itself."""
    return {"object": "list", "data": [MODEL]}


@router.get("/models/muninn")
async def model(_caller: Caller) -> dict[str, Any]:
    """The one model."""
    return MODEL


@router.post("/chat/completions", responses={200: {"content": {"text/event-stream": {}}}})
async def chat_completions(
    house: Home, caller: Caller, chat: ChatRequest, idempotency_key: Annotated[str, Header(max_length=255)] = ""
) -> Response:
    """One turn, for the last message. A request that repeats an `Idempotency-Key` is answered but not run again."""
    message = _incoming(caller, chat.messages)
    if idempotency_key:
        message = replace(message, id=f"openai:{caller.credential_id}:{idempotency_key}")
    head = {"id": f"chatcmpl-{new_id()}", "created": int(house.now().timestamp()), "model": MODEL["id"]}
    if chat.stream:
        with_usage = bool(chat.stream_options and chat.stream_options.include_usage)
        return StreamingResponse(_chunks(house, message, head, with_usage), media_type="text/event-stream")
    result = await _turn(house, message, None)
    choice = {"index": 0, "message": {"role": "assistant", "content": result["reply"]}, "finish_reason": "stop"}
    return JSONResponse(head | {"object": "chat.completion", "choices": [choice], "usage": result["usage"]})


def _incoming(caller: Identity, messages: list[ChatMessage]) -> IncomingMessage:
    """The API has no id for a chat, so each is known by its first message."""
    spoken = [message for message in messages if message.role in ("user", "assistant")]
    if not spoken or spoken[-1].role != "user":
        raise MuninnError("The last message must have the role user.")
    *before, last = spoken
    pictures = tuple(_picture(part.image_url.url) for part in last.parts if part.image_url)
    if not last.text and not pictures:
        raise MuninnError("The last message is empty. Give it some text.")
    if len(last.text) > MAX_MESSAGE_CHARACTERS:
        raise MuninnError(
            f"The last message is over my limit of {MAX_MESSAGE_CHARACTERS:,} characters. Send it in parts."
        )
    earlier = [
        (said.text[:MAX_MESSAGE_CHARACTERS], reply.text[:MAX_MESSAGE_CHARACTERS] if reply.role == "assistant" else "")
        for said, reply in zip(before, spoken[1:], strict=True)
        if said.role == "user"
    ]
    opening = next(message.text for message in spoken if message.role == "user")
    address = Address("openai", str(caller.credential_id), hashlib.sha256(opening.encode()).hexdigest()[:16])
    return caller.message(
        last.text, address, fresh=not earlier, earlier=tuple(earlier[-MOST_EARLIER_EXCHANGES:]), attachments=pictures
    )


def _picture(url: str) -> Attachment:
    match = _PICTURE.fullmatch(url)
    if match is None or len(match[3]) % 4:
        raise MuninnError("I fetch no pictures. Send each as a base64 data: URL of a PNG, JPEG, GIF or WebP.")
    return Attachment(f"picture.{match[2]}", match[1], b64decode(match[3]))


async def _turn(house: House, message: IncomingMessage, listener: Listener | None) -> Event:
    reply = await house.turns.answer(message, listener) or Reply("", "reflex")
    usage = {
        "prompt_tokens": reply.prompt_tokens,
        "completion_tokens": reply.generated_tokens,
        "total_tokens": reply.prompt_tokens + reply.generated_tokens,
    }
    return {"reply": "\n".join([reply.text, *map(_as_markdown, reply.attachments)]), "usage": usage}


def _as_markdown(file: Attachment) -> str:
    link = "![picture]" if file.media_type.startswith("image/") else "[file]"
    return f"{link}(data:{file.media_type};base64,{b64encode(file.data).decode()})"


async def _chunks(house: House, message: IncomingMessage, head: Event, with_usage: bool) -> AsyncIterator[str]:
    def event(**fields: Any) -> str:
        return f"data: {json.dumps(head | {'object': 'chat.completion.chunk'} | fields)}\n\n"

    def delta(finish_reason: str | None = None, **fields: str) -> str:
        return event(choices=[{"index": 0, "delta": fields, "finish_reason": finish_reason}])

    yield delta(role="assistant", content="")
    sent = ""
    async for happened in turn_events(lambda listener: _turn(house, message, listener)):
        if "text" in happened:
            sent += happened["text"]
            yield delta(content=happened["text"])
        elif "reply" in happened:
            yield delta(content=_unsent(happened["reply"], sent))
            yield delta("stop")
            if with_usage:
                yield event(choices=[], usage=happened["usage"])
    yield "data: [DONE]\n\n"


def _unsent(reply: str, sent: str) -> str:
    """A stream cannot be taken back, so receipts that belong before the streamed words come after them."""
    before, found, after = reply.partition(sent.strip()) if sent.strip() else ("", "", reply)
    if sent.strip() and not found:
        return f"\n{reply}"
    rest = after.removeprefix(sent[len(sent.rstrip()) :])
    return f"{rest}\n{before.strip()}" if before else rest
