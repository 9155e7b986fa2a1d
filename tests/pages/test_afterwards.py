"""After a game: the replay with all cards face up, the downloads, and the coach's review."""

import json

import pytest
from playwright.sync_api import expect

from phaseten import Game
from tests.support.tables import ok
from tests.support.visits import button, careless, hosted, link, played_out, visit


@pytest.fixture(scope="module")
def ada(server):
    rules = {"phases": ["set 3 + set 3", "set 3 + run 4", "run 7"], "advance": "always"}
    host = hosted(server, "Ada", "normal", rules=rules)
    played_out(host, choose=careless)
    return host


def hands_shown(scope):
    return [
        sorted(hand.locator(".card").evaluate_all("(cards) => cards.map((c) => c.dataset.card)"))
        for hand in scope.locator(".open-hand").all()
    ]


def test_every_hand_can_be_stepped_through_face_up(ada, open_page):
    hands = ok(ada.get("/record"))["hands"]
    page = visit(open_page(), ada, f"/t/{ada.id}/replay")
    caption = page.locator("#caption")
    for number, hand in enumerate(hands):
        expect(page.locator("#hand")).to_have_value(f"Hand {number + 1}")
        expect(caption).to_have_text("The cards are dealt.")
        assert hands_shown(page) == [sorted(cards.split()) for cards in hand["deal"]]
        page.keyboard.press("ArrowRight")
        got = hand["moves"][0].split()[1]
        expect(page.locator(".card.marked")).to_have_attribute("data-card", got)
        button(page, "End of the hand").click()
        expect(caption).to_contain_text("The hand is over.")
        expect(page.get_by_role("slider")).to_have_value(str(len(hand["moves"])))
        page.keyboard.press("ArrowRight")
    expect(button(page, "Next move")).to_be_disabled()

    page.get_by_label("Hand", exact=True).select_option("Hand 1")
    expect(caption).to_have_text("The cards are dealt.")
    button(page, "Play the moves").click()
    expect(page.get_by_role("slider")).not_to_have_value("0")


def test_wilds_stand_beside_their_expectation_and_the_game_can_be_kept(ada, open_page):
    page = visit(open_page(), ada, f"/t/{ada.id}/replay?hand=99")
    players = ok(ada.get("/fairness"))["players"]
    expect(page.locator(".expected strong")).to_have_text([str(one["wilds"]) for one in players])
    shown = float(page.locator(".expected .soft").first.inner_text().removeprefix("expected: "))
    assert shown == pytest.approx(players[0]["expected"], abs=0.051)
    expect(page.locator("#hand")).to_have_value("Hand 1")  # there is no hand 99

    def downloaded(name):
        with page.expect_download() as download:
            link(page, name).click()
        return download.value.path().read_bytes()

    assert Game.from_record(json.loads(downloaded("Record"))).over
    assert b"Ada points" in downloaded("plain text")
    assert downloaded("spreadsheet").startswith(b"PK")
    assert downloaded("to print").startswith(b"%PDF")


def test_the_review_shows_each_decision_on_the_table_beside_the_better_move(ada, open_page):
    page = visit(open_page(), ada, f"/t/{ada.id}/review")
    expect(page.get_by_role("progressbar")).to_be_hidden(timeout=120_000)
    review = ok(ada.get("/review", seat=0))["review"]
    expect(page.get_by_text(review["luck"]["summary"])).to_be_visible()

    panels = page.locator(".decision")
    expect(panels).to_have_count(len(review["decisions"]))
    for panel, decision in zip(panels.all(), review["decisions"], strict=True):
        assert hands_shown(panel) == [sorted(decision["view"]["cards"])]  # and nobody else's
        expect(panel).to_contain_text(decision["reason"])
    link(panels.first, "See what happened next").click()
    expect(page.get_by_role("slider")).to_have_value(str(review["decisions"][0]["index"]))


def test_a_review_that_is_cut_off_can_be_tried_again(ada, open_page):
    page = open_page()
    page.route("**/api/tables/*/review*", lambda route: route.abort())
    visit(page, ada, f"/t/{ada.id}/review")
    expect(link(page, "Try again")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
