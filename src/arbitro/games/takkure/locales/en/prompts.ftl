## Prompts

takkure-prompt-line_up = Pick one player for each position.
takkure-prompt-plays = Choose your set plays.
takkure-prompt-half_time = Half-time: choose your set plays, and any cards to discard.
takkure-prompt-choose_kicker = Will you kick or receive?
takkure-prompt-set_up_kickers = Line up on your kick-off line.
takkure-prompt-set_up = Set up anywhere in your half.
takkure-prompt-template = Aim the kick.
takkure-prompt-kick_off_moves = Each player may make a defensive move before the kick.
takkure-prompt-kick = Who kicks?
takkure-prompt-place_ball = Put the ball on the template's rim.
takkure-prompt-catch = Who tries to catch the kick?
takkure-prompt-first_action = Pick a player and a first action.
takkure-prompt-defence = Give your defenders their orders.
takkure-prompt-second_action = Choose { $player }'s second action.
takkure-prompt-play_step =
    { $do ->
        [move] { $play }: move { $player }, or break off.
        [pass] { $play }: pass with { $player }, or break off.
        [pick_up] { $play }: pick up with { $player }, or break off.
        [dodge] { $play }: dodge with { $player }, or break off.
        [charge] { $play }: charge with { $player }, or break off.
       *[try] { $play }: go for the try with { $player }, or break off.
    }
takkure-prompt-free_move = { $player } may move up to { $inches }″.
takkure-prompt-push = Choose where { $player } is pushed.
takkure-prompt-respond = About to roll: { $players }. Will you play a card first?
takkure-prompt-card_order = Which card takes effect next?
takkure-prompt-boost = { $player }, { $test }, needs { $target } or less. Spend team tokens?
takkure-prompt-reroll =
    { $ability ->
        [none] { $player }, { $test }: { $faces } against { $target }. Will you play a card?
       *[other] { $player }, { $test }: { $faces } against { $target }. Roll again with { $ability }?
    }
takkure-prompt-reroll_injury = { $player }: { $injury }. Roll again with { $ability }?
takkure-prompt-spot =
    { $player ->
        [none] { $ability }: put the ball up to { $inches }″ { $reach ->
            [ahead] ahead
            [behind] back
           *[any] away
        }.
       *[other] { $ability }: choose where { $player } ends up, within { $inches }″.
    }
takkure-prompt-discard = Choose a card to discard.
takkure-prompt-take_back = Choose a discarded card to take back.

## Actions

takkure-action-line_up = Field { $profiles }
takkure-action-plays = Choose { $plays }
takkure-action-half_time = Go on with { $plays }
takkure-action-receive = Receive
takkure-action-kick_off = Kick
takkure-action-set_up = Take these places
takkure-action-template = Aim here
takkure-action-orders = Give these orders
takkure-action-kick = Kick with { $player }
takkure-action-place_ball = Land the ball here
takkure-action-catch = Going for the catch: { $players }
takkure-action-move = Move
takkure-action-stand_up = Stand { $player } up
takkure-action-ground_pass = Pass from the ground with { $player }
takkure-action-wait = Do nothing with { $player }
takkure-action-play = Run { $play }
takkure-action-card = Play { $card } on { $player }
takkure-action-token =
    { $use ->
        [rise] Spend { $player }'s token to get up
       *[refresh] Spend { $player }'s token to turn fatigue inactive
    }
takkure-action-recall = Take back { $card } for five tokens
takkure-action-take_back = Take back { $card }
takkure-action-discard = Discard { $card }
takkure-action-spot = Put it here
takkure-action-pass = Pass to { $receiver }
takkure-action-pick_up = Pick up the ball
takkure-action-dodge = Dodge
takkure-action-charge = Charge
takkure-action-try = Go for the try
takkure-action-end = Do no more
takkure-action-push = Step aside to here
takkure-action-go_on = Play no card
takkure-action-resolve = Resolve { $card } on { $player }
takkure-action-boost =
    { $boost ->
        [0] Spend nothing
       *[other] Spend { $boost } for +{ $boost }
    }
takkure-action-keep = Keep the roll
takkure-action-reroll = Roll again
takkure-preset =
    { $name ->
        [spread] Spread
        [narrow] Narrow
        [top] Near one touchline
        [bottom] Near the other touchline
        [cover] Cover
        [diamond] Diamond
        [deep] Deep
        [high] High
        [chase] Chase the kick
        [stay] Stay put
        [all_in] Everybody in
        [one_in] One goes in
        [press] Press only
        [hold] Hold and recover
        [again] As last time
       *[suggested] Suggested
    }

## The lab

takkure-count-tries = Tries
takkure-count-passes = Passes
takkure-count-tackles = Tackles
takkure-count-injuries = Injuries
takkure-count-failed_tries = Failed tries
takkure-count-completed_passes = Completed passes
takkure-count-steals = Steals
takkure-count-dodges = Dodges
takkure-count-charges = Charges
takkure-count-scrums = Scrums
takkure-count-set_plays = Set plays
takkure-count-activations = Activations
takkure-fact-ending = How the match ended
takkure-ending-points = On points
takkure-ending-draw = A draw
takkure-ending-conceded = Conceded
takkure-ending-forfeit = Forfeited
takkure-ending-wiped_out = No players left
