"""The steps of each decision. Every way through them ends in a legal action."""

from arbitro.core.action import Action
from arbitro.core.errors import RefusedActionError
from arbitro.core.flow import Prompt
from arbitro.envs.takkure.draft import Asking, Draft
from arbitro.envs.takkure.listed import listed_action
from arbitro.envs.takkure.parts import KINDS, ORDERS
from arbitro.envs.takkure.ways import point_meant, way_towards
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.activation.first_action import FirstAction, partners_for
from arbitro.games.takkure.rules.activation.free_move import FreeMove
from arbitro.games.takkure.rules.activation.orders import Orders
from arbitro.games.takkure.rules.activation.second_choice import SecondAction
from arbitro.games.takkure.rules.activation.suggestions import Plan, goes_for_ball, stays_put
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.cards.individual import helps
from arbitro.games.takkure.rules.match.preparation import ChoosePlays
from arbitro.games.takkure.rules.pitch.geometry import Point, length
from arbitro.games.takkure.rules.state import Player, less, points_json
from arbitro.games.takkure.rules.teams.skills import first_move
from arbitro.games.takkure.rules.teams.tokens import most_boost

_MOST_LEGS = 2


def build_action(draft: Draft, prompt: Prompt) -> Asking[Action]:
    offered = prompt.options()
    kinds = [option.kind for option in offered if option.kind in KINDS]
    if isinstance(prompt, FirstAction) and _standing(draft):
        kinds.append("move")
    kind = yield from draft.ask_name("kind", kinds)
    options = [option for option in offered if option.kind == kind]
    if isinstance(prompt, FirstAction | Orders) and kind == "card":
        return (yield from _card(draft, options))
    if isinstance(prompt, FirstAction) and kind in ("move", "wait"):
        return (yield from _first_move(draft, kind))
    if isinstance(prompt, FirstAction) and kind == "play":
        return (yield from _set_play(draft, options))
    if isinstance(prompt, Orders) and kind == "orders":
        return (yield from _orders(draft, prompt))
    if isinstance(prompt, SecondAction) and kind == "move":
        return (yield from _later_move(draft, prompt.player, prompt.limit()))
    if isinstance(prompt, FreeMove) and kind == "move":
        return (yield from _later_move(draft, prompt.player, prompt.limit))
    if isinstance(prompt, SecondAction) and kind in v.SECOND_KINDS:
        return (yield from _roll(draft, prompt, options))
    if isinstance(prompt, ChoosePlays):
        return (yield from _plays(draft, prompt))
    return (yield from listed_action(draft, options))


def _standing(draft: Draft) -> list[Player]:
    return [player for player in draft.state.side(draft.seat) if player.down == 0]


def _one_of(draft: Draft, name: str, players: list[Player]) -> Asking[Player]:
    player = yield from draft.ask_player(name, players, False)
    assert player is not None
    return player


def _run(draft: Draft, player: Player, reach: int, bases: list[Point]) -> Asking[list[Point]]:
    draft.player = player
    path: list[Point] = []
    while draft.legs < _MOST_LEGS:
        start, left = path[-1] if path else player.at, reach - length(player.at, path)
        goal = yield from draft.ask_point(start, left, [draft.parts.done])
        if goal is None:
            break
        goal = point_meant(draft.state, player, goal, draft.grid.margin)
        path += way_towards(start, goal, left, bases, draft.state.pitch)
        draft.legs += 1
    return path


def _first_run(draft: Draft, player: Player) -> Asking[list[list[int]]]:
    """Its legs are straight, and the rules shorten it themselves (T22)."""
    reach = 0 if player.down else first_move(draft.state, player)
    return points_json((yield from _run(draft, player, reach, [])))


def _first_move(draft: Draft, kind: str) -> Asking[Action]:
    if kind == "wait":
        waiting = yield from _one_of(draft, "player", draft.state.side(draft.seat))
        return Action(kind, player=waiting.id)
    player = yield from _one_of(draft, "player", _standing(draft))
    path = yield from _first_run(draft, player)
    return Action(kind, player=player.id, path=path)


def _later_move(draft: Draft, player: Player, reach: int) -> Asking[Action]:
    path = yield from _run(draft, player, reach, draft.state.bases(player.index))
    return Action("move", path=points_json(path))


def _set_play(draft: Draft, options: list[Action]) -> Asking[Action]:
    state = draft.state
    carrier = state.players[state.holder]
    play = yield from draft.ask_name("play", [option.text("play") for option in options])
    free, partners = partners_for(state, carrier), []
    for _ in range(state.rules.plays[play].partners):
        partner = yield from _one_of(draft, "partner", free)
        free.remove(partner)
        partners.append(partner.id)
    path = yield from _first_run(draft, carrier)
    return Action("play", play=play, players=partners, path=path)


def _card(draft: Draft, options: list[Action]) -> Asking[Action]:
    state = draft.state
    card = yield from draft.ask_name("card", [option.text("card") for option in options])
    helped = [one for one in state.side(draft.seat) if helps(state, one, state.rules.cards[card])]
    player = yield from _one_of(draft, "player", helped)
    return Action("card", card=card, player=player.id)


def _accepts(prompt: Prompt, action: Action) -> bool:
    try:
        prompt.accept(action)
    except RefusedActionError:
        return False
    return True


def _roll(draft: Draft, prompt: SecondAction, options: list[Action]) -> Asking[Action]:
    """The rules choose a pass's release point, and share out the dice."""
    draft.player = prompt.player
    action = Action(options[0].kind)
    if action.kind == "pass":
        names = dict.fromkeys([option.text("receiver") for option in options])
        receivers = [player_named(draft.state, name) for name in names]
        receiver = yield from _one_of(draft, "receiver", receivers)
        action = Action("pass", receiver=receiver.id)
    useful = [card.id for card in prompt.useful_cards(action)]
    cards: list[str] = []
    while useful:
        card = yield from draft.ask_name("card", useful, True)
        if not card:
            break
        cards.append(card)
        useful = [
            other
            for other in useful
            if _accepts(prompt, Action(action.kind, **action.args, cards=[*cards, other]))
        ]
    boost = yield from draft.ask_number("boost", most_boost(draft.state, prompt.player))
    return Action(action.kind, **action.args, cards=cards, boost=boost)


def _orders(draft: Draft, prompt: Orders) -> Asking[Action]:
    state = draft.state
    draft.plan = plan = Plan(state)
    team = state.teams[draft.seat]
    allowed = {
        player.id: [name for name in ORDERS if prompt.refusal(player, v.ORDERS[name]) is None]
        for player in state.side(draft.seat)
    }
    waiting, pool = [one for one in state.side(draft.seat) if allowed[one.id]], team.pool
    while player := (yield from draft.ask_player("defender", waiting, True)):
        waiting.remove(player)
        draft.player = player
        order = v.ORDERS[(yield from draft.ask_name("order", allowed[player.id]))]
        path = yield from _order_path(draft, prompt, plan, player, order)
        plan.give(player, order, path)
        if goes_for_ball(order):
            most = most_boost(state, player)
            shared = team.club.tokens is v.Tokens.SHARED
            boost = yield from draft.ask_number("boost", min(most, pool) if shared else most)
            plan.orders[-1]["boost"] = boost
            pool -= boost
        draft.player = None
    return plan.action()


def _order_path(
    draft: Draft, prompt: Orders, plan: Plan, player: Player, order: v.Order
) -> Asking[list[Point]]:
    """For a tackle or a steal, `done` takes the shortest way into contact."""
    if stays_put(order):
        return []
    parts, reach = draft.parts, prompt.limit(player)
    way = plan.way_to(player, order) if goes_for_ball(order) else None
    goal = yield from draft.ask_point(
        player.at, reach, [parts.stay, parts.done] if way else [parts.stay]
    )
    if goal is not None:
        return way_towards(player.at, goal, reach, plan.bases(player), draft.state.pitch)
    return way if way and draft.chosen[-1] == parts.done else []


def _plays(draft: Draft, prompt: ChoosePlays) -> Asking[Action]:
    team = draft.state.teams[draft.seat]
    plays: list[str] = []
    for _ in range(prompt.count):
        plays.append((yield from draft.ask_name("play", less(team.club.plays, plays))))
    if prompt.kind == v.PromptKind.PLAYS:
        return Action(prompt.kind, plays=plays)
    discards: list[str] = []
    while card := (yield from draft.ask_name("card", less(team.hand, discards), True)):
        discards.append(card)
    # Only a player with both kinds of fatigue has a choice of which to shed (T19).
    tired = [one for one in draft.state.squad(draft.seat) if one.fatigue and one.inactive_fatigue]
    inactive: list[str] = []
    while player := (yield from draft.ask_player("player", tired, True)):
        tired.remove(player)
        inactive.append(player.id)
    return Action(prompt.kind, plays=plays, discards=discards, inactive=inactive)
