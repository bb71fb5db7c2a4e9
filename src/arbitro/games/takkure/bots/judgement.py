"""A coach's answer to every prompt: list the candidate actions, weigh them, and play the best."""

from arbitro.bots.judge import Judge
from arbitro.core.abilities.events import AbilityUse
from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.takkure.bots import cards_and_tokens, real_actions, second_actions
from arbitro.games.takkure.bots.aids import Aid, reaches_others, try_ability, try_card
from arbitro.games.takkure.bots.candidates import Candidate, best_of
from arbitro.games.takkure.bots.cards_and_tokens import spare_boost, useful_boost
from arbitro.games.takkure.bots.closing_down import close_down, keeping_away
from arbitro.games.takkure.bots.defending import best_usual_defence, defend
from arbitro.games.takkure.bots.destinations import carries, runs
from arbitro.games.takkure.bots.first_actions import first_candidates
from arbitro.games.takkure.bots.places import best_place
from arbitro.games.takkure.bots.preparation import routine
from arbitro.games.takkure.bots.second_actions import Threat
from arbitro.games.takkure.bots.set_plays import CastPlay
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
from arbitro.games.takkure.rules.activation.second_choice import END, SecondAction, contest_of, role
from arbitro.games.takkure.rules.activation.suggestions import (
    goes_for_ball,
    nearest_first,
    tackle_strip,
)
from arbitro.games.takkure.rules.arguments import player_named, points_of
from arbitro.games.takkure.rules.cards.individual import cards_for, helps
from arbitro.games.takkure.rules.content import Step
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.teams.at_will import at_will
from arbitro.games.takkure.rules.vocabulary import Moment, Phase, PromptKind, SecondKind


class Coach(Judge):
    """`standard`. The others change how widely it looks, and how it picks among what it sees."""

    def __init__(self, width: int = 1) -> None:
        self.width = width

    def pick(self, situation: Situation, candidates: list[Candidate], rng: Rng) -> Candidate:
        return best_of(candidates)

    def remembers(self, rng: Rng) -> bool:
        """Whether it thinks of its cards and tokens this time."""
        return True

    def organise(self, state: TakkureState, situation: Situation, rng: Rng) -> Situation:
        """The defence, once its orders are carried out."""
        return close_down(situation) if keeping_away(situation) else best_usual_defence(situation)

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
            return self._respond(state, prompt, rng)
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
        runners = [
            one.ratings.player
            for one in situation.ours
            if one.slot in (candidate.slot, situation.holder)
        ]
        aids = _aids(state, seat, Moment.ACTIVATION, runners, state.side(seat))
        for action, aid in aids if self.remembers(rng) else []:
            gain = 0.0
            if aid.wide:
                helped = first_candidates(situation.as_in(aid.after), self.width)
                gain = _gain(helped, situation, candidates)
            elif aid.changes_play() and aid.after.players[aid.player.index].on_pitch:
                after, slot = (
                    situation_of(aid.after, seat, rng),
                    situation.piece_of(aid.player).slot,
                )
                gain = _gain(first_candidates(after, self.width, slot), situation, candidates)
            if aid.net_gain(gain) > 0.0:
                return action
        return real_actions.first_action(state, situation, candidate)

    def _defence(self, state: TakkureState, seat: int, rng: Rng) -> Action:
        situation = situation_of(state, seat, rng)
        card = self._defence_card(state, seat, situation, rng) if self.remembers(rng) else None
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

    def _defence_card(
        self, state: TakkureState, seat: int, situation: Situation, rng: Rng
    ) -> Action | None:
        near = nearest_first(state.side(seat), tackle_strip(state)[-1])
        aids = _aids(state, seat, Moment.DEFENCE, near[:3], near)
        if not aids:
            return None
        plain = second_actions.best_second(defend(situation), 0).worth
        best: Action | None = None
        most = 0.0
        for action, aid in aids:
            gain = 0.0
            if aid.changes_play():
                answer = second_actions.best_second(defend(_helped(situation, aid)), 0)
                gain = plain - _spent(answer, situation, aid.player)
            gain = aid.net_gain(gain)
            if gain > most:
                best, most = action, gain
        return best

    def _second_action(self, state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
        player = player_named(state, prompt.params()["player"])
        situation = self._mid_activation(state, player, prompt.seat, rng)
        step: Step | None = None
        if state.play:
            step = state.rules.plays[state.play].steps[state.play_step]
        rules = SecondAction(state, player, step)
        candidates = [second_actions.unopposed(situation, Threat(situation), "end").ended()]
        answers = [END]
        for candidate in _roll_candidates(state, situation, player):
            action = _roll_action(prompt, situation, candidate)
            if action is not None:
                candidates.append(candidate)
                answers.append(action)
        if not rules.obstacle(SecondKind.MOVE):
            piece = situation.piece_of(player)
            cast = _cast_play(state, situation, max(1, self.width)) if state.play else None
            if cast is None:
                spots = runs(situation, piece, piece.ratings.run, self.width + 1)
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
        candidate = self.pick(situation, candidates, rng)
        action = answers[candidates.index(candidate)]
        if action.is_a(actions.End) or action.is_a(actions.Move) or not self.remembers(rng):
            return action
        return _aided(rules, situation, candidate, action)

    def _mid_activation(
        self, state: TakkureState, player: Player, seat: int, rng: Rng
    ) -> Situation:
        situation = situation_of(state, seat, rng)
        carrier = state.carrier()
        mover = carrier if state.play and carrier is not None else player
        if mover.on_pitch:
            situation.active = situation.piece_of(mover).slot
            situation.route = [spot_of(state, point) for point in mover.route()]
        return Threat(situation).met(situation)

    def _free_move(self, state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
        facts = prompt.params()
        player = player_named(state, facts["player"])
        if (
            player.seat != state.attacker
            or state.phase is not Phase.SECOND_ACTION
            or ball_lost(state)
        ):
            options = prompt.options()
            places = [[player.at, *points_of(actions.path_of(one))][-1] for one in options]
            return options[best_place(state, prompt.seat, player, places)]
        situation = situation_of(state, prompt.seat, rng)
        situation = second_actions.answered(situation, Threat(situation))
        piece, threat = situation.piece_of(player), Threat(situation)
        paths: list[list[Point]] = [[]]
        for spot in carries(situation, (piece.x, piece.y), facts["inches"], self.width + 1):
            paths.append(real_actions.walk_to(state, player, spot, facts["limit"]))
        ends = [_end_of(state, player, path) for path in paths]
        if state.play:
            cast = _cast_play(state, situation, 0)
            candidates = [cast.go_on(situation, piece, end, state.play_step + 1) for end in ends]
        else:
            candidates = [second_actions.move(situation, threat, piece, end) for end in ends]
        path = paths[candidates.index(self.pick(situation, candidates, rng))]
        return Action.of(actions.Move, path=points_json(path)) if path else END

    def _respond(self, state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
        options, facts = prompt.options(), prompt.params()
        best, most = options[0], 0.0
        if len(options) == 1 or ball_lost(state):
            return best
        rival = player_named(state, facts["player"])
        situation = self._mid_activation(state, rival, prompt.seat, rng)
        plain = _declared(state, situation, rival, facts["do"])
        for option in options[1:]:
            player, card = player_named(state, option["player"]), state.rules.cards[option["card"]]
            if card.entry.settled:
                continue
            aid = try_card(state, player, card)
            answer = _declared(state, _helped(situation, aid), rival, facts["do"])
            gain = aid.net_gain(plain.worth - _spent(answer, situation, player))
            if gain > most:
                best, most = option, gain
        return best


def _aids(
    state: TakkureState, seat: int, moment: Moment, busy: list[Player], side: list[Player]
) -> list[tuple[Action, Aid]]:
    """What may be used before the main choice. What lasts is tried only on the `busy` players."""
    found: list[tuple[Action, Aid]] = []
    for card in cards_for(state, state.teams[seat].hand, moment):
        players = busy if card.lasting and not reaches_others(card.entry) else side
        for player in players if card.entry.key in state.rules.personal else players[:1]:
            if helps(state, player, card) and not card.entry.settled:
                action = Action.of(actions.Card, card=card.id, player=player.id)
                found.append((action, try_card(state, player, card)))
    for action, use in at_will(state, seat):
        if action.is_a(AbilityUse) and not use.ability.entry.settled:
            aid = try_ability(state, use)
            if aid.player in busy or aid.wide or not aid.changes_play():
                found.append((action, aid))
    return found


def _helped(situation: Situation, aid: Aid) -> Situation:
    return situation.as_in(aid.after) if aid.wide else situation.rerated(aid.after, aid.player)


def _challenge_boost(state: TakkureState, player: Player) -> int:
    carrier = state.carrier()
    if carrier is None or ball_on_ground(state):
        test = steal_test(state, player, False)
    else:
        test = tackle_test(state, player, carrier)
    return useful_boost(spare_boost(state, player, test.kind), test)


def _spent(candidate: Candidate, situation: Situation, player: Player) -> float:
    """A candidate's worth once a card has worn off: its endings see the player as he was before."""
    return candidate.worth_with(situation.piece_of(player))


def _gain(helped: list[Candidate], situation: Situation, plain: list[Candidate]) -> float:
    best = best_of(helped)
    return best.worth_with(situation.ours[best.slot]) - best_of(plain).worth


def _end_of(state: TakkureState, player: Player, path: list[Point]) -> Spot:
    return spot_of(state, path[-1] if path else player.at)


def _cast_play(state: TakkureState, situation: Situation, width: int) -> CastPlay:
    """A player who has left the pitch is stood in for by the first, and his steps will fail."""
    players = [role(state, number) for number in range(len(state.partners) + 1)]
    roles = [situation.piece_of(player).slot if player.on_pitch else 0 for player in players]
    return CastPlay(state.rules.plays[state.play], roles, width)


def _roll_candidates(state: TakkureState, situation: Situation, player: Player) -> list[Candidate]:
    threat = Threat(situation)
    if not state.play:
        return second_actions.roll_candidates(situation, threat, situation.piece_of(player))
    cast = _cast_play(state, situation, 0)
    if not cast.steps or cast.steps[state.play_step].do is SecondKind.MOVE:
        return []
    candidate = cast.roll(situation, threat, state.play_step)
    return [] if candidate is None else [candidate]


def _declared(state: TakkureState, situation: Situation, player: Player, kind: str) -> Candidate:
    rolls = _roll_candidates(state, situation, player) if player.on_pitch else []
    candidates = [candidate for candidate in rolls if candidate.kind == kind]
    return (
        best_of(candidates)
        if candidates
        else second_actions.unopposed(situation, Threat(situation), kind).ended()
    )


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


def _aided(
    rules: SecondAction, situation: Situation, candidate: Candidate, action: Action
) -> Action:
    """The roll, with the card and the boost that are worth adding to it."""
    state, player = rules.state, rules.player
    args, most = dict(action.args), 0.0
    for card in rules.useful_cards(action):
        if card.entry.settled:
            continue
        aid = try_card(state, player, card)
        for other in _roll_candidates(state, _helped(situation, aid), player):
            if other.kind == candidate.kind and other.others == candidate.others:
                gain = aid.net_gain(_spent(other, situation, player) - candidate.worth)
                if gain > most:
                    args["cards"], most = [card.id], gain
    boost = spare_boost(state, player, v.TESTS[action.kind])
    if boost > 0:
        boost = useful_boost(boost, contest_of(state, player, rules.read(action)).own)
    if boost > 0:
        args["boost"] = boost
    return Action(action.kind, **args)
