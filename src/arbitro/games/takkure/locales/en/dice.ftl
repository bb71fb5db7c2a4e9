## Real dice: who rolls, for what, and against what

takkure-roll-coin = Toss a coin. Enter 1 if the home team is to kick first, or 2 if the away team is.
takkure-roll-scatter = Either coach rolls a d12 to see towards which arrow of the template the ball scatters.
takkure-roll-injury = { $player } ({ $seat }) rolls a d12 on the general injury table.
takkure-roll-serious_injury = { $player } ({ $seat }) rolls a d12 on the serious injury table.
takkure-roll-pass = { takkure-dice-who } to pass{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-reception = { takkure-dice-who } to receive the pass{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-pick_up = { takkure-dice-who } to pick up the ball{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-dodge = { takkure-dice-who } to dodge{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-charge = { takkure-dice-who } to charge{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-try = { takkure-dice-who } for the try{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-tackle = { takkure-dice-who } to tackle the carrier{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-steal = { takkure-dice-who } to steal the ball{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-kick = { takkure-dice-who } for the kick{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-catch = { takkure-dice-who } to catch the kick{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-stay_up = { takkure-dice-who } to stay up{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-resistance = { takkure-dice-who } to resist a bruise{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-intelligence = { takkure-dice-who } for an INT test{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-body = { takkure-dice-who } for the TCO test of a broken vertebra{ takkure-dice-target }{ takkure-dice-rivals }.

takkure-dice-who =
    { $player } ({ $seat }) { $again ->
        [yes] rerolls
       *[no] rolls
    } { $count ->
        [one] a d12
       *[other] { $count } d12
    }
takkure-dice-target =
    { $target ->
        [0] , and no face can succeed
        [1] , and needs a 1
       *[other] , and needs { $target } or less
    }
takkure-dice-rivals =
    { $opposition ->
        [to_roll] , against { $rival_players }
        [failed] , after a miss by { $rival_players }
        [success] , against the { $to_beat } rolled by { $rival_players }
        [critical] , against the critical rolled by { $rival_players }
       *[none] {""}
    }

## `arbitro odds takkure`

cli-help-odds-takkure-scrum = A scrum against two to four rivals, with its tie-breaks.
cli-help-odds-takkure-split = Your dice shared out against two to four rivals.
cli-odds-takkure-reroll = Reroll a failure: 0 never, 12 always, or else the target of the INT test that allows it.
cli-odds-takkure-criticals = Whether rolling the target exactly is a critical.
cli-odds-takkure-highest-target = The most that a target counts as.
cli-odds-takkure-against-reroll = As --reroll, for the rival.
cli-odds-takkure-against-rolled = The rival's best die, if he has rolled already.
cli-odds-takkure-share = Your dice against the first rival; the second faces the rest. Left out, the best way is taken.
cli-odds-takkure-second = The second rival's number, with its modifiers.
cli-odds-takkure-second-dice = The dice that the second rival rolls.
cli-odds-takkure-second-reroll = As --reroll, for the second rival.
cli-odds-takkure-third = The third rival's number, with its modifiers.
cli-odds-takkure-third-dice = The dice that the third rival rolls.
cli-odds-takkure-third-reroll = As --reroll, for the third rival.
cli-odds-takkure-fourth = The fourth rival's number, with its modifiers.
cli-odds-takkure-fourth-dice = The dice that the fourth rival rolls.
cli-odds-takkure-fourth-reroll = As --reroll, for the fourth rival.
cli-outcome-all-fail = Everybody fails
cli-outcome-nobody-wins = Nobody wins
