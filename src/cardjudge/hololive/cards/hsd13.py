"""Start deck hSD13."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, bloom_effect, collab_effect, downs, gift, granted
from cardjudge.hololive.phrases.abilities import in_main_step, is_downed, look_at_four, only_if_all, only_in
from cardjudge.hololive.phrases.abilities import replacing, skill, sp_skill, when, while_
from cardjudge.hololive.phrases.conditions import all_of, at_least, colors_of, exactly
from cardjudge.hololive.phrases.conditions import first_turn_going_second, no, per
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import BUZZ_OR_SECOND, CHEER, DEBUT, FIRST, FRONT, HOLOMEM, RED, SECOND
from cardjudge.hololive.phrases.nouns import affected, cheer_on, chosen, holding, level, moved, named, pick
from cardjudge.hololive.phrases.nouns import tagged, their, this, under, your
from cardjudge.hololive.phrases.verbs import archive, arts_this_turn, if_, may_pay, search_to_stage
from cardjudge.hololive.phrases.verbs import send_each_from_archive, send_from_archive, send_from_cheer_deck
from cardjudge.hololive.phrases.verbs import send_top_cheer, to_cheer_deck, to_hand
from cardjudge.hololive.vocabulary.effects import Boost, Choose, Damage, Draw, Lasting, Move, PreventDamage
from cardjudge.hololive.vocabulary.effects import RedirectDamage, Swap
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, HpBonus

CARDS: Final = (
    oshi("hSD13-001", "エリザベス・ローズ・ブラッドフレイム", "Elizabeth Rose Bloodflame", "R", 5).has(
        skill(
            "秩序の先駆者",
            3,
            replacing(
                Event("damage", your.holomem(), by_side="opponent", damage="arts"),
                RedirectDamage(pick(your.holomem(BUZZ_OR_SECOND, RED))),
            ),
        ),
        sp_skill(
            "JUST LIKE THAT",
            3,
            Move(pick(your.archive(HOLOMEM, tagged("Justice"))), "stage"),
            send_from_archive(affected, up_to=5),
        ),
    ),
    oshi("hSD13-002", "ジジ・ムリン", "Gigi Murin", "Y", 5).has(
        skill("Boat Goes Binted", 1, Swap(their.center(), their.collab())),
        sp_skill(
            "自由奔放な『追跡者』",
            3,
            search_to_stage(SECOND, named("ジジ・ムリン"), count=2),
            send_each_from_archive(your.holomem()),
        ),
    ),
    holomem(
        "hSD13-003",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "debut",
        140,
        "#EN #Justice #歌",
        baton=2,
        unlimited=True,
    ).has(
        arts("オーッホッホッホッ！", "*", 30),
    ),
    holomem(
        "hSD13-004",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        170,
        "#EN #Justice #歌",
    ).has(
        arts("薔薇は赤い", "*", 40),
        arts("私の心の炎は青い", "R***", 140),
    ),
    holomem(
        "hSD13-005",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        160,
        "#EN #Justice #歌",
        baton=2,
    ).has(
        gift(
            "For Justice! -ERB-",
            when(
                is_downed(your.holomem(tagged("Justice")), turn="opponent"),
                send_top_cheer(this),
                limit="turn_by_name",
            ),
        ),
        arts("Lovely to See You, to See You, Lovely～♡", "R*", 50),
    ),
    holomem(
        "hSD13-006",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "1st",
        150,
        "#EN #Justice #歌",
    ).has(
        bloom_effect("Bring It On!", arts_this_turn(pick(your.holomem(tagged("Justice"))), 20)),
        arts("守護るべきもの", "*", 30),
    ),
    holomem(
        "hSD13-007",
        "エリザベス・ローズ・ブラッドフレイム",
        "Elizabeth Rose Bloodflame",
        "R",
        "2nd",
        180,
        "#EN #Justice #歌",
        baton=3,
    ).has(
        gift("猛炎のウォークライ", HpBonus(this, per(10, cheer_on(this)))),
        arts(
            "悪斬りのカデンツァ",
            "R**",
            100,
            Boost(per(20, cheer_on(this))),
            when(downs(), send_top_cheer(this)),
            tokkou=("purple", 50),
        ),
    ),
    holomem("hSD13-008", "ジジ・ムリン", "Gigi Murin", "Y", "debut", 100, "#EN #Justice", unlimited=True).has(
        collab_effect("For Justice! -GG-", send_from_archive(your.holomem(tagged("Justice")))),
        arts("GI MURIN!!!!", "*", 20),
    ),
    holomem("hSD13-009", "ジジ・ムリン", "Gigi Murin", "Y", "debut", 120, "#EN #Justice").has(
        collab_effect(
            "イタズラ増殖！", if_(first_turn_going_second, search_to_stage(tagged("Justice"), FIRST))
        ),
        arts("YIPPEEE", "*", 20),
    ),
    holomem("hSD13-010", "ジジ・ムリン", "Gigi Murin", "Y", "1st", 180, "#EN #Justice").has(
        arts("周囲の頭痛の種", "Y", 40),
        arts("悪戯好きのグレムリン", "Y*", 60),
    ),
    holomem("hSD13-011", "ジジ・ムリン", "Gigi Murin", "Y", "1st", 140, "#EN #Justice").has(
        bloom_effect(
            "I am Gonathan G.", may_pay(archive(pick(under(this, DEBUT))), Damage(their.collab(), 20))
        ),
        arts("すべての意味を追い求めて", "Y*", 40, if_(no(under(this)), Boost(20))),
    ),
    holomem("hSD13-012", "ジジ・ムリン", "Gigi Murin", "Y", "1st", 170, "#EN #Justice").has(
        gift(
            "ご苦労さん！",
            replacing(
                Event("damage", your.back(), by_side="opponent", damage="special", turn="opponent"),
                PreventDamage(),
                Lasting(replacing(Event("damage", your.back(), damage="special"), PreventDamage())),
                cost=archive(pick(under(this))),
            ),
        ),
        arts("負けるわけにはいかない", "Y*", 60),
    ),
    holomem("hSD13-013", "ジジ・ムリン", "Gigi Murin", "Y", "2nd", 210, "#EN #Justice", baton=2).has(
        gift(
            "再起のストレングス",
            in_main_step(
                send_top_cheer(this),
                cost=archive(pick(under(your.holomem(named("ジジ・ムリン"))))),
                limit="turn",
            ),
        ),
        arts("殻破りのライオット", "Y***", 90, if_(no(under(this)), Boost(90)), tokkou=("white", 50)),
    ),
    holomem(
        "hSD13-014", "セシリア・イマーグリーン", "Cecilia Immergreen", "", "spot", 160, "#EN #Justice #語学"
    ).has(
        gift(
            "正義の旋律",
            only_in(
                FRONT,
                when(
                    Event("enter", your.holomem(tagged("Justice"), level("debut", "spot"))),
                    Draw(),
                    limit="turn",
                ),
            ),
        ),
        arts("紅茶をどうぞ！", "**", 40, send_top_cheer(your.holomem(tagged("Justice")))),
    ),
    holomem(
        "hSD13-015", "ラオーラ・パンテーラ", "Raora Panthera", "", "spot", 160, "#EN #Justice #ケモミミ #絵"
    ).has(
        collab_effect(
            "正義の諧調",
            may_pay(to_cheer_deck(pick(your.cheer()), "bottom"), send_from_cheer_deck(your.holomem())),
        ),
        arts(
            "コーヒーをどうぞ！",
            "*",
            30,
            if_(
                all_of(
                    exactly(2, your.front(tagged("Justice"), holding(CHEER))),
                    at_least(2, colors_of(cheer_on(your.front()))),
                ),
                Boost(20),
            ),
        ),
    ),
    support("hSD13-016", "Justice", "Justice", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("Justice")),
    ),
    support(
        "hSD13-017", "JUSTICE, JUST LIKE THAT!!!!", "JUSTICE, JUST LIKE THAT!!!!", "event", limited=True
    ).has(
        only_if_all(tagged("Justice")),
        Choose(pick(your.holomem())),
        to_hand(pick(under(chosen), up_to=2)),
        arts_this_turn(chosen, per(20, moved())),
    ),
    support("hSD13-018", "Popo", "Popo", "mascot").has(
        HpBonus(this, 20),
        granted(named("ジジ・ムリン"), while_(no(under(this)), ArtsBonus(this, 20))),
    ),
)
