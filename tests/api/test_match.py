import json
from fractions import Fraction

import pytest

import arbitro
from arbitro import AWAY, HOME, Action, ArbitroError, Match
from arbitro.cli import main
from arbitro.games import GAME_IDS


@pytest.fixture(params=GAME_IDS)
def match(request):
    """In the middle of a match."""
    match = Match(request.param, seed=1)
    for turn in range(40):
        match.apply(match.actions[turn % len(match.actions)])
    return match


def test_a_copy_repeats_the_dice_unless_it_has_its_own_seed(match):
    same, other = match.copy(), match.copy(seed=9)
    logs = [each.play("random", "random").log() for each in (match, same, other)]
    assert logs[0] == logs[1] != logs[2]


def test_a_saved_match_goes_on_and_its_record_verifies(match, tmp_path, capsys):
    file = tmp_path / "match.json"
    match.save(file)
    loaded = Match.load(file, seed=2)
    assert (loaded.log(HOME), loaded.actions) == (match.log(HOME), match.actions)
    loaded.play("random", "standard").save(file)
    assert main(["replay", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["verified"] is True
    assert Match.load(file).winner == loaded.winner


def test_bots_stop_for_a_seat_that_has_none(match):
    assert match.play(away="standard").to_act == HOME
    assert match.view(AWAY).actions == []


def test_a_position_draws_itself(match):
    assert str(match) in repr(match)
    assert match._repr_svg_().startswith("<svg")


def test_malformed_and_illegal_are_different_errors(match):
    with pytest.raises(arbitro.MalformedActionError, match="not an Action"):
        match.apply("attack")
    with pytest.raises(arbitro.IllegalActionError):
        match.apply(Action("fly"))


def test_an_imagined_match_fits_the_view_and_cannot_be_saved(match, tmp_path):
    view = match.view(match.to_act)
    world = Match.imagine(view, seed=3)
    assert (world.view(view.seat).hand, world.actions) == (view.hand, view.actions)
    assert world.copy().play("random", "random").over
    with pytest.raises(ArbitroError, match="imagined"):
        world.save(tmp_path / "no.json")


def test_conceding_ends_the_match(match):
    match.concede(HOME)
    assert (match.over, match.winner, match.to_act, match.actions) == (True, AWAY, None, [])


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Match("chess"), "no game called"),
        (lambda: Match("takkure", "nobody"), "yamato"),
        (lambda: Match("kumite").view("home"), "not a seat"),
        (lambda: Match("kumite").play("genius", "genius"), "no bot called"),
        (lambda: Match("kumite").log(language="fr"), "no language"),
        (lambda: arbitro.odds("kumite", "kiss"), "attack"),
        (lambda: arbitro.odds("takkure", "test"), "target: this is missing"),
    ],
)
def test_a_mistake_names_its_cause(mistake, cause):
    with pytest.raises(ArbitroError, match=cause):
        mistake()


def test_a_pack_changes_the_match_and_must_be_for_its_game(tmp_path):
    pack = tmp_path / "short.toml"
    pack.write_text('format = 1\ngame = "kumite"\nname = "Short"\n[rules]\nrounds = 2\n')
    assert Match("kumite", pack=pack).view().board["rounds"] == 2
    with pytest.raises(ArbitroError, match="not for takkure"):
        Match("takkure", pack=pack)


def test_odds_are_fractions():
    answer = arbitro.odds("kumite", "attack", dice=1, defence=1, resistance=1)
    assert answer["hit"] == Fraction(11, 36)
    assert sum(answer["damage"].values()) == 1


@pytest.mark.parametrize("away", ["standard", "random"])
def test_bots_play_the_same_match_whether_or_not_it_has_been_looked_at(away):
    unseen, seen = Match("kumite", seed=4), Match("kumite", seed=4)
    seen.view()
    assert unseen.play("standard", away).log() == seen.play("standard", away).log()
