"""Why something named in `use` was never offered. Only what the rules told, or the board shows, is said."""

from collections.abc import Collection

from cardjudge.hololive import text as describe
from cardjudge.hololive.narration.narrator import Narrator
from cardjudge.hololive.narration.prompts import ability_words, card_words
from cardjudge.hololive.rules.printed import powers_of
from cardjudge.hololive.rules.state import GameState
from cardjudge.hololive.vocabulary.abilities import Ability, Arts, Replacement, Substitute, Triggered
from cardjudge.intake.names import fold
from cardjudge.kernel.text import Text

Reason = tuple[str, Text]


def in_play(game: GameState) -> set[int]:
    """10.3.4."""
    return {card for each in game.players for card in (each.oshi, *each.pile("stage"))}


def why_not_offered(
    narrator: Narrator, word: str, were_in_play: Collection[int], offered: Collection[str]
) -> Reason | None:
    """`offered` has the words of all that the action's decisions did offer, optional or not."""
    key = fold(word)
    found = [
        each for each in narrator.findings if key in map(fold, ability_words(narrator.names, each.frame))
    ]
    told = {each.what: each for each in reversed(found)}
    obstacle = told.get("barred") or told.get("cut")
    if obstacle is None and ("acted" in told or key in map(fold, offered)):
        return None
    obstacle = obstacle or (None if "waiting" in told else told.get("dormant"))
    if obstacle is not None and obstacle.why is not None:
        rule, why = obstacle.rule, obstacle.why
    elif "waiting" in told:
        rule, why = (
            "1.2.1",
            Text(
                "It triggered, but the game ended while it was waiting.",
                "誘発しましたが、待機中にゲームが終了しました。",
            ),
        )
    else:
        rule, why = _from_the_board(narrator, key, were_in_play)
    return rule, Text(
        '"{word}" was never offered. {why}',
        "「{word}」を使える場面はありませんでした。{why}",
        word=word,
        why=why,
    )


def _from_the_board(narrator: Narrator, key: str, were_in_play: Collection[int]) -> Reason:
    game, names = narrator.game, narrator.names
    meant: dict[int, list[Ability | Arts]] = {}
    for card, printed in enumerate(game.cards):
        holder = next((h for h in game.players[game.owners[card]].stage if h.top == card), None)
        words = (*card_words(printed.card), *names.labels_of(card), (holder and names.label(holder)) or "")
        named = [each for each in printed.card.abilities if fold(each.name or "") == key]
        if named or key in map(fold, words):
            meant[card] = named or list(printed.card.abilities)
    if not meant:
        return "10.3.4", Text(
            "No card in this situation has that name or ability.",
            "この状況には、該当するカードがありません。",
        )
    at_work = [card for card in meant if card in were_in_play or card in in_play(game)]
    if not at_work:
        card = next(iter(meant))
        text = Text(
            "{card:^} is in {zone}, and nothing in this action offered it or its abilities.",
            "{card}は{zone}にあり、この行動の中に、そのカードや能力を選べる効果はありませんでした。",
        )
        zone = game.locate(card)[0]
        if zone == "stage":
            text = Text(
                "{card:^} is under another card, where it has no abilities.",
                "{card}は下に重なっているため、能力は有効ではありません。",
            )
        return "10.3.4", text(card=names.card(card), zone=names.zone(game.owners[card], zone))
    return _no_occasion(meant[at_work[0]])


def _no_occasion(abilities: list[Ability | Arts]) -> Reason:
    for ability in abilities:
        for power in powers_of(ability.parts, ability, [], None):
            part = power.part
            if isinstance(part, Triggered | Replacement | Substitute):
                moment = describe.describe_event(part.on, ability, before=not isinstance(part, Triggered))
                text = Text(
                    "Its moment is {moment}, and no such moment arose for it in this action.",
                    "使えるのは「{moment}」ですが、この行動の中にその機会はありませんでした。",
                )
                return "10.8.2" if isinstance(part, Triggered) else "10.11.1", text(moment=moment)
    if any(isinstance(each, Arts) for each in abilities):
        return "9.2.2", Text(
            "This action did not use that Arts.", "この行動では、そのアーツを使っていません。"
        )
    if any(
        power.word == "Activated" for each in abilities for power in powers_of(each.parts, each, [], None)
    ):
        text = Text(
            'It is an activated ability, which takes an action of its own: "skill" or "activate".',
            "起動能力なので、「skill」か「activate」の行動として指定してください。",
        )
        return "10.1.1.1", text
    return "10.7.1", Text("It has nothing that a player chooses to use.", "任意で使う能力はありません。")
