"""Start deck hSD17."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, gift, is_downed
from cardjudge.hololive.phrases.abilities import once_a_turn, skill, sp_skill, when
from cardjudge.hololive.phrases.conditions import center_is, first_turn_going_second
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import NOT_DEBUT, named, pick, their, this, your
from cardjudge.hololive.phrases.verbs import arts_this_turn, if_, send_top_cheer
from cardjudge.hololive.vocabulary.effects import Damage, Draw

CARDS: Final = (
    oshi("hSD17-001", "星街すいせい", "Hoshimachi Suisei", "B", 4).has(
        skill("張り切ってがんばろーー!!!", 3, send_top_cheer(your.holomem())),
        sp_skill("流れ星", 2, if_(center_is(named("星街すいせい")), Damage(pick(their.back()), 50))),
    ),
    holomem("hSD17-002", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 80, "#JP #0期生 #歌").has(
        arts("バーチャルアイドル・星街すいせい", "*", 20),
    ),
    holomem("hSD17-003", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 70, "#JP #0期生 #歌").has(
        arts("今日もあなたのそばに -すいせい-", "B", 30),
    ),
    holomem("hSD17-004", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 80, "#JP #0期生 #歌").has(
        collab_effect("ファーストスター", if_(first_turn_going_second, Damage(pick(their.back()), 20))),
        arts("私だけの輝き", "*", 20),
    ),
    holomem("hSD17-005", "星街すいせい", "Hoshimachi Suisei", "B", "debut", 100, "#JP #0期生 #歌").has(
        arts("よーし、レッスン開始だー！", "*", 20, Damage(pick(their.back()), 10)),
    ),
    holomem("hSD17-006", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 140, "#JP #0期生 #歌").has(
        arts("そろそろ始まるよ！", "*", 30),
        arts("みんな準備はできてる？", "B*", 50),
    ),
    holomem("hSD17-007", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 130, "#JP #0期生 #歌").has(
        bloom_effect("Message for You -すいせい-", Damage(pick(their.back()), 10), at=("back",)),
        arts("バレンタイン……か……", "*", 30),
    ),
    holomem("hSD17-008", "星街すいせい", "Hoshimachi Suisei", "B", "1st", 140, "#JP #0期生 #歌").has(
        gift("明日への歌", when(is_downed(turn="opponent"), Draw())),
        arts("あなたの一番星", "B*", 40, Damage(pick(their.back()), 10)),
    ),
    holomem("hSD17-009", "星街すいせい", "Hoshimachi Suisei", "B", "2nd", 170, "#JP #0期生 #歌", baton=2).has(
        collab_effect("踊ったもん勝ち！", arts_this_turn(this, 20)),
        arts("キラキラの向こう側へ", "BB*", 110, tokkou=("purple", 30)),
    ),
    support("hSD17-010", "ステラ", "Stellar", "event").has(
        once_a_turn(named("ステラ")),
        Damage(pick(their.back(NOT_DEBUT)), 20),
    ),
)
