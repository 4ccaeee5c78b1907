#!/usr/bin/env python3
"""Run cardjudge from a fresh clone. It needs only Python 3.11 or newer, and sets up .venv on first use.

python run.py rule hololive/stone-axe    any cardjudge command
python run.py test [PYTEST OPTIONS]      the tests
python run.py setup                      only install all that development needs
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("cardjudge needs Python 3.11 or newer.")
    command = arguments[0] if arguments else None
    set_up("development" if command in ("test", "setup") else "use")
    if command == "setup":
        return 0
    if command == "test":
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "cardjudge", *arguments])


def set_up(purpose):
    """Install the locked versions, unless that has been done for this lock and this folder."""
    inputs = b"".join((ROOT / name).read_bytes() for name in ("requirements.lock", "pyproject.toml"))
    version = hashlib.sha256(inputs + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / "cardjudge-installed"
    if PYTHON.exists() and stamp.exists():
        done = stamp.read_text(encoding="ascii")
        if done in (f"{version} {purpose}", f"{version} development"):
            return
    print(f"Setting up {VENV} ...", file=sys.stderr, flush=True)
    if not PYTHON.exists():
        step([sys.executable, "-m", "venv", "--without-pip", VENV])
    # To rule needs few of the locked packages, so then the lock only fixes their versions.
    step([*installer(), "-r" if purpose == "development" else "-c", "requirements.lock", "-e", "."])
    step([PYTHON, "-m", "compileall", "-q", "src"])
    stamp.write_text(f"{version} {purpose}", encoding="ascii")


def installer():
    if shutil.which("uv"):
        return ["uv", "pip", "install", "--quiet", "--compile-bytecode", "--python", PYTHON]
    if works([PYTHON, "-m", "pip", "--version"]) or works([PYTHON, "-m", "ensurepip"]):
        return [PYTHON, "-m", "pip", "install", "--quiet"]
    if works([sys.executable, "-m", "pip", "--version"]):  # Debian ships Python without ensurepip
        return [sys.executable, "-m", "pip", "--python", PYTHON, "install", "--quiet"]
    sys.exit("This Python has no pip. On Debian and Ubuntu, install the package python3-venv.")


def works(command):
    return subprocess.call(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0


def step(command):
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit("Set-up failed at: " + " ".join(map(str, command)))


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
