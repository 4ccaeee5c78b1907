"""The fixed phrase for each change to the rules."""

from typing import Final

from cardjudge.magic import vocabulary as v

# {0} is what the filter picks out, {1} the amount and {2} the detail.
LAWS: Final = {
    v.Law.CANT_ATTACK: ("can't attack", "攻撃できない"),
    v.Law.CANT_ATTACK_YOU: (
        "can't attack you or your planeswalkers",
        "あなたやあなたのプレインズウォーカーを攻撃できない",
    ),
    v.Law.LANDWALK_IGNORED: ("can be blocked despite {2}landwalk", "{2}渡りを持っていてもブロックされうる"),
    v.Law.BLOCKS_SHADOW: (
        "can block despite an attacker's shadow",
        "シャドーを持つクリーチャーもブロックできる",
    ),
    v.Law.MAY_ASSIGN_UNBLOCKED: (
        "may deal combat damage as if unblocked",
        "ブロックされなかったかのように戦闘ダメージを割り振れる",
    ),
    v.Law.CREWS_AS_GREATER: (
        "[counts|count] {1} more power for crew {2}costs",
        "搭乗{2}の際はパワーを{1}大きく数える",
    ),
    v.Law.ATTACHED_ONLY_TO: ("can be attached only{0}", "{0}のみつけられる"),
    v.Law.EXILE_INSTEAD_OF_GRAVEYARD: (
        "[is|are] exiled instead of reaching a graveyard",
        "墓地に置かれる代わりに追放される",
    ),
    v.Law.EXTRA_LIFE: ("[gains|gain] {1} more whenever gaining life", "ライフを得るとき{1}点多く得る"),
    v.Law.DOUBLE_LIFE: ("[gains|gain] twice as much life", "2倍のライフを得る"),
    v.Law.SKIPS_DRAW_STEP: ("[has|have] no draw step", "ドロー・ステップを飛ばす"),
    v.Law.CANT_ATTACK_ALONE: ("can't be the only attacker", "単独では攻撃できない"),
    v.Law.CANT_BLOCK: ("can't block{0}", "{0}ブロックできない"),
    v.Law.CANT_BLOCK_ALONE: ("can't be the only blocker", "単独ではブロックできない"),
    v.Law.CANT_BE_BLOCKED: ("can't be blocked{0}", "{0}ブロックされない"),
    v.Law.MIN_BLOCKERS: (
        "[needs|need] at least {1} creatures to be blocked",
        "{1}体以上でないとブロックされない",
    ),
    v.Law.MAX_BLOCKERS: ("can be blocked by at most {1}", "{1}体を超えてはブロックされない"),
    v.Law.EXTRA_BLOCKS: ("can block {1} more", "追加で{1}体をブロックできる"),
    v.Law.MUST_ATTACK: ("[has|have] to attack whenever possible", "可能な限り攻撃する"),
    v.Law.MUST_BLOCK: ("[has|have] to block{0} whenever possible", "可能な限り{0}ブロックする"),
    v.Law.MUST_BE_BLOCKED: ("[has|have] to be blocked if possible", "可能な限りブロックされる"),
    v.Law.LURE: (
        "[has|have] to be blocked{0} wherever possible, by all that can",
        "{0}ブロックできるものすべてにブロックされる",
    ),
    v.Law.IGNORES_DEFENDER: ("can attack despite defender", "防衛を持っていても攻撃できる"),
    v.Law.DAMAGE_BY_TOUGHNESS: (
        "[uses|use] toughness in place of power for combat damage",
        "パワーの代わりにタフネスで戦闘ダメージを割り振る",
    ),
    v.Law.ASSIGNS_NO_DAMAGE: ("[assigns|assign] no combat damage", "戦闘ダメージの割り振りをしない"),
    v.Law.DOESNT_UNTAP: ("[stays|stay] tapped in the untap step", "アンタップ・ステップにアンタップしない"),
    v.Law.MAY_STAY_TAPPED: (
        "may stay tapped in the untap step",
        "アンタップ・ステップにタップしたままにできる",
    ),
    v.Law.CANT_ACTIVATE: ("can't have abilities activated", "能力を起動できない"),
    v.Law.CANT_CREW: ("can't crew", "搭乗できない"),
    v.Law.CANT_BE_TARGETED: ("can't be targeted{0}", "{0}対象にされない"),
    v.Law.CANT_BE_REGENERATED: ("can't regenerate", "再生できない"),
    v.Law.CANT_BE_SACRIFICED: ("can't be sacrificed", "生け贄に捧げられない"),
    v.Law.CANT_TRANSFORM: ("can't transform", "変身できない"),
    v.Law.CANT_GET_COUNTERS: ("can't get {2}counters", "{2}カウンターを得られない"),
    v.Law.EXTRA_COUNTERS: (
        "[gets|get] {1} more whenever getting {2}counters",
        "{2}カウンターを得るとき{1}個多く得る",
    ),
    v.Law.DOUBLE_COUNTERS: ("[gets|get] twice as many {2}counters", "2倍の{2}カウンターを得る"),
    v.Law.DOUBLE_EFFECT_COUNTERS: (
        "[gets|get] twice as many {2}counters from effects",
        "効果から2倍の{2}カウンターを得る",
    ),
    v.Law.DOUBLE_TOKENS: ("[creates|create] twice as many tokens", "2倍の数のトークンを生成する"),
    v.Law.PREVENT_DAMAGE_TO: (
        "[is|are] spared {1} of the {2}damage dealt{0}",
        "{0}受ける{2}ダメージが{1}軽減される",
    ),
    v.Law.PREVENT_DAMAGE_BY: (
        "[has|have] {1} of the {2}damage that [it deals|they deal]{0} prevented",
        "{0}与える{2}ダメージが{1}軽減される",
    ),
    v.Law.DOUBLE_DAMAGE_BY: ("[deals|deal] double {2}damage{0}", "{0}2倍の{2}ダメージを与える"),
    v.Law.EXILE_INSTEAD_OF_DYING: ("[is|are] exiled instead of dying", "死亡する代わりに追放される"),
    v.Law.EXILE_INSTEAD_OF_LEAVING: (
        "[is|are] exiled instead of leaving the battlefield in any other way",
        "戦場を離れるなら代わりに追放される",
    ),
    v.Law.EXILE_INSTEAD_OF_ENTERING: ("[is|are] exiled instead of entering", "戦場に出る代わりに追放される"),
    v.Law.ENTERS_UNNOTICED: (
        "[sets|set] off no abilities{0} by entering",
        "戦場に出ても{0}能力を誘発させない",
    ),
    v.Law.TRIGGERS_AGAIN: (
        "[triggers|trigger] once more on the entering{0}",
        "{0}戦場入りによる能力がもう1回誘発する",
    ),
    v.Law.STAYS_DESPITE_PROTECTION: (
        "[stays|stay] attached despite protection",
        "プロテクションによってははずれない",
    ),
    v.Law.LINGERS: (
        "[keeps|keep] this effect going for the rest of the turn after leaving the battlefield",
        "戦場を離れても、ターン終了時までこの効果を続ける",
    ),
    v.Law.NO_LEGEND_RULE: ("[is|are] exempt from the legend rule", "レジェンド・ルールを適用されない"),
    v.Law.CANT_GAIN_LIFE: ("can't gain life", "ライフを得られない"),
    v.Law.CANT_LOSE: ("can't lose", "敗北しない"),
    v.Law.NO_MAXIMUM_HAND_SIZE: ("may keep any number of cards in hand", "手札を何枚でも持てる"),
}
FILTERED_BY: Final = (v.Law.CANT_BE_BLOCKED, v.Law.LURE, v.Law.CANT_BE_TARGETED, v.Law.PREVENT_DAMAGE_TO)
FILTERED_TO: Final = (v.Law.PREVENT_DAMAGE_BY, v.Law.DOUBLE_DAMAGE_BY, v.Law.ATTACHED_ONLY_TO)
FILTERED_OF: Final = (v.Law.ENTERS_UNNOTICED, v.Law.TRIGGERS_AGAIN)
