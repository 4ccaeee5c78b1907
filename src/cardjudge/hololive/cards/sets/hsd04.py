"""Start deck hSD04."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD04-001", "癒月ちょこ", "Yuzuki Choco", "P", 5).has(
        h.skill("パープルマイク", 2, h.arts_this_turn(h.your.center(h.PURPLE), 20)),
        h.sp_skill("カードチェンジ", 1, h.Draw(2), h.discard()),
    ),
    h.holomem(
        "hSD04-002", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 100, "#JP #2期生 #料理", unlimited=True
    ).has(
        h.arts("魔界の保健医", "*", 30),
    ),
    h.holomem("hSD04-003", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 60, "#JP #2期生 #料理").has(
        h.collab_effect("グッイブニ～ング", h.if_(h.is_(h.your.oshi(), h.PURPLE), h.Draw())),
        h.arts("マイキュ～トスチュ～デ～ンツ", "P*", 30),
    ),
    h.holomem("hSD04-004", "癒月ちょこ", "Yuzuki Choco", "P", "debut", 60, "#JP #2期生 #料理").has(
        h.collab_effect("地獄盛りごはん", h.may_pay(h.discard(), h.search(h.EVENT, h.tagged("食べ物")))),
        h.arts("いっぱい食べてね♡", "P", 20),
    ),
    h.holomem("hSD04-005", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 140, "#JP #2期生 #料理", baton=0).has(
        h.arts("おつかれいと……", "P", 20),
        h.arts("あ～む（ﾁｭｯ）", "P*", 40),
    ),
    h.holomem("hSD04-006", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 130, "#JP #2期生 #料理", baton=0).has(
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
    h.holomem("hSD04-007", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 110, "#JP #2期生 #料理").has(
        h.bloom_effect("ちょっこーん！", h.may(h.recover(h.EVENT, h.Except(h.LIMITED)))),
        h.arts("大好き！ちゅっ♡", "**", 30, h.Heal(h.pick(h.your.back()), 20)),
    ),
    h.holomem("hSD04-008", "癒月ちょこ", "Yuzuki Choco", "P", "1st", 230, "#JP #2期生 #料理", buzz=True).has(
        h.arts("がんばってつくったよ", "P*", 40),
        h.arts("召し上がれ", "PP*", 60, h.may_pay(h.recover(h.EVENT, h.tagged("食べ物")), h.Boost(20))),
    ),
    h.holomem("hSD04-009", "癒月ちょこ", "Yuzuki Choco", "P", "2nd", 190, "#JP #2期生 #料理").has(
        h.arts("33… 22… 11…", "P*", 50, tokkou=("green", 50)),
        h.arts("あくとっ", "PP*", 60, h.Boost(h.per(40, h.supports_played(h.EVENT))), tokkou=("green", 50)),
    ),
    h.holomem("hSD04-010", "大空スバル", "Oozora Subaru", "", "spot", 60, "#JP #2期生").has(
        h.collab_effect(
            "ちよこーーッ！！",
            h.if_(h.center_is(h.named("癒月ちょこ")), h.may(h.send_from_archive(h.your.holomem()))),
        ),
        h.arts("地獄くじ引き、引かせるぞっ", "**", 20),
    ),
    h.holomem("hSD04-011", "姫森ルーナ", "Himemori Luna", "", "spot", 60, "#JP #4期生").has(
        h.collab_effect(
            "ちょこてんて～", h.take_from_holo_power(), h.Move(h.pick(h.your.hand()), "holo_power")
        ),
        h.arts("んな～～～～～～～～", "*", 10),
    ),
    h.support("hSD04-012", "スバちょこルーナ", "SubaChocoLuna", "event", limited=True).has(
        *h.look_at_four(h.named("大空スバル", "癒月ちょこ", "姫森ルーナ")),
    ),
    h.support("hSD04-013", "ちょこのオムライス", "Choco's Omurice", "event", tags="#食べ物").has(
        h.Choose(h.pick(h.your.holomem())),
        h.Heal(h.chosen, 20),
        h.if_(h.exists(h.your.holomem(h.tagged("料理"))), h.arts_this_turn(h.chosen, 20)),
    ),
    h.support("hSD04-014", "しょこら", "Chocolat", "mascot").has(
        h.HpBonus(h.this, 20),
        h.granted(h.named("癒月ちょこ"), h.when(h.blooms(), h.Heal(h.this, 20))),
    ),
)
