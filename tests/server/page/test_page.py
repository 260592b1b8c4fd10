"""The calculator, in a real browser against a real server."""

import re

import pytest

from helpers.browsing import settle
from helpers.calculator import expect, expect_equities, pick
from helpers.serving import serving
from wildhand import Game, Range, Variant, equity, equity_by_card, holds

pytestmark = pytest.mark.slow


@pytest.mark.also_on_the_site
def test_clicked_cards_fill_the_seats_and_the_board(visit):
    page = visit()
    pick(page, "Ace of hearts", "King of hearts", "Queen of spades", "Queen of clubs")
    pick(page, "2 of hearts", "7 of hearts", "9 of clubs")
    expect_equities(page, ["AhKh", "QsQc"], "2h 7h 9c")
    expect(page.locator("#method")).to_have_text("Exact: all 990 deals")
    expect(page.locator("#deck [aria-pressed=true]")).to_have_count(7)
    expect(page.locator("#outs .card")).to_have_count(15)
    share = equity_by_card(["AhKh", "QsQc"], "2h 7h 9c")[42].equities[0]
    expect(page.locator("#next-Qh")).to_have_attribute("aria-label", f"Queen of hearts: {share:.1%}")
    page.click("#next-Qh")
    expect(page.locator("#field-board")).to_have_value("2h 7h 9c Qh")
    pick(page, "King of hearts")
    expect_equities(page, ["Ah*", "QsQc"], "2h 7h 9c Qh")


@pytest.mark.also_on_the_site
def test_typed_notation_games_and_seats(visit):
    page = visit()
    page.select_option("#setting-variant", "omaha-hi-lo")
    page.select_option("#setting-jokers", "1")
    page.click("#add-seat")
    players = ["黑A 方2 鬼 红3", "K♠ K♦ Q♠ J♦", "9c9d8c7d"]
    for seat, text in enumerate(players):
        page.fill(f"#field-{seat}", text)
    page.fill("#field-board", "4c 5s Th")
    game = Game("plo8", jokers=1)
    expect_equities(page, players, "4c 5s Th", game=game)
    own = equity(players, "4c 5s Th", game=game).players[0]
    expect(page.locator("#answer .seat").first.locator(".figure")).to_have_text(
        [f"{share:.2%}" for share in (own.equity, own.win, own.high_win, own.low_win)]
    )
    expect(page.locator("#deck").get_by_label("Joker")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Remove: Seat 2").click()
    expect_equities(page, players[::2], "4c 5s Th", game=game)


def test_the_servers_own_variant_is_a_choice_and_its_name_stays_text(visit):
    with serving("--variant", '{"name": "<i>Ours</i>", "hole": 3, "board": 5}') as own:
        page = visit("AsKsQs", "2c2d7h", port=own.port, board="Js 9d 3c")
        expect(page.locator("#setting-variant option:checked")).to_have_text("<i>Ours</i>")
        expect_equities(page, ["AsKsQs", "2c2d7h"], "Js 9d 3c", game=Game(Variant("Ours", 3, 5)))


def test_a_sample_shows_its_error(visit):
    page = visit("AhKh", "", "", "")
    expect(page.locator("#method")).to_have_text(re.compile(r"Sampled: [\d,]+ deals, standard error 0\.0\d\d%"))


@pytest.mark.also_on_the_site
def test_the_grid_and_the_text_stay_in_step(visit):
    page = visit("AhKh", "QQ+,AKs:0.5", board="Ks 7h 2h")
    page.click("#field-1")
    cell = page.locator("#grid").get_by_text
    expect(page.locator("#grid [aria-pressed=true]")).to_have_text(["AA", "KK", "QQ"])
    expect(page.locator("#grid [aria-pressed=mixed]")).to_have_text(["AKs"])
    cell("A5s").hover()
    page.mouse.down()
    cell("A3s").hover()
    page.mouse.up()
    cell("KK").click()
    page.select_option("#brush", "0.25")
    cell("T9s").press("Space")
    text = "AA,QQ,A5s-A3s,AKs:0.5,T9s:0.25"
    expect(page.locator("#field-1")).to_have_value(text)
    expect_equities(page, ["AhKh", text], "Ks 7h 2h")
    expect(page.locator("#breakdown .bar")).to_have_count(len(Range(text).without("AhKh").breakdown("Ks 7h 2h")))
    page.fill("#field-1", "33-22")
    expect(page.locator("#grid [aria-pressed=true]")).to_have_text(["33", "22"])


@pytest.mark.also_on_the_site
def test_a_showdown_says_what_plays_and_why(visit):
    page = visit("As 2d", "Ad Qc", variant="holdem", wild="any", wild_cards="2", board="Ah 9c 9d 7s 4h")
    expect(page.locator(".verdict")).to_have_text(
        "Seat 1 wins. Full house, aces over nines beats two pair, aces and nines."
    )
    expect(page.locator(".played").first.locator(".card")).to_have_count(5)
    expect(page.locator(".stands")).to_have_text(re.compile("2♦.=A"))
    page.fill("#field-0", "As Kd")
    expect(page.locator(".verdict")).to_have_text(re.compile("Seat 1 wins.*king.* beats .*queen"))


def test_clicks_follow_typed_text_and_never_wipe_a_fault(visit):
    page = visit(board="2h 7h 9")
    page.fill("#field-0", "As")
    page.evaluate("['King', 'Queen', 'Jack'].map(r => document.querySelector(`[aria-label='${r} of hearts']`).click())")
    expect(page.locator("#field-1")).to_have_value("Qh Jh")
    expect(page.locator("#field-0")).to_have_value("As Kh")
    pick(page, "3 of clubs")
    expect(page.locator("#field-board")).to_have_value("2h 7h 9 3c")


def test_a_stroke_is_dropped_if_the_spot_is_cleared_first(visit):
    page, held = visit("", "KK"), []
    page.route("**/range", lambda route: held.append(route))
    page.click("#mode-1")
    with page.expect_request("**/range"):
        page.locator("#grid").get_by_text("AA").click()
    page.click("#clear-all")
    settle(page)
    held[0].continue_()
    expect(page.locator("#grid [aria-pressed=true]")).to_have_count(0)
    expect(page.locator("#field-0")).to_have_value("")


def test_a_low_keeps_its_capital(visit):
    page = visit("7s5d4c3h2d", "KsQdJc9h2s", variant="2-7")
    expect(page.locator(".verdict")).to_have_text("Seat 1 wins. 7-5-4-3-2 low beats K-Q-J-9-2 low.")


@pytest.mark.also_on_the_site
def test_holds_best_first(visit):
    page = visit(hand="As Ks Qs 7h")
    page.click("#tab-draw")
    expect(page.locator("#answer")).to_have_text("Pick 1 more card.")
    pick(page, "7 of diamonds")
    values = [f"{hold.value:.4f}" for hold in holds("As Ks Qs 7h 7d", pays="jacks-or-better")]
    expect(page.locator("#answer .figure")).to_have_text(values[:6])
    page.click("#show-all")
    expect(page.locator("#answer .figure")).to_have_text(values)
    page.select_option("#setting-play", "2-7")
    expect(page.locator(".hold .cards").first).to_have_attribute("aria-label", re.compile("Keep 7 of [a-z]+$"))


@pytest.mark.also_on_the_site
def test_a_link_and_the_back_button_restore_the_spot(visit):
    page = visit("AhKh", "QQ")
    page.select_option("#setting-jokers", "2")
    page.locator("#field-board").press_sequentially("2h 7h W")
    expect_equities(page, ["AhKh", "QQ"], "2h 7h W", game=Game(jokers=2))
    page.reload()
    expect_equities(page, ["AhKh", "QQ"], "2h 7h W", game=Game(jokers=2))
    page.go_back()
    expect_equities(page, ["AhKh", "QQ"], game=Game(jokers=2))
    page.go_back()
    expect_equities(page, ["AhKh", "QQ"])
    expect(page.locator("#setting-jokers")).to_have_value("0")


def test_an_address_that_makes_no_sense_still_opens(visit):
    page = visit(*[""] * 40, variant="__proto__", jokers="9", tab="x", play="constructor", dead="2c 3c 4c 5c")
    expect(page.locator("#fields-error")).to_contain_text("seats 21, not 23")


def test_a_slow_answer_never_replaces_a_newer_one(visit):
    page, held = visit("AhKh", "QsQc"), []
    # So that the old request is not cancelled, and its answer does arrive.
    page.evaluate("() => { const plain = fetch; fetch = (url, given) => plain(url, {...given, signal: null}); }")
    page.route("**/equity", lambda route: held.append(route) if "2c" in route.request.post_data else route.continue_())
    with page.expect_request("**/equity"):
        page.fill("#field-1", "2c 2d")
    page.fill("#field-1", "As Ad")
    expect_equities(page, ["AhKh", "AsAd"])
    with page.expect_event("requestfinished"):
        held[0].continue_()
    page.wait_for_timeout(300)
    expect_equities(page, ["AhKh", "AsAd"])


def test_an_error_stands_beside_its_field_as_text(visit, server):
    markup = "<img src=x onerror=alert(1)>"
    page = visit("AhKh", markup, board="Ah")
    expect(page.locator("#note-1")).to_contain_text("cannot read '<img'")
    expect(page.locator("#note-board")).to_have_text("Ah is given twice")
    expect(page.locator("[aria-invalid=true]")).to_have_count(2)
    expect(page.locator("main img, #answer .figure")).to_have_count(0)
    page.fill("#field-1", "AA")
    page.fill("#field-board", "As Ad 2c")
    expect(page.locator("#note-1")).to_have_text("every hand of the range clashes with a known card")
    page.fill("#field-1", "2d W")
    expect(page.locator("#note-1")).to_have_text("a joker is given, but the deck has none")
    page.fill("#field-1", "KK@0.5")
    expect(page.locator("#note-1.error")).to_contain_text("write :0.5 for that fraction")
    page.fill("#setting-wild_cards", markup)
    expect(page.locator("#game-error")).to_contain_text("<img")
    policy = page.request.get(page.url).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert server("/page/types.d.ts")[0] == server("/page/..%2Fapp.py")[0] == 404


def test_a_server_that_is_away_says_so_and_is_asked_again(visit):
    with serving("--jokers", "1") as first:
        page = visit("AhKh", "QsQc", port=first.port)
    page.fill("#field-1", "Qs W")
    expect(page.locator("#away")).to_contain_text("The server is away")
    with serving("--port", str(first.port)):
        expect_equities(page, ["AhKh", "Qs W"], game=Game(jokers=1))
        expect(page.locator("#away")).to_be_hidden()


def test_chinese(visit):
    page = visit("AsKs", "QdQc", board="Qs Js Ts 2c 3d", context={"locale": "zh-CN"})
    expect(page.locator(".verdict")).to_contain_text("座位 1 获胜。“皇家同花顺”")
    names = page.locator("option").all_inner_texts()
    page.click("#tab-draw")
    assert not [name for name in names + page.locator("option").all_inner_texts() if re.fullmatch(r"[a-zA-Z -]+", name)]
    page.click("#language")
    page.reload()
    expect(page.locator("#tab-odds")).to_have_text("Odds")


@pytest.mark.also_on_the_site
def test_errors_are_in_the_language_of_the_page(visit):
    page = visit("AhKh", "2d W", board="Ah", context={"locale": "zh-CN"})
    expect(page.locator("#note-1")).to_have_text("给出了一张鬼牌，但牌组里没有鬼牌")
    expect(page.locator("#note-board")).to_have_text("Ah 出现了两次")
    page.fill("#field-1", "AA")
    page.fill("#field-board", "As Ad 2c")
    expect(page.locator("#note-1")).to_have_text("范围中的每一手牌都与已知的牌冲突")
    page.click("#language")
    expect(page.locator("#note-1")).to_have_text("every hand of the range clashes with a known card")


def test_a_game_that_cannot_be_played_is_not_explained_in_json(visit):
    page = visit("AhKh", "QsQc", jokers="1", wild="bug", wild_cards="2")
    expect(page.locator("#game-error")).to_have_text(
        "the bug is a rule for jokers alone, so it cannot go with other wild cards"
    )


def test_by_keyboard(visit):
    page = visit()
    for _ in range(20):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.id") == "field-0":
            break
    page.keyboard.type("Ah")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#deck button").first).to_be_focused()
    for key in "ArrowRight", "ArrowDown", "Enter", "End", "Space":
        page.keyboard.press(key)
        settle(page)
    expect_equities(page, ["AhKh", "2h*"])


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_nothing_sticks_out_at_360_pixels(visit, lang):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
    for seats, spot in [
        (["AhKh", "QQ+," * 30, ""], {"board": "2h 7h 9c Td"}),
        (["As2s3d4dKcW", "AAKK"], {"variant": "omaha6-hi-lo", "jokers": 2, "board": "2h 7h 9c 5d"}),
        (["As 2s 3d 4d Kc Kd 8h", "Qs Qd Qc 9s 9d 5h 6h"], {"variant": "stud-hi-lo"}),
        ([], {"tab": "draw", "hand": "As Ks Qs 7h 7d"}),
        ([], {"tab": "arrange", "cards": "As Ad Kh Kc 9s 5d 2h 3h 4h 8c 8d Td Js"}),
        (["AhKh", "-", "QsQc"], {"bet": ["1000000.25", "5", "70"], "boards": "twice", "board": "2h 7h 9c"}),
    ]:
        page = visit(*seats, lang=lang, context=phone, **spot)
        assert page.locator("#answer .card").count()
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_light_and_dark_and_suits_without_colour(visit):
    pages = [visit(context={"color_scheme": scheme}) for scheme in ("light", "dark")]
    light, dark = (page.evaluate("getComputedStyle(document.body).backgroundColor") for page in pages)
    assert int(re.findall(r"\d+", light)[0]) > 200 > 50 > int(re.findall(r"\d+", dark)[0])
    assert len(set(pages[0].locator("#deck button").all_inner_texts())) == 52
