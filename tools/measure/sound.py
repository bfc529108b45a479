"""What reaches the sound device: its peak, what is lost, how late it is, and what a failing device does.

`python -m tools.measure.sound [--seconds 30] [--seed 1] [--map grove] [--busy 0.5] [--wav FILE]`.
On Linux, with `pulseaudio` and `parec`. It starts a sound server of its own, and nothing is heard.
"""

import argparse
import os
import sys
import tempfile
import threading
import time
import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from components.config import MatchConfig
from components.snapshot import Snapshot
from components.units import TICK, TICK_RATE
from game.client.audio import Audio
from game.content import Content, load_content
from game.match import Match
from tests.rigs.sound_server import RATE, Recording, SoundServer
from tools.progress import warm_up_visibly

BOTS = 16
GRENADES = "extends: dm\nscore_limit: 999\nweapons: [grenade]\nrules:\n  armed: {each: spawn, do: arm(grenade)}\n"
PIP_SECONDS = 0.06
PIP_TICKS = 13  # between one and the next
PIP_HEARD = 0.05  # of full scale
FAINT = 1e-4  # a volume at which the fight is all mixed, and hides no pip
SWITCH_SECONDS = 0.0002  # as the window sets it
PATIENCE = 10  # seconds


def write_wav(path: Path, frames: NDArray[np.float32]) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes((frames.clip(-1, 1) * 32767).astype("<i2").tobytes())


def write_mod(folder: Path) -> Path:
    """The pip is a steady level, so that any gap in it shows."""
    (folder / "sounds").mkdir(parents=True)
    (folder / "modes").mkdir()
    write_wav(folder / "sounds" / "pip.wav", np.full((round(PIP_SECONDS * RATE), 2), 0.25, np.float32))
    (folder / "modes" / "grenades.yaml").write_text(GRENADES)
    return folder


def fight(content: Content, audio: Audio, args: argparse.Namespace) -> Iterator[int]:
    """Plays at the true pace, heard from the thick of it. Python is kept busy between ticks, as by drawing."""
    rules = content.rules(args.map, "grenades")
    with Match(MatchConfig(rules, (content.seat("regular"),) * BOTS), seed=args.seed) as match:
        while match.step({}).phase == "countdown":
            pass
        start = time.perf_counter()
        for tick in range(round(args.seconds * TICK_RATE)):
            snapshot = match.step({})
            audio.take(snapshot, rules, middle_of(snapshot), viewer=0)
            yield tick
            while time.perf_counter() < start + (tick + args.busy) * TICK:
                pass
            time.sleep(max(0, start + (tick + 1) * TICK - time.perf_counter()))
    time.sleep(1.5)


def middle_of(snapshot: Snapshot) -> tuple[float, float]:
    x, y = np.median([fighter.motion.position for fighter in snapshot.fighters.values()] or [(0, 0)], axis=0)
    return float(x), float(y)


def report_level(recording: Recording) -> None:
    levels = np.abs(recording.frames)
    print(f"Peak: {20 * np.log10(levels.max()):+.1f} dBFS, and {(levels >= 0.999).sum()} samples at full scale or over")
    print(f"Mean level: {10 * np.log10(np.mean(levels**2)):+.1f} dBFS")


def report_pips(recording: Recording, asked_at: list[float]) -> None:
    """Each stretch of sound is put down to the pip that was asked for last before it."""
    sounding = np.abs(recording.frames[:, 0]) > PIP_HEARD
    starts, ends = np.flatnonzero(np.diff(sounding, prepend=False, append=False)).reshape(-1, 2).T
    pips = np.searchsorted(asked_at, recording.heard_at[starts]) - 1
    heard, first = np.unique(pips, return_index=True)
    whole = np.abs((ends - starts) / RATE - PIP_SECONDS) < 0.002
    print(f"Pips: {len(asked_at)} asked for, {len(heard)} heard, {whole.sum()} whole")
    if len(heard):
        delays = (recording.heard_at[starts[first]] - np.array(asked_at)[heard]) * 1000
        print(f"Delay: median {np.median(delays):.0f} ms, most {delays.max():.0f} ms")


def pip_until_heard(server: SoundServer, audio: Audio) -> str:
    server.take_recording()
    start = time.perf_counter()
    while time.perf_counter() < start + PATIENCE:
        audio.play("pip")
        time.sleep(0.1)
        if server.take_recording().frames.max(initial=0) > PIP_HEARD:
            return f"{time.perf_counter() - start:.1f} s"
    return f"not in {PATIENCE} s"


def time_to_close(audio: Audio) -> str:
    audio.play("pip")
    closing = threading.Thread(target=audio.close, daemon=True)
    start = time.perf_counter()
    closing.start()
    closing.join(PATIENCE)
    return f"not in {PATIENCE} s" if closing.is_alive() else f"{time.perf_counter() - start:.1f} s"


def measure(server: SoundServer, content: Content, args: argparse.Namespace) -> None:
    audio = Audio(content)
    pip_until_heard(server, audio)
    for _ in fight(content, audio, args):
        pass
    recording = server.take_recording()
    report_level(recording)
    if args.wav:
        write_wav(args.wav, recording.frames)

    asked_at = []
    audio.set_volumes(FAINT)
    for tick in fight(content, audio, args):
        if tick % PIP_TICKS == 0:
            audio.set_volumes(1)
            asked_at.append(time.perf_counter())
            audio.play("pip")
            audio.set_volumes(FAINT)
    report_pips(server.take_recording(), asked_at)

    audio.set_volumes(1)
    server.stop()
    server.start()
    print(f"Heard again after the server is killed and started: {pip_until_heard(server, audio)}")
    with server.frozen():
        print(f"Closed while the server is frozen: {time_to_close(audio)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="of the fight, which is played twice")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--map", default="grove")
    parser.add_argument("--busy", type=float, default=0.5, help="the share of each tick for which Python works")
    parser.add_argument("--wav", type=Path, help="keeps the fight, to listen to")
    args = parser.parse_args()
    warm_up_visibly()
    sys.setswitchinterval(SWITCH_SECONDS)
    with tempfile.TemporaryDirectory() as folder:
        content = load_content([write_mod(Path(folder) / "mod")])
        server = SoundServer(Path(folder))
        os.environ["PULSE_SERVER"] = server.address
        os.environ.pop("GODASH_SILENT", None)
        server.start()
        try:
            measure(server, content, args)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
