"""Steps and actions, made with the forms."""

from playwright.sync_api import expect

from support.form_filling import Bench, Picked
from support.workbench import furnish

BLOW = "procedures.take_blow.steps"


def test_a_step_is_picked_from_lists_and_an_action_copied(page, workbench, tmp_path):
    with workbench(furnish(tmp_path)) as url:
        page.goto(url)
        bench = Bench(page)
        bench.card(BLOW)
        page.locator(f'[data-key="more {BLOW}.harm"]').click()
        page.get_by_role("menuitem", name="Insert a step after").click()
        page.get_by_label("What it does").select_option(label="Give a condition")
        page.get_by_label("To whom").select_option(label="The target")
        bench.fill("give", "prone")
        bench.fill("when", Picked([("spot", "=", "head"), ("target", "is", "dazed")]))
        story = bench.dialog.locator('[data-field="say"]')
        story.get_by_role("button").click()
        story.get_by_role("option", name="the target").first.click()
        bench.send()

        bench.menu("Copy", "actions.swing", label="Jab")
        bench.menu("Remove", "actions.jab.requires.standing")
        expect(page.locator('[data-path="actions.jab"]')).not_to_contain_text("Standing")
        bench.save("mine.yaml")
    text = (tmp_path / "mine.yaml").read_text()
    step = 'when: spot = head and target is dazed\n|give: prone\n|to: target\n|say: "{target}"'
    assert step.replace("|", " " * 10) in text
    assert "do: take_blow(target" in text
