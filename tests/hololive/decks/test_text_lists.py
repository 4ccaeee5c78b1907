import pytest

from cardjudge.hololive.cards.catalogue import Catalogue
from cardjudge.hololive.decks.loading import load_deck, parse_deck
from cardjudge.intake.errors import InputError

CARDS = Catalogue()


def counts(text):
    deck = parse_deck(text, CARDS)
    return {**deck.counts("oshi"), **deck.counts("main"), **deck.counts("cheer")}


@pytest.mark.parametrize(
    "line",
    [
        "4 hSD01-016",
        "4x hSD01-016",
        "4xhSD01-016",
        "4 x hSD01-016",
        "x4 hSD01-016",
        "hSD01-016 ×4",
        "hSD01-016×4",
        "hSD01-016x4",
        "hSD01-016 x 4",
        "hSD01-016 4",
        "hSD01-016 (4)",
        "hSD01-016: 4",
        "hSD01-016 - 4",
        "hSD01-016 4枚",
        "hSD01-016 4 copies",
        "４　ｈＳＤ０１－０１６",
        "ｈＳＤ０１ー０１６　✕４",
        "4 HSD01-016",
        "4 hsd01-016_c",
        "4 hSD01-016 春先のどか",
        "4 春先のどか (hSD01-016) C",
        "春先のどか[hSD01-016]×4",
        "4 hSD01-016 a name of my own",
        "4 hSD01-016  # or 3 with hSD01-017",
        "- 4 hSD01-016",
        "・hSD01-016 ４枚",
        "1. hSD01-016 x4",
        "hSD01-016\t春先のどか\t4",
        '"hSD01-016","春先のどか","4"',
        "hSD01-016;4.0;;",
        "| hSD01-016 | 4 |",
        "4\u00a0hSD01-016\u200b",
        "4 春先のどか",
        "```text\n4 hSD01-016\n```",
        '```json\n// mine\n{"deck": {"hSD01-016": 4}}\n```',
        'Card,Note,Count\nhSD01-016,"or 2\nhSD01-017",4',
        "4 春先のどか (C)",
        "サポート\t春先のどか\t4",
        "春先ノドカ4枚",
        "〈春先のどか〉×4",
        "4x harusaki nodoka",
        "Harusaki Nodoka,4",
        "Main: 4 hSD01-016",
        "2 hSD01-016\n2 hSD01-016_P",
        "hSD01-016\n" * 4,
        "4 hSD01-016\n0 hSD01-017",
    ],
)
def test_every_way_of_writing_four_of_a_card(line):
    assert counts(line) == {"hSD01-016": 4}


@pytest.mark.parametrize(
    "line",
    [
        "白10 緑10",
        "10 white, 10 green",
        "エール：白×10、緑×10",
        "Cheer: 10x White Cheer / 10x Green Cheer",
        "白エール 10\n緑エール 10",
        "10 hY01-001 10 hY02-001",
        "hY01-001 x10, hY02-001 x10",
        "hY01-001\t10\t\thY02-001\t10",
    ],
)
def test_cheer_by_colour_and_several_cards_on_a_line(line):
    assert counts(line) == {"hY01-001": 10, "hY02-001": 10}


@pytest.mark.parametrize("name", ["みっころね24", "35P", "hololive Indonesia Gen 3", "IDENTIFY -AREA 15-"])
@pytest.mark.parametrize(
    "form", ["2 {name}", "{name} 2", "{name} x2", "2 {number} {name}", "{number} {name} 2"]
)
def test_a_figure_in_a_name_is_not_the_count(name, form):
    number = CARDS.matching(name)[0].number
    assert counts(form.format(name=name, number=number)) == {number: 2}


def test_a_spreadsheets_header_says_which_column_is_the_count():
    text = (
        "そらデッキ\t\t\t\t\n\nNo.\tカード番号\tカード名\tHP\t枚数\n1\thSD01-001\tときのそら\t\t\n"
        "2\thSD01-003\tときのそら\t60\t4\n3\t\t春先のどか\t\t3\n\t\t合計\t\t8\n"
    )
    assert counts(text) == {"hSD01-001": 1, "hSD01-003": 4, "hSD01-016": 3}
    assert parse_deck(text, CARDS).name == "そらデッキ"


@pytest.mark.parametrize(
    "heading",
    ["# Main", "Main Deck (50):", "【メインデッキ】50枚", "== Support ==", "■ホロメン", "1st", "Total: 50"],
)
def test_a_heading_is_neither_a_card_nor_the_title(heading):
    deck = parse_deck(f"{heading}\n4 hSD01-003\n{heading}\n1 hSD01-001", CARDS)
    assert (deck.name, deck.remarks, deck.counts("oshi")) == ("", (), {"hSD01-001": 1})


@pytest.mark.parametrize(
    "title", ["My deck", "ときのそら", "Tournament list 2", "2026 spring", "そら単　Ｖ２"]
)
@pytest.mark.parametrize("form", ["{}", "# {}", "Name: {}", "デッキ名：{}", '"{}",,'])
def test_a_title_becomes_the_name(title, form):
    deck = parse_deck(f"{form.format(title)}\n\n4 hSD01-003", CARDS)
    assert (deck.name, [slot.number for slot in deck.slots()]) == (title, ["hSD01-003"])


def test_further_lines_above_the_list_are_remarked_on():
    deck = parse_deck("My deck\nfor Saturday\n4 hSD01-003", CARDS)
    assert [str(each) for each in deck.remarks] == ['Line 2 was not taken as a card: "for Saturday".']


def test_a_reprinted_cheer_that_the_card_list_lacks_keeps_its_number():
    (slot,) = parse_deck("20 hY04-099", CARDS).cheer
    assert (slot.number, slot.card.colors) == ("hY04-099", ("blue",))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp932"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending(tmp_path, encoding, ending):
    path = tmp_path / "deck.txt"
    path.write_bytes(ending.join(["そら単", "", "春先のどか ×４", "白 20"]).encode(encoding))
    assert load_deck(path, CARDS) == parse_deck("そら単\n4 hSD01-016\n20 hY01-001", CARDS)


@pytest.mark.parametrize(
    ("text", "line", "english", "japanese"),
    [
        ("4 春先のどが\n4 hSD01-003", 1, 'Did you mean "春先のどか"', "「春先のどか」の間違い"),
        ("春先のどが 4\n4 hSD01-003", 1, 'Did you mean "春先のどか"', "「春先のどか」の間違い"),
        ("4 hSD01-003\n\nsee you there", 3, 'put "#" before a note', "メモの前には"),
        ("4 hSD01-003\n4 hSD01-16", 2, "hSD01-016", "hSD01-016"),
        ("4 hSD01-099", 1, 'Unknown card "hSD01-099"', "見つかりません"),
        ("4 hBP99-001", 1, "--cards", "未収録"),
        ("4 ときのそら", 1, "hSD01-003", "番号で指定"),
        ("4 hSD01-003 AZKi", 1, 'is Tokino Sora, not "AZKi"', "番号か名前"),
        ("2\thSD01-003\t4", 1, "Is the count 2 or 4", "枚数が2、4のどれか"),
        ("-4 hSD01-003", 1, "0 or more", "0以上"),
        ("2.5 hSD01-003", 1, "whole number", "整数"),
        ("99999 hSD01-003", 1, "1,000 at most", "1,000以下"),
        ("4 hSD01-003 or hSD01-004", 1, "its own line", "1行に1種類"),
        ("4 春先のどか, 4 マネちやん", 1, "Unknown card", "見つかりません"),
        ("4 hSD01-016 春先のどか, 4 マネちゃん", 1, 'not "マネちゃん"', "番号か名前"),
        ("hY01-001 x10 緑10", 1, 'not "緑"', "番号か名前"),
        ('Card,Count,Note\nhSD01-003,4,"a\nhSD01-004,4,', 2, "not closed", "引用符"),
        ("Card,Count\nhSD01-003,", 2, "no count", "枚数がありません"),
        ("Card,Count\nhSD01-003,some", 2, "whole number", "整数"),
        ("1 hSD01-003\n" * 2001, 2001, "2,000 lines", "2,000行"),
        ("600 白\n600 緑", None, "1,000 cards", "1,000枚"),
        ("Just a title\n", None, "no cards", "カードがありません"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_doubtful_line_is_refused_with_its_number(text, line, english, japanese):
    with pytest.raises(InputError) as caught:
        parse_deck(text, CARDS, "deck.txt")
    assert (caught.value.file, caught.value.line) == ("deck.txt", line)
    assert english in caught.value.render("en")
    assert japanese in caught.value.render("ja")
