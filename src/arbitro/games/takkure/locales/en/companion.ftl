## The clock and the teams

takkure-table-line-up = Line-up
takkure-table-clock = Half { $half } · Time level { $level }
takkure-table-attacks = { $seat } attacks
takkure-table-stopped =
    { $kick ->
        [yes] Kick-off. Then tap the first player to be activated.
       *[no] Half-time
    }
takkure-table-time =
    { $time ->
        [active] Time active
        [inactive] Time inactive
       *[last] A draw ends the half
    }
takkure-table-time-of = Time token active: { $seat }
takkure-table-correct-clock = Correct the clock
takkure-table-spend =
    { $count ->
        [one] token
       *[other] tokens
    }
takkure-table-spend-of = { $seat }: spend one of { $count }
takkure-table-try = Try
takkure-table-restart = Kick-off
takkure-table-restart-help = with no try
takkure-table-turnover = Turnover
takkure-table-draw = Draw tokens
takkure-table-next-half = Start the next half
takkure-table-counter =
    { $what ->
        [half] Half
        [level] Time level
        [left] Activations left
        [score] Points
        [pool] Team tokens
        [activations] Activation tokens
        [down] Ground tokens
        [bruises] Bruises
        [fatigue] Active fatigue
        [inactive_fatigue] Inactive fatigue
       *[tokens] Team tokens
    }

## Checklists

takkure-table-before = Before the match
takkure-table-before-step =
    { $step ->
        [1] Shuffle your individual cards, basic and team, and draw four.
        [2] Choose four set plays in secret.
       *[3] Toss a coin for who kicks first.
    }
takkure-table-kick-off = Kick-off
takkure-table-kick-off-steps = Kick-off checklist
takkure-table-kick-off-step =
    { $step ->
        [1] After an attempt at a try, the defending coach says who kicks.
        [2] Used set plays and injured players come back, and everybody stands.
        [3] The kickers line up on their kick-off line. The receivers set up in their half.
        [4] Place the template between the receivers’ two lines, over 1″ from them and the edges.
        [5] Kickers, then receivers, may make a defensive move.
        [6] A kicker tests CdB. Success: place the ball at the rim. Failure: scatter it.
       *[7] Anybody under 2″ from the ball may try to catch it, at CdB −2.
    }
takkure-table-kicked-first = Who kicked first? I will remind you at half-time.
takkure-table-kicks = { $seat } kicks off next.
takkure-table-half-time-step =
    { $step ->
        [1] Choose four set plays again.
        [2] Discard any individual cards, and draw back up to four.
       *[3] Each player sheds a fatigue token (done here when you go on). The team that did not open the match kicks.
    }

## A player

takkure-table-activate = Activate { $label }
takkure-table-sheet-of = Sheet of { $player }
takkure-table-of = { $player }: { $label }
takkure-table-does =
    { $does ->
        [fall] Falls
        [fall-bruised] Falls + bruise
        [bruise] Bruise
        [rise] Gets up
        [token-rise] Up by ability
        [rest] Rests
        [tire] Tires
        [injure] Is injured
       *[roll] Roll
    }
takkure-table-has =
    { $what ->
        [down] Down { $count }
        [bruises] Bruises { $count }/{ $body }
        [fatigue] Fatigue { $count }
        [inactive_fatigue] Inactive { $count }
        [tokens] Tokens { $count }
       *[injuries] Injuries { $count }
    }
takkure-table-status =
    { $status ->
        [playing] On the pitch
        [injured] Off until the kick-off
       *[out] Out of the match
    }
takkure-table-skill =
    { $works ->
        [yes] { $skill }: { $text }
       *[no] { $skill }: he does not have it just now.
    }
takkure-table-tired =
    { $count ->
        [2] Fatigue: one move an activation.
       *[other] Fatigue: one move an activation, and −1 to FUE, CdB, REF and INT.
    }
takkure-table-pay = Pay for { $ability }
takkure-table-cards = Play a card on him
takkure-table-add-injury = Add an injury

## Questions

takkure-table-who-felled = Who brought { $player } down?
takkure-table-fell-alone = Nobody: he failed a tackle
takkure-table-who-scored = Who scored?
takkure-table-who-won-ball = Who won the ball?
takkure-table-which-fatigue = Which token does { $player } shed?
takkure-table-test = { $player }, { $test }: he needs { $target } or less. What did he roll?

## The look-up

takkure-table-roll-of = A roll by { $player }
takkure-table-ask =
    { $what ->
        [band] How far
        [ball] The ball is
        [press] Who presses him
        [tackle] Who tackles
        [steal] Who steals
        [rival] Against whom
       *[extra] Set play or boost
    }
takkure-table-ball =
    { $ball ->
        [loose] Loose
        [held] With a downed carrier
       *[flying] In flight
    }
takkure-table-extra = Other
takkure-table-needs =
    { $target ->
        [0] No roll succeeds
       *[other] { $target } or less
    }{ takkure-table-dice }{ takkure-table-again }
takkure-table-dice =
    { $dice ->
        [1] {""}
       *[other] , with { $dice } dice
    }
takkure-table-again =
    { $again ->
        [yes] , and may reroll
       *[no] {""}
    }
takkure-table-base = Attribute { $value }
takkure-table-rival-needs = { $player }: { $target } or less{ takkure-table-dice }
takkure-table-roll-here = Enter his dice
takkure-table-roll-here-help = Only needed for boosts, rerolls and abilities that answer a roll

## The log

takkure-table-activated = { $player } is activated.
takkure-table-scored = A try for { $seat }!
takkure-table-kicked-off = A kick-off follows.
takkure-table-scattered = If he had the ball, it scatters.
takkure-table-player-corrected = { $player }: { takkure-table-counter }, { $value }.
takkure-table-team-corrected = { $seat }: { takkure-table-counter }, { $value }.
takkure-table-clock-corrected = { takkure-table-counter }: { $value }.
takkure-table-time-corrected =
    The time token of { $seat } is { $active ->
        [yes] active
       *[no] inactive
    }.
takkure-table-attacker-corrected = { $seat } attacks.
takkure-table-status-corrected = { $player }: { takkure-table-status }.
takkure-table-injuries-corrected = The injuries of { $player } are corrected.
