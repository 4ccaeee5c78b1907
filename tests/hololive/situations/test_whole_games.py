"""Random games, told to each watcher, and written out as situations."""

import json
import random

import pytest

from cardjudge.hololive.narration.disputes import DISPUTES
from cardjudge.hololive.narration.listeners import Listeners
from cardjudge.hololive.narration.names import SPECTATOR, Names
from cardjudge.hololive.narration.narrator import Narrator
from cardjudge.hololive.narration.picture import picture
from cardjudge.hololive.narration.prompts import prompt
from cardjudge.hololive.rules import setup, turn
from cardjudge.hololive.rules.decisions import KINDS
from cardjudge.hololive.rules.frame import Asking
from cardjudge.hololive.situations.export import export_situation
from cardjudge.judge.outcome import worded
from cardjudge.kernel.decision import Decision
from cardjudge.kernel.play import Play
from tests.hololive.random_decks import random_deck
from tests.hololive.situations.asking import situation
from tests.judge.rule_books import rule_numbers


def new_game(seed):
    return setup.new_game([random_deck(seed).printed(), random_deck(seed + 1000).printed()], seed)


def eager(luck, decision):
    """Seldom passes, so that much happens in a turn."""
    return luck.randrange(decision.quiet and luck.random() < 0.85, len(decision.options))


@pytest.mark.parametrize("seed", range(3))
def test_every_step_and_decision_has_words_and_a_real_rule(seed):
    game, luck = new_game(seed), random.Random(seed)
    game.tell = narrator = Narrator(Names(game))
    play, said = Play(game, turn.play), []
    while decision := play.pending:
        asked = prompt(Names(game, decision.player), decision)
        index = eager(luck, decision)
        said += [(asked.rule, asked.text), (asked.rule, asked.options[index].text)]
        play.answer(index)
    assert narrator.log.steps[-1].kind == "lose"
    said += [(step.rule, step.text) for step in narrator.log.steps]
    assert {rule for rule, _ in said} <= rule_numbers("hololive")
    assert not [text for _, text in said if "{" in text.render("en") + text.render("ja")]


def test_a_first_hand_with_no_debut_is_redrawn_with_a_note():  # Q120
    deck = [card for card in random_deck(0).printed() if card.level != "debut"]
    game = setup.new_game([deck, deck], 0, first_player=0)
    game.tell = narrator = Narrator(Names(game))
    Play(game, turn.play)
    redraw = next(step for step in narrator.log.steps if step.kind == "redraw")
    assert (redraw.rule, redraw.note) == ("6.2.1.7", DISPUTES["forced_redraw"])


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_decision_has_a_question(kind):
    assert prompt(Names(new_game(0)), Decision(0, kind, [], Asking())).rule in rule_numbers("hololive")


@pytest.mark.parametrize("seed", range(3, 6))
def test_a_watcher_hears_of_no_card_that_has_stayed_hidden(seed):
    game, luck = new_game(seed), random.Random(seed)
    opponent, spectator, owner = (Narrator(Names(game, watcher)) for watcher in (1, SPECTATOR, 0))
    game.tell = Listeners([opponent, spectator, owner])
    play = Play(game, turn.play)
    while (decision := play.pending) and game.turn < 1:
        play.answer(eager(luck, decision))
    if any(step.rule == "6.2.1.9" for step in owner.log.steps):
        return  # a hand was shown
    public = {
        game.cards[card].card.name for each in game.players for card in (each.oshi, *each.pile("stage"))
    }
    theirs = {card.card.name for card, player in zip(game.cards, game.owners, strict=True) if player == 1}
    secrets = {game.cards[card].card.name for card in game.players[0].hand} - public - theirs

    def heard(narrator):
        words = worded([[step.text for step in narrator.log.steps], picture(narrator)], "ja")
        return {name for name in secrets if name in json.dumps(words, ensure_ascii=False)}

    assert heard(owner) == secrets != set()
    assert heard(opponent) == heard(spectator) == set()


@pytest.mark.parametrize("seed", range(6, 10))
def test_an_exported_position_plays_on_the_same(seed):
    game, luck = new_game(seed), random.Random(seed)
    play, compared = Play(game, turn.play), 0
    while decision := play.pending:
        if decision.quiet and luck.random() < 0.06:
            twin = situation(export_situation(game)).table.game
            twin.tell, twin.asks_all = None, False
            assert played_on(twin, compared) == played_on(game.copy(), compared)
            compared += 1
        play.answer(eager(luck, decision))
    assert compared


def played_on(game, seed):
    """What is on offer at each of the next decisions, taken by their words and so whatever their ids."""
    play, luck, seen = Play(game, turn.play), random.Random(seed), []
    while (decision := play.pending) and len(seen) < 40:
        options = [str(each.text) for each in prompt(Names(game), decision).options]
        seen.append((set(options), sorted(h.damage for each in game.players for h in each.stage)))
        play.answer(options.index(luck.choice(sorted(set(options)))))
    return seen


def test_an_export_for_one_player_has_blanks_for_what_they_cannot_see():
    game, luck = new_game(1), random.Random(1)
    play = Play(game, turn.play)
    while not play.pending.quiet:
        play.answer(eager(luck, play.pending))
    data = export_situation(game, watcher=0)
    assert data["A"]["hand"] == export_situation(game)["A"]["hand"]
    assert (data["B"]["hand"], data["A"]["deck"]) == (len(game.players[1].hand), len(game.players[0].deck))
    assert "seed" not in data["turn"]
