"""check_headers.py BUILD HEADER...: compiles each header alone, since unity builds hide a missing #include."""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from pathlib import Path

# Precompiled, from the largest down. A header gets the first that it would include anyway, so none hides a fault.
BASES = [
    "core/workspace/workspace.h",
    "core/engine/handler.h",
    "core/jobs/store/transaction.h",
    "core/base/names.h",
    "core/base/text.h",
]


def compiler_for_all(build):
    """The build's compiler, with the include folders of all its targets."""
    commands = [shlex.split(entry["command"]) for entry in json.loads((build / "compile_commands.json").read_text())]
    folders = {folder for command in commands for option, folder in pairwise(command) if option == "-isystem"}
    options = {word for command in commands for word in command if word.startswith(("-I", "-std=gnu++", "--gcc"))}
    return [commands[0][0], *sorted(options), *(f"-isystem{folder}" for folder in sorted(folders)), "-fPIC"]


@cache
def leads_to(base, header):
    included = re.findall(r'#include "(.+)"', Path(header).read_text())
    return header == base or any(leads_to(base, each) for each in included)


def precompiled(base):
    return build / f"{Path(base).stem}.pch"


def compiles(header, *options):
    return subprocess.run([*compiler, *options, "-"], input=f'#include "{header}"', text=True).returncode == 0


def precompiles(base):
    return compiles(base, "-fpch-instantiate-templates", "-o", precompiled(base), "-xc++-header")


def compiles_alone(header):
    shortcut = next((["-include-pch", precompiled(base)] for base in BASES if leads_to(base, header)), [])
    return compiles(header, *shortcut, "-fsyntax-only", "-w", "-xc++")


build = Path(sys.argv[1])
compiler = compiler_for_all(build)
with ThreadPoolExecutor(os.process_cpu_count()) as pool:
    for check, headers in [(precompiles, BASES), (compiles_alone, sys.argv[2:])]:
        results = zip(headers, pool.map(check, headers), strict=True)
        if failed := [header for header, is_whole in results if not is_whole]:
            sys.exit("\n".join(f"{header} does not compile alone" for header in failed))
