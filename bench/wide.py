#!/usr/bin/python3
"""Time many shapes of input at a tiny, a usual and a ten times larger size. It needs a display.

usage: wide.py [NAME...]    (default: all)
"""

import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import make_scenes
import wide_inputs as inputs
from measure import LIMN, best_of, frame_in_window, limn_bench, milliseconds, races, save_to_picture

ROUNDS = 3
NOISE = 1.3  # A smaller ratio counts as a tie.
Timer = Callable[[Path, int], float]


@dataclass
class Case:
    name: str
    usual: int
    make: Callable[[Path, int], None]
    time: Timer
    reference: Timer | None = None
    window: Timer | None = None


def arguments(line: str, folder: Path, n: int) -> list[str]:
    """{n} is the size, {area} a 16:9 picture of n pixels, {text} n letters, and * every file."""
    height = round((n * 9 / 16) ** 0.5)
    everything = " ".join(sorted(path.name for path in folder.iterdir() if path.stem.isdigit()))
    return line.format(n=n, area=f"{height * 16 // 9}x{height}", text="x" * n).replace("*", everything).split()


def frame(name: str, usual: int, make: Callable[[Path, int], None], line: str = ".") -> Case:
    def time(option: str, folder: Path, n: int) -> float:
        return limn_bench(*arguments(f"{line} --count 11 {option}", folder, n), folder=folder)["frame_ms"]

    def window(folder: Path, n: int) -> float:
        return frame_in_window(*arguments(line.replace("--frame 20", ""), folder, n), folder=folder)

    return Case(name, usual, make, partial(time, ""), partial(time, "--no-batch"), window)


def command(name: str, usual: int, make: Callable[[Path, int], None], line: str) -> Case:
    return Case(name, usual, make, lambda folder, n: milliseconds(LIMN, *arguments(line, folder, n), folder=folder))


def entities(folder: Path, n: int) -> None:
    make_scenes.make_entities(folder, 7, n)


def convert(folder: Path, _: int) -> float:
    with tempfile.TemporaryDirectory() as output:
        return milliseconds(LIMN, "convert", folder / "toy.json", output)


def reload(name: str, file: str) -> Case:
    return Case(name, 5000, entities, lambda folder, _: races("scenes/bench_reload", folder, file, "3")["reload"]["ms"])


CASES = [
    frame("still-entities", 5000, inputs.still),
    frame("moving-entities", 5000, inputs.moving),
    frame("deep-chains", 2000, inputs.chains),
    frame("distinct-meshes", 1000, inputs.meshes),
    frame("distinct-textures", 300, inputs.textures),
    frame("distinct-shaders", 20, inputs.shaders),
    frame("large-mesh-repeated", 30, partial(inputs.grids, side=30)),
    frame("small-meshes-with-depth", 500, partial(inputs.grids, side=4)),
    frame("unbatchable-shader", 2000, inputs.unbatchable),
    frame("texture-pixels", 1_677_722, inputs.large_texture),
    frame("output-pixels", 829_440, lambda folder, _: entities(folder, 2000), ". --size {area}"),
    frame("live-text", 10_000, inputs.live_text),
    frame("still-sprites", 5000, inputs.sprites),
    frame("turning-sprites", 2000, lambda folder, n: inputs.sprites(folder, n, *inputs.SPIN, pose="scale 1.3 1.3")),
    frame("linear-sprites", 2000, partial(inputs.sprites, atlas_filter="linear", pose="scale 1.3 1.3")),
    frame("shaded-sprites", 2000, lambda folder, n: inputs.sprites(folder, n, "shader-component", "\tshader-id = S0")),
    frame("map-events", 1000, inputs.game, ". --set map=harbour --frame 20"),
    frame("split-screen", 1000, inputs.four_players, ". --set map=harbour --frame 20 --input join.replay"),
    command("seek", 36_000, inputs.timeline, "render . --frame {n} -o out.png"),
    command("seek-replay", 36_000, inputs.timeline, "render . --frame {n} --input mouse.replay -o out.png"),
    command("seek-game", 36_000, lambda folder, _: inputs.game(folder, 0),
            "inspect state . --set map=harbour --frame {n}"),
    command("render-entities", 5000, entities, "render . -o out.png"),
    command("render-textures", 300, inputs.textures, "render . -o out.png"),
    command("render-shaders", 20, inputs.shaders, "render . -o out.png"),
    command("render-model", 30_000, inputs.model, "render . -o out.png"),
    command("render-gltf", 3000, inputs.gltf, "render . -o out.png"),
    command("render-includes", 300, inputs.bare_shader, "render a.frag -o out.png"),
    command("render-shadertoy", 300, inputs.shadertoy, "render toy.json -o out.png"),
    command("render-isf", 30, inputs.isf, "render a.fs -o out.png"),
    command("render-video", 30, lambda folder, _: entities(folder, 200), "render . --frames 0:{n} -o out.mp4"),
    command("render-atlas", 300, inputs.atlas, "render sheet.gorilla -o out.png"),
    command("check-projects", 100, inputs.projects, "check *"),
    command("check-shader", 300, inputs.bare_shader, "check a.frag"),
    command("check-font", 3000, inputs.bmfont, "check font.fnt"),
    command("check-game", 5000, inputs.game, "check ."),
    command("test-projects", 3, inputs.projects, "test --update *"),
    command("pack", 300, inputs.images, "pack * -o out.gorilla"),
    Case("convert", 300, inputs.shadertoy, convert),
    command("inspect-text", 3000, lambda folder, _: inputs.bmfont(folder, 99), "inspect text font.fnt {text} --json"),
    command("inspect-colors", 10_000, inputs.level, "inspect colors level.txt --time 100 --json"),
    reload("reload-scene", "scene.tml"),
    reload("reload-shader", "shaders/sprite.frag"),
    Case("window-reload", 5000, entities, lambda folder, _: save_to_picture(folder, "shaders/sprite.frag")),
]


def faults_in(figures: list[list[float]]) -> list[str]:
    faults = ["outgrows its input"] if figures[2][0] > 10 * NOISE * figures[1][0] else []
    if any(times[0] > NOISE * times[-1] + 0.1 for times in figures):
        faults.append("slower than --no-batch")
    return faults


def measure(case: Case, folders: dict[int, Path], rounds: int) -> list[list[float]]:
    """By size, then with and without batching. All take turns, so that the machine's drift is not read as growth."""
    timers = [timer for timer in (case.time, case.reference) if timer]
    times = iter(best_of(rounds, *(partial(timer, folder, n) for n, folder in folders.items() for timer in timers)))
    return [[next(times) for _ in timers] for _ in folders]


def run(case: Case) -> bool:
    """Prints its row, and tells whether it is in order."""
    with tempfile.TemporaryDirectory() as scratch:
        folders = {n: Path(scratch) / f"size-{n}" for n in (max(1, case.usual // 100), case.usual, 10 * case.usual)}
        for n, folder in folders.items():
            case.make(folder, n)
        figures = measure(case, folders, ROUNDS)
        if faults_in(figures):  # A real fault outlasts more rounds, which every figure of the row gets.
            figures = measure(case, folders, 3 * ROUNDS)
        shown = f"{case.window(folders[case.usual], case.usual):.1f}" if case.window else ""
    faults = faults_in(figures)
    cells = [f"{times[0]:.1f}" + "".join(f" ({time:.1f})" for time in times[1:]) for times in figures]
    cells.append(shown)
    print(f"{case.name:24}{case.usual:9,}", *(f"{cell:>16}" for cell in cells), *faults, sep="  ", flush=True)
    return not faults


def main() -> int:
    if unknown := set(sys.argv[1:]) - {case.name for case in CASES}:
        raise SystemExit(f"unknown: {', '.join(unknown)}; use any of: {', '.join(case.name for case in CASES)}")
    columns = ("n / 100", "n", "10 n", "n, in a window")
    print(f"{'ms (with --no-batch)':24}{'usual n':>9}", *(f"{column:>16}" for column in columns), sep="  ")
    return 0 if all([run(case) for case in CASES if case.name in sys.argv or len(sys.argv) == 1]) else 1


if __name__ == "__main__":
    sys.exit(main())
