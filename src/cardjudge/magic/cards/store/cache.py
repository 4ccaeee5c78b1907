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
from cardjudge.magic.cards.store import database, formats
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
    return database.CardStore([imported_store()] if imported_store().exists() else [])


def cached(paths: Sequence[Path]) -> Path:
    """The store of these files, which is made now unless it was made since they last changed."""
    stamp = repr((database.VERSION, [_stamp(path) for path in _with_names_beside(paths)]))
    store = folder() / "files" / f"{blake2b(stamp.encode(), digest_size=12).hexdigest()}.sqlite"
    with suppress(InputError):
        database.CardStore([store]).close()
        with suppress(OSError):
            os.utime(store)  # the least recently used go first
        return store
    try:
        _build(store, paths, {})
    except Unwritable:
        # A ruling does not need the cache. (Windows also refuses if another process got there first.)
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
    try:
        store.parent.mkdir(parents=True, exist_ok=True)
        while True:  # again if another import finishes meanwhile, so that its cards are kept too
            before = _edition(store)
            if not card_files and not (adding and before):
                raise InputError(_ONLY_NAMES, str(paths[0]))
            with closing(database.CardStore([store] if adding and before else [])) as old:
                data, count = database.build(
                    (
                        each.with_japanese(japanese)
                        for each in chain.from_iterable(map(_cards_in, card_files))
                    ),
                    (each.with_japanese(japanese, replace=True) for each in old),
                    about,
                )
            draft = store.with_name(f"{store.stem}.{os.urandom(6).hex()}.part")
            try:
                _write_draft(draft, data)
                if not adding or _edition(store) == before:
                    with suppress(FileNotFoundError):  # another process has swept the draft away
                        draft.replace(store)
                        return count
            finally:
                for each in store.parent.glob(f"{store.stem}.*.part"):
                    with suppress(OSError):
                        each.unlink()
    except (OSError, sqlite3.Error) as error:
        raise Unwritable(store.parent, error) from None


def _edition(store: Path) -> tuple[str, int, int, int] | None:
    return _stamp(store) if store.exists() else None


def _write_draft(draft: Path, data: bytes) -> None:
    """Where the system allows it, the file has no name until it is whole."""
    with suppress(AttributeError, OSError):
        descriptor = os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
            os.link(f"/proc/self/fd/{descriptor}", draft, src_dir_fd=descriptor)  # that is, linkat
            return
    draft.write_bytes(data)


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
