"""run.py [NAME...]: runs the benchmarks in this folder, each of which prints a Markdown table."""

import filecmp
import shutil
import subprocess
import sys
from pathlib import Path

from workspace import PEERS_HOME, PEERS_SCRIPTS

HERE = Path(__file__).resolve().parent
KNOWN = sorted({path.stem for path in HERE.glob("*.py")} - {"run", "workspace"})


def install_peers():
    wanted, installed = PEERS_SCRIPTS / "package.json", PEERS_HOME / "installed.json"
    if installed.exists() and filecmp.cmp(wanted, installed, shallow=False):
        return
    PEERS_HOME.mkdir(exist_ok=True)
    shutil.copy(wanted, PEERS_HOME)
    subprocess.run(["npm", "install", "--ignore-scripts"], cwd=PEERS_HOME, check=True, stdout=sys.stderr)
    shutil.copy(wanted, installed)


names = sys.argv[1:] or KNOWN
if unknown := set(names) - set(KNOWN):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from: {', '.join(KNOWN)}")
install_peers()

missed = False
for name in names:
    print(f"\n## {name}\n", flush=True)
    missed |= subprocess.run([sys.executable, "-B", HERE / f"{name}.py"]).returncode != 0
sys.exit(missed)
