#!/usr/bin/python3
"""Race limn against its peers, print a table, and write build/bench.json and build/bench.png. It needs a display."""

import json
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
ENCODE = ("ffmpeg -v error -y -f rawvideo -pix_fmt rgba -s 1280x720 -framerate 60 -i frames.rgba "
          "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bilinear+accurate_rnd,format=yuv420p "
          "-c:v libx264 -preset veryfast -crf 18 alone.mp4")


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


def start_up(folder: Path) -> Row:
    still = partial(milliseconds, LIMN, "render", EXAMPLES / "triangle", "-o", folder / "still.png")
    ours, bare = best_of(15, still, partial(milliseconds, BUILD / "bench/scenes/bench_triangle"))
    return Row("start-up", "bare EGL triangle", bare, ours)


def video(folder: Path) -> Row:
    """ffmpeg alone is handed the finished frames. The floor adds the time to draw them."""
    render = (LIMN, "render", PLASMA, "--frames", f"0:{EXPORTED_FRAMES}", "-o")
    output("sh", "-c", '"$@" > frames.rgba', "sh", *render, "-", folder=folder)
    ours, alone = (time / EXPORTED_FRAMES for time in best_of(3, partial(milliseconds, *render, folder / "limn.mp4"),
                                                              partial(milliseconds, *ENCODE.split(), folder=folder)))
    return Row("mp4-export", "ffmpeg alone", alone, ours, alone + limn_bench(PLASMA)["frame_ms"])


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
