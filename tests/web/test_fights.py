"""A GM's page and a player's, side by side."""

import pytest
from playwright.sync_api import expect

from tests.web import pages
from tests.web.pages import act, card, catch_up, field, flow, log, press

MOST_TURNS = 400
# Both pages redraw at every turn, so the foe is given little left to lose.
WORN_OUT = {"fallout": {"health": 1}, "jurassic": {"health": 1}, "opend6": {"woundLevel": 3}}
MARKUP = '<img src=x onerror="document.title=1"><b>Bold</b>'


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


def play_out(table):
    """From another client. The pages follow by their watch."""
    for _ in range(MOST_TURNS):
        table.command(autoTurn={})
        if table.encounter["status"] != "ENCOUNTER_STATUS_ACTIVE":
            return


@pytest.mark.parametrize("game", ["fallout", "jurassic", "opend6", "babylon5"])
def test_a_fight_is_played_to_its_end(server, page, phone, game):
    gm, player = page, phone
    table = pages.skirmish(server, game, foe=WORN_OUT.get(game)).open(gm)
    pages.seat_player(gm, player)
    assert "token" not in player.url
    expect(player.get_by_role("button", name="Undo")).to_have_count(0)
    act(gm, flow(gm, "start"), player)
    assert is_fighting(player)
    assert pages.fits_its_screen(player)

    moods = set()
    while is_fighting(gm) and not {"acting", "waiting"} <= moods:
        moods.add(play_once(gm, player))
    assert moods - {"waiting"}
    if is_fighting(gm):
        play_out(table)
    for each in (gm, player):
        expect(each.locator(".turn h2")).to_have_text("The fight is over")
        expect(log(each).locator("[data-kind=fight-ends]")).to_have_count(1)
        expect(log(each).locator(".die").first).to_be_attached()
    out = ".combatant[data-out]:not([data-hidden]) h3"
    expect(player.locator(out)).to_have_text(gm.locator(out).all_text_contents())


def test_an_example_with_a_chase_has_its_track(page):
    page.goto("/#encounters")
    pages.choose_game(page, "opend6")
    page.locator(".example", has_text="The coast road").click()
    track = page.get_by_role("meter", name="Chase")
    expect(track).to_have_attribute("aria-valuetext", f"{track.get_attribute('aria-valuenow')} m")


def test_the_targets_open_on_that_of_the_first_offer(server, page):
    places = {"Ada": 0, "Far": 30, "Farther": 40, "Farthest": 50, "Near": 1}
    arms = {"weapons": pages.example(server, "opend6")["combatants"][1]["opend6"]["weapons"]}
    cast = [
        {"name": name, "side": "foes" if x else "us", "opend6": arms | {"position": {"x": x}}}
        for name, x in places.items()
    ]
    cast[0]["opend6"]["surprise"] = True
    table = pages.Table(server, {"game": "GAME_OPEND6", "combatants": cast})
    table.command(start={})
    table.open(page)
    first = next(each for each in table.encounter["offers"] if each["kind"] == "attack")
    assert "Near" in first["label"]
    expect(page.locator(".targets [aria-pressed=true]")).to_have_text("Near")


def test_names_and_notes_made_of_html_stay_text(server, page, phone):
    gm, player = page, phone
    pages.skirmish(server, "fallout").open(gm)
    press(gm, f"Sheet of {pages.first_side(gm)[0]}")
    field(gm.get_by_role("dialog"), "Name").fill(MARKUP)
    pages.confirm(gm, "Save")
    pages.seat_player(gm, player)
    pages.write_note(player, MARKUP)
    catch_up(player, gm)
    act(gm, flow(gm, "start"), player)
    for each in (gm, player):
        expect(card(each, MARKUP).get_by_role("heading")).to_have_text(MARKUP)
        expect(log(each).locator("[data-kind=note]")).to_contain_text(MARKUP)
        expect(each.locator("main img")).to_have_count(0)


def test_a_hidden_foe_never_reaches_the_player_until_revealed(server, page, phone):
    gm, player = page, phone
    table = pages.skirmish(server, "fallout").open(gm)
    press(gm, "+ Character")
    dialog = gm.get_by_role("dialog")
    field(dialog, "Name").fill("Zebulon")
    field(dialog, "Side").select_option(index=2)
    field(dialog, "Hidden").check()
    pages.confirm(gm, "Add")
    pages.seat_player(gm, player)
    pages.write_note(gm, "Zebulon waits.", "Secret")
    table.command(start={})
    while table.encounter["round"] == 1:
        table.command(endTurn={})
    expect(log(gm).locator("[data-kind=turn]", has_text="Zebulon").first).to_be_attached()
    table.command(note={"text": "All is quiet."})
    expect(log(player)).to_contain_text("All is quiet.")

    received = player.evaluate("window.received")
    assert "All is quiet." in received
    assert "zebulon" not in (received + player.content()).lower()

    press(gm, "Reveal Zebulon")
    expect(card(player, "Zebulon")).to_be_visible()
