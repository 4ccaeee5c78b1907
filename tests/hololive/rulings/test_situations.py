import pytest

from cardjudge.intake.document import load
from cardjudge.judge.situation import Games, read_situation
from cardjudge.judge.verdict import check
from tests.hololive.rulings import score

GAMES = Games([])


@pytest.mark.parametrize("path", score.SITUATIONS, ids=lambda path: path.stem)
def test_the_judge_agrees_with_the_official_ruling(path):
    document = load(path)
    assert document.get("source").text() == score.id_of(path)
    assert document.get("title_ja") and document.get("expect")
    verdict = check(read_situation(document, GAMES))
    assert verdict.status == "passed", verdict.to_json()
    for lang in ("en", "ja"):  # wording is lazy, so a faulty template shows only here
        assert verdict.ruling.to_markdown(lang)


def test_every_official_ruling_is_executable_or_set_aside_with_a_reason():
    executable, aside = score.in_situations() | score.in_tests(), score.set_aside()
    assert executable | set(aside) == score.official_ids()
    assert not executable & set(aside)
    assert all(kind in ("superseded", "not_play") and reason for kind, reason in aside.values())
    assert len(executable) >= 520
