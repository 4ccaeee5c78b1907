"""Cards on which the sources disagree or are silent. The judge shows the note on that card's steps."""

from typing import Final

from cardjudge.kernel.text import Text

_TWO_CARD_COST: Final = Text(
    "With fewer than 2 cards in the deck, Q515 forbids hBP06-020's effect and Q529 allows hBP06-060's, "
    "though they are worded alike. Each card follows its own ruling.",
    "デッキが2枚未満の場合、同じ書き方なのに、hBP06-020は使えず（Q515）、hBP06-060は使えます（Q529）。"
    "それぞれのカードのQ&Aに従っています。",
)
_CONDITION_COVERS_ALL: Final = Text(
    "We read the opening condition as covering the later sentences too. No ruling that we have settles this.",
    "冒頭の条件は後ろの文にもかかると解釈しています。収録しているQ&Aに、この点の裁定はありません。",
)
_COVERS_LATECOMERS: Final = Text(
    "We let the SP oshi skill, which lasts for the game, also cover a holomem that comes on stage after it, "
    "although 10.10.2 read literally would not. No ruling that we have settles this.",
    "ゲーム中続くSP推しスキルは、使った後にステージに出たホロメンにも適用しています。"
    "10.10.2を文字どおりに読むと適用されません。収録しているQ&Aに、この点の裁定はありません。",
)
_EACH_VICTIM: Final = Text(
    "When special damage hits several holomem at once, we add the bonus for each of them. "
    "The rulings that we have cover only a single holomem.",
    "複数のホロメンに同時に特殊ダメージを与える場合は、それぞれに加算すると解釈しています。"
    "収録しているQ&Aは、1人に与える場合だけを扱っています。",
)
_LEVEL_AT_THE_ARTS: Final = Text(
    "We test the Bloom level when the Arts is used, so a Bloom after this resolves can change the bonus. "
    "No ruling that we have settles this.",
    "Bloomレベルはアーツを使う時に判定するため、解決後にBloomすると加算が変わることがあります。"
    "収録しているQ&Aに、この点の裁定はありません。",
)
_PLUS_SIGN: Final = Text(
    "The card list may have dropped a + from this card's Arts. We use the listed damage, and bonuses apply.",
    "このカードのアーツは、カードリストで「+」が抜けている可能性があります。"
    "リストの数値を使い、加算は通常どおり適用します。",
)

NOTES: Final[dict[str, Text]] = {
    "hBP01-081": Text(
        "By Q205, aiming at the back commits the player to the optional cost, although 12.3.3.2 picks "
        "the target before the text resolves. This way of reconciling them is ours.",
        "12.3.3.2ではテキストの解決前に対象を選びますが、Q205に従い、バックを対象にしたら"
        "コストを必ず払うものとしています。これは独自の解釈です。",
    ),
    "hBP02-012": Text(
        "A moved mascot is the same card (4.1.4), so we keep its once-a-turn ability spent if it was. "
        "No ruling that we have settles this.",
        "付け替えたマスコットは同じカードなので（4.1.4）、使用済みのターンに1回の能力は使用済みのままとしています。"
        "収録しているQ&Aに、この点の裁定はありません。",
    ),
    "hBP03-015": Text(
        "The Arts' +40 is printed without a duration. We apply it to this use of the Arts only.",
        "アーツの+40には期間の記載がないため、そのアーツの1回の使用にだけ適用しています。",
    ),
    "hBP03-078": Text(
        "We let the cheer go to any holomem but the one it comes from, this one included. "
        "No ruling that we have settles this.",
        "付け替え先は、元のホロメン以外ならこのホロメンでもよいと解釈しています。"
        "収録しているQ&Aに、この点の裁定はありません。",
    ),
    "hBP03-096": _EACH_VICTIM,
    "hBP03-101": _EACH_VICTIM,
    "hBP05-006": _COVERS_LATECOMERS,
    "hBP05-050": Text(
        "We test the conditions for the +40 and the +30 separately. No ruling that we have settles this.",
        "+40と+30の条件は別々に判定しています。収録しているQ&Aに、この点の裁定はありません。",
    ),
    "hBP05-082": Text(
        "The card list does not say that this card also counts as Stone Axe, but Q479 implies it. "
        "We follow the ruling.",
        "カードリストには記載がありませんが、Q479の内容に従い、このカードを〈石の斧〉としても扱っています。",
    ),
    "hBP06-001": _COVERS_LATECOMERS,
    "hBP06-006": Text(
        "We let special damage to several holomem at once set off the oshi skill too, although it speaks of "
        "one holomem. No ruling that we have settles this.",
        "推しスキルの条件は「1人」ですが、複数のホロメンに同時に特殊ダメージを与えた時にも使えるものとしています。"
        "収録しているQ&Aに、この点の裁定はありません。",
    ),
    "hBP06-020": _TWO_CARD_COST,
    "hBP06-027": Text(
        "We let the Arts damage be unreducible after a Bloom from a Buzz holomem even without the +40, "
        "because Q539 names no other condition. The text could also be read as needing both.",
        "Q539は他の条件に触れていないため、BuzzホロメンからBloomしていれば、+40の条件を満たさなくても"
        "軽減されないものとしています。両方の条件が必要とも読めます。",
    ),
    "hBP06-054": _CONDITION_COVERS_ALL,
    "hBP06-055": _CONDITION_COVERS_ALL,
    "hBP06-058": _CONDITION_COVERS_ALL,
    "hBP06-060": _TWO_CARD_COST,
    "hBP06-083": _CONDITION_COVERS_ALL,
    "hBP07-068": Text(
        "A holomem with several names counts once (Q602). We count it under its printed name, so two "
        "copies of it count once between them. No ruling that we have settles that.",
        "複数のカード名を持つホロメンは1人として数えます（Q602）。カードに書かれた名前で数えるため、"
        "同じカードが2人いても1人分です。収録しているQ&Aに、この点の裁定はありません。",
    ),
    "hBP07-083": _LEVEL_AT_THE_ARTS,
    "hBP07-093": Text(
        "We let it be played with no Zeta in the collab position, since it may still return to the deck "
        "(10.7.2.3.7). Q636 bars another card when there is nobody to choose.",
        "デッキに戻る可能性があるため、コラボポジションに〈ベスティア・ゼータ〉がいなくてもプレイできるものとしています"
        "（10.7.2.3.7）。Q636は別のカードについて、選べるホロメンがいなければプレイできないとしています。",
    ),
    "hBP08-008": _CONDITION_COVERS_ALL,
    "hBP08-059": _CONDITION_COVERS_ALL,
    "hBP08-093": _LEVEL_AT_THE_ARTS,
    "hBP08-103": Text(
        "We treat this life as lost apart from the down's own, so it goes even if the down costs none. "
        "Q682 covers only an effect that lowers the loss by 1.",
        "このライフはダウンによるものとは別に減ると解釈しているため、ライフが減らないダウンでも減ります。"
        "Q682は、減るライフを1少なくする効果の場合だけを扱っています。",
    ),
    "hSD11-007": Text(
        "The card lists give this Arts two wordings. "
        "We raise the baton pass cost of the holomem that is the center when it resolves.",
        "このアーツのテキストは、カードリストによって2通りあります。"
        "解決した時点のセンターホロメンのバトンタッチのコストを増やしています。",
    ),
    "hSD13-015": Text(
        "We give the +20 when the center and the collab both have #Justice and cheer, "
        "in two or more colours between them. No ruling that we have settles this.",
        "センターとコラボの両方が#Justiceを持ち、どちらにもエールが付いていて、合わせて2色以上ある場合に"
        "+20としています。収録しているQ&Aに、この点の裁定はありません。",
    ),
    "hSD14-009": _PLUS_SIGN,
    "hSD15-009": _PLUS_SIGN,
    "hSD16-009": _PLUS_SIGN,
    "hSD17-009": _PLUS_SIGN,
    "hSD18-009": _PLUS_SIGN,
}
