"""Start deck hSD01."""

from typing import Final

from cardjudge.hololive.phrases.abilities import arts, collab_effect, look_at_four, play_cost, replacing
from cardjudge.hololive.phrases.abilities import skill, sp_skill
from cardjudge.hololive.phrases.conditions import at_least, at_most, center_is, even, exists, odd, pips
from cardjudge.hololive.phrases.conditions import rolled
from cardjudge.hololive.phrases.faces import holomem, oshi, support
from cardjudge.hololive.phrases.nouns import CHEER, FIRST_OR_HIGHER, GREEN, LIMITED, NOT_BUZZ, SUPPORT, WHITE
from cardjudge.hololive.phrases.nouns import any_number, color, named, pick, seen, this, your
from cardjudge.hololive.phrases.verbs import archive, arts_this_turn, dig, if_, may, may_roll, move_cheer
from cardjudge.hololive.phrases.verbs import search, send_from_archive, send_top_cheer, swap_their_center
from cardjudge.hololive.phrases.verbs import take_from_holo_power, to_deck
from cardjudge.hololive.vocabulary.abilities import OnlyIf
from cardjudge.hololive.vocabulary.effects import Attach, Boost, ChooseNumber, Draw, Move, Reposition, Roll
from cardjudge.hololive.vocabulary.effects import SetDice
from cardjudge.hololive.vocabulary.events import Event
from cardjudge.hololive.vocabulary.numbers import Fact

CARDS: Final = (
    oshi("hSD01-001", "ときのそら", "Tokino Sora", "W", 5).has(
        skill("リプレイスメント", 1, move_cheer(your.holomem())),
        sp_skill("じゃあ敵だね？", 2, swap_their_center, arts_this_turn(your.center(WHITE), 50)),
    ),
    oshi("hSD01-002", "AZKi", "AZKi", "G", 6).has(
        skill(
            "左手に地図",
            3,
            replacing(
                Event("before_roll", side="you", by=(your.holomem(),)),
                ChooseNumber((1, 2, 3, 4, 5, 6)),
                SetDice(Fact("number"), "next"),
            ),
        ),
        sp_skill("右手にマイク", 3, Attach(any_number(your.archive(CHEER)), your.holomem(GREEN))),
    ),
    holomem("hSD01-003", "ときのそら", "Tokino Sora", "W", "debut", 60, "#JP #0期生 #歌").has(
        arts("(๑╹ᆺ╹)ぬんぬん", "*", 30),
    ),
    holomem("hSD01-004", "ときのそら", "Tokino Sora", "W", "debut", 50, "#JP #0期生 #歌").has(
        collab_effect("レッツダンス！", arts_this_turn(your.center(), 20)),
        arts("オンステージ！", "*", 20),
    ),
    holomem("hSD01-005", "ときのそら", "Tokino Sora", "W", "1st", 150, "#JP #0期生 #歌").has(
        arts("ぬんぬんしよう", "W", 30),
        arts("あなたの心は…くもりのち晴れ！", "W*", 50),
    ),
    holomem(
        "hSD01-006", "ときのそら", "Tokino Sora", "W", "1st", 240, "#JP #0期生 #歌", baton=2, buzz=True
    ).has(
        arts("ドリームライブ", "W*", 50),
        arts("SorAZ シンパシー", "WG*", 60, if_(exists(your.holomem(named("AZKi"))), Boost(50))),
    ),
    holomem("hSD01-007", "IRyS", "IRyS", "W", "debut", 50, "#EN #Promise #歌").has(
        collab_effect("HOPE", take_from_holo_power(), Move(pick(your.hand()), "holo_power")),
        arts("希望の化身", "W", 20),
    ),
    holomem("hSD01-008", "AZKi", "AZKi", "G", "debut", 70, "#JP #0期生 #歌").has(
        arts("がんばれてえらい！", "*", 20),
    ),
    holomem("hSD01-009", "AZKi", "AZKi", "G", "debut", 60, "#JP #0期生 #歌").has(
        collab_effect(
            "広がる地図",
            may_roll(
                if_(at_most(4, pips), send_top_cheer(your.back())),
                if_(rolled(1), may(Reposition(this, "back"))),
            ),
        ),
        arts("ほいでほいで", "*", 10),
    ),
    holomem("hSD01-010", "AZKi", "AZKi", "G", "1st", 160, "#JP #0期生 #歌").has(
        arts("きみとあてのない旅", "G*", 50),
    ),
    holomem("hSD01-011", "AZKi", "AZKi", "G", "2nd", 190, "#JP #0期生 #歌", baton=2).has(
        arts(
            "SorAZ グラビティ",
            "G",
            60,
            if_(exists(your.holomem(named("ときのそら"))), send_top_cheer(your.holomem())),
            tokkou=("blue", 50),
        ),
        arts(
            "デスティニーソング",
            "GG*",
            100,
            may_roll(if_(odd, Boost(50)), if_(rolled(1), Boost(50))),
            tokkou=("blue", 50),
        ),
    ),
    holomem(
        "hSD01-012", "アイラニ・イオフィフティーン", "Airani Iofifteen", "G", "debut", 70, "#ID #ID1期生 #絵"
    ).has(
        collab_effect("一緒にお絵かき！", may(send_from_archive(your.center(), color("white", "green")))),
        arts("お絵かきたのしー！", "G", 20),
    ),
    holomem(
        "hSD01-013", "SorAZ", "SorAZ", "WG", "1st", 130, "#JP #0期生 #歌", also_named=("ときのそら", "AZKi")
    ).has(
        arts("越えたい未来", "**", 50, may_roll(if_(odd, send_top_cheer(this)), if_(even, Draw()))),
    ),
    holomem("hSD01-014", "天音かなた", "Amane Kanata", "", "spot", 150, "#JP #4期生 #歌").has(
        arts("へい", "WG", 30),
    ),
    holomem("hSD01-015", "博衣こより", "Hakui Koyori", "", "spot", 50, "#JP #秘密結社holoX #ケモミミ").has(
        collab_effect(
            "SoAzKo",
            if_(center_is(named("ときのそら")), Draw()),
            if_(center_is(named("AZKi")), send_top_cheer(your.center())),
        ),
        arts("ピュアピュアピュア～", "*", 10),
    ),
    support("hSD01-016", "春先のどか", "Harusaki Nodoka", "staff", limited=True).has(
        Draw(3),
    ),
    support("hSD01-017", "マネちゃん", "Mane-chan", "staff", limited=True).has(
        OnlyIf(exists(your.hand())),
        to_deck(your.hand(), "shuffled"),
        Draw(5),
    ),
    support("hSD01-018", "サブパソコン", "Sub PC", "item").has(
        dig(5, pick(seen(SUPPORT, LIMITED))),
    ),
    support("hSD01-019", "スゴイパソコン", "Amazing PC", "item", limited=True).has(
        play_cost(archive(pick(your.cheer()))),
        search(NOT_BUZZ, FIRST_OR_HIGHER),
    ),
    support("hSD01-020", "ホロリスの輪", "Circle of hololive Listeners", "event").has(
        Roll(),
        if_(at_least(3, pips), send_from_archive(your.holomem())),
    ),
    support("hSD01-021", "First Gravity", "First Gravity", "event", limited=True).has(
        *look_at_four(named("ときのそら", "AZKi")),
    ),
)
