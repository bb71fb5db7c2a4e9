"""Follows a Takkure match, and checks the companion after every activation."""

from arbitro.core.basics import SEAT_NAMES

_CLEARING = ("cleared", "turnover", "tokens-drawn", "stalled", "kick-off", "half-time")
_CLEARING += ("won", "drawn", "deserted", "wiped-out")
_OF_PLAYER = ("activations", "down", "bruises", "inactive_fatigue", "tokens")


def _check_takkure(phone, board):
    phone.finish_questions()
    state = phone.match.state
    for what in ("half", "level", "tokens"):
        phone.correct(f"clock {what}", getattr(state, what), board[what])
    for name, team, true in zip(SEAT_NAMES, state.teams, board["teams"], strict=True):
        phone.correct(f"team {name} pool", team.pool, true["pool"])
    for player, true in zip(state.players, board["players"], strict=True):
        for what in _OF_PLAYER:
            phone.correct(f"player {player.id} {what}", getattr(player, what), true[what])
        phone.correct(f"player {player.id} fatigue", player.active_fatigue(), true["fatigue"])


def _fall(phone, at):
    name, hitter = phone.story[at][1]["player"], "nobody"
    for code, params, _ in reversed(phone.story[:at]):
        if code in ("tackled", "charged", "fell", "activated"):
            hitter = params["player"] if params.get("rival_player") == name else hitter
            break
    later = (e for e in phone.story[at + 1 :] if e[0] in ("bruised", "fell", "activated"))
    bruised = next(later, ("",))[0] == "bruised"
    if not next(player for player in phone.match.state.players if player.id == name).down:
        phone.press(f"fall{'-bruised' * bruised} {name}", "falls")
        phone.answer(hitter)
    elif bruised:
        phone.press(f"bruise {name}", "falls")


def _tracked_card(rules, card):
    """Whether it changes tokens. The others only change a roll."""
    card = rules.cards[card]
    return card.entry.on_play or any(node.word.name == "pin" for node in card.modifiers)


def follow_takkure(phone):
    acting, ending = False, ""
    for at, (code, params, _) in enumerate(phone.story):
        if acting and (code in _CLEARING or params["rule"] == "T37"):
            if ending != "try":
                _check_takkure(phone, phone.story[at - 1][2])
            if ending:
                phone.press(ending)
            acting, ending = False, ""
        acting = acting or code == "activated"
        # A try is tapped after the falls that come with it.
        ending = {"try": "try", "no-try": "restart"}.get(code, ending)
        _match_goes_on(phone, at)
        _befalls_player(phone, at)


def _match_goes_on(phone, at):
    code, params, _ = phone.story[at]
    if code == "lined-up":
        fielded = [player.id for player in phone.match.state.players]
        for player in params["players"]:
            if player not in fielded:
                phone.press(f"field {player.replace(':', ' ')}", "set-up")
    elif code == "coin":
        phone.press("begin", "set-up")
    elif code == "activated":
        phone.press(f"activate {params['player']}")
    elif code == "stalled":
        phone.press("restart")
    elif code in ("half-time", "won", "drawn"):
        _end_half(phone, phone.story[at - 1][2], code == "half-time")


def _befalls_player(phone, at):
    code, params, _ = phone.story[at]
    name, rules = params.get("player"), phone.match.companion.content.built
    if code == "fell":
        _fall(phone, at)
    elif code == "injury-roll":
        phone.answer("reroll")
        phone.answer(params["dice"][0])
    elif code == "rose" and (params["rule"] == "T28" or _kept_down(phone, params)):
        phone.press(f"rise {name}")
    elif code == "ability-used" and (verb := _ability_tap(rules, params["clause"])):
        phone.press(f"{verb} {params['piece']} {params['clause']}", "abilities")
    elif code == "token-spent":
        for _ in range(params["count"]):
            phone.press(f"team {name.partition(':')[0]} pool -1", "abilities")
    elif code == "card-played" and _tracked_card(rules, params["card"]):
        phone.press(f"card {name} {params['card']}", "cards")
    elif params["rule"] == "T29":
        phone.press(f"rest {name}")


def _kept_down(phone, params):
    """A tackled carrier stays down in the companion until he is tapped."""
    state = phone.match.state
    kept = {"T23": [state.holder], "T37": [state.holder, state.downed_carrier]}
    player = next(player for player in state.players if player.id == params["player"])
    return player.index in kept.get(params["rule"], [])


def _ability_tap(rules, clause):
    """The companion sets off all others by itself."""
    trigger = rules.library.abilities[clause].trigger
    return trigger and {"at_will": "use", "rolled": "pay"}.get(trigger.word.name)


def _end_half(phone, board, again):
    phone.finish_questions()
    state = phone.match.state
    if state.phase == "set_up":
        phone.press(f"activate {state.side(board['attacker'])[0].id}")
    elif state.phase != "half_time":
        phone.press(f"draw {SEAT_NAMES[board['attacker']]}")
    if again:
        phone.press("half")
