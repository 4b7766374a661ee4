"""Journeys through What it changes."""

from playwright.sync_api import expect

from support.browser import press
from support.workbench import GAME, KICKS, furnish, serving

QUICK = f"house_rule: Quick\nextends: {GAME}\nchange:\n  modifiers.to_hit.rows.quicker: 0\n"
GIANTS = f"house_rule: Giants\nextends: {GAME}\nadd:\n  catalog.character.giant: {{brawn: 5}}\n"
BROKEN = f"""house_rule: Broken
extends: {GAME}
change:
  procedures.take_blow.steps.harm: floor(previous / guts.successes)
"""
TWO_PICKS_AT_ONCE = """(panel, picks) => Object.entries(picks).forEach(([key, value]) =>
  Object.assign(panel.querySelector(`[data-key=${key}]`), { value })
    .dispatchEvent(new Event("change")))
"""


def playing(page, **changes):
    def altered(route):
        route.continue_(post_data=route.request.post_data_json | changes)

    for name in ("report", "compare", "sweep"):
        page.route(f"**/api/{name}", altered)


def test_the_report_comes_unasked_and_its_lines_open_their_charts(page, workbench, tmp_path):
    (furnish(tmp_path) / "quick.yaml").write_text(QUICK)
    (tmp_path / "broken.yaml").write_text(BROKEN)
    saved = (tmp_path / "closing-time.yaml").read_text().replace(GAME, "quick.yaml")
    (tmp_path / "saved.yaml").write_text(saved.replace("Closing time", "Saved with the rule"))
    with workbench(tmp_path) as url:
        playing(page, fights=40)
        page.goto(f"{url}#changes")
        panel = page.locator(".changes .panel")
        expect(panel).to_contain_text("Nothing is changed yet")
        expect(panel).to_contain_text("The chance that somebody ends out")
        page.get_by_label("Try it on").select_option("saved.yaml")
        page.get_by_label("Quick", exact=True).check()
        expect(panel).to_contain_text("Saved with the rule: 40 fights, without and with Quick")
        line = panel.locator(".gains .finding").first
        line.locator("summary").click()
        expect(line.locator(".chart").first).to_contain_text("Margin")
        expect(line.locator(".chart td.aside").first).to_contain_text("±")

        press(page, "How deadly is it?")
        page.get_by_text("Type a formula").click()
        page.get_by_label("When each fight ends").fill("round_number > 0")
        page.keyboard.press("Enter")
        expect(panel.locator(".chart tr", has_text="yes")).to_contain_text("100%100%")

        press(page, "Try several values")
        page.get_by_label("Look among").select_option("ana")
        page.get_by_label("Number to vary").select_option(label="Speed (3)")
        page.get_by_label("Judge it by").select_option("odds")
        expect(panel.locator("h3")).to_have_text("Rowdy_1 › Stamina, after “Swing” (Ana)")
        expect(panel.locator(".curve circle")).to_have_count(5)
        page.get_by_label("Last value").fill("2")
        page.keyboard.press("Enter")
        expect(panel.locator("tbody th")).to_have_text(["1", "2"])

        press(page, "Report")
        page.get_by_label("Broken", exact=True).check()
        expect(panel.locator(".problems")).to_contain_text("divides by zero, in “Take blow”")
        expect(panel.locator(".problems")).not_to_contain_text("--seed")


def test_the_odds_name_what_they_count_and_keep_their_pickers(page, workbench, tmp_path):
    (furnish(tmp_path) / "kicks.yaml").write_text(KICKS)
    with workbench(tmp_path) as url:
        page.goto(f"{url}#changes")
        press(page, "Odds of an action")
        panel = page.locator(".odds")
        expect(panel.locator("h3")).to_contain_text("after “Swing”")
        page.get_by_label("Kicks", exact=True).check()
        expect(panel.locator("h3")).to_contain_text("after “Kick”")
        panel.get_by_label("Action").select_option("swing")
        expect(panel.locator("h3")).to_contain_text("after “Swing”")
        panel.get_by_label("Figure").select_option(label="Lands")
        expect(panel.locator("h3")).to_have_text("Lands, after “Swing” (Ana)")
        expect(panel.locator("tr", has_text="yes")).to_contain_text("72.2%")  # 6 or more on 2d6

        expect(panel.get_by_label("Target").locator("optgroup")).to_have_attribute("label", "Foes")
        panel.evaluate(TWO_PICKS_AT_ONCE, {"actor": "rowdy_1", "action": "stand_up"})
        expect(panel).to_contain_text("Not possible as the encounter opens")
        panel.get_by_label("Action").select_option("take_blow")
        panel.get_by_label("Force").fill("7")
        page.keyboard.press("Enter")
        expect(panel.locator(".sentence")).to_contain_text("3.67")  # 10 - 7 + two dice at a third
        expect(panel.locator("thead")).to_contain_text("At least")
        assert "take_blow" not in panel.inner_text()
        expect(panel.locator(".sentence")).to_contain_text("the same before and after")

        page.get_by_text("Type a formula").click()
        page.get_by_label("A roll, a formula or a call").fill("1d6")
        page.get_by_label("Afterwards, look at").fill("ana.brawn * 1d6 - 1d6 * 0")
        page.keyboard.press("Enter")
        expect(panel.locator(".sentence")).to_contain_text("14.00")
        page.get_by_label("Afterwards, look at").fill("1d100 = 00")
        page.keyboard.press("Enter")
        expect(panel.locator(".problems .warning")).to_be_visible()
        press(page, "Remove the formula")
        expect(panel.get_by_label("Force")).to_have_value("7")
        press(page, "Look for an action that the change moves")
        expect(panel.locator("h3")).to_contain_text("after “Kick”")


def test_a_new_character_is_tried_from_the_report_and_each_tab_has_its_encounter(
    page, workbench, tmp_path
):
    night = (furnish(tmp_path) / "closing-time.yaml").read_text() + "scene: {dark: yes}\n"
    (tmp_path / "night.yaml").write_text(night.replace("Closing time", "Night"))
    (tmp_path / "giants.yaml").write_text(GIANTS)
    (tmp_path / "dusk.yaml").write_text(
        QUICK.replace("Quick", "Dusk").replace("quicker", "darkness.value")
    )
    with workbench(tmp_path) as url:
        playing(page, fights=10)
        page.goto(f"{url}#changes")
        page.get_by_label("Giants", exact=True).check()
        press(page, "See how Giant does")
        expect(page.locator(".applied")).to_contain_text("Giant")
        press(page, "How deadly is it?")
        page.get_by_label("In place of").select_option("ana")
        expect(page.locator(".changes .advice")).to_contain_text("Giant takes the place of Ana")

        page.get_by_label("Try it on").select_option("?")
        page.get_by_label("Giants", exact=True).uncheck()
        page.get_by_label("Dusk", exact=True).check()
        expect(page.locator(".changes .panel")).to_contain_text("Night: 10 fights")
        expect(page.get_by_label("Try it on")).to_contain_text("Chosen for you: Night")


def test_first_figures_outlive_a_cancel_and_a_lost_server_is_told_in_french(page, tmp_path):
    with serving(furnish(tmp_path), options=("--lang", "fr", "--with", "./glass-jaws.yaml")) as url:
        playing(page, fights=10**8, brief=False)
        page.add_init_script("localStorage.setItem('rulewright:language', '\"fr\"')")
        page.goto(url)
        panel = page.locator(".headlines")
        expect(panel.locator(".status")).to_contain_text("±")
        count = panel.locator(".result > p.hint").first
        expect(count).not_to_have_text(count.inner_text())
        with page.expect_event("requestfailed", lambda request: "report" in request.url):
            page.locator("input.search").fill("g")  # typing gets the processor
        expect(panel.locator(".status", has_text="±")).to_be_visible()  # it has started again
        press(page, "Annuler")
        expect(panel).to_contain_text("Calcul annulé")
        expect(panel).to_contain_text("Qui y gagne")
        press(page, "Recommencer")
        expect(panel.locator(".status")).to_contain_text("±")
    expect(panel).to_contain_text("L'atelier est arrêté")
    expect(panel).to_contain_text("Qui y gagne")
