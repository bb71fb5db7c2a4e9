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
workshop-delete-pack = "{ $name }" will be deleted, with its history and its unsaved work. Matches that used it keep their content.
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
        [rules] ⚙ House rules
        [pictures] Pictures
        [history] History
        [files] Import and export
       *[print] Print
    }

## Entries

workshop-about-rules = Where the reference sheet is silent, these are our guesses. Change them to match your rulebook.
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
workshop-save-another = Save and add another
workshop-saved-named = “{ $name }” is saved.
workshop-similar = Start from a similar one
workshop-try = Try it
workshop-try-help = Opens a position with it, in which you play both sides. Your changes wait here.
workshop-in-decks = It is in these decks of yours, which must keep their size: { $names }.
workshop-in-lists = It will also be taken out of: { $names }.
workshop-instead = Put this card in its place
workshop-still-needed = “{ $name }” cannot go yet. Change these first:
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
workshop-earlier = Move up
workshop-later = Move down
workshop-usual = Back to the usual: { $value }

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
workshop-print-help = Nine cards of 63×88 mm on each A4 sheet, with cut marks. Print at 100% scale, not "fit to page". A fighter comes with the cards for his decks, and a team with its players and cards.
workshop-print-what = What to print
workshop-print-language = Language of the cards
workshop-print = Print
workshop-print-save = Download the pages
