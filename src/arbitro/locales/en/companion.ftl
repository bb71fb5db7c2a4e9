## The page

companion-title = At the table
companion-about = Playing with miniatures? Let a phone keep the sheet and look up its tables.
companion-new = Start a table match
companion-for-pairing = Play at a table, with the companion
companion-your-name = Your name
companion-rival-name = Your rival’s name
companion-matches = Your table matches
companion-playing = In play
companion-reference = Quick reference
companion-undo = Undo
companion-menu = Log and options
companion-share = A phone each
companion-share-help = With this link your rival sees and keeps the same sheet, and the match goes into his history too.
companion-waiting = Waiting to be sent ({ $count }): { $list }
companion-offline = No connection. Your taps are kept and sent later.
companion-needs-network = This look-up needs the connection. The quick reference has the tables.
companion-another = Another match
companion-event = Go to the event
companion-delete-warning = It leaves your list and your history. A rival who joined it keeps his.

## Any game's screen

companion-begin = Start
companion-correct = Correct
companion-percent = { $value }%
companion-roll = Roll it for me
companion-which-die = Die { $number } of { $count }.
companion-behind =
    { $count ->
        [one] One later tap waits for this answer.
       *[other] { $count } later taps wait for this answer.
    }
companion-in-force = In force: { $name }.
companion-answers = Cards played in answer
companion-answers-help = Switch one on just before its moment, and it will be offered then.
companion-unseen =
    { $ability } ({ $piece }): { $kind ->
        [condition] { $phrase }?
        [selector] who counts as “{ $phrase }”?
       *[other] how much is “{ $phrase }”?
    }
companion-unseen-switch = { $ability } ({ $piece }): { $phrase }
companion-is-among = Is { $piece } among them?
companion-answer =
    { $answer ->
        [yes] Yes
       *[no] No
    }
companion-nobody =
    { $more ->
        [yes] Nobody else
       *[no] Nobody
    }
companion-by-hand = At the table, for { $ability } ({ $piece }): { $text }
companion-end = End the match now
companion-end-help = For a concession, or when time is called. It can be undone.
companion-ended = The match is ended by hand.
companion-winner = { $seat } wins
companion-draw = A draw
companion-in-history = The match is in your history.
companion-reported =
    { $sent ->
        [yes] The result has been reported to the event.
       *[no] The event did not take this result. Settle it on the event’s page.
    }

## Refusals

companion-tap-stale = A tap no longer fitted the match, so it changed nothing.
companion-none = This game has no table companion.
companion-no-match = That table match does not exist, or is not yours.
companion-full = Two players have already joined that table match.
companion-too-many = You have { $most } table matches, which is the most. Delete one first.
companion-too-long = This match has taken { $most } taps, which is the most. Start a new one.

## The quick reference

companion-search = Search the reference
companion-no-results = Nothing here matches that.
companion-print = Print
companion-back = Back
companion-reference-note =
    An unofficial summary by Árbitro. † marks a house ruling. { $house ->
        [yes] Values are those of the house content.
       *[no] Values are those of this match’s content.
    }
