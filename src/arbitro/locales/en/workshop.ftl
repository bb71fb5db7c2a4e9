## Problems in any file

workshop-refused =
    { $count ->
        [one] This content has a problem. Open it in the workshop to see where.
       *[other] This content has { $count } problems. Open it in the workshop to see where.
    }
workshop-at-line = line { $line }
workshop-did-you-mean = Did you mean "{ $suggestion }"?
workshop-more-problems = There are more problems. Mend these first.
workshop-too-large = This file is too large. The limit is { $kilobytes } kB.
workshop-not-a-choice = "{ $value }" is not one of the choices: { $choices }.
workshop-unknown-name = Nothing is called "{ $value }".
workshop-invalid =
    { $problem ->
        [missing] This is missing.
        [low] It must be at least { $limit }.
        [high] It must be at most { $limit }.
        [few] It needs at least one entry.
        [many] There can be at most { $limit }.
        [empty] It cannot be empty.
        [long] It must be at most { $limit } characters long.
        [pattern] It must match { $limit }.
        [whole] It must be a whole number.
        [number] It must be a number.
        [text] It must be text.
        [switch] It must be true or false.
       *[other] This kind of value does not belong here.
    }
workshop-bad-id = "{ $value }" cannot be an id. Use up to 48 lower-case letters without accents, digits and hyphens.

## Packs

workshop-pack-too-new = This pack is from a later Árbitro. This one reads up to format { $supported }: update it.
workshop-pack-needs-format = A pack begins with format = { $format }.
workshop-pack-needs-game = A pack names its game, as in game = "…". Choose from: { $choices }.
workshop-pack-bad-house = This must be the number of an edition of the house content, such as 1.
workshop-pack-needs-name = A pack needs a name, on one line, of up to { $limit } characters.
workshop-unknown-key = There is no key called "{ $value }" here.
workshop-needs-table = This must be a table.
workshop-not-house = "{ $value }" is not house content, so it cannot be left out.
workshop-without-needs-list = This must be a list of ids, or "all".
workshop-no-sides = This would leave nobody to play with. First add a side of your own, with all that it needs.
workshop-left-out = "{ $value }" is needed here, but the pack leaves it out.
workshop-also-left-out = Also left out, because they need something that the pack leaves out: { $names }.
workshop-earlier-house = This pack does not fit today's house content (edition { $today }), so it keeps edition { $used }. Nothing of it is lost, and it moves to today's as soon as it fits.

## Spreadsheets

workshop-more-notes = There are more notes like these.
workshop-not-xlsx = This cannot be opened as a workbook. Save it as .xlsx or CSV, without a password.
workshop-unpacks-too-large = This workbook is too large once unpacked. The limit is { $kilobytes } kB.
workshop-too-many-sheets = A workbook may have at most { $limit } sheets.
workshop-too-many-rows = This is too long. The limit is { $limit } rows.
workshop-open-quote = A quotation mark here is not closed where its cell ends.
workshop-no-header = No header row was found. It needs columns such as Name, { $columns }: see the templates.
workshop-section-full = { $section }: a pack can hold at most { $limit }, and this row is one too many.
workshop-no-rows = There are no rows under the header.
workshop-hidden-sheet = This sheet is hidden, so it was not read.
workshop-other-sheet = This sheet was not read: it has no header that fits.
workshop-title-row = "{ $value }" was taken for a heading.
workshop-skipped-row = The row "{ $value }" is not an entry, so it was not read.
workshop-unknown-column = There is no such column.
workshop-ignored-column = This column is not one of ours, so it was not read.
workshop-unheaded-column = The column that holds "{ $value }" has no header, so it was not read.
workshop-column-twice = An earlier column already holds this.
workshop-missing-column = This column is missing.
workshop-extra-cell = "{ $value }" lies past the last header. If a cell holds a comma or a semicolon, put it in quotation marks.
workshop-broken-cell = This formula has no value ({ $value }). Calculate the workbook and save it again, or type the value.
workshop-no-name = This row has no name.
workshop-row-twice = This is the same entry as on line { $line }. Remove one, or give each its own id.
workshop-ambiguous-name = "{ $value }" is the name of several entries. Write one of these instead: { $choices }.
workshop-not-whole = "{ $value }" is not a whole number.
workshop-not-numbers = "{ $value }" is not a list of numbers such as 1 2.
workshop-range-unsure = "{ $value }" may mean { $a } and { $b }, or all from { $a } to { $b }. Write each number, with spaces between.
workshop-not-pair = "{ $value }" is not a pair of numbers such as 6/3.
workshop-not-switch = "{ $value }" is neither yes nor no.
workshop-bad-phrase = In "{ $value }", "{ $part }" is not understood. The Terms sheet of the xlsx template lists the words.
workshop-half-phrase = "{ $value }" lacks a part: it must say what happens, and when or to whom.
workshop-is-date = The spreadsheet has turned this into a date ({ $value }). Format the column as text and type it again.
workshop-date-unsure = Excel has turned this into a date ({ $value }), which may have been { $a }/{ $b } or { $b }/{ $a }. Format the column as text and type it again, or say how your Excel orders dates (--dates day-first or month-first).
workshop-date-recovered = The spreadsheet had turned this into a date ({ $value }). It was read as { $as }.
workshop-csv-needs-sheet = A CSV file holds one sheet. Name it: { $choices }.
workshop-unknown-sheet = There is no sheet called "{ $name }". Choose from: { $choices }.
workshop-guide-title = Terms
workshop-guide-header = Sheet|Column|Word|Kind|Takes|Reads as

## Deck lists

workshop-bad-copies = "{ $value }" is not a number of copies.
workshop-too-many-copies = "{ $value }" makes { $count } copies of this card, and a deck may have { $limit }.
workshop-no-copies = "{ $value }" has no number of copies, unlike the other lines.
workshop-deck-size = A deck has exactly { $size } cards, and this list has { $count }.
workshop-stray-line = No card is called "{ $value }". If this is a heading or a comment, begin it with #.
workshop-deck-heading = "{ $value }" was taken for a heading, and the cards under it were counted into the deck.
workshop-section-set-aside =
    { $count ->
        [one] "{ $value }" is not part of the deck, so its card was left out.
       *[other] "{ $value }" is not part of the deck, so its { $count } cards were left out.
    }
workshop-section-counted =
    { $count ->
        [one] The heading "{ $value }" is not understood, and its card was counted into the deck.
       *[other] The heading "{ $value }" is not understood, and its { $count } cards were counted into the deck.
    } To leave a section out, head it "Sideboard:".
workshop-card-set-aside = "{ $value }" is marked as not part of the deck, so it was left out.
workshop-remarks-not-read = Sets and remarks beside the cards' names, such as "{ $value }", were not read.
workshop-no-decks = In { $game }, players build no decks.
workshop-unknown-deck = This fighter has no deck called "{ $name }". Choose from: { $choices }.

## The command line

cli-help-deck-list = List each fighter, with his further decks under him.
cli-help-deck-import = Read a deck list, and give the deck to a fighter in a pack.
cli-help-deck-export = Print a fighter's ready deck as a list.
cli-help-deck-check =
    Read a deck list, and check that it is a legal deck.
    The list may be text, CSV or xlsx, with names in either language.
cli-help-pack-check = Check a pack, and list what it changes.
cli-help-pack-schema = Print the JSON Schema of a game's packs.
cli-help-pack-template = Write a spreadsheet to fill in, with a few rows as examples.
cli-help-pack-import =
    Add the rows of CSV or xlsx files to a pack.
    If any row has a problem, nothing is written.
cli-help-pack-export = Write content as CSV, as xlsx, or as a pack that needs no house content.
cli-help-pack-print = Write cards and profiles as A4 pages, to print from a browser.
workshop-arg-fighter = A fighter's id or name.
workshop-arg-deck = The deck list, or - for standard input.
workshop-arg-pack = The pack (.toml).
workshop-arg-sheets = One or more CSV or xlsx files.
workshop-flag-sheet = Only this sheet, such as cards. A CSV file needs one.
workshop-flag-output = The file to write. Its ending chooses the format.
workshop-flag-into = The pack to add to, or to create. Without it, a new pack is printed.
workshop-flag-name = The pack's name.
workshop-flag-without-house = Leave out the house entries of each kind that is imported.
workshop-flag-dates = How your Excel orders dates, to recover a 6/3 that it turned into one: day-first or month-first.
workshop-flag-side = Only this fighter with his decks, or this team with its cards.
workshop-flag-deck = Only the cards of this deck list.
workshop-flag-which-deck = One of his further decks, by its id or name.
workshop-flag-deck-name = The name of the further deck to add or replace. Without it, his first deck is replaced.
workshop-flag-deck-into = The pack to change, or to create.
workshop-flag-own = Only what the pack adds or changes.
workshop-note = Note: { $note }
workshop-deck-is-legal = A legal deck: { $count } cards, { $different } different.
workshop-pack-is-valid = "{ $name }" is a valid pack for { $game }.
workshop-section-changes = { $section }: { $added } added, { $changed } changed, { $removed } left out.
workshop-change =
    { $kind ->
        [added] New
        [removed] Left out
       *[changed] Changed
    }
workshop-no-changes = Every row says what the pack already holds, so nothing changes.
workshop-section-read = { $section }: { $count } read.
workshop-written = Wrote { $file }.
workshop-kept-comments = Some comments could not be kept, so the earlier file is saved as { $file }.
workshop-bad-ending = "{ $file }" must end in one of: { $choices }.
workshop-other-game = This pack is for { $found }, not for { $wanted }.
workshop-nothing-to-print = That leaves nothing to print.

## Printed cards

workshop-print-note = Print at 100%: each card measures 63×88 mm. Árbitro is an unofficial edition.
workshop-print-house = Árbitro house content
