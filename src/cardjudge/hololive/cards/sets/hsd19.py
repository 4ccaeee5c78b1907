"""Start deck hSD19."""

from cardjudge.hololive.cards import shorthand as h

CARDS = (
    h.oshi("hSD19-001", "大空スバル", "Oozora Subaru", "Y", 4).has(
        h.skill("ごめんｹﾄﾞ", 3, h.recover(h.HOLOMEM)),
        h.sp_skill(
            "おさんぽスバル",
            2,
            h.send_each_from_archive(h.pick(h.your.holomem(h.named("大空スバル")), up_to=2)),
        ),
    ),
    h.holomem("hSD19-002", "大空スバル", "Oozora Subaru", "Y", "debut", 90, "#JP #2期生 #トリ").has(
        h.arts("あじまるあじまる～", "*", 10),
    ),
    h.holomem("hSD19-003", "大空スバル", "Oozora Subaru", "Y", "debut", 80, "#JP #2期生 #トリ").has(
        h.arts("今日もあなたのそばに -スバル-", "Y", 20, h.if_(h.at_most(2, h.your.life), h.Boost(10))),
    ),
    h.holomem("hSD19-004", "大空スバル", "Oozora Subaru", "Y", "debut", 100, "#JP #2期生 #トリ").has(
        h.collab_effect("大空スマイル", h.if_(h.first_turn_going_second, h.search_to_stage(h.DEBUT))),
        h.arts("しゅばぁ", "*", 20),
    ),
    h.holomem("hSD19-005", "大空スバル", "Oozora Subaru", "Y", "debut", 100, "#JP #2期生 #トリ").has(
        h.gift("ダンスレッスンなんですｹｰﾄﾞ", h.damage_taken(-10, by=h.their.center())),
        h.arts("いっちにー、ホワッ、ホワッ！", "*", 20),
    ),
    h.holomem("hSD19-006", "大空スバル", "Oozora Subaru", "Y", "1st", 160, "#JP #2期生 #トリ").has(
        h.arts("いっぱい頑張る！", "*", 20),
        h.arts("いっぱい楽しむ！", "Y*", 40),
    ),
    h.holomem("hSD19-007", "大空スバル", "Oozora Subaru", "Y", "1st", 140, "#JP #2期生 #トリ").has(
        h.bloom_effect("青春エール", h.send_from_archive(h.this)),
        h.arts("忘れてなんかやるもんか", "*", 30, h.if_(h.has_cheer(count=2), h.Boost(20))),
    ),
    h.holomem("hSD19-008", "大空スバル", "Oozora Subaru", "Y", "1st", 150, "#JP #2期生 #トリ").has(
        h.arts(
            "萌え萌えギュン",
            "*",
            20,
            h.if_(h.in_position("collab"), h.if_(h.exists(h.their.holomem(h.SECOND)), h.Boost(20))),
        ),
    ),
    h.holomem("hSD19-009", "大空スバル", "Oozora Subaru", "Y", "2nd", 180, "#JP #2期生 #トリ", baton=2).has(
        h.arts(
            "ダンシング・プレアデス",
            "YY",
            80,
            h.if_(h.at_most(2, h.your.life), h.Boost(10)),
            tokkou=("white", 30),
        ),
    ),
    h.support("hSD19-010", "ごきげんカレー", "Good Mood Curry", "event", tags="#食べ物").has(
        h.Heal(h.pick(h.your.holomem()), 30),
    ),
)
