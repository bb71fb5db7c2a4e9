## Packs

workshop-title = Workshop
workshop-lead = Build decks, invent fighters, teams and cards, or enter those of your printed game. Your work is kept in packs, which you can play with, test in the lab, print and share.
workshop-use-title =
    { $use ->
        [own] Own the game?
        [design] Designing?
       *[print] Print and play
    }
workshop-use-text =
    { $use ->
        [own] Our profiles and cards are house content. Type in the real ones or import a spreadsheet, and correct our rulings.
        [design] Change a card and see its text at once. The lab then tells you whether it is too strong.
       *[print] Cards and profiles print at 63×88 mm on A4, with cut marks, in English or Spanish.
    }
workshop-new-pack = New { $game } pack
workshop-my-pack = My { $game }
workshop-pack-name = Name of the pack
workshop-import-pack = Import a pack
workshop-copy-of = { $name } (copy)
workshop-kept-here = Packs are kept in this browser. Export one to have a copy, or to share it.
workshop-delete-pack = "{ $name }" will be deleted from this browser. Matches that used it keep their content.
workshop-all-packs = All packs
workshop-edit = Edit
workshop-rename = Rename
workshop-import = Import
workshop-export = Export
workshop-duplicate = Duplicate
workshop-delete = Delete
workshop-play = Play
workshop-to-lab = Lab
workshop-tabs = Parts of the pack
workshop-tab =
    { $id ->
        [decks] Decks
        [teams] Teams
        [plays] Plays
        [rules] ⚙ House rules
        [files] Import and export
        [print] Print
       *[other] { workshop-term-section }
    }

## Entries

workshop-about =
    { $id ->
        [decks] Choose the fighter whose deck you want to build.
        [rules] Where the reference sheet is silent, these are our guesses. Change them to match your rulebook.
       *[other] Open one to change it, or make your own.
    }
workshop-new =
    { $id ->
        [fighters] New fighter
        [arts] New martial art
        [mats] New mat
        [teams] New team
        [plays] New play
        [skills] New skill
       *[other] New card
    }
workshop-origin =
    { $origin ->
        [own] Yours
       *[changed] Changed
    }
workshop-search = Search
workshop-none-found = Nothing matches.
workshop-use-house = Include the house's own
workshop-put-back = Left out; put back:
workshop-leave-out = Leave out
workshop-restore = Restore
workshop-remove-warning =
    { $action ->
        [restore] Your changes to "{ $name }" will be lost, and the house's version will return.
        [leave-out] "{ $name }" will be left out of this pack, with any house content that needs it. Your own changes and additions to it will be lost.
       *[delete] "{ $name }" will be deleted from this pack, with all that belongs to it.
    }
workshop-save = Save
workshop-saved = Saved.
workshop-unsaved = Unsaved
workshop-discard = Discard changes
workshop-preview = Preview
workshop-needs-name = Give it a name first.
workshop-in-other-language = { $field } in Spanish
workshop-add = Add…
workshop-add-to = Add to: { $name }
workshop-remove = Remove { $name }
workshop-clear = Clear
workshop-add-item =
    { $what ->
        [step] Add a step
        [player] Add a player
       *[effect] Add an effect
    }
workshop-numbered =
    { $what ->
        [step] Step { $number }
       *[effect] Effect { $number }
    }
workshop-earlier = Move up
workshop-later = Move down
workshop-usual = Back to the usual: { $value }
workshop-rule-value =
    { $value ->
        [yes] yes
        [no] no
        [start] Where it begins
        [end] Where it ends
       *[other] { $value }
    }

## Files and printing

workshop-import-sheets = Import a spreadsheet
workshop-import-help = CSV or xlsx, with English or Spanish headers in any order. A row with the name of an existing entry changes it. You will see what was read before anything is saved.
workshop-choose-sheet = Choose a spreadsheet
workshop-choose-file = From a file
workshop-ask-dates = How does your spreadsheet write Christmas Day?
workshop-date-order =
    { $order ->
        [month-first] 12/25
       *[day-first] 25/12
    }
workshop-accept-import = Add to the pack
workshop-nothing-imported = Nothing was imported. Mend the file, and choose it again.
workshop-export-sheets = Download a spreadsheet
workshop-format = Format
workshop-sheet = Sheet
workshop-everything = Everything
workshop-template = Template
workshop-all-content = The pack's content
workshop-pack-file = The pack's file
workshop-pack-file-help = A pack holds only your changes, and follows the house content when a release retunes it. A complete copy holds everything, and never changes.
workshop-export-pack = Export the pack
workshop-export-whole = Export a complete copy
workshop-print-help = Nine cards of 63×88 mm on each A4 sheet, with cut marks. Print at 100% scale, not "fit to page". A fighter comes with his whole deck, and a team with its players and cards.
workshop-print-what = What to print
workshop-print-language = Language of the cards
workshop-print = Print
workshop-print-save = Download the pages

## Kumite

workshop-opportunity =
    { $number ->
        [1] 1st
        [2] 2nd
       *[3] 3rd
    }
workshop-impact = impact +{ $impact }
workshop-zone-brush = Paint with
workshop-zone-colour =
    { $colour ->
        [green] Green
        [yellow] Yellow
        [red] Red
       *[blank] Blank
    }
workshop-zone-user = The fighter, facing up
workshop-zone-way =
    { $way ->
        [behind] { $count } behind
        [left] { $count } left
        [right] { $count } right
       *[ahead] { $count } ahead
    }
workshop-zone-mirror = Both sides
workshop-zone-help = Tap or drag to paint, or use the arrow keys and Space. The rival must be on a coloured square: green rerolls a miss, and red your best success.
workshop-attributes = Attributes
workshop-points = { $spent } of { $limit } points
workshop-points-left =
    { $count ->
        [one] 1 point left
       *[other] { $count } points left
    }
workshop-points-over = { $count } over the budget
workshop-price =
    { $count ->
        [one] 1 point each
       *[other] { $count } points each
    }
workshop-budget-help = The budget is what the dearest house fighter costs. It is a guide, not a rule: the lab will tell you how strong yours really is.
workshop-deck-of = Deck, copied from
workshop-own-deck = Their own
workshop-deck-later = Once the fighter is saved, change the deck under Decks.
workshop-mat-rolls = Totals on 2d6
workshop-deck-count = { $count } of { $size } cards
workshop-cost-curve = Cost in AP (mean { $mean })
workshop-covered =
    { $role ->
        [attack] Attacks by opportunity
       *[defence] Defences by opportunity
    }
workshop-fit-title = Fit with the fighter's arts
workshop-fit =
    { $fit ->
        [0] ▼ −1 die
        [2] ▲ +1 die
       *[1] Even
    }
workshop-show = Show
workshop-show-only =
    { $value ->
        [held] In the deck
       *[favoured] Favoured
    }
workshop-any = All
workshop-deck-import = Import a deck list
workshop-deck-paste = Paste or type the list
workshop-deck-example =
    2 Jab
    2x Low Kick
    Parry x2
workshop-deck-read = Replace the deck

## Takkure

workshop-basic = Basic: every team
workshop-unnamed = Unnamed
workshop-full-move = A full move
workshop-profile = MOV { $move } · CdB { $control } · FUE { $strength } · REF { $reflexes } · INT { $intelligence } · PRO { $armour } · TCO { $body }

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
