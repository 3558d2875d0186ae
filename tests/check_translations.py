"""Fails if a string of the sources lacks a translation, or one has other placeholders than its source."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

FOLDER = Path(__file__).resolve().parent.parent / "translations"


def placeholders(text):
    return set(re.findall(r"%L?(\d|n)", text))


def faults_of(path):
    with tempfile.TemporaryDirectory() as scratch:
        updated = shutil.copy(path, scratch)
        subprocess.run([FOLDER / "update", updated], check=True)
        messages = list(ElementTree.parse(updated).iter("message"))
    if not messages:
        yield "no strings were found"
    for message in messages:
        source, translation = message.findtext("source"), message.find("translation")
        text = "".join(translation.itertext()).strip()
        if not text or translation.get("type") == "unfinished":
            yield f"not translated: {source}"
        elif placeholders(text) != placeholders(source):
            yield f"other placeholders: {source}"


faults = [f"{path.name}: {fault}" for path in FOLDER.glob("*.ts") for fault in faults_of(path)]
if faults:
    sys.exit("\n".join([*faults, "Run ./dev translations, and fill in what is missing."]))
