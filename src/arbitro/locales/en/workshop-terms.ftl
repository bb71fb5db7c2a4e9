## The vocabulary, as the editors show it and spreadsheets hold it.
## Users' files contain these words: one may be added, but never changed.

workshop-term-section =
    { $id ->
        [cards] Cards
        [fighters] Fighters
        [arts] Martial arts
        [mats] Mats
        [players] Players
        [teams] Teams
        [plays] Collective plays
        [skills] Skills
        [rules] House rules
       *[other] { $id }
    }
workshop-term-column =
    { $id ->
        [id] Id
        [name] Name
        [blurb] Description
        [type] Type
        [cost] Cost
        [opportunities] Opportunities
        [impact] Impact
        [zone] Zone
        [keywords] Keywords
        [needs] Needs
        [effects] Effects
        [effect] Effect
        [trigger] When
        [amount] Amount
        [conditions] Only if
        [initiative] Initiative
        [movement] Movement
        [action] Action
        [dex] Dexterity
        [ref] Reflexes
        [res] Resistance
        [stamina] Stamina
        [arts] Martial arts
        [deck] Deck
        [favours] Favours
        [disfavours] Disfavours
        [rolls] Rolls
        [edge] Edge
        [sand] Sand
        [exit_loses] Leaving loses
        [home_advantage] Home advantage
        [team] Team
        [position] Position
        [move] Move
        [ball_control] Ball control
        [move_attack] Attack move
        [move_defence] Defence move
        [control] General control
        [control_try] Try control
        [strength] Strength
        [reflexes] Reflexes
        [intelligence] Intelligence
        [armour] Armour
        [body] Body
        [skills] Skills
        [ability] Team ability
        [colour] Colour
        [kind] Kind
        [moment] Moment
        [int_test] INT test
        [on] Roll
        [when] Only if
        [steps] Steps
        [who] Who
        [do] Does
        [to] To
        [distance] Inches
        [bonus] Modifier
       *[other] { $id }
    }
workshop-term-joint =
    { $id ->
        [if] if
        [on] on
        [to] to
       *[other] { $id }
    }
workshop-term-switch =
    { $id ->
        [yes] yes
        [no] no
       *[other] { $id }
    }
workshop-term-type =
    { $id ->
        [punch] Punch
        [kick] Kick
        [throw] Throw
        [submission] Submission
        [lock] Joint lock
        [ground] Ground
        [block] Block
        [dodge] Dodge
        [neutral] Neutral
        [initiative] Initiative
        [movement] Movement
        [action] Action
        [dex] Dexterity
        [ref] Reflexes
        [res] Resistance
       *[other] { $id }
    }
workshop-term-keyword =
    { $id ->
        [ground] Ground
        [ground_only] Ground only
        [both_down] Both down
        [hold] Hold
        [while_held] While held
        [opposed] Opposed
        [sand] Sand
       *[other] { $id }
    }
workshop-term-trigger =
    { $id ->
        [play] When played
        [success] On success
       *[other] { $id }
    }
workshop-term-condition =
    { $id ->
        [rival_down] Rival down
        [rival_standing] Rival standing
        [rival_held] Rival held
        [rival_at_edge] Rival at the edge
        [rival_turned] Rival facing away
        [self_down] You are down
        [self_held] You are held
        [self_hurt] You are hurt
        [after_hit] After a hit
        [after_defence] After a defence
        [against_punch] Against a punch
        [against_kick] Against a kick
        [against_grapple] Against a grapple
        [against_ground] Against a ground attack
       *[other] { $id }
    }
workshop-term-kumite-effect =
    { $id ->
        [dice] Your dice
        [rival_dice] Rival's dice
        [impact] Impacts
        [pierce] Pierce
        [absorb] Absorb
        [damage] Damage
        [heal] Heal
        [draw] Draw
        [gain_ap] Gain AP
        [gain_mp] Gain MP
        [drain_ap] Drain AP
        [drain_mp] Drain MP
        [push] Push
        [advance] Advance
        [retreat] Retreat
        [swap] Swap places
        [face] Face the rival
        [spin] Spin the rival
        [knock_down] Knock down
        [drop] Drop
        [rise] Get up
        [escape] Escape
        [blind] Blind
        [stun] Stun
        [disorient] Disorient
        [slow] Slow
        [wind] Wind
        [numb] Numb
        [focus] Focus
        [alert] Alert
        [brace] Brace
        [rally] Rally
       *[other] { $id }
    }
workshop-term-edge =
    { $id ->
        [ropes] Ropes
        [fence] Fence
        [wall] Wall
        [safety] Safety zone
       *[other] { $id }
    }
workshop-term-position =
    { $id ->
        [forward] Forward
        [scrum_half] Scrum-half
        [wing] Wing
        [full_back] Full-back
       *[other] { $id }
    }
workshop-term-ability =
    { $id ->
        [grit] Grit (Yamato)
        [pack] The Pack (Teriomorphs)
        [overdrive] Overdrive (Dorikin)
        [none] None
       *[other] { $id }
    }
workshop-term-moment =
    { $id ->
        [activation] Activation
        [defence] Defence
        [roll] Before a roll
        [failure] After a failure
       *[other] { $id }
    }
workshop-term-kind =
    { $id ->
        [position] Position
        [training] Training
        [innate] Innate
       *[other] { $id }
    }
workshop-term-role =
    { $id ->
        [carrier] Carrier
        [first] First partner
        [second] Second partner
        [third] Third partner
       *[other] { $id }
    }
workshop-term-do =
    { $id ->
        [move] Move
        [pass] Pass
        [pick_up] Pick up
        [dodge] Dodge
        [charge] Charge
        [try] Try
       *[other] { $id }
    }
workshop-term-test =
    { $id ->
        [pass] Pass
        [reception] Reception
        [pick_up] Pick up
        [dodge] Dodge
        [charge] Charge
        [try] Try
        [tackle] Tackle
        [steal] Steal
        [kick] Kick
        [catch] Catch
        [stay_up] Stay up
        [resistance] Resistance
        [intelligence] Intelligence
       *[other] { $id }
    }
workshop-term-takkure-effect =
    { $id ->
        [bonus] Bonus
        [two_dice] Two dice
        [reroll] Reroll
        [hinder] Hinder the rival
        [attack_move] Attack move
        [defence_move] Defence move
        [double_defence_move] Double defence move
        [dodge_move] Dodge move
        [ignore_pressure] Ignore pressure
        [pressure] Pressure
        [pressure_range] Pressure range
        [pin] Pin down
        [recover] Recover from fatigue
        [heal] Heal bruises
        [rise] Get up
        [tokens] Team tokens
        [fatigue] Take fatigue
       *[other] { $id }
    }
workshop-term-when =
    { $id ->
        [always] Always
        [down] Down
        [bruised] Bruised
        [own_half] Own half
        [rival_half] Rival half
        [losing] Losing
        [short_pass] Short pass
        [long_pass] Long pass
       *[other] { $id }
    }
