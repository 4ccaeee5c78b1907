"""What may be typed in place of an answer."""

import unicodedata
from typing import Final

from cardjudge.cli import console
from cardjudge.cli.terminal.saving import Saver
from cardjudge.cli.terminal.screen import Quit, Screen, agrees
from cardjudge.hololive.play import board_text, prompt_text
from cardjudge.hololive.play.session import Prompt
from cardjudge.intake.errors import InputError
from cardjudge.intake.names import fold
from cardjudge.judge.blocks import Item, Paragraph, Steps
from cardjudge.kernel.decision import PLAYER_NAMES
from cardjudge.kernel.text import Text

HINT: Final = Text(
    "Type a number, or: undo, card NAME, archive, board, log, save FILE, export FILE, quit, help",
    "番号か、コマンドを入力：undo（戻す）card 名前 archive board log save export quit help",
)
_COMMANDS: Final = {
    "undo": Text(
        "Take back the last answer. Two people must both agree.",
        "直前の回答を取り消します。ふたり対戦では相手の同意が必要です。",
    ),
    "card NAME": Text(
        "Read a card, by its name or number or a choice's number.",
        "名前・カード番号・選択肢の番号で、カードの内容を表示します。",
    ),
    "archive": Text("List both archives.", "お互いのアーカイブを表示します。"),
    "board": Text("Show the board and the question again.", "盤面と質問をもう一度表示します。"),
    "log": Text(
        "Every step of this turn and the last, check timings too.",
        "このターンと前のターンの処理をすべて表示します。",
    ),
    "save FILE": Text(
        "Save the game, and keep saving there.", "ゲームを保存し、以後も同じファイルに保存します。"
    ),
    "export FILE": Text(
        "Write the position as a situation for `cardjudge rule`.",
        "盤面を `cardjudge rule` 用のファイルに書き出します。",
    ),
    "quit": Text("Stop. An unfinished game is saved.", "終了します。途中のゲームは保存されます。"),
}
_IN_JAPANESE: Final = {
    "戻す": "undo", "待った": "undo", "カード": "card", "アーカイブ": "archive", "盤面": "board",
    "ログ": "log", "保存": "save", "書き出し": "export", "終了": "quit", "ヘルプ": "help",
    "?": "help", "exit": "quit",
}  # fmt: skip


def command_named(typed: str) -> str | None:
    word = unicodedata.normalize("NFKC", typed).lower()
    word = _IN_JAPANESE.get(word, word)
    names = [*(usage.split()[0] for usage in _COMMANDS), "help"]
    return next((name for name in names if word and name.startswith(word)), None)


def chosen(prompt: Prompt, typed: str) -> int | None:
    """A choice by its number, its wording, or y and n."""
    word = fold(typed).rstrip(".")
    numbers = [str(index + 1) for index in range(len(prompt.choices))]
    if word in numbers:
        return numbers.index(word)
    for index, choice in enumerate(prompt.choices):
        spellings = [choice.text.render("en"), choice.text.render("ja"), choice.key]
        spellings += [choice.action[0]] if choice.action in ("yes", "no") else []
        if word and not word.isdigit() and word in map(fold, spellings):
            return index
    return None


def obey(command: str, argument: str, prompt: Prompt, screen: Screen, saver: Saver) -> bool:
    """Returns whether to show the decision afresh."""
    session = screen.session
    match command:
        case "undo":
            return _undo(screen)
        case "card":
            console.show(prompt_text.word_cards(session, prompt, argument, chosen(prompt, argument)))
        case "archive":
            console.show(prompt_text.word_archives(session.board(screen.viewer), console.language()))
        case "board":
            screen.board = None
        case "log":
            steps = session.steps(screen.viewer)
            console.show([Steps(steps[prompt_text.last_turn_start(steps) :])])
        case "save":
            saver.save(argument)
        case "export":
            saver.export(argument)
        case "quit":
            raise Quit
        case "help":
            _help()
    return command == "board"


def _undo(screen: Screen) -> bool:
    session = screen.session
    agreed = [] if screen.viewer is None else [screen.viewer]
    if session.is_between_people and session.can_undo:
        screen.hide_hand()
        question = Text(
            "{player}, do you agree to take back the last answer? (y/n) ",
            "{player}に確認します。直前の回答を取り消してもよいですか？(y/n) ",
        )
        for player in sorted({0, 1}.difference(agreed)):
            if not agrees(question(player=PLAYER_NAMES[player])):
                break
            agreed.append(player)
    try:
        session.undo(agreed)
    except InputError as error:
        console.write(error.render(console.language()))
        return screen.viewer is None
    screen.told = [min(told, len(session.steps(player))) for player, told in enumerate(screen.told)]
    screen.board = None
    console.write(Text("Taken back.", "1手戻しました。"))
    return True


def _help() -> None:
    line = Text("{name:<12} {what}", "{name:<12} {what}")
    items = [Item(line(name=name, what=what), bullet=False) for name, what in _COMMANDS.items()]
    legend = Text("A first letter is enough. {board}", "頭文字だけでも構いません。{board}")
    console.show([*items, Paragraph(legend(board=board_text.LEGEND), "quiet")])
