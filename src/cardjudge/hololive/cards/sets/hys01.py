"""Start cheer set hYS01."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.MUMEI.oshi("hYS01-001", "W", 5).has(
        h.skill("ホワイトバトン", 2, h.arts_this_turn(h.your.collab(h.WHITE), 20)),
        h.sp_skill(
            "クイックガード",
            1,
            h.replacing(h.hit_in_their_turn(h.your.holomem(h.WHITE)), h.ChangeDamage(-20)),
        ),
    ),
    h.PEKORA.oshi("hYS01-002", "G", 5).has(
        h.skill("グリーンバトン", 2, h.arts_this_turn(h.your.collab(h.GREEN), 20)),
        h.sp_skill("みんな頑張ろー！", 1, h.Heal(h.your.holomem(h.GREEN), 20)),
    ),
    h.KIARA.oshi("hYS01-003", "R", 5).has(
        h.skill("レッドバトン", 2, h.arts_this_turn(h.your.collab(h.RED), 20)),
        h.sp_skill("さあ！もう一度！", 1, h.recover(h.HOLOMEM, h.RED)),
    ),
    h.SUISEI.oshi("hYS01-004", "B", 5).has(
        h.skill("ブルーバトン", 2, h.arts_this_turn(h.your.collab(h.BLUE), 20)),
        h.sp_skill(
            "バックショット",
            1,
            h.when(h.Event("damage", h.their.back(), by=(h.your.holomem(),)), h.Damage(h.subject, 50)),
        ),
    ),
)
