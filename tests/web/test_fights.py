"""A GM's page and a player's, side by side."""

from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.web import pages
from tests.web.pages import PHONE, act, card, catch_up, field, flow, log, press

MOST_TURNS = 400
MARKUP = '<img src=x onerror="document.title=1"><b>Bold</b>'

# Keeps every byte of every reply, the stream included.
WIRETAP = """
window.received = "";
const fetchItself = fetch;
window.fetch = async (...given) => {
  const reply = await fetchItself(...given);
  const keep = new WritableStream({ write: (text) => void (window.received += text) });
  reply.clone().body.pipeThrough(new TextDecoderStream()).pipeTo(keep).catch(() => {});
  return reply;
};
"""


@contextmanager
def seated(browser, gm):
    """The page of a player who runs the whole first side, from a phone."""
    link = pages.invite(gm, "Player", pages.first_side(gm))
    with browser.page(reduced_motion="reduce", **PHONE) as player:
        player.add_init_script(WIRETAP)
        player.goto(link)
        catch_up(gm, player)
        yield player


def is_fighting(page):
    return page.locator(".status").text_content().startswith("Round")


def play_once(gm, player):
    """The player attacks if they can. All else goes by the game's own tactics."""
    mood = player.locator(".turn").get_attribute("data-mood")
    attacks = player.locator("[data-kind=attack] .offer")
    if mood == "waiting":
        act(gm, flow(gm, "auto-turn"), player)
    elif mood == "deciding":
        act(player, player.locator(".answers .primary"), gm)
    else:
        act(player, attacks.first if attacks.count() else flow(player, "auto-turn"), gm)
    return mood


def play_by_hand(gm, player):
    """Until the player has had a few goes, and the GM too."""
    moods = []
    while is_fighting(gm) and (len(moods) - moods.count("waiting") < 3 or "waiting" not in moods):
        moods.append(play_once(gm, player))
    return moods


def play_out(server, link):
    """From another client, which is much quicker than clicks. The pages follow by their watch."""
    seat = dict(parse_qsl(urlsplit(link).fragment))
    for _ in range(MOST_TURNS):
        reply = server.rest.http.post(
            f"/v1/encounters/{seat['encounter']}/commands",
            json={"autoTurn": {}},
            headers={"authorization": f"Bearer {seat['token']}"},
        )
        if reply.is_error or reply.json()["encounter"]["status"] != "ENCOUNTER_STATUS_ACTIVE":
            return


@pytest.mark.parametrize("game", ["fallout", "jurassic", "opend6", "babylon5"])
def test_a_fight_is_played_to_its_end(browser, server, page, game):
    gm = page
    pages.start_example(gm, game)
    with seated(browser, gm) as player:
        assert "token" not in player.url
        expect(player.get_by_role("button", name="Undo")).to_have_count(0)
        act(gm, flow(gm, "start"), player)
        assert is_fighting(player)
        assert pages.fits_its_screen(player)

        assert set(play_by_hand(gm, player)) - {"waiting"}
        play_out(server, pages.invite(gm, "Second", role="GM"))
        for each in (gm, player):
            expect(each.locator(".turn h2")).to_have_text("The fight is over")
            expect(log(each).locator("[data-kind=fight-ends]")).to_have_count(1)
            expect(log(each).locator(".die").first).to_be_attached()
        out = ".combatant[data-out]:not([data-hidden]) h3"
        expect(player.locator(out)).to_have_text(gm.locator(out).all_text_contents())


def test_a_chase_has_its_track(page):
    pages.choose_game(page, "opend6")
    page.get_by_role("button", name="The coast road").click()
    track = page.get_by_role("meter", name="Chase")
    expect(track).to_have_attribute("aria-valuetext", f"{track.get_attribute('aria-valuenow')} m")


def test_both_pages_outlive_a_restart_in_mid_fight(browser):
    with Server() as server, browser.page(server.url, reduced_motion="reduce") as gm:
        pages.start_example(gm, "jurassic")
        with seated(browser, gm) as player:
            act(gm, flow(gm, "start"), player)
            play_once(gm, player)
            server.kill()
            for page in (gm, player):
                expect(page.get_by_role("status")).to_contain_text("Trying again")
            server.start()
            for page in (gm, player):
                expect(page.locator(".tracker")).to_have_attribute("data-link", "live")
                expect(page.get_by_role("status")).to_be_empty()

            play_once(gm, player)
            last = int(pages.version(gm))
            expect(log(gm).locator("> li")).to_have_count(last)
            shown = log(gm).locator("> li").evaluate_all("all => all.map(e => e.dataset.sequence)")
            assert shown == [str(sequence) for sequence in range(last, 0, -1)]


def test_names_and_notes_made_of_html_stay_text(browser, page):
    gm = page
    pages.start_example(gm, "fallout")
    press(gm, f"Sheet of {pages.first_side(gm)[0]}")
    field(gm.get_by_role("dialog"), "Name").fill(MARKUP)
    pages.confirm(gm, "Save")
    with seated(browser, gm) as player:
        pages.write_note(player, MARKUP)
        catch_up(player, gm)
        act(gm, flow(gm, "start"), player)
        for each in (gm, player):
            expect(card(each, MARKUP).get_by_role("heading")).to_have_text(MARKUP)
            expect(log(each).locator("[data-kind=note]")).to_contain_text(MARKUP)
            expect(each.locator("main img")).to_have_count(0)


def test_a_hidden_foe_never_reaches_the_player_until_revealed(browser, page):
    gm = page
    pages.start_example(gm, "fallout")
    press(gm, "+ Character")
    dialog = gm.get_by_role("dialog")
    field(dialog, "Name").fill("Zebulon")
    field(dialog, "Side").select_option(index=2)
    field(dialog, "Hidden").check()
    pages.confirm(gm, "Add")
    with seated(browser, gm) as player:
        pages.write_note(gm, "Zebulon waits.", "Secret")
        act(gm, flow(gm, "start"), player)
        while gm.locator(".status").text_content() == "Round 1":
            waits = flow(gm, "end-turn")
            act(gm, waits if waits.count() else flow(gm, "auto-turn"), player)
        expect(log(gm).locator("[data-kind=turn]", has_text="Zebulon").first).to_be_attached()
        pages.write_note(gm, "All is quiet.")
        expect(log(player)).to_contain_text("All is quiet.")

        received = player.evaluate("window.received")
        assert "All is quiet." in received
        assert "zebulon" not in (received + player.content()).lower()

        press(gm, "Reveal Zebulon")
        expect(card(player, "Zebulon")).to_be_visible()
