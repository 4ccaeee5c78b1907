import sys

import pytest

from cardjudge import InputError
from cardjudge.play import Game, load_agent, play_game

OWN_AGENT = """
class First:
    def choose(self, view):
        return view.decision.options[0]

class Seeded:
    def __init__(self, seed):
        self.seed = seed
    def choose(self, view):
        return 0

def made():
    return First()

class Broken:
    def __init__(self):
        raise OSError("no weights")

NUMBER = 3
"""


def test_your_own_agent_loads_by_module_or_file(tmp_path, monkeypatch):
    (tmp_path / "my_agents.py").write_text(OWN_AGENT)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [each for each in sys.path if each])
    sys.path_importer_cache.pop(str(tmp_path), None)
    assert load_agent("my_agents:Seeded", 7).seed == 7
    result = play_game(Game("hSD01", "hSD01", seed=1), f"{tmp_path}/my_agents.py:made", "greedy")
    assert result.winner == 1
    del sys.modules["my_agents"]


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("gredy", 'Did you mean "greedy"'),
        ("", "no agent called"),
        ("search:0", "effort"),
        ("search:", "effort"),
        ("no_such_module:Agent", "No module named"),
        ("mine.py:Missing", "no attribute 'Missing'"),
        ("mine.py:Broken", "no weights"),
        ("mine.py:NUMBER", "not an agent"),
        ("absent.py:First", "FileNotFoundError"),
    ],
)
def test_a_wrong_agent_says_why(name, said, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(OWN_AGENT)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=said):
        load_agent(name)
