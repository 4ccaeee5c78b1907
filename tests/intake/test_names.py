import pytest

from cardjudge.intake.colors import color
from cardjudge.intake.names import card_number, fold, nearest


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("ｈＢＰ０１－０８１", "hBP01-081"),
        ("HBP01ー081", "hBP01-081"),
        ("hBP01-081_RR", "hBP01-081"),
        ("hBP01-081_P_02", "hBP01-081"),
        ("野兎たち〜", "野兎たち～"),
        ("野兎たち~", "野兎たち～"),
        ("れいんしゃーまにずむ", "レイン・シャーマニズム"),
        ("ﾚｲﾝ･ｼｬｰﾏﾆｽﾞﾑ", "レイン・シャーマニズム"),
        ("〈石の斧〉", "石の斧"),
        ("《Blood　Moon》", "Blood Moon"),
        ("「石の斧」", "石の斧"),
        ("nylea’s presence", "Nylea's Presence"),
        ("Lim-Dul's Vault", "Lim-Dûl's Vault"),
        ("Æther Vial", "Aether Vial"),
        ("Urborg Tomb of Yawgmoth", "Urborg, Tomb of Yawgmoth"),
    ],
)
def test_a_name_as_typed_is_the_clean_name(typed, clean):
    assert fold(typed) == fold(clean)


@pytest.mark.parametrize(
    ("one", "other"), [("バン", "パン"), ("バン", "ハン"), ("+1/+1", "-1/-1"), ("1", "-1")]
)
def test_different_words_stay_different(one, other):
    assert fold(one) != fold(other)


def test_the_nearest_name_is_a_slip_or_a_part():
    names = ["Blood Moon", "Urborg, Tomb of Yawgmoth", "星街すいせい"]
    assert nearest("blod moon", names) == ["Blood Moon"]
    assert nearest("Urborg", names) == ["Urborg, Tomb of Yawgmoth"]
    assert nearest("スイセイ", names) == ["星街すいせい"]
    assert nearest("Forest", names) == []


@pytest.mark.parametrize("word", ["blue", "BLUE", "青", "青色", "あお", "青エール", "U", "{u}"])
def test_colour_words(word):
    assert color(word) == "blue"


def test_b_is_black_as_in_magic():
    assert (color("B"), color("teal")) == ("black", None)


def test_a_card_number_is_spelt_as_printed():
    assert [card_number(each) for each in ("ＨＢＰ９９ー００１", "hbp99-001_rr", "My card")] == [
        "hBP99-001",
        "hBP99-001",
        "My card",
    ]
