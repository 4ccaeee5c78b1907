"""Start deck hSD10."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, blooms, collab_effect, downs, gift, granted
from cardjudge.hololive.phrases.abilities import look_at_four, only_if_all, skill, sp_skill, uses_arts, when
from cardjudge.hololive.phrases.abilities import while_
from cardjudge.hololive.phrases.conditions import all_of, at_least, exactly, exists, happened, is_, oshi_is
from cardjudge.hololive.phrases.conditions import per
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import CHEER, FIRST, HOLOMEM, SECOND, SUPPORT, attached_to, cheer_on
from cardjudge.hololive.phrases.nouns import chosen, level, moved, named, pick, seen, tagged, their, this
from cardjudge.hololive.phrases.nouns import your
from cardjudge.hololive.phrases.verbs import arts_this_turn, discard, if_, may, may_pay, search
from cardjudge.hololive.phrases.verbs import search_to_stage, send_top_cheer, to_deck, to_hand
from cardjudge.hololive.vocabulary.effects import Attach, Boost, Choose, Draw, Look
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.filters import Is
from cardjudge.hololive.vocabulary.modifiers import ArtsBonus, MayBloom
from cardjudge.hololive.vocabulary.numbers import Count, Fact

CARDS: Final = (
    oshi("hSD10-001", "輪堂千速", "Rindo Chihaya", "G", 5).has(
        skill(
            "エンジン全開！レッツゴー！",
            2,
            if_(
                happened(blooms(your.holomem())), arts_this_turn(pick(your.holomem(tagged("FLOW GLOW"))), 30)
            ),
        ),
        sp_skill(
            "向こう側の景色を見に行かない？",
            2,
            send_top_cheer(your.holomem()),
            Choose(pick(your.holomem(tagged("FLOW GLOW")))),
            arts_this_turn(chosen, per(20, cheer_on(chosen))),
        ),
    ),
    holomem(
        "hSD10-002", "輪堂千速", "Rindo Chihaya", "G", "debut", 110, "#DEV_IS #FLOW GLOW", unlimited=True
    ).has(
        arts("はじまりんど～～～！", "*", 30),
    ),
    holomem("hSD10-003", "輪堂千速", "Rindo Chihaya", "G", "1st", 170, "#DEV_IS #FLOW GLOW").has(
        arts("エンジン全開 演じない自然体", "*", 30),
        arts("全身全霊 越えてく限界", "G**", 80),
    ),
    holomem("hSD10-004", "輪堂千速", "Rindo Chihaya", "G", "1st", 150, "#DEV_IS #FLOW GLOW").has(
        gift(
            "300馬力だよ！",
            while_(
                all_of(oshi_is("輪堂千速"), exists(their.holomem(FIRST))), MayBloom(this, (SECOND,), "once")
            ),
        ),
        arts(
            "パワフルな運転手だよ！",
            "G*",
            50,
            if_(at_least(3, your.holomem(tagged("FLOW GLOW"))), may(send_top_cheer(your.back()))),
        ),
    ),
    holomem("hSD10-005", "輪堂千速", "Rindo Chihaya", "G", "1st", 160, "#DEV_IS #FLOW GLOW").has(
        collab_effect(
            "FLOW GLOWのDJ兼運転手担当",
            may(
                to_deck(pick(your.archive(HOLOMEM, tagged("FLOW GLOW")), up_to=3), "bottom"),
                if_(exactly(3, moved()), may(send_top_cheer(your.holomem()))),
            ),
        ),
        arts(
            "行きます！！！！",
            "G",
            20,
            if_(happened(blooms(your.holomem())), arts_this_turn(pick(your.holomem(named("輪堂千速"))), 20)),
        ),
    ),
    holomem("hSD10-006", "輪堂千速", "Rindo Chihaya", "G", "2nd", 200, "#DEV_IS #FLOW GLOW", baton=2).has(
        arts(
            "鼓動の操縦者", "G*", 80, if_(happened(blooms(your.holomem())), Boost(50)), tokkou=("white", 50)
        ),
        arts(
            "アクセラビートブレイズ",
            "G**",
            140,
            when(downs(victim=their.center()), send_top_cheer(your.back(), per(1, Fact("excess"), every=30))),
            tokkou=("white", 50),
        ),
    ),
    holomem(
        "hSD10-007",
        "綺々羅々ヴィヴィ",
        "Kikirara Vivi",
        "P",
        "debut",
        120,
        "#DEV_IS #FLOW GLOW",
        unlimited=True,
    ).has(
        arts("ん〜〜〜〜〜ッヴィヴィ〜！", "*", 20),
    ),
    holomem("hSD10-008", "綺々羅々ヴィヴィ", "Kikirara Vivi", "P", "1st", 130, "#DEV_IS #FLOW GLOW").has(
        collab_effect("FLOW GLOWのメイク担当", Look(their.hand()), if_(exists(seen(SUPPORT)), Draw())),
        arts("そこに愛はあるんや！", "*", 30),
    ),
    holomem(
        "hSD10-009", "綺々羅々ヴィヴィ", "Kikirara Vivi", "P", "2nd", 200, "#DEV_IS #FLOW GLOW", baton=2
    ).has(
        collab_effect(
            "美の求道者",
            Look(your.top("deck", Count(their.hand()))),
            to_hand(pick(seen())),
            to_deck(seen(), "shuffled"),
        ),
        arts("ヴィジランスヴィーナス", "P*", 80, Boost(per(10, their.hand())), tokkou=("blue", 50)),
    ),
    holomem("hSD10-010", "響咲リオナ", "Isaki Riona", "", "spot", 170, "#DEV_IS #FLOW GLOW", baton=0).has(
        collab_effect(
            "私の元においで～っ",
            may_pay(discard(), search(HOLOMEM, Is("with_collab_effect"), tagged("FLOW GLOW"))),
        ),
        arts(
            "RIONA IN DA HOUSE～!",
            "**",
            50,
            if_(exists(your.holomem(tagged("FLOW GLOW"), SECOND)), Boost(30)),
        ),
    ),
    support(
        "hSD10-011",
        "WHAT'S UP!!!!! KEEEEEP GROWING!!!!!",
        "WHAT'S UP!!!!! KEEEEEP GROWING!!!!!",
        "event",
        limited=True,
    ).has(
        only_if_all(tagged("FLOW GLOW")),
        Attach(pick(your.archive(CHEER), 3), your.front(), "spread", at_most=2),
    ),
    support("hSD10-012", "FLOW GLOW", "FLOW GLOW", "event", limited=True).has(
        *look_at_four(HOLOMEM, tagged("FLOW GLOW")),
    ),
    support("hSD10-013", "ふぐ太郎", "Fugutaro", "tool").has(
        while_(is_(this, tagged("FLOW GLOW")), ArtsBonus(this, 10)),
        granted(
            tagged("FLOW GLOW"),
            while_(
                happened(uses_arts()),
                when(
                    Event("step_start", turn="you", step="end"),
                    search_to_stage(tagged("FLOW GLOW"), level("debut", "spot")),
                    to_deck(pick(attached_to(this, named("ふぐ太郎"))), "bottom"),
                    optional=True,
                ),
            ),
        ),
    ),
)
