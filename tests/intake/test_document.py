import codecs
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardjudge import InputError
from cardjudge.intake import limits
from cardjudge.intake.document import from_data, load, parse
from cardjudge.intake.files import decode

CLEAN = "A:\n  hand: [石の斧, 3]\n  center: {card: うぱお, resting: true}\n"
DATA = {"A": {"hand": ["石の斧", 3], "center": {"card": "うぱお", "resting": True}}}


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n", "\n\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932"]
)
def test_every_encoding_and_line_ending_gives_the_same_document(tmp_path, encoding, ending):
    path = tmp_path / "board.yaml"
    path.write_bytes(CLEAN.replace("\n", ending).encode(encoding))
    assert load(path).plain() == DATA


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("a: [Nylea’s Presence, Lim-Dûl]", "cp1252"),
        ("a: Nylea’s Presence", "cp1252"),
        ("a: Nylea’s Presence", "cp932"),
        ("title: Bob’s question", "cp1252"),
        ("hSD01-003 ×4", "cp1252"),
        ("a: [青]", "cp932"),
        ("a: Bloomエフェクト", "cp932"),
        ("game: magic\nbattlefield: [薄暮軍団の兵長]\n", "cp932"),
        ("精神歪曲", "cp932"),
        ("4 「ヴァ！」", "cp932"),
        ("hSD01-003 ×4", "cp932"),
        ("hSD01-003 ×4", "utf-8"),
        ("game: magic\nbattlefield: [闘士蜘蛛]\n", "utf-8"),
        ("game: magic\nbattlefield: [(๑╹ᆺ╹)ぬんぬん]\n", "utf-8"),
        ("# coding: cp1252\na: 森", "utf-8"),
        ("うぅ…", "utf-16"),
    ],
)
def test_the_encodings_of_short_files_are_told_apart(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\x1a\ufeff")))
def test_sound_utf_8_is_never_taken_for_anything_else(text):
    assert decode(f"a: {text}".encode()) == f"a: {text}"


@pytest.mark.parametrize(
    "text",
    [
        "A:\n　hand:　[石の斧,　3]　\n　center: {card: うぱお, resting: true}",
        "A：\n  hand：[石の斧, 3]\n  center： {card：うぱお, resting: True}",
        "A:\n\xa0\xa0hand:\xa0[石の斧, 3]\n\xa0\xa0center: {card: うぱお, resting: true}",
        "A:\n  hand：［石の斧, 3］\n  center: ｛card：うぱお、resting：true｝",
        "A:\t\n\t\n  hand: [石の斧, 3]\t\t\n  center: {card: うぱお，resting: true}\t",
        f"---\n{CLEAN}---\n",
        f"```yaml\n{CLEAN}```\n",
        json.dumps(DATA, indent="\t"),
        json.dumps(DATA, separators=(",", ":")),
    ],
)
def test_punctuation_as_typed(text):
    assert parse(text).plain() == DATA


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("[青、青，red]", ["青", "青", "red"]),
        ("{dice: [1、２]}", {"dice": [1, "２"]}),
        ("{+1/+1：2，B.center：3}", {"+1/+1": 2, "B.center": 3}),
        ("[行くよ、みんな]", ["行くよ、みんな"]),
        ('["青、赤", "［a］、b: c"]', ["青、赤", "［a］、b: c"]),
        ('{"a":"\\"［b］"}', {"a": '"［b］'}),
        ("青、赤", "青、赤"),
    ],
)
def test_a_wide_comma_parts_items_only_where_it_cannot_be_part_of_a_name(typed, value):
    assert parse(f"a: {typed}\ntitle: ［Q1］").plain() == {"a": value, "title": "［Q1］"}


def test_it_is_yaml_1_2_and_numbers_keep_their_spelling():
    fields = parse("{a: no, b: 010, c: 12.30, d: +1}").mapping("abcd")
    assert [each.text() for each in fields.values()] == ["no", "010", "12.30", "+1"]
    assert (fields["a"].flag(), fields["b"].integer()) == (False, 10)


def test_aliases_and_merges():
    data = parse("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}\nc: *x").plain()
    assert data == {"a": {"p": 1, "q": 2}, "b": {"p": 1, "q": 3}, "c": {"p": 1, "q": 2}}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
TOWER = "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "line", "english", "japanese"),
    [
        ("a:\n\tb: 1", 2, "tab", "タブ"),
        ("a: 1\nb: 2\na: 3", 3, '"a" is given twice', "重複"),
        ("a: 1\nb: {card: Urborg, Tomb of Yawgmoth}", 2, '"Urborg, Tomb of Yawgmoth"', "引用符"),
        ("a: [1, 2\nb: 3", 1, '"[" is not closed', "閉じていない"),
        ('a: 1\nb: "open\nc: 2', 2, "quotation mark", "引用符"),
        ("a: 1\ntitle: Q: why", 2, "quotes", "引用符"),
        ("a:\n    b: 1\n  c: 2", 3, "line up", "字下げ"),
        ("a: 1\nb: \x07", 2, "control character", "制御文字"),
        ("a: 1\n---\nb: 2", 3, "one document", "1つだけ"),
        ("a: &x [*x]", 1, "No anchor", "アンカー"),
        pytest.param("[" * 5000, 1, "nested", "入れ子", id="deep"),
        pytest.param(TOWER, 41, "nested", "入れ子", id="deep through aliases"),
        pytest.param(BOMB, 14, "aliases expanded", "エイリアス", id="alias bomb"),
    ],
)
def test_what_is_broken_is_named_with_its_line_in_both_languages(text, line, english, japanese):
    with pytest.raises(InputError) as caught:
        parse(text, "f.yaml")
    assert str(caught.value).startswith(f"f.yaml:{line}: ")
    assert english in caught.value.render("en")
    assert japanese in caught.value.render("ja")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"#" * (limits.FILE_BYTES + 1), "over the limit"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\0\0", "not text"),
        (codecs.BOM_UTF16_LE + b"a", "not text"),
    ],
    ids=["large", "binary", "cut short"],
)
def test_a_file_that_is_no_document(tmp_path, data, message):
    (tmp_path / "f").write_bytes(data)
    with pytest.raises(InputError, match=message):
        load(tmp_path / "f")


def test_python_data_that_contains_itself_is_refused():
    data = []
    data.append(data)
    with pytest.raises(InputError, match="nested"):
        from_data(data)


def test_readers_name_the_key_the_line_and_the_nearest_word():
    root = parse("life: ５\nhand: -1\ncentre:\n  card: x\nback: [Urborg, Tomb of Yawgmoth]", "f")
    assert root.get("LIFE").integer() == 5
    with pytest.raises(InputError, match='f:2: "hand" must be 0 or more'):
        root.get("hand").integer()
    with pytest.raises(InputError, match=r'f:3: Unknown key "centre". Did you mean "center"\?'):
        root.mapping(("life", "hand", "center", "back"))
    with pytest.raises(InputError, match=r"f:5: .*needs quotes"):
        root.get("back").items()[0].unknown("card", ["Urborg, Tomb of Yawgmoth"])


PIECES = [
    *"[]{}:,-?&*!|>'\"#%@\\\t\n 　：a1",
    ": ",
    "\n  ",
    "- ",
    "<<",
    "&a ",
    "*a",
    "!!",
    "\\u",
    "%YAML ",
    "---",
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join).map(str.encode) | st.binary(max_size=40))
def test_any_bytes_give_a_document_or_a_message(data):
    try:
        json.dumps(parse(decode(data)).plain())
    except InputError as error:
        assert error.render("en") != error.render("ja")
