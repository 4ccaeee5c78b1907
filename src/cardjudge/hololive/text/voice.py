"""Who is speaking, and what the text has named so far."""

from typing import Final, NamedTuple

from cardjudge.hololive.text.grammar import Noun
from cardjudge.kernel.text import Text

THIS_HOLOMEM: Final = Noun("this holomem", "このホロメン")
HOLDER: Final = Noun("the holder", "付け先のホロメン")


class Voice(NamedTuple):
    this: Noun = THIS_HOLOMEM
    in_arts: bool = False
    """Whether statements about `this` concern one Arts alone."""
    optional: bool = False
    """Whether using the ability is always a choice, as an oshi skill is."""
    they: bool = False
    """Whether "you" is another player, who has been told to do something."""
    chosen: Noun = Noun("the chosen holomem", "選んだホロメン")
    affected: Noun = Noun("that holomem", "そのホロメン")
    seen: Noun = Noun("those cards", "それらのカード", True)
    seen_are_cheer: bool = False
    moved: Text = Text("moved", "移動した")
    """What was done to the cards that moved last."""
    moved_are_cheer: bool = False
    moved_one: bool = False
    event_is_cheer: bool = False
    subject_side: str = "both"
    chosen_side: str = "both"
    one_die: bool = False
    arts_dice: bool = False
    """Whether the dice are those of the Arts that triggered the ability."""

    def player(self, side: str = "you") -> Noun:
        if side == "both":
            return Noun("either player", "どちらかのプレイヤー")
        if self.they:
            return (
                Noun("they", "自身", True)
                if side == "you"
                else Noun("their opponent", "もう一方のプレイヤー")
            )
        return Noun("you", "自分", True) if side == "you" else Noun("your opponent", "相手")

    def whose(self, side: str = "you") -> Text:
        if side == "both":
            return Text("both players'", "お互いの")
        player = self.player(side)
        return Text({"you": "your", "they": "their"}.get(player.en, f"{player.en}'s"), f"{player.ja}の")


PLAIN: Final = Voice()
