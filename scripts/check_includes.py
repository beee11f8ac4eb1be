#!/usr/bin/python3
"""Fail when a folder of src/ includes one that is not below it, or calls a library that is not its own."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROWS = ["core", "tml glsl atlas color", "canvas", "world", "scene", "import", "stage", "gpu", "player", "tools",
        "live", "cli"]
LEVEL = {room: level for level, row in enumerate(ROWS) for room in row.split()}
PUBLIC_HEADERS = {"diagnostic": "core", "image": "core", "input": "core", "effects": "core", "canvas": "canvas",
                  "logic_arguments": "scene", "logic": "stage", "player": "player", "formats": "player",
                  "memory": "core"}
LIBRARY_OWNERS = {"epoxy/": "gpu", "GL/": "gpu", "EGL/": "gpu", "SDL": "live", "AL/": "live", "imgui": "live",
                  "X11/": "live"}


def room_of(path: Path) -> str:
    """The room of a path written as in an #include line."""
    return PUBLIC_HEADERS[path.stem] if path.parts[0] == "limn" else path.parts[0]


def faults(file: Path, name: Path) -> Iterator[str]:
    room = room_of(name)
    for bracket, target in re.findall(r'^#include ([<"])(.+?)[>"]', file.read_text(), re.MULTILINE):
        if bracket == "<":
            for prefix, owner in LIBRARY_OWNERS.items():
                if target.startswith(prefix) and room != owner:
                    yield f"only {owner} may include {target}"
            continue
        other = room_of(Path(target))
        if other != room and LEVEL.get(other, len(ROWS)) >= LEVEL[room]:
            yield f"{target} is not below {room}"
        if name.parts[0] == "limn" and not target.startswith("limn/"):
            yield f"a public header includes the private {target}"


def main() -> int:
    found = [f"{file.relative_to(ROOT)}: {fault}"
             for top in (ROOT / "src", ROOT / "include") for file in sorted(top.rglob("*.[ch]pp"))
             for fault in faults(file, file.relative_to(top))]
    print("\n".join(found) or "includes point only downward")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
