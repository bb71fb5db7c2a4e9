"""Step 1: the attacker picks a player and declares a first action (T22 to T24, T39)."""

from arbitro.core.abilities.running import may_play
from arbitro.core.action import Action
from arbitro.core.basics import HIDDEN
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Input
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.runs import first_path, goals_for, shortened
from arbitro.games.takkure.rules.activation.suggestions import nearest_first
from arbitro.games.takkure.rules.arguments import (
    check_length,
    path_in,
    read_player,
    read_players,
    read_points,
)
from arbitro.games.takkure.rules.cards.before_choice import (
    card_and_token_options,
    is_card_or_token,
    read_card_or_token,
)
from arbitro.games.takkure.rules.open_prompt import OpenPrompt
from arbitro.games.takkure.rules.pitch.geometry import Point, length
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.teams.skills import first_move, forbidden
from arbitro.games.takkure.rules.vocabulary import FIRST_KINDS, FirstKind, Moment, PromptKind


def first_refusal(
    state: TakkureState, player: Player, kind: FirstKind
) -> IllegalActionError | None:
    carrying = player.index == state.holder
    if kind is FirstKind.MOVE and player.down > 0:
        return IllegalActionError("takkure-is-down", "T22", player=player.id)
    if kind is FirstKind.STAND_UP and player.down == 0:
        return IllegalActionError("takkure-not-down", "T23", player=player.id)
    if kind is FirstKind.STAND_UP and carrying:
        return IllegalActionError("takkure-carrier-stays-down", "T23", player=player.id)
    if kind is FirstKind.GROUND_PASS and not carrying:
        return IllegalActionError("takkure-not-carrier", "T24", player=player.id)
    if kind is FirstKind.GROUND_PASS and player.down == 0:
        return IllegalActionError("takkure-not-down", "T24", player=player.id)
    if kind is FirstKind.STAND_UP and forbidden(state, player, kind):
        return IllegalActionError("takkure-forbidden", "T38", player=player.id)
    return None


def partners_for(state: TakkureState, carrier: Player) -> list[Player]:
    """Those who may join a set play, nearest first."""
    mates = [p for p in state.side(carrier.seat) if p.down == 0 and p is not carrier]
    return nearest_first(mates, carrier.at)


def _may_lay(state: TakkureState, carrier: Player, play_id: str) -> bool:
    entry = state.rules.plays[play_id].entry
    return may_play(state, carrier.index, entry) and not forbidden(state, carrier, "set_play")


def play_refusal(state: TakkureState, play_id: str) -> IllegalActionError | None:
    team = state.teams[state.attacker]
    if play_id not in team.plays:
        return IllegalActionError("takkure-play-not-chosen", "T39")
    if play_id in team.used:
        return IllegalActionError("takkure-play-used", "T39", play=play_id)
    carrier = state.carrier()
    if carrier is None:
        return IllegalActionError("takkure-play-needs-ball", "T39")
    if not _may_lay(state, carrier, play_id):
        return IllegalActionError(
            "takkure-card-not-allowed", "T39", card=play_id, player=carrier.id
        )
    needed = state.rules.plays[play_id].partners
    if len(partners_for(state, carrier)) < needed:
        return IllegalActionError("takkure-play-partners", "T39", play=play_id, count=needed)
    return None


class FirstAction(OpenPrompt):
    __slots__ = ()

    def __init__(self, state: TakkureState) -> None:
        super().__init__(state, state.attacker, PromptKind.FIRST_ACTION, "T22")

    def private(self) -> bool:
        return True

    def default(self) -> Action:
        """T17: an activation that does nothing, by whoever has had the fewest."""
        if self._options is not None:
            return self._options[-1]
        players = self.state.side(self.seat)
        freshest = players[0]
        for player in players:
            if player.activations < freshest.activations:
                freshest = player
        return Action.of(actions.Wait, player=freshest.id)

    def seen_by_others(self, answer: Input) -> Input:
        if isinstance(answer, Action) and answer.is_a(actions.Play):
            laid = answer.read(actions.Play)
            return Action.of(actions.Play, play=HIDDEN, players=laid["players"], path=laid["path"])
        return answer

    def find_options(self) -> list[Action]:
        state = self.state
        players = nearest_first(state.side(self.seat), state.ball_at())
        options: list[Action] = []
        for player in players:
            if player.down > 0:
                if player.index == state.holder:
                    options.append(Action.of(actions.GroundPass, player=player.id))
                elif not forbidden(state, player, FirstKind.STAND_UP):
                    options.append(Action.of(actions.StandUp, player=player.id))
                continue
            limit = first_move(state, player)
            for goal in goals_for(state, player, limit):
                path = points_json(first_path(state, player, goal, limit))
                options.append(Action.of(actions.Move, player=player.id, path=path))
        if state.holder != v.NONE:
            self._add_plays(options, state.players[state.holder])
        options += card_and_token_options(state, self.seat, Moment.ACTIVATION, players)
        options.append(self.default())
        return options

    def _add_plays(self, options: list[Action], carrier: Player) -> None:
        """The carrier is nearest to the ball, so the first option holds his run straight on."""
        team = self.state.teams[self.seat]
        if len(team.used) == len(team.plays):
            return
        path = points_json(path_in(options[0]))
        mates = [player.id for player in partners_for(self.state, carrier)]
        for play_id in team.plays:
            needed = self.state.rules.plays[play_id].partners
            free = play_id not in team.used and needed <= len(mates)
            if free and _may_lay(self.state, carrier, play_id):
                options.append(
                    Action.of(actions.Play, play=play_id, players=mates[:needed], path=path)
                )

    def read(self, action: Action) -> Action:
        state = self.state
        if is_card_or_token(action):
            return read_card_or_token(state, self.seat, Moment.ACTIVATION, action)
        if action.is_a(actions.Play):
            return self._read_play(action)
        if action.kind not in FIRST_KINDS:
            raise self.not_on_offer(action)
        player = read_player(state, self.seat, action, action.args.get("player"))
        refusal = first_refusal(state, player, FIRST_KINDS[action.kind])
        if refusal is not None:
            raise refusal
        if not action.is_a(actions.Move):
            return Action(action.kind, player=player.id)
        return Action.of(
            actions.Move, player=player.id, path=points_json(self._read_path(player, action))
        )

    def _read_path(self, player: Player, action: Action) -> list[Point]:
        path = read_points(self.state, player.at, action, action.args)
        if len(path) > 2:
            raise IllegalActionError("takkure-one-turn", "T22")
        if path and player.down > 0:
            raise IllegalActionError("takkure-is-down", "T22", player=player.id)
        check_length(player, length(player.at, path), first_move(self.state, player), "T22")
        return shortened(self.state, player, path)

    def _read_play(self, action: Action) -> Action:
        state, play_id = self.state, action.text("play")
        refusal = play_refusal(state, play_id)
        if refusal is not None:
            raise refusal
        carrier = state.players[state.holder]
        free = partners_for(state, carrier)
        needed = state.rules.plays[play_id].partners
        partners = free[:needed]
        if "players" in action.args:
            partners = read_players(state, self.seat, action, "players")
        if len(partners) != needed or any(partner not in free for partner in partners):
            raise IllegalActionError("takkure-play-partners", "T39", play=play_id, count=needed)
        path = points_json(self._read_path(carrier, action))
        return Action.of(actions.Play, play=play_id, players=[p.id for p in partners], path=path)
