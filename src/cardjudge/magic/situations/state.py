"""The format's `state`."""

from typing import Any

from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.magic.model.objects import PLAYERS
from cardjudge.magic.narration.picture import object_state, player_state, winner
from cardjudge.magic.rules.game import MagicGame


def state_of(game: MagicGame) -> dict[str, Any]:
    players = {PLAYER_NAMES[each]: player_state(game, each) for each in PLAYERS}
    return {
        "winner": winner(game),
        **players,
        **{label: object_state(game, id_) for label, id_ in game.state.labels.items()},
    }
