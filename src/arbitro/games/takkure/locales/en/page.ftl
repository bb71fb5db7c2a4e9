takkure-title = Takkure
takkure-tagline = Four-a-side cyberpunk rugby, measured in inches and settled with a d12.
takkure-side-label = Team
takkure-credit = Takkure is a game by RamPer Design and Zenit Miniatures.

## The pitch

takkure-page-pitch = Pitch. Tab reaches the players, the arrow keys move a cursor, Enter selects, C confirms and Escape takes back.
takkure-page-name = { $player }
takkure-page-where = { $along }″ along, { $across }″ across
takkure-page-token =
    { $ball ->
        [yes] { $player }, { $position }, { $seat }, with the ball
       *[no] { $player }, { $position }, { $seat }
    }
takkure-page-ball = The ball: { $place }
takkure-page-forward-line = Limit for a pass
takkure-page-gain-line =
    { $urgent ->
        [yes] Reach this line or lose the ball
       *[no] Gain line
    }
takkure-page-stalling =
    { $reason ->
        [in_goal] Unless challenged, { $seat } must go for the try or lose the ball.
        [walled_in] Unless challenged, { $seat } must open the wall or lose the ball.
       *[short] Unless challenged, { $seat } must gain { $inches }″ more or lose the ball.
    }
takkure-page-partner = Partner { $number }
takkure-page-short =
    { $kind ->
        [tackle] Tackle: too far
       *[steal] Steal: too far
    }
takkure-page-shout =
    { $what ->
        [try] Try!
        [no-try] No try
        [turnover] Turnover
        [stalled] Ball lost for stalling
        [half-time] Half-time
       *[injured] Injury
    }

## The scoreboard and the teams

takkure-page-half =
    { $half ->
        [1] 1st half
       *[other] 2nd half
    }
takkure-page-clock = Time board: level { $level } of { $levels }. Home's token is { $home_state }, and away's is { $away_state }.
takkure-page-time-token =
    { $active ->
        [yes] active
       *[no] inactive
    }
takkure-page-activations = { $seat } attack. Activation tokens left: { $tokens }.
takkure-page-attacking = Attacking
takkure-page-teams = Teams
takkure-page-counter =
    { $kind ->
        [activations] Activations: { $count }
        [down] Ground: { $count }
        [bruises] Bruises: { $count }
        [fatigue] Fatigue: { $count }
        [inactive] Inactive fatigue: { $count }
        [tokens] Team tokens: { $count }
       *[injuries] Injuries: { $count }
    }
takkure-page-status =
    { $status ->
        [injured] Injured
       *[out] Out
    }
takkure-page-stat =
    { $stat ->
        [move_attack] MOV
        [control] CdB
        [strength] FUE
        [reflexes] REF
        [intelligence] INT
        [armour] PRO
       *[body] TCO
    }
takkure-page-stat-name =
    { $stat ->
        [move_attack] Move: attack/defence
        [control] Ball control: general/try
        [strength] Strength
        [reflexes] Reflexes
        [intelligence] Intelligence
        [armour] Armour
       *[body] Body
    }

## Cards

takkure-page-hand = Your cards
takkure-page-cards =
    { $collective ->
        [yes] Set plays
       *[no] Individual cards
    }
takkure-page-holding = Cards in hand: { $hand }. In the deck: { $deck }. Set plays ready: { $count }.
takkure-page-played = Played
takkure-page-bearer = On whom do you play { $card }?
takkure-page-play-later = A set play is laid in attack, as the first action.
takkure-page-chosen = Set plays chosen: { $chosen } of { $count }
takkure-page-discards = Tick the cards to discard and draw again
takkure-page-shed-inactive = { $player } removes an inactive fatigue token, instead of an active one

## The coach's desk

takkure-page-do =
    { $kind ->
        [move] Move
        [stay] Act from here
        [turn] Turning point
        [wait] Do nothing
        [stand_up] Stand up
        [ground_pass] Pass from the ground
        [pick_up] Pick up
        [dodge] Dodge
        [charge] Charge
        [press] Press
        [steal] Steal
        [tackle] Tackle
        [rest] Rest
        [none] No order
        [kick] Kick
        [catch] Catch
        [pass] Pass
        [try] Try
        [end] Finish
        [card] Play the card
        [play] Lay the play
        [go_on] No card
        [then] And then…
        [next] Next
       *[other] Confirm
    }
takkure-page-boost = Tokens: +{ $boost }
takkure-page-catchers =
    { $count ->
        [0] Nobody
       *[other] { $players }
    }
takkure-page-waiting =
    { $phase ->
        [defence] { $seat } are giving their defenders orders.
        [first_action] { $seat } are picking a player.
        [set_up] { $seat } are taking their places.
       *[other] { $seat } are deciding.
    }
takkure-page-advice-pick =
    { $ball ->
        [loose] The ball is loose: drag a player onto it to pick it up.
        [grounded] The carrier is down: pass from the ground, or run a team-mate over the ball.
       *[carried] Drag a player, or pick one and then a place.
    }
takkure-page-advice-move = Pick a place inside the green circle.
takkure-page-advice-adjust = Drag the destination to adjust it, or confirm.
takkure-page-advice-planning = Plan what follows. If the defence changes it, you are asked again.
takkure-page-advice-cards = With the roll you play: { $cards }.
takkure-page-advice-landing = Pick where the ball lands if the kick succeeds.
takkure-page-advice-turn = Pick the point at which to turn.
takkure-page-advice-play = Move the carrier. Pick a team-mate to make him partner 1.
takkure-page-advice-tires = A third activation will tire { $player }.
takkure-page-advice-second =
    { $moves ->
        [yes] Pick a roll, or a place to run to.
       *[no] Pick a roll to see its odds.
    }
takkure-page-advice-orders = Take a plan, or pick or drag a player.
takkure-page-advice-order = { $player }: pick an order, or a place.
takkure-page-advice-formation = Take a formation, or drag your players.
takkure-page-advice-place = Pick a place, or drag the one shown.
takkure-page-idles = { $player } spends an activation doing nothing.
takkure-page-forgoes =
    { $prompt ->
        [play_step] The rest of the set play is given up.
        [free_move] { $player } does not move.
       *[other] { $player } takes no second action.
    }
takkure-page-ticked = Take these
takkure-page-card-on = { $card } on { $player }

## Odds

takkure-page-adjust = Adjust
takkure-page-details = Working, fractions and rules
takkure-page-declared =
    { $kind ->
        [pass]
            { $receiver ->
                [none] { $player } passes.
               *[other] { $player } passes to { $receiver }.
            }
        [move] { $player } runs.
        [pick_up] { $player } picks up the ball.
        [dodge] { $player } dodges.
        [charge] { $player } charges.
        [try] { $player } goes for the try.
       *[end] { $player } does no more.
    }
takkure-page-with-card =
    { $card ->
        [none] { $what }, with no card
       *[other] With { $card }
    }
takkure-page-test =
    { $count ->
        [one] { $player }, { $test } { $base }
       *[other] { $player }, { $test } { $base }, { $count } dice
    }
takkure-page-forecast =
    { $defending ->
        [yes] The attack's chances against these orders
       *[no] From there, before the defence acts
    }
takkure-page-rehearsal =
    { $count ->
        [0] From there, this play has nothing to roll.
       *[other] Each roll, with the runs drawn and before the defence acts
    }
takkure-page-rehearsed =
    { $rival_player ->
        [none] { $player }: { $what }
       *[other] { $player }: { $what }, if { $rival_player } tackles
    }
takkure-page-rehearsal-stops = It stops there:
takkure-page-reroll =
    { $to_beat ->
        [0] Succeeding with the new roll
        [13] Beating the rival's critical
       *[other] Beating the rival's { $to_beat }
    }
takkure-page-reroll-ties = Tying with him
takkure-page-reroll-critical = Ending with a critical
takkure-page-alone = { $percent } unopposed
takkure-page-release = Release point
takkure-page-split = Share out your dice
takkure-page-share =
    { $count ->
        [0] { $player }: unopposed
        [one] { $player }: one die
       *[other] { $player }: { $count } dice
    }
takkure-page-sooner = Face { $player } first
takkure-page-give-die = One more die against { $player }

## A new match

takkure-page-line-ups = Line-ups.
takkure-page-line-ups-note = A coach who has none here picks one as the match begins.
takkure-page-line-up-now = Pick the line-up of { $name } now

## The calculator

takkure-page-roll = Kind of roll
takkure-page-roll-kind =
    { $value ->
        [test] Test
        [scrum] Scrum
        [split] Split dice
       *[opposed] Opposed
    }
takkure-page-roller =
    { $number ->
        [0] You
       *[other] Rival { $number }
    }
takkure-page-target = Target
takkure-page-dice = Dice
takkure-page-rivals = Rivals
takkure-page-rerolls = Rerolls a failure
takkure-page-rerolls-when =
    { $value ->
        [always] Yes
        [tested] After INT
       *[never] No
    }
takkure-page-int-target = INT target
takkure-page-has-rolled = The rival has rolled already
takkure-page-rolled = The rival's best die
takkure-page-shares-self = Share out the dice myself
takkure-page-first-share = Dice against rival 1 (the rest face rival 2)
takkure-page-house-values = ⚙ values
takkure-page-criticals = Criticals
takkure-page-highest-target = Highest target
takkure-page-result =
    { $outcome ->
        [critical] Critical
        [success] Other success
        [failure] Other failure
        [fumble] Fumble
        [win] You win
        [lose] A rival wins
        [tie] Tie
        [all_fail] Everybody fails
        [nobody_wins] Nobody wins
       *[both_fail] Both fail
    }
takkure-page-roll-note =
    { $kind ->
        [test] The target is the attribute plus its modifiers. Roll it or less on a d12; the exact number is a critical.
        [scrum] Everybody rolls at once, and the best result wins. Those who tie roll again.
        [split] Each of your dice faces one rival, and any rival who wins stops you. Unless you say otherwise, they are shared in the way most likely to win.
       *[opposed] A critical is best; between plain successes, the higher die wins.
    }
takkure-page-pending = { $ability } acts first, and is counted
takkure-page-known = Seen in the hand
