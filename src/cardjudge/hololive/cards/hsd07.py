"""Start deck hSD07."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, damage_taken, gift
from cardjudge.hololive.phrases.abilities import look_at_four, only_in, only_on, skill, sp_skill
from cardjudge.hololive.phrases.conditions import all_of, at_most, center_is, fewer
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import DEBUT, OTHER, YELLOW, affected, named, their, this, your
from cardjudge.hololive.phrases.verbs import arts_this_turn, attach_from_archive, if_, may, search
from cardjudge.hololive.phrases.verbs import search_to_stage, send_from_archive, swap_your_center
from cardjudge.hololive.vocabulary.effects import Boost, Damage, Draw, Heal, Swap
from cardjudge.hololive.vocabulary.filters import Has
from cardjudge.hololive.vocabulary.modifiers import HpBonus

CARDS: Final = (
    oshi("hSD07-001", "不知火フレア", "Shiranui Flare", "Y", 5).has(
        skill("イエローマイク", 2, arts_this_turn(your.center(YELLOW), 20)),
        sp_skill("後は引き受けた！", 1, swap_your_center, Heal(affected, 30)),
    ),
    holomem(
        "hSD07-002",
        "不知火フレア",
        "Shiranui Flare",
        "Y",
        "debut",
        110,
        "#JP #3期生 #ハーフエルフ",
        unlimited=True,
    ).has(
        arts("こんぬいー！", "*", 20),
        arts("不知火フレアだよ！", "***", 60),
    ),
    holomem("hSD07-003", "不知火フレア", "Shiranui Flare", "Y", "debut", 50, "#JP #3期生 #ハーフエルフ").has(
        collab_effect(
            "大切な仲間たちと",
            if_(
                at_most(5, your.holomem()),
                may(search_to_stage(DEBUT, named("尾丸ポルカ", "さくらみこ", "星街すいせい", "白銀ノエル"))),
            ),
        ),
        arts("キミといっしょにお出かけ", "Y", 20),
    ),
    holomem("hSD07-004", "不知火フレア", "Shiranui Flare", "Y", "debut", 100, "#JP #3期生 #ハーフエルフ").has(
        arts("ワンダフルライフ", "Y", 30, if_(fewer(your.hand(), their.hand()), Boost(10))),
    ),
    holomem(
        "hSD07-005", "不知火フレア", "Shiranui Flare", "Y", "1st", 170, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        arts("私からキミへ", "Y", 30),
        arts("キミとティータイム", "Y*", 50),
    ),
    holomem("hSD07-006", "不知火フレア", "Shiranui Flare", "Y", "1st", 120, "#JP #3期生 #ハーフエルフ").has(
        bloom_effect("エルフレンドのさえずり", search(named("エルフレンド"))),
        arts("キミを1番好きなのはわたしぃ～♡", "*", 30, if_(at_most(3, your.life), Boost(30))),
    ),
    holomem(
        "hSD07-007", "不知火フレア", "Shiranui Flare", "Y", "1st", 150, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        bloom_effect(
            "また一つ成長した私を", may(Swap(your.collab(Has("hp_left", "<=", 70)), this)), at=("back",)
        ),
        arts("キミに見てほしいな！", "Y*", 40),
    ),
    holomem(
        "hSD07-008",
        "不知火フレア",
        "Shiranui Flare",
        "Y",
        "1st",
        250,
        "#JP #3期生 #ハーフエルフ",
        baton=2,
        buzz=True,
    ).has(
        arts("エルフレパーティー", "Y*", 50, may(attach_from_archive(this, named("エルフレンド")))),
    ),
    holomem(
        "hSD07-009", "不知火フレア", "Shiranui Flare", "Y", "2nd", 180, "#JP #3期生 #ハーフエルフ", baton=2
    ).has(
        gift("疲れ知らず", only_in("center", damage_taken(-10))),
        arts("情熱ステージ", "Y**", 70, if_(at_most(3, your.life), Boost(70)), tokkou=("red", 50)),
    ),
    holomem("hSD07-010", "白銀ノエル", "Shirogane Noel", "W", "debut", 70, "#JP #3期生 #お酒").has(
        collab_effect("大物の確証", arts_this_turn(your.center(), 10)),
        arts("いっぱい建築したいです", "*", 20),
    ),
    holomem("hSD07-011", "さくらみこ", "Sakura Miko", "R", "debut", 60, "#JP #0期生 #ベイビー").has(
        collab_effect("バーニン♪ バーニン♪", Damage(their.center(), 10)),
        arts("魔王軍は無くなりました", "*", 20),
    ),
    holomem("hSD07-012", "尾丸ポルカ", "Omaru Polka", "R", "debut", 50, "#JP #5期生 #ケモミミ", baton=0).has(
        collab_effect(
            "僕らに水を",
            if_(all_of(center_is(named("不知火フレア")), fewer(your.hand(), their.hand())), Draw()),
        ),
        arts("骨を埋める覚悟", "*", 20),
    ),
    holomem("hSD07-013", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 70, "#JP #0期生 #歌").has(
        collab_effect(
            "ご飯が底をつきそう……",
            if_(center_is(named("不知火フレア")), may(send_from_archive(your.holomem(OTHER)))),
        ),
        arts("雇ってください‼", "*", 20),
    ),
    support("hSD07-014", "不知火建設", "Shiranui Construction", "event", limited=True).has(
        *look_at_four(named("不知火フレア", "尾丸ポルカ", "さくらみこ", "星街すいせい", "白銀ノエル")),
    ),
    support("hSD07-015", "エルフレンド", "Elfriend", "fan").has(
        HpBonus(this, 10),
        only_on("不知火フレア"),
    ),
)
