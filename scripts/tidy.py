#!/usr/bin/python3
"""Run clang-tidy on the built sources, skipping those that passed with the same content.

usage: tidy.py [PATH...]    (default: everything)
"""

import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "limn-tidy"


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=BUILD, check=True, capture_output=True, text=True).stdout


@cache
def digest(name: str) -> str:
    return hashlib.sha256((BUILD / name).read_bytes()).hexdigest()


@cache
def tool_digest() -> str:
    return output_of("clang-tidy", "--version").splitlines()[0] + digest("../.clang-tidy")


@cache
def includes() -> dict[str, list[str]]:
    """Every file the compiler read, by object file."""
    records = (record.splitlines() for record in output_of("ninja", "-t", "deps").strip().split("\n\n"))
    return {head.split(":")[0]: [line.strip() for line in lines] for head, *lines in records}


def tidy(entry: dict[str, str]) -> bool:
    command = entry["command"]
    contents = sorted(map(digest, includes()[command.split(" -o ")[1].split()[0]]))
    key = "\n".join([tool_digest(), command.replace(str(ROOT), ""), *contents])
    stamp = PASSED / hashlib.sha256(key.encode()).hexdigest()
    if stamp.exists():
        return True
    # Clang's -Wconversion also covers signedness; the project's rule is GCC's.
    done = subprocess.run(["clang-tidy", "-p", BUILD, "--quiet", "--extra-arg=-Wno-sign-conversion", entry["file"]],
                          capture_output=True, text=True)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    tops = ("src", "tests", "bench", "examples")
    wanted = [Path(path).resolve() for path in sys.argv[1:]] or [ROOT / top for top in tops]
    entries = [entry for entry in json.loads((BUILD / "compile_commands.json").read_text())
               if any(Path(entry["file"]).is_relative_to(path) for path in wanted)]
    PASSED.mkdir(parents=True, exist_ok=True)
    includes()
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        failed = list(pool.map(tidy, entries)).count(False)
    print(f"clang-tidy: {len(entries)} files, {failed} with findings")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
