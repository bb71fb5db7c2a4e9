## Parameters and their values

takkure-param-test = test
takkure-param-order = order
takkure-param-action = action
takkure-param-result = result
takkure-param-contest = contest
takkure-param-card = card
takkure-param-table = table
takkure-param-against = against
takkure-param-deed = what
takkure-param-within = within
takkure-param-role = role
takkure-param-centre = centre
takkure-param-position = position
takkure-param-side = side
takkure-param-attribute = attribute
takkure-param-inactive = inactive
takkure-param-at_random = at random
takkure-param-stat = with
takkure-param-rival = rival
takkure-param-rival_stat = rival with
takkure-param-inches = inches
takkure-param-direction = direction
takkure-param-to = to
takkure-param-bonus = bonus
takkure-param-feat = does
takkure-param-until = up to
takkure-param-from = from
takkure-param-with = with whom
takkure-param-by = by
takkure-term-test-pass = pass
takkure-term-test-reception = reception
takkure-term-test-pick_up = pick-up
takkure-term-test-dodge = dodge
takkure-term-test-charge = charge
takkure-term-test-try = try
takkure-term-test-tackle = tackle
takkure-term-test-steal = steal
takkure-term-test-kick = kick
takkure-term-test-catch = catch
takkure-term-test-stay_up = staying-up
takkure-term-test-resistance = resistance
takkure-term-test-intelligence = INT
takkure-term-test-body = TCO
takkure-term-test-control = CdB
takkure-term-test-strength = FUE
takkure-term-test-reflexes = REF
takkure-term-order-move = move
takkure-term-order-press = press
takkure-term-order-steal = steal
takkure-term-order-tackle = tackle
takkure-term-order-stand_up = stand up
takkure-term-order-rest = rest
takkure-term-action-move = move
    .a = a second move
takkure-term-action-pass = pass
    .a = a pass
takkure-term-action-pick_up = pick-up
    .a = a pick-up
takkure-term-action-dodge = dodge
    .a = a dodge
takkure-term-action-charge = charge
    .a = a charge
takkure-term-action-try = try
    .a = a try
takkure-term-result-critical = critical
    .a = a critical
takkure-term-result-success = success
    .a = a success
takkure-term-result-failure = failure
    .a = a failure
takkure-term-result-fumble = fumble
    .a = a fumble
takkure-term-contest-pass = pass
    .a = a pass
takkure-term-contest-pick_up = pick-up
    .a = a pick-up
takkure-term-contest-dodge = dodge
    .a = a dodge
takkure-term-contest-charge = charge
    .a = a charge
takkure-term-contest-try = try
    .a = a try
takkure-term-contest-tackle = tackle
    .a = a tackle
takkure-term-contest-steal = steal
    .a = a steal
takkure-term-contest-catch = catch
    .a = a catch of the kick
takkure-term-card-individual = individual
    .a = an individual card
takkure-term-card-collective = collective
    .a = a set play
takkure-term-table-general = general
    .a = the general injury table
takkure-term-table-serious = serious
    .a = the serious injury table
takkure-term-against-tackle = tackle
    .is = tackle
takkure-term-against-steal = steal
    .is = steal
takkure-term-against-resistance = resistance
    .is = resistance
takkure-term-deed-move = move
takkure-term-deed-pass = pass
takkure-term-deed-pick_up = pick up the ball
takkure-term-deed-dodge = dodge
takkure-term-deed-charge = charge
takkure-term-deed-try = go for a try
takkure-term-deed-press = press
takkure-term-deed-steal = steal
takkure-term-deed-tackle = tackle
takkure-term-deed-stand_up = stand up
takkure-term-deed-rest = rest
takkure-term-deed-card = play cards
takkure-term-deed-set_play = lead a set play
takkure-term-role-carrier = carrier
    .a = the carrier
    .to = the first carrier
takkure-term-role-first = partner 1
takkure-term-role-second = partner 2
takkure-term-role-third = partner 3
takkure-term-position-forward = forward
takkure-term-position-scrum_half = scrum-half
takkure-term-position-wing = wing
takkure-term-position-full_back = full-back
takkure-term-side-own = own
    .of = your
takkure-term-side-rival = rival
    .of = the rival's
takkure-term-attribute-control = CdB
takkure-term-attribute-strength = FUE
takkure-term-attribute-reflexes = REF
takkure-term-attribute-intelligence = INT
takkure-term-attribute-armour = PRO
takkure-term-attribute-body = TCO
takkure-term-direction-any = any
    .a = away
takkure-term-direction-ahead = ahead
takkure-term-direction-behind = behind
    .a = back
takkure-term-feat-pick_up = pick-up
    .a = picks up the ball
takkure-term-feat-dodge = dodge
    .a = dodges, if tackled
takkure-term-feat-charge = charge
    .a = charges, if tackled
takkure-term-feat-try = try
    .a = goes for the try

## The grammar, in Takkure's words

takkure-word-you = you
    .name = this player
    .person = second
takkure-word-match = match
    .name = match
takkure-word-prevent = cancel it
    .name = cancel
takkure-word-chosen = { FORM($among, "one") } (you choose)
    .name = chosen

## Periods and durations

takkure-word-roll = roll
    .name = roll
takkure-word-activation = activation
    .name = activation
takkure-word-token_draw = draw of tokens
    .name = draw of tokens
takkure-word-drive = kick-off
    .name = kick-off
takkure-word-half = half
    .name = half
takkure-word-next_roll = (next roll only)
    .name = next roll
takkure-word-this_activation = in this activation
    .name = this activation
takkure-word-next_activation = in the next activation
    .name = next activation
takkure-word-until_token_draw = until the activation tokens are next drawn
    .name = until the next draw
takkure-word-until_kick_off = until the next kick-off
    .name = until the next kick-off
takkure-word-this_half = for the rest of the half
    .name = this half
takkure-word-rest_of_match = for the rest of the match
    .name = rest of the match

## Triggers

takkure-word-at_will = it is your turn to choose an action or give orders
    .name = at will
takkure-word-kick_off = a kick-off has been taken
    .name = after a kick-off
takkure-word-tokens_drawn = the activation tokens are drawn
    .name = tokens are drawn
takkure-word-turnover = { PERSON($who) ->
        [second] you win the ball back for your team
       *[other] { FORM($who, "one") } wins the ball back for his team
    }
    .name = wins the ball back
takkure-word-activated = { PERSON($who) ->
        [second] you are activated
       *[other] { FORM($who, "one") } is activated
    }
    .name = is activated
takkure-word-ordered = { PERSON($who) ->
        [second] you are
       *[other] { FORM($who, "one") } is
    }{ $order ->
        [none] { " " }given an order
       *[other] { " " }ordered to { $order }
    }
    .name = is given an order
takkure-word-moved = { PERSON($who) ->
        [second] you have moved
       *[other] { FORM($who, "one") } has moved
    }
    .name = has moved
takkure-word-before_second_action = { PERSON($who) ->
        [second] you are about to take your second action
       *[other] { FORM($who, "one") } is about to take his second action
    }
    .name = before the second action
takkure-word-declares = { PERSON($who) ->
        [second] you declare
       *[other] { FORM($who, "one") } declares
    } { $action ->
        [none] a second action
       *[other] { FORM($action, "a") }
    }
    .name = declares
takkure-word-before_roll = { PERSON($who) ->
        [second] you are about to make
       *[other] { FORM($who, "one") } is about to make
    }{ $test ->
        [none] { " " }a
       *[other] { " " }the { $test }
    } roll
    .name = before rolling
takkure-word-rolled = { $result ->
        [none] { PERSON($who) ->
        [second] you have made
       *[other] { FORM($who, "one") } has made
    }
       *[other] { PERSON($who) ->
        [second] you get
       *[other] { FORM($who, "one") } gets
    } { FORM($result, "a") } on
    }{ $test ->
        [none] { " " }a
       *[other] { " " }the { $test }
    } roll
    .name = has rolled
takkure-word-wins = { PERSON($who) ->
        [second] you succeed in
       *[other] { FORM($who, "one") } succeeds in
    } { $contest ->
        [none] an action with dice
       *[other] { FORM($contest, "a") }
    }
    .name = succeeds in
takkure-word-loses = { PERSON($who) ->
        [second] you fail in
       *[other] { FORM($who, "one") } fails in
    } { $contest ->
        [none] an action with dice
       *[other] { FORM($contest, "a") }
    }
    .name = fails in
takkure-word-receives = { PERSON($who) ->
        [second] you take a pass
       *[other] { FORM($who, "one") } takes a pass
    }
    .name = takes a pass
takkure-word-drops = { PERSON($who) ->
        [second] you drop a pass
       *[other] { FORM($who, "one") } drops a pass
    }
    .name = drops a pass
takkure-word-card_played = { PERSON($who) ->
        [second] you play
       *[other] { FORM($who, "one") } plays
    } { FORM($card, "a") }
    .name = plays a card
takkure-word-would_fall = { PERSON($who) ->
        [second] you are about to fall
       *[other] { FORM($who, "one") } is about to fall
    }
    .name = is about to fall
takkure-word-falls = { PERSON($who) ->
        [second] you fall
       *[other] { FORM($who, "one") } falls
    }
    .name = falls
takkure-word-would_be_bruised = { PERSON($who) ->
        [second] you are about to take a bruise
       *[other] { FORM($who, "one") } is about to take a bruise
    }
    .name = is about to be bruised
takkure-word-bruised = { PERSON($who) ->
        [second] you take a bruise
       *[other] { FORM($who, "one") } takes a bruise
    }
    .name = takes a bruise
takkure-word-would_tire = { PERSON($who) ->
        [second] you are about to take a fatigue token
       *[other] { FORM($who, "one") } is about to take a fatigue token
    }
    .name = is about to tire
takkure-word-tires = { PERSON($who) ->
        [second] you take a fatigue token
       *[other] { FORM($who, "one") } takes a fatigue token
    }
    .name = takes fatigue
takkure-word-injured = { PERSON($who) ->
        [second] you are injured
       *[other] { FORM($who, "one") } is injured
    }
    .name = is injured
takkure-word-injury_rolled = { PERSON($who) ->
        [second] you have rolled on
       *[other] { FORM($who, "one") } has rolled on
    } { $table ->
        [none] an injury table
       *[other] { FORM($table, "a") }
    }
    .name = rolls for injury
takkure-word-activation_ends = { PERSON($who) ->
        [second] you end your activation
       *[other] { FORM($who, "one") } ends his activation
    }
    .name = ends his activation

## Modifiers

takkure-word-bonus = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } have{ " " }
       *[third] { $who } has{ " " }
    }{ SIGNED($amount) } to{ $test ->
        [none] { " " }all
       *[other] { " " }{ $test }
    } rolls
    .name = bonus to rolls
takkure-word-two_dice = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } have{ " " }
       *[third] { $who } has{ " " }
    }two dice for{ $test ->
        [none] { " " }all
       *[other] { " " }{ $test }
    } rolls
    .name = two dice
takkure-word-free_reroll = { PERSON($who) ->
        [second] you reroll
        [plural] { $who } reroll
       *[third] { $who } rerolls
    } a failed{ $test ->
        [none] { "" }
       *[other] { " " }{ $test }
    } roll
    .name = rerolls a failure
takkure-word-tested_reroll = { PERSON($who) ->
        [second] you reroll
        [plural] { $who } reroll
       *[third] { $who } rerolls
    } a failed{ $test ->
        [none] { "" }
       *[other] { " " }{ $test }
    } roll after passing an INT test
    .name = rerolls a failure after INT
takkure-word-hinder = −{ $amount } to { FORM($against, "is") ->
        [tackle] tackles on
        [steal] steals from
       *[resistance] the resistance of a rival felled by
    } { $who }
    .name = hinder
takkure-word-boost = before a roll, { PERSON($who) ->
        [second] you may
        [plural] { $who } may
       *[third] { $who } may
    } spend up to { ABS($amount) ->
        [one] one team token
       *[other] { ABS($amount) } team tokens
    } for +1 each
    .name = buys bonuses with tokens
takkure-word-any_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } have{ " " }
       *[third] { $who } has{ " " }
    }{ SIGNED($amount) }″ of move
    .name = any move
takkure-word-attack_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } have{ " " }
       *[third] { $who } has{ " " }
    }{ SIGNED($amount) }″ to attack moves
    .name = attack move
takkure-word-defence_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } have{ " " }
       *[third] { $who } has{ " " }
    }{ SIGNED($amount) }″ to the defensive move
    .name = defensive move
takkure-word-double_defence_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } have{ " " }
       *[third] { $who } has{ " " }
    }double defensive move while defending
    .name = double defensive move
takkure-word-dodge_move = { PERSON($who) ->
        [second] { "" }
        [plural] { $who } have{ " " }
       *[third] { $who } has{ " " }
    }{ SIGNED($amount) }″ to the move after a dodge
    .name = move after a dodge
takkure-word-ignore_pressure = { PERSON($who) ->
        [second] you ignore
        [plural] { $who } ignore
       *[third] { $who } ignores
    } up to −{ $amount } of pressure
    .name = ignore pressure
takkure-word-pressure = { PERSON($who) ->
        [second] your pressure
       *[other] pressure from { $who }
    } gives a further −{ $amount }
    .name = stronger pressure
takkure-word-pressure_range = { SIGNED($amount) }″ to the reach of { PERSON($who) ->
        [second] your pressure
       *[other] pressure from { $who }
    }
    .name = reach of pressure
takkure-word-no_pressure = { PERSON($who) ->
        [second] your pressure
       *[other] pressure from { $who }
    } does not count
    .name = no pressure
takkure-word-pin = a rival felled by { $who } takes { ABS($amount) ->
        [one] one more ground token
       *[other] { ABS($amount) } more ground tokens
    }
    .name = pin down
takkure-word-no_skills = { PERSON($who) ->
        [second] you cannot
        [plural] { $who } cannot
       *[third] { $who } cannot
    } use skills
    .name = loses his skills
takkure-word-forbid = { PERSON($who) ->
        [second] you cannot
        [plural] { $who } cannot
       *[third] { $who } cannot
    } { $deed }
    .name = forbid

## Targets

takkure-word-team = your players
    .name = your players
    .person = plural
    .one = one of your players
    .each = player of your team
    .many = your players
takkure-word-mates = team-mates{ $within ->
        [none] { "" }
        [0] { " " }in contact
       *[other] { " " }within { $within }″
    }
    .name = team-mates
    .person = plural
    .one = a team-mate{ $within ->
            [none] { "" }
            [0] { " " }in contact
           *[other] { " " }within { $within }″
        }
    .each = team-mate{ $within ->
            [none] { "" }
            [0] { " " }in contact
           *[other] { " " }within { $within }″
        }
    .many = team-mates{ $within ->
            [none] { "" }
            [0] { " " }in contact
           *[other] { " " }within { $within }″
        }
takkure-word-rivals = rivals{ $within ->
        [none] { "" }
        [0] { " " }in contact
       *[other] { " " }within { $within }″
    }
    .name = rivals
    .person = plural
    .one = a rival{ $within ->
            [none] { "" }
            [0] { " " }in contact
           *[other] { " " }within { $within }″
        }
    .each = rival{ $within ->
            [none] { "" }
            [0] { " " }in contact
           *[other] { " " }within { $within }″
        }
    .many = rivals{ $within ->
            [none] { "" }
            [0] { " " }in contact
           *[other] { " " }within { $within }″
        }
takkure-word-everybody = all players
    .name = all players
    .person = plural
    .one = any player
    .each = player
    .many = players
takkure-word-carrier = the carrier
    .name = the carrier
    .each = carrier
    .many = carriers
takkure-word-active = the active player
    .name = the active player
    .each = active player
    .many = active players
takkure-word-opponent = that rival
    .name = that rival
    .each = rival involved
    .many = rivals involved
takkure-word-receiver = the receiver
    .name = the receiver
    .each = receiver
    .many = receivers
takkure-word-partner = { FORM($role, "to") }
    .name = partner in the play
takkure-word-nearest = the { PERSON($centre) ->
        [second] nearest { FORM($among, "each") }
       *[other] { FORM($among, "each") } nearest to { $centre }
    }
    .name = nearest
    .each = nearest { FORM($among, "each") }
takkure-word-around = { $among }{ $within ->
        [none] { " " }in contact with
        [0] { " " }in contact with
       *[other] { " " }within { $within }″ of
    } { $centre }
    .name = around
    .person = plural
    .one = { FORM($among, "one") }{ $within ->
            [none] { " " }in contact with
            [0] { " " }in contact with
           *[other] { " " }within { $within }″ of
        } { $centre }
    .each = { FORM($among, "each") }{ $within ->
            [none] { " " }in contact with
            [0] { " " }in contact with
           *[other] { " " }within { $within }″ of
        } { $centre }
    .many = { FORM($among, "many") }{ $within ->
            [none] { " " }in contact with
            [0] { " " }in contact with
           *[other] { " " }within { $within }″ of
        } { $centre }
takkure-word-fallen = { $among } on the ground
    .name = on the ground
    .person = { PERSON($among) }
    .one = { FORM($among, "one") } on the ground
    .each = { FORM($among, "each") } on the ground
    .many = { FORM($among, "many") } on the ground
takkure-word-placed_as = the { $position } among { $among }
    .name = by position
    .each = { $position } among { $among }
takkure-word-sidelined = injured team-mates
    .name = injured team-mates
    .person = plural
    .one = an injured team-mate
    .each = injured team-mate
    .many = injured team-mates

## Conditions

takkure-word-carries = { PERSON($who) ->
        [second] you have the ball
       *[other] { FORM($who, "one") } has the ball
    }
    .name = has the ball
    .not = { PERSON($who) ->
            [second] you do
            [plural] { $who } do
           *[third] { $who } does
        } not have the ball
takkure-word-down = { PERSON($who) ->
        [second] you are on the ground
       *[other] { FORM($who, "one") } is on the ground
    }
    .name = is down
    .not = { PERSON($who) ->
            [second] you are
            [plural] { $who } are
           *[third] { $who } is
        } standing
takkure-word-has_bruises = { PERSON($who) ->
        [second] you are bruised
       *[other] { FORM($who, "one") } is bruised
    }
    .name = is bruised
    .not = { PERSON($who) ->
            [second] you have
            [plural] { $who } have
           *[third] { $who } has
        } no bruises
takkure-word-tired = { PERSON($who) ->
        [second] you have active fatigue
       *[other] { FORM($who, "one") } has active fatigue
    }
    .name = is tired
    .not = { PERSON($who) ->
            [second] you have
            [plural] { $who } have
           *[third] { $who } has
        } no active fatigue
takkure-word-own_half = { PERSON($who) ->
        [second] you are in your own half
       *[other] { FORM($who, "one") } is in his own half
    }
    .name = in his own half
takkure-word-rival_half = { PERSON($who) ->
        [second] you are in the opposing half
       *[other] { FORM($who, "one") } is in the opposing half
    }
    .name = in the rival half
takkure-word-plays_as = { PERSON($who) ->
        [second] you are a
       *[other] { FORM($who, "one") } is a
    } { $position }
    .name = plays as
    .not = { PERSON($who) ->
            [second] you are
            [plural] { $who } are
           *[third] { $who } is
        } not a { $position }
takkure-word-has_order = { PERSON($who) ->
        [second] you have been ordered to
       *[other] { FORM($who, "one") } has been ordered to
    } { $order }
    .name = has the order
takkure-word-one_of = { PERSON($who) ->
        [second] you are
       *[other] { FORM($who, "one") } is
    } { FORM($among, "one") }
    .name = is among
    .not = { PERSON($who) ->
            [second] you are
            [plural] { $who } are
           *[third] { $who } is
        } not { FORM($among, "one") }
takkure-word-attacking = your team is attacking
    .name = attacking
    .not = your team is defending
takkure-word-losing = your team is losing
    .name = losing
    .not = your team is not losing
takkure-word-winning = your team is winning
    .name = winning
    .not = your team is not winning
takkure-word-ball_loose = the ball is loose
    .name = the ball is loose
    .not = somebody has the ball
takkure-word-just_kicked_off = it is the first activation after a kick-off
    .name = just after a kick-off
    .not = it is not the first activation after a kick-off
takkure-word-test_is = the roll is for { $test }
    .name = the roll is
    .not = the roll is not for { $test }
takkure-word-short_pass = the pass is of up to 4″
    .name = short pass
takkure-word-long_pass = the pass is of over 4″
    .name = long pass

## Quantities

takkure-word-distance = the distance in inches from { $from } to { $until }
    .name = distance
    .each = inch from { $from } to { $until }
takkure-word-distance_to_ball = the distance in inches from { $who } to the ball
    .name = distance to the ball
    .each = inch from { $who } to the ball
takkure-word-distance_to_line = the distance in inches from { $who } to the opposing try line
    .name = distance to the try line
    .each = inch from { $who } to the opposing try line
takkure-word-inches_run = the number of inches that { PERSON($who) ->
        [second] you have
        [plural] { $who } have
       *[third] { $who } has
    } run in this activation
    .name = inches run
    .each = inch that { PERSON($who) ->
            [second] you have
            [plural] { $who } have
           *[third] { $who } has
        } run in this activation
takkure-word-attribute = { PERSON($who) ->
        [second] your { $attribute }
       *[other] the { $attribute } of { $who }
    }
    .name = attribute
    .each = point of { PERSON($who) ->
            [second] your { $attribute }
           *[other] the { $attribute } of { $who }
        }
takkure-word-fatigue_tokens = the number of fatigue tokens on { $who }
    .name = fatigue tokens
    .each = fatigue token on { $who }
takkure-word-bruises = the number of bruises on { $who }
    .name = bruises
    .each = bruise on { $who }
takkure-word-ground_tokens = the number of ground tokens on { $who }
    .name = ground tokens
    .each = ground token on { $who }
takkure-word-team_tokens = the number of team tokens available to { $who }
    .name = team tokens
    .each = team token available to { $who }
takkure-word-times_activated = the number of activation tokens on { $who }
    .name = activation tokens on him
    .each = activation token on { $who }
takkure-word-score = { FORM($side, "of") } score
    .name = score
    .each = point of { FORM($side, "of") } score
takkure-word-cards_in_hand = the number of cards in { FORM($side, "of") } hand
    .name = cards in hand
    .each = card in { FORM($side, "of") } hand
takkure-word-cards_in_deck = the number of cards in { FORM($side, "of") } deck
    .name = cards in the deck
    .each = card in { FORM($side, "of") } deck
takkure-word-cards_discarded = the number of cards in { FORM($side, "of") } discards
    .name = cards discarded
    .each = card in { FORM($side, "of") } discards
takkure-word-cards_played = the number of { FORM($side, "of") } cards played in this activation
    .name = cards played
    .each = one of { FORM($side, "of") } cards played in this activation
takkure-word-half_number = the number of the half
    .name = number of the half
    .each = half begun
takkure-word-time_level = the level of the clock
    .name = level of the clock
    .each = level left on the clock
takkure-word-activations_left = the number of activation tokens left
    .name = activations left
    .each = activation token left
takkure-word-activations_since_kick_off = the number of activations since the kick-off
    .name = activations since the kick-off
    .each = activation since the kick-off
takkure-word-passes = the number of passes completed since the tokens were drawn
    .name = passes completed
    .each = pass completed since the tokens were drawn
takkure-word-die = the die
    .name = the die
    .each = point on the die
takkure-word-table_roll = the roll
    .name = the roll on the table
    .each = point of the roll

## Costs

takkure-word-spend_tokens = spend { ABS($amount) ->
        [one] a team token
       *[other] { ABS($amount) } team tokens
    }
    .name = spend team tokens
takkure-word-take_fatigue = take { $inactive ->
        [yes] { ABS($amount) ->
        [one] an inactive fatigue token
       *[other] { ABS($amount) } inactive fatigue tokens
    }
       *[no] { ABS($amount) ->
        [one] a fatigue token
       *[other] { ABS($amount) } fatigue tokens
    }
    }
    .name = take fatigue
takkure-word-take_bruise = take a bruise that does not injure you
    .name = take a bruise
takkure-word-spend_activation = spend an activation token
    .name = spend an activation
takkure-word-give_up_action = give up that action
    .name = give up the action
takkure-word-discard_cards = discard { ABS($amount) ->
        [one] a card
       *[other] { ABS($amount) } cards
    }
    .name = discard cards
takkure-word-pass_test = pass the { $stat } test
    .name = pass a test

## Effects

takkure-word-fatigue = { PERSON($who) ->
        [second] you take
        [plural] { $who } take
       *[third] { $who } takes
    } { ABS($amount) ->
        [one] a fatigue token
       *[other] { ABS($amount) } fatigue tokens
    }
    .name = give fatigue
takkure-word-recover = { PERSON($who) ->
        [second] you remove
        [plural] { $who } remove
       *[third] { $who } removes
    } { $inactive ->
        [yes] { ABS($amount) ->
        [one] an inactive fatigue token
       *[other] { ABS($amount) } inactive fatigue tokens
    }
       *[no] { ABS($amount) ->
        [one] a fatigue token
       *[other] { ABS($amount) } fatigue tokens
    }
    }
    .name = remove fatigue
takkure-word-refresh = { PERSON($who) ->
        [second] you turn
        [plural] { $who } turn
       *[third] { $who } turns
    } a fatigue token inactive
    .name = turn fatigue inactive
takkure-word-activate_fatigue = { PERSON($who) ->
        [second] you turn
        [plural] { $who } turn
       *[third] { $who } turns
    } an inactive fatigue token active
    .name = turn fatigue active
takkure-word-bruise = { PERSON($who) ->
        [second] you take
        [plural] { $who } take
       *[third] { $who } takes
    } { ABS($amount) ->
        [one] a bruise
       *[other] { ABS($amount) } bruises
    }
    .name = give bruises
takkure-word-heal = { PERSON($who) ->
        [second] you remove
        [plural] { $who } remove
       *[third] { $who } removes
    } { ABS($amount) ->
        [one] a bruise
       *[other] { ABS($amount) } bruises
    }
    .name = remove bruises
takkure-word-rise = { PERSON($who) ->
        [second] you remove
        [plural] { $who } remove
       *[third] { $who } removes
    } { ABS($amount) ->
        [one] a ground token
       *[other] { ABS($amount) } ground tokens
    } (never the carrier)
    .name = remove ground tokens
takkure-word-stand_up = { PERSON($who) ->
        [second] you stand
        [plural] { $who } stand
       *[third] { $who } stands
    } up (never the carrier)
    .name = stand up
takkure-word-tokens = { SIGN($amount) ->
        [minus] { PERSON($who) ->
        [second] you lose
        [plural] { $who } lose
       *[third] { $who } loses
    }
       *[plus] { PERSON($who) ->
        [second] you earn
        [plural] { $who } earn
       *[third] { $who } earns
    }
    } { ABS($amount) ->
        [one] a team token
       *[other] { ABS($amount) } team tokens
    }
    .name = gain or lose team tokens
takkure-word-points = the team that uses this { SIGN($amount) ->
        [minus] loses
       *[plus] scores
    } { ABS($amount) ->
        [one] a point
       *[other] { ABS($amount) } points
    }
    .name = your points
takkure-word-rival_points = the rival of the team that uses this { SIGN($amount) ->
        [minus] loses
       *[plus] scores
    } { ABS($amount) ->
        [one] a point
       *[other] { ABS($amount) } points
    }
    .name = the rival's points
takkure-word-gain_activations = your attack gains { ABS($amount) ->
        [one] an activation token
       *[other] { ABS($amount) } activation tokens
    }
    .name = gain activations
takkure-word-take_activations = the rival's attack loses { ABS($amount) ->
        [one] an activation token
       *[other] { ABS($amount) } activation tokens
    }
    .name = take activations away
takkure-word-draw = draw { ABS($amount) ->
        [one] a card
       *[other] { ABS($amount) } cards
    }
    .name = draw cards
takkure-word-rival_draws = the rival draws { ABS($amount) ->
        [one] a card
       *[other] { ABS($amount) } cards
    }
    .name = the rival draws
takkure-word-discard = discard { ABS($amount) ->
        [one] a card
       *[other] { ABS($amount) } cards
    }{ $at_random ->
        [yes] { " " }at random
       *[no] { "" }
    }
    .name = discard
takkure-word-rival_discards = the rival discards { ABS($amount) ->
        [one] a card
       *[other] { ABS($amount) } cards
    }{ $at_random ->
        [yes] { " " }at random
       *[no] { "" }
    }
    .name = the rival discards
takkure-word-see_hand = the rival shows his hand
    .name = see the rival's hand
takkure-word-take_back = take back a card from your discards
    .name = take a card back
takkure-word-regain_plays = your used set plays come back
    .name = regain set plays
takkure-word-cancel_cards = cancel the cards in force that were played on { $who }
    .name = cancel cards in force
takkure-word-test = { PERSON($who) ->
        [second] test
       *[other] { PERSON($who) ->
        [second] you test
        [plural] { $who } test
       *[third] { $who } tests
    }
    } { $stat }
    .name = test
takkure-word-opposed_test = { PERSON($who) ->
        [second] you test
        [plural] { $who } test
       *[third] { $who } tests
    } { $stat } against the { $rival_stat } of { $rival }
    .name = opposed test
takkure-word-reroll = the dice are rolled again
    .name = reroll
takkure-word-reroll_die = one die is rolled again
    .name = reroll one die
takkure-word-reroll_table = the dice are rolled again
    .name = reroll on the table
takkure-word-change_table_roll = { SIGN($amount) ->
        [minus] take { ABS($amount) } from the roll, to no less than 1
       *[plus] add { $amount } to the roll, to no more than 12
    }
    .name = change the roll on the table
takkure-word-move = { PERSON($who) ->
        [second] move
       *[other] move { $who }
    } up to { $inches }″
    .name = move
takkure-word-push = push { $who } up to { $inches }″ directly away
    .name = push
takkure-word-place = { PERSON($who) ->
        [second] jump
       *[other] put { $who }
    } anywhere within { $inches }″
    .name = place
takkure-word-knock_down = { PERSON($who) ->
        [second] you go
        [plural] { $who } go
       *[third] { $who } goes
    } down
    .name = knock down
takkure-word-annul_order = annul the order given to { $who }
    .name = annul an order
takkure-word-put_ball = put the ball on the ground up to { $inches }″ { FORM($direction, "a") }
    .name = put the ball
takkure-word-scatter = the ball scatters from where it is
    .name = scatter the ball
takkure-word-take_ball = { PERSON($who) ->
        [second] you take
        [plural] { $who } take
       *[third] { $who } takes
    } the ball
    .name = take the ball
takkure-word-contest_ball = players less than 2″ from the loose ball may try to catch it, as at a kick-off
    .name = go for the catch
takkure-word-swap = { PERSON($who) ->
        [second] you swap
        [plural] { $who } swap
       *[third] { $who } swaps
    } places with { $with }
    .name = swap places
takkure-word-send_off = { PERSON($who) ->
        [second] you leave
        [plural] { $who } leave
       *[third] { $who } leaves
    } the pitch until the next kick-off
    .name = send off
takkure-word-bring_back = { PERSON($who) ->
        [second] you return
        [plural] { $who } return
       *[third] { $who } returns
    } to the pitch, on the team's own try line
    .name = bring back
takkure-word-run_clock = the clock drops a level, unless it is on the last
    .name = run the clock down
takkure-word-change_die = { SIGN($by) ->
        [minus] take { ABS($by) } from a die
       *[plus] add { $by } to a die
    }
    .name = change a die

## The steps of a set play

takkure-word-run = { FORM($role, "a") } moves{ $inches ->
        [none] { "" }
       *[other] { " " }up to { $inches }″
    }
    .name = step to move
takkure-word-pass = { FORM($role, "a") } passes to { FORM($to, "to") }{ $bonus ->
        [0] { "" }
       *[other] { " " }({ SIGNED($bonus) })
    }
    .name = step to pass
takkure-word-attempt = { FORM($role, "a") } { FORM($feat, "a") }{ $bonus ->
        [0] { "" }
       *[other] { " " }({ SIGNED($bonus) })
    }
    .name = step to roll
