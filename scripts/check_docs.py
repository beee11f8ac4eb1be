#!/usr/bin/python3
"""Fail when the manual lacks a key or command of the code's tables, has a dead link, or has an example that is faulty.

A fenced block marked `tml` is a whole scene. One marked with a language and a path is a file of that page's project.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIMN = ROOT / "build/limn"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
TABLE_ROWS = [r'\{"([a-z][\w-]*)",\s+(?:tml::)?Form::',  # keys
              r'\b(?:part|component|block|shape)<[^>]*>\("([\w-]+)"',  # objects
              r'\{"([\w-]+)", Feed::',
              r'"([\w-]+-logic)"',
              r'"(?:-\w,)?(--[a-z][\w-]+)"']  # options


def undocumented() -> Iterator[str]:
    manual = "\n".join(page.read_text() for page in PAGES)
    for file in sorted(ROOT.glob("src/**/*.[ch]pp")):
        for pattern in TABLE_ROWS if file.parent.name in ("cli", "scene", "stage", "tools", "data") else []:
            for name in re.findall(pattern, file.read_text()):
                if not re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", manual):
                    yield f"{file.relative_to(ROOT)}: '{name}' is not in the manual"


def dead_links(page: Path) -> Iterator[str]:
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        file = page.parent / target if target else page
        headings = re.findall(r"^#+ (.*)", file.read_text(), re.MULTILINE) if anchor and file.is_file() else []
        anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
        if not file.exists() or (anchor and anchor not in anchors):
            yield f"{page.name}: nothing at {target}#{anchor}"


def faulty_examples(page: Path) -> Iterator[str]:
    text = page.read_text()
    with tempfile.TemporaryDirectory() as scratch:
        for template, folder in re.findall(r"Run `limn new (\w+) (\w+)`", text):
            subprocess.run([LIMN, "new", template, folder], cwd=scratch, check=True, capture_output=True)
        blocks = re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
        for number, (language, name, body) in enumerate(blocks):
            if name or language == "tml":
                file = Path(scratch, name or f"{number}/scene.tml")
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(body)
        for project in sorted(Path(scratch).iterdir()):
            done = subprocess.run([LIMN, "render", project, "--size", "16x16", "-o", project / "out.png"],
                                  capture_output=True, text=True)
            if done.returncode != 0 or done.stderr:
                yield f"{page.name}: {done.stderr}"


def main() -> int:
    faults = list(undocumented())
    for page in PAGES:
        faults += [*dead_links(page), *faulty_examples(page)]
    print("\n".join(faults) or "the manual covers every key, and its links and examples work")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
