"""The example page, in Chromium, on another origin than the service."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.browser import Browser
from tests.support.programs import CLIENTS
from tests.support.server import Server


@pytest.fixture
def origin():
    files = partial(SimpleHTTPRequestHandler, directory=CLIENTS)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as site:
        Thread(target=site.serve_forever).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def test_the_page_rolls_pushes_and_follows_a_fight(origin):
    with (
        Browser() as browser,
        Server("--only", "rest", "--cors-origin", origin) as server,
        browser.page(f"{origin}/examples/browser.html?server={server.url}") as page,
    ):
        expect(page.locator("#state")).to_have_text("live")
        page.get_by_role("button", name="Roll").click()
        page.get_by_role("button", name="Push").click()
        expect(page.get_by_role("status")).to_contain_text("Pushed.")

        expect(page.locator("#turn")).to_be_enabled()
        events = page.get_by_role("listitem")
        before = events.count()
        page.locator("#turn").click()
        expect(events.nth(before)).not_to_be_empty()
