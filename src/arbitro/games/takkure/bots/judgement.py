"""A coach's answer to every prompt: list the candidate actions, weigh them, and play the best."""

from arbitro.bots.judge import Judge
from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.takkure.bots import cards_and_tokens, real_actions, second_actions
from arbitro.games.takkure.bots.candidates import Candidate, best_of
from arbitro.games.takkure.bots.card_choices import aided, attack_card, defence_card, response
from arbitro.games.takkure.bots.cards_and_tokens import spare_boost, useful_boost
from arbitro.games.takkure.bots.closing_down import standard_defence
from arbitro.games.takkure.bots.destinations import carries, runs
from arbitro.games.takkure.bots.first_actions import first_candidates
from arbitro.games.takkure.bots.mid_activation import mid_activation, rolls_for
from arbitro.games.takkure.bots.places import best_place
from arbitro.games.takkure.bots.preparation import routine
from arbitro.games.takkure.bots.second_actions import Threat
from arbitro.games.takkure.bots.set_plays import cast_play
from arbitro.games.takkure.bots.situation import Situation, situation_of
from arbitro.games.takkure.bots.spots import Spot, spot_of
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.contests import (
    ball_lost,
    ball_on_ground,
    steal_test,
    tackle_test,
)
from arbitro.games.takkure.rules.activation.second_choice import END, SecondAction
from arbitro.games.takkure.rules.activation.suggestions import (
    goes_for_ball,
)
from arbitro.games.takkure.rules.arguments import path_in, player_named
from arbitro.games.takkure.rules.content import Step
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.vocabulary import Phase, PromptKind, SecondKind


class Coach(Judge):
    """`standard`. The others change how widely it looks, and how it picks among what it sees."""

    def __init__(self, width: int = 1) -> None:
        self.width = width
        self.run_width = width + 1

    def pick(self, situation: Situation, candidates: list[Candidate], rng: Rng) -> Candidate:
        return best_of(candidates)

    def settle(self, state: TakkureState, situation: Situation, usual: Candidate) -> Candidate:
        """The first action, once no card is to be played before it."""
        return usual

    def pick_second(
        self, state: TakkureState, situation: Situation, candidates: list[Candidate], rng: Rng
    ) -> Candidate:
        """Among second actions, or free moves."""
        return self.pick(situation, candidates, rng)

    def remembers(self, rng: Rng) -> bool:
        """Whether it thinks of its cards and tokens this time."""
        return True

    def organise(self, state: TakkureState, situation: Situation, rng: Rng) -> Situation:
        """The defence, once its orders are carried out."""
        return standard_defence(situation)

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        assert isinstance(state, TakkureState)
        kind = prompt.kind
        if kind == PromptKind.FIRST_ACTION or kind == PromptKind.DEFENCE:
            token = cards_and_tokens.token_use(state, prompt)
            if token is not None and self.remembers(rng):
                return token
            if kind == PromptKind.DEFENCE:
                return self._defence(state, prompt.seat, rng)
            return self._first_action(state, prompt.seat, rng)
        if kind == PromptKind.SECOND_ACTION or kind == PromptKind.PLAY_STEP:
            return self._second_action(state, prompt, rng)
        if kind == PromptKind.FREE_MOVE:
            return self._free_move(state, prompt, rng)
        if kind == PromptKind.RESPOND and self.remembers(rng):
            return response(state, prompt, rng)
        if kind == PromptKind.REROLL and self.remembers(rng):
            return cards_and_tokens.reroll(state, prompt)
        if kind == PromptKind.BOOST:
            facts, options = prompt.params(), prompt.options()
            player, test = player_named(state, facts["player"]), v.TESTS[facts["test"]]
            return options[min(len(options) - 1, spare_boost(state, player, test))]
        return routine(state, prompt, rng)

    def _first_action(self, state: TakkureState, seat: int, rng: Rng) -> Action:
        situation = situation_of(state, seat, rng)
        candidates = first_candidates(situation, self.width)
        candidate = self.pick(situation, candidates, rng)
        if self.remembers(rng):
            card = attack_card(state, situation, candidates, candidate, self.width, rng)
            if card is not None:
                return card
        return real_actions.first_action(state, situation, self.settle(state, situation, candidate))

    def _defence(self, state: TakkureState, seat: int, rng: Rng) -> Action:
        situation = situation_of(state, seat, rng)
        card = defence_card(state, seat, situation) if self.remembers(rng) else None
        if card is not None:
            return card
        plan = real_actions.orders(state, self.organise(state, situation, rng))
        for order in plan.orders[:1]:
            if goes_for_ball(order["do"]):
                player = player_named(state, order["player"])
                boost = _challenge_boost(state, player)
                if boost > 0:
                    order["boost"] = boost
        return plan.action()

    def _second_action(self, state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
        player = player_named(state, prompt.params()["player"])
        situation = mid_activation(state, player, prompt.seat, rng)
        step: Step | None = None
        if state.play:
            step = state.rules.plays[state.play].steps[state.play_step]
        rules = SecondAction(state, player, step)
        candidates = [second_actions.unopposed(situation, Threat(situation), "end").ended()]
        answers = [END]
        for candidate in rolls_for(state, situation, player):
            action = _roll_action(prompt, situation, candidate)
            if action is not None:
                candidates.append(candidate)
                answers.append(action)
        if not rules.obstacle(SecondKind.MOVE):
            piece = situation.piece_of(player)
            cast = cast_play(state, situation, max(1, self.width)) if state.play else None
            if cast is None:
                spots = runs(situation, piece, piece.ratings.run, self.run_width)
            else:
                spots = cast.spots(situation, state.play_step)
            for spot in spots:
                path = real_actions.walk_to(state, player, spot, rules.limit())
                end = _end_of(state, player, path)
                if cast is None:
                    candidates.append(second_actions.move(situation, Threat(situation), piece, end))
                else:
                    candidates.append(cast.run(situation, state.play_step, end))
                answers.append(Action.of(actions.Move, path=points_json(path)))
        candidate = self.pick_second(state, situation, candidates, rng)
        action = answers[candidates.index(candidate)]
        if action.is_a(actions.End) or action.is_a(actions.Move) or not self.remembers(rng):
            return action
        return aided(rules, situation, candidate, action)

    def _free_move(self, state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
        facts = prompt.params()
        player = player_named(state, facts["player"])
        if (
            player.seat != state.attacker
            or state.phase is not Phase.SECOND_ACTION
            or ball_lost(state)
        ):
            options = prompt.options()
            places = [[player.at, *path_in(one)][-1] for one in options]
            return options[best_place(state, prompt.seat, player, places)]
        situation = situation_of(state, prompt.seat, rng)
        situation = second_actions.answered(situation, Threat(situation))
        piece, threat = situation.piece_of(player), Threat(situation)
        paths: list[list[Point]] = [[]]
        for spot in carries(situation, (piece.x, piece.y), facts["inches"], self.run_width):
            paths.append(real_actions.walk_to(state, player, spot, facts["limit"]))
        ends = [_end_of(state, player, path) for path in paths]
        if state.play:
            cast = cast_play(state, situation, 0)
            candidates = [cast.go_on(situation, piece, end, state.play_step + 1) for end in ends]
        else:
            candidates = [second_actions.move(situation, threat, piece, end) for end in ends]
        path = paths[candidates.index(self.pick_second(state, situation, candidates, rng))]
        return Action.of(actions.Move, path=points_json(path)) if path else END


def _challenge_boost(state: TakkureState, player: Player) -> int:
    carrier = state.carrier()
    if carrier is None or ball_on_ground(state):
        test = steal_test(state, player, False)
    else:
        test = tackle_test(state, player, carrier)
    return useful_boost(spare_boost(state, player, test.kind), test)


def _end_of(state: TakkureState, player: Player, path: list[Point]) -> Spot:
    return spot_of(state, path[-1] if path else player.at)


def _roll_action(prompt: Prompt, situation: Situation, candidate: Candidate) -> Action | None:
    """The action for a candidate, if the rules offer it. They find a pass's best release point."""
    receiver = situation.ours[candidate.others[0]].ratings.player.id if candidate.others else None
    for option in prompt.options():
        if option.kind == candidate.kind and option.args.get("receiver") == receiver:
            return (
                Action(candidate.kind)
                if receiver is None
                else Action.of(actions.Pass, receiver=receiver)
            )
    return None
