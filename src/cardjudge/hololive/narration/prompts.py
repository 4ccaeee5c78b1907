"""Every decision in words. A prompt shows what its player knows, so it is for that player's eyes only."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Final

from cardjudge.hololive.narration import reasons
from cardjudge.hololive.narration.actions import word_action
from cardjudge.hololive.narration.names import Names, as_clause, aside, spelling
from cardjudge.hololive.rules.decisions import CARD_KINDS, HOLOMEM_KINDS
from cardjudge.hololive.rules.frame import Asking, Dice, Frame, Hit
from cardjudge.hololive.rules.state import Holomem
from cardjudge.hololive.text import terms
from cardjudge.hololive.vocabulary import effects as words
from cardjudge.hololive.vocabulary.abilities import HololiveCard
from cardjudge.kernel.decision import CHANCE, Decision
from cardjudge.kernel.illegal import Illegal
from cardjudge.kernel.text import Text, joined


@dataclass(frozen=True, slots=True)
class Option:
    text: Text
    words: tuple[str, ...] = ()
    """What a person might type for it, the most particular first."""
    declines: bool = False


@dataclass(frozen=True, slots=True)
class Prompt:
    """`options` line up with the decision's."""

    text: Text
    rule: str
    options: tuple[Option, ...]
    binding: Illegal | None = None
    """Why a yes or no has only its yes."""


_ASKED: Final = {
    "main": ("7.5.2", "What does {player} do?", "{player}は何をしますか？"),
    "performance": ("7.6.4", "Which Arts does {player} use?", "{player}はどのアーツを使いますか？"),
    "go_first": ("6.2.1.5", "Does {player} go first?", "{player}は先攻を選びますか？"),
    "redraw": ("6.2.1.7", "Does {player} redraw?", "{player}は手札を引き直しますか？"),
    "opening_center": (
        "6.2.1.10.1",
        "Which Debut is {player}'s center?",
        "{player}はどのDebutをセンターに置きますか？",
    ),
    "opening_bottom": (
        "6.2.1.10.2",
        "Which card does {player} put under the deck?",
        "{player}はどのカードをデッキの下に置きますか？",
    ),
    "opening_back": (
        "6.2.1.10.3",
        "Which holomem does {player} put in the back?",
        "{player}はどのホロメンをバックに置きますか？",
    ),
    "new_center": ("7.7.5", "Who becomes {player}'s center?", "{player}は誰をセンターに移動しますか？"),
    "send_cheer": ("7.4.2", "Who gets {player}'s {cards}?", "{player}は{cards}を誰に送りますか？"),
    "send_life": (
        "11.5.1",
        "Who gets the {cards} from {player}'s life?",
        "{player}はライフの{cards}を誰に送りますか？",
    ),
    "baton_cheer": (
        "8.7.2",
        "Which cheer does {player} archive?",
        "{player}はどのエールをアーカイブしますか？",
    ),
    "next_down": (
        "11.3.2",
        "Whose down does {player} process first?",
        "{player}は誰のダウン処理を先に行いますか？",
    ),
    "keep": ("11.4.2", "Which card does {player} keep attached?", "{player}はどのカードを残しますか？"),
    "next_ability": (
        "10.8.3",
        "Which waiting ability does {player} resolve next?",
        "{player}は待機中のどの能力を次に解決しますか？",
    ),
    "next_on_down": (
        "11.3.1.1.1",
        "Which on-down ability does {player} take next?",
        "{player}はダウン時のどの能力を次に実行しますか？",
    ),
    "next_replacement": (
        "10.11.2",
        "Which replacement effect does {player} take first?",
        "{player}はどの置換効果を先に適用しますか？",
    ),
    "repeat_target": (
        "12.3.3.2",
        "Whom does {title} target this time?",
        "{title}で今度は誰を対象にしますか？",
    ),
    "bloom_onto": ("8.3.2", "Who Blooms into {cards}?", "誰を{cards}にBloomしますか？"),
    "x": (
        "12.1.3.1",
        "How much holo power does {player} pay for {title}?",
        "{player}は{title}にホロパワーを何枚支払いますか？",
    ),
    "use": (
        "10.8.3.1.1",
        "Does {player} use {ability}{moment}?",
        "{player}は{moment}{ability}を使いますか？",
    ),
    "may": (
        "10.7.2.2",
        "Does {player} take the option in {title} ({what})?",
        "{player}は{title}の任意の処理（{what}）を行いますか？",
    ),
    "holomem": (
        "10.7.2.3",
        "Which holomem does {player} choose for {title}{nth}?",
        "{player}は{title}でどのホロメンを選びますか{nth}？",
    ),
    "recipient": ("10.7.2.3", "Who gets {player}'s {cards}?", "{player}は{cards}を誰に付けますか？"),
    "card": (
        "10.7.2.3",
        "Which card does {player} choose for {title}{nth}?",
        "{player}は{title}でどのカードを選びますか{nth}？",
    ),
    "order": (
        "4.1.5",
        "Which card does {player} put uppermost of those left?",
        "{player}は残りのうち、どのカードを一番上にしますか？",
    ),
    "count": (
        "1.3.5",
        "How many cards does {player} choose for {title}?",
        "{player}は{title}で何枚を選びますか？",
    ),
    "number": (
        "1.3.5",
        "Which number does {player} declare for {title}?",
        "{player}は{title}でどの数を宣言しますか？",
    ),
    "mode": (
        "10.7.2.2.1",
        "Which part of {title} does {player} choose?",
        "{player}は{title}のどの効果を選びますか？",
    ),
    "which_die": (
        "10.7.2.2",
        "Which die does {player} change with {title}?",
        "{player}は{title}でどの目のサイコロを選びますか？",
    ),
    "die": ("5.24.1", "What does the die for {title} show?", "{title}のサイコロの目は？"),
    "rock_paper_scissors": (
        "10.9.1",
        "Does {player} win at rock paper scissors?",
        "{player}はじゃんけんに勝ちますか？",
    ),
}
_YES: Final = Option(Text("yes", "はい"), ("yes", "はい"))
_NO: Final = Option(Text("no", "いいえ"), ("no", "いいえ"), declines=True)
_NOTHING: Final = Text("", "")


def prompt(names: Names, decision: Decision) -> Prompt:
    """Ask it while the rules are paused at `decision`."""
    kind = decision.kind
    about: Asking = decision.about or Asking()
    rule, en, ja = _ASKED[kind]
    frame, binding = about.frame, None
    player = frame.player if frame is not None and decision.player == CHANCE else decision.player
    text = Text(en, ja, player=names.player(player), cards=names.card(about.cards[0]) if about.cards else "")
    if frame is not None:
        nth = Text(" (pick {n})", "（{n}つ目）", n=len(about.taken) + 1) if about.taken else _NOTHING
        text = text(title=names.title(frame), nth=nth)
        if kind == "use":
            ability = names.full_title(frame)
            if frame.name is not None or frame.lasting is not None:
                ability = Text("the {ability}", "{ability}", ability=ability)
            text = text(ability=ability, moment=_moment(names, frame))
            rule = _offer_rule(frame)
        elif kind == "may":
            text = text(what=as_clause(reasons.said(frame, _on_offer(about.doing))))
            rule = "10.4.2" if isinstance(about.doing, words.Pay) else rule
        if kind in ("use", "may") and len(decision.options) == 1:
            binding = reasons.to_declining(names, frame, kind)
    if kind == "new_center" and names.game.step == "reset":
        rule = "7.2.6"
    if kind == "die":
        return Prompt(text, rule, _faces(tuple(decision.options)), binding)
    options = tuple(_option(names, decision, about, each) for each in decision.options)
    return Prompt(text, rule, options, binding)


@cache
def _faces(numbers: tuple[int, ...]) -> tuple[Option, ...]:
    return tuple(map(_number_option, numbers))


def card_words(card: HololiveCard) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(filter(None, (spelling(card), card.number, card.name, card.name_en, *card.also_named)))
    )


def holomem_words(names: Names, holomem: Holomem) -> tuple[str, ...]:
    labels = [names.label(holomem), *(label for card in holomem.stack for label in names.labels_of(card))]
    return (*filter(None, labels), *card_words(holomem.printed.card))


def ability_words(names: Names, frame: Frame) -> tuple[str, ...]:
    own = frame.this is not None and frame.this.top == frame.card
    labels = [names.label(frame.this)] if own and frame.this else names.labels_of(frame.card)
    return (*filter(None, (frame.name, *labels)), *card_words(names.game.cards[frame.card].card))


def _offer_rule(frame: Frame) -> str:
    assert frame.power is not None
    word, is_skill = frame.power.word, frame.power.holo_power is not None
    if word == "when down":
        return "12.1.5.2" if is_skill else "11.3.1.1"
    if word.startswith("when "):
        return "12.1.5.3" if is_skill else "10.8.3.1.1"
    return "12.1.5.1" if is_skill else "10.2.1.3.2"


def _on_offer(doing: object) -> tuple[Any, ...]:
    if isinstance(doing, words.Pay):
        return doing.cost
    return doing.instead if isinstance(doing, words.Alternative) else getattr(doing, "does", ())


def _moment(names: Names, frame: Frame) -> Text:
    """Which event this chance is about, since an ability may have several in one action."""
    event = frame.event
    if frame.rivals and isinstance(event, Hit):
        victims = [names.holomem(each.holomem) for each in frame.rivals if each.holomem is not None]
        text = Text(" for the damage to {who}", "{who}のいずれかへのダメージに対して")
        return text(who=joined(victims, last_en=" or "))
    if frame.rivals:
        cards = [names.card(card) for each in frame.rivals for card in each.cards]
        text = Text(" for the archiving of {cards}", "{cards}のいずれかのアーカイブに対して")
        return text(cards=joined(cards, last_en=" or "))
    if isinstance(event, Hit) and event.holomem is not None:
        text = Text(" for the {n} damage to {who}", "{who}への{n}ダメージに対して")
        return text(n=event.amount, who=names.holomem(event.holomem))
    if isinstance(event, Dice) and not event.to_throw:
        return Text(" on the roll of {faces}", "出た目（{faces}）に対して", faces=joined(event.values))
    if event is not None and event.kind == "down" and event.holomem is not None:
        return Text(" for the down of {who}", "{who}のダウンに対して", who=names.holomem(event.holomem))
    if event is not None and event.kind == "archive" and frame.event_cards:
        return Text(
            " for the archiving of {cards}",
            "{cards}のアーカイブに対して",
            cards=names.cards(frame.event_cards),
        )
    return _NOTHING


def _option(names: Names, decision: Decision, about: Asking, value: Any) -> Option:
    kind, game = decision.kind, names.game
    if kind in ("main", "performance"):
        return Option(word_action(names, value))
    if kind == "rock_paper_scissors":
        return Option(Text("wins", "勝ち"), ("win",)) if value else Option(Text("loses", "負け"), ("lose",))
    if isinstance(value, bool):
        return _YES if value else _NO
    if value is None:
        return Option(
            Text("no more", "これ以上選ばない") if about.taken else Text("none", "選ばない"), declines=True
        )
    if kind in HOLOMEM_KINDS:
        holomem = game.holomem(value)
        return Option(names.holomem(holomem), holomem_words(names, holomem))
    if kind in CARD_KINDS:
        return card_option(names, value, [each for each in decision.options if each is not None])
    if about.frames is not None:
        return _ability_option(names, about.frames[value], about.frames)
    if kind == "mode" and about.frame is not None and isinstance(about.doing, words.OneOf):
        return Option(as_clause(reasons.said(about.frame, about.doing.options[value])), (str(value + 1),))
    return _number_option(value, declines=kind == "count" and value == 0)


def _number_option(number: int, *, declines: bool = False) -> Option:
    return Option(Text(str(number), str(number)), (str(number),), declines)


def card_option(names: Names, card: int, offered: list[int]) -> Option:
    """Where the cards on offer lie in different places, each says where."""
    game = names.game
    text, typed = names.exact_card(card), (*names.labels_of(card), *card_words(game.cards[card].card))
    zone, _, holder = game.locate(card)
    if holder is not None and card == holder.top:
        return Option(names.holomem(holder), holomem_words(names, holder))
    if any(game.locate(each)[::2] != (zone, holder) for each in offered):
        text = aside(text, terms.ZONES.get(zone, zone) if holder is None else names.holomem(holder))
        typed += _label_of(names, holder)
    return Option(text, typed)


def _ability_option(names: Names, frame: Frame, among: list[Frame]) -> Option:
    text, typed = names.title(frame), ability_words(names, frame)
    namesakes = [each for each in among if each is not frame and str(names.title(each)) == str(text)]
    if any(each.this is not frame.this for each in namesakes) and frame.this is not None:
        text = aside(text, names.holomem(frame.this))
        typed += _label_of(names, frame.this)
    elif namesakes:
        text = Text("{title}{moment}", "{moment}{title}", title=text, moment=_moment(names, frame))
        typed += _label_of(names, frame.event.holomem if frame.event else None)
    return Option(text, typed)


def _label_of(names: Names, holomem: Holomem | None) -> tuple[str, ...]:
    label = None if holomem is None else names.label(holomem)
    return () if label is None else (label,)
