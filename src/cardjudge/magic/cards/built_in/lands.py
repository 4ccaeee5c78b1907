"""Lands."""

from cardjudge.magic import vocabulary as v
from cardjudge.magic.cards import shorthand as m

_MARIT_LAGE = v.Face(
    "Marit Lage",
    "",
    ("Legendary", "Creature", "Avatar"),
    (m.BLACK,),
    20,
    20,
    (v.Keyword("flying"), v.Keyword("indestructible")),
)

CARDS = (
    m.card("Plains", "平地", "", "Basic Land — Plains"),
    m.card("Island", "島", "", "Basic Land — Island"),
    m.card("Swamp", "沼", "", "Basic Land — Swamp"),
    m.card("Mountain", "山", "", "Basic Land — Mountain"),
    m.card("Forest", "森", "", "Basic Land — Forest"),
    m.frame("Wastes", "荒地", "", "Basic Land").has(m.taps_for("C")),
    m.card("Tropical Island", None, "", "Land — Forest Island"),
    m.card(
        "Dryad Arbor", "ドライアドの東屋", "", "Land Creature — Forest Dryad", size=(1, 1), colors=(m.GREEN,)
    ),
    m.frame("Azorius Guildgate", "アゾリウスのギルド門", "", "Land — Gate").has(
        m.as_enters(v.Tap()),
        m.taps_for("WU"),
    ),
    m.frame("Steam Vents", "蒸気孔", "", "Land — Island Mountain").has(
        m.as_enters(v.May((v.LoseLife(2),), otherwise=(v.Tap(),))),
    ),
    m.frame("Darksteel Citadel", "ダークスティールの城塞", "", "Artifact Land").has(
        "indestructible",
        m.taps_for("C"),
    ),
    m.frame("Urborg, Tomb of Yawgmoth", "ヨーグモスの墳墓、アーボーグ", "", "Legendary Land").has(
        m.static(m.each("Land"), m.also("Swamp")),
    ),
    m.frame("Yavimaya, Cradle of Growth", None, "", "Legendary Land").has(
        m.static(m.each("Land"), m.also("Forest")),
    ),
    m.frame("Mutavault", "変わり谷", "", "Land").has(
        m.taps_for("C"),
        m.paying("{1}", do=m.this_turn(m.THIS, m.also("Creature", v.Family.CREATURE), v.SetPT(2, 2))),
    ),
    m.frame("Mishra's Factory", "ミシュラの工廠", "", "Land").has(
        m.taps_for("C"),
        m.paying(
            "{1}", do=m.this_turn(m.THIS, m.also("Assembly-Worker", "Artifact", "Creature"), v.SetPT(2, 2))
        ),
        m.paying(m.TAP, do=m.this_turn(m.target("Assembly-Worker", "Creature"), v.ModifyPT(1, 1))),
    ),
    m.frame("Inkmoth Nexus", "墨蛾の生息地", "", "Land").has(
        m.taps_for("C"),
        m.paying(
            "{1}",
            do=m.this_turn(
                m.THIS,
                m.also("Phyrexian", "Blinkmoth", "Artifact", "Creature"),
                m.has("flying", "infect"),
                v.SetPT(1, 1),
            ),
        ),
    ),
    m.frame("Thespian's Stage", "演劇の舞台", "", "Land").has(
        m.taps_for("C"),
        m.paying("{2}", m.TAP, do=v.Apply(m.THIS, (v.BecomeCopy(m.target("Land"), keep_ability=True),))),
    ),
    m.frame("Dark Depths", "暗黒の深部", "", "Legendary Snow Land").has(
        m.as_enters(v.PutCounters("ice", 10)),
        m.paying("{3}", do=v.RemoveCounters("ice")),
        v.Triggered(
            (),
            (v.May((v.Sacrifice(),), (v.CreateToken(_MARIT_LAGE),), must=True),),
            v.Fits(m.THIS, v.Not(v.HasCounter("ice"))),
        ),
    ),
)
