"""With a keyboard alone, the focus is never lost."""

import re

from playwright.sync_api import expect


def press(page, name, role="button"):
    control = page.locator("body, dialog").last.get_by_role(role, name=name).first
    expect(control).to_be_enabled()
    control.press("Enter")


def focus(page):
    return page.locator(":focus")


def test_the_focus_stays_near_a_control_that_goes_away(open_page):
    page = open_page()
    press(page, "New hololive board")
    press(page, "A Back: add")
    page.keyboard.type("hSD01-004")
    page.keyboard.press("Enter")  # before the results have come
    press(page, "Add white cheer")
    press(page, "Remove White cheer")
    expect(page.locator("dialog :focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(focus(page)).to_contain_text("A Back: DebutTokino Sora")

    press(page, "Add an action")
    press(page, "Collab")
    press(page, "See why")
    expect(page.get_by_role("tab", name="Steps")).to_be_focused()
    press(page, "Step through from the start")
    expect(focus(page)).to_have_accessible_name("Next step")
    press(page, "Board", "tab")
    press(page, "Remove action 1")
    expect(focus(page)).to_have_text("Add an action")


def test_the_arrow_keys_lead_from_a_name_to_its_cards(open_page):
    page = open_page()
    press(page, "New hololive board")
    press(page, "A Oshi")
    name = page.locator(".names button").first.inner_text()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".result:focus")).to_contain_text(name)


def test_going_back_to_the_rulings_returns_to_the_one_that_was_opened(open_page):
    page = open_page("/#/rulings")
    last = page.locator(".rulings a").last
    last.press("Enter")
    expect(page).to_have_url(re.compile("#/ask/1"))
    page.go_back()
    expect(last).to_be_focused()
    expect(last).to_be_in_viewport()
