"""Gives any Takkure action as a person would: on the pitch, with cards, and with few buttons."""

from tests.browser.support import moving, settle, version

LOCATE = """(node, point) => {
    const scroller = node.closest(".scroller");
    const find = () => {
        const box = node.getBoundingClientRect();
        if (!point) return [box.x + box.width / 2, box.y + box.height / 2];
        const [left, top] = node.dataset.origin.split(",").map(Number);
        const [x, y] = point.map((value) => (value * node.dataset.inch) / 1000);
        const upright = node.dataset.upright === "true";
        return [box.x + left + (upright ? y : x), box.y + top + (upright ? -x : y)];
    };
    if (!scroller.contains(document.elementFromPoint(...find()))) {
        scroller.scrollTop += find()[1] - scroller.getBoundingClientRect().top - 60;
    }
    return find();
}"""

_MOVED_ON = """([version, planned]) => document.querySelector(".stage").dataset.version != version
    || document.querySelector("[data-planned]").dataset.planned > planned"""


def wanted_in(scenario):
    """For each stop of a lesson, the action asked of the learner, or None if he only reads."""
    stops = [step for step in scenario.steps if step.learner or step.say]
    return [step.choose if step.learner else None for step in stops]


class Coach:
    """With a mouse, or with a finger if the page is a phone's. `gestures` counts what he does."""

    def __init__(self, page):
        self.page = page
        self.touch = page.viewport_size["width"] < 500
        self.board = page.locator(".board-box .board")
        self.pitch = self.board.get_by_role("application")
        self.commit_button = self.board.locator("[data-commit]")
        self.gestures = 0

    def pixel(self, point):
        """Where a point of the pitch is on the screen, once it is scrolled into sight."""
        return self.pitch.evaluate(LOCATE, point)

    def player(self, name):
        return self.pitch.locator(f'[data-player="{name}"]')

    def centre(self, name):
        return self.player(name).evaluate(LOCATE)

    def offer(self, name):
        return self.board.locator(f'[data-offer="{name}"]')

    def _anew(self):
        """The page drops a quick second tap on one spot, unless a press elsewhere comes between."""
        self.gestures += 1
        self.page.locator("body").dispatch_event("pointerdown")

    def press(self, locator, **options):
        self._anew()
        (locator.tap if self.touch else locator.click)(**options)

    def hit(self, pixel):
        self._anew()
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*pixel)

    def pick(self, name):
        self.hit(self.centre(name))

    def drag(self, name, point):
        if self.touch:
            if self.player(name).get_attribute("aria-pressed") != "true":
                self.pick(name)
            self.hit(self.pixel(point))
            return
        self._anew()
        self.page.mouse.move(*self.centre(name))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(point), steps=2)
        self.page.mouse.up()

    def card(self, name):
        if self.board.locator("[data-hand]").count():
            self.press(self.board.locator("[data-hand]"))
        self.press(self.board.locator(f'[data-card="{name}"]'))

    def confirm(self):
        return self.moved_on(lambda: self.press(self.commit_button))

    def moved_on(self, gesture):
        """Make it, and wait for the next decision. True if that is a further step of one plan."""
        before, planned = version(self.page), self.planned
        gesture()
        self.page.wait_for_function(_MOVED_ON, arg=[before, planned])
        return version(self.page) == before

    @property
    def planned(self):
        return int(self.board.get_attribute("data-planned"))

    def select(self, action):
        getattr(self, f"_{action['kind']}", self._listed)(action)

    def answer(self, action):
        self.select(action)
        return self.confirm()

    def follow(self, wanted, look=lambda: None):
        """Complete the lesson that is open. `look` is called at each stop, before leaving it."""
        for action in wanted:
            assert settle(self.page) == ("deciding" if action else "reading")
            if action:
                self.select(action)
                look()
                self.confirm()
            else:
                look()
                with moving(self.page):
                    self.press(self.page.locator("[data-next]"))
        assert settle(self.page) == "over"

    def _id(self, action):
        parts = [",".join(one) if isinstance(one, list) else str(one) for one in action.values()]
        return " ".join(parts)

    def _listed(self, action):
        self.press(self.offer(self._id(action)))

    def _as_suggested(self, action):
        self.press(self.board.locator("[data-offer]").first)

    _line_up = _plays = _half_time = _set_up = _orders = _as_suggested

    def _place(self, action):
        self.hit(self.pixel(action.get("at") or action["to"]))

    _template = _place_ball = _spot = _push = _place

    def _named(self, action):
        self.pick(action["player"])

    _kick = _named

    def _card(self, action):
        self.card(action["card"])
        self.pick(action["player"])

    def _own_action(self, action):
        self.pick(action["player"])
        self.press(self.offer(action["kind"]))

    _stand_up = _ground_pass = _wait = _own_action

    def _play(self, action):
        self.card(action["play"])
        for partner in reversed(action["players"]):
            self.pick(partner)
        self.hit(self.pixel(action["path"][-1]))

    def _move(self, action):
        path, name = action["path"], action.get("player")
        if name is None:
            self.hit(self.pixel(path[-1]))
        elif not path:
            self.pick(name)
            self.press(self.offer("stay"))
        elif len(path) == 1:
            self.drag(name, path[0])
        else:
            self.pick(name)
            self.press(self.offer("turn"))
            self.hit(self.pixel(path[0]))
            self.hit(self.pixel(path[1]))

    def _roll(self, action):
        for card in action.get("cards", []):
            self.card(card)
        for _ in range(action.get("boost", 0)):
            self.press(self.offer("boost"))
        self.press(self.offer(action.get("receiver", action["kind"])))

    _pass = _pick_up = _dodge = _charge = _try = _roll
