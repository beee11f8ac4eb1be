"""Runs the built programs and times them."""

import json
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

BUILD = Path(__file__).resolve().parent.parent / "build"
LIMN = BUILD / "limn"
Word = str | Path


class Row(NamedTuple):
    name: str
    peer: str
    peer_ms: float
    limn_ms: float
    floor_ms: float | None = None


def output(*command: Word, folder: Path | None = None) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if done.returncode != 0:
        raise SystemExit(f"{' '.join(map(str, command[:4]))} failed:\n{done.stderr}")
    return done.stdout


def milliseconds(*command: Word, folder: Path | None = None) -> float:
    start = time.perf_counter()
    output(*command, folder=folder)
    return 1000 * (time.perf_counter() - start)


def best_of(rounds: int, *turns: Callable[[], float]) -> list[float]:
    """Takes the turns in rotation, so that a change in the machine's speed reaches them all."""
    return [min(times) for times in zip(*([turn() for turn in turns] for _ in range(rounds)))]


def races(program: str, *arguments: Word) -> dict[str, dict[str, float]]:
    """Each workload's figures, from a program in bench/ that prints them an object to a line."""
    lines = output(BUILD / "bench" / program, *arguments).splitlines()
    return {workload: figures for line in lines for workload, figures in json.loads(line).items()}


def limn_bench(*arguments: Word, folder: Path | None = None) -> dict[str, float]:
    figures = json.loads(output(LIMN, "bench", "--json", *arguments, folder=folder))
    return {name: value for name, value in figures.items() if name != "renderer"}


def frame_in_window(*arguments: Word, folder: Path) -> float:
    """Drawn and shown, at the rate in the window's title. Recording keeps even a still picture being drawn."""
    command: list[Word] = [LIMN, "run", *arguments, "--fps", "100000", "--record", "a.replay", "--save-dir", "saves"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as window:
        try:
            time.sleep(2.5)  # The second count, which leaves out the start.
            title = output("xdotool", "search", "--all", "--pid", str(window.pid), "--name", "fps", "getwindowname")
            return 1000 / float(title.split(" - ")[-2].removesuffix(" fps"))
        finally:
            window.terminate()


def save_to_picture(project: Path, file: str) -> float:
    """In a window: from a save until limn says that it has reloaded, which is just before it draws."""
    with subprocess.Popen([LIMN, "run", project], stderr=subprocess.PIPE, text=True) as window:
        def save() -> float:
            assert window.stderr
            time.sleep(0.3)
            start = time.perf_counter()
            with (project / file).open("a") as out:
                out.write("\n")
            if "reloaded" not in (said := window.stderr.readline()):
                raise SystemExit(f"limn run said: {said}")
            return 1000 * (time.perf_counter() - start)

        try:
            time.sleep(0.5 + 2 * limn_bench(project, "--count", "1")["load_ms"] / 1000)
            return best_of(3, save)[0]
        finally:
            window.terminate()
