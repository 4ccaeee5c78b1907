"""Start deck hSD04."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.CHOCO.oshi("hSD04-001", "P", 5).has(
        h.skill("パープルマイク", 2, h.arts_this_turn(h.your.center(h.PURPLE), 20)),
        h.sp_skill("カードチェンジ", 1, h.Draw(2), h.discard()),
    ),
    h.CHOCO.holomem("hSD04-002", "P", "debut", 100, unlimited=True).has(h.arts("魔界の保健医", "*", 30)),
    h.CHOCO.holomem("hSD04-003", "P", "debut", 60).has(
        h.collab_effect("グッイブニ～ング", h.if_(h.is_(h.your.oshi(), h.PURPLE), h.Draw())),
        h.arts("マイキュ～トスチュ～デ～ンツ", "P*", 30),
    ),
    h.CHOCO.holomem("hSD04-004", "P", "debut", 60).has(
        h.collab_effect("地獄盛りごはん", h.may_pay(h.discard(), h.search(h.EVENT, "#食べ物"))),
        h.arts("いっぱい食べてね♡", "P", 20),
    ),
    h.CHOCO.holomem("hSD04-005", "P", "1st", 140, baton=0).has(
        h.arts("おつかれいと……", "P", 20),
        h.arts("あ～む（ﾁｭｯ）", "P*", 40),
    ),
    h.CHOCO.holomem("hSD04-006", "P", "1st", 130, baton=0).has(
        h.arts(
            "禁断のキッス",
            "P*",
            30,
            h.when(
                h.Event("damage", h.their.holomem(), by=(h.this,), damage="arts"),
                h.Heal(h.this, h.per(10, h.Fact("damage"), every=10)),
            ),
        ),
    ),
    h.CHOCO.holomem("hSD04-007", "P", "1st", 110).has(
        h.bloom_effect("ちょっこーん！", h.may(h.recover(h.EVENT, h.Except(h.LIMITED)))),
        h.arts("大好き！ちゅっ♡", "**", 30, h.Heal(h.your.one_back(), 20)),
    ),
    h.CHOCO.holomem("hSD04-008", "P", "1st", 230, baton=1, buzz=True).has(
        h.arts("がんばってつくったよ", "P*", 40),
        h.arts("召し上がれ", "PP*", 60, h.may_pay(h.recover(h.EVENT, "#食べ物"), h.Boost(20))),
    ),
    h.CHOCO.holomem("hSD04-009", "P", "2nd", 190, baton=1).has(
        h.arts("33… 22… 11…", "P*", 50, tokkou="green"),
        h.arts("あくとっ", "PP*", 60, h.boost_per(40, h.supports_played(h.EVENT)), tokkou="green"),
    ),
    h.SUBARU.holomem("hSD04-010", "", "spot", 60, tags="#JP #2期生").has(
        h.collab_effect(
            "ちよこーーッ！！", h.if_(h.center_is("癒月ちょこ"), h.may(h.send_from_archive(h.your.holomem())))
        ),
        h.arts("地獄くじ引き、引かせるぞっ", "**", 20),
    ),
    h.LUNA.holomem("hSD04-011", "", "spot", 60, tags="#JP #4期生").has(
        h.collab_effect(
            "ちょこてんて～", h.take_from_holo_power(), h.Move(h.pick(h.your.hand()), "holo_power")
        ),
        h.arts("んな～～～～～～～～", "*", 10),
    ),
    h.support("hSD04-012", "スバちょこルーナ", "SubaChocoLuna", "event", limited=True).has(
        *h.look_at_four(h.named("大空スバル", "癒月ちょこ", "姫森ルーナ")),
    ),
    h.support("hSD04-013", "ちょこのオムライス", "Choco's Omurice", "event", tags="#食べ物").has(
        h.Choose(h.your.one()),
        h.Heal(h.chosen, 20),
        h.if_(h.you_have("#料理"), h.arts_this_turn(h.chosen, 20)),
    ),
    h.support("hSD04-014", "しょこら", "Chocolat", "mascot").has(
        h.hp_plus(20),
        h.granted("癒月ちょこ", h.when(h.blooms(), h.Heal(h.this, 20))),
    ),
)
