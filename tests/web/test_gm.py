"""What a GM does around a fight."""

import re

from playwright.sync_api import expect

from tests.web import pages
from tests.web.pages import act, card, confirm, field, flow, log, press


def health(page, name):
    return card(page, name).locator("[data-gauge=health] b")


def add_duellists(page):
    """Fallout: Ada, with an Endurance of 5, and two of the catalogue's first creature."""
    pages.start_empty(page, "fallout", "Our own")
    dialog = page.get_by_role("dialog")
    press(page, "+ Character")
    field(dialog, "Name").fill("Ada")
    field(dialog, "Endurance").fill("5")
    press(dialog, "Add to Skills")
    dialog.get_by_role("combobox", name="Skills 1").select_option(label="Small Guns")
    dialog.get_by_role("spinbutton", name="Skills 1").fill("3")
    press(dialog, "Add to Weapons")
    field(dialog, "Weapons 1").select_option("pistol")
    confirm(page, "Add")

    press(page, "+ From the catalogue")
    field(dialog, "How many").fill("2")
    creature = field(dialog, "Creature").locator("option").first.text_content()
    confirm(page, "Add")
    expect(page.locator(".combatant h3")).to_have_text(["Ada", creature, f"{creature} 2"])
    return creature


def compose(page, action):
    press(page, "Other action…")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("combobox").first.select_option(action)
    return dialog


def test_a_sheet_is_entered_edited_and_the_edit_undone(page):
    add_duellists(page)
    # Health is Endurance + 1.
    expect(health(page, "Ada")).to_have_text("6/6")

    press(page, "Sheet of Ada")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("spinbutton", name="Skills 1")).to_have_value("3")
    field(dialog, "Health").fill("-1")
    press(dialog, "Save")
    expect(dialog.locator(".faulty")).to_contain_text("Health")
    field(dialog, "Health").fill("2")
    confirm(page, "Save")
    expect(health(page, "Ada")).to_have_text("2/6")

    press(page, "Undo")
    expect(health(page, "Ada")).to_have_text("6/6")
    expect(log(page).locator(".undone")).to_have_text("The GM changes Ada.")


def test_an_edit_keeps_what_changed_while_the_sheet_was_open(browser, page):
    add_duellists(page)
    with browser.page(pages.invite(page, "Second", role="GM")) as other:
        press(page, "Sheet of Ada")
        press(other, "Sheet of Ada")
        field(other.get_by_role("dialog"), "Health").fill("1")
        confirm(other, "Save")
        pages.catch_up(other, page)
        field(page.get_by_role("dialog"), "Name").fill("Ada Stone")
        confirm(page, "Save")
        expect(health(other, "Ada Stone")).to_have_text("1/6")


def test_an_action_out_of_turn_shows_its_odds_is_forced_and_takes_real_dice(page):
    creature = add_duellists(page)
    act(page, flow(page, "start"))
    while card(page, "Ada").get_attribute("aria-current"):
        act(page, flow(page, "end-turn"))
    field(page, "Who acts").select_option(label="Ada")
    field(page, "Real dice").check()
    dialog = compose(page, "attack")
    field(dialog, "Target").select_option(label=creature)
    expect(dialog.locator(".figures dd").first).to_have_text(re.compile(r"\d+%"))
    press(dialog, "Do it")
    expect(dialog.get_by_role("alert")).to_contain_text("turn")
    field(dialog, "Even if a rule forbids it").check()
    confirm(page, "Do it")

    field(page, "Faces of 3d6 (Attribute)").fill("6 6 2")
    pages.write_note(page, "One moment.")
    press(page, "Continue")
    expect(page.locator(".faces label")).to_contain_text("(Skill)")
    press(page, "Drop the action")
    expect(page.locator(".faces")).to_have_count(0)


def test_a_forecast_names_the_sides_and_changes_nothing(page):
    add_duellists(page)
    before = pages.version(page)
    press(page, "Forecast")
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("status")).to_contain_text("runs")
    rows = dialog.get_by_role("table").first.get_by_role("rowheader")
    assert sorted(rows.all_text_contents()) == ["Foes", "Heroes", "Undecided"]
    assert pages.version(page) == before


def test_settings_time_export_import_and_deletion(page):
    pages.start_example(page, "fallout")
    press(page, "Settings")
    field(page.get_by_role("dialog"), "Name").first.fill("To keep")
    field(page, "Karma").fill("4")
    confirm(page, "Save")
    expect(page.locator(".banner [data-gauge=karma] b")).to_have_text("4")

    press(page, "Pass time")
    field(page, "How many").fill("2")
    field(page, "Unit").select_option(label="Day")
    confirm(page, "Wait")
    expect(log(page)).to_contain_text("Time passes: 2 days.")

    with page.expect_download() as download:
        press(page, "Export")
    assert download.value.suggested_filename == "To keep.json"
    page.get_by_role("link", name="Encounters").click()
    press(page, "Delete To keep")
    confirm(page, "Delete")
    expect(page.locator(".saved", has_text="To keep")).to_have_count(0)

    page.locator("input[type=file]").set_input_files(download.value.path())
    expect(page.get_by_role("heading", level=1)).to_have_text("To keep")
    expect(log(page)).to_contain_text("Time passes: 2 days.")


def test_a_long_log_opens_at_its_end_and_goes_back(browser, server):
    made = server.rest.http.post("/v1/encounters", json={"game": "GAME_OPEND6"}).json()
    id_, token = made["encounter"]["id"], made["gmToken"]
    for n in range(105):
        server.rest.http.post(
            f"/v1/encounters/{id_}/commands",
            json={"note": {"text": f"Line {n}."}},
            headers={"authorization": f"Bearer {token}"},
        )
    with browser.page(f"{server.url}/#encounter={id_}&token={token}") as page:
        notes = log(page).locator("[data-kind=note] span")
        expect(notes).to_have_count(100)
        press(page, "Earlier")
        expect(notes).to_have_text([f"Line {n}." for n in reversed(range(105))])
