toy-param-style = style
toy-param-card = card
toy-term-style-punch = punch
    .many = punches
toy-term-style-kick = kick
    .many = kicks
toy-word-turn = turn
    .name = turn
toy-word-round = round
    .name = round
toy-word-this_turn = this turn
    .name = this turn
toy-word-next_round = next round
    .name = next round
toy-word-at_will =
    { PERSON($who) ->
        [second] you are to act
        [plural] { $who } are to act
       *[third] { $who } is to act
    }
    .name = at will
toy-word-strikes =
    { PERSON($who) ->
        [second] you strike
        [plural] { $who } strike
       *[third] { $who } strikes
    }{ $style ->
        [none] { "" }
       *[other] { " " }with a { $style }
    }
    .name = strikes
toy-word-rolled =
    { PERSON($who) ->
        [second] you have rolled
        [plural] { $who } have rolled
       *[third] { $who } has rolled
    }
    .name = rolled
toy-word-would_hurt = { $who } would be hurt
    .name = would be hurt
toy-word-card_played =
    { PERSON($who) ->
        [second] you play
        [plural] { $who } play
       *[third] { $who } plays
    } a card
    .name = card played
toy-word-new_round = a round begins
    .name = new round
toy-word-dice =
    { PERSON($who) ->
        [second] roll
        [plural] { $who } roll
       *[third] { $who } rolls
    } { ABS($amount) ->
        [one] one die
       *[other] { ABS($amount) } dice
    } { SIGN($amount) ->
        [minus] fewer
       *[plus] more
    }{ $style ->
        [none] { "" }
       *[other] { " " }for { FORM($style, "many") }
    }
    .name = dice
toy-word-rivals = the rivals
    .name = rivals
    .person = plural
    .one = a rival
    .each = rival
    .many = rivals
toy-word-mate = your team-mate
    .name = team-mate
    .each = team-mate
    .many = team-mates
toy-word-hand = the cards in your hand
    .name = hand
    .one = a card
toy-word-life =
    { PERSON($who) ->
        [second] your Life
       *[other] the Life of { $who }
    }
    .name = life
    .each = point of Life left to { $who }
toy-word-pool =
    { PERSON($who) ->
        [second] your pool
       *[other] the pool of { $who }
    }
    .name = pool
    .each = die that { $who } would roll
toy-word-sixes = the number of sixes rolled
    .name = sixes
    .each = 6 rolled
toy-word-wounded =
    { PERSON($who) ->
        [second] you are
        [plural] { $who } are
       *[third] { $who } is
    } wounded
    .name = wounded
    .not =
    { PERSON($who) ->
        [second] you are
        [plural] { $who } are
       *[third] { $who } is
    } unhurt
toy-word-pay = pay { $amount } Life
    .name = pay
toy-word-heal =
    { PERSON($who) ->
        [second] regain
        [plural] { $who } regain
       *[third] { $who } regains
    } { $amount } Life
    .name = heal
toy-word-hurt =
    { PERSON($who) ->
        [second] lose
        [plural] { $who } lose
       *[third] { $who } loses
    } { $amount } Life
    .name = hurt
toy-word-discard = discard { $card }
    .name = discard
toy-word-nerve =
    { PERSON($who) ->
        [second] test
        [plural] { $who } test
       *[third] { $who } tests
    } Nerve
    .name = test nerve
