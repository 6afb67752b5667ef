"""A server with API keys, as `serve --lan` starts it."""

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.web import pages
from tests.web.pages import field, press

KEY = "a-key-long-enough+for/the-table-page="


@pytest.fixture(scope="module")
def locked():
    with Server(RULEKEEPER_API_KEYS=f"gm:{KEY}") as server:
        yield server


def test_a_key_is_asked_for_until_it_is_right(browser, locked):
    with browser.page(locked.url) as page:
        field(page, "API key").fill("wrong")
        press(page, "Continue")
        expect(page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
        field(page, "API key").fill(KEY)
        press(page, "Continue")
        press(page, "Roll")
        expect(page.locator(".verdict")).to_be_visible()


def test_a_seats_link_has_no_key_opens_the_tray_and_can_be_revoked(browser, locked):
    with browser.page(f"{locked.url}/#key={KEY}") as gm:
        pages.start_empty(gm, "opend6", "The heist")
        gm.go_back()
        expect(gm).to_have_url(f"{locked.url}/#encounters")
        gm.go_forward()
        link = pages.invite(gm, "Guest", role="Spectator")
        assert link.startswith(f"{locked.url}/#encounter=")
        assert "a-key" not in link

        with browser.page(link) as guest:
            expect(guest.get_by_role("heading", level=1)).to_have_text("The heist")
            expect(guest.get_by_role("main").get_by_role("button")).to_have_count(0)
            guest.get_by_role("link", name="Dice").click()
            press(guest, "Roll")
            expect(guest.locator(".verdict")).to_be_visible()
            guest.get_by_role("link", name="Table").click()
            expect(guest.locator(".tracker")).to_have_attribute("data-link", "live")

            press(gm, "Seats")
            press(gm, "Revoke Guest")
            expect(guest.get_by_role("alert")).to_contain_text("This seat is gone")


def test_an_owner_reopens_an_encounter_from_another_device(browser, locked):
    body = {"game": "GAME_JURASSIC", "name": "Left at home"}
    locked.rest.http.post("/v1/encounters", json=body, headers={"authorization": f"Bearer {KEY}"})
    with browser.page(f"{locked.url}/#key={KEY}") as page:
        page.locator(".saved .card", has_text="Left at home").click()
        pages.write_note(page, "Back again.")
        expect(pages.log(page)).to_contain_text("Back again.")
