"""Start deck hSD01."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.SORA.oshi("hSD01-001", "W", 5).has(
        h.skill("リプレイスメント", 1, h.move_cheer(h.your.holomem())),
        h.sp_skill("じゃあ敵だね？", 2, h.swap_their_center, h.arts_this_turn(h.your.center(h.WHITE), 50)),
    ),
    h.AZKI.oshi("hSD01-002", "G", 6).has(
        h.skill(
            "左手に地図",
            3,
            h.replacing(
                h.Event("before_roll", side="you", by=(h.your.holomem(),)),
                h.ChooseNumber((1, 2, 3, 4, 5, 6)),
                h.SetDice(h.Fact("number"), "next"),
            ),
        ),
        h.sp_skill(
            "右手にマイク", 3, h.Attach(h.any_number(h.your.archive(h.CHEER)), h.your.holomem(h.GREEN))
        ),
    ),
    h.SORA.holomem("hSD01-003", "W", "debut", 60).has(h.arts("(๑╹ᆺ╹)ぬんぬん", "*", 30)),
    h.SORA.holomem("hSD01-004", "W", "debut", 50).has(
        h.collab_effect("レッツダンス！", h.arts_this_turn(h.your.center(), 20)),
        h.arts("オンステージ！", "*", 20),
    ),
    h.SORA.holomem("hSD01-005", "W", "1st", 150).has(
        h.arts("ぬんぬんしよう", "W", 30),
        h.arts("あなたの心は…くもりのち晴れ！", "W*", 50),
    ),
    h.SORA.holomem("hSD01-006", "W", "1st", 240, buzz=True).has(
        h.arts("ドリームライブ", "W*", 50),
        h.arts("SorAZ シンパシー", "WG*", 60, h.boost_if(h.you_have("AZKi"), 50)),
    ),
    h.IRYS.holomem("hSD01-007", "W", "debut", 50).has(
        h.collab_effect("HOPE", h.take_from_holo_power(), h.Move(h.pick(h.your.hand()), "holo_power")),
        h.arts("希望の化身", "W", 20),
    ),
    h.AZKI.holomem("hSD01-008", "G", "debut", 70).has(h.arts("がんばれてえらい！", "*", 20)),
    h.AZKI.holomem("hSD01-009", "G", "debut", 60).has(
        h.collab_effect(
            "広がる地図",
            h.may_roll(
                h.if_(h.at_most(4, h.pips), h.send_top_cheer(h.your.back())),
                h.if_(h.rolled(1), h.may(h.Reposition(h.this, "back"))),
            ),
        ),
        h.arts("ほいでほいで", "*", 10),
    ),
    h.AZKI.holomem("hSD01-010", "G", "1st", 160).has(h.arts("きみとあてのない旅", "G*", 50)),
    h.AZKI.holomem("hSD01-011", "G", "2nd", 190).has(
        h.arts(
            "SorAZ グラビティ",
            "G",
            60,
            h.if_(h.you_have("ときのそら"), h.send_top_cheer(h.your.holomem())),
            tokkou="blue",
        ),
        h.arts(
            "デスティニーソング",
            "GG*",
            100,
            h.may_roll(h.boost_if(h.odd, 50), h.boost_if(h.rolled(1), 50)),
            tokkou="blue",
        ),
    ),
    h.IOFI.holomem("hSD01-012", "G", "debut", 70).has(
        h.collab_effect(
            "一緒にお絵かき！", h.may(h.send_from_archive(h.your.center(), h.color("white", "green")))
        ),
        h.arts("お絵かきたのしー！", "G", 20),
    ),
    h.holomem(
        "hSD01-013", "SorAZ", "SorAZ", "WG", "1st", 130, "#JP #0期生 #歌", also_named=("ときのそら", "AZKi")
    ).has(
        h.arts(
            "越えたい未来",
            "**",
            50,
            h.may_roll(h.if_(h.odd, h.send_top_cheer(h.this)), h.if_(h.even, h.Draw())),
        ),
    ),
    h.KANATA.holomem("hSD01-014", "", "spot", 150).has(h.arts("へい", "WG", 30)),
    h.KOYORI.holomem("hSD01-015", "", "spot", 50).has(
        h.collab_effect(
            "SoAzKo",
            h.if_(h.center_is("ときのそら"), h.Draw()),
            h.if_(h.center_is("AZKi"), h.send_top_cheer(h.your.center())),
        ),
        h.arts("ピュアピュアピュア～", "*", 10),
    ),
    h.support("hSD01-016", "春先のどか", "Harusaki Nodoka", "staff", limited=True).has(h.Draw(3)),
    h.support("hSD01-017", "マネちゃん", "Mane-chan", "staff", limited=True).has(
        h.OnlyIf(h.exists(h.your.hand())),
        h.to_deck(h.your.hand(), "shuffled"),
        h.Draw(5),
    ),
    h.support("hSD01-018", "サブパソコン", "Sub PC", "item").has(h.dig_for(5, h.SUPPORT, h.LIMITED)),
    h.support("hSD01-019", "スゴイパソコン", "Amazing PC", "item", limited=True).has(
        h.play_cost(h.archive_stage_cheer()),
        h.search(h.NOT_BUZZ, h.FIRST_OR_HIGHER),
    ),
    h.support("hSD01-020", "ホロリスの輪", "Circle of hololive Listeners", "event").has(
        h.Roll(),
        h.if_(h.at_least(3, h.pips), h.send_from_archive(h.your.holomem())),
    ),
    h.support("hSD01-021", "First Gravity", "First Gravity", "event", limited=True).has(
        *h.look_at_four(h.named("ときのそら", "AZKi")),
    ),
)
