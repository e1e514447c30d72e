"""Synthetic speech in noise, from audio to the resulting state; and how often a voice is taken for another."""

import json
import re
import sys
from argparse import Namespace
from time import perf_counter
from typing import Any

import httpx
import numpy as np

from benchmarks.support import new_house, percentile, sample
from benchmarks.support.server import served
from muninn.messages import Role
from muninn.models.speech import SpeechSettings, identify
from muninn.toolbox import House
from muninn.tools.transcribe import speech
from tests.rigs.speaker_model import speaker_model
from tests.rigs.voices import ESPEAK, FLITE, PIPER, encoded, in_noise, spoken

DECIBELS = 20
# Replies are rendered from receipts, so the pattern checks what was really stored.
COMMANDS = {
    "Add bananas to the shopping list.": r"Added bananas to the shopping",
    "Put a towel on the packing list.": r"Added towel to the packing",
    "We're out of coffee.": r"Added coffee to the shopping",
    "Take bananas off the shopping list.": r"Removed bananas",
    "Set a timer for twelve minutes.": r"Timer set for 12 minutes",
    "Remind me to water the garden tomorrow at six pm.": r"water the garden.* 6:00 pm",
    "What is fifteen percent of eighty?": r"(?:=|is) 12\b",
    "What time is it in Tokyo?": r"in Tokyo",
    "Convert five miles to kilometres.": r"8\.04",
    "Clear the packing list.": r"Cleared 1 item",
}
ENROLMENT = [
    "The library closes early on Thursday evenings.",
    "We should paint the fence before the autumn.",
    "Nobody knew where the yellow umbrella had gone.",
]


async def run(options: Namespace) -> dict[str, Any]:
    right, waits = [], []
    for seed, voice in enumerate(sample([*PIPER, *FLITE], options.limit)):
        recordings = [encoded(in_noise(spoken(text, voice), DECIBELS, seed)) for text in COMMANDS]
        for expected, (answer, ms) in zip(COMMANDS.values(), await _say_all(recordings), strict=True):
            right.append(bool(re.search(expected, answer.get("reply", ""), re.IGNORECASE)))
            waits += [ms] if answer.get("lane") == "reflex" else []
            if options.failures and not right[-1]:
                print(voice, answer.get("heard"), "→", answer.get("reply"), file=sys.stderr)
    async with new_house() as house:
        speakers = await _speaker_errors(house)
    timing = {"first_audio_ms": percentile(waits, 50), "first_audio_p95_ms": percentile(waits, 95)}
    return {"score": round(sum(right) / len(right), 3), "commands": len(right), **timing, **speakers}


async def _say_all(recordings: list[bytes]) -> list[tuple[dict[str, Any], float]]:
    """In a new home, through the receiver. The wait runs from sending the recording to the first audio."""
    async with new_house() as house, served(house.config.home) as server:
        token = await house.credentials.issue_token(await house.devices.add("Satellite", None, Role.ADULT))
        headers, answers = {"Authorization": f"Bearer {token}"}, []
        async with httpx.AsyncClient(headers=headers, timeout=None, trust_env=False) as http:
            for recording in [encoded(spoken("How many feet in a mile?")), *recordings]:  # the first loads the models
                started, answer = perf_counter(), dict[str, Any]()
                async with http.stream("POST", f"{server.url}/api/voice", content=recording) as response:
                    async for line in response.aiter_lines():
                        answer |= json.loads(line)
                        if "audio" in answer:
                            answer.setdefault("ms", (perf_counter() - started) * 1000)
                answers.append((answer, answer.get("ms", 0)))
    return answers[1:]


async def _speaker_errors(house: House) -> dict[str, int]:
    house.config.save(SpeechSettings, speaker_model=str(speaker_model()))
    voices = [*PIPER, *FLITE, *ESPEAK]
    members = [PIPER[0], PIPER[1], FLITE[0], FLITE[1]]

    async def print_of(text: str, voice: str) -> np.ndarray:
        return await house.part(speech).voiceprint(in_noise(spoken(text, voice), DECIBELS))

    enrolled = {
        voices.index(voice): np.mean([await print_of(text, voice) for text in ENROLMENT], axis=0) for voice in members
    }
    trials = [
        (who, identify(await print_of(text, voice), enrolled)[0])
        for who, voice in enumerate(voices)
        for text in COMMANDS
    ]
    return {
        "member_trials": sum(who in enrolled for who, _ in trials),
        "members_recognised": sum(who == taken for who, taken in trials),
        "members_confused": sum(who in enrolled and taken not in (who, None) for who, taken in trials),
        "stranger_trials": sum(who not in enrolled for who, _ in trials),
        "strangers_taken_for_members": sum(who not in enrolled and taken is not None for who, taken in trials),
    }
