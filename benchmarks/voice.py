"""Synthetic speech in noise, from audio to the resulting state; and how often a voice is taken for another.

The cases are single messages in the format of the `household` benchmark. Each is posted to a satellite in its room by
two of the voices, and once as text."""

import json
import sys
from argparse import Namespace
from collections import Counter
from dataclasses import dataclass
from time import perf_counter
from typing import Any

import httpx
import numpy as np
from fastapi import FastAPI

from benchmarks.support import CASES, percentile, sample
from benchmarks.support.household.cases import Case, read_cases
from benchmarks.support.household.judge import Fault, reply_faults, state_faults
from benchmarks.support.household.stage import OZ, Stage, open_stage
from benchmarks.support.household.state import read_state
from muninn.messages import Role
from muninn.models.speech import SpeechSettings, identify
from muninn.toolbox import House
from muninn.tools.transcribe import speech
from muninn.tools.transcribe.expected import Expected
from muninn.transports.web.application import build_application
from tests.rigs.speaker_model import speaker_model
from tests.rigs.stand_in import served
from tests.rigs.voices import ESPEAK, FLITE, PIPER, encoded, in_noise, spoken

DECIBELS = 20
PAUSE_MS = 500
"""The quiet after which the satellite page sends a sentence. It is part of the wait."""
VOICES = [*PIPER, *FLITE]
TEXT = "text"
ENROLMENT = [
    "The library closes early on Thursday evenings.",
    "We should paint the fence before the autumn.",
    "Nobody knew where the yellow umbrella had gone.",
]
SPEAKER_TRIALS = [
    "Add bananas to the shopping list.",
    "Put a towel on the packing list.",
    "We're out of coffee.",
    "Take bananas off the shopping list.",
    "Set a timer for twelve minutes.",
    "Remind me to water the garden tomorrow at six pm.",
    "What is fifteen percent of eighty?",
    "What time is it in Tokyo?",
    "Convert five miles to kilometres.",
    "Clear the packing list.",
]


@dataclass(frozen=True)
class Outcome:
    voice: str
    answer: dict[str, Any]
    faults: list[Fault]


async def run(options: Namespace) -> dict[str, Any]:
    cases = sample(read_cases(options.data or CASES / "voice-held-out.yaml"), options.limit)
    trials = [(case, VOICES[(2 * n + turn) % len(VOICES)], n) for n, case in enumerate(cases) for turn in (0, 1)]
    recordings = {
        (voice, n): encoded(in_noise(spoken(case.say[0], voice), DECIBELS, seed=n))
        for case, voice, n in sorted(trials, key=lambda trial: trial[1])  # each voice is loaded once
    }
    outcomes = []
    async with open_stage() as stage, stage.house() as host:
        await host.part(speech).warm()
        for case, voice, n in [*trials, *((case, TEXT, 0) for case in cases)]:
            outcomes.append(outcome := Outcome(voice, *await _play(stage, host, case, recordings.get((voice, n)))))
            if options.failures and outcome.faults:
                told = [outcome.answer.get(key) for key in ("heard", "lane", "reply")]
                print(voice, case.say[0], *told, *outcome.faults, sep=" | ", file=sys.stderr, flush=True)
        return _figures(outcomes) | ({} if options.limit else await _speaker_errors(host))


async def _play(stage: Stage, host: House, case: Case, recording: bytes | None) -> tuple[dict[str, Any], list[Fault]]:
    """In a fresh home, which borrows the models that the host has loaded."""
    async with stage.house(host.models) as house:
        house._parts[speech] = host.part(speech)
        await stage.arrange(house, case.given)
        await house.part(Expected).vocabulary()
        room = await house.rooms.save(case.room) if case.room else None
        device = await house.devices.add("Satellite", room, Role.ADULT, owner_id=OZ)
        token = await house.credentials.issue_token(device)
        before = await read_state(stage, house)
        answer = await _post(build_application(house, "local"), token, recording or case.say[0])
        faults = state_faults(case.expect, before, await read_state(stage, house))
        actions = [house.toolbox.actions.get(call["tool"]) for call in answer.get("calls", []) if call["ok"]]
        used = {action.capability for action in actions if action}
    return answer, faults + reply_faults(case.expect, [answer.get("reply", "")], used)


async def _post(application: FastAPI, token: str, said: bytes | str) -> dict[str, Any]:
    """Every line of the answer as one, with the wait from the end of speech to the first audio."""
    request: dict[str, Any] = {"url": "/api/voice", "content": said}
    if isinstance(said, str):
        request = {"url": "/api/voice/text", "json": {"text": said, "reply": "text"}}
    headers, answer = {"Authorization": f"Bearer {token}"}, dict[str, Any]()
    async with (
        served(application) as url,
        httpx.AsyncClient(base_url=url, headers=headers, timeout=None, trust_env=False) as http,
    ):
        (await http.get("/api/voice/listening")).raise_for_status()
        started = perf_counter()
        async with http.stream("POST", **request) as response:
            async for line in response.aiter_lines():
                answer |= json.loads(line)
                if "audio" in answer:
                    answer.setdefault("ms", PAUSE_MS + (perf_counter() - started) * 1000)
    return answer


def _figures(outcomes: list[Outcome]) -> dict[str, Any]:
    aloud = [each for each in outcomes if each.voice != TEXT]
    tried, right = Counter(o.voice for o in outcomes), Counter(o.voice for o in outcomes if not o.faults)
    waits = [each.answer["ms"] for each in aloud if each.answer.get("lane") == "reflex" and "ms" in each.answer]
    return {
        "score": round(sum(not each.faults for each in aloud) / len(aloud), 3),
        "commands": len(aloud),
        "score_as_text": round(right[TEXT] / tried[TEXT], 3),
        "voices": {voice: f"{right[voice]}/{size}" for voice, size in tried.items()},
        "unasked_changes": sum(any(fault.unasked for fault in each.faults) for each in aloud),
        "lanes": Counter(each.answer.get("lane", "dropped") for each in aloud),
        "first_audio_ms": percentile(waits, 50),
        "first_audio_p95_ms": percentile(waits, 95),
    }


async def _speaker_errors(house: House) -> dict[str, Any]:
    house.config.save(SpeechSettings, speaker_model=str(speaker_model()))
    voices = [*VOICES, *ESPEAK]
    members = [PIPER[0], PIPER[1], FLITE[0], FLITE[1]]

    waits = []

    async def print_of(text: str, voice: str) -> np.ndarray:
        samples, started = in_noise(spoken(text, voice), DECIBELS), perf_counter()
        voiceprint = await house.part(speech).voiceprint(samples)
        waits.append((perf_counter() - started) * 1000)
        return voiceprint

    enrolled = {
        voices.index(voice): np.mean([await print_of(text, voice) for text in ENROLMENT], axis=0) for voice in members
    }
    trials = [
        (who, identify(await print_of(text, voice), enrolled)[0])
        for who, voice in enumerate(voices)
        for text in SPEAKER_TRIALS
    ]
    return {
        "voiceprint_ms": percentile(waits, 50),
        "member_trials": sum(who in enrolled for who, _ in trials),
        "members_recognised": sum(who == taken for who, taken in trials),
        "members_confused": sum(who in enrolled and taken not in (who, None) for who, taken in trials),
        "stranger_trials": sum(who not in enrolled for who, _ in trials),
        "strangers_taken_for_members": sum(who not in enrolled and taken is not None for who, taken in trials),
    }
