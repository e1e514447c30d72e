"""Synthetic speakers: Piper's voices, and those of the programs flite and espeak-ng. Recordings are cached."""

import hashlib
import io
import shutil
import subprocess

import av
import numpy as np
from filelock import FileLock

from muninn.models.catalog import cache_folder
from muninn.models.speech import RATE, audio, piper

PIPER = ["piper:en_US-ljspeech-medium", "piper:en_US-john-medium", "piper:en_GB-cori-high"]
FLITE = ["flite:slt", "flite:rms", "flite:awb", "flite:kal16"]
ESPEAK = [f"espeak:en-us+{variant}" for variant in ("m1", "m3", "m7", "f2", "f4", "klatt", "Annie", "grandpa")]


def folder():
    path = cache_folder() / "rigs" / "voices"
    path.mkdir(parents=True, exist_ok=True)
    return path


def install():
    with FileLock(folder() / "install.lock"):
        if missing := [program for program in ("espeak-ng", "flite") if not shutil.which(program)]:
            subprocess.run(["apt-get", "update", "-q"], check=True)
            subprocess.run(["apt-get", "install", "-qy", *missing], check=True)


def spoken(text, voice=FLITE[1]):
    """16 kHz samples of `text`. Piper says it differently each time, so the default voice is flite's."""
    file = folder() / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:24]}.wav"
    if not file.exists():
        install()
        engine, name = voice.split(":")
        if engine == "piper":
            file.write_bytes(piper.synthesise(piper.voice_file(name), text))
        elif engine == "flite":
            subprocess.run(["flite", "-voice", name, "-t", text, "-o", file], check=True)
        else:
            subprocess.run(["espeak-ng", "-v", name, "-w", file, text], check=True)
    return audio.decode(file.read_bytes())


def noise(length, seed=0):
    """Pink noise of power 1, which is about what a fan or traffic sounds like."""
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=length))
    pink = np.fft.irfft(spectrum / np.sqrt(np.fft.rfftfreq(length, 1 / RATE).clip(50)), length)
    return (pink / pink.std()).astype(np.float32)


def in_noise(samples, decibels, seed=0, before=0.3, after=0.5):
    """The speech, that many decibels above a noise that starts before it and goes on after it."""
    padded = np.pad(samples, (int(before * RATE), int(after * RATE)))
    return (padded + noise(len(padded), seed) * samples.std() / 10 ** (decibels / 20)) / 2


def encoded(samples, container="wav", codec="pcm_s16le", rate=RATE, layout="mono", **options):
    file = io.BytesIO()
    with av.open(file, "w", container, options=options) as output:
        stream = output.add_stream(codec, rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "flt", "mono")
        frame.sample_rate, frame.pts = RATE, 0
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
