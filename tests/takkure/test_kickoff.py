import pytest

from arbitro.core.basics import AWAY, HOME
from arbitro.games.takkure.rules.kickoff.formations import KICKING, RECEIVING
from tests.takkure.pitch import PROFILES, Pitch, at, tackled
from tests.takkure.test_match import dealt


@pytest.mark.parametrize(("face", "kicker"), [(1, HOME), (2, AWAY)])
def test_t20_a_coin_decides_who_kicks_first(face, kicker):
    table = dealt().default(2).roll(face)
    assert (table.waiting, table.request.seat) == ("set_up_kickers", kicker)


@pytest.mark.parametrize("face", [2, 12])
@pytest.mark.parametrize(("choice", "kicker"), [("receive", HOME), ("kick_off", AWAY)])
def test_t20_after_a_try_scored_or_not_the_defending_coach_decides(face, choice, kicker):
    table = tackled(tacklers=(), x=29).act("try").roll(face)
    assert table.request.seat == AWAY
    assert table.act(choice).state.kicker == kicker


def test_t20_a_kick_off_clears_some_tokens_and_brings_back_plays_and_the_injured():
    home = {
        "wing": {"down": 2, "bruises": 1, "fatigue": 1, "tokens": 1, "activations": 2},
        "forward": {"status": "injured"},
        "scrum_half": {"status": "out"},
        "plays": ["t-loop"],
        "used_plays": ["t-loop"],
    }
    table = tackled(tacklers=(), x=29, home=home).act("try").roll(2).act("receive").default()
    wing = table["home:wing"]
    assert (wing.down, wing.activations, wing.bruises, wing.fatigue, wing.tokens) == (0, 0, 1, 1, 1)
    assert (table["home:forward"].on_pitch, table["home:scrum_half"].on_pitch) == (True, False)
    assert table.state.teams[HOME].used == []


def test_t20_nobody_sets_up_for_a_kick_off_whose_draw_must_end_the_half():
    table = tackled(tacklers=(), x=29, level=1, away={"time_active": False})
    assert table.act("try").roll(2).waiting == "half_time"


def row(side, x):
    return {f"{side}:{name}": at(x, 4 + 4 * index) for index, name in enumerate(PROFILES)}


def kicking(**keys):
    return Pitch(phase="kick_off", kicker="home", **keys)


def test_t21_kickers_touch_their_line_and_receivers_stay_in_their_half():
    table = kicking()
    for x in (11.401, 11.397):
        assert table.refused("set_up", places=row("home", x)) == ("off-the-line", "T21")
    assert table.refused("set_up", places={"home:wing": at(11.4, 5)})[0] == "place-everybody"
    crowded = row("home", 11.4) | {"home:wing": at(11.4, 5)}
    assert table.refused("set_up", places=crowded)[0] == "bases-overlap"
    table.act("set_up", places=row("home", 11.4))
    assert table.refused("set_up", places=row("away", 16.599)) == ("outside-own-half", "T21")
    assert table.act("set_up", places=row("away", 16.6)).waiting == "template"


@pytest.mark.parametrize(("kick", "receive"), list(zip(KICKING, RECEIVING, strict=True)))
def test_t21_ready_formations_are_legal(kick, receive):
    table = kicking()
    for name in (kick, receive):
        places = table.preview("set_up", formation=name)["action"]["places"]
        table.act("set_up", places=places)
    assert table.waiting == "template"


def lined_up(x=22):
    return kicking().act("set_up", places=row("home", 11.4)).act("set_up", places=row("away", x))


def test_t21_the_template_keeps_more_than_an_inch_from_lines_and_edges():
    table = lined_up()
    for place in [(22.5, 10), (26.5, 10), (24, 2.5), (24, 17.5)]:
        assert table.refused("template", at=at(*place)) == ("template-outside", "T21")
    assert table.act("template", at=at(22.501, 2.501)).waiting == "kick_off_moves"


def test_t21_kickers_then_receivers_make_a_move_that_is_not_doubled():
    table = lined_up().act("template", at=at(25, 10))
    for side, x in (("home", 11.4), ("away", 22)):
        order = {"player": f"{side}:full_back", "to": at(x + 3.001, 16)}
        assert table.refused("orders", orders=[order]) == ("too-far", "T21")
        assert table.refused("orders", orders=[order | {"do": "press"}]) == ("only-moves", "T21")
        table.act("orders", orders=[order | {"to": at(x + 3, 16)}])
    assert table.waiting == "kick"


def kicked(x=17, template=(25, 10)):
    table = lined_up(x).act("template", at=at(*template)).act("orders").act("orders")
    return table.act("kick", player="home:scrum_half")


def test_t21_a_good_kick_lands_anywhere_on_the_rim_and_the_receivers_draw():
    table = kicked().roll(8).act("place_ball", at=at(25, 3))
    assert (table.tests(), table.state.ball) == ([("kick", 8)], (25_000, 8200))
    assert (table.state.attacker, table.state.tokens, table.state.teams[AWAY].time_active) == (
        AWAY,
        4,
        False,
    )


def test_t21_a_failed_kick_scatters_from_the_centre():
    assert kicked().rolls(9, 12).state.ball == (26_800, 10_000)


def test_t21_the_ball_cannot_be_put_on_a_player():
    table = kicked(x=25).roll(8)
    assert table.refused("place_ball", at=at(25, 8)) == ("ball-does-not-fit", "T21")


@pytest.mark.parametrize(("x", "waiting"), [(20.3, "first_action"), (20.301, "catch")])
def test_t21_a_catcher_must_be_less_than_two_inches_away(x, waiting):
    assert kicked(x, (25, 12)).rolls(9, 6).waiting == waiting


def test_t21_a_catch_is_at_minus_two_and_need_not_be_tried():
    table = kicked(21, (25, 12)).rolls(9, 6)
    assert table.refused("catch", players=["away:forward"]) == ("too-far-to-catch", "T21")
    table.act("catch", players=["away:wing"]).roll(4)
    assert (table.tests()[-1], table.carrier) == (("catch", 4), table["away:wing"])
    assert kicked(21, (25, 12)).rolls(9, 6).act("catch", players=[]).carrier is None


@pytest.mark.parametrize(
    ("faces", "holder", "attacker"), [((3, 2), "home:wing", HOME), ((3, 3), "", AWAY)]
)
def test_t21_rivals_oppose_for_the_catch_and_kickers_who_catch_attack(faces, holder, attacker):
    table = kicking(stats={"home:wing": {"move_defence": 9}})
    table.act("set_up", places=row("home", 11.4)).act("set_up", places=row("away", 23))
    table.act("template", at=at(23, 12)).act(
        "orders", orders=[{"player": "home:wing", "to": at(20, 12)}]
    )
    table.act("orders").act("kick", player="home:wing").rolls(12, 6).default(2).rolls(*faces)
    assert (table.carrier, table.state.attacker) == (table[holder], attacker)
