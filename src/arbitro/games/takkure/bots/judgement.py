"""A coach's answer to every prompt: sketch the position, weigh its lines, and play the best."""

from arbitro.bots.judge import Judge
from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.state import State
from arbitro.games.takkure.bots import acting, spending, steering
from arbitro.games.takkure.bots.acting import Threat
from arbitro.games.takkure.bots.attacking import first_lines
from arbitro.games.takkure.bots.defending import best_habit, defend
from arbitro.games.takkure.bots.hunting import hunt, stalling
from arbitro.games.takkure.bots.lines import Line, best_of
from arbitro.games.takkure.bots.plays import Script
from arbitro.games.takkure.bots.preparing import routine
from arbitro.games.takkure.bots.running import carries, runs
from arbitro.games.takkure.bots.sketch import Sketch, Spot, sketch_of, spot_of
from arbitro.games.takkure.bots.spending import holding, net_gain
from arbitro.games.takkure.rules import actions
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.second_choice import END, SecondAction, role
from arbitro.games.takkure.rules.activation.suggestions import (
    goes_for_ball,
    nearest_first,
    tackle_strip,
)
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.cards.individual import cards_for, helps
from arbitro.games.takkure.rules.content import Step
from arbitro.games.takkure.rules.pitch.geometry import Point
from arbitro.games.takkure.rules.state import Player, TakkureState, points_json
from arbitro.games.takkure.rules.vocabulary import Moment, PromptKind, SecondKind


class Coach(Judge):
    """`standard`. The others change how widely it looks, and how it picks among what it sees."""

    def __init__(self, width: int = 1) -> None:
        self.width = width

    def pick(self, sketch: Sketch, lines: list[Line], rng: Rng) -> Line:
        return best_of(lines)

    def remembers(self, rng: Rng) -> bool:
        """Whether it thinks of its cards and tokens this time."""
        return True

    def organise(self, state: TakkureState, sketch: Sketch, rng: Rng) -> Sketch:
        """The defence, once its orders are carried out."""
        return hunt(sketch) if stalling(sketch) else best_habit(sketch)

    def policy(self, state: State, prompt: Prompt, rng: Rng) -> Action:
        assert isinstance(state, TakkureState)
        kind = prompt.kind
        if kind == PromptKind.FIRST_ACTION or kind == PromptKind.DEFENCE:
            token = spending.token_use(state, prompt)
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
            return spending.reroll(state, prompt)
        if kind == PromptKind.BOOST:
            facts, options = prompt.params(), prompt.options()
            player, test = player_named(state, facts["player"]), v.TESTS[facts["test"]]
            return options[min(len(options) - 1, spending.boost_for(state, player, test))]
        return routine(state, prompt, rng)

    def _first_action(self, state: TakkureState, seat: int, rng: Rng) -> Action:
        sketch = sketch_of(state, seat, rng)
        lines = first_lines(sketch, self.width)
        line = self.pick(sketch, lines, rng)
        runners = [
            one.talent.player for one in sketch.ours if one.slot in (line.slot, sketch.holder)
        ]
        cards = cards_for(state, state.teams[seat].hand, Moment.ACTIVATION)
        for card in cards if self.remembers(rng) else []:
            for player in runners if card.lasting else state.side(seat):
                if not helps(state, player, card):
                    continue
                gain = 0.0
                if card.lasting:
                    helped = sketch_of(holding(state, player, card), seat, rng)
                    slot = sketch.figure_of(player).slot
                    gain = _gain(first_lines(helped, self.width, slot), sketch, lines)
                if net_gain(state, player, card, gain) > 0.0:
                    return Action.of(actions.Card, card=card.id, player=player.id)
        return steering.first_action(state, sketch, line)

    def _defence(self, state: TakkureState, seat: int, rng: Rng) -> Action:
        sketch = sketch_of(state, seat, rng)
        card = self._defence_card(state, seat, sketch, rng) if self.remembers(rng) else None
        if card is not None:
            return card
        plan = steering.orders(state, self.organise(state, sketch, rng))
        for order in plan.orders[:1]:
            if goes_for_ball(order["do"]):
                player = player_named(state, order["player"])
                boost = spending.boost_for(state, player, v.TESTS[order["do"]])
                if boost > 0:
                    order["boost"] = boost
        return plan.action()

    def _defence_card(
        self, state: TakkureState, seat: int, sketch: Sketch, rng: Rng
    ) -> Action | None:
        cards = cards_for(state, state.teams[seat].hand, Moment.DEFENCE)
        if not cards:
            return None
        plain = acting.best_second(defend(sketch), 0).worth
        near = nearest_first(state.side(seat), tackle_strip(state)[-1])
        best: Action | None = None
        most = 0.0
        for card in cards:
            for player in near[: 3 if card.lasting else 4]:
                if not helps(state, player, card):
                    continue
                gain = 0.0
                if card.lasting:
                    helped = sketch.retrained(holding(state, player, card), player)
                    gain = plain - _spent(acting.best_second(defend(helped), 0), sketch, player)
                gain = net_gain(state, player, card, gain)
                if gain > most:
                    best, most = Action.of(actions.Card, card=card.id, player=player.id), gain
        return best

    def _second_action(self, state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
        player = player_named(state, prompt.params()["player"])
        sketch = self._mid_activation(state, player, prompt.seat, rng)
        step: Step | None = None
        if state.play:
            step = state.rules.plays[state.play].steps[state.play_step]
        rules = SecondAction(state, player, step)
        lines = [acting.unopposed(sketch, Threat(sketch), "end").ended()]
        answers = [END]
        for line in _roll_lines(state, sketch, player):
            action = _roll_action(prompt, sketch, line)
            if action is not None:
                lines.append(line)
                answers.append(action)
        if not rules.obstacle(SecondKind.MOVE):
            figure = sketch.figure_of(player)
            script = _script(state, sketch, max(1, self.width)) if state.play else None
            if script is None:
                spots = runs(sketch, figure, figure.talent.run, self.width + 1)
            else:
                spots = script.spots(sketch, state.play_step)
            for spot in spots:
                path = steering.walk_to(state, player, spot, rules.limit())
                end = _end_of(state, player, path)
                if script is None:
                    lines.append(acting.move(sketch, Threat(sketch), figure, end))
                else:
                    lines.append(script.run(sketch, state.play_step, end))
                answers.append(Action.of(actions.Move, path=points_json(path)))
        line = self.pick(sketch, lines, rng)
        action = answers[lines.index(line)]
        if action.is_a(actions.End) or action.is_a(actions.Move) or not self.remembers(rng):
            return action
        return _aided(rules, sketch, line, action)

    def _mid_activation(self, state: TakkureState, player: Player, seat: int, rng: Rng) -> Sketch:
        sketch = sketch_of(state, seat, rng)
        carrier = state.carrier()
        mover = carrier if state.play and carrier is not None else player
        if mover.on_pitch:
            sketch.active = sketch.figure_of(mover).slot
            sketch.route = [spot_of(state, point) for point in mover.route()]
        return sketch

    def _free_move(self, state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
        facts = prompt.params()
        player = player_named(state, facts["player"])
        sketch = sketch_of(state, prompt.seat, rng)
        sketch = acting.answered(sketch, Threat(sketch))
        figure, threat = sketch.figure_of(player), Threat(sketch)
        paths: list[list[Point]] = [[]]
        for spot in carries(sketch, (figure.x, figure.y), facts["inches"], self.width + 1):
            paths.append(steering.walk_to(state, player, spot, facts["limit"]))
        ends = [_end_of(state, player, path) for path in paths]
        if state.play:
            script = _script(state, sketch, 0)
            lines = [script.go_on(sketch, figure, end, state.play_step + 1) for end in ends]
        else:
            lines = [acting.move(sketch, threat, figure, end) for end in ends]
        path = paths[lines.index(self.pick(sketch, lines, rng))]
        return Action.of(actions.Move, path=points_json(path)) if path else END

    def _respond(self, state: TakkureState, prompt: Prompt, rng: Rng) -> Action:
        options, facts = prompt.options(), prompt.params()
        best, most = options[0], 0.0
        if len(options) == 1:
            return best
        rival = player_named(state, facts["player"])
        sketch = self._mid_activation(state, rival, prompt.seat, rng)
        plain = _declared(state, sketch, rival, facts["do"])
        for option in options[1:]:
            player, card = player_named(state, option["player"]), state.rules.cards[option["card"]]
            helped = sketch.retrained(holding(state, player, card), player)
            after = _declared(state, helped, rival, facts["do"])
            gain = net_gain(state, player, card, plain.worth - _spent(after, sketch, player))
            if gain > most:
                best, most = option, gain
        return best


def _spent(line: Line, sketch: Sketch, player: Player) -> float:
    """A line's worth once a card has worn off: its endings see the player as he was before."""
    return line.worth_with(sketch.figure_of(player))


def _gain(helped: list[Line], sketch: Sketch, plain: list[Line]) -> float:
    best = best_of(helped)
    return best.worth_with(sketch.ours[best.slot]) - best_of(plain).worth


def _end_of(state: TakkureState, player: Player, path: list[Point]) -> Spot:
    return spot_of(state, path[-1] if path else player.at)


def _script(state: TakkureState, sketch: Sketch, width: int) -> Script:
    """A player who has left the pitch is stood in for by the first, and his steps will fail."""
    players = [role(state, number) for number in range(len(state.partners) + 1)]
    roles = [sketch.figure_of(player).slot if player.on_pitch else 0 for player in players]
    return Script(state.rules.plays[state.play], roles, width)


def _roll_lines(state: TakkureState, sketch: Sketch, player: Player) -> list[Line]:
    threat = Threat(sketch)
    if not state.play:
        return acting.roll_lines(sketch, threat, sketch.figure_of(player))
    script = _script(state, sketch, 0)
    if script.steps[state.play_step].do is SecondKind.MOVE:
        return []
    line = script.roll(sketch, threat, state.play_step)
    return [] if line is None else [line]


def _declared(state: TakkureState, sketch: Sketch, player: Player, kind: str) -> Line:
    rolls = _roll_lines(state, sketch, player) if player.on_pitch else []
    lines = [line for line in rolls if line.kind == kind]
    return best_of(lines) if lines else acting.unopposed(sketch, Threat(sketch), kind).ended()


def _roll_action(prompt: Prompt, sketch: Sketch, line: Line) -> Action | None:
    """The action for a line, if the rules offer it. They find a pass's best release point."""
    receiver = sketch.ours[line.others[0]].talent.player.id if line.others else None
    for option in prompt.options():
        if option.kind == line.kind and option.args.get("receiver") == receiver:
            return (
                Action(line.kind)
                if receiver is None
                else Action.of(actions.Pass, receiver=receiver)
            )
    return None


def _aided(rules: SecondAction, sketch: Sketch, line: Line, action: Action) -> Action:
    """The roll, with the card and the boost that are worth adding to it."""
    state, player = rules.state, rules.player
    args, most = dict(action.args), 0.0
    for card in rules.useful_cards(action):
        helped = sketch.retrained(holding(state, player, card), player)
        for other in _roll_lines(state, helped, player):
            if other.kind == line.kind and other.others == line.others:
                gain = net_gain(state, player, card, _spent(other, sketch, player) - line.worth)
                if gain > most:
                    args["cards"], most = [card.id], gain
    boost = spending.boost_for(state, player, v.TESTS[action.kind])
    if boost > 0:
        args["boost"] = boost
    return Action(action.kind, **args)
