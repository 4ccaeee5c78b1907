"""Start deck hSD02."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.AYAME.oshi("hSD02-001", "R", 5).has(
        h.skill("レッドマイク", 2, h.arts_this_turn(h.your.center(h.RED), 20)),
        h.sp_skill("さあ！もう一度！", 1, h.recover(h.HOLOMEM, h.RED)),
    ),
    h.AYAME.holomem("hSD02-002", "R", "debut", 90, baton=0, unlimited=True).has(
        h.arts("こんなきり～", "R", 30),
    ),
    h.AYAME.holomem("hSD02-003", "R", "debut", 70, baton=0).has(
        h.collab_effect("業", h.Damage(h.their.collab(), 10)),
        h.arts("不知火", "*", 30),
    ),
    h.AYAME.holomem("hSD02-004", "R", "debut", 60, baton=0).has(
        h.collab_effect(
            "あやめのひととせ", h.if_(h.has_attached("ぽよ余"), h.arts_this_turn(h.your.center(), 20))
        ),
        h.arts("おだんごおいしい余", "R", 30),
    ),
    h.AYAME.holomem("hSD02-005", "R", "1st", 140, baton=0).has(
        h.arts("寝る余～", "*", 20),
        h.arts("おつなきりー", "R*", 60),
    ),
    h.AYAME.holomem("hSD02-006", "R", "1st", 140).has(
        h.bloom_effect("お誕生日会", h.may_pay(h.discard(), h.Damage(h.their.one_front(), 20))),
        h.arts("一緒にお祝い", "R", 30),
    ),
    h.AYAME.holomem("hSD02-007", "R", "1st", 120).has(
        h.bloom_effect("どーっちどっち♪", h.if_(h.from_debut, h.dig_and_archive(2, h.pick(h.seen())))),
        h.arts("輝いた余を見逃さないでね～～！！", "*", 30),
    ),
    h.AYAME.holomem("hSD02-008", "R", "1st", 230, baton=1, buzz=True).has(
        h.arts("ファンシーバースデー", "R*", 40),
        h.arts("プレゼント何かな？", "RR*", 50, h.may_pay(h.discard(), h.Damage(h.their.one_front(), 50))),
    ),
    h.AYAME.holomem("hSD02-009", "R", "2nd", 180, baton=1).has(
        h.arts("あやふぶみの「あや」担当", "R", 60, tokkou="yellow"),
        h.arts(
            "余ーだ余",
            "RR*",
            40,
            h.may_pay(h.discard(up_to=3), h.Damage(h.their.center(), h.per(40, h.moved()))),
            tokkou="yellow",
        ),
    ),
    h.FUBUKI.holomem("hSD02-010", "", "spot", 80).has(
        h.collab_effect("帰ってきなさーい", h.may(h.recover(h.MASCOT))),
        h.arts("あやふぶみの「ふぶ」担当", "*", 20),
    ),
    h.MIO.holomem("hSD02-011", "", "spot", 50).has(
        h.collab_effect(
            "おにけもの会", h.may_pay(h.discard(1, h.HOLOMEM), h.send_top_cheer(h.your.holomem(h.DEBUT)))
        ),
        h.arts("あやふぶみの「み」担当", "*", 10),
    ),
    h.support(
        "hSD02-012", "いろはにほへっと あやふぶみ", "Irohanihohetto AyaFubuMi", "event", limited=True
    ).has(
        *h.look_at_four(h.named("白上フブキ", "大神ミオ", "百鬼あやめ")),
    ),
    h.support("hSD02-013", "阿修羅＆羅刹", "Asura & Rakshasa", "tool").has(
        h.arts_plus(10),
        h.granted((h.FIRST_OR_HIGHER, "百鬼あやめ"), h.arts_plus(10)),
    ),
    h.support("hSD02-014", "ぽよ余", "Poyoyo", "mascot", tags="#白上'sキャラクター").has(
        h.hp_plus(20),
        h.granted("百鬼あやめ", h.when(h.blooms(), h.Draw())),
    ),
)
