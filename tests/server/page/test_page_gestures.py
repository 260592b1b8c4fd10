"""No gesture changes the spot unasked."""

import pytest

from helpers.browsing import settle
from helpers.calculator import PHONE, expect, expect_equities, expect_texts, pick

pytestmark = pytest.mark.slow


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, start, right, down):
    """With a finger, which the browser itself may take for a scroll."""
    session = page.context.new_cdp_session(page)
    for step in range(11):
        point = {"x": start[0] + right * step / 10, "y": start[1] + down * step / 10}
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
        )
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_finger_scrolls_up_and_down_and_paints_across(visit):
    page = visit(context=PHONE)
    page.fill("#field-0", "As Ks")
    page.fill("#field-1", "QQ+")
    settle(page)
    cell = page.locator("#grid").get_by_text
    cell("A9s").tap()
    swipe(page, centre(cell("KQs")), centre(cell("KTs"))[0] - centre(cell("KQs"))[0], 0)
    expect_texts(page, seat1="QQ+,A9s,KTs+")
    before = page.evaluate("scrollY")
    swipe(page, centre(cell("QJs")), 5, -200)
    settle(page)
    assert page.evaluate("scrollY") > before + 100
    expect_texts(page, seat1="QQ+,A9s,KTs+")
    expect(page.locator("#grid [aria-pressed=true]")).to_have_count(7)


def test_after_back_a_card_goes_where_it_would_have_gone(visit):
    page = visit()
    pick(page, "Ace of hearts", "King of hearts", "Queen of spades", "Jack of clubs")
    page.go_back()
    expect(page.locator("#picker h2")).to_have_text("Pick for: Seat 2")
    pick(page, "Queen of clubs")
    expect_equities(page, ["AhKh", "QsQc"])


def test_the_grid_opens_for_the_seat_that_is_next(visit):
    page = visit()
    pick(page, "Ace of hearts", "King of hearts")
    page.click("#mode-1")
    page.locator("#grid").get_by_text("QQ").click()
    expect_texts(page, seat0="Ah Kh", seat1="QQ")


def test_enter_goes_to_the_next_field_and_tab_on_its_way_to_the_deck_chooses_none(visit):
    page = visit()
    page.click("#field-0")
    page.keyboard.type("As Kd\nAh Qd\n\n\n")
    expect(page.locator("#field-dead")).to_be_focused()
    expect_equities(page, ["AsKd", "AhQd"])
    page.click("#field-board")
    while not page.evaluate("document.activeElement.closest('#deck')"):
        page.keyboard.press("Tab")
    page.keyboard.press("End")
    page.keyboard.press("Space")
    expect_texts(page, board="2s", dead="")


def test_a_sixth_card_goes_nowhere(visit):
    page = visit(tab="draw", hand="As Ks Qs 7h")
    pick(page, "7 of diamonds", "2 of clubs")
    expect(page.locator("#picker h2")).to_contain_text("Full")
    expect_texts(page, hand="As Ks Qs 7h 7d", gone="")
    page.click("#slots-gone")
    pick(page, "2 of clubs")
    expect_texts(page, gone="2c")


def test_a_card_is_taken_back_from_a_field_with_an_error(visit):
    page = visit("AhKh Qh", "Qs Qc", board="2h 7h Qs")
    pick(page, "King of hearts", "Queen of spades")
    expect_texts(page, seat0="Ah Qh", seat1="Qs Qc", board="2h 7h")
    expect_equities(page, ["AhQh", "QsQc"], "2h 7h")


def test_clear_all_clears_what_is_hidden(visit):
    page = visit("AhKh", "QsQc", board="2h 7h 9c")
    page.select_option("#setting-variant", "razz")
    page.click("#clear-all")
    page.select_option("#setting-variant", "holdem")
    expect_texts(page, board="")


def test_an_address_may_spell_a_game_in_other_ways_and_says_what_it_lacks(visit):
    expect(visit(variant="PLO").locator("#setting-variant")).to_have_value("omaha")
    expect(visit(variant="gin").locator("#unknown")).to_contain_text("variant=gin")


def test_each_spot_that_is_typed_is_a_step_of_the_history(visit):
    page = visit("AhKh")
    for text in "QQ", "QQ+", "JJ", "":
        page.fill("#field-1", text)
        settle(page)
    for text in "JJ", "QQ+", "QQ", "":
        page.go_back()
        expect_texts(page, seat1=text)


def test_the_grid_shows_only_the_seats_own_range(visit):
    page = visit("KK+", "QQ+,AKz")
    expect(page.locator("#grid [aria-pressed=true]")).to_have_count(2)
    page.click("#field-1")
    page.locator("#grid").get_by_text("22").click(force=True)
    expect(page.locator("#picker .note")).to_contain_text("Fix or clear")
    expect(page.locator("#grid [aria-pressed=true]")).to_have_count(0)
    expect_texts(page, seat0="KK+", seat1="QQ+,AKz")


def test_two_jokers_are_a_class_too(visit):
    page = visit(jokers=2)
    page.click("#mode-1")
    for name in "WW", "AW":
        page.locator("#grid").get_by_text(name).click()
        settle(page)
    expect(page.locator("#grid [aria-pressed=true]")).to_have_count(2)
    assert set(page.input_value("#field-0").split(",")) == {"WW", "AW"}


def test_strokes_that_wait_outlive_a_change_of_seats(visit):
    page, held = visit("2c2d", "KK", "3c3d"), []
    page.route("**/range", lambda route: held.append(route), times=1)
    page.click("#field-1")
    for name in "AA", "QQ":
        page.locator("#grid").get_by_text(name).click()
    page.click("#add-seat")
    page.get_by_label("Remove: Seat 1").click()
    expect_texts(page, seat0="QQ+", seat1="3c3d", seat2="")
    assert len(held) == 1


def test_typing_in_the_game_menu_finds_a_game(visit):
    page = visit(tab="draw")
    page.focus("#setting-play")
    page.keyboard.type("deu", delay=60)
    expect(page.locator("#setting-play")).to_have_value("deuces-wild")


def test_the_maps_seat_and_the_order_of_the_streets_stay(visit):
    page = visit("AhKh", "QsQc", board="2h 7h 9c Td")
    page.select_option("#map-seat", "1")
    pick(page, "7 of hearts", "2 of hearts", "3 of spades", "4 of spades")
    expect_texts(page, board="3s 4s 9c Td")
    page.click("#field-board")
    pick(page, "5 of spades")
    expect(page.locator(".verdict")).to_be_visible()
    page.go_back()
    expect(page.locator("#map-seat")).to_have_value("1")


def test_the_focus_and_the_scroll_survive_a_change_of_seats(visit):
    page = visit(*["AA", "KK"] + ["2c 2d"] * 18, context={"viewport": {"width": 1280, "height": 500}})
    page.click("#add-seat")
    expect(page.locator("#field-20")).to_be_focused()
    page.get_by_label("Remove: Seat 20").click()
    expect(page.locator("#slots-19")).to_be_focused()
    assert page.evaluate("scrollY") > 300


def test_six_seats_leave_the_deck_in_sight_on_a_laptop(visit):
    page = visit("AhKh", "QsQc", "2c2d", "3c3d", "4c4d", "5c5d", context={"viewport": {"width": 1366, "height": 650}})
    for part in "#deck", "#field-board":
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_pinyin_is_no_fault_until_it_is_finished(visit):
    page = visit(context={"locale": "zh-CN"})
    session = page.context.new_cdp_session(page)
    page.click("#field-0")
    with page.expect_response("**/read"):
        session.send("Input.imeSetComposition", {"text": "heitao", "selectionStart": 6, "selectionEnd": 6})
    page.wait_for_timeout(100)
    expect(page.locator("[aria-invalid=true], .error:not(:empty)")).to_have_count(0)
    session.send("Input.insertText", {"text": "黑桃"})
    expect(page.locator("#note-0")).to_contain_text("无法识别")
    page.keyboard.type("A")
    expect_equities(page, ["As*", "random"])


def test_a_pick_leaves_another_seats_faulty_range_alone(visit):
    page = visit("", "AsKs, AhKh, AKx")
    pick(page, "King of hearts", "2 of clubs", "Ace of spades")
    expect_texts(page, seat0="Kh 2c", seat1="AsKs, AhKh, AKx", board="As")


@pytest.mark.parametrize("others", [[], ["3c3d"]])
def test_a_double_click_or_a_second_enter_removes_one_seat_and_no_more(visit, others):
    page = visit("AhKh", "QsQc", "2c2d", *others)
    place = centre(page.get_by_label("Remove: Seat 1"))
    for _ in range(2):
        page.mouse.click(*place)
        settle(page)
    page.keyboard.press("Enter")
    expect_equities(page, ["QsQc", "2c2d", *others])


def test_a_pick_lands_even_if_the_game_is_at_fault(visit):
    page = visit("AhKh", "Qs", wild_cards="zz")
    pick(page, "2 of clubs")
    expect_texts(page, seat0="AhKh", seat1="Qs 2c")


@pytest.mark.parametrize("text", ["-", "AA$ds"])
def test_a_pick_passes_over_a_fold_or_a_range_that_was_just_typed(visit, text):
    page = visit("AhKh2c2d", "QsQc3c3d", "", variant="omaha")
    page.fill("#field-2", text)
    settle(page)
    pick(page, "9 of clubs")
    expect_texts(page, seat2=text, board="9c")


def test_the_board_has_only_the_room_that_its_runs_leave(visit):
    page = visit("AhKh", "QsQc", boards="twice", board="2h 7h", run1="9c Td", run2="3c")
    page.click("#slots-board")
    pick(page, "4 of spades", "5 of spades")
    expect_texts(page, board="2h 7h 4s", run1="9c Td", run2="3c 5s")


def test_a_gap_in_the_board_outlives_a_visit_to_another_field(visit):
    page = visit("AhKh", "QsQc", board="2h 7h 9c Td")
    pick(page, "7 of hearts")
    page.click("#slots-0")
    pick(page, "3 of spades")
    expect_texts(page, board="2h 3s 9c Td")


def test_an_amount_is_one_step_of_the_history(visit):
    page = visit("AhKh", "QsQc")
    page.click("#bets")
    for digit in "250":
        page.locator("#field-bet-0").press(digit)
        settle(page)
    page.go_back()
    expect(page.locator("#field-bet-0")).to_have_value("")


def test_nobody_folds_on_the_draw_tab(visit):
    page = visit(tab="draw", play="2-7", hand="7c 5d 4h 2s Kd", against="-")
    expect(page.locator("#note-against")).to_contain_text("Nobody folds")


def test_percentages_beside_a_side_pot_say_which_pot_they_are_for(visit):
    page = visit("AhKh", "QsQc", "2c2d")
    page.click("#bets")
    for seat in range(3):
        page.fill(f"#field-bet-{seat}", "100")
    expect(page.locator("#pots tr")).to_have_count(1)
    expect(page.get_by_text("are for the main pot")).to_have_count(0)
    page.fill("#field-bet-0", "50")
    expect(page.get_by_text("are for the main pot")).to_be_visible()


@pytest.mark.parametrize("key", ["Tab", "Enter"])
def test_the_keyboard_chooses_the_field_that_it_enters(visit, key):
    page = visit()
    page.click("#field-board")
    while page.evaluate("document.activeElement.id") != "field-dead":
        page.keyboard.press(key)
    pick(page, "2 of clubs")
    expect_texts(page, board="", dead="2c")


def test_the_next_card_goes_to_the_first_field_with_room(visit):
    page = visit("AhKh", "QsQc", board="2h 7h 9c Td 3d")
    page.click("#clear-0")
    page.click("#clear-1")
    pick(page, "2 of clubs", "3 of clubs", "4 of clubs", "5 of clubs")
    expect_texts(page, seat0="4c 5c", seat1="2c 3c")


def test_a_tab_keeps_the_place_of_its_next_card(visit):
    page = visit("AhKh", "")
    page.fill("#field-board", "2h 7h 9c")
    page.click("#tab-draw")
    page.click("#tab-odds")
    pick(page, "2 of clubs")
    expect_texts(page, seat1="", board="2h 7h 9c 2c")


def test_cards_in_dealing_order_make_two_runs(visit):
    page = visit("AhKh", "QsQc", boards="twice")
    pick(page, *(f"{rank} of clubs" for rank in range(2, 9)))
    expect_texts(page, board="2c 3c 4c", run1="5c 6c", run2="7c 8c")


def test_one_edit_at_a_human_pace_is_one_step(visit):
    page = visit()
    before = page.evaluate("history.length")
    for field, text in ("#field-0", "As Kd"), ("#field-1", "QQ+"), ("#setting-wild_cards", "2"), ("#field-0", " "):
        page.click(field)
        for key in text:
            page.keyboard.type(key)
            settle(page)
            expect(page.locator("#notices")).to_have_text("")
    assert page.evaluate("history.length") == before + 4


def test_a_rank_with_no_suit_is_a_fault_once_its_field_is_left(visit):
    page = visit()
    page.locator("#field-board").press_sequentially("2h 7")
    page.keyboard.press("Enter")
    expect(page.locator("#note-board")).not_to_be_empty()


def test_a_typo_in_a_range_keeps_the_grid_and_its_text(visit):
    page = visit("QQ+,AhKh,AJz")
    page.locator("#grid").get_by_text("22").click(force=True)
    settle(page)
    expect_texts(page, seat0="QQ+,AhKh,AJz")


def test_a_browser_that_cannot_join_signals(visit):
    page = visit()
    page.add_init_script("delete AbortSignal.any; delete AbortSignal.timeout")
    page.reload()
    page.fill("#field-0", "AhKh")
    expect_equities(page, ["AhKh", "random"])
