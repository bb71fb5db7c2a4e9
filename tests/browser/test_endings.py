"""Online matches that are not played out, and what calls a player back to his."""

import re

from playwright.sync_api import expect

from tests import heavy_inputs
from tests.browser.support import (
    agree_to_hints,
    assert_accessible,
    from_menu,
    play_hint,
    settle,
    start_match,
)
from tests.support.server import wait_until

COUNT_SOUNDS = """
    window.sounds = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (sounds += 0.5);
"""


def join(visit, host, **options):
    guest = visit(host.get_by_label("Invitation", exact=True).input_value(), phone=True, **options)
    guest.get_by_label("Your name").fill("Bea")
    guest.get_by_role("button", name="Take the seat").click()
    expect(guest.locator(".stage")).to_be_visible()
    return guest


def seat_two(visit, **wish):
    host = visit()
    start_match(host, "kumite", mode="online", names=["Ana", ""], **wish)
    return host, join(visit, host)


def test_the_form_offers_a_bank_and_the_invitation_states_the_terms(visit):
    host = visit("#/new/kumite")
    host.get_by_role("radio", name="Online").check()
    host.get_by_role("button", name=re.compile("^Ring")).click()
    host.get_by_label("Clock").select_option(label="10 minutes + 10 s a decision")
    host.get_by_role("button", name="Create the invitation").click()
    expect(host.get_by_text("away for 5 minutes on his turn")).to_be_visible()
    expect(host.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(host)
    guest = join(visit, host)
    expect(guest.get_by_role("timer")).to_have_text([re.compile(r"9:[45]\d"), re.compile("10:00")])
    assert_accessible(guest)


def test_a_player_who_is_there_stays_and_one_who_has_gone_loses(visit):
    host, guest = seat_two(visit, claim_after=4)
    claim = guest.get_by_role("button", name="Claim the win")
    expect(claim).to_be_visible()
    host.get_by_role("button", name="I am here").click()
    expect(claim).to_be_hidden()
    host.close()
    claim.click()
    expect(guest.get_by_role("dialog", name="You won")).to_contain_text("has been away too long")


def test_a_match_is_called_off_and_a_rematch_offer_outlasts_the_summary(visit):
    host, guest = seat_two(visit)
    from_menu(guest, "Call off the match")
    guest.get_by_role("button", name="Call off the match").click()
    host.get_by_role("dialog", name="Called off").get_by_role("button", name="Close").click()
    guest.get_by_role("button", name="Rematch").click()
    expect(host.get_by_text("Bea offers a rematch.")).to_be_visible()
    host.get_by_role("button", name="Accept").click()
    expect(host.locator(".stage")).to_have_attribute("data-phase", "deciding")


def test_a_declined_undo_is_not_offered_again(visit):
    host, guest = seat_two(visit, options={"mat": "ring"})
    agree_to_hints(host, guest)
    play_hint(host)
    undo = host.get_by_role("button", name="Ask to undo")
    undo.click()
    guest.get_by_role("button", name="Decline").click()
    expect(host.get_by_text("You have asked to undo")).to_be_hidden()
    expect(undo).to_be_disabled()


def test_the_tab_and_a_sound_tell_of_the_turn_and_unread_chat_outlasts_a_reload(visit):
    host, guest = seat_two(visit)
    agree_to_hints(host, guest)
    host.get_by_label("Message").fill("Hola\tBea")
    host.keyboard.press("Enter")
    expect(guest).to_have_title(re.compile(r"^\(1\) "))
    guest.reload()
    guest.get_by_role("button", name="Chat: 1 unread").click()
    expect(guest.get_by_text("Hola Bea")).to_be_visible()
    guest.reload()
    guest.get_by_role("button", name="Chat", exact=True).click()
    guest.evaluate(f"() => {{ {COUNT_SOUNDS}; document.hasFocus = () => false }}")
    play_hint(host)
    expect(guest).to_have_title(re.compile("^● Your turn · Kumite"))
    assert wait_until(lambda: guest.evaluate("sounds")) == 1


def test_a_large_pack_is_joined_played_and_replayed(visit):
    pack = heavy_inputs.wide_zones_pack(cards=300)
    host, guest = seat_two(visit, pack=pack, options={"mat": "ring"})
    assert settle(host) == "deciding"
    agree_to_hints(host, guest)
    play_hint(host)
    from_menu(guest, "Replay")
    expect(guest.locator(".board-box svg").first).to_be_visible()


def test_deleting_is_not_offered_while_a_rival_is_playing(visit):
    _, guest = seat_two(visit)
    guest.get_by_role("link", name="Back").click()
    mine = guest.get_by_role("region", name="My matches")
    expect(mine.get_by_role("link", name=re.compile("Kumite against Ana"))).to_be_visible()
    expect(mine.get_by_role("button", name="Delete the match")).to_have_count(0)
