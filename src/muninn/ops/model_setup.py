"""Connecting a model server, and checking that a model can do what Muninn needs."""

from functools import partial

from pydantic import BaseModel, SecretStr

from muninn.config import FastModelSettings, ModelSettings, Strict, Url, VisionModelSettings
from muninn.errors import ModelError
from muninn.household.people import Person
from muninn.models.chat import Message, Request, ToolSpec
from muninn.models.pool import Models, open_backend
from muninn.models.text_tools import exactly
from muninn.toolbox import Feature, House

feature = Feature("models")


class ModelForm(Strict):
    """A model on an Ollama, llama.cpp, vLLM or other OpenAI-compatible server."""

    url: Url
    """The server's base URL, such as http://localhost:11434 or http://localhost:8080/v1"""
    name: str = ""
    """The model's name on that server"""
    key: SecretStr | None = None
    """The API key, if it needs one"""


class _Sum(BaseModel):
    answer: int


async def _says_hello(models: Models) -> str:
    if not (await models.complete(Request([Message("user", "Say hello.")], max_tokens=20))).text:
        raise ModelError("The model answered with nothing. Use an instruction-tuned model, with thinking off.")
    return f"answers, with a context of {await models.context_size()} tokens"


async def _calls_a_tool(models: Models) -> str:
    tool = ToolSpec("echo", "Repeat a word.", exactly(word={"type": "string"}))
    request = Request([Message("user", "Call echo with the word raven.")], [tool], must_call=True, max_tokens=60)
    if not (await models.complete(request)).calls:
        raise ModelError('The model made no tool call. Set model.tools = "text", or use a model trained for tools.')
    return "calls tools"


@feature.check
async def chat(house: House) -> str:
    return await _says_hello(house.models)


@feature.check
async def tool_call(house: House) -> str:
    return await _calls_a_tool(house.models)


@feature.check
async def json_reply(house: House) -> str:
    if not await house.models.fill(_Sum, Request([Message("user", "What is 2 + 2? Answer in JSON.")], max_tokens=30)):
        raise ModelError("The server ignored a JSON schema. Upgrade it, or use llama.cpp, Ollama or vLLM.")
    return "follows a schema"


@feature.check
async def embeddings(house: House) -> str:
    [vector] = await house.embedder.embed(["hello"])
    return f"{house.embedder.name}, {len(vector)} dimensions"


async def _connect(kind: type[ModelSettings], house: House, _person: Person, form: ModelForm) -> str:
    trial = Models(house.config, house.http, await open_backend(house.http, kind(**dict(form))))
    found = await _says_hello(trial)
    if kind is ModelSettings:
        found += f", and {await _calls_a_tool(trial)}"
    house.config.save(kind, **dict(form))
    await house.models.close()
    house.restart_workers("conversation")
    return f"Connected. The model {found}."


def _offer(kind: type[ModelSettings]) -> None:
    name = kind.section.replace("_", "-")
    feature.connector(name, ModelForm, is_connected=lambda config, _: config[kind].url)(partial(_connect, kind))


for _kind in (ModelSettings, FastModelSettings, VisionModelSettings):
    _offer(_kind)
