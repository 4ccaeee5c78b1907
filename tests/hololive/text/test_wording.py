"""How invented abilities read."""

import pytest

from cardjudge.hololive.cards.shorthand.abilities import (
    arts,
    collab_effect,
    gift,
    is_downed,
    only_in,
    replacing,
    skill,
    when,
)
from cardjudge.hololive.cards.shorthand.conditions import at_most, exists, per, rolled
from cardjudge.hololive.cards.shorthand.nouns import (
    DEBUT,
    FAN,
    RESTING,
    color,
    named,
    pick,
    seen,
    tagged,
    their,
    this,
    your,
)
from cardjudge.hololive.cards.shorthand.verbs import (
    arts_this_turn,
    dig,
    discard,
    if_,
    may,
    may_pay,
    may_roll,
    opponent_does,
    search,
)
from cardjudge.hololive.cards.shorthand.whole_cards import holomem
from cardjudge.hololive.text import classify, describe_ability, describe_card, describe_effects
from cardjudge.hololive.text.grammar import leading_on, negative, past_form, te_form
from cardjudge.hololive.vocabulary.effects import Boost, ChangeDamage, Damage, Draw, Heal
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.modifiers import HpBonus, Status

LOW = at_most(2, your.life)


@pytest.mark.parametrize(
    ("does", "en", "ja"),
    [
        (
            (may(search(tagged("歌"), DEBUT, count=1, up_to=3)),),
            "You may search your deck for 1 to 3 Debut #Singing holomem, reveal them and add them to your "
            "hand (then shuffle).",
            "自分のデッキから、#歌を持つDebutホロメン1～3枚を探し、公開して手札に加えてもよい（その後シャッフル）。",
        ),
        (
            dig(9, pick(seen(FAN))),
            "Look at the top 9 cards of your deck. Reveal a fan from among them and add it to your hand. "
            "Put the rest on the bottom of your deck in any order.",
            "自分のデッキの上から9枚を見る。その中のファン1枚を公開して手札に加える。残りを好きな順でデッキの下に置く。",
        ),
        (
            (may_roll(if_(rolled(5, 6), Heal(pick(your.back(RESTING, color("red"))), 70))),),
            "You may roll a die. If you rolled 5 or 6, "
            "restore 70 HP to one of your resting red back holomem.",
            "サイコロを1個振ってもよい。5か6が出たなら、お休みしている自分のバックの赤ホロメン1人のHPを70回復する。",
        ),
        (
            (Damage(their.center(), per(10, your.archive(named("石の斧")), every=2, at_most=3)),),
            "Deal 10 special damage to your opponent's center holomem for every 2 ⟨Stone Axe⟩ in your "
            "archive (counting 6 at most).",
            "自分のアーカイブの〈石の斧〉2枚につき、相手のセンターホロメンに特殊ダメージ10を与える（6枚まで数える）。",
        ),
        (
            (opponent_does(may(discard(7))),),
            "Your opponent may archive 7 cards from their hand.",
            "相手は、自身の手札7枚をアーカイブしてもよい。",
        ),
    ],
)
def test_common_shapes(does, en, ja):
    text = describe_effects(does)
    assert (text.render("en"), text.render("ja")) == (en, ja)


@pytest.mark.parametrize(
    ("does", "en"),
    [
        ((if_(LOW, Draw(2), Draw(3)),), "If your life is 2 or less, draw 2 cards, then draw 3 cards."),
        ((if_(LOW, Draw(2)), Draw(3)), "If your life is 2 or less, draw 2 cards. Either way, draw 3 cards."),
        (
            (if_(LOW, may(Draw(2)), Draw(3)),),
            "If your life is 2 or less: You may draw 2 cards. Draw 3 cards.",
        ),
        (
            (if_(LOW, may(Draw(2)), Draw(3)), Draw(4)),
            "If your life is 2 or less: [You may draw 2 cards. Draw 3 cards.] Either way, draw 4 cards.",
        ),
        (
            (if_(LOW, if_(exists(their.collab()), Draw(2)), otherwise=Draw(3)),),
            "If your life is 2 or less: [If your opponent has a collab holomem, draw 2 cards.] "
            "Otherwise, draw 3 cards.",
        ),
    ],
)
def test_the_reach_of_a_condition_is_plain(does, en):
    assert describe_effects(does).en == en


@pytest.mark.parametrize(
    ("plain", "on", "te", "past"),
    [
        ("引く", "引き", "引いて", "引いた"),
        ("選ぶ", "選び", "選んで", "選んだ"),
        ("送る", "送り", "送って", "送った"),
        ("加える", "加え", "加えて", "加えた"),
        ("戻す", "戻し", "戻して", "戻した"),
        ("使う", "使い", "使って", "使った"),
        ("公開する", "公開し", "公開して", "公開した"),
    ],
)
def test_japanese_verbs_conjugate(plain, on, te, past):
    assert (leading_on(plain), te_form(plain), past_form(plain)) == (on, te, past)
    assert te_form(f"{plain}（注）", "もよい") == f"{te}もよい（注）"


def test_japanese_predicates_are_denied():
    assert list(map(negative, ("青である", "持つ", "付いている"))) == [
        "青ではない",
        "持たない",
        "付いていない",
    ]


def test_a_whole_card():
    card = holomem("hXX01-001", "{名}", "{Name}", "WB", "1st", 250, "#歌", buzz=True).has(
        arts("一撃", "WW*", 80, may_pay(discard(4), Boost(15)), tokkou=("red", 50))
    )
    assert describe_card(card).render("ja").splitlines() == [
        "{名}（hXX01-001）",
        "種類：1st Buzzホロメン",
        "色：白・青",
        "HP：250",
        "バトンタッチ：1",
        "タグ：#歌",
        "エクストラ：ダウンするとライフが2減る。",
        "アーツ「一撃」（白2＋無色1、ダメージ80、赤特攻+50）：自分の手札4枚をアーカイブしてもよい。そうしたら、このアーツを+15する。",
    ]
    assert describe_ability(arts("無言", "*", 10)).render("en") == ""


@pytest.mark.parametrize(
    ("ability", "kind", "effects", "layers"),
    [
        (skill("x", 1, Draw()), "activated", ("one_shot",), ()),  # 10.1.1.1
        (collab_effect("x", arts_this_turn(this, 10)), "automatic", ("continuous",), ("numbers",)),  # 13.2.1
        (gift("x", when(is_downed(), Draw())), "on_down", ("one_shot",), ()),  # 10.1.1.2.3
        (gift("x", only_in("back", HpBonus(this, 10))), "continuous", ("continuous",), ("numbers",)),
        (gift("x", Status(this, "all_colors")), "continuous", ("continuous",), ("other",)),  # 10.10.1.3
        (gift("x", replacing(Event("damage", this), ChangeDamage(-10))), "continuous", ("replacement",), ()),
        (arts("x", "*", 10), "arts", ("one_shot",), ()),
    ],
)
def test_abilities_are_classified_as_the_rule_book_does(ability, kind, effects, layers):
    (part,) = classify(ability)
    assert (part.kind, part.effects, part.layers) == (kind, effects, layers)
