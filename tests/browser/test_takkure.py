"""Takkure in the page: whole matches, the gestures that they take, and all round the board."""

from playwright.sync_api import expect

from tests.browser.clumsy import play_clumsily
from tests.browser.clumsy_coach import ClumsyCoach
from tests.browser.layout import SMALL_LAPTOP, SMALL_PHONE, assert_fits
from tests.browser.support import assert_accessible, moving, settle, snapshot, start_match
from tests.browser.takkure_coach import Coach

SHORT = 'format = 1\ngame = "takkure"\nname = "Short"\n[rules]\ntime_levels = 1'
PREFERRED = ("try", "pick_up", "charge", "move", "pass")


def choice(now):
    """Run at the line, and go for it. Everything else is as the page suggests."""
    kind, options = now["prompt"]["kind"], now["options"]
    if kind == "first_action":
        return options[0]
    if kind in ("second_action", "free_move"):
        for wanted in PREFERRED:
            # A move that goes nowhere, or ends on a rival's toes, cannot be pointed at.
            found = [one for one in options if one["kind"] == wanted and clear(now, one)]
            if found:
                return found[0]
        return {"kind": "end"}
    return now["default"]


def clear(now, action):
    if action["kind"] != "move":
        return True
    places = [player["at"] for player in now["board"]["players"] if player["at"]]
    ends = action["path"][-1:]
    return ends and all(abs(complex(*ends[0]) - complex(*place)) > 1150 for place in places)


def play_to_the_end(page, ticket):
    """Gives the gestures of each activation and each defence, and the prompts that were met."""
    coach, activations, defences, met = Coach(page), [], [], set()
    while settle(page) != "over":
        now = snapshot(page, ticket)
        kind, action, before = now["prompt"]["kind"], choice(now), coach.gestures
        if action["kind"] == "move" and not clear(now, action):
            action = {**action, "path": []}
        if kind not in met and kind in ("line_up", "half_time", "defence", "second_action"):
            assert_accessible(page)
        if kind not in met:
            assert_fits(page)
        met.add(kind)
        planning = coach.answer(action)
        while planning:
            met.add(coach.board.get_attribute("data-prompt"))
            coach.press(coach.board.locator("[data-offer]").first)
            planning = coach.confirm()
        spent = coach.gestures - before
        if kind == "first_action":
            activations.append(spent)
        elif kind == "second_action":
            activations[-1] += spent
        elif kind == "defence":
            defences.append(spent)
    now = snapshot(page, ticket)
    assert now["status"] == "finished"
    scores = [str(team["score"]) for team in now["board"]["teams"]]
    expect(page.get_by_role("dialog").locator("thead strong")).to_have_text(scores)
    expect(page.locator(".scoreboard .score")).to_have_text(scores)
    return activations, defences, met


def test_a_whole_match_is_played_with_a_mouse_in_few_gestures(visit):
    page = visit(viewport=SMALL_LAPTOP)
    wish = {"names": ["Seed 1", ""], "sides": ["yamato", "dorikin"], "pack": SHORT}
    ticket = start_match(page, "takkure", bot="random", **wish)
    activations, defences, met = play_to_the_end(page, ticket)
    assert met >= {"line_up", "plays", "set_up", "set_up_kickers", "template", "kick", "half_time"}
    # A drag, a click and two commits, with one more click to stay put.
    assert max(activations) <= 5
    assert set(defences) == {2}


def test_two_clumsy_friends_share_a_small_phone_in_spanish(visit):
    page = visit(phone=True, language="es", viewport=SMALL_PHONE)
    wish = {"names": ["Seed 1", "Blas"], "sides": ["yamato", "teriomorphs"]}
    pack = f"{SHORT}\nhalves = 1\nactivation_tokens = 2"
    ticket = start_match(page, "takkure", mode="shared", pack=pack, **wish)
    coach = ClumsyCoach(page, ticket)

    answered = play_clumsily(page, ticket, coach, look=lambda _: assert_fits(page))

    assert set(answered) >= {"line_up", "plays", "set_up", "kick", "first_action", "defence"}
    assert ["template", "orders"] in coach.plans
    assert any(plan[0] == "move" and len(plan) == 2 for plan in coach.plans)
    assert any(plan[-1] in ("pick_up", "pass") for plan in coach.plans)
    assert snapshot(page, ticket)["status"] == "finished"


def test_an_activation_is_played_by_keyboard_alone(visit):
    page = visit("#/lesson/takkure/first-move")
    coach, keys = Coach(page), page.keyboard
    # The board loads after the lesson's words, and learns of the keyboard only once it is there.
    expect(coach.pitch).to_be_visible()
    expect(page.locator("[data-next]")).to_be_focused()
    with moving(page):
        keys.press("Enter")
    expect(coach.pitch).to_be_focused()
    for _ in range(3):
        keys.press("Tab")
    expect(coach.player("home:ren")).to_be_focused()
    expect(coach.player("home:ren")).to_have_accessible_name(
        "Ren, Wing, Yamato. 7″ along, 7″ across"
    )
    keys.press("Enter")
    for key in ["ArrowRight"] * 11 + ["Shift+ArrowRight"]:
        keys.press(key)
    expect(coach.pitch.locator("[aria-live]")).to_have_text("12.6″ along, 7″ across. 5.6″ / 7″")
    keys.press("Enter")
    expect(coach.commit_button).to_be_enabled()
    with moving(page):
        keys.press("c")
    expect(coach.player("home:ren")).to_have_accessible_name(
        "Ren, Wing, Yamato. 12.6″ along, 7″ across. Pick up 83%. Activations: 1"
    )
    for _ in range(9):
        keys.press("Tab")
    expect(coach.offer("pick_up")).to_be_focused()
    expect(page.locator("[data-odds=pick_up]")).to_contain_text("83%")
    keys.press("Enter")
    with moving(page):
        keys.press("c")
    expect(page.get_by_role("button", name="Ren, Wing, Yamato, with the ball")).to_be_visible()


def test_a_line_up_is_picked_in_the_form(visit):
    page = visit("#/new/takkure")
    page.get_by_role("radio", name="Yamato", exact=True).first.check()
    page.get_by_label("Pick the line-up of Yamato now").check()
    page.get_by_role("radio", name="Mei, Scrum-half").check()
    assert_accessible(page)
    page.locator("form [type=submit]").click()
    expect(page.get_by_role("heading", name="Choose your set plays.")).to_be_visible()
    expect(page.locator(".field-of-play")).to_contain_text("Mei")


def test_the_calculator_gives_exact_odds_on_a_phone(visit):
    page = visit("#/odds/takkure", phone=True)
    fractions = page.locator(".fraction")
    expect(fractions).to_have_text(["1/12", "1/2", "1/3", "1/12"])
    page.get_by_label("Opposed", exact=True).tap()
    expect(fractions).to_have_text(["7/18", "7/18", "7/144", "25/144"])
    assert_accessible(page)
