import shutil

import httpx
import pytest

from tests.shared_data import absent
from tests.web.serving import Server

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.stop()


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as opened:
        yield opened


@pytest.fixture(scope="session")
def browser():
    program = (
        shutil.which("chromium") or shutil.which("chromium-browser") or absent("Chromium is not on PATH")
    )
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


@pytest.fixture
def open_page(browser, server):
    """In a fresh profile. A script error, a broken policy or a request elsewhere fails the test."""
    contexts, faults = [], []

    def opened(path="/", *, phone=False, lang="en"):
        size = {"width": 390, "height": 780} if phone else {"width": 1280, "height": 900}
        contexts.append(browser.new_context(viewport=size, locale=lang, reduced_motion="reduce"))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith(server.url) or faults.append(sent.url))
        page.goto(server.url + path.removeprefix(server.url))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
