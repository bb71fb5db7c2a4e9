"""The marks and buttons that a lesson's text names must be on the board while it is read."""

import re

from playwright.sync_api import expect

from tests.browser.support import assert_no_raw_ids, version

SIGNS = {
    "gold button": "[data-commit]:enabled",
    # Takkure
    "the (gold )?ring": ".halo.hint",
    "gold line": ".path.hint",
    "green circle": ".reach",
    "green box": ".zone",
    "Red circles": ".threat",
    "violet circle": ".pressure",
    "pink line": ".forward",
    "gold rings": ".band",
    "gold strip": ".strip",
    "gain line": "[data-gain-line]",
    # Kumite
    r"Stamina\*\* bar|fighter's bar": ".corner .bar",
    "under your bar": ".corner .points",
    "numbers on the mat": ".walk",
    "marked square": ".walk.hinted",
    "arrow towards|arrow marked": ".arrow.hinted",
    r"on \*\*green": ".mat .zone.green",
    r"on the \*\*red": ".mat .zone.red",
    "under the round's number": ".opportunities",
    "lit up|lights up": ".hand .ready",
    "dimmed card": ".hand button:not(.ready)",
    "ⓘ": ".detail .more button",
}
_NAMES_A_BUTTON = re.compile(r"(?i)\b(?:press|choose|pulsa|elige) \*\*([^*]+)\*\*(?! entre)")


def assert_words_are_shown(page, scenario):
    """Call it once the answer is selected, since some marks come only then."""
    say = [step for step in scenario.steps if step.learner or step.say][version(page)].say
    board = page.locator(".board-box")
    for words, selector in SIGNS.items():
        if re.search(words, say.en):
            expect(board.locator(selector).first, words).to_be_attached()
    for label in _NAMES_A_BUTTON.findall(getattr(say, page.get_attribute("html", "lang"))):
        expect(board.get_by_role("button", name=label).first, label).to_be_visible()
    assert_no_raw_ids(page)
