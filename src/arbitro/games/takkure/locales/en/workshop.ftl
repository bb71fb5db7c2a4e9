## The vocabulary, as the editors show it and spreadsheets hold it.
## Users' files contain these words: one may be added, but never changed.

takkure-term-section =
    { $id ->
        [players] Players
        [teams] Teams
        [cards] Cards
        [plays] Collective plays
        [skills] Skills
        [rules] House rules
       *[other] { $id }
    }
takkure-term-column =
    { $id ->
        [effects] Effects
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
        [abilities] What it does
        [copies] Copies
        [partners] Partners, at least
        [helmet] Helmet
        [tokens] Tokens
        [ability_name] Name of the ability
        [ability_name_en] Ability name
        [ability_name_es] Spanish ability name
        [colour] Colour
        [kind] Kind
        [moment] Moment
        [int_test] INT test
        [steps] Steps
        [id] Id
        [name] Name
        [blurb] Description
       *[other] { $id }
    }
takkure-term-position =
    { $id ->
        [forward] Forward
        [scrum_half] Scrum-half
        [wing] Wing
        [full_back] Full-back
       *[other] { $id }
    }
takkure-term-ability =
    { $id ->
        [grit] Grit (Yamato)
        [pack] The Pack (Teriomorphs)
        [overdrive] Overdrive (Dorikin)
        [none] None
       *[other] { $id }
    }
takkure-term-helmet =
    { $id ->
        [plain] Smooth
        [samurai] Samurai
        [beast] Beast
        [racer] Racer
       *[other] { $id }
    }
takkure-term-tokens =
    { $id ->
        [shared] Shared by the team
        [own] Each player's own
        [none] No tokens
       *[other] { $id }
    }
takkure-term-moment =
    { $id ->
        [activation] Activation
        [defence] Defence
        [roll] Before a roll
        [response] In response
        [failure] After a failure
       *[other] { $id }
    }
takkure-term-kind =
    { $id ->
        [position] Position
        [training] Training
        [innate] Innate
       *[other] { $id }
    }
takkure-term-role =
    { $id ->
        [carrier] Carrier
        [first] First partner
        [second] Second partner
        [third] Third partner
       *[other] { $id }
    }
takkure-term-do =
    { $id ->
        [move] Move
        [pass] Pass
        [pick_up] Pick up
        [dodge] Dodge
        [charge] Charge
        [try] Try
       *[other] { $id }
    }
takkure-term-test =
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
takkure-term-effect =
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
takkure-term-when =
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

## Files

takkure-not-a-colour = "{ $value }" is not a colour such as #e5484d.
takkure-new-team = "{ $value }" was added as a new team, with no team ability.

## Printed cards

takkure-print-team = Team
takkure-print-basic = Basic
takkure-print-play =
    { $kind ->
        [collective] Collective play
       *[individual] Individual play
    }
takkure-print-attribute =
    { $name ->
        [move] MOV
        [control] CdB
        [strength] FUE
        [reflexes] REF
        [intelligence] INT
        [armour] PRO
       *[body] TCO
    }

## The editors

takkure-workshop-tab =
    { $id ->
        [plays] Plays
       *[other] { takkure-term-section }
    }
takkure-workshop-about = Open one to change it, or make your own.
takkure-workshop-new =
    { $id ->
        [teams] New team
        [plays] New play
        [skills] New skill
       *[other] New card
    }
takkure-workshop-add-player = Add a player
takkure-workshop-basic = Basic: every team
takkure-workshop-unnamed = Unnamed
takkure-workshop-profile = MOV { $move } · CdB { $control } · FUE { $strength } · REF { $reflexes } · INT { $intelligence } · PRO { $armour } · TCO { $body }

## Takkure's ⚙ values

takkure-rule-highest_target = Highest target that a test can have (T1)
takkure-rule-criticals = Rolling the target exactly is a critical (T1)
takkure-rule-pitch_length = Length of the pitch, in inches (T6)
takkure-rule-pitch_width = Width of the pitch, in inches (T6)
takkure-rule-try_line = Inches from the end to the try line (T6)
takkure-rule-kick_off_line = Inches from halfway to the kick-off line (T6)
takkure-rule-base_size = Diameter of a base, in inches (T6)
takkure-rule-ball_size = Diameter of the ball, in inches (T6)
takkure-rule-template_size = Diameter of the scatter template, in inches (T6)
takkure-rule-forward_skills = A forward's skills (T11)
takkure-rule-scrum_half_skills = A scrum-half's skills (T11)
takkure-rule-wing_skills = A wing's skills (T11)
takkure-rule-full_back_skills = A full-back's skills (T11)
takkure-rule-halves = Halves in a match (T16)
takkure-rule-time_levels = Levels on the time board (T16)
takkure-rule-activation_tokens = Activation tokens for each level (T16)
takkure-rule-try_points = Points for a try (T18)
