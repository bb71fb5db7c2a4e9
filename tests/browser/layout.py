"""What a screen owes a finger and an eye."""

SMALL_PHONE = {"width": 360, "height": 640}
SMALL_LAPTOP = {"width": 1280, "height": 600}

_FAULTS = """(root) => {
    const faults = [];
    const name = (node) => (node.ariaLabel || node.textContent || node.outerHTML).slice(0, 50);
    const shown = (node) =>
        node.checkVisibility({ visibilityProperty: true, opacityProperty: true })
        && !node.closest(".sr-only, [inert]");
    // A dialog's body, the log and a lesson's text are lists that a reader expects to scroll.
    const scrolls = (node) => node.closest("dialog .body, [data-scrolls]");

    const controls = "button, a[href], summary, select, textarea, input, [role=button]";
    for (const control of root.querySelectorAll(controls)) {
        const node = control.closest("label") ?? control;
        if (!shown(node) || getComputedStyle(node).display === "inline") continue;
        const surface = node.parentElement.closest("[data-nearest]");
        const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
        if (!surface && Math.min(width, height) < 43.5)
            faults.push(`${Math.round(width)}x${Math.round(height)} px: ${name(node)}`);
        if (scrolls(node)) continue;
        const above = document.elementFromPoint(left + width / 2, top + height / 2);
        if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1)
            faults.push(`off the screen: ${name(node)}`);
        else if (!(surface ?? node).contains(above) && !above.closest(".sheet, .banner"))
            faults.push(`covered or cut off: ${name(node)}`);
    }

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode.parentElement;
        if (!texts.currentNode.data.trim() || !shown(node)) continue;
        const drawn = node.getScreenCTM?.();
        const scale = drawn ? Math.hypot(drawn.a, drawn.b) : 1;
        const size = parseFloat(getComputedStyle(node).fontSize) * scale;
        if (size < 11.95) faults.push(`text of ${size.toFixed(1)} px: ${name(node)}`);
    }
    return [...new Set(faults)];
}"""

_STILL = """Promise.allSettled(document.getAnimations()
    .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
    .map((each) => each.finished))"""


def assert_fits(page):
    """Every control is in view, uncovered and at least 44 px, and no text is under 12 px.

    It looks at the open dialog if there is one. A mat or a pitch marked `data-nearest` gives a
    tap to the nearest thing on it, so it is one control, and those things may be smaller.
    """
    page.evaluate(_STILL)
    faults = page.locator("body, dialog[open]").last.evaluate(_FAULTS)
    assert not faults, f"{page.viewport_size}: " + "\n".join(faults)
