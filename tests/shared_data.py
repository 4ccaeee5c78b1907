"""The publishers' data and the outside cases, which lie beside the checkout and are never committed."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def absent(reason):
    """Skip the test, or the whole module, for want of something. In CI that is a failure."""
    if os.environ.get("CI"):
        pytest.fail(f"{reason}, and CI may not skip")
    pytest.skip(reason, allow_module_level=True)


def shared(relative):
    path = SHARED / relative
    if not path.exists():
        absent(f"../shared/{relative} is absent")
    return path
