"""Every message that the client's source names is in the catalogues, and none of ours is idle."""

import re

import pytest

from arbitro.core.language import LANGUAGES, catalogue
from arbitro.games import GAME_IDS
from tests.browser.support import WEB

SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for path in sorted((WEB / "src").rglob("*"))
    if path.suffix in (".ts", ".svelte") and not path.name.endswith((".d.ts", ".test.ts"))
)


def defined(text):
    return set(re.findall(r"^([a-z][\w-]*) *=", text, re.MULTILINE))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_named_in_the_client_exists(language):
    named = set(re.findall(r"""(?:\b(?:t|say)\(\s*|\bcode: )["']([\w-]+)["']""", SOURCE))
    owed = {f"{game}-title" for game in GAME_IDS}
    assert len(named) > 100
    assert (named | owed) - defined(catalogue(language)) == set()


def test_the_shell_has_no_message_that_it_never_says():
    ours = defined((WEB.parent / "src/arbitro/locales/en/page.ftl").read_text(encoding="utf-8"))
    assert ours - set(re.findall(r'"(page-[\w-]+)"', SOURCE)) == set()
