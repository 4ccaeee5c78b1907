"""Playing in Chromium, as a user does."""

import re

from playwright.sync_api import expect

from cardjudge.hololive.decks.starters import starter
from cardjudge.hololive.play.session import Session
from cardjudge.web.game_store import SqliteGameStore


def settled(page):
    prompt = page.locator(".prompt[aria-busy=false]")
    prompt.wait_for()
    return prompt


def move(page):
    """Use an Arts if there is one, pass if that can be done, and else take the first choice."""
    prompt = settled(page)
    key = prompt.get_attribute("data-key")
    for choices in (prompt.locator("[data-action=arts]"), prompt.locator(".pass"), prompt.locator(".option")):
        if choices.count():
            choices.first.click()
            break
    page.locator(f".prompt:not([data-key='{key}'])").wait_for()


def test_a_game_is_played_to_its_end_through_a_reload_and_a_restart(open_page, server):
    # Dealt from a seed, so that every run plays the same game.
    store = SqliteGameStore(server.folder / "cardjudge" / "browser-games.sqlite")
    session = Session.new([starter("hSD01"), starter("hSD02")], (None, "greedy"), 3, 0)
    page = open_page(f"/#/play/{store.add(session.save())}")
    while "Main step" not in (settled(page) and page.locator(".turn").inner_text()):
        move(page)
    before = page.locator(".table").inner_text()
    move(page)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".table")).to_have_text(before, use_inner_text=True)

    server.stop()
    server.start()
    page.reload()
    expect(page.locator(".table")).to_have_text(before, use_inner_text=True)

    page.locator(".log .step", has_text="7.4.2").last.click()
    expect(page.get_by_role("dialog")).to_contain_text("By rule 7.4.2")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Open in the judge").click()
    expect(page.get_by_role("button", name="Add an action")).to_be_enabled()
    page.go_back()

    while "Game over" not in settled(page).inner_text():
        move(page)
    expect(page.locator(".turn")).to_have_text("Winner: Computer")
    expect(settled(page)).to_contain_text("You lose")
    page.get_by_role("link", name="New game").click()
    expect(page.locator(".recent")).to_contain_text("Finished")


def test_a_phone_shows_the_computers_moves_and_why_a_position_cannot_be_opened(open_page, server):
    store = SqliteGameStore(server.folder / "cardjudge" / "browser-games.sqlite")
    session = Session.new([starter("hSD01"), starter("hSD02")], (None, "greedy"), 3, 1)
    page = open_page(f"/#/play/{store.add(session.save())}", phone=True)
    expect(page.locator(".far .strip-name").get_by_text("Computer")).to_be_visible()
    page.get_by_role("button", name="Open in the judge").click()
    expect(page.get_by_role("dialog")).to_contain_text("when nothing is resolving")
    page.keyboard.press("Escape")
    while "Turn" not in (settled(page) and page.locator(".turn").inner_text()):
        move(page)
    page.get_by_role("button", name="See what just happened").click()
    page.get_by_role("dialog").get_by_role("button", name=re.compile("^B .*7.4.2")).click()
    expect(page.get_by_role("dialog").last).to_contain_text("By rule 7.4.2")


def test_two_people_start_from_an_imported_deck_and_hand_the_screen_over(open_page):
    page = open_page("/#/play", phone=True, lang="ja")
    page.get_by_role("button", name="1台でふたり対戦").click()
    page.get_by_role("group", name="先攻").get_by_role("button", name="プレイヤーA").click()
    page.locator(".seat .deck").first.click()
    page.get_by_role("button", name="自分のデッキを読み込む").click()
    listed = "\r\n".join(f"{slot.count}枚 {slot.number}" for slot in starter("hSD03").slots())
    page.get_by_label("またはファイルを開く").set_input_files(
        {"name": "deck.txt", "mimeType": "text/plain", "buffer": listed.encode("cp932")}
    )
    page.get_by_role("button", name="このデッキを使う").click()
    page.get_by_role("button", name="対戦開始").click()

    unseen = {"A": "猫又おかゆ", "B": "百鬼あやめ"}
    while unseen:  # the deal decides who is asked first
        handover = re.search("プレイヤー(.)に画面を渡してください", settled(page).inner_text())
        if handover:
            expect(page.locator(".hand")).to_have_count(0)
            page.get_by_role("button", name="手札を表示する").click()
            expect(page.locator(".hand .tile").first).to_be_visible()
            expect(page.locator(".near .oshi")).to_contain_text(unseen.pop(handover[1], ""))
        move(page)


def two_people(open_page, server):
    store = SqliteGameStore(server.folder / "cardjudge" / "browser-games.sqlite")
    session = Session.new([starter("hSD01"), starter("hSD02")], (None, None), 3, 0)
    while not session.is_quiet:
        session.answer(0)
    page = open_page(f"/#/play/{store.add(session.save())}", phone=True)
    press(page, "I am Player A: show my hand")
    expect(page.locator(".hand")).to_be_visible()
    return page


def press(page, name):
    expect(page.get_by_role("button", name=name)).to_be_visible()
    settled(page)
    page.get_by_role("button", name=name).click()


def test_undo_on_one_screen_waits_for_the_other_player_with_no_hand_in_sight(open_page, server):
    page = two_people(open_page, server)
    move(page)
    press(page, "Undo")  # while the screen is changing hands, so both are asked
    press(page, "I am Player A: I agree")
    press(page, "No, play on")
    press(page, "I am Player B: show my hand")
    expect(page.locator(".hand")).to_be_visible()
    press(page, "Undo")
    expect(page.locator(".prompt")).to_contain_text("Player A, do you agree")
    expect(page.locator(".hand")).to_have_count(0)
    press(page, "I am Player A: I agree")
    expect(page.locator(".prompt")).to_contain_text("Hand the screen to Player A")
    expect(page.locator(".hand")).to_have_count(0)


def test_on_one_screen_the_judge_gets_no_hand_unless_its_owner_says_so(open_page, server):
    page = two_people(open_page, server)
    press(page, "Open in the judge")
    with page.expect_response(re.compile("game/position")) as reply:
        press(page, "Keep my hand hidden")
    assert "hSD" not in str([reply.value.json()["situation"][side]["hand"] for side in "AB"])


def test_the_list_of_games_drops_none(open_page, server):
    page = two_people(open_page, server)
    page.evaluate("""async () => {
      const { noteGame } = await import(new URL("play/recent.js", document.querySelector("script[src]").src));
      for (let n = 0; n < 30; n++) noteGame({ game: `${n}`, oshi: ["x", "y"], computer: null, turn: 1 });
      location.hash = "#/play";
    }""")
    expect(page.locator(".recent")).to_have_count(31)
