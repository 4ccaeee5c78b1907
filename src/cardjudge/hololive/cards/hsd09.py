"""Start deck hSD09."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, collab_effect, gift, is_downed, only_in, skill
from cardjudge.hololive.phrases.abilities import sp_skill, when
from cardjudge.hololive.phrases.conditions import exists, fewer, first_turn_going_second, names_of, per
from cardjudge.hololive.phrases.faces import holomem, oshi
from cardjudge.hololive.phrases.nouns import DEBUT, HOLOMEM, RED, SECOND, named, pick, seen, tagged, their
from cardjudge.hololive.phrases.nouns import your
from cardjudge.hololive.phrases.verbs import arts_this_turn, dig, if_, recover, send_top_cheer
from cardjudge.hololive.vocabulary.effects import Damage, Draw, SaveLife
from cardjudge.hololive.vocabulary.filters import Except

CARDS: Final = (
    oshi("hSD09-001", "宝鐘マリン", "Houshou Marine", "R", 5).has(
        skill("レッドマイク", 2, arts_this_turn(your.center(RED), 20)),
        sp_skill("さあ！もう一度！", 1, recover(HOLOMEM, RED)),
    ),
    holomem("hSD09-002", "宝鐘マリン", "Houshou Marine", "R", "debut", 100, "#JP #3期生 #絵 #海 #サマー").has(
        collab_effect("ホロサマー", dig(5, pick(seen(tagged("サマー"), DEBUT)))),
        arts("船長も一緒にい・か・が？", "*", 20),
    ),
    holomem(
        "hSD09-003", "宝鐘マリン", "Houshou Marine", "R", "1st", 240, "#JP #3期生 #絵 #海", baton=2, buzz=True
    ).has(
        collab_effect(
            "みんな優勝するぞ", Damage(their.center(), per(10, names_of(your.holomem(tagged("3期生")))))
        ),
        arts("マリンに任せろってマジで", "R*", 50),
    ),
    holomem("hSD09-004", "宝鐘マリン", "Houshou Marine", "R", "2nd", 200, "#JP #3期生 #絵 #海", baton=2).has(
        arts(
            "3期生の絆",
            "R",
            60,
            if_(exists(your.holomem(Except(named("宝鐘マリン")), tagged("3期生"))), Draw()),
            tokkou=("yellow", 50),
        ),
        arts(
            "キミたちと水平線の向こう側へ",
            "RR*",
            120,
            Damage(their.front(), per(10, names_of(your.holomem(tagged("3期生"))))),
            tokkou=("yellow", 50),
        ),
    ),
    holomem("hSD09-005", "白銀ノエル", "Shirogane Noel", "W", "debut", 100, "#JP #3期生 #お酒 #サマー").has(
        collab_effect(
            "3期生の海の家",
            arts_this_turn(your.center(SECOND), per(10, names_of(your.holomem(tagged("3期生"))))),
        ),
        arts("夏が来たぞー！", "*", 20),
    ),
    holomem("hSD09-006", "兎田ぺこら", "Usada Pekora", "G", "debut", 90, "#JP #3期生 #ケモミミ #サマー").has(
        collab_effect(
            "あんたたち働くぺこー！",
            if_(first_turn_going_second, send_top_cheer(your.holomem(tagged("3期生")))),
        ),
        arts("ご注文のかき氷ぺこ！", "*", 10),
    ),
    holomem(
        "hSD09-007", "不知火フレア", "Shiranui Flare", "Y", "debut", 100, "#JP #3期生 #ハーフエルフ #サマー"
    ).has(
        gift(
            "クールダウンしよ",
            only_in(
                "collab", when(is_downed(turn="opponent"), if_(fewer(your.life, their.life), SaveLife()))
            ),
        ),
        arts("冷たいものお待ちどうさま♪", "***", 80),
    ),
)
