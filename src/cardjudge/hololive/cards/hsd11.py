"""Start deck hSD11."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, gift, skill, sp_skill
from cardjudge.hololive.phrases.abilities import when
from cardjudge.hololive.phrases.conditions import at_least, baton_cost, per
from cardjudge.hololive.phrases.faces import holomem, oshi
from cardjudge.hololive.phrases.nouns import CHEER, HOLOMEM, YELLOW, any_number, cheer_on, event_cards
from cardjudge.hololive.phrases.nouns import holding, moved, named, pick, tagged, target, their, this, your
from cardjudge.hololive.phrases.verbs import archive, if_, may, may_pay, raise_their_baton_cost, recover
from cardjudge.hololive.phrases.verbs import send_from_archive, send_top_cheer
from cardjudge.hololive.vocabulary.effects import Boost, Damage
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Except

CARDS: Final = (
    oshi("hSD11-001", "虎金妃笑虎", "Koganei Niko", "Y", 5).has(
        skill(
            "虎視眈々",
            2,
            send_from_archive(your.holomem(Except(holding(CHEER)), tagged("FLOW GLOW")), up_to=2),
        ),
        sp_skill(
            "ニコたんの名を呼ぶがいいさ！",
            2,
            when(
                Event("archive", by=(your.holomem(tagged("FLOW GLOW")),), cards=(CHEER,)),
                Damage(pick(their.front()), per(30, event_cards(CHEER))),
            ),
        ),
    ),
    holomem(
        "hSD11-002", "虎金妃笑虎", "Koganei Niko", "Y", "debut", 130, "#DEV_IS #FLOW GLOW", unlimited=True
    ).has(
        arts("ニコたんが～来たァー！", "*", 20),
    ),
    holomem("hSD11-003", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 180, "#DEV_IS #FLOW GLOW", baton=2).has(
        arts("にこと出会えたの何かのキセキ", "**", 50),
        arts("期待せよ 牙で噛まれちゃうシゲキ", "***", 80),
    ),
    holomem("hSD11-004", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 150, "#DEV_IS #FLOW GLOW").has(
        bloom_effect(
            "人を笑顔にするためならば", may_pay(archive(pick(your.cheer(), 2)), recover(named("虎金妃笑虎")))
        ),
        arts("自分の人生すらも捧げられる", "Y*", 30, may(send_top_cheer(your.holomem(named("虎金妃笑虎"))))),
    ),
    holomem("hSD11-005", "虎金妃笑虎", "Koganei Niko", "Y", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        collab_effect("FLOW GLOWのお笑い担当", may(send_from_archive(your.back(tagged("FLOW GLOW"))))),
        arts("百折不撓", "Y", 30, if_(at_least(5, your.cheer()), Boost(20))),
    ),
    holomem("hSD11-006", "虎金妃笑虎", "Koganei Niko", "Y", "2nd", 210, "#DEV_IS #FLOW GLOW", baton=2).has(
        gift(
            "戯笑の使者",
            when(
                Event("step_start", turn="you", step="performance"),
                may_pay(
                    archive(pick(your.hand(HOLOMEM, tagged("FLOW GLOW")))),
                    send_from_archive(your.holomem(named("虎金妃笑虎")), YELLOW),
                ),
            ),
        ),
        arts(
            "虎嘯風生",
            "Y",
            40,
            may_pay(archive(any_number(cheer_on(this))), Boost(per(40, moved()))),
            tokkou=("red", 50),
        ),
    ),
    holomem(
        "hSD11-007", "水宮枢", "Mizumiya Su", "B", "debut", 120, "#DEV_IS #FLOW GLOW", unlimited=True
    ).has(
        arts("しゅぴしゅわー", "*", 20, raise_their_baton_cost(1)),
    ),
    holomem("hSD11-008", "水宮枢", "Mizumiya Su", "B", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        collab_effect("FLOW GLOWのえらい宣伝担当", raise_their_baton_cost(1)),
        arts("愛は時間ですよ", "*", 30, if_(at_least(2, baton_cost(target)), send_top_cheer(your.back()))),
    ),
    holomem("hSD11-009", "水宮枢", "Mizumiya Su", "B", "2nd", 210, "#DEV_IS #FLOW GLOW", baton=2).has(
        collab_effect("感情の伝令者", raise_their_baton_cost(3)),
        arts(
            "スゥイートオブセッション",
            "B*",
            100,
            Damage(target, per(10, baton_cost(target))),
            tokkou=("purple", 50),
        ),
    ),
)
