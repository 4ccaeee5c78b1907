"""Asking in Chromium, as a user does."""

import re

import pytest
from playwright.sync_api import expect

from cardjudge.service.links import Shared, write_link

URBORG = "Urborg, Tomb of Yawgmoth"


def click(page, name):
    """A button in the topmost dialog, or on the page."""
    page.locator("body, dialog").last.get_by_role("button", name=name).first.click()


def pick(page, name, number=""):
    page.locator(".names").get_by_text(name, exact=True).click()
    page.locator(".result", has_text=number or name).first.click()


def ruling(page):
    return page.locator("#verdict[aria-busy=false]")


def choose(page, question, choice):
    decision = page.locator("[aria-busy=false] .decisions li", has_text=question)
    decision.get_by_role("button", name=choice, exact=True).click()
    expect(decision.locator("[aria-pressed=true]:not(.assumed)")).to_have_text(choice)


def link_to(situation):
    return f"/#/ask/{write_link(Shared(situation, []))}"


def test_the_stone_axe_and_upao_question_is_built_by_clicking_alone_and_shared(open_page):
    page = open_page(phone=True)
    click(page, "New hololive board")
    click(page, "A Oshi")
    pick(page, "AZKi", "hSD01-002")
    for _ in range(3):
        click(page, "Holo power: more")
    click(page, "Done")
    click(page, "A Center")
    pick(page, "SorAZ", "hSD01-013")
    click(page, "Add green cheer")
    click(page, "Tool, mascot or fan")
    pick(page, "Stone Axe")
    click(page, "Done")

    # One cheer does not pay for the Arts until Ankimo counts as a second.
    click(page, "Add an action")
    expect(page.locator(".option.refused", has_text="越えたい未来")).to_contain_text("12.3.3.1")
    click(page, "Close")
    click(page, "A Center")
    click(page, "Tool, mascot or fan")
    pick(page, "Ankimo")
    click(page, "Done")

    click(page, "B Center")
    pick(page, "Amane Kanata", "hBP01-010")
    click(page, "Tool, mascot or fan")
    pick(page, "Upao")
    click(page, "Done")
    click(page, "B Back")
    click(page, "Any holomem will do")
    click(page, "Done")
    click(page, "Add an action")
    page.locator(".option:not(.refused)", has_text="Amane Kanata").click()
    choose(page, "左手に地図", "yes")
    choose(page, re.compile("number|declare", re.IGNORECASE), "2")

    # 50 + 20 downs Kanata. SorAZ takes 10 from the Axe and 20 from Upao, of 130 + 10 HP.
    expect(ruling(page)).to_contain_text("110 of 140")
    click(page, "Share")
    assert "`10.6.3.2`" in page.locator("#share-markdown").input_value()

    page = open_page(page.locator("#share-link").input_value(), lang="ja")
    expect(ruling(page)).to_contain_text("110")
    expect(page.locator(".steps .choice[aria-pressed=true]")).to_have_text(["はい", "はい", "2"])
    # The turn player's ability resolves first, while the other's waits (10.6.3.2, Q230).
    resolved = page.locator(".steps [data-kind=ability]")
    expect(resolved).to_have_text([re.compile("石の斧"), re.compile("うぱお")])
    resolved.first.get_by_role("button").click()
    expect(page.locator(".loop > [aria-current]")).to_contain_text("10.6.3.2")
    expect(page.get_by_label("Bの待機中の能力")).to_contain_text("うぱお")
    expect(page.get_by_role("button", name="B ライフ: 4")).to_be_visible()
    page.locator(".steps [data-kind=damage] button").first.click()
    expect(page.locator(".tile.marked .tile-state")).to_have_text("残りHP 0")  # not downed until 11.3.1
    click(page, "最初の盤面へ")
    expect(page.get_by_role("button", name="B ライフ: 5")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".steps [aria-current]")).to_have_count(1)


def test_the_blood_moon_and_urborg_question_is_built_by_clicking_alone(open_page):
    page = open_page()
    click(page, "New Magic board")
    rows = page.locator(".battlefield > li")
    for card in ("Forest", URBORG):
        click(page, "Add a permanent for A")
        pick(page, card)
    expect(rows.first.locator("mark")).to_have_text("Basic Land — Forest Swamp")
    click(page, "Add a permanent for B")
    pick(page, "Blood Moon")

    def check_that_blood_moon_wins():  # 613.8a, 305.7
        expect(ruling(page)).to_contain_text(f"{URBORG} is a Legendary Land — Mountain")
        expect(rows.filter(has_text="Forest").locator(".type-line")).to_have_text("Basic Land — Forest")

    check_that_blood_moon_wins()
    page.get_by_role("tab", name="Layers").click()
    expect(page.locator(".node strong")).to_have_text(["1. Blood Moon", f"2. {URBORG}"])
    expect(page.locator(".node.skipped .because")).to_contain_text("613.8a")
    expect(page.locator(".arrow")).to_have_count(1)
    expect(page.locator(".stages .change mark")).to_contain_text("Legendary Land — Mountain")

    page.get_by_role("tab", name="Board").click()
    rows.last.locator(".handle").drag_to(rows.first.locator(".handle"))
    expect(rows.locator("strong")).to_have_text(["Blood Moon", "Forest", URBORG])
    check_that_blood_moon_wins()
    rows.first.locator(".handle").press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(rows.locator("strong")).to_have_text(["Forest", URBORG, "Blood Moon"])

    click(page, "Add an action")
    click(page, "Cast a spell")
    page.keyboard.type("巨大化")
    expect(page.locator(".results[aria-busy=false] .result")).to_have_text([re.compile("Giant Growth")])
    page.keyboard.press("Enter")
    page.get_by_label("Target").select_option("Forest")
    expect(page.locator("dialog").get_by_role("alert")).to_contain_text("Not legal")
    page.keyboard.press("Escape")
    click(page, "Add an action")
    click(page, "Change a permanent")
    page.get_by_label("Permanent", exact=True).select_option("Blood Moon")
    click(page, "Add")
    expect(rows.first.locator("mark")).to_have_text("Basic Land — Forest Swamp")
    click(page, "Token")
    click(page, "Power: more")
    click(page, "Add")
    expect(rows.last.locator(".size")).to_have_text("2/1")


def test_a_ruling_opens_and_is_changed_through_its_text(open_page):
    page = open_page("/#/rulings")
    page.get_by_role("searchbox").fill("q18")
    page.get_by_role("link", name=re.compile(r"^Q18\b")).click()
    expect(ruling(page)).to_contain_text("Source: Q18")
    page.get_by_role("tab", name="Text").click()
    page.get_by_role("textbox", name="YAML").fill("game: hololive\nA:\n  lyfe: 2\n")
    expect(page.locator(".at-fault")).to_have_text("lyfe: 2")
    expect(ruling(page)).to_contain_text("cannot be ruled on")
    page.get_by_role("textbox", name="YAML").fill("game: hololive\nA:\n  life: 2\n")
    page.get_by_role("tab", name="Board").click()
    click(page, "A Life: 2")
    click(page, "Life: more")
    click(page, "Done")
    page.get_by_role("tab", name="Text").click()
    expect(page.get_by_role("textbox", name="YAML")).to_have_value("game: hololive\nA:\n  life: 3\n")
    page.reload()  # which keeps the tab too
    expect(page.get_by_role("textbox", name="YAML")).to_have_value("game: hololive\nA:\n  life: 3\n")


def test_following_an_outcome_drops_the_title_that_no_longer_holds(open_page):
    page = open_page()
    page.get_by_role("link", name="Mumei can reduce").click()
    page.get_by_role("tab", name="Outcomes").click()
    page.get_by_role("button", name="Follow").first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Your question")
    expect(ruling(page)).not_to_contain_text("Assumed")
    click(page, "Undo")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Mumei can reduce")


def test_unread_text_is_on_every_tab_and_users_words_stay_text(open_page):
    markup = "<img src=x><b>bold</b>"
    card = {"name": markup, "type_line": "Enchantment", "oracle_text": "All creatures are very puzzled."}
    page = open_page(link_to({"game": "magic", "title": markup, "battlefield": ["Grizzly Bears", card]}))
    expect(page.get_by_role("heading", level=1)).to_have_text(markup)
    for tab in ("Board", "Layers", "Outcomes", "Text"):
        page.get_by_role("tab", name=tab).click()
        expect(page.get_by_role("alert")).to_contain_text(re.compile("may be wrong.*very puzzled"))
        expect(page.locator("main img")).to_have_count(0)


def test_a_disputed_rule_is_announced(open_page):
    # 8.4.3 allows a collab with an empty deck, and Q194 does not.
    situation = {"game": "hololive", "A": {"deck": 0, "back": ["blank"]}, "do": [{"collab": "A.back1"}]}
    page = open_page(link_to(situation), phone=True)
    expect(page.get_by_role("alert").first).to_contain_text("Official sources disagree")
    expect(ruling(page)).to_contain_text("Disputed")
    page.get_by_role("tab", name="Board").click()
    expect(page.locator(".glance")).to_contain_text("Disputed")
    page.get_by_role("tab", name="Outcomes").click()
    expect(page.get_by_role("alert")).to_contain_text("Q194")


def test_the_api_page_works_with_nothing_from_elsewhere(open_page):
    page = open_page("/api/docs")
    click(page, "Send")
    expect(page.locator(".reply")).to_contain_text(re.compile("HTTP 200.*Mountain", re.DOTALL))
    click(page, "日本語")
    expect(page.locator("main")).to_contain_text("すべての分岐を返します")


def test_an_empty_board_has_no_ruling_and_is_found_again(open_page):
    page = open_page()
    click(page, "New Magic board")
    expect(ruling(page)).to_contain_text("Set the board")
    page.get_by_role("link", name="Ask").click()
    page.get_by_role("link", name="Back to “Your question”").click()
    expect(page.get_by_role("tab", name="Board")).to_have_attribute("aria-selected", "true")


def test_a_creature_shows_the_abilities_and_counters_that_it_has_gained(open_page):
    bear = {"card": "Grizzly Bears", "counters": {"flying": 1}}
    page = open_page(link_to({"game": "magic", "battlefield": [bear, "Serra Angel"]}), lang="ja")
    page.get_by_role("tab", name="盤面").click()
    expect(page.locator(".battlefield .abilities-now")).to_have_text(["飛行"])
    expect(page.locator(".battlefield .badge")).to_have_text("飛行 ×1")


def test_the_dependency_picture_says_why_an_effect_does_not_apply(open_page):
    # Conversion waits for Blood Moon. Urborg is newer and waits for nothing, but has lost its ability.
    page = open_page(link_to({"game": "magic", "battlefield": ["Conversion", "Blood Moon", URBORG]}))
    expect(page.locator(".node.skipped .because")).to_contain_text("Blood Moon")


def test_a_bloom_is_told_by_its_level(open_page):
    board = {"center": "hSD01-003", "hand": ["hSD01-005"]}
    page = open_page(link_to({"game": "hololive", "A": board, "do": [{"bloom": "hSD01-005"}]}))
    page.get_by_role("tab", name="Board").click()
    expect(page.locator(".action-text")).to_have_text("Bloom into 1st Tokino Sora")


def test_an_activated_ability_is_given_its_x(open_page):
    shade = {"name": "Shade", "type_line": "Creature", "power": 1, "toughness": 1}
    shade["oracle_text"] = "{X}: This creature gets +X/+0 until end of turn."
    page = open_page(link_to({"game": "magic", "battlefield": [shade]}))
    page.get_by_role("tab", name="Board").click()
    for name in ("Add an action", "Activate Shade", "X: more", "X: more", "Add"):
        click(page, name)
    expect(page.locator(".battlefield .size")).to_have_text("3/1")


def test_an_impossible_board_shows_where_it_is_wrong(open_page):
    holder = {"card": "hSD01-003", "attached": ["hBP01-114"]}
    page = open_page(link_to({"game": "hololive", "A": {"center": holder}}), phone=True)
    page.get_by_role("tab", name="Board").click()
    click(page, "A Center")
    click(page, "Tool, mascot or fan")
    pick(page, "Stone Axe")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("5.17.3.1")
    click(page, "Done")
    click(page, "Show where")
    expect(page.locator(".at-fault")).to_contain_text("hBP01-114")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_no_tab_is_wider_than_the_smallest_phone(open_page, lang):
    page = open_page("/#/example/hololive/three-windows", phone=True, lang=lang)
    page.set_viewport_size({"width": 320, "height": 568})
    for tab, part in (("board", ".mat"), ("steps", ".loop"), ("outcomes", ".tree"), ("text", ".editor")):
        page.locator(f"#tab-{tab}").click()
        page.locator(part).wait_for()
        assert page.evaluate("document.documentElement.scrollWidth") == 320, tab


def test_only_a_failure_that_may_pass_offers_another_try(open_page):
    page = open_page("/#/ask/1.abc", phone=True)
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)
    page.get_by_role("link", name="Back to the first page").click()
    click(page, "New Magic board")
    expect(ruling(page)).to_contain_text("Set the board")

    page.route("**/page/study*", lambda route: route.abort())
    page.get_by_role("group", name="Whose turn").get_by_role("button", name="B").click()
    expect(page.locator(".glance")).to_contain_text("cannot be reached")
    click(page, "Share")
    expect(page.get_by_role("dialog")).to_contain_text("cannot be reached")
    page.unroute("**/page/study*")
    click(page, "Try again")
    expect(page.locator("#share-link")).to_have_value(re.compile("#/ask/1"))
