from playwright.sync_api import expect

from knights_tour import solve
from tests.browser.holding import HOLDER, hold, let_go, wait_until_held, while_loading
from tests.browser.user import (
    cell,
    complains,
    enter,
    follow_link,
    phone,
    press,
    query,
    route,
    says,
    settle,
    shared,
    unfold,
)
from tests.verify import assert_tour, brute_force, follow

DEAD_END = "3254714671245782356185"


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()
    settle(page)


def button_boxes(page):
    return [button.bounding_box() for button in page.locator("#game-buttons button").all()]


def test_a_game_by_touch_and_keys(visit, axe):
    page = visit("mode=play&board=3x4&start=1,1", **phone(360, 740))
    tour = next(brute_force(3, 4, [(1, 1)]))
    boxes = button_boxes(page)
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    for square in tour[1:6]:
        cell(page, square).tap()
    says(page, "6 of 12")
    cell(page, tour[0]).tap()
    expect(page.locator("#toast")).to_contain_text("already visited")
    press(page, "Undo")
    page.keyboard.press("Control+z")
    says(page, "4 of 12")
    page.keyboard.press("Control+y")
    settle(page)
    assert route(page, 4) == tour[:5]
    assert axe(page) == []

    for square in tour[5:]:
        cell(page, square).press("Enter")
    says(page, "You did it!")
    assert follow((1, 1), query(page)["moves"]) == tour
    expect(page.locator("#export")).to_be_visible()
    expect(page.locator("#toggle")).to_be_in_viewport(ratio=1)
    assert button_boxes(page) == boxes
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe(page) == []

    won = page.url
    for name in "Share", "Challenge a friend":
        assert "moves" not in shared(page, name)
    page.click("#next-level")
    expect(page.locator(".side")).to_contain_text("Level 2 of")
    later = page.context.new_page()
    later.goto(won.split("?")[0] + "?mode=play")
    expect(later.get_by_role("button", name="Level 1, won")).to_be_visible()
    expect(later.locator(".side")).to_contain_text("Level 2 of")
    follow_link(later, won)  # a link does not say who finished it
    says(later, "The tour is complete")


def test_whatever_replaces_a_game_can_be_gone_back_from(visit):
    page = visit("mode=play&start=1,1&moves=3434")
    game = follow((1, 1), "3434")

    def paint(square):
        press(page, "Paint")
        cell(page, square).click()
        press(page, "Paint")

    page.click("#more")
    for replace in (
        lambda: press(page, "Restart"),
        lambda: press(page, "Level 3"),
        lambda: enter(page, "#field-board", "6"),
        lambda: enter(page, "#field-start", "4,4"),
        lambda: paint(game[2]),
        lambda: follow_link(page, "?mode=play&board=5x5&start=3,3"),
        lambda: follow_link(page, "?mode=play&board=33x33"),
    ):
        replace()
        assert query(page).get("moves") != "3434"
        page.go_back()
        says(page, "5 of 64")
        assert route(page) == game
        assert "holes" not in query(page)

    paint((8, 1))
    says(page, "5 of 63")
    press(page, "Undo")  # the moves of a link are taken back one by one
    assert route(page) == game[:4]


def test_a_game_outlives_other_tabs_and_a_reload(visit):
    page = visit("mode=play&start=1,1&moves=3434")
    press(page, "Undo")
    unfold(page)
    page.check("#exits")
    open_tab(page, "Solve")
    cell(page, (8, 8)).click()
    page.reload()
    open_tab(page, "Play")
    says(page, "4 of 64")
    expect(page.locator("#exits")).to_be_checked()
    press(page, "Redo")
    press(page, "Restart")
    cell(page, (4, 4)).click()
    settle(page)
    assert route(page) == [(4, 4)]
    page.go_back()
    expect(page.locator("#field-start")).to_have_value("1,1")


def play(page, squares):
    for square in squares:
        cell(page, square).click()
    settle(page)


def test_no_way_round_the_page_discards_moves(visit):
    page = visit("mode=play&board=5x5&start=1,1")
    tour = next(brute_force(5, 5, [(1, 1)]))
    play(page, tour[1:4])
    open_tab(page, "Solve")
    open_tab(page, "Play")
    play(page, tour[4:7])
    page.go_back()
    page.go_back()
    open_tab(page, "My program")
    open_tab(page, "Play")
    assert route(page, 5) == tour[:7]

    press(page, "Help")
    page.keyboard.press("Control+z")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state.dialog")
    assert route(page, 5) == tour[:7]
    play(page, tour[7:10])
    press(page, "Undo")
    page.go_forward()
    page.keyboard.press("Escape")
    page.wait_for_function("() => !history.state.dialog")
    unfold(page)
    for again in (
        lambda: None,
        lambda: press(page, "Level 6"),
        lambda: enter(page, "#field-board", "5"),
        lambda: enter(page, "#field-start", "a5"),
        lambda: (press(page, "Paint"), press(page, "Level 2"), press(page, "Level 6")),
        lambda: page.reload(),
    ):
        again()
        says(page, "9 of 25")
        expect(page.locator("#paint-holes")).to_have_attribute("aria-pressed", "false")
    press(page, "Redo")
    assert route(page, 5) == tour[:10]

    page.click("#language")
    page.go_back()
    expect(page.locator("#tab-play")).to_have_text("闯关")
    page.go_forward()
    for moves in "3", "43":  # a link means what it says
        follow_link(page, f"?mode=play&board=5x5&start=1,1&moves={moves}")
        assert route(page, 5) == follow((1, 1), moves)
        page.go_back()
        says(page, "10 / 25")


def test_a_win_is_earned(visit):
    tour = solve("3x4", "1,1").tour
    page = visit(f"mode=play&board=3x4&start=1,1&moves={tour.moves()}")

    def tap_to_the_end():
        given = route(page, 4)
        play(page, given[:1])
        press(page, "Undo")
        play(page, given[-1:])
        says(page, "The tour is complete")
        assert page.evaluate("localStorage['knights-tour:levels']") is None

    says(page, "The tour is complete")
    tap_to_the_end()
    page.evaluate("addEventListener('pagehide', () => sessionStorage.clear())")
    page.goto(page.url.replace(tour.moves(), tour.moves()[:-1]))
    play(page, list(tour)[-1:])
    says(page, "To win the level")
    press(page, "Restart")
    play(page, list(tour)[1:3])
    unfold(page)
    press(page, "Finish it")
    page.press("#scrubber", "End")
    tap_to_the_end()
    press(page, "Restart")
    play(page, list(tour)[1:])
    says(page, "You did it!")
    press(page, "Undo")
    press(page, "Redo")
    says(page, "You did it!")
    expect(page.get_by_role("button", name="Level 1, won")).to_be_visible()


def test_hints_are_exact_and_a_lost_game_can_be_saved(visit, axe):
    page = visit("mode=play&board=5x5&start=1,1&moves=34", color_scheme="dark")
    opening = follow((1, 1), "34")
    good = {tour[3] for tour in brute_force(5, 5, opening)}
    legal = page.get_by_role("gridcell", name="legal move").count()
    press(page, "Hint")
    says(page, f"{len(good)} of {legal}")
    unfold(page)
    page.check("#exits")
    for square in good:
        label = cell(page, square).get_attribute("aria-label")
        assert "can still finish, exits" in label
    assert axe(page) == []

    bad = page.get_by_role("gridcell", name="cannot finish").first
    bad.click()
    says(page, "4 of 25")
    press(page, "Hint")
    page.get_by_role("gridcell", name="cannot finish").first.click()
    expect(page.locator("#answer")).to_have_attribute("data-tone", "bad")
    for _ in range(2):
        press(page, "Undo")
        says(page, "The tour is lost" if len(route(page, 5)) > 3 else "3 of 25")

    page.check("#warn")
    press(page, "Hint")
    bad.click()
    says(page, "The tour is lost")
    press(page, "Back to the last good move")
    assert route(page, 5) == opening
    press(page, "Finish it")
    says(page, "Finished for you")
    page.press("#scrubber", "End")
    assert route(page, 5)[:3] == opening
    assert_tour(route(page, 5), 5, 5)

    follow_link(page, "?mode=play&board=5x5&start=1,1&closed=1&moves=34")
    says(page, solve("5x5", "1,1", closed=True).reason[-40:])
    follow_link(page, "?mode=play&board=3x3&start=1,1&holes=2,2&closed=1&moves=3614725")
    says(page, "a closed tour")
    page.uncheck("#warn")
    follow_link(page, "?mode=play&board=3x3&start=1,1&moves=3614725")
    says(page, "No other start has one either")
    follow_link(page, "?mode=play&board=7x7&start=1,2&moves=4")
    says(page, "No tour starts here")
    press(page, "Restart")
    play(page, [(3, 3)])
    says(page, "1 of 49")
    follow_link(page, "?mode=play&board=5x5&start=1,1&moves=" + DEAD_END)
    says(page, "Stuck")
    press(page, "Undo")
    says(page, "The tour is lost")
    follow_link(page, "?mode=play&board=33x33")
    says(page, "32 × 32")


def test_a_bad_link_does_not_leave_a_dead_board(visit):
    bad = "?mode=play&board=5x5&start=1,1&moves=3258699"
    page = visit(bad, script=HOLDER)
    complains(page, "moves")
    says(page, "Click a square to start there")
    cell(page, (3, 3)).click()
    says(page, "1 of 25")
    assert route(page, 5) == [(3, 3)]
    follow_link(page, bad)
    unfold(page)
    enter(page, "#field-board", "6")
    says(page, "1 of 36")

    hold(page, "^run (questions.read|playing.position)")  # clicks that come faster than the referee
    for square in (4, 4), (2, 3), (2, 3), (1, 1):
        cell(page, square).click()
    let_go(page)
    says(page, "3 of 36")
    assert route(page, 6) == [(4, 4), (2, 3), (1, 1)]

    hold(page, "^run playing.rescue")  # help that was asked for in one position is not given later
    page.click("#finish")
    wait_until_held(page)
    page.click("#undo")
    let_go(page)
    press(page, "Redo")
    says(page, "3 of 36")


def test_a_click_while_python_loads_does_not_end_a_game(new_context, site):
    page = while_loading(new_context, site + "?mode=play&start=1,1&moves=34")
    says(page, "Waiting for Python")
    cell(page, (8, 8)).click()
    let_go(page)
    says(page, "3 of 64")
