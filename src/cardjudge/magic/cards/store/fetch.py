"""Downloading card data. Nothing else in the product touches the network."""

import hashlib
import json
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse
from importlib.metadata import version
from tempfile import TemporaryFile
from typing import IO, Final, Literal, TypeAlias
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from cardjudge.intake.errors import InputError
from cardjudge.kernel.text import Text
from cardjudge.magic.cards.store import cache

Service: TypeAlias = Literal["mtgjson", "scryfall"]

ADDRESSES: Final = {
    "mtgjson": "https://mtgjson.com/api/v5/AtomicCards.json.gz",
    "scryfall": "https://api.scryfall.com/bulk-data",
}
"""CARDJUDGE_MTGJSON_URL and CARDJUDGE_SCRYFALL_URL name a mirror instead."""
FRESH_FOR: Final = 24 * 3600
"""Scryfall asks that its data be kept for a day. MTGJSON is rebuilt once a day."""
LOCK_OUT: Final = 30
"""The seconds to wait after a 429 that does not say."""
LONGEST_WAIT: Final = 120
TRIES: Final = 3
TIMEOUT: Final = 30
MAX_DOWNLOAD: Final = 2**30

_KEPT = Text("The cards that you had are unchanged.", "これまでのカードデータはそのまま残っています。")
_UNREACHABLE = Text("The download failed ({cause}).", "ダウンロードできませんでした（{cause}）。")
_BUSY = Text(
    "The service asks for a pause (HTTP 429). Try again in a few minutes.",
    "アクセスが制限されています（HTTP 429）。数分後にやり直してください。",
)
_UNEXPECTED = Text("The service's answer is not in the expected form.", "サービスの応答が想定外の形式です。")
_CUT_SHORT = Text(
    "The download was cut short. Try again.", "ダウンロードが途中で切れました。やり直してください。"
)
_TOO_BIG = Text("The download is over the limit of 1 GiB.", "ダウンロードが上限の 1 GiB を超えています。")
_WRONG_SUM = Text(
    "The download does not match its SHA-256 checksum. Try again.",
    "ダウンロードしたファイルの SHA-256 チェックサムが一致しません。やり直してください。",
)


@dataclass(frozen=True)
class Watcher:
    """How a front shows a download."""

    progress: Callable[[int, int | None], None] = lambda done, total: None
    pause: Callable[[int], None] = time.sleep


@dataclass(frozen=True)
class Fetched:
    cards: int
    downloaded: bool


@dataclass(frozen=True)
class _Export:
    url: str
    edition: str
    """Changes whenever the data does."""
    sha256: str | None = None


def fetch(
    service: Service, *, force: bool = False, replace: bool = False, watcher: Watcher | None = None
) -> Fetched:
    """Import the service's latest cards, unless that has been done."""
    watcher = watcher or Watcher()
    had = {} if force or replace else _what_is_stored(service)
    if had and 0 <= time.time() - float(had["fetched"]) < FRESH_FOR:
        return Fetched(int(had["cards"]), downloaded=False)
    address = os.environ.get(f"CARDJUDGE_{service.upper()}_URL") or ADDRESSES[service]
    export = _mtgjson(address, watcher) if service == "mtgjson" else _scryfall(address, watcher)
    if had and export.edition and had["edition"] == export.edition:
        return Fetched(int(had["cards"]), downloaded=False)
    with TemporaryFile() as file:
        _download(export, file, watcher)
        about = {"service": service, "edition": export.edition, "fetched": str(time.time())}
        try:
            return Fetched(cache.import_files([file.fileno()], about, replace=replace), downloaded=True)
        except InputError as error:
            if error.file != str(file.fileno()):  # the store is at fault
                raise
            raise _failure(error.text, export.url) from None


def _what_is_stored(service: Service) -> dict[str, str]:
    with closing(cache.open_imported()) as store:
        if store.about("service") == service:
            return {key: store.about(key) or "0" for key in ("edition", "fetched")} | {
                "cards": str(len(store))
            }
    return {}


def _mtgjson(address: str, watcher: Watcher) -> _Export:
    with _get(f"{address}.sha256", watcher) as response:
        checksum = re.match(rb"\s*([0-9a-f]{64})\b", response.read(1000).lower())
    if checksum is None:
        raise _failure(_UNEXPECTED, f"{address}.sha256")
    return _Export(address, checksum[1].decode(), checksum[1].decode())


def _scryfall(address: str, watcher: Watcher) -> _Export:
    with _get(address, watcher) as response:
        listing = response.read(2**20)
    try:
        (export,) = [each for each in json.loads(listing)["data"] if each["type"] == "oracle_cards"]
        url = export.get("jsonl_download_uri") or export["download_uri"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise _failure(_UNEXPECTED, address) from None
    return _Export(str(url), str(export.get("updated_at") or ""))


def _download(export: _Export, output: IO[bytes], watcher: Watcher) -> None:
    digest = hashlib.sha256()
    done = 0
    with _get(export.url, watcher) as response:
        total = response.length
        while chunk := response.read(2**16):
            done += len(chunk)
            if done > MAX_DOWNLOAD:
                raise _failure(_TOO_BIG, export.url)
            digest.update(chunk)
            output.write(chunk)
            watcher.progress(done, total)
        output.flush()
    if total is not None and done < total:
        raise _failure(_CUT_SHORT, export.url)
    if export.sha256 not in (None, digest.hexdigest()):
        raise _failure(_WRONG_SUM, export.url)


@contextmanager
def _get(url: str, watcher: Watcher) -> Iterator[HTTPResponse]:
    if not url.startswith(("https://", "http://")):
        raise _failure(_UNEXPECTED, url)
    headers = {"User-Agent": f"cardjudge/{version('cardjudge')}", "Accept": "application/json, */*;q=0.8"}
    try:
        with _patiently(Request(url, headers=headers), watcher) as response:
            yield response
    except (OSError, HTTPException, ValueError) as error:
        cause = f"HTTP {error.code}" if isinstance(error, HTTPError) else getattr(error, "reason", error)
        raise _failure(_UNREACHABLE(cause=str(cause)), url) from None


def _patiently(request: Request, watcher: Watcher) -> HTTPResponse:
    for tries_left in reversed(range(TRIES)):
        try:
            response: HTTPResponse = urlopen(request, timeout=TIMEOUT)
        except HTTPError as error:
            error.close()
            if error.code != 429:
                raise
            asked = error.headers.get("Retry-After", "")
            seconds = int(asked) if asked.isdecimal() else LOCK_OUT
            if not tries_left or seconds > LONGEST_WAIT:
                break
            watcher.pause(seconds)
        else:
            return response
    raise _failure(_BUSY, request.full_url)


def _failure(cause: Text, url: str) -> InputError:
    return InputError(Text("{cause} {kept}", "{cause}{kept}", cause=cause, kept=_KEPT), url)
