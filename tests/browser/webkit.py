"""WebKitGTK, the engine of Safari, driven by Selenium on a display of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, WebKitGTK, WebKitGTKService

from tests.browser.support import PATIENCE
from tests.support.server import wait_until

# Its driver passes on nothing from the console, so the page keeps a list.
_NOTE_FAULTS = """if (!window.faults) {
    window.faults = [];
    addEventListener("error", ({ message }) => faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
    addEventListener("securitypolicyviolation", (breach) => faults.push(breach.violatedDirective));
    console.error = (...parts) => faults.push(parts.join(" "));
}"""


@contextmanager
def _display():
    """Xvfb picks a free number, and writes it once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(url, home):
    with _display() as display:
        own = {"DISPLAY": display, "HOME": str(home), "LANG": "en_GB.UTF-8", "LC_ALL": ""}
        # With no graphics card, compositing costs most of the time.
        env = {**os.environ, **own, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        with WebKitGTK(service=service) as driver:
            driver.set_script_timeout(PATIENCE / 1000)
            yield Window(driver, url)


class Window:
    def __init__(self, driver, url):
        self.driver = driver
        self.url = url

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return ({expression})", *arguments)

    def until(self, expression, *arguments):
        try:
            return wait_until(lambda: self.evaluate(expression, *arguments), PATIENCE / 1000, 0.1)
        except AssertionError:
            shown = self.evaluate("[location.hash, window.faults, document.body.innerText]")
            raise AssertionError(f"never {arguments or expression}, in {shown}") from None

    def open(self, route):
        self.driver.get(f"{self.url}/#/{route}")
        self.driver.execute_script(_NOTE_FAULTS)

    def reload(self):
        assert not (faults := self.faults()), faults
        self.driver.refresh()
        self.driver.execute_script(_NOTE_FAULTS)

    def faults(self):
        return self.evaluate("window.faults?.splice(0) ?? []")

    def find(self, selector, text=""):
        """The first that is enabled and has this text, once there is one."""
        script = """[...document.querySelectorAll(arguments[0])].find((each) =>
            !each.matches(":disabled, [aria-disabled=true]")
            && (each.ariaLabel + each.textContent).includes(arguments[1]))"""
        return self.until(script, selector, text)

    def click(self, selector, text=""):
        def clicked():
            target = self.find(selector, text)
            try:
                self.evaluate("arguments[0].scrollIntoView({block: 'nearest'})", target)
                self.press(ActionChains(self.driver, duration=0).click(target))
            except StaleElementReferenceException:
                return False
            return True

        wait_until(clicked)

    def press(self, gesture):
        """The page drops a quick second tap on one spot, unless a press elsewhere comes between."""
        self.evaluate("document.body.dispatchEvent(new PointerEvent('pointerdown'))")
        gesture.perform()

    def drag(self, start, end):
        """From one pixel of the window to another."""
        gesture = ActionChains(self.driver, duration=0)
        pointer = gesture.w3c_actions.pointer_action
        pointer.move_to_location(*map(round, start)).pointer_down()
        pointer.move_to_location(*(round((a + b) / 2) for a, b in zip(start, end, strict=True)))
        pointer.move_to_location(*map(round, end)).pointer_up()
        self.press(gesture)

    def settle(self):
        """Wait until the page needs its user, and give the phase that says for what."""
        resting = "deciding", "curtain", "reading", "over"
        selector = ", ".join(f".stage[data-phase={phase}]:has(.board-box svg)" for phase in resting)
        return self.find(selector).get_attribute("data-phase")

    @contextmanager
    def moving(self):
        """What is done inside must move the match or the lesson on, or add a step to a plan."""
        place = """document.querySelector(".stage").dataset.version
            + "/" + document.querySelector("[data-planned]")?.dataset.planned"""
        before = self.evaluate(place)
        yield
        self.until(f"{place} !== {before!r}")
