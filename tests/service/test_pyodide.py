"""The service gives the same JSON under Pyodide as natively."""

import json
import shutil
import subprocess
import sysconfig
from pathlib import Path

from tests.service.every_example import replies
from tests.shared_data import ROOT, absent


def test_the_examples_get_the_same_answers_under_pyodide(tmp_path):
    node = shutil.which("node") or absent("Node is not on PATH")
    if not (ROOT / "node_modules" / "pyodide").is_dir():
        absent("the npm package pyodide is absent: run npm ci")
    packages, output = sysconfig.get_path("purelib"), tmp_path / "replies.json"
    code = f"""
import pathlib, sys
assert sys.platform == "emscripten"
sys.dont_write_bytecode = True
sys.path += {[str(ROOT), str(ROOT / "src"), packages]}
from tests.service.every_example import replies
pathlib.Path({str(output)!r}).write_text(replies())
"""
    folders = [ROOT, tmp_path, *([] if Path(packages).is_relative_to(ROOT) else [packages])]
    script = Path(__file__).with_name("pyodide.mjs")
    ran = subprocess.run([node, script, code, *folders], capture_output=True, encoding="utf-8", timeout=600)
    assert ran.returncode == 0, ran.stderr[-3000:]
    theirs, ours = json.loads(output.read_text()), json.loads(replies())
    assert {name.partition("/")[0] for name in ours} == {"hololive", "magic"}
    assert {status for each in ours.values() for status, _ in each.values()} == {200}
    assert list(theirs) == list(ours)
    for name in ours:
        assert theirs[name] == ours[name], name
