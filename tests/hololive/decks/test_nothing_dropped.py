"""Every word and figure on a line is accounted for, remarked on, or the cause of a refusal."""

import json
import re

import pytest

from cardjudge.hololive.decks.formats.writing import write_deck
from cardjudge.hololive.decks.legality import breaches, require_playable
from cardjudge.hololive.decks.loading import load_deck, parse_deck
from cardjudge.hololive.decks.starters import starter
from cardjudge.intake.errors import InputError
from cardjudge.intake.limits import DECK_BYTES
from tests.hololive.decks.test_text_lists import CARDS, counts

A, B, C = "hSD01-016", "hSD01-017", "hSD01-018"
WHOLE = write_deck(starter("hSD01"), "text").text


def refusal(text):
    """The lines that are named, and the message."""
    with pytest.raises(InputError) as caught:
        parse_deck(text, CARDS)
    error = caught.value
    lines = [int(n) for n in re.findall(r"(?m)^[Ll]ine (\d+):", error.render("en"))]
    assert lines == [int(n) for n in re.findall(r"(?m)^(\d+)行目", error.render("ja"))]
    return lines, error.render("en")


def remarks(text):
    return " ".join(map(str, parse_deck(text, CARDS).remarks))


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"{A} {count}"
            for count in ("四枚", "四", "×四", "four", "(Four)", "よんまい", "4つ", "4積み", "④")
        ),
        *(
            f"{count} {A}"
            for count in ("four", "FOUR copies of", "four of", "四枚", "4-of", "(4)", "[4]", "04")
        ),
        *(
            f"{A} {rest}"
            for rest in ("4枚 50円", "50円×4", "x4 ¥1,200", "4 $0.50", "×4 (1枚50円)", "@50 4枚")
        ),
        *(
            f"{A} {rest}"
            for rest in ("qty: 4", "枚数：4", "4枚採用", "のどかちゃん4枚", "Nodoka 4", "4 foil")
        ),
        *(
            "春先のどか 四枚",
            "春先のどか四枚",
            "four Harusaki Nodoka",
            "Harusaki Nodoka four",
            "春先のどか 4 50円",
        ),
        *(
            f"{label}{A} x4"
            for label in ("#1 ", "＃７　", "# 3 ", "1．", "⑤", "(2) ", "1 ", "No.3 ", "b) ", "1枚目 ")
        ),
        *(f"{A}を4枚", f"- [x] 4 {A}", f"{A},4,500円", "#1 春先のどか x4", f"**4x {A}**", f"👉 {A} ×4 ✨"),
        *(
            f"Card,Count\n{A},four",
            f"カード,枚数\n{A},四枚",
            f"Card,Price,In deck\n{A},50,4",
            f"#,Card\n4,{A}",
        ),
        *("Name,Number\n春先のどか,4", f"No,Card\n1,{A} x4", f"Note,Card,Count\nor {B},{A},4"),
        f"カード番号,所持枚数,必要枚数\n{A},1,4",
        f"Card,Link,Count\n{A},https://example.com/a,4",
    ],
)
def test_four_copies_with_every_word_accounted_for(line):
    assert (counts(line), remarks(line)) == ({A: 4}, "")


@pytest.mark.parametrize(
    ("count", "value"), [("十枚", 10), ("十二枚", 12), ("二十枚", 20), ("二〇", 20), ("twenty", 20)]
)
def test_larger_numbers_in_words(count, value):
    assert counts(f"白エール {count}") == counts(f"hY01-001 {count}") == {"hY01-001": value}


@pytest.mark.parametrize(
    "rest", ["50円", "ときのそら 50円", "¥50", "50 yen", "$1.50", "HP 60", "1,200円", "Sora"]
)
def test_a_price_is_not_a_count(rest):
    assert counts(f"hSD01-003 {rest}") == {"hSD01-003": 1}


@pytest.mark.parametrize(
    "labels",
    [
        *(
            "1．|2．|3．",
            "１．|２．|３．",
            "①|②|③",
            "❶ |❷ |❸ ",
            "⑴|⑵|⑶",
            "(1) |(2) |(3) ",
            "（１）|（２）|（３）",
        ),
        *("1.|2.|3.", "1) |2) |3) ", "[1] |[2] |[3] ", "【1】|【2】|【3】", "1: |2: |3: ", "1、|2、|3、"),
        *("#1 |#2 |#3 ", "No.1 |No.2 |No.3 ", "01 |02 |03 ", "Ⅰ |Ⅱ |Ⅲ ", "i. |ii. |iii. ", "一、|二、|三、"),
        *("1 - |2 - |3 - ", "1️⃣ |2️⃣ |3️⃣ ", "1. |1. |1. ", "a) |b) |c) "),
        *("No,Card\n1,|2,|3,", "No.\tカード番号\n1\t|2\t|3\t", "#;Card\n1;|2;|3;", "No,Card\n7,|2,|3,"),
        *(
            "番号,カード名\n1,|2,|3,",
            "No Card\n1 |2 |3 ",
            "No,Number\n1,|2,|3,",
            "2. |3. |4. ",
            ",Card\n0,|1,|2,",
        ),
    ],
)
@pytest.mark.parametrize("cards", [(A, B, C), ("春先のどか", "マネちゃん", "サブパソコン")])
@pytest.mark.parametrize(("count", "value"), [("", 1), (" x4", 4), (" 4", 4)])
def test_a_rows_number_is_not_its_count(labels, cards, count, value):
    text = "\n".join(f"{label}{card}{count}" for label, card in zip(labels.split("|"), cards, strict=True))
    assert counts(text) == {A: value, B: value, C: value}


@pytest.mark.parametrize("form", ["{} {}", "({}) {}", "{}: {}", "{},{}"])
def test_counts_that_do_not_count_up_are_counts(form):
    text = "\n".join(form.format(*row) for row in [(1, A), (2, B), (4, C)])
    assert counts(text) == {A: 1, B: 2, C: 4}


def test_bare_figures_that_count_up_are_counts_only_while_they_could_be():
    assert counts(f"1 {A}\n2 {B}\n3 {C}") == {A: 1, B: 2, C: 3}
    assert set(counts("\n".join(f"{n} hSD01-01{n}" for n in range(1, 8))).values()) == {1}


def test_numbering_may_restart_under_each_heading():
    text = f"推し\n(1) hSD01-001\nメイン\n(1) {A}\n(2) {B}\nエール\n(1) 白 10枚\n(2) 緑 10枚"
    assert counts(text) == {"hSD01-001": 1, A: 1, B: 1, "hY01-001": 10, "hY02-001": 10}


@pytest.mark.parametrize(
    "heading",
    [
        *(
            "Sideboard",
            "# Sideboard",
            "// SIDEBOARD",
            "Side deck (2):",
            "Maybeboard",
            "## Maybe",
            "Considering",
        ),
        *(
            "Sideboard (vs red)",
            "# Sideboard options",
            "Cards to try",
            "Bench",
            "--- Cuts ---",
            "Side,,",
            "SB:",
        ),
        *(
            "※入れ替え候補",
            "【サイドデッキ】2枚",
            "■採用候補カード",
            "予備",
            "検討中",
            "# 不採用",
            "＜入替候補＞",
            "OUT",
        ),
    ],
)
def test_cards_under_a_side_heading_are_left_out_and_mentioned(heading):
    for text in (f"4 {A}\n{heading}\n2 {B}\n1 misspelt", f"{heading}\n2 {B}\nMain\n4 {A}"):
        assert counts(text) == {A: 4}
        assert f'was left out of the deck: "2 {B}"' in remarks(text)


@pytest.mark.parametrize(
    "line",
    [
        *(f"SB: 2 {B}", f"SB 2 {B}", "sb: 2 マネちゃん", f"[SB] 2 {B}"),
        *(
            f"2 {B} (sideboard)",
            "2 マネちゃん (SB)",
            f"{B},2,Side",
            f"2 {B} # sideboard",
            f"{B} マネちゃん 2枚 不採用",
        ),
        *(f"~2 {B}~", f"~~2 {B}~~", f"- ~~2 {B}~~", f"2 ~~{B}~~", "~~マネちゃん 2枚~~", f"<s>2 {B}</s>"),
        *(
            f"# 2 {B}",
            f"#2 {B}",
            f"// {B} x2",
            f"※{B}も候補",
            "# 2 マネちゃん",
            f"/* 2 {B} */",
            f"<!--\n2 {B}\n-->",
        ),
        "\u0336".join(f"2 {B} "),
    ],
)
def test_a_card_that_is_marked_or_commented_out_is_left_out_and_mentioned(line):
    text = f"4 {A}\n{line}\n3 {C}"
    assert counts(text) == {A: 4, C: 3}
    assert "was left out of the deck" in remarks(text)


@pytest.mark.parametrize(
    "text",
    [
        f"Card,Count,Board\n{A},4,main\n{B},2,sideboard",
        f"Card,Main,Side\n{A},4,\n{B},,2",
        f"Card,Count\n{A},4\nSideboard,\n{B},2",
        f"Holomem\nSupport\n4 {A}\nSideboard\nSupport\n2 {B}",
        f"Holomem\n候補\n2 hSD01-003\nSupport\n4 {A}",
        f"Side\n2 {B}\nMain: 4 {A}",
        f"# no sideboard\n# maybe cut one later\n4 {A}",
        f"My side project\n4 {A}",
        f"~~ Main ~~\n~~3~~ 4 {A}",
    ],
)
def test_where_the_deck_ends_and_the_side_begins(text):
    assert counts(text) == {A: 4}


@pytest.mark.parametrize(
    ("tail", "line"),
    [
        (f"Side\n1 {A}\n\n2 {B}", 4),
        (f"# cards I might try next week\n2 {B}", 1),
        (f"2 {B} (maybe)", 1),
        (f"# Sidebord\n2 {B}", 1),
        (f"サイド：{A} 1枚\n2 {B}", 1),
    ],
)
def test_a_card_in_doubt_is_left_out_of_a_full_deck_and_else_asked_about(tail, line):
    assert counts(WHOLE + tail) == counts(WHOLE)
    assert f"2 {B}" in remarks(WHOLE + tail)
    assert refusal(f"4 {C}\n{tail}")[0] == [line + 1]


def test_cards_under_an_unknown_comment_after_the_cheer_are_pointed_out():
    assert "were counted" in remarks(f"{WHOLE}# Flex\n2 {B}")


def test_a_name_with_a_comma_is_not_another_cards_name():
    assert counts("JUSTICE, JUST LIKE THAT!!!! (hSD13-017) x2") == {"hSD13-017": 2}


def test_a_misspelt_name_in_a_table_gets_a_suggestion():
    assert 'Did you mean "春先のどか"' in refusal("Card,Count,Note\n春先のどが,4,always worth playing")[1]


def test_a_sideboard_does_not_make_a_short_deck_legal():
    text = WHOLE.replace("2 hSD01-021 First Gravity\n", "") + "# Sideboard\n2 hSD01-021"
    with pytest.raises(InputError, match=r"(?s)48 cards.*left out"):
        require_playable(parse_deck(text, CARDS))


@pytest.mark.parametrize(
    "line",
    [
        *(
            f"{A} {rest}"
            for rest in ("quatre", "IV", "a playset", "page 3", "50 bucks", "所持2枚", "# x4", "※4枚")
        ),
        *(
            f"{A} {rest}"
            for rest in ("3-4", "3〜4枚", "3 or 4", "x4 → 3", "x4 +1", "4 (初手に 1枚 ほしい)", "2セット")
        ),
        *(
            f"{A} 2+2",
            f"{A} C×2 SR×2",
            f"twenty-one {A}",
            "# Sideboard for the mirror",
            f"2 {A} x4",
            f"4. {A}",
            f"④ {A}",
            f"2 playsets {A}",
            f"~~2 {A}",
            f"❌ 2 {A}",
            f"2 {A} not in the deck yet",
        ),
        *(
            "春先のどか quatre",
            "Harusaki Nodokaa",
            "春先のどが 三枚",
            "three Harusaki Nodokaa",
            "hSD01016",
            "hSD01 016",
        ),
        *("Oshi: Tokino Sorra", "推し ときのそや", "Oshi: Tokino Sora", "2 春先のどか (XYZ)"),
    ],
)
def test_a_line_with_a_doubtful_word_is_refused_even_where_a_title_could_stand(line):
    assert refusal(f"{line}\n4 {B}")[0] == [1]


@pytest.mark.parametrize(
    "text",
    [f"Card,Shelf\n{A},3", f"Card,Count\n{A} x2,4", f"Card,Count\n{A},3-4", f"Card,Count\n{A},4,{B},3"],
)
def test_a_doubtful_figure_in_a_table_is_refused(text):
    assert refusal(text)[0] == [2]


@pytest.mark.parametrize("note", ["the best one", "(2 signed)", "ドロー用", "60"])
def test_other_words_beside_a_count_are_remarked_on(note):
    assert counts(f"x4 {A} {note}") == {A: 4}
    assert note.strip("()") in remarks(f"x4 {A} {note}")


@pytest.mark.parametrize(
    "title",
    [
        "Two Color Sora",
        "三期生デッキ",
        "hSD01 改造",
        "hBP04 2026 list",
        "一条莉々華",
        "サブパソコン入りそら",
        "Deck: Tokino Sora",
        "Support heavy",
        "#1 Sora deck",
    ],
)
def test_a_title_may_hold_numbers_and_names(title):
    deck = parse_deck(f"{title}\n4 {A}", CARDS)
    assert (deck.name, deck.counts("main")) == (title.lstrip("#"), {A: 4})


def test_a_title_that_may_be_the_missing_oshi_is_pointed_out():
    assert 'Did you mean "Tokino Sora"' in remarks(f"Tokino Sorra\n4 {A}\n20 白")


def test_one_refusal_names_every_bad_line():
    lines, message = refusal(f"Oshi: Tokino Sorra\n5 {A}\n4 {B}\n4 サブパソコソ\n{C} lots\n2 hSD01-099")
    assert lines == [1, 2, 4, 5, 6]
    for cause in (
        'Did you mean "Tokino Sora"',
        "limit is 4",
        'Did you mean "サブパソコン"',
        '"lots"',
        "hSD01-099",
    ):
        assert cause in message
    assert refusal('{"oshi": ["hSD01-099", 0],\n"deck": [["x", 1],\n["hSD01-003", -1]]}')[0] == [1, 2, 3]
    assert "stopped here" in refusal(f"2.5 {A}\n" * 500)[1]


def test_too_many_copies_are_refused_with_their_lines():
    with pytest.raises(InputError, match=r"Line 2: There are 5 of hSD01-016.*lines 2 and 4"):
        require_playable(parse_deck(f"1 hSD01-001\n3 {A}\n4 {B}\n2 {A}", CARDS))
    assert breaches(parse_deck("\n1 hSD01-001\n1 hSD01-002", CARDS))[0].line == 2


@pytest.mark.parametrize("indent", [None, "\t"])
def test_sleeves_of_any_size_are_passed_over(tmp_path, indent):
    data = {"sleeve": list(range(256)) * 1200, **json.loads(write_deck(starter("hSD01"), "holodelta").text)}
    path = tmp_path / "deck.json"
    path.write_text(text := json.dumps(data, indent=indent))
    deck = load_deck(path, CARDS)
    assert (deck, deck.unread) == (starter("hSD01"), ("sleeve",))
    assert refusal(text.replace(A, "hSD01-099"))[0] == [text[: text.index(A)].count("\n") + 1]


def test_a_list_past_its_limit_is_refused():
    assert "32,768 KiB" in refusal("{" + " " * DECK_BYTES)[1]
    assert "256 KiB" in refusal(f"4 {A}\n" * 30_000)[1]


@pytest.mark.parametrize("site", [8, 9, 108])
def test_a_deck_log_deck_goes_back_to_its_own_site(site):
    row = {"card_number": A, "num": 4, "manage_id": "77"}
    data = {
        "game_title_id": site,
        "deck_id": "AB1",
        "title": "a",
        "p_list": [],
        "list": [row],
        "sub_list": [],
    }
    assert json.loads(write_deck(parse_deck(json.dumps(data), CARDS), "decklog").text) == data


def test_a_sideboard_in_json_is_mentioned():
    assert "sideboard" in remarks(json.dumps({"deck": {A: 4}, "sideboard": {B: 2}}))
