import pytest

from muninn.config import ModelSettings
from muninn.errors import MuninnError
from muninn.ops import doctor, model_setup
from muninn.toolbox import Call
from tests.support import OZ


async def findings(house):
    return [await doctor.run_check(house, check) for check in model_setup.feature.check]


async def test_doctor_tries_chat_tools_json_and_embeddings_and_names_each_cure(house, model):
    model.script = ["Hello.", Call("echo", {"word": "raven"}), {"answer": 4}]
    assert [each["ok"] for each in await findings(house)] == [True] * 4
    model.script = ["", "I would rather not.", "Four."]
    chat, tools, json, _ = (each["detail"] for each in await findings(house))
    assert "instruction-tuned" in chat and "model.tools" in tools and "schema" in json


async def test_a_model_that_calls_no_tools_is_refused_at_set_up(house, model, monkeypatch):
    async def backend(_http, _settings):
        return model

    monkeypatch.setattr(model_setup, "open_backend", backend)
    model.script = ["Hello.", "I would rather not."]
    with pytest.raises(MuninnError, match="made no tool call"):
        await doctor.connect(house, await house.people.get(OZ), "model", {"url": "http://model.test"})
    assert house.config[ModelSettings].url is None
