"""Answers Kumite's prompts on the board, as a person would."""

import re

from playwright.sync_api import expect

from tests.browser.support import moving, settle

MATS = ("ancient", "traditional", "classic", "street", "cage", "dojo", "ring")

# No roll gives a mat, so it is always a free choice; and the fighters start within reach.
SHORT_MATCH = """
format = 1
game = "kumite"
name = "Short"
rules = { rounds = 2, home_start = "d4", away_start = "d5" }
""" + "".join(f"mats.{mat}.rolls = []\n" for mat in MATS)

# What a keen beginner points at, best first.
_KEEN = {
    "mat": [".choosing button"],
    "deck": [".choosing button"],
    "face": [".arrow"],
    "give-way": [".arrow"],
    "turn": [".hand .ready", ".walk.opens", ".closer"],
    "defend": [".hand .ready", ".closer"],
}


def prompt_of(page):
    return page.locator(".kumite").get_attribute("data-prompt")


def keenest(page):
    places = (page.locator(selector) for selector in _KEEN.get(prompt_of(page), [".closer"]))
    return next(place.first for place in places if place.count())


def click(target):
    target.click()


def tap(target):
    target.tap()


def press(target):
    """Reach it with Tab, or with the arrow keys on the mat, and press Enter."""
    page = target.page
    way_to = """(target) => {
        const from = document.activeElement;
        if (from === target) return "Enter";
        if (!from.closest(".mat") || !target.closest(".mat"))
            return from.compareDocumentPosition(target) & 2 ? "Shift+Tab" : "Tab";
        const origin = target.matches(".arrow") ? null : from;
        const way = ["north", "east", "south", "west"].findIndex((w) => target.matches("." + w));
        if (!origin) return "Arrow" + ["Up", "Right", "Down", "Left"][way];
        const [x, y] = [target.offsetLeft - from.offsetLeft, target.offsetTop - from.offsetTop];
        return "Arrow" + (Math.abs(x) > 2 ? (x > 0 ? "Right" : "Left") : y > 0 ? "Down" : "Up");
    }"""
    for _ in range(30):
        key = target.evaluate(way_to)
        page.keyboard.press(key)
        if key == "Enter":
            return
    raise AssertionError(f"The keyboard cannot reach {target}")


def commit(page, point=click):
    button = page.locator("[data-commit]")
    with moving(page):
        if point is press:
            expect(button).to_be_enabled()
            page.keyboard.press("c")
        else:
            point(button)


def answer(point, target):
    point(target)
    commit(target.page, point)


def lift_curtain(page, point):
    if settle(page) == "curtain":
        point(page.locator("[data-lift]"))
        expect(page.locator(".stage")).to_have_attribute("data-phase", "deciding")


def play_out(page, point):
    """Play to the result, and give the kinds of prompt that were answered."""
    answered = set()
    while settle(page) != "over":
        lift_curtain(page, point)
        answered.add(prompt_of(page))
        answer(point, keenest(page))
    return answered


def follow(page, point, until=None):
    """Do what a lesson marks on the board, to its end or until something is on show."""
    while (phase := settle(page)) != "over" and not (until and page.locator(until).count()):
        if phase == "reading":
            with moving(page):
                point(page.locator("[data-next]"))
            continue
        marked = page.locator(".kumite .hinted")
        if re.search("Turn|Girar|Get up|Levantarse", marked.inner_text()):
            point(marked)
            marked = page.locator(".arrow.hinted")
        answer(point, marked)


def select_at_random(hand, now):
    """For `play_clumsily`. What is meant comes from the server's controls, not from the page."""
    page, rng, controls = hand.page, hand.rng, now["controls"]
    kind, cards = controls["prompt"], page.locator(".hand button")
    offers = list(enumerate(controls["cards"]))
    usable = [(index, offer["action"]) for index, offer in offers if not offer["refusal"]]
    if kind in ("mat", "deck"):
        action = rng.choice(controls["others"])
        entries = now["details"]["catalogue"][page.get_attribute("html", "lang")][f"{kind}s"]
        [name] = [each["name"] for each in entries if each["id"] == action[kind]]
        hand.tap(page.locator(".choosing button", has=page.get_by_text(name, exact=True)))
        return [action]
    if kind in ("face", "give-way"):
        action = rng.choice(controls["facings"] + controls["ways"])["action"]
        if kind == "face":
            action = now["default"]
        hand.tap(page.locator(f".arrow.{action.get('facing') or action['direction']}"))
        return [action]
    if kind in ("mulligan", "discard", "give-up"):
        left = now["prompt"]["params"]["left"]
        marked = rng.sample(usable, min(len(usable), rng.randint(kind == "give-up", left)))
        for index, _ in marked:
            hand.tap(cards.nth(index))
        if marked:
            stops_short = len(marked) < left and kind != "give-up"
            return [action for _, action in marked] + [{"kind": "keep"}] * stops_short
    elif usable and rng.random() < 0.8:
        index, action = rng.choice(usable)
        hand.tap(cards.nth(index))
        return [action]
    elif walks := [walk for walk in controls["walks"] if walk["cards"] or rng.random() < 0.1]:
        walk = rng.choice(walks)
        hand.tap(page.locator(f".walk[aria-label*=' {walk['square']}:']"))
        return walk["actions"]
    hand.tap(page.locator(".closer").first)
    return controls["others"][:1]
