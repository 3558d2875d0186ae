"""Checks that each folder includes only those that the architecture lets it, and that only one writes jobs."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
CORE = re.findall(r"add_subdirectory\((\w+)\)", (ROOT / "core/CMakeLists.txt").read_text())
FEATURES = {"feeds", "nsq", "messages"}
# What pages and commands must reach through core/operations.
INTERNALS = re.compile(r"core/jobs/(store/(sqlite|store|transaction)|claims)\.h|core/engine/(engine|dispatcher)\.h")
SYSTEM_HEADER = re.compile(r"#include <((unistd|fcntl|pwd|io|(qt_)?windows|sys/\w+)\.h)>")
SYSTEM_FILE = re.compile(r"core/base/\w+_(posix|windows)\.cpp|app/supervisor/.*")
WRITE_TO_JOBS = re.compile(r"(UPDATE|INTO|DELETE FROM) jobs\b|\bcountEach\(")


def may_include(source, header):
    (layer, folder), (header_layer, header_folder) = source.split("/")[:2], header.split("/")[:2]
    if (layer, folder) == (header_layer, header_folder):
        return True
    if header_layer == "core" and layer == "core":
        return CORE.index(header_folder) < CORE.index(folder) and not {folder, header_folder} <= FEATURES
    if header_layer == "core":
        return not INTERNALS.fullmatch(header)
    if header_layer == "ui" and layer == "ui":
        return folder != "widgets"
    return header_layer == "ui" and (layer, folder) == ("app", "gui")


def faults_in(path):
    source, text = path.relative_to(ROOT).as_posix(), path.read_text()
    faults = [header for header in re.findall(r'#include "(.+)"', text) if not may_include(source, header)]
    if not SYSTEM_FILE.fullmatch(source):
        faults += [match[1] for match in SYSTEM_HEADER.finditer(text)]
    faults = [f"{source} may not include {header}" for header in faults]
    if WRITE_TO_JOBS.search(text) and not source.startswith("core/jobs/"):
        faults.append(f"{source} may not write jobs")
    return faults


paths = [path for layer in ("core", "ui", "app") for path in (ROOT / layer).rglob("*") if path.suffix in (".cpp", ".h")]
sys.exit("\n".join(fault for path in sorted(paths) for fault in faults_in(path)) or None)
