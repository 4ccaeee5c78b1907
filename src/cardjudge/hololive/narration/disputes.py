"""The points on which official sources disagree or are silent, and what the engine follows.

Card text beats the rules (1.3.1), and so does a ruling about one card. A general ruling stands if the rule
can be read to agree with it. Otherwise the newer source wins. Doubts about one card are in `cards.notes`.
"""

from typing import Final

from cardjudge.kernel.text import Text

DISPUTES: Final[dict[str, Text]] = {
    "paid_target": Text(
        "By Q205, aiming at the back commits the player to the optional cost, although 12.3.3.2 picks the "
        "target before the text resolves. This way of reconciling them is ours.",
        "12.3.3.2ではテキストの解決前に対象を選びますが、Q205に従い、バックを対象にしたら"
        "コストを必ず払うものとしています。これは独自の解釈です。",
    ),
    "two_downs": Text(
        "We follow 11.3.2 and 11.5.1: all the downs, then life one card at a time. The older Q160 has "
        "down, life, down, life.",
        "11.3.2と11.5.1に従い、ダウン処理をすべて終えてからライフを1枚ずつ処理します。"
        "より古いQ160では、ダウン、ライフ、ダウン、ライフの順です。",
    ),
    "last_lives": Text(
        "Both players are due to lose their last life. We follow 11.5.1.1, by which the turn player's goes "
        "first. Q154 calls it a draw if the two are truly simultaneous.",
        "両者が最後のライフを失う場面です。11.5.1.1に従い、ターンプレイヤーから先に処理します。"
        "Q154は、完全に同時なら引き分けとしています。",
    ),
    "empty_deck_collab": Text(
        "We follow 8.4.3, which allows a collab with an empty deck. The older Q194 forbids it.",
        "8.4.3に従い、デッキが0枚でもコラボできるものとしています。より古いQ194では、コラボできません。",
    ),
    "both_skills": Text(
        "We follow Q157, which allows the oshi skill and the SP oshi skill in one turn. Read literally, "
        "8.5.1.1 does not.",
        "Q157に従い、推しスキルとSP推しスキルを同じターンに使えるものとしています。"
        "8.5.1.1を文字どおりに読むと使えません。",
    ),
    "tokkou": Text(
        "By 12.3.4, tokkou is added after the Arts' text has resolved. Older guides add it before.",
        "12.3.4に従い、特攻はアーツのテキストを解決した後に加算します。古い解説では先に加算しています。",
    ),
    "on_down": Text(
        "By 10.1.1.2.3 and 11.3.1.1, on-down abilities are part of down processing and do not wait. "
        "Older guides call them automatic abilities.",
        "10.1.1.2.3と11.3.1.1に従い、ダウン時の能力は待機せず、ダウン処理の中で実行します。"
        "古い解説では自動能力とされています。",
    ),
    "forced_redraw": Text(
        "With no Debut in the first hand, Q120 makes this redraw compulsory, although 6.2.1.7 words it as "
        "optional. We follow Q120.",
        "6.2.1.7では任意ですが、Q120に従い、最初の手札にDebutがなければ必ず引き直すものとしています。",
    ),
    "real_collab": Text(
        "By 13.2.2, only a real collab sets off a collab effect. The older Q164 could be read as covering "
        "any move to the collab position.",
        "13.2.2に従い、コラボエフェクトはコラボした時だけ誘発します。"
        "より古いQ164は、コラボポジションへの移動すべてを含むようにも読めます。",
    ),
    "support_must_change": Text(
        "10.7.2.3.7 only bars a support card that changes nothing. Following Q285 and Q429, we also bind "
        "the player to a choice that does change something.",
        "10.7.2.3.7は、何も変化しないサポートカードのプレイを禁じるだけです。"
        "Q285とQ429に従い、変化が起きる選び方をしなければならないものとしています。",
    ),
    "attachment_limit": Text(
        "Following Q447, Q466 and Q479, a holomem at its limit cannot be chosen. By 5.17.3.4 alone it "
        "could be, and the card would stay where it is.",
        "Q447、Q466、Q479に従い、上限まで付いているホロメンは選べないものとしています。"
        "5.17.3.4だけを読むと、選べるがカードは移動しない、となります。",
    ),
    "left_behind": Text(
        "The cards on a downed holomem are archived by 11.4.1, once it has gone. Following Q521, an effect "
        "can still replace that.",
        "ダウンしたホロメンに付いていたカードは、ホロメンがいなくなった後に11.4.1でアーカイブされます。"
        "Q521に従い、これも置換できるものとしています。",
    ),
    "reduced_to_nothing": Text(
        "Once the damage is reduced to 0 there is none left to raise (1.3.2.2), so the order of the changes "
        "matters. This reading is ours.",
        "ダメージが0になった時点で、それを増やす効果は適用されないものとしています（1.3.2.2）。"
        "そのため適用順で結果が変わります。これは独自の解釈です。",
    ),
    "bonus_by_position": Text(
        "By 10.10.3, a bonus that names a position goes to whoever is there now, not to whoever was there "
        "when it resolved. This reading is ours.",
        "10.10.3に従い、ポジションを指定したアーツの修正は、解決時にいたホロメンではなく、"
        "今そこにいるホロメンに適用するものとしています。これは独自の解釈です。",
    ),
    "first_to_down": Text(
        "It took both damage that costs life and damage that does not. We count the damage that first used "
        "up its HP as what downed it. This reading is ours.",
        "ライフが減るダメージと減らないダメージの両方を受けています。"
        "先にHPを0にしたダメージでダウンしたものとしています。これは独自の解釈です。",
    ),
    "last_turn_in_extra_turn": Text(
        "This is an extra turn. We take the opponent's last turn to be their most recent one, although a "
        "turn has come between. No ruling that we have settles this.",
        "追加のターンです。間に自分のターンを挟んでいても、"
        "相手が最後に行ったターンを「直前の相手のターン」としています。収録しているQ&Aに、"
        "この点の裁定はありません。",
    ),
    "declared_and_rerolled": Text(
        "We let a number be declared before a reroll too (5.24.3), and set it after all rerolls (5.24.4). "
        "The card could instead mean only the very next throw. No ruling that we have settles this.",
        "振り直す前にも目を宣言でき（5.24.3）、"
        "宣言した目はすべての振り直しの後に適用するものとしています（5.24.4）。"
        "直後の1回だけに適用されるとも読めます。収録しているQ&Aに、この点の裁定はありません。",
    ),
    "second_reroll": Text(
        "By 5.24.3 a reroll starts the roll afresh, so we let the same ability reroll it again. If it is "
        "still one event, 10.11.2.3 forbids that. No ruling that we have settles this.",
        "5.24.3に従い、振り直しを新たに振ったものとして、"
        "同じ能力でもう一度振り直せるものとしています。同一の事象とみなすなら、"
        "10.11.2.3によりできません。収録しているQ&Aに、この点の裁定はありません。",
    ),
    "shuffle_alone": Text(
        "It would only shuffle the deck. Following Q100, Q115 and Q343, we count that as no change, "
        "although Q98 allows a search that can find nothing. No ruling that we have is about this card.",
        "解決してもデッキをシャッフルするだけです。Q100、Q115、Q343に従い、"
        "これは変化に数えていません。ただしQ98は、何も見つからない場合でもプレイを認めています。"
        "収録しているQ&Aに、このカードの裁定はありません。",
    ),
    "bonus_by_description": Text(
        "We give this kind of bonus to whoever fits its description now, not to whoever did when it "
        "resolved. Q308 and Q425 say the opposite, but of a bonus for one chosen holomem. This reading is "
        "ours.",
        "条件で範囲を示すアーツの修正は、解決時ではなく、"
        "今その条件を満たすホロメンに適用するものとしています。"
        "Q308とQ425は解決時で判定しますが、1人を選ぶ効果についての裁定です。"
        "これは独自の解釈です。",
    ),
    "saved_between_downs": Text(
        "Another holomem was due to be downed too, and has since gained HP. By 11.3.2 we look again after "
        "each down, so it stays. By 11.1.3 both could be downed at once. This reading is ours.",
        "同時にダウンするはずだった別のホロメンのHPが増えました。11.3.2に従い、"
        "1人処理するごとに判定し直すため、そのホロメンは残ります。"
        "11.1.3により同時にダウンするとも読めます。これは独自の解釈です。",
    ),
    "fixed_hp_reverted": Text(
        "The opponent's abilities cannot change this holomem's HP. We still return it to a Debut and "
        "clear its damage (5.15.1). No ruling that we have settles this.",
        "このホロメンのHPは相手の能力で変動しませんが、Debutに戻し、"
        "ダメージも無くすものとしています（5.15.1）。収録しているQ&Aに、"
        "この点の裁定はありません。",
    ),
    "fixed_hp_takes_no_damage": Text(
        "Its HP does not change, so we count it as taking no damage, and abilities that follow damage do "
        "not trigger. No ruling that we have settles this.",
        "HPが変動しないため、ダメージを受けなかったものとし、"
        "ダメージを与えた時や受けた時の能力は誘発しないものとしています。収録しているQ&Aに、"
        "この点の裁定はありません。",
    ),
}
