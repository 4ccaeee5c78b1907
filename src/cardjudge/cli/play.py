"""`cardjudge play`."""

import os
from pathlib import Path
from typing import Annotated, Final, Literal

import typer

from cardjudge.cli.options import CardsOption, ForceOption, LangOption, helps
from cardjudge.intake.errors import InputError
from cardjudge.intake.output import Taken, check_outputs
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text

HELP = {
    "play": Text(
        """Play a whole hololive game, against the computer or another person. You are A.

\b
Examples:
  cardjudge play
  cardjudge play my-deck.txt hSD05 --against search --save game.json
  cardjudge play hSD01 hSD02 --against person
  cardjudge play --resume game.json""",
        """ホロカを1ゲーム対戦します。相手はコンピューターでも人でも構いません。あなたは A です。

\b
例：
  cardjudge play
  cardjudge play デッキ.txt hSD05 --against search --save 対戦.json
  cardjudge play hSD01 hSD02 --against person
  cardjudge play --resume 対戦.json""",
    )
}
_PEOPLE: Final = ("person", "human", "人")
_DECK = helps(
    "A's deck: a file, or a start deck's number. Default: hSD01.",
    "A のデッキ。ファイルかスタートデッキの番号。省略時は hSD01。",
)
_OTHER = helps("B's deck. Default: the same.", "B のデッキ。省略時は A と同じです。")
_AGAINST = helps(
    "Who plays B: greedy (the default), search, random, person, or module:name.",
    "B の担当。greedy（既定）、search、random、person（人）、module:name のいずれか。",
)
_SEED = helps(
    "Settles the shuffles and the dice. Default: a secret one.",
    "シャッフルとサイコロを決める乱数の種。省略時は非公開の値です。",
)
_FIRST = helps(
    "Who goes first. Default: a player drawn by lot decides.",
    "先攻。省略時は、くじで選ばれたプレイヤーが決めます。",
)
_SAVE = helps("Keep the game in this file, after every answer.", "回答のたびに、このファイルへ保存します。")
_RESUME = helps(
    "Go on with a saved game, and keep saving to it.",
    "保存したゲームを再開し、同じファイルに保存し続けます。",
)
_TAKEN: Final = Text(
    "This file is already there. Go on with its game with --resume, choose another name, "
    "or replace it with --force.",
    "このファイルはすでにあります。--resume で再開するか、別の名前にするか、"
    "上書きするなら --force を付けてください。",
)
_SETTLED: Final = Text(
    "A resumed game keeps its decks, --seed and --first, so leave those out.",
    "再開するときは、デッキ・--seed・--first は指定できません。",
)


def play(
    deck: Annotated[str | None, typer.Argument(help=_DECK)] = None,
    other_deck: Annotated[str | None, typer.Argument(help=_OTHER)] = None,
    against: Annotated[str | None, typer.Option(metavar="WHO", help=_AGAINST)] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=_SEED)] = None,
    first: Annotated[Literal["A", "B"] | None, typer.Option(case_sensitive=False, help=_FIRST)] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help=_SAVE)] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help=_RESUME)] = None,
    force: ForceOption = False,
    lang: LangOption = None,
    cards: CardsOption = None,
) -> None:
    from cardjudge.cli.terminal import loop  # not for `cardjudge --help` to import
    from cardjudge.hololive.cards.catalogue import Catalogue
    from cardjudge.hololive.decks.loading import load_deck
    from cardjudge.hololive.play.session import Session
    from cardjudge.play.saves.files import SaveFile, read_data

    inputs = [each for each in (deck, other_deck, (against or "").rpartition(":")[0], *(cards or ())) if each]
    if save is not None and resume is not None and os.path.realpath(save) == os.path.realpath(resume):
        save = None
    if save is not None:
        try:
            check_outputs([save], [*inputs, resume] if resume else inputs, force=force)
        except Taken:
            raise InputError(_TAKEN, str(save)) from None
    file = None if save is None else SaveFile(save, replace=force)
    catalogue = Catalogue(cards or ())
    agents = (None, None if (against or "").lower() in _PEOPLE else against or "greedy")
    if resume is None:
        decks = [load_deck(source, catalogue) for source in (deck or "hSD01", other_deck or deck or "hSD01")]
        session = Session.new(decks, agents, seed, None if first is None else PLAYER_NAMES.index(first))
    elif (deck, seed, first) != (None, None, None):
        raise InputError(_SETTLED)
    else:
        resumed = SaveFile(resume, replace=True)  # before it is read, so that no change goes unnoticed
        session = Session.load(read_data(resume), catalogue, agents if against else None, str(resume))
        if None not in session.agents:  # a simulated game: take over A's seat, and leave its file as it is
            session.agents = (None, session.agents[1])
        elif session.result is None:
            file = file or resumed
        if file is not resumed:
            inputs.append(resume)
    loop.play(session, file, inputs)
