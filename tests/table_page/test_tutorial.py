"""The tutorial, in each language. Nothing here depends on what a text says."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.felt import MY_MOMENT, Tapper, expect_toast, held, keep_toasts, place, settled

SCRIPT = {
    "draw": "draw",
    "discard": "discard G11",
    "take": "take",
    "lay": "lay",
    "hit": "hit B12 0",
    "hit_again": "hit Y12 0",
    "skip": "skip 1",
    "draw_again": "draw",
    "hit_own": "hit Y10 2",
    "go_out": "discard B2",
}


def slip(page, step):
    """A wrong tap of the kind that this step invites."""
    keep_toasts(page)
    if step in ("draw", "draw_again", "take"):
        place(page, "draw" if step == "take" else "discard").click()
    else:
        Tapper(page).put(held(page, "B2"), place(page, "discard"))
        settled(page)
        page.keyboard.press("Escape")
    expect_toast(page)
    settled(page)


@pytest.mark.parametrize("language", ["en", "cs", "de"])
def test_the_tutorial_survives_wrong_taps(server, open_page, language):
    page = open_page(f"{server.url}/learn", "small", locale=language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    player = Tapper(page)
    headings = set()
    for step, move in SCRIPT.items():
        note = page.locator(f'.lesson-note[data-step="{step}"]')
        headings.add(note.locator("h2").inner_text())
        page.locator(MY_MOMENT).wait_for()
        assert page.evaluate("table.scrollHeight <= table.clientHeight"), step
        if step != "go_out":
            slip(page, step)
        player.make(move)
    assert len(headings) == len(SCRIPT)
    expect(page.locator('.results .lesson-note[data-step="score"]')).to_be_visible()
    player.next_hand()
    expect(page.locator("#lesson")).to_be_hidden()


def test_the_tutorial_can_be_left(server, open_page):
    page = open_page(f"{server.url}/learn")
    Tapper(page).make("draw")
    assert_accessible(page)
    page.locator("#lesson a").click()
    expect(page).to_have_url(f"{server.url}/")
