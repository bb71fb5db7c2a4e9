## The game's words

takkure-test-name =
    { $name ->
        [pass] pass
        [reception] reception
        [pick_up] pick-up
        [dodge] dodge
        [charge] charge
        [try] try
        [tackle] tackle
        [steal] steal
        [kick] kick
        [catch] catch
        [stay_up] staying-up
        [resistance] resistance
        [intelligence] INT
       *[body] TCO
    }
takkure-position-name =
    { $name ->
        [forward] Forward
        [scrum_half] Scrum-half
        [wing] Wing
       *[full_back] Full-back
    }
takkure-position-letters = FSWB
takkure-mirror-name =
    { $side ->
        [home] { $name } (home)
       *[away] { $name } (away)
    }
takkure-injury-name =
    { $name ->
        [tired] only tired (a fatigue token and a bruise)
        [battered] battered all over (−1 TCO)
        [head_cut] a cut head (−2 INT)
        [hurt_shoulder] a hurt shoulder (−1 FUE)
        [broken_finger] a broken finger (−1 CdB, −1 FUE)
        [broken_toe] a broken toe (−1 REF, −1″ attack MOV)
        [hurt_eye] a hurt eye (−2 CdB)
        [broken_rib] a broken rib (a permanent fatigue token)
        [neck_sprain] a sprained neck (−1 FUE, CdB and REF)
        [dislocated_shoulder] a dislocated shoulder (−2 CdB, −2 FUE)
        [ankle_sprain] a sprained ankle (−2 REF, MOV −2″/−1″)
        [serious] a serious injury
        [scare] only a scare (a fatigue token, then the general table)
        [broken_arm] a broken arm (−3 CdB, −3 FUE)
        [broken_leg] a broken leg (−3 REF, MOV −3″/−2″)
        [broken_vertebra] a broken vertebra (−3 REF, FUE and CdB; a TCO test before each action)
        [broken_skull] a fractured skull (no skills; −3 INT, −3 REF, −2 TCO)
       *[carried_off] carried off for good
    }
takkure-ability-name =
    { $ability ->
        [grit] Grit
        [pack] The Pack
        [overdrive] Overdrive
       *[none] No team ability
    }
takkure-ability-text =
    { $ability ->
        [grit] Each bruise earns its player a team token, which removes a ground token (not the carrier's), turns a fatigue token inactive, or rerolls an INT test.
        [pack] Each try, tackle or charge adds a token to a shared pool. One gives +1 to a roll (up to +3), three reroll a die, and five take back a discarded card.
        [overdrive] A failed REF test may be rerolled for an inactive fatigue token. A critical removes the token, and a fumble turns it active.
       *[none] This team has no ability of its own.
    }

## Card text, put together from effects

takkure-effect =
    { $effect ->
        [bonus] { $signed } to { $test } rolls
        [two_dice] two dice for { $test } rolls
        [reroll] reroll a failed { $test } roll
        [hinder] { takkure-effect-hinder }
        [attack_move] { $signed }″ to attack moves
        [defence_move] { $signed }″ to the defensive move
        [double_defence_move] double defensive move while defending
        [dodge_move] { $signed }″ to the move after a dodge
        [ignore_pressure] ignore up to −{ $amount } of pressure
        [pressure] this player's pressure gives a further −{ $amount }
        [pressure_range] { $signed }″ to the reach of this player's pressure
        [pin] a rival felled by this player takes { $amount } more ground { takkure-tokens }
        [recover] remove { $amount } fatigue { takkure-tokens }
        [heal] remove { $amount } bruise { takkure-tokens }
        [rise] remove { $amount } ground { takkure-tokens } (not from the carrier)
        [tokens] gain { $amount } team { takkure-tokens }
       *[fatigue] take { $amount } fatigue { takkure-tokens }
    }
takkure-tokens =
    { $amount ->
        [one] token
       *[other] tokens
    }
takkure-effect-hinder =
    { $on ->
        [tackle] −{ $amount } to tackles on this player
        [steal] −{ $amount } to steals from this player
       *[resistance] −{ $amount } to the resistance of a rival felled by this player
    }
takkure-effect-tested = { $text } after passing an INT test
takkure-effect-when =
    { $when ->
        [down] { $text } while on the ground.
        [bruised] { $text } while bruised.
        [own_half] { $text } in the team's own half.
        [rival_half] { $text } in the rival's half.
        [losing] { $text } while the team is losing.
        [short_pass] { $text } at up to 4″.
        [long_pass] { $text } at over 4″.
       *[always] { $text }.
    }
takkure-card-tested = First pass an INT test.
takkure-timing =
    { $moment ->
        [activation] In attack, before the first action
        [defence] In defence, before giving orders
        [roll] Just before the dice
       *[failure] After a failed roll
    }
takkure-play-timing =
    { $count ->
        [0] Set play: the carrier alone
        [one] Set play: the carrier and one partner
       *[other] Set play: the carrier and { $count } partners
    }
takkure-role =
    { $role ->
        [first] Partner 1
        [second] Partner 2
        [third] Partner 3
       *[carrier] The carrier
    }
takkure-role-receiving =
    { $role ->
        [first] partner 1
        [second] partner 2
        [third] partner 3
       *[carrier] the first carrier
    }
takkure-step =
    { $do ->
        [move] { $who } moves up to { $distance }″
        [full_move] { $who } moves
        [pass] { $who } passes to { $to }
        [pick_up] { $who } picks up the ball
        [dodge] { $who } dodges, if tackled
        [charge] { $who } charges, if tackled
       *[try] { $who } goes for the try
    }

## The board as text

takkure-text-headline = { $home_seat } { $home }–{ $away } { $away_seat } · half { $half }, level { $level } · { $seat } attack, tokens: { $tokens }
takkure-text-pool = { $seat }, team tokens: { $count }
takkure-text-hand = Cards: { $hand_card }. Set plays: { $plays }.
takkure-text-note =
    { $note ->
        [ball] ball
        [down] ground { $count }
        [bruises] bruises { $count }
        [fatigue] fatigue { $count }
        [inactive] inactive fatigue { $count }
        [tokens] team tokens { $count }
        [activations] activations { $count }
        [injured] injured
        [out] out
        [press] pressing
        [steal] stealing
       *[tackle] tackling
    }
takkure-text-move =
    { $moves ->
        [yes] Move { $player }
       *[no] Keep { $player } still
    }
takkure-text-order =
    { $do ->
        [press] { $player } presses
        [steal] { $player } steals
        [tackle] { $player } tackles
        [stand_up] { $player } stands up
        [rest] { $player } rests
       *[move] { $player } moves
    }
takkure-text-chance = { $percent }% to come off
takkure-text-stalling =
    { $reason ->
        [in_goal] Use it or lose it (T44): unless challenged, { $seat } must go for the try before their tokens run out.
        [walled_in] Use it or lose it (T44): unless challenged, { $seat } must open a way to the ball before their tokens run out.
       *[short] Use it or lose it (T44): unless challenged, { $seat } must take the ball to the line "!" (x = { $along }) before their tokens run out.
    }
takkure-text-nobody = Nobody
takkure-text-with = with { $players }
takkure-text-boost = +{ $count } from team tokens
takkure-text-discarding = discarding { $card }

## Labels of ⚙ values

takkure-rule-drop_turns_both = When the clock drops a level, the rival's time token turns active (T16)
takkure-rule-stalling_rule = An attack that stalls loses the ball (T44)
takkure-rule-stalling_gain = Inches to gain with each draw of tokens (T44)
