"""Start deck hSD15."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, downs, gift, is_downed
from cardjudge.hololive.phrases.abilities import skill, sp_skill, when
from cardjudge.hololive.phrases.conditions import first_turn_going_second, played
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import CHEER, DEBUT, EVENT, OTHER, holding, named, pick, tagged, this
from cardjudge.hololive.phrases.nouns import your
from cardjudge.hololive.phrases.verbs import arts_this_turn, arts_this_turn_or_more, if_, may, mill
from cardjudge.hololive.phrases.verbs import pass_cheer, recover, search, send_top_cheer
from cardjudge.hololive.vocabulary.effects import Boost, Heal, Move

CARDS: Final = (
    oshi("hSD15-001", "儒烏風亭らでん", "Juufuutei Raden", "G", 4).has(
        skill("ちょっとまつたけ～♪", 2, search(EVENT, tagged("きのこ"))),
        sp_skill(
            "あなたの世界を広げに行こう",
            2,
            send_top_cheer(your.holomem(named("儒烏風亭らでん"))),
            recover(EVENT, tagged("きのこ")),
        ),
    ),
    holomem("hSD15-002", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 80, "#DEV_IS #ReGLOSS #お酒").has(
        arts("寄ってらっしゃい見てらっしゃい", "*", 20),
    ),
    holomem("hSD15-003", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 70, "#DEV_IS #ReGLOSS #お酒").has(
        arts("今日もあなたのそばに -らでん-", "G", 30),
    ),
    holomem("hSD15-004", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 90, "#DEV_IS #ReGLOSS #お酒").has(
        collab_effect("一服朝っぱらでん", if_(first_turn_going_second, send_top_cheer(your.back()))),
        arts("散歩でもいかがですかな？", "*", 20),
    ),
    holomem(
        "hSD15-005", "儒烏風亭らでん", "Juufuutei Raden", "G", "debut", 100, "#DEV_IS #ReGLOSS #お酒"
    ).has(
        gift(
            "体力作り頑張るぞー！！！！！",
            when(is_downed(turn="opponent"), may(pass_cheer(your.holomem(OTHER)))),
        ),
        arts("そろそろ始めちゃいますか", "*", 20),
    ),
    holomem("hSD15-006", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 140, "#DEV_IS #ReGLOSS #お酒").has(
        arts("世界を彩る -らでん-", "G*", 40),
        arts("ちょいと一席付き合ってみませんか？", "G**", 60),
    ),
    holomem("hSD15-007", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 130, "#DEV_IS #ReGLOSS #お酒").has(
        collab_effect("旅の前日", mill(), may(Move(pick(your.archive(DEBUT)), "stage"))),
        arts("この博物館おもしろそう！", "*", 30),
    ),
    holomem("hSD15-008", "儒烏風亭らでん", "Juufuutei Raden", "G", "1st", 140, "#DEV_IS #ReGLOSS #お酒").has(
        gift("薄明", when(downs(), Heal(this, 20))),
        arts("きのこ狩り", "G*", 40, if_(played(EVENT, tagged("きのこ")), Boost(10))),
    ),
    holomem(
        "hSD15-009", "儒烏風亭らでん", "Juufuutei Raden", "G", "2nd", 170, "#DEV_IS #ReGLOSS #お酒", baton=2
    ).has(
        bloom_effect("ザ・破天荒", arts_this_turn(this, 20), at=("center",)),
        arts("伝統と革新をあなたに", "G**", 90, tokkou=("blue", 30)),
    ),
    support("hSD15-010", "まつたけダンス", "Matsutake Dance", "event", tags="#きのこ").has(
        arts_this_turn_or_more(your.holomem(named("儒烏風亭らでん")), 10, 20, holding(CHEER, count=3)),
    ),
)
