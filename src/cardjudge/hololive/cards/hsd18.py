"""Start deck hSD18."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, gift, is_downed, skill
from cardjudge.hololive.phrases.abilities import sp_skill, when
from cardjudge.hololive.phrases.conditions import at_least, exists, first_turn_going_second, has_attached
from cardjudge.hololive.phrases.conditions import in_position
from cardjudge.hololive.phrases.faces import holomem, oshi
from cardjudge.hololive.phrases.nouns import HOLOMEM, TOOL, holding, named, their, your
from cardjudge.hololive.phrases.verbs import arts_this_turn, if_, mill, recover
from cardjudge.hololive.vocabulary.effects import Boost, Damage, Draw

CARDS: Final = (
    oshi("hSD18-001", "森カリオペ", "Mori Calliope", "P", 4).has(
        skill("ライミング", 2, mill(2), Draw()),
        sp_skill(
            "世界を繋げるラップ",
            2,
            if_(at_least(6, your.archive(HOLOMEM)), arts_this_turn(your.holomem(named("森カリオペ")), 30)),
        ),
    ),
    holomem("hSD18-002", "森カリオペ", "Mori Calliope", "P", "debut", 80, "#EN #Myth #歌").has(
        arts("Nice to reap you", "*", 20),
    ),
    holomem("hSD18-003", "森カリオペ", "Mori Calliope", "P", "debut", 70, "#EN #Myth #歌").has(
        arts("今日もあなたのそばに -カリオペ-", "P", 30),
    ),
    holomem("hSD18-004", "森カリオペ", "Mori Calliope", "P", "debut", 90, "#EN #Myth #歌").has(
        collab_effect("みーなさんっ", if_(first_turn_going_second, mill(), Draw())),
        arts("あたためて貰えますか…？", "*", 20),
    ),
    holomem("hSD18-005", "森カリオペ", "Mori Calliope", "P", "debut", 100, "#EN #Myth #歌").has(
        collab_effect(
            "死神式ストレッチ", if_(exists(your.holomem(holding(TOOL))), Damage(their.center(), 10))
        ),
        arts("一緒に、どう？", "*", 20),
    ),
    holomem("hSD18-006", "森カリオペ", "Mori Calliope", "P", "1st", 140, "#EN #Myth #歌").has(
        arts("これから、頑張る。", "*", 30),
        arts("負けない。諦めない。", "P*", 50),
    ),
    holomem("hSD18-007", "森カリオペ", "Mori Calliope", "P", "1st", 130, "#EN #Myth #歌").has(
        gift("ちょっとした特別なプレゼント", when(is_downed(turn="opponent"), mill())),
        arts("手伝ってもらって助かるよ", "*", 30, if_(has_attached(TOOL), Boost(10))),
    ),
    holomem("hSD18-008", "森カリオペ", "Mori Calliope", "P", "1st", 140, "#EN #Myth #歌").has(
        bloom_effect("ロックンロールリッパー", mill()),
        arts("OK、もう一曲行こう！", "P*", 40, if_(in_position("center"), recover(TOOL))),
    ),
    holomem("hSD18-009", "森カリオペ", "Mori Calliope", "P", "2nd", 160, "#EN #Myth #歌", baton=2).has(
        collab_effect("ペイルライダー", if_(at_least(6, your.archive(HOLOMEM)), Damage(their.center(), 20))),
        arts("刻むぞ冥界のビート", "PP", 90, tokkou=("green", 30)),
    ),
)
