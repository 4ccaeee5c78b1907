"""A Q&A is cited in the refusal that it is about, and not in another refusal of the same card."""

from tests.hololive.situations.asking import outcome


def refusal(cheer):
    return outcome(f"""
        A: {{center: {{card: hBP01-081, cheer: {cheer}}}}}
        B: {{back: [blank]}}
        do: [{{arts: 輝く彗星, target: B.back1, decline: [輝く彗星]}}]
    """).illegal


def test_a_lack_of_cheer_does_not_cite_the_ruling_on_targets():
    assert "Q205" not in str(refusal([]))
    assert "Q205" in str(refusal(["blue"] * 4))
