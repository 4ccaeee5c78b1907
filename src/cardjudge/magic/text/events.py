"""Events, as clauses: "a creature that you control dies"."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.text.phrases import NOTHING, t
from cardjudge.magic.text.terms import term

if TYPE_CHECKING:
    from cardjudge.magic.text.nouns import Nouns

# {0} is the subject, {1} the other party and {2} the detail.
_OF_OBJECTS: Final = {
    v.On.ENTERS: ("{0} comes onto the battlefield", "{0}が戦場に出る"),
    v.On.DIES: ("{0} dies", "{0}が死亡する"),
    v.On.LEAVES: ("{0} leaves the battlefield", "{0}が戦場を離れる"),
    v.On.PUT_INTO_GRAVEYARD: ("{0} reaches a graveyard", "{0}が墓地に置かれる"),
    v.On.LEAVES_GRAVEYARD: ("{0} leaves a graveyard", "{0}が墓地を離れる"),
    v.On.EXILED: ("{0} is exiled", "{0}が追放される"),
    v.On.TARGETED: ("{0} is targeted{1}", "{0}が{1}対象になる"),
    v.On.ATTACKS: ("{0} attacks{1}", "{0}が{1}攻撃する"),
    v.On.BLOCKS: ("{0} blocks{1}", "{0}が{1}ブロックする"),
    v.On.BLOCKED: ("{0} is blocked{1}", "{0}が{1}ブロックされる"),
    v.On.UNBLOCKED: ("{0} attacks and goes unblocked", "{0}が攻撃してブロックされない"),
    v.On.DEALS_DAMAGE: ("{0} deals {2}damage{1}", "{0}が{1}{2}ダメージを与える"),
    v.On.DEALT_DAMAGE: ("{0} [is|are] dealt {2}damage{1}", "{0}が{1}{2}ダメージを受ける"),
    v.On.TAPPED: ("{0} is tapped", "{0}がタップされる"),
    v.On.UNTAPPED: ("{0} is untapped", "{0}がアンタップされる"),
    v.On.TURNED_FACE_UP: ("{0} turns face up", "{0}が表向きになる"),
    v.On.TRANSFORMS: ("{0} transforms", "{0}が変身する"),
    v.On.CHANGES_HANDS: ("{0} changes controller", "{0}のコントローラーが変わる"),
    v.On.MUTATES: ("{0} mutates", "{0}が変容する"),
    v.On.ATTACHED: ("{0} is attached{1}", "{0}が{1}つけられる"),
    v.On.UNATTACHED: ("{0} is unattached{1}", "{0}が{1}はずれる"),
    v.On.COUNTERS_PUT: ("{0} [gets|get] any {2}counters", "{0}に{2}カウンターが置かれる"),
    v.On.COUNTERS_REMOVED: ("{0} [loses|lose] any {2}counters", "{0}から{2}カウンターが取り除かれる"),
    v.On.CHAPTER: ("chapter {2}of {0} is reached", "{0}が第{2}章に達する"),
    v.On.CREWS: ("{0} crews or saddles{1}", "{0}が{1}搭乗か騎乗をする"),
    v.On.MARKED: ("{0} becomes {2}", "{0}が「{2}」の状態になる"),
}
# {0} is the player, {1} the subject and {2} the detail.
_OF_PLAYERS: Final = {
    v.On.SACRIFICED: ("{0} [sacrifices|sacrifice] {1}", "{0}が{1}を生け贄に捧げる"),
    v.On.DISCARDED: ("{0} [discards|discard] {1}", "{0}が{1}を捨てる"),
    v.On.CYCLED: ("{0} [cycles|cycle] {1}", "{0}が{1}をサイクリングする"),
    v.On.DRAWN: ("{0} [draws|draw] {1}", "{0}が{1}を引く"),
    v.On.CAST: ("{0} [casts|cast] {1}", "{0}が{1}を唱える"),
    v.On.ACTIVATED: ("{0} [activates|activate] any {2}ability of {1}", "{0}が{1}の{2}能力を起動する"),
    v.On.GAINS_LIFE: ("{0} [gains|gain] life", "{0}がライフを得る"),
    v.On.LOSES_LIFE: ("{0} [loses|lose] life", "{0}がライフを失う"),
}
_STEPS: Final = {
    v.On.UPKEEP: Text("upkeep", "アップキープ"),
    v.On.DRAW_STEP: Text("draw step", "ドロー・ステップ"),
    v.On.FIRST_MAIN: Text("first main phase", "第1メイン・フェイズ"),
    v.On.COMBAT: Text("combat", "戦闘"),
    v.On.END_OF_COMBAT: Text("end of combat step", "戦闘終了ステップ"),
    v.On.SECOND_MAIN: Text("second main phase", "第2メイン・フェイズ"),
    v.On.CLEANUP: Text("cleanup step", "クリンナップ・ステップ"),
    v.On.END_STEP: Text("end step", "終了ステップ"),
}
_LINKS: Final = {
    **dict.fromkeys((v.On.TARGETED, v.On.BLOCKED, v.On.DEALT_DAMAGE), (" by {0}", "{0}によって")),
    **dict.fromkeys((v.On.DEALS_DAMAGE, v.On.ATTACHED), (" to {0}", "{0}に")),
    v.On.UNATTACHED: (" from {0}", "{0}から"),
    v.On.CREWS: (" {0}", "{0}に"),
}
_CARDS: Final = (
    v.On.DISCARDED,
    v.On.CYCLED,
    v.On.DRAWN,
    v.On.PUT_INTO_GRAVEYARD,
    v.On.LEAVES_GRAVEYARD,
    v.On.EXILED,
)
_DETAILS: Final = {"combat": Text("combat", "戦闘"), "noncombat": Text("noncombat", "戦闘以外の")}


def damage_kind(detail: str | None) -> Text:
    return NOTHING if detail is None else t("{0} ", "{0}", _DETAILS.get(detail) or term(detail))


def event_clause(nouns: Nouns, event: v.Event) -> Text:
    on = event.on
    player = t("a player", "プレイヤー") if event.player is None else nouns.ref(event.player)
    plural = event.player is not None and nouns.is_plural(event.player)
    if on in _STEPS:
        whose = t("any", "いずれかの") if event.player is None else nouns.owning(event.player)
        return t("{0} {1} begins", "{0}{1}が始まる", whose, _STEPS[on])
    default = t("spell", "呪文") if on is v.On.CAST else t("card", "カード") if on in _CARDS else None
    subject = nouns.one(event.subject, default)
    if on is v.On.CAST and not isinstance(event.subject, v.Among) and "spell" not in subject.en:
        subject = t("{0} spell", "{0}呪文", subject)
    if on is v.On.ACTS:
        actor = player if event.subject is None else subject
        text = t(
            '{0} [does|do] "{1}"',
            "{0}が{1}を行う",
            actor,
            term(event.detail or ""),
            plural=plural and event.subject is None,
        )
    elif on in _OF_PLAYERS:
        text = t(*_OF_PLAYERS[on], player, subject, damage_kind(event.detail), plural=plural)
    else:
        other = (
            NOTHING
            if event.other is None
            else t(*_LINKS.get(on, (" {0}", "{0}を")), nouns.one(event.other, t("source", "発生源")))
        )
        text = t(
            *_OF_OBJECTS[on],
            subject,
            other,
            damage_kind(event.detail),
            plural=event.subject == v.Among(v.You()),
        )
        text = Text(text.en.strip(), text.ja)
        if on is v.On.TARGETED and event.detail:
            text = t(
                "{0} (by {1} only)",
                "（{1}により）{0}",
                text,
                t("a spell", "呪文") if event.detail == "spell" else t("an ability", "能力"),
            )
        if event.player is not None:
            text = t("{0} from {1} side", "{1}側で{0}", text, nouns.owning(event.player))
    return (
        text
        if event.nth is None
        else t("{0} (time number {1} in a turn)", "そのターンの{1}回目に{0}", text, event.nth)
    )
