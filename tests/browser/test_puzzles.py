"""An endgame puzzle, from the map to its mark in the list."""

from playwright.sync_api import expect

from guandan_site.content.puzzles import puzzles, themes
from tests.support.phone import PYTHON_TIMEOUT_MS
from tests.support.samples import browser_sample

OUT_OF_SIGHT = """() => [...document.querySelectorAll('.puzzle :is(.card, .button, p)')]
  .filter((one) => {
    const box = one.getBoundingClientRect();
    return box.bottom + scrollY > innerHeight || box.right > innerWidth;
  }).length"""


def status_after_reply(page):
    board = page.locator("[data-puzzle]")
    expect(board).not_to_have_attribute("data-status", "waiting", timeout=PYTHON_TIMEOUT_MS)
    return board.get_attribute("data-status")


def test_a_puzzle_is_failed_tried_again_solved_and_remembered(phone):
    page = phone.page
    puzzle = next(one for one in puzzles() if one.theme == "bomb")
    phone.open("learn/", "en")
    phone.tap("[data-puzzles]")
    phone.tap(f'[href="#puzzle-{puzzle.id}"][aria-label]')
    for width, height in ((740, 360), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OUT_OF_SIGHT) == 0

    phone.tap("[data-pass]")
    assert status_after_reply(page) == "failed"
    page.reload()
    assert status_after_reply(page) == "failed"
    phone.tap("[data-again]")
    phone.double_tap("[data-hand-card] >> nth=0")
    expect(page.locator(".hand-chosen")).to_have_count(1)
    phone.tap("[data-hint]")
    expect(page.locator(".puzzle-prompt")).to_have_text(themes()["bomb"].hint.en)
    while status_after_reply(page) == "open":
        phone.tap("[data-hint]")
        phone.tap("[data-play]" if page.locator(".hand-chosen").count() else "[data-pass]")
    expect(page.locator(".notice.good")).to_contain_text(themes()["bomb"].why.en)

    page.go_back()
    page.reload()
    expect(page.locator(".puzzle-solved")).to_have_text(str(puzzle.id))

    # The sample has led a 9, and has selected the ace that wins the lead back.
    page.evaluate(
        "text => sessionStorage['guandan:puzzle'] = text", browser_sample("puzzle-1.json")
    )
    page.reload()
    phone.tap('[href="#puzzle-46"][aria-label]')
    assert status_after_reply(page) == "open"
    expect(page.locator("[data-hand-card]")).to_have_count(2)
    expect(page.locator(".hand-chosen")).to_contain_text("A")

    # Only standard Guandan has other levels, so this link changes the game.
    other = next(one for one in puzzles() if one.level != "2")
    phone.open(f"learn/#puzzle-{other.id}", "en")
    expect(page.locator(".learn-bar")).to_contain_text(f"wild card {other.level}♥")
