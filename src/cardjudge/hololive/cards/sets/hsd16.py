"""Start deck hSD16."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD16-001", "さくらみこ", "Sakura Miko", "R", 4).has(
        h.skill("35Pこっちこっちー", 2, h.if_(h.exists(h.your.holomem(h.holding(h.named("35P")))), h.Draw())),
        h.sp_skill(
            "35Pいくぞー！",
            2,
            h.arts_this_turn(h.pick(h.your.holomem(h.holding(h.FAN), h.named("さくらみこ"))), 50),
        ),
    ),
    h.holomem("hSD16-002", "さくらみこ", "Sakura Miko", "R", "debut", 80, "#JP #0期生 #ベイビー").has(
        h.arts("さくらみこだよ～", "*", 20),
    ),
    h.holomem("hSD16-003", "さくらみこ", "Sakura Miko", "R", "debut", 70, "#JP #0期生 #ベイビー").has(
        h.arts("エリート巫女アイドル！ さくらみこだよ～", "R", 30),
    ),
    h.holomem("hSD16-004", "さくらみこ", "Sakura Miko", "R", "debut", 80, "#JP #0期生 #ベイビー").has(
        h.collab_effect(
            "後攻なんですｹｰﾄﾞ", h.if_(h.first_turn_going_second, h.attach_from_deck(h.this, h.named("35P")))
        ),
        h.arts("でゃまれ！", "*", 20),
    ),
    h.holomem("hSD16-005", "さくらみこ", "Sakura Miko", "R", "debut", 100, "#JP #0期生 #ベイビー").has(
        h.arts("桜風ランニング", "*", 20, h.Roll(), h.if_(h.rolled(3, 5), h.Draw())),
    ),
    h.holomem("hSD16-006", "さくらみこ", "Sakura Miko", "R", "1st", 140, "#JP #0期生 #ベイビー").has(
        h.arts("みんなみててにぇ", "*", 20),
        h.arts("いっくぞぉおおおお", "R*", 50),
    ),
    h.holomem("hSD16-007", "さくらみこ", "Sakura Miko", "R", "1st", 130, "#JP #0期生 #ベイビー").has(
        h.gift("みこの膝にごろーんってして", h.when(h.is_downed(turn="opponent"), h.Draw())),
        h.arts(
            "みこの耳かきスキルに蕩けちゃえ",
            "*",
            30,
            h.if_(h.in_position("center"), h.Roll(), h.if_(h.rolled(3, 5), h.Boost(10))),
        ),
    ),
    h.holomem("hSD16-008", "さくらみこ", "Sakura Miko", "R", "1st", 140, "#JP #0期生 #ベイビー").has(
        h.collab_effect("待ってたにぇ", h.Roll(), h.if_(h.rolled(3, 5), h.recover(h.named("35P")))),
        h.arts("いっぱい遊ぼっ", "*", 30),
    ),
    h.holomem("hSD16-009", "さくらみこ", "Sakura Miko", "R", "2nd", 170, "#JP #0期生 #ベイビー", baton=2).has(
        h.bloom_effect(
            "35P、ありがとうだよー！", h.arts_this_turn(h.this, h.per(10, h.your.attached(h.named("35P"))))
        ),
        h.arts("この瞬間を見せてあげたいなって", "R**", 100, tokkou=("yellow", 30)),
    ),
)
