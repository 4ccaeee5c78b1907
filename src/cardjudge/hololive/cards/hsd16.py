"""Start deck hSD16."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, gift, is_downed, skill
from cardjudge.hololive.phrases.abilities import sp_skill, when
from cardjudge.hololive.phrases.conditions import exists, first_turn_going_second, in_position, per, rolled
from cardjudge.hololive.phrases.faces import holomem, oshi
from cardjudge.hololive.phrases.nouns import FAN, holding, named, pick, this, your
from cardjudge.hololive.phrases.verbs import arts_this_turn, attach_from_deck, if_, recover
from cardjudge.hololive.vocabulary.effects import Boost, Draw, Roll

CARDS: Final = (
    oshi("hSD16-001", "さくらみこ", "Sakura Miko", "R", 4).has(
        skill("35Pこっちこっちー", 2, if_(exists(your.holomem(holding(named("35P")))), Draw())),
        sp_skill(
            "35Pいくぞー！", 2, arts_this_turn(pick(your.holomem(holding(FAN), named("さくらみこ"))), 50)
        ),
    ),
    holomem("hSD16-002", "さくらみこ", "Sakura Miko", "R", "debut", 80, "#JP #0期生 #ベイビー").has(
        arts("さくらみこだよ～", "*", 20),
    ),
    holomem("hSD16-003", "さくらみこ", "Sakura Miko", "R", "debut", 70, "#JP #0期生 #ベイビー").has(
        arts("エリート巫女アイドル！ さくらみこだよ～", "R", 30),
    ),
    holomem("hSD16-004", "さくらみこ", "Sakura Miko", "R", "debut", 80, "#JP #0期生 #ベイビー").has(
        collab_effect("後攻なんですｹｰﾄﾞ", if_(first_turn_going_second, attach_from_deck(this, named("35P")))),
        arts("でゃまれ！", "*", 20),
    ),
    holomem("hSD16-005", "さくらみこ", "Sakura Miko", "R", "debut", 100, "#JP #0期生 #ベイビー").has(
        arts("桜風ランニング", "*", 20, Roll(), if_(rolled(3, 5), Draw())),
    ),
    holomem("hSD16-006", "さくらみこ", "Sakura Miko", "R", "1st", 140, "#JP #0期生 #ベイビー").has(
        arts("みんなみててにぇ", "*", 20),
        arts("いっくぞぉおおおお", "R*", 50),
    ),
    holomem("hSD16-007", "さくらみこ", "Sakura Miko", "R", "1st", 130, "#JP #0期生 #ベイビー").has(
        gift("みこの膝にごろーんってして", when(is_downed(turn="opponent"), Draw())),
        arts(
            "みこの耳かきスキルに蕩けちゃえ",
            "*",
            30,
            if_(in_position("center"), Roll(), if_(rolled(3, 5), Boost(10))),
        ),
    ),
    holomem("hSD16-008", "さくらみこ", "Sakura Miko", "R", "1st", 140, "#JP #0期生 #ベイビー").has(
        collab_effect("待ってたにぇ", Roll(), if_(rolled(3, 5), recover(named("35P")))),
        arts("いっぱい遊ぼっ", "*", 30),
    ),
    holomem("hSD16-009", "さくらみこ", "Sakura Miko", "R", "2nd", 170, "#JP #0期生 #ベイビー", baton=2).has(
        bloom_effect("35P、ありがとうだよー！", arts_this_turn(this, per(10, your.attached(named("35P"))))),
        arts("この瞬間を見せてあげたいなって", "R**", 100, tokkou=("yellow", 30)),
    ),
)
