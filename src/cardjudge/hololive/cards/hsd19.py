"""Start deck hSD19."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, damage_taken, gift, skill
from cardjudge.hololive.phrases.abilities import sp_skill
from cardjudge.hololive.phrases.conditions import at_most, exists, first_turn_going_second, has_cheer
from cardjudge.hololive.phrases.conditions import in_position
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import DEBUT, HOLOMEM, SECOND, named, pick, their, this, your
from cardjudge.hololive.phrases.verbs import if_, recover, search_to_stage, send_each_from_archive
from cardjudge.hololive.phrases.verbs import send_from_archive
from cardjudge.hololive.vocabulary.effects import Boost, Heal

CARDS: Final = (
    oshi("hSD19-001", "大空スバル", "Oozora Subaru", "Y", 4).has(
        skill("ごめんｹﾄﾞ", 3, recover(HOLOMEM)),
        sp_skill(
            "おさんぽスバル", 2, send_each_from_archive(pick(your.holomem(named("大空スバル")), up_to=2))
        ),
    ),
    holomem("hSD19-002", "大空スバル", "Oozora Subaru", "Y", "debut", 90, "#JP #2期生 #トリ").has(
        arts("あじまるあじまる～", "*", 10),
    ),
    holomem("hSD19-003", "大空スバル", "Oozora Subaru", "Y", "debut", 80, "#JP #2期生 #トリ").has(
        arts("今日もあなたのそばに -スバル-", "Y", 20, if_(at_most(2, your.life), Boost(10))),
    ),
    holomem("hSD19-004", "大空スバル", "Oozora Subaru", "Y", "debut", 100, "#JP #2期生 #トリ").has(
        collab_effect("大空スマイル", if_(first_turn_going_second, search_to_stage(DEBUT))),
        arts("しゅばぁ", "*", 20),
    ),
    holomem("hSD19-005", "大空スバル", "Oozora Subaru", "Y", "debut", 100, "#JP #2期生 #トリ").has(
        gift("ダンスレッスンなんですｹｰﾄﾞ", damage_taken(-10, by=their.center())),
        arts("いっちにー、ホワッ、ホワッ！", "*", 20),
    ),
    holomem("hSD19-006", "大空スバル", "Oozora Subaru", "Y", "1st", 160, "#JP #2期生 #トリ").has(
        arts("いっぱい頑張る！", "*", 20),
        arts("いっぱい楽しむ！", "Y*", 40),
    ),
    holomem("hSD19-007", "大空スバル", "Oozora Subaru", "Y", "1st", 140, "#JP #2期生 #トリ").has(
        bloom_effect("青春エール", send_from_archive(this)),
        arts("忘れてなんかやるもんか", "*", 30, if_(has_cheer(count=2), Boost(20))),
    ),
    holomem("hSD19-008", "大空スバル", "Oozora Subaru", "Y", "1st", 150, "#JP #2期生 #トリ").has(
        arts(
            "萌え萌えギュン",
            "*",
            20,
            if_(in_position("collab"), if_(exists(their.holomem(SECOND)), Boost(20))),
        ),
    ),
    holomem("hSD19-009", "大空スバル", "Oozora Subaru", "Y", "2nd", 180, "#JP #2期生 #トリ", baton=2).has(
        arts("ダンシング・プレアデス", "YY", 80, if_(at_most(2, your.life), Boost(10)), tokkou=("white", 30)),
    ),
    support("hSD19-010", "ごきげんカレー", "Good Mood Curry", "event", tags="#食べ物").has(
        Heal(pick(your.holomem()), 30),
    ),
)
