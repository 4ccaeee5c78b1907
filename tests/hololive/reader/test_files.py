"""Card files as people write them, and what is said about their mistakes."""

import gzip
import json
from pathlib import Path

import pytest

from cardjudge.hololive.reader.files import load_cards, read_cards
from cardjudge.intake import document
from cardjudge.intake.errors import InputError

SAMPLE = Path(__file__).with_name("format-1.yaml")
HEAD = """\
game: hololive
cards:
  - card: hBP99-001
    name: AZKi
    name_en: AZKi
    type: holomem
    level: debut
    hp: 100
    baton: 1
    abilities:
      - ability: gift
        name: 試し
        parts:
"""
PART_LINE = 14


def read(text):
    return read_cards([document.parse(text, "cards.yaml")])


def with_part(part):
    return f"{HEAD}          - {part}\n"


def doing(effect):
    return with_part(f"{{activated: [{effect}]}}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (doing("{drwa: 2}"), 'Did you mean "draw"'),
        (doing("{draw: 2, from_botom: true}"), 'Did you mean "from_bottom"'),
        (doing("{draw: 1, roll: 1}"), "separate words"),
        (doing("{stage: you}"), 'An instruction is needed here, but "stage" is a word for holomem'),
        (doing("{damage: this}"), '"damage" needs "amount"'),
        (doing("{damage: ths, amount: 10}"), 'Did you mean "this"'),
        (doing("{draw: -1}"), "must be from 0 to 99"),
        (doing("{extra_turn: 2}"), "takes no value"),
        (doing("{if: {compare: 1, op: '=<', right: 2}, then: [draw]}"), '"op" must be one of'),
        (doing("{heal: {pick_holomem: stage, count: 3, up_to: 2}}"), "less than its count"),
        (doing("{heal: {stage: you, where: {named: 星街すいせえ}}}"), 'Did you mean "星街すいせい"'),
        (doing("{heal: {stage: you, where: {tagged: 未来}}}"), 'No card has the tag "未来"'),
        (doing("{heal: {stage: you, where: {named: []}}}"), "is empty"),
        (
            doing("{if: {every: {pick_holomem: stage}, where: {is: buzz}}, then: draw}"),
            "Nothing can be picked",
        ),
        (with_part("{arts_bonus: {pick_holomem: stage}, amount: 10}"), "Nothing can be picked"),
        (doing("{change_damage: -10}"), "only inside a replacement of deal or damage"),
        (with_part("{replacement: {event: damage}, does: reroll}"), "only inside a replacement of roll"),
        (with_part("{replacement: {event: bloom}, does: draw}"), "works only on these events"),
        (with_part("{triggered: {event: deal}, does: draw}"), "It is for replacements"),
        (
            with_part("{triggered: {event: skill, ability: 存在しない技}, does: draw}"),
            "No card has an ability",
        ),
        (doing("{move: {top: cheer_deck}, to: hand}"), 'cannot take these cards to "hand"'),
        (doing("{move: {pile: hand}, to: cheer_deck}"), 'cannot take these cards to "cheer_deck"'),
        (doing("{move: {pile: oshi}, to: archive}"), "cannot take these cards"),
        (doing("{bloom: this, using: {pile: hand, side: opponent}}"), "own cards"),
        (doing("{roll: {total: hp_left, who: this}}"), "too many dice"),
        (doing("{choose_number: [2, 2]}"), "lists a number twice"),
        (doing("{boost: 10}"), "only in an Arts"),
        (doing("save_life"), 'trigger on "down"'),
        (doing("{heal: chosen}"), 'needs "choose" or "for_each" earlier'),
        (doing("{heal: subject}"), "outside a trigger"),
        (doing("{draw: dice_total}"), 'needs "roll" earlier'),
        (doing("{roll: 1}, {draw: {dice_showing: 7}}"), "from 1 to 6"),
        (with_part("{only_on: {named: AZKi}}"), "only for a tool, mascot or fan"),
        (with_part("{when_played: draw}"), "only for an event, item or staff"),
    ],
)
def test_a_faulty_part_is_refused_on_its_line(text, cause):
    with pytest.raises(InputError) as refusal:
        read(text)
    assert cause in str(refusal.value)
    assert (refusal.value.file, refusal.value.line) == ("cards.yaml", PART_LINE)
    assert refusal.value.render("ja") != refusal.value.render("en")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    hp: 100\n", "", 'type holomem needs "hp"'),
        ("    hp: 100\n", "    hp: 100\n    life: 5\n", 'type holomem has no "life"'),
        ("ability: gift", "ability: oshi_stage_skill", 'cannot have "oshi_stage_skill"'),
        ("ability: gift", "ability: collab_effect", 'must trigger on "collab"'),
        ("{activated: [draw]}", "{hp_bonus: this, amount: {total: hp_left, who: this}}", "depends on it"),
        (
            "{activated: [draw]}",
            "{status: {stage: you, where: {other_color: this}}, state: all_colors}",
            "depends on it",
        ),
        (
            "{activated: [draw]}",
            "{hp_bonus: this, amount: {total: baton_cost, who: this}}",
            "worked out before",
        ),
        (
            "[draw]",
            "[{lasting: {status: {stage: you, where: {colored: red}}, state: all_colors}}]",
            "depends on it",
        ),
        ("game: hololive\n", "", '"game" is missing'),
        ("game: hololive\n", "game: hololive\nformat: 2\n", "needs a newer cardjudge"),
    ],
)
def test_a_faulty_card_or_file_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        read(doing("draw").replace(old, new))


def test_a_number_given_twice_is_refused():
    text = doing("draw")
    with pytest.raises(InputError, match="defined twice"):
        read(text + text.partition("cards:\n")[2])


def test_names_tags_colours_and_signs_are_taken_as_people_type_them():
    def card(where, op):
        count = f"{{count: {{stage: you, where: {where}}}}}"
        return read(doing(f"{{if: {{compare: {count}, op: '{op}', right: 1}}, then: draw}}"))

    clean = card("[{named: 星街すいせい}, {tagged: 歌}, {colored: blue}]", ">=")
    assert card("[{Named: hoshimachi suisei}, {tagged: '#Singing'}, {colored: 青}]", "≧") == clean


def test_a_name_of_a_card_yet_to_come_can_be_declared():
    (card,) = read("upcoming: 新人\n" + doing("{heal: {stage: you, where: {named: 新人}}}"))
    assert card.abilities[0].parts[0].does[0].who.where[0].names == ("新人",)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_is_found_and_read_in_any_encoding_and_under_any_name(tmp_path, encoding):
    path = tmp_path / "新カード.txt"
    path.write_bytes(SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    assert load_cards([path]) == load_cards([SAMPLE])


def test_magic_data_is_passed_over_and_a_folder_is_read(tmp_path):
    bear = json.dumps({"object": "card", "name": "Invented Bear", "games": ["paper"]})
    (tmp_path / "small.json").write_text(f"[{bear}]")
    (tmp_path / "large.json").write_text(f"[{','.join([bear] * 10_000)}]")
    (tmp_path / "packed.gz").write_bytes(gzip.compress(bear.encode()))
    assert load_cards(sorted(tmp_path.iterdir())) == []
    (tmp_path / "ours.yml").write_bytes(SAMPLE.read_bytes())
    assert [card.number for card in load_cards([tmp_path])] == ["hBP99-002", "hBP99-003"]


@pytest.mark.parametrize(
    ("damaged", "cause"),
    [
        (lambda text: text.replace("game: hololive", "game: hlolive"), 'Did you mean "hololive"'),
        (lambda text: "\n", "is empty"),
        (lambda text: text + "#" * 300_000, "256"),
    ],
)
def test_a_damaged_card_file_is_not_passed_over(tmp_path, damaged, cause):
    path = tmp_path / "cards.yaml"
    path.write_text(damaged(SAMPLE.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(InputError, match=cause):
        load_cards([path])
