"""Start deck hSD02."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, blooms, collab_effect, granted
from cardjudge.hololive.phrases.abilities import look_at_four, skill, sp_skill, when
from cardjudge.hololive.phrases.conditions import from_debut, has_attached, per
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import DEBUT, FIRST_OR_HIGHER, HOLOMEM, MASCOT, RED, moved, named, pick
from cardjudge.hololive.phrases.nouns import seen, their, this, your
from cardjudge.hololive.phrases.verbs import archive, arts_this_turn, dig_and_archive, discard, if_, may
from cardjudge.hololive.phrases.verbs import may_pay, recover, send_top_cheer
from cardjudge.hololive.vocabulary.effects import Damage, Draw
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, HpBonus

CARDS: Final = (
    oshi("hSD02-001", "百鬼あやめ", "Nakiri Ayame", "R", 5).has(
        skill("レッドマイク", 2, arts_this_turn(your.center(RED), 20)),
        sp_skill("さあ！もう一度！", 1, recover(HOLOMEM, RED)),
    ),
    holomem(
        "hSD02-002",
        "百鬼あやめ",
        "Nakiri Ayame",
        "R",
        "debut",
        90,
        "#JP #2期生 #シューター",
        baton=0,
        unlimited=True,
    ).has(
        arts("こんなきり～", "R", 30),
    ),
    holomem(
        "hSD02-003", "百鬼あやめ", "Nakiri Ayame", "R", "debut", 70, "#JP #2期生 #シューター", baton=0
    ).has(
        collab_effect("業", Damage(their.collab(), 10)),
        arts("不知火", "*", 30),
    ),
    holomem(
        "hSD02-004", "百鬼あやめ", "Nakiri Ayame", "R", "debut", 60, "#JP #2期生 #シューター", baton=0
    ).has(
        collab_effect(
            "あやめのひととせ", if_(has_attached(named("ぽよ余")), arts_this_turn(your.center(), 20))
        ),
        arts("おだんごおいしい余", "R", 30),
    ),
    holomem(
        "hSD02-005", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 140, "#JP #2期生 #シューター", baton=0
    ).has(
        arts("寝る余～", "*", 20),
        arts("おつなきりー", "R*", 60),
    ),
    holomem("hSD02-006", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 140, "#JP #2期生 #シューター").has(
        bloom_effect("お誕生日会", may_pay(discard(), Damage(pick(their.front()), 20))),
        arts("一緒にお祝い", "R", 30),
    ),
    holomem("hSD02-007", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 120, "#JP #2期生 #シューター").has(
        bloom_effect("どーっちどっち♪", if_(from_debut, dig_and_archive(2, pick(seen())))),
        arts("輝いた余を見逃さないでね～～！！", "*", 30),
    ),
    holomem(
        "hSD02-008", "百鬼あやめ", "Nakiri Ayame", "R", "1st", 230, "#JP #2期生 #シューター", buzz=True
    ).has(
        arts("ファンシーバースデー", "R*", 40),
        arts("プレゼント何かな？", "RR*", 50, may_pay(discard(), Damage(pick(their.front()), 50))),
    ),
    holomem("hSD02-009", "百鬼あやめ", "Nakiri Ayame", "R", "2nd", 180, "#JP #2期生 #シューター").has(
        arts("あやふぶみの「あや」担当", "R", 60, tokkou=("yellow", 50)),
        arts(
            "余ーだ余",
            "RR*",
            40,
            may_pay(discard(up_to=3), Damage(their.center(), per(40, moved()))),
            tokkou=("yellow", 50),
        ),
    ),
    holomem(
        "hSD02-010", "白上フブキ", "Shirakami Fubuki", "", "spot", 80, "#JP #1期生 #ゲーマーズ #ケモミミ #絵"
    ).has(
        collab_effect("帰ってきなさーい", may(recover(MASCOT))),
        arts("あやふぶみの「ふぶ」担当", "*", 20),
    ),
    holomem("hSD02-011", "大神ミオ", "Ookami Mio", "", "spot", 50, "#JP #ゲーマーズ #ケモミミ #料理").has(
        collab_effect(
            "おにけもの会", may_pay(archive(pick(your.hand(HOLOMEM))), send_top_cheer(your.holomem(DEBUT)))
        ),
        arts("あやふぶみの「み」担当", "*", 10),
    ),
    support(
        "hSD02-012", "いろはにほへっと あやふぶみ", "Irohanihohetto AyaFubuMi", "event", limited=True
    ).has(
        *look_at_four(named("白上フブキ", "大神ミオ", "百鬼あやめ")),
    ),
    support("hSD02-013", "阿修羅＆羅刹", "Asura & Rakshasa", "tool").has(
        ArtsBonus(this, 10),
        granted((FIRST_OR_HIGHER, named("百鬼あやめ")), ArtsBonus(this, 10)),
    ),
    support("hSD02-014", "ぽよ余", "Poyoyo", "mascot", tags="#白上'sキャラクター").has(
        HpBonus(this, 20),
        granted(named("百鬼あやめ"), when(blooms(), Draw())),
    ),
)
