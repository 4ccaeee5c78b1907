"""Lands."""

from typing import Final

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards.shorthand import (
    BLACK,
    GREEN,
    TAP,
    THIS,
    also,
    as_enters,
    card,
    each,
    has,
    paying,
    static,
    taps_for,
    target,
    this_turn,
)

_MARIT_LAGE: Final = v.Face(
    "Marit Lage",
    "",
    ("Legendary", "Creature", "Avatar"),
    (BLACK,),
    20,
    20,
    (v.Keyword("flying"), v.Keyword("indestructible")),
)

CARDS: Final = (
    card("Plains", "平地", "", "Basic Land — Plains"),
    card("Island", "島", "", "Basic Land — Island"),
    card("Swamp", "沼", "", "Basic Land — Swamp"),
    card("Mountain", "山", "", "Basic Land — Mountain"),
    card("Forest", "森", "", "Basic Land — Forest"),
    card("Wastes", "荒地", "", "Basic Land", taps_for("C")),
    card("Tropical Island", None, "", "Land — Forest Island"),
    card("Dryad Arbor", "ドライアドの東屋", "", "Land Creature — Forest Dryad", size=(1, 1), colors=(GREEN,)),
    card("Azorius Guildgate", "アゾリウスのギルド門", "", "Land — Gate", as_enters(v.Tap()), taps_for("WU")),
    card(
        "Steam Vents",
        "蒸気孔",
        "",
        "Land — Island Mountain",
        as_enters(v.May((v.LoseLife(2),), otherwise=(v.Tap(),))),
    ),
    card("Darksteel Citadel", "ダークスティールの城塞", "", "Artifact Land", "indestructible", taps_for("C")),
    card(
        "Urborg, Tomb of Yawgmoth",
        "ヨーグモスの墳墓、アーボーグ",
        "",
        "Legendary Land",
        static(each("Land"), also("Swamp")),
    ),
    card("Yavimaya, Cradle of Growth", None, "", "Legendary Land", static(each("Land"), also("Forest"))),
    card(
        "Mutavault",
        "変わり谷",
        "",
        "Land",
        taps_for("C"),
        paying("{1}", do=this_turn(THIS, also("Creature", v.Family.CREATURE), v.SetPT(2, 2))),
    ),
    card(
        "Mishra's Factory",
        "ミシュラの工廠",
        "",
        "Land",
        taps_for("C"),
        paying("{1}", do=this_turn(THIS, also("Assembly-Worker", "Artifact", "Creature"), v.SetPT(2, 2))),
        paying(TAP, do=this_turn(target("Assembly-Worker", "Creature"), v.ModifyPT(1, 1))),
    ),
    card(
        "Inkmoth Nexus",
        "墨蛾の生息地",
        "",
        "Land",
        taps_for("C"),
        paying(
            "{1}",
            do=this_turn(
                THIS,
                also("Phyrexian", "Blinkmoth", "Artifact", "Creature"),
                has("flying", "infect"),
                v.SetPT(1, 1),
            ),
        ),
    ),
    card(
        "Thespian's Stage",
        "演劇の舞台",
        "",
        "Land",
        taps_for("C"),
        paying("{2}", TAP, do=v.Apply(THIS, (v.BecomeCopy(target("Land"), keep_ability=True),))),
    ),
    card(
        "Dark Depths",
        "暗黒の深部",
        "",
        "Legendary Snow Land",
        as_enters(v.PutCounters("ice", 10)),
        paying("{3}", do=v.RemoveCounters("ice")),
        v.Triggered(
            (),
            (v.May((v.Sacrifice(),), (v.CreateToken(_MARIT_LAGE),), must=True),),
            v.Fits(THIS, v.Not(v.HasCounter("ice"))),
        ),
    ),
)
