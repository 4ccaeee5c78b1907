"""`cardjudge serve`."""

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from cardjudge.cli import console
from cardjudge.cli.options import CardsOption, LangOption, helps
from cardjudge.judge.ruleset import GAMES
from cardjudge.judge.situation import Games
from cardjudge.kernel.text import Text

HELP = {
    "serve": Text(
        """Open the judge in the browser: build a board, read the ruling, share it, play.

\b
Examples:
  cardjudge serve
  cardjudge serve --port 9000 --no-browser
  cardjudge serve --host 0.0.0.0    (for phones on the same network)""",
        """ブラウザーでジャッジを開きます。盤面の作成、裁定の確認と共有、対戦ができます。

\b
例：
  cardjudge serve
  cardjudge serve --port 9000 --no-browser
  cardjudge serve --host 0.0.0.0    （同じネットワークのスマートフォンから使う）""",
    ),
}
_PORT = helps("The port. 0 is any that is free.", "ポート番号。0 なら空いているものを使います。")
_HOST = helps("The address to listen on.", "待ち受けるアドレス。")
_NO_BROWSER = helps("Do not open a browser.", "ブラウザーを開きません。")
_SERVING = Text(
    "cardjudge is at {address} (Ctrl+C stops it)", "cardjudge を {address} で起動しました（Ctrl+C で終了）"
)
_OPEN_TO_ALL = Text(
    "Anyone who can reach this machine can use it, at the machine's own address and port {port}.",
    "このマシンに接続できる人は誰でも、マシンのアドレスとポート {port} で利用できます。",
)


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help=_PORT)] = 8613,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help=_HOST)] = "127.0.0.1",
    no_browser: Annotated[bool, typer.Option("--no-browser", help=_NO_BROWSER)] = False,
    cards: CardsOption = None,
    lang: LangOption = None,
) -> None:
    import platformdirs  # these are slow to import, and --help imports every command

    from cardjudge.web import server
    from cardjudge.web.guards import is_loopback
    from cardjudge.web.pool import Pool
    from cardjudge.web.worker import Settings

    paths = tuple(cards or ())
    games = Games(paths)
    for name in GAMES if paths else ():
        games[name].search("a", 1)  # faulty card data is reported here, and not to each request
    saved_games = platformdirs.user_data_path("cardjudge", appauthor=False) / "browser-games.sqlite"
    with server.listen(host, port) as listener, suppress(KeyboardInterrupt):
        address = server.address_of(listener)
        console.write(_SERVING(address=address))
        if not is_loopback(host):
            console.warn(_OPEN_TO_ALL(port=listener.getsockname()[1]))
        if not no_browser:  # a browser in the terminal would block
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.run(listener, host, Pool(Settings(saved_games, paths)))
