"""The page's deck import."""

import base64
import json

from cardjudge.hololive.decks.formats.writing import write_deck
from cardjudge.hololive.decks.starters import starter

DELTA = json.loads(write_deck(starter("hSD03"), "holodelta").text)
WITH_SLEEVES = json.dumps({**DELTA, "sleeve": list(range(256)) * 4000})


def test_a_deck_with_sleeves_is_imported_and_starts_a_game(client):
    for body in ({"text": WITH_SLEEVES}, {"content": base64.b64encode(WITH_SLEEVES.encode()).decode()}):
        deck = client.post("/page/deck", json=body).json()["deck"]
        assert deck["oshi"] == "hSD03-001"
    start = {"decks": [deck["text"], deck["text"]], "computer": "random"}
    assert client.post("/page/game/start", json=start).status_code == 200


def test_the_page_names_every_bad_line_and_then_takes_a_file_with_sleeves(open_page, tmp_path):
    page = open_page("/#/play")
    page.locator(".seat .deck").first.click()
    page.get_by_role("button", name="Import your own deck").click()
    path = tmp_path / "deck.txt"
    path.write_text("Oshi: Tokino Sorra\n5 hSD01-016\nhSD01-017 lots")
    page.get_by_label("Or open a file").set_input_files(path)
    message = page.get_by_role("dialog").get_by_role("alert").inner_text()
    assert [line[:7] for line in message.strip().splitlines()] == ["Line 1:", "Line 2:", "Line 3:"]
    path.write_text(WITH_SLEEVES)
    page.get_by_label("Or open a file").set_input_files(path)
    page.get_by_role("button", name="Use this deck").click()
    page.locator(".seat .deck", has_text="Nekomata Okayu").first.wait_for()
