"""Plays a whole match on a phone with doubled, late and misplaced taps.

A game supplies a function `select(hand, now)`. Given the snapshot, it selects an answer through
`hand`, and returns the actions that it means. Everything else is done here, and the test fails
if the page sends anything but those.
"""

import random

from playwright.sync_api import expect

from tests.browser.support import moving, settle, snapshot

# The page's events get their times from the test, so that a slow machine changes nothing.
_WATCH = """() => {
    Object.assign(window, { sent: new Map(), tapTime: 0 });
    Object.defineProperty(PointerEvent.prototype, "timeStamp", {
        get() { return (this.tapTime ??= tapTime); },
    });
    addEventListener("pointerdown", (press) => press.timeStamp, true);
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const command = JSON.parse(text);
        if (command.key && !/standing|here/.test(command.type)) sent.set(command.key, command);
        send.call(this, text);
    };
}"""
_TAKE_SENT = "[[...sent.values()], sent.clear()][0]"
_CONTROLS = """() => [...document.querySelectorAll(".board-box :is(button, [role=button])")]
    .filter((node) => !node.closest(".commit-bar, [inert]") && node.checkVisibility())
    .map((node) => node.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""

DOUBLED, LATE = 150, 900
"""Milliseconds after the last tap."""
SLIP = 14
"""How many pixels a finger may land from where it was aimed."""


class Hand:
    def __init__(self, page, seed):
        self.page = page
        # Apart, so that what the player decides does not depend on what a stray tap found.
        self.rng, self.slips = random.Random(seed), random.Random(seed + 1)
        self.last = (0, 0)

    def touch(self, x, y, after=LATE, slip=0):
        self.page.evaluate(f"tapTime += {after}")
        self.page.touchscreen.tap(*(at + self.slips.uniform(-slip, slip) for at in (x, y)))

    def tap_at(self, x, y, doubled=0.5):
        """A tap that lands, and perhaps a second beside it."""
        self.touch(x, y)
        self.last = (x, y)
        if self.slips.random() < doubled:
            self.touch(x, y, DOUBLED, SLIP)

    def tap(self, target, doubled=0.5):
        """Somewhere on a control, and seldom in its middle."""
        target.tap(trial=True)
        box = target.bounding_box()
        x = box["x"] + box["width"] * self.slips.uniform(0.3, 0.7)
        self.tap_at(x, box["y"] + box["height"] * self.slips.uniform(0.3, 0.7), doubled)


def _recover(hand):
    """Close what a stray tap opened, and take back what it selected."""
    page = hand.page
    while page.locator("dialog[open]").count():
        page.keyboard.press("Escape")
    back = page.locator("[data-take-back]")
    expect(page.locator(".commit-bar")).to_have_attribute("aria-busy", "false")
    for _ in range(5):
        if not back.is_enabled():
            break
        hand.tap(back, doubled=0)
    expect(page.locator("[data-commit]")).to_be_disabled()


def _fumble(hand):
    """Tap twice on or near something that was not wanted."""
    page = hand.page
    bar = page.locator(".commit-bar").bounding_box()["y"]
    places = [place for place in page.evaluate(_CONTROLS) if place[1] < bar - SLIP]
    for place in hand.slips.sample(places, min(1, len(places))):
        hand.touch(*place, slip=SLIP)
        if not page.locator("dialog[open]").count():
            hand.touch(*place, hand.slips.choice([DOUBLED, LATE]), SLIP)
    _recover(hand)


def play_clumsily(page, ticket, select, seed=1, look=lambda now: None):
    """Play a shared screen to the result. `look` sees each kind of prompt once, with its answer."""
    hand, commit, answered = Hand(page, seed), page.locator("[data-commit]"), []
    page.evaluate(_WATCH)
    while (phase := settle(page)) != "over":
        if phase == "curtain":
            hand.tap(page.locator("[data-lift]"))
            expect(page.locator(".stage")).to_have_attribute("data-phase", "deciding")
            hand.touch(*hand.last)
        expect(commit).to_be_disabled()
        if hand.slips.random() < 0.5:
            _fumble(hand)
            assert page.evaluate(_TAKE_SENT) == []

        now = snapshot(page, ticket, seat=snapshot(page, ticket)["to_act"])
        meant = select(hand, now)
        expect(commit).to_be_enabled()
        if now["prompt"]["kind"] not in answered:
            look(now)
        with moving(page):
            hand.tap(commit, doubled=0.8)
        if (phase := settle(page)) != "over":
            hand.touch(*hand.last)
            assert settle(page) == phase
        commands = page.evaluate(_TAKE_SENT)
        assert {command["type"] for command in commands} == {"act"}
        sent = [action for each in commands for action in [each["action"], *each.get("then", [])]]
        assert sent == meant, now["prompt"]
        answered.append(now["prompt"]["kind"])
    assert ticket["id"] in page.url
    return answered
