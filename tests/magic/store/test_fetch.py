"""`cards fetch`, against a server that these tests start on the loopback address."""

import gzip
import hashlib
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from cardjudge.cli.app import main
from cardjudge.intake.errors import InputError
from cardjudge.magic.cards.catalogue import Catalogue
from cardjudge.magic.cards.store import fetch
from tests.magic.store.invented import MTGJSON, OTTER, SCRYFALL, lines

ATOMIC = gzip.compress(json.dumps(MTGJSON).encode())


class Service(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests.append((self.path, self.headers))
        body = server.files.get(self.path)
        if server.refusals:
            self.send_response(429)
            if wait := server.refusals.pop(0):
                self.send_header("Retry-After", wait)
            body = b""
        else:
            self.send_response(404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"") + server.missing.get(self.path, 0)))
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Service) as server:
        server.base = f"http://127.0.0.1:{server.server_port}"
        server.requests, server.refusals, server.missing = [], [], {}
        server.files = {
            "/atomic.gz": ATOMIC,
            "/atomic.gz.sha256": hashlib.sha256(ATOMIC).hexdigest().encode() + b"\n",
            "/oracle.jsonl.gz": gzip.compress(lines(SCRYFALL).encode()),
            "/oracle.json": json.dumps([OTTER]).encode(),
        }
        offer(server, jsonl_download_uri=f"{server.base}/oracle.jsonl.gz")
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setenv("CARDJUDGE_MTGJSON_URL", f"{server.base}/atomic.gz")
        monkeypatch.setenv("CARDJUDGE_SCRYFALL_URL", f"{server.base}/bulk-data")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def offer(server, **export):
    exports = [{"type": "all_cards"}, {"type": "oracle_cards", "updated_at": "monday", **export}]
    server.files["/bulk-data"] = json.dumps({"data": exports}).encode()


def paths(server):
    return [path for path, _ in server.requests]


def test_mtgjson_is_the_default_and_brings_japanese_names(capsys):
    assert main(["cards", "fetch", "--lang", "en"]) == 0
    assert "Imported 2 cards" in capsys.readouterr().out
    assert Catalogue().find("リムの川獺").name == OTTER["name"]


def test_scryfall_gets_the_headers_that_it_asks_for(server):
    assert main(["cards", "fetch", "--source", "scryfall"]) == 0
    assert paths(server) == ["/bulk-data", "/oracle.jsonl.gz"]
    assert all(sent["User-Agent"].startswith("cardjudge/") and sent["Accept"] for _, sent in server.requests)
    assert Catalogue().find("Ebb") is not None


def test_scryfalls_older_listing_works(server):
    offer(server, download_uri=f"{server.base}/oracle.json")
    assert fetch.fetch("scryfall").cards == 1


def test_a_download_adds_to_the_store_unless_told_to_replace_it(server):
    assert main(["cards", "fetch"]) == 0
    offer(server, download_uri=f"{server.base}/oracle.json")
    assert main(["cards", "fetch", "--source", "scryfall"]) == 0
    assert len(Catalogue().data.store) == 2
    assert Catalogue().find("リムの川獺").name == OTTER["name"]
    assert main(["cards", "fetch", "--source", "scryfall", "--replace"]) == 0
    assert len(Catalogue().data.store) == 1


def test_progress_is_reported():
    seen = []
    fetch.fetch("mtgjson", watcher=fetch.Watcher(progress=lambda *counts: seen.append(counts)))
    assert seen[-1] == (len(ATOMIC), len(ATOMIC))


def test_data_is_kept_for_a_day_and_then_only_replaced_if_it_changed(server, monkeypatch):
    fetch.fetch("scryfall")
    server.requests.clear()
    assert fetch.fetch("scryfall") == fetch.Fetched(2, downloaded=False)
    assert paths(server) == []
    monkeypatch.setattr(fetch, "FRESH_FOR", 0)
    assert not fetch.fetch("scryfall").downloaded
    assert paths(server) == ["/bulk-data"]
    assert fetch.fetch("scryfall", force=True).downloaded
    offer(server, download_uri=f"{server.base}/oracle.json", updated_at="tuesday")
    assert fetch.fetch("scryfall") == fetch.Fetched(1, downloaded=True)


def test_a_429_is_waited_out(server):
    server.refusals += [None, "7"]
    pauses = []
    assert fetch.fetch("scryfall", watcher=fetch.Watcher(pause=pauses.append)).downloaded
    assert pauses == [30, 7]


@pytest.mark.parametrize(
    ("service", "spoil", "cause"),
    [
        ("mtgjson", lambda server: server.files.update({"/atomic.gz": ATOMIC + b"!"}), "checksum"),
        ("mtgjson", lambda server: server.files.update({"/atomic.gz.sha256": b"<html>"}), "expected form"),
        ("mtgjson", lambda server: server.files.pop("/atomic.gz"), "HTTP 404"),
        ("mtgjson", lambda server: server.refusals.extend(["1"] * 3), "429"),
        ("scryfall", lambda server: server.refusals.append("86400"), "429"),
        ("scryfall", lambda server: server.missing.update({"/oracle.jsonl.gz": 9}), "cut short"),
        ("scryfall", lambda server: server.files.update({"/oracle.jsonl.gz": b"<html>"}), "not valid JSON"),
        ("scryfall", lambda server: server.files.update({"/bulk-data": b"[]"}), "expected form"),
        ("scryfall", lambda server: offer(server, download_uri="cards.json"), "expected form"),
    ],
)
def test_a_failed_download_says_why_and_keeps_the_old_cards(server, service, spoil, cause):
    fetch.fetch(service)
    spoil(server)
    with pytest.raises(InputError, match=cause):
        fetch.fetch(service, force=True, watcher=fetch.Watcher(pause=lambda _: None))
    assert Catalogue().find("Ebb") is not None
