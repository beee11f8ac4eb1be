#!/usr/bin/python3
"""Race limn against its peers, print a table, and write build/bench.json and build/bench.png. It needs a display."""

import json
import re
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import chart
import make_scenes
from measure import BUILD, LIMN, Row, best_of, limn_bench, milliseconds, output, races
from wide_inputs import EXAMPLES

PLASMA = Path(__file__).resolve().parent / "export/plasma"
EXPORTED_FRAMES = 120
# What src/tools/export_video.cpp asks of ffmpeg for an MP4, less the tags.
ENCODE = ("ffmpeg -v error -y -f rawvideo -pix_fmt rgba -s 1280x720 -framerate 60 -i - "
          "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bilinear+accurate_rnd,format=yuv420p "
          "-c:v libx264 -preset veryfast -crf 18")


def rows_of(workloads: dict[str, dict[str, float]]) -> Iterator[Row]:
    """Each way of using limn against the fastest peer, or against --no-batch where there is no other."""
    for name, times in workloads.items():
        ours = {way: times.pop(way) for way in ("limn", "scene.tml") if way in times}
        floor = times.pop("floor", None)
        if len(times) > 1 and "--no-batch" in times:
            ours["--no-batch"] = times.pop("--no-batch")
        peer = min(times, key=times.__getitem__)
        for way, time in ours.items():
            yield Row(name if way == "limn" else f"{name}, {way}", peer, times[peer], time, floor)


def expect_alike(ours: Path, theirs: Path) -> None:
    """No frame of the two pictures or videos differs by more than 1/255, as the root of its mean square."""
    frames = output("ffmpeg", "-v", "error", "-i", ours, "-i", theirs, "-lavfi", "psnr=stats_file=-", "-f", "null", "-")
    if max(float(error) for error in re.findall(r"mse_avg:(\S+)", frames)) > 1:
        raise SystemExit(f"{ours.name} and {theirs.name} differ")


def start_up(folder: Path) -> Row:
    ours, theirs, bare = best_of(
        15, partial(milliseconds, LIMN, "render", EXAMPLES / "triangle", "-o", folder / "limn.png"),
        partial(milliseconds, BUILD / "bench/scenes/bench_sfml_triangle", folder / "sfml.png"),
        partial(milliseconds, BUILD / "bench/scenes/bench_triangle"))
    expect_alike(folder / "limn.png", folder / "sfml.png")
    return Row("start-up", "SFML", theirs, ours, bare)


def video(folder: Path) -> Row:
    """The floor is ffmpeg alone, handed the finished frames."""
    render = (LIMN, "render", PLASMA, "--frames", f"0:{EXPORTED_FRAMES}", "-o")

    def shell(line: str) -> float:
        return milliseconds("sh", "-c", line, "sh", *render, "-", folder=folder)

    shell('"$@" > frames.rgba')
    ours, piped, alone = (time / EXPORTED_FRAMES for time in best_of(
        3, partial(milliseconds, *render, folder / "limn.mp4"), partial(shell, f'"$@" | {ENCODE} piped.mp4'),
        partial(shell, f"{ENCODE} alone.mp4 < frames.rgba")))
    expect_alike(folder / "limn.mp4", folder / "piped.mp4")
    return Row("mp4-export", "a pipe to ffmpeg", piped, ours, alone)


def all_rows(folder: Path) -> Iterator[Row]:
    yield from rows_of(races("scenes/bench_entities", folder))
    yield from rows_of(races("canvas/bench_canvas"))
    yield from rows_of(races("shader/bench_shader"))
    exports = [races("export/bench_export", "10") for _ in range(3)]
    yield from rows_of({"png-export": {who: min(each["png-export"][who] for each in exports)
                                       for who in exports[0]["png-export"]}})
    yield video(folder)
    yield start_up(folder)


def print_projects(folder: Path) -> None:
    print(f"\n{'project':28}{'start, ms':>10}{'frame':>10}{'save':>10}   peak MB, then after 2 and 20 saves")
    for name in ("entities", "entities-legacy", "big-mesh", "post"):
        runs = [limn_bench(folder / name, "--count", "20") for _ in range(3)]
        load, frame = (min(run[figure] for run in runs) for figure in ("load_ms", "frame_ms"))
        saves = races("scenes/bench_reload", folder / name, "scene.tml", "20")["reload"]
        print(f"{name:28}{load:10.0f}{frame:10.1f}{saves['ms']:10.0f}",
              *(f"{saves[when]:8}" for when in ("first_mb", "early_mb", "last_mb")), flush=True)


def main() -> None:
    rows = []
    print(f"{'workload':32}{'fastest peer':20}{'peer, ms':>10}{'limn, ms':>10}{'ratio':>8}{'floor, ms':>11}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        make_scenes.make_all(folder)
        for row in all_rows(folder):
            print(f"{row.name:32}{row.peer:20}{row.peer_ms:10.2f}{row.limn_ms:10.2f}{row.peer_ms / row.limn_ms:8.2f}",
                  f"{row.floor_ms:10.2f}" if row.floor_ms else "", flush=True)
            rows.append(row)
        (BUILD / "bench.json").write_text(json.dumps([row._asdict() for row in rows], indent=2) + "\n")
        chart.draw(BUILD / "bench.json", BUILD / "bench.png")
        print_projects(folder)
    print("\n" + output(BUILD / "bench/color/bench_color"))


if __name__ == "__main__":
    main()
