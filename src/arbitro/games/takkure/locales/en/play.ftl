## Before the match and between its parts

takkure-lined-up = { $seat } line up with { $players }.
takkure-drew = { $seat } draw an individual card.
takkure-drew-own = You draw { $card }.
takkure-chose-plays = { $seat } choose their set plays.
takkure-chose-plays-own = Your set plays: { $plays }.
takkure-discarded = { $seat } discard { $card }.
takkure-half-time = Half-time: { $home }–{ $away }.
takkure-won = Full time: { $home }–{ $away }. { $seat } win.
takkure-drawn = Full time: a { $home }–{ $away } draw.
takkure-deserted = { $seat } have nobody on the pitch, so play stops.
takkure-wiped-out = { $seat } have nobody left who can play, and lose.
takkure-both-wiped-out = Neither team has anybody left who can play: a draw.

## The kick-off

takkure-coin = The coin says that { $kicking_seat } kick first.
takkure-kick-off = { $seat } will kick off.
takkure-returned = { $player } is back on the pitch.
takkure-set-up = { $seat } take their places.
takkure-aimed = { $seat } aim the kick.
takkure-ball-landed = The ball lands where { $seat } wanted it.
takkure-scattered =
    { $slid ->
        [yes] The ball scatters towards { $dice }, does not fit there, and slides round.
       *[no] The ball scatters towards { $dice }.
    }
takkure-caught-kick = { $player } catches the kick.

## The clock

takkure-tokens-drawn = { $seat } draw the activation tokens. The clock is on level { $level }.
takkure-turnover = Turnover: { $seat } now attack.
takkure-stall-warning =
    { $tokens ->
        [one] Use it or lose it: { $seat } have one activation left.
       *[other] Use it or lose it: { $seat } have { $tokens } activations left.
    } { takkure-stall-needs }
takkure-stall-needs =
    { $reason ->
        [in_goal] Unless a defender rolls for the ball, they must go for the try.
        [walled_in] Unless a defender rolls for the ball, they must open a way to it.
       *[short] Unless a defender rolls for the ball, they must take it { $inches }″ further.
    }
takkure-stalled =
    { $reason ->
        [in_goal] { $seat } did not go for the try
        [walled_in] { $seat } kept the ball walled in
       *[short] { $seat } gained too little ground
    } and nobody challenged them, so they lose the ball and play stops.
takkure-cleared =
    { $tokens ->
        [one] { $seat } have one activation left.
       *[other] { $seat } have { $tokens } activations left.
    }

## An activation

takkure-activated =
    { $first ->
        [move] { $player } is activated and declares a move.
        [stay] { $player } is activated and does not move.
        [stand_up] { $player } is activated to stand up.
        [ground_pass] { $player } is activated to pass from the ground.
        [play] { $player } is activated to lead a set play.
       *[wait] { $player } is activated and does nothing.
    }
takkure-moved =
    { $inches ->
        [0] { $player } hardly moves.
       *[other] { $player } moves { $inches }″.
    }
takkure-pushed = { $player } is pushed aside.
takkure-closed-in = { $player } closes on the carrier.
takkure-rose =
    { $left ->
        [0] { $player } stands up.
       *[other] { $player } removes a ground token and still has { $left }.
    }
takkure-ordered =
    { $order ->
        [press] { $player } presses.
        [steal] { $player } goes for a steal.
       *[tackle] { $player } goes in to tackle.
    }
takkure-test =
    { $result ->
        [critical] { $player }, { $test }: { $dice } against { $target }. A critical!
        [success] { $player }, { $test }: { $dice } against { $target }. A success.
        [fumble] { $player }, { $test }: { $dice } against { $target }. A fumble!
       *[failure] { $player }, { $test }: { $dice } against { $target }. A failure.
    }
takkure-annulled = { $rival_player } rolled better, so { $player }'s success is annulled.
takkure-tied = { $player } and { $rival_player } tie, so both are annulled.
takkure-scrum = A scrum: { $players }.
takkure-scrum-tied = Tied, and rolling again: { $players }.
takkure-tackle-short = { $player }'s tackle does not reach.
takkure-tackled =
    { $critical ->
        [yes] { $player } flattens { $rival_player } with a critical tackle.
       *[no] { $player } tackles { $rival_player }.
    }
takkure-charged =
    { $critical ->
        [yes] { $player } flattens { $rival_player } with a critical charge.
       *[no] { $player } charges through { $rival_player }.
    }
takkure-dodged = { $player } dodges.
takkure-stole = { $player } steals the ball.
takkure-passing = { $player } goes to pass to { $receiver }.
takkure-pass-too-long = { $player } cannot pass more than 8″ from the ground, and keeps the ball.
takkure-received = { $player } takes the pass.
takkure-dropped = { $player } drops the ball.
takkure-picked-up = { $player } picks up the ball.
takkure-try = Try! { $player } scores for { $seat }.
takkure-no-try = { $player } does not ground the ball: no try.

## Cards and team tokens

takkure-card-played = { $seat } play { $card } on { $player }.
takkure-card-stopped = { $player } does not meet what { $card } asks, so it does nothing.
takkure-card-cancelled = { $player }'s { $card } is cancelled.
takkure-card-taken-back = { $seat } take back { $card }.
takkure-hand-shown = { $seat } show their hand: { $hand_card }.
takkure-plays-regained = { $seat } may use { $plays } again.
takkure-rerolls = { $player } rolls again with { $ability }.
takkure-tokens-paid =
    { $count ->
        [one] { $player } spends a team token.
       *[other] { $player } spends { $count } team tokens.
    }
takkure-tokens-lost =
    { $count ->
        [one] { $player } loses a team token.
       *[other] { $player } loses { $count } team tokens.
    }
takkure-score-changed = The score of { $seat } is now { $score }.
takkure-activations-changed = Activation tokens that { $seat } now have: { $tokens }.
takkure-shifted = { $player } is moved { $inches }″.
takkure-sent-off = { $player } leaves the pitch until the next kick-off.
takkure-clock-run = The clock drops to level { $level }.
takkure-die-changed =
    { $player }'s roll becomes { $faces }: { $result ->
        [critical] a critical
        [success] a success
        [fumble] a fumble
       *[failure] a failure
    }.
takkure-took-ball = { $player } takes the ball.
takkure-order-annulled = { $player }'s order is annulled.
takkure-action-lost = { $player } loses the action.
takkure-inactive-fatigue = { $player } takes an inactive fatigue token.
takkure-injury-changed = { $player }'s roll becomes { $face }: { $injury }.
takkure-card-failed = { $player } fails the INT test, so { $card } does nothing.
takkure-card-rerolls = { $player } rolls again with { $card }.
takkure-skill-rerolls = { $player } rolls again with { $skill }.
takkure-card-recalled = { $seat } spend five team tokens to take back { $card }.
takkure-play-laid =
    { $count ->
        [0] { $seat } lay a set play face down, for the carrier alone.
       *[other] { $seat } lay a set play face down, with { $players }.
    }
takkure-play-laid-own =
    { $count ->
        [0] You lay { $play } face down.
       *[other] You lay { $play } face down, with { $players }.
    }
takkure-play-shown = { $seat } show their set play: { $play }.
takkure-token-gained =
    { $count ->
        [one] { $player } earns a team token.
       *[other] { $player } earns { $count } team tokens.
    }
takkure-token-spent =
    { $use ->
        [boost] { $player } spends team tokens for +{ $count }.
        [rise] { $player } spends a team token to get up.
        [refresh] { $player } spends a team token to shake off fatigue.
       *[reroll] { $player } uses the team's ability to roll again.
    }
takkure-overdrive = { $player } takes an inactive fatigue token to roll again.

## Fatigue and injury

takkure-fatigue-gained = { $player } tires. Active fatigue: { $active }.
takkure-fatigue-turned = One of { $player }'s fatigue tokens turns inactive.
takkure-fatigue-removed = { $player } removes a fatigue token.
takkure-fell = { $player } goes down.
takkure-bruised = { $player } takes a bruise ({ $bruises } of { $body }).
takkure-healed = { $player } removes a bruise.
takkure-injured = { $player } is injured and leaves the pitch.
takkure-injury-roll = { $player } rolls { $dice } on the injury table: { $injury }.
takkure-will-return = { $player } may return at the next kick-off.
takkure-out = { $player } is out of the match.
takkure-unable = { $player } is in too much pain to act.

## Modifiers

takkure-modifier-band =
    { $band ->
        [0] Up to 2″
        [1] Up to 4″
        [2] Up to 8″
       *[other] Over 8″
    }
takkure-modifier-pressure = Pressure from { $player }
takkure-modifier-card = Card: { $card }
takkure-modifier-skill = Skill: { $skill }
takkure-modifier-play = Set play: { $play }
takkure-modifier-boost = Team tokens
takkure-modifier-fatigue = Fatigue tokens
takkure-modifier-exhausted = Three active fatigue tokens
takkure-modifier-from-ground = From the ground
takkure-modifier-in-flight = Ball in the air
takkure-modifier-loose-ball = Loose ball
takkure-modifier-pick-up = Picking up

## Outcomes in the odds

takkure-outcome =
    { $outcome ->
        [critical] Critical
        [success] Success
        [caught] A poor pass, but caught
        [dropped] Dropped
        [plain_success] Plain success
        [tie]
            { $test ->
                [try] A tie: no try, and a kick-off
                [pass] A tie: no pass
                [pick_up] A tie: nobody takes the ball
               *[other] A tie: both stay as they are
            }
        [tackled] Tackled
        [stolen] Stolen
        [unable] Too hurt to act
       *[failure]
            { $test ->
                [try] A miss: no try, and a kick-off
               *[other] Failure
            }
    }
takkure-chance =
    { $meaning ->
        [wins] Winning this roll outright
        [kicks] Landing the kick where you choose
        [catches] Catching the kick
        [catches_opposed] Catching it, if the rivals jump too
        [lands] { $player } is the one who stops the attack
        [lands_opposed] { $player } wins against the safest answer ({ $answer })
        [foils] The declared action fails
        [stops] A defender stops the attack
       *[succeeds] Passing the test
    }
