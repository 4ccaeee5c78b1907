"""Start deck hSD19."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.SUBARU.oshi("hSD19-001", "Y", 4).has(
        h.skill("ごめんｹﾄﾞ", 3, h.recover(h.HOLOMEM)),
        h.sp_skill(
            "おさんぽスバル", 2, h.send_each_from_archive(h.pick(h.your.holomem("大空スバル"), up_to=2))
        ),
    ),
    h.SUBARU.holomem("hSD19-002", "Y", "debut", 90).has(h.arts("あじまるあじまる～", "*", 10)),
    h.SUBARU.holomem("hSD19-003", "Y", "debut", 80).has(
        h.arts("今日もあなたのそばに -スバル-", "Y", 20, h.boost_if(h.at_most(2, h.your.life), 10)),
    ),
    h.SUBARU.holomem("hSD19-004", "Y", "debut", 100).has(
        h.collab_effect("大空スマイル", h.if_first_turn_going_second(h.search_to_stage(h.DEBUT))),
        h.arts("しゅばぁ", "*", 20),
    ),
    h.SUBARU.holomem("hSD19-005", "Y", "debut", 100).has(
        h.gift("ダンスレッスンなんですｹｰﾄﾞ", h.damage_taken(-10, by=h.their.center())),
        h.arts("いっちにー、ホワッ、ホワッ！", "*", 20),
    ),
    h.SUBARU.holomem("hSD19-006", "Y", "1st", 160).has(
        h.arts("いっぱい頑張る！", "*", 20),
        h.arts("いっぱい楽しむ！", "Y*", 40),
    ),
    h.SUBARU.holomem("hSD19-007", "Y", "1st", 140).has(
        h.bloom_effect("青春エール", h.send_from_archive(h.this)),
        h.arts("忘れてなんかやるもんか", "*", 30, h.boost_if(h.has_cheer(count=2), 20)),
    ),
    h.SUBARU.holomem("hSD19-008", "Y", "1st", 150).has(
        h.arts(
            "萌え萌えギュン",
            "*",
            20,
            h.if_(h.in_position("collab"), h.boost_if(h.exists(h.their.holomem(h.SECOND)), 20)),
        ),
    ),
    h.SUBARU.holomem("hSD19-009", "Y", "2nd", 180).has(
        h.arts(
            "ダンシング・プレアデス",
            "YY",
            80,
            h.boost_if(h.at_most(2, h.your.life), 10),
            tokkou=("white", 30),
        ),
    ),
    h.support("hSD19-010", "ごきげんカレー", "Good Mood Curry", "event", tags="#食べ物").has(
        h.Heal(h.your.one(), 30),
    ),
)
