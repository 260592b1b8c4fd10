"""What the calculator says, of money and the newer games too."""

import re

import pytest

from helpers.calculator import PHONE, expect, expect_equities, expect_texts, pick
from wildhand import Game, Range, arrange, equity, holds, outs_by_pot
from wildhand.operations.arranging import most_valuable_first

pytestmark = pytest.mark.slow


@pytest.mark.also_on_the_site
def test_outs_that_win_and_that_split_stand_apart(visit):
    page = visit("As 5d", "Ah 3c", board="Ad Kc 9s 4h")
    (pot,) = outs_by_pot(["As 5d", "Ah 3c"], "Ad Kc 9s 4h")
    assert (len(pot.wins[1]), len(pot.gains[1])) == (3, 34)
    expect(page.locator("#outs .note")).to_have_text(["3 to win", "34 only to split"])
    expect(page.locator("#outs .wins .card")).to_have_count(3)


def test_only_a_certainty_reads_0_or_100(visit):
    page = visit("As Ks", "QQ,7d2c:0.001", board="Qs Js 2d 7c 7h")
    expect(page.locator("#answer .main .figure")).to_have_text(["0.00%", "100.00%"])
    page.fill("#field-1", "QQ,4d3c:0.001")
    expect(page.locator(".field label small:not(:empty)")).to_have_text(["<0.1%", ">99.9%"])
    page.fill("#field-board", "Qs Js 2d 7c")
    expect(page.locator("#next-Ts")).to_have_text(re.compile("100$"))
    expect(page.locator("#next-5h")).to_have_text(re.compile("<1$"))


def test_a_fault_is_always_named(visit):
    expect(visit("AhKh", "zz", board="Ah").locator("#answer")).to_have_text("Fix Seat 2 and Board to see the answer.")
    expect(visit("AA", "AA", "AA").locator("#answer .error")).to_contain_text("cannot all be dealt")
    page = visit(wild_cards="zz")
    expect(page.locator("#answer .error")).to_contain_text("zz")
    expect(page.locator("#setting-wild_cards")).to_have_attribute("aria-invalid", "true")


def test_advice_is_in_words_and_in_sight(visit):
    page = visit(tab="draw", hand="As Ks Qs Js Ts", context=PHONE)
    expect(page.locator("#advice")).to_have_text("Stand pat")
    expect(page.locator("#advice")).to_be_in_viewport()
    expect(page.locator("#pay-table tr").first).to_have_text("Royal flush800")
    page.select_option("#setting-play", "draw")
    page.fill("#field-hand", "As Ad 4c 3h 2s")
    expect(page.locator("#advice")).to_have_text(re.compile("Keep A.* A"))
    expect(page.locator("#answer")).to_contain_text("Against is empty")


def test_sampled_holds_that_are_too_close_to_call_are_marked(visit):
    values = [(0.5, 0.001), (0.499, 0.001), (0.4, 0.001)]
    page = visit(tab="draw", play="2-7")
    answer = {"holds": [{"keep": [], "discard": ["As"], "value": value, "stderr": error} for value, error in values]}
    page.route("**/hold", lambda route: route.fulfill(json=answer))
    page.fill("#field-hand", "As Ad 4c 3h 2s")
    expect(page.locator("#answer .figure")).to_have_text(["≈ 50.0%", "≈ 49.9%", "40.0%"])


def test_an_empty_seat_has_a_breakdown_and_its_figures_are_explained(visit):
    page = visit("AhKh", "", board="2h 7h 9c")
    expect(page.locator("#breakdown")).to_contain_text("Flush draw")
    expect(page.locator("#breakdown .note")).to_have_text(re.compile("counts combinations.*by weight"))
    page.select_option("#setting-jokers", "1")
    expect(page.locator("#breakdown .note").last).to_contain_text("nothing wild")


def test_long_text_is_not_cut_off(visit):
    fits = "element => element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight"
    page = visit("AhKh", "QQ+,AKs,AQs,AJs,KQs,T9s,98s,87s,76s,65s,54s,A5s-A2s,AKo:0.5", context=PHONE)
    assert page.locator("#answer .text").evaluate(fits)
    assert visit(tab="draw", hand="10s 10h 10d Qh Qd", context=PHONE).locator("#field-hand").evaluate(fits)


@pytest.mark.also_on_the_site
def test_bets_give_chips_and_pots(visit):
    page = visit("AhKh", "QsQc", "7c7d", "-", board="2h 8h 9c")
    page.click("#bets")
    expect(page.locator("#answer")).to_contain_text("Give all that each seat has put in")
    for key, amount in {"bet-0": "50", "bet-1": "200", "bet-2": "1,000", "dead_money": "7.50"}.items():
        page.fill(f"#field-{key}", amount)
    expect(page.locator("#note-bet-2")).to_contain_text("is no amount")
    page.fill("#field-bet-2", "200")
    result = equity(["AhKh", "QsQc", "7c7d", None], "2h 8h 9c", bets=[50, 200, 200, 0], dead_money=7.5)
    expect(page.locator("#answer .chips")).to_have_text(
        [*(f"Expects {each.chips:.2f}" for each in result.players[:3]), "Expects 0"]
    )
    expect(page.locator("#pots tr")).to_have_text(["Main pot157.50Seats 1, 2, 3", "Side pot 1300Seats 2, 3"])
    expect(page.locator("#outs")).to_contain_text("Side pot 1")
    page.fill("#field-board", "2h 8h 9c 3h 4d")
    expect(page.locator("#pots td:last-child")).to_have_text(["Seat 1 gets 157.50", "Seat 2 gets 300"])
    page.reload()
    expect(page.locator("#answer .badge")).to_have_text(["Gets 157.50", "Gets 300", "Gets 0", "Gets 0"])


def test_running_it_twice_and_two_boards(visit):
    page = visit("AhKh", "QsQc", board="2h 7h 9c")
    page.select_option("#setting-boards", "twice")
    scoop = equity(["AhKh", "QsQc"], boards=["2h 7h 9c"] * 2).players[0].win
    expect(page.locator("#answer .figure").nth(1)).to_have_text(f"{scoop:.2%}")
    page.click("#slots-run1")
    pick(page, "3 of hearts", "4 of clubs", "5 of clubs", "6 of clubs")
    expect(page.locator(".verdict")).to_have_text(
        [re.compile("Board 1: Seat 1 wins"), re.compile("Board 2: Seat 2 wins")]
    )
    page.select_option("#setting-boards", "double")
    page.fill("#field-board2", "As 8d 3c")
    expect_equities(page, ["AhKh", "QsQc"], boards=["2h 7h 9c", "As 8d 3c"])


def test_the_menu_groups_every_game(visit, server):
    page = visit("As Ks Qs", "7c 7d W", jokers=1)
    options = page.locator("#setting-variant optgroup option").evaluate_all("all => all.map(each => each.value)")
    assert sorted(options) == sorted(server("/games")[1]["variants"])
    expect(page.locator("optgroup[label='Three cards'] option")).to_have_count(4)
    page.select_option("#setting-variant", "teen-patti")
    expect(page.locator(".verdict")).to_contain_text("Seat 2 wins")


@pytest.mark.also_on_the_site
def test_arranging_7_and_13_cards(visit):
    page = visit()
    page.click("#tab-arrange")
    expect(page.locator("#answer")).to_have_text("Pick 7 more cards.")
    for cards in "As Ad Kh Kc 9s 5d 2h", "As Ad Kh Kc 9s 5d 2h 3h 4h 8c 8d Td Js":
        page.fill("#field-cards", cards)
        best = most_valuable_first(arrange(cards, game=Game()))[:5]
        expect(page.locator(".set-row > :nth-child(2)")).to_have_text(
            [row for each in best for row in each.descriptions()]
        )
        expect(page.locator(".set-row .figure").first).to_have_text(f"{best[0].chances[0]:.0%}")


def test_addresses_of_release_1_1_open_the_same_spot(visit):
    page = visit()
    root = page.url.partition("#")[0]
    page.goto(
        root + "#variant=omaha&seat=As+Ks+W+6d&seat=QQ%24ds&seat=9c+9d+8c+7d&deck=short&jokers=1&wild=any"
        "&wild_cards=Jh&board=6h+7h+9s+Tc&dead=Ac&lang=zh"
    )
    game = Game("omaha", "short", 1, "any", "Jh")
    expect_equities(page, ["As Ks W 6d", "QQ$ds", "9c 9d 8c 7d"], "6h 7h 9s Tc", dead="Ac", game=game)
    expect(page.locator("#tab-odds")).to_have_text("胜率")
    page.goto(root + "#variant=holdem&seat=&seat=&tab=draw&play=deuces-wild&hand=2s+Ks+Qs+7h+7d&against=Ac&gone=Js")
    best = holds("2s Ks Qs 7h 7d", pays="deuces-wild", dead="Js")[0]
    expect(page.locator("#answer .main .figure")).to_have_text([f"{best.value:.4f}"])
    page.select_option("#setting-play", "a-5")
    expect_texts(page, against="Ac")


@pytest.mark.also_on_the_site
def test_addresses_of_release_1_2_open_with_every_field(visit):
    page = visit(
        "AhKh",
        "-",
        "QQ",
        bet=["5", "1", "7.50"],
        dead_money="2",
        boards="twice",
        board="2h 7h 9c Td",
        run1="3c",
        run2="4c",
        dead="5c",
    )
    expect_texts(
        page, seat1="-", board="2h 7h 9c Td", run1="3c", run2="4c", dead="5c", dead_money="2", **{"bet-2": "7.50"}
    )
    page = visit(variant="holdem", tab="arrange", cards="As Ad Kh W 9s 5d 2h", jokers=1, wild="bug", wheel="second")
    expect(page.locator("#pai-gow")).to_be_disabled()
    page.click("#tab-odds")
    expect(page.locator("#setting-wild")).to_have_value("bug")


def test_addresses_of_release_2_0_open_with_every_field(visit):
    page = visit()
    root = page.url.partition("#")[0]
    page.goto(root + "#variant=teen-patti&seat=9c+Ks&seat=Ah+Ad&own_wild=lowest")
    expect_equities(page, ["9c Ks", "Ah Ad"], game=Game("teen-patti", own_wild="lowest"))
    page.goto(root + "#variant=2-7&seat=7c+4d+3h+2s&seat=Jd+9s+7h+5c+3d&draws=3&keep=J,7&stand=,T")
    for menu, value in {"setting-draws": "3", "keep-0": "J", "keep-1": "7", "stand-1": "T"}.items():
        expect(page.locator(f"#{menu}")).to_have_value(value)
    page.goto(root + "#variant=2-7&seat=&seat=&tab=draw&play=2-7&draws=2&hold_keep=7&hold_stand=,T")
    for menu, value in {"setting-draws": "2", "keep-hand": "7", "stand-against": "T"}.items():
        expect(page.locator(f"#{menu}")).to_have_value(value)
    page.goto(root + "#variant=holdem&tab=arrange&wheel=second&arrange_jokers=1&arrange_wild=bug&cards=AsAdKhW9s5d2h")
    expect(page.locator("#pai-gow")).to_be_disabled()
    page.click("#tab-odds")
    expect(page.locator("#setting-jokers")).to_have_value("0")


def test_each_pot_has_its_winner_and_an_uncalled_bet_is_returned(visit):
    page = visit("AhAd", "KsKd", "QsQd", "fold", board="2h 7c 9c 3d 4s", bet=["10", "100", "130,50", ""])
    winners = [
        re.compile("Main pot: Seat 1 wins"),
        re.compile("Side pot 1: Seat 2 wins. Pair of kings beats pair of queens"),
    ]
    expect(page.locator(".verdict")).to_have_text(winners)
    expect(page.locator("#pots tr").last).to_have_text("Returned30.50Seat 3")
    expect(page.locator("#share-1")).to_have_text("180")


def test_words_that_fit_the_spot(visit):
    expect(visit("AhKh", "QsQc", board="2h 7h 9c").locator("#outs .note")).to_have_text("15 to take the lead")
    expect(visit("As2d3h4c5s", "KsKd2c3c9h", variant="badacey").locator(".verdict")).to_have_text(
        [re.compile("^A-5: "), re.compile("^Badugi: ")]
    )
    expect(visit("AhKh", "", "", "", bet=[1000] * 4).locator(".chips").first).to_have_text(
        re.compile(r"Expects ≈ 1,\d{3}$")
    )
    expect(
        visit("AhKh", "QsQc", boards="twice", board="2h 7h 9c", run1="2c 3c 4c").locator("#note-run1")
    ).to_contain_text("at most 2")
    expect(visit("AhKh", "QsQc", bet=["1" + "0" * 14, "1"]).locator("#note-bet-0")).to_have_text(
        re.compile("^(?!bets).+")
    )
    expect(visit(variant="razz", deck="short", lang="zh").locator("#game-error")).to_contain_text("梭哈比小")
    pat = visit(tab="draw", play="2-7", hand="7c 5d 4h 3s 2c", against="8s 6s 3d 2d")
    expect(pat.locator("#answer")).to_contain_text("Equity after one draw. Exact.")
    expect(pat.locator(".main .figure")).to_have_text("100.0%")


@pytest.mark.also_on_the_site
def test_draws_and_each_seats_habits(visit):
    page = visit("7c 4d 3h 2s", "Js 9c 7d 5h 3s", variant="2-7")
    expect(page.locator(".habits")).to_have_count(0)
    page.select_option("#setting-draws", "3")
    page.select_option("#keep-0", "J")
    page.select_option("#stand-0", "J")
    page.reload()
    expect(page.locator("#share-0")).to_have_text(re.compile(r"87\.[4-6]%"))
    page = visit(tab="draw", play="2-7", hand="Kc 7d 5h 3s 2c")
    expect(page.locator(".makes").first).to_have_text("Makes a seven 17%, an eight 9%, a nine 9%")


@pytest.mark.also_on_the_site
def test_own_wild_and_what_a_range_flops(visit):
    page = visit("9c Ks 9h", "As Ad Kh", variant="teen-patti")
    page.select_option("#setting-own_wild", "highest")
    expect(page.locator(".verdict")).to_contain_text("Trail, kings beats trail, nines")
    expect(visit("AKs", "").locator("#breakdown")).to_contain_text(f"Top pair{Range('AKs').flops()['top_pair']:.1%}")
    expect(visit("JT98", "AAKK", variant="omaha", board="7c 6s 2d").locator("#breakdown")).to_contain_text("Wrap")


def test_pai_gows_rules_are_one_click_and_stay_on_their_tab(visit):
    page = visit(tab="arrange", cards="As Kd 2c 3h 4h W 9s")
    page.click("#pai-gow")
    page.reload()
    expect(page.locator(".stands small").first).to_have_text(re.compile("=[5A]"))
    page.click("#tab-odds")
    expect(page.locator("#setting-jokers")).to_have_value("0")


@pytest.mark.parametrize("width", [320, 360])
def test_a_small_phone_has_room_for_bets_and_for_the_maps_figures(visit, width):
    phone = PHONE | {"viewport": {"width": width, "height": 640}}
    page = visit("AhKh", "QsQc", board="2h 7h 9c Td", bet=["125000.50", "7"], context=phone)
    assert page.locator("#field-bet-0").evaluate("field => field.scrollWidth <= field.clientWidth")
    spare = """cell => {
        const text = new Range();
        text.selectNode(cell.lastChild);
        return cell.clientWidth - text.getBoundingClientRect().width;
    }"""
    assert page.locator("#next-3h").evaluate(spare) >= 3
