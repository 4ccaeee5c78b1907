"""Day and night (731), and the permanents that follow them (702.145). Both players carry the mark."""

from typing import Final

from cardjudge.kernel.text import Text
from cardjudge.magic import vocabulary as v
from cardjudge.magic.model.objects import PLAYERS
from cardjudge.magic.rules.game import MagicGame
from cardjudge.magic.rules.permanents import turn_over

TIMES: Final = {
    "day": Text("It becomes day.", "昼になる。"),
    "night": Text("It becomes night.", "夜になる。"),
}


def time_of_day(game: MagicGame) -> str | None:
    return next((time for time in TIMES if time in game.obj(0).marks), None)


def make_it(game: MagicGame, time: str) -> None:
    if time_of_day(game) != time:
        for player in PLAYERS:
            game.update(player, marks=game.obj(player).marks.difference(TIMES) | {time})
        game.say("mark", "731.1", TIMES[time])
    for id_ in _bound(game, "nightbound" if time == "day" else "daybound"):  # 702.145c, 702.145f
        obj = game.obj(id_)
        if obj.card.layout == "transform" and bool(obj.face) == (time == "day"):
            turn_over(game, id_, None)


def keep_time(game: MagicGame) -> None:
    """702.145d, 702.145g: such a permanent makes it day or night if it is neither."""
    time = time_of_day(game) or next((each for each in TIMES if _bound(game, f"{each}bound")), None)
    if time is not None:
        make_it(game, time)


def pass_time(game: MagicGame) -> None:
    """502.2: it depends on the spells that the last turn's player cast in it."""
    past = game.state.last_turn
    player = next((each.player for each in past if each.on is v.On.CLEANUP), None)
    spells = sum(each.on is v.On.CAST and each.player == player for each in past)
    if time_of_day(game) == "day" and spells == 0:
        make_it(game, "night")
    elif time_of_day(game) == "night" and spells >= 2:
        make_it(game, "day")


def _bound(game: MagicGame, keyword: str) -> list[int]:
    traits = game.board.view.traits
    return [each for each in game.permanents if traits[each].abilities and traits[each].has(keyword)]
