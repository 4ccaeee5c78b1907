"""Where stores live: the imported one, and one for each set of files that `--cards` has named."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from hashlib import blake2b
from itertools import chain
from pathlib import Path
from typing import Final

from cardjudge.intake.errors import InputError
from cardjudge.intake.files import unreadable
from cardjudge.kernel.text import Text
from cardjudge.magic.cards.store import database, formats, importing
from cardjudge.magic.cards.store.record import CardRecord
from cardjudge.magic.cards.store.stream import File

NAMES_BESIDE: Final = "names-ja.tsv"
"""A list of Japanese names that is read with any card file in its folder."""
KEPT: Final = 8
"""How many stores of `--cards` files stay in the cache."""

_NO_CARDS = Text(
    "There are no Magic cards in it. It should be Scryfall JSON or JSON Lines, or MTGJSON AtomicCards.",
    "マジックのカードが入っていません。Scryfall の JSON か JSON "
    "Lines、または MTGJSON の AtomicCards を指定してください。",
)
_ONLY_NAMES = Text(
    "This holds only Japanese names. Name a file of cards with it.",
    "このファイルには日本語名しかありません。カードデータのファイルも一緒に指定してください。",
)
_CANNOT_WRITE = Text(
    "The card store cannot be written here ({cause}). Set CARDJUDGE_CACHE to another folder.",
    "ここにカードストアを書き込めません（{cause}）。CARDJUDGE_CACHE に別のフォルダーを指定してください。",
)


class Unwritable(InputError):
    """The cache folder is read-only or full."""

    def __init__(self, place: Path, error: Exception) -> None:
        super().__init__(_CANNOT_WRITE(cause=getattr(error, "strerror", None) or str(error)), str(place))


def folder() -> Path:
    if chosen := os.environ.get("CARDJUDGE_CACHE"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_cache_path("cardjudge", appauthor=False)


def imported_store() -> Path:
    return folder() / "magic-cards.sqlite"


def import_files(
    files: Sequence[File], about: Mapping[str, str] | None = None, *, replace: bool = False
) -> int:
    """Add these files' cards to the imported store, or update them there. Returns how many they are."""
    return _build(imported_store(), files, about or {}, adding=not replace)


def open_imported() -> database.CardStore:
    return database.CardStore([imported_store()])


def imported_count() -> int:
    with closing(open_imported()) as store:
        return len(store)


def cached(paths: Sequence[Path]) -> Path:
    """The store of these files, which is made now unless it was made since they last changed."""
    stamp = repr((database.VERSION, [_stamp(path) for path in _with_names_beside(paths)]))
    store = folder() / "files" / f"{blake2b(stamp.encode(), digest_size=12).hexdigest()}.sqlite"
    with suppress(InputError), closing(database.CardStore([store])) as made:
        if made.has_data:
            with suppress(OSError):
                os.utime(store)  # the least recently used go first
            return store
    try:
        _build(store, paths, {})
    except Unwritable:
        # A ruling does not need the cache.
        store = _scratch_folder() / store.name
        _build(store, paths, {})
    _prune(store.parent)
    return store


def _with_names_beside(paths: Sequence[Path]) -> list[Path]:
    beside = [path.parent / NAMES_BESIDE for path in paths]
    return list(dict.fromkeys([*paths, *(each for each in beside if each.is_file())]))


def _stamp(path: Path) -> tuple[str, int, int, int]:
    try:
        facts = path.stat()
    except OSError as error:
        raise unreadable(path, error) from None
    return str(path.resolve()), facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns


def _build(store: Path, files: Sequence[File], about: Mapping[str, str], adding: bool = False) -> int:
    paths = _with_names_beside([each for each in files if isinstance(each, Path)])
    name_lists = [path for path in paths if formats.is_name_list(path)]
    card_files = [each for each in dict.fromkeys(files) if each not in name_lists]
    japanese = {name: ja for path in name_lists for name, ja in formats.japanese_names(path).items()}
    if not card_files and not (adding and imported_count()):
        raise InputError(_ONLY_NAMES, str(paths[0]))
    try:
        store.parent.mkdir(parents=True, exist_ok=True)
        for draft in store.parent.glob(f"{store.stem}.*.part"):  # from a killed import of version 1
            draft.unlink(missing_ok=True)
        return importing.write(
            store, chain.from_iterable(map(_cards_in, card_files)), japanese, about, adding
        )
    except (OSError, sqlite3.Error) as error:
        raise Unwritable(store.parent, error) from None


def _cards_in(path: File) -> Iterator[CardRecord]:
    found = formats.records(path)
    first = next(found, None)
    if first is None:
        raise InputError(_NO_CARDS, str(path))
    yield first
    yield from found


def _scratch_folder() -> Path:
    import atexit
    import shutil
    import tempfile

    scratch = tempfile.mkdtemp(prefix="cardjudge-")
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    return Path(scratch)


def _prune(files: Path) -> None:
    with suppress(OSError):  # another process may be pruning too
        for store in sorted(files.glob("*.sqlite"), key=lambda each: -each.stat().st_mtime)[KEPT:]:
            store.unlink()
