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
        [control] CdB
        [strength] FUE
        [reflexes] REF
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
    { $any ->
        [yes] Team ability
       *[no] No team ability
    }
takkure-no-ability = This team has no ability of its own.
takkure-ability-text =
    { $tokens ->
        [own] Each player keeps his own team tokens.
        [shared] The team shares its tokens.
       *[none] { "" }
    }

## When a card is played

takkure-timing =
    { $moment ->
        [activation] In attack, before the first action
        [defence] In defence, before giving orders
        [roll] Just before the dice
        [response] In answer
       *[failure] After a failed roll
    }
takkure-play-timing =
    { $count ->
        [0] Set play: the carrier alone
        [one] Set play: the carrier and one partner
       *[other] Set play: the carrier and { $count } partners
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
