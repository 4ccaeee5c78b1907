"""Start cheer set hYS01."""

from typing import Final

from cardjudge.hololive.phrases.abilities import replacing, skill, sp_skill, when
from cardjudge.hololive.phrases.faces import oshi
from cardjudge.hololive.phrases.nouns import BLUE, GREEN, HOLOMEM, RED, WHITE, subject, their, your
from cardjudge.hololive.phrases.verbs import arts_this_turn, recover
from cardjudge.hololive.vocabulary.effects import ChangeDamage, Damage, Heal
from cardjudge.hololive.vocabulary.events import Event

CARDS: Final = (
    oshi("hYS01-001", "七詩ムメイ", "Nanashi Mumei", "W", 5).has(
        skill("ホワイトバトン", 2, arts_this_turn(your.collab(WHITE), 20)),
        sp_skill(
            "クイックガード",
            1,
            replacing(
                Event("damage", your.holomem(WHITE), by_side="opponent", turn="opponent"), ChangeDamage(-20)
            ),
        ),
    ),
    oshi("hYS01-002", "兎田ぺこら", "Usada Pekora", "G", 5).has(
        skill("グリーンバトン", 2, arts_this_turn(your.collab(GREEN), 20)),
        sp_skill("みんな頑張ろー！", 1, Heal(your.holomem(GREEN), 20)),
    ),
    oshi("hYS01-003", "小鳥遊キアラ", "Takanashi Kiara", "R", 5).has(
        skill("レッドバトン", 2, arts_this_turn(your.collab(RED), 20)),
        sp_skill("さあ！もう一度！", 1, recover(HOLOMEM, RED)),
    ),
    oshi("hYS01-004", "星街すいせい", "Hoshimachi Suisei", "B", 5).has(
        skill("ブルーバトン", 2, arts_this_turn(your.collab(BLUE), 20)),
        sp_skill(
            "バックショット",
            1,
            when(Event("damage", their.back(), by=(your.holomem(),)), Damage(subject, 50)),
        ),
    ),
)
