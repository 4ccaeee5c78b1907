"""Start deck hSD16."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.MIKO.oshi("hSD16-001", "R", 4).has(
        h.skill("35Pこっちこっちー", 2, h.if_(h.you_have(h.holding("35P")), h.Draw())),
        h.sp_skill("35Pいくぞー！", 2, h.arts_this_turn(h.your.one(h.holding(h.FAN), "さくらみこ"), 50)),
    ),
    h.MIKO.holomem("hSD16-002", "R", "debut", 80).has(h.arts("さくらみこだよ～", "*", 20)),
    h.MIKO.holomem("hSD16-003", "R", "debut", 70).has(
        h.arts("エリート巫女アイドル！ さくらみこだよ～", "R", 30),
    ),
    h.MIKO.holomem("hSD16-004", "R", "debut", 80).has(
        h.collab_effect("後攻なんですｹｰﾄﾞ", h.if_first_turn_going_second(h.attach_from_deck(h.this, "35P"))),
        h.arts("でゃまれ！", "*", 20),
    ),
    h.MIKO.holomem("hSD16-005", "R", "debut", 100).has(
        h.arts("桜風ランニング", "*", 20, h.Roll(), h.if_(h.rolled(3, 5), h.Draw())),
    ),
    h.MIKO.holomem("hSD16-006", "R", "1st", 140).has(
        h.arts("みんなみててにぇ", "*", 20),
        h.arts("いっくぞぉおおおお", "R*", 50),
    ),
    h.MIKO.holomem("hSD16-007", "R", "1st", 130).has(
        h.gift("みこの膝にごろーんってして", h.when(h.downed_in_their_turn(), h.Draw())),
        h.arts(
            "みこの耳かきスキルに蕩けちゃえ",
            "*",
            30,
            h.if_(h.in_position("center"), h.Roll(), h.boost_if(h.rolled(3, 5), 10)),
        ),
    ),
    h.MIKO.holomem("hSD16-008", "R", "1st", 140).has(
        h.collab_effect("待ってたにぇ", h.Roll(), h.if_(h.rolled(3, 5), h.recover("35P"))),
        h.arts("いっぱい遊ぼっ", "*", 30),
    ),
    h.MIKO.holomem("hSD16-009", "R", "2nd", 170).has(
        h.bloom_effect(
            "35P、ありがとうだよー！", h.arts_this_turn(h.this, h.per(10, h.your.attached("35P")))
        ),
        h.arts("この瞬間を見せてあげたいなって", "R**", 100, tokkou=("yellow", 30)),
    ),
)
