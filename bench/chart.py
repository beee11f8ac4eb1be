"""Turns bench.json into a scene, which limn draws."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from make_scenes import block, write_project
from measure import LIMN, Row, output

WIDTH = 860
LEFT = 230
LONGEST = 370
TOP = 44
STEP = 24


def label(x: float, y: float, words: str, align: str = "left", color: str = "#202830") -> Iterator[str]:
    return block("entity", block("transform-component", f"translate {round(x)} {round(y)}"),
                 block("text-component", f'text = "{words}"', f"align = {align}", "valign = middle",
                       f"color = {color}"))


def bar(x: float, y: float, width: float, height: float, color: str) -> Iterator[str]:
    rectangle = block("rectangle", f"box = {x:.0f} {y:.0f} {width:.0f} {height:.0f}", f"color = {color}")
    return block("entity", block("shape-component", rectangle))


def entities(rows: list[Row]) -> Iterator[str]:
    unit = LONGEST / max(row.peer_ms / row.limn_ms for row in rows)
    yield from label(LEFT, 18, "Times as fast as the fastest peer; the line is a tie")
    for i, row in enumerate(rows):
        ratio = row.peer_ms / row.limn_ms
        y = TOP + STEP * i
        yield from label(LEFT - 10, y, row.name, "right")
        yield from bar(LEFT, y - 8, unit * ratio, 16, "#2a78d6" if ratio >= 1.3 else "#a8b0ba")
        yield from label(LEFT + unit * max(ratio, 1) + 8, y, f"{ratio:.1f}")
        yield from label(WIDTH - 16, y, row.peer, "right", "#606a76")
    yield from bar(LEFT + unit, TOP - STEP / 2, 1, STEP * len(rows), "#202830")


def draw(figures: Path, picture: Path) -> None:
    rows = [Row(**row) for row in json.loads(figures.read_text())]
    with tempfile.TemporaryDirectory() as folder:
        write_project(Path(folder), "opengl 2.1", [], block("scene", "id = CHART", entities(rows)),
                      block("render-pass", "framebuffer-id = default", "clear-color = white", "scene-id = CHART"))
        output(LIMN, "render", folder, "--size", f"{WIDTH}x{TOP + STEP * len(rows)}", "-o", picture)
