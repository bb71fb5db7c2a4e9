## Refusals

no-such-event = This event cannot be opened from here. Ask its organiser for the link, unless it has been deleted.
no-such-entrant = That player is no longer in this event.
no-such-pairing = That pairing no longer exists.
too-many-events = You organise { $limit } events, which is the most that this server keeps for one player. Delete some to make room.
event-name-needed = Write a name.
event-name-taken = { $name } is already in this event. Add a surname or a nickname, or ask the organiser for that player's own link.
event-bad-points = Points may have two decimals at most.
event-points-order = A win must be worth more than a loss, and no less than a draw.
event-organiser-only = Only the organiser can do that.
event-not-your-pairing = You do not play in that pairing.
event-has-ended = This event has ended.
event-entries-closed = This event is not taking entries. Ask its organiser.
event-bracket-drawn = The bracket has been drawn, so nobody else can enter.
event-ladder-is-for-one = A ladder is for one person, against bots.
event-ladder-needs-climber = Join the ladder to begin.
event-too-many-bots = An event may have { $limit } bots at most.
event-too-many-corrections = This event has had { $limit } corrections, which is the most that it can record.
event-too-long = This event has as many pairings as it can hold.
event-all-paired = There is nothing left to pair.
event-not-next-round = The next round is round { $next }.
event-round-in-progress =
    { $count ->
        [one] One result is still to come.
       *[other] { $count } results are still to come.
    }
event-round-has-begun = That round has begun, so its pairings stay. You can still correct any result.
event-keeps-changing = The event kept changing meanwhile. Close its entries, and try again.
event-needs-winner = A knock-out match needs a winner. If it was drawn, give the player whom the house ruling puts through.
event-result-settled = This pairing already has its result. Only the organiser can change it.
event-bots-play-online = A match against a bot is played online.
event-rival-has-no-device = Your rival has no device here, so play this one at a table.
event-row-clashes = In round { $round }, the event already has { $name } in another pairing, or out of the event. Export its results to compare them.
event-row-too-late = This row is for round { $round }, and the round before that has not been paired.
event-row-not-paired = This is not one of the event's pairings for round { $round }.

## The list, and a new event

event-title = Events
event-about = Leagues, Swiss and knock-outs, for your club or alone against bots.
event-none = The events that you organise or join will be here. To join one, open its organiser's link or scan its QR code.
event-new = New event
event-create = Create the event
event-name = Name
event-format-label = Format
event-format =
    { $format ->
        [league] League
        [knock-out] Knock-out
        [ladder] Ladder
       *[swiss] Swiss
    }
event-format-about =
    { $format ->
        [league] Everybody meets everybody. Add bots to play a season alone.
        [knock-out] The loser is out, until one is left.
        [ladder] You alone, against ever harder bots. Beat each one to meet the next.
       *[swiss] Each round pairs those with close scores, and nobody is put out. Four rounds suit 16 players.
    }
event-points =
    { $result ->
        [win] Win
        [draw] Draw
        [loss] Loss
       *[bye] Bye
    }
event-two-legs = Each pair meets twice, home and away
event-by-lot = Draw the bracket by lot, rather than by order of entry
event-rated = Rate the matches that are played online
event-to-play = Yours to play
event-organiser = Organiser

## An event's page

event-status =
    { $over ->
        [yes] Finished
       *[no]
            { $round ->
                [0] Not started
               *[other] Round { $round }
            }
    }
event-join = Join
event-join-as = Play as { $name }
event-entered = You play as { $name }.
event-dropped = You have dropped from this event.
event-drop = Drop out
event-drop-warning = A pairing that has not been played yet is lost. The results so far stay.
event-come-back = Come back
event-table = Round { $round } · Table { $table }
event-your-bye = You have the bye in round { $round }.
event-play-online = Play online
event-opened = Its online match is open.
event-report = Played at a table? Report the result:
event-outcome =
    { $result ->
        [home] { $home } wins
        [away] { $away } wins
        [draw] Draw
       *[none] No result
    }
event-says = { $name } reports: { $outcome }.
event-awaits =
    { $device ->
        [yes] Your rival has to confirm it.
       *[no] The organiser has to confirm it.
    }
event-confirm = Confirm
event-match = Your match in the event
event-back = Back to the event
event-show-round = Round
event-project = Projector and print
event-print = Print
event-full-screen = Full screen
event-scan = Scan to join
event-offline = The server cannot be reached, so this may be out of date.

## Organising

event-pair =
    { $round ->
        [1] Start the event
       *[other] Pair round { $round }
    }
event-results = Results
event-invite = Invite
event-invitation = Link to join
event-invitation-help = Whoever opens it can enter the event, while its entries are open.
event-watching = Link to watch
event-watching-help = It shows the standings and the pairings, and lets nobody join.
event-open = Entries are open
event-players = Players
event-add = Add
event-add-names = Add people with no device, one to a line
event-add-bot = Add a bot
event-edit = Edit { $name }
event-entrant = Player
event-active = In the event
event-active-help = If he drops, he loses a pairing that has not been played yet.
event-personal = This player's own link
event-personal-help = Whoever opens it plays in this place from his own device.
event-manage = More
event-export = Export ({ $format })
event-import = Import results
event-import-help = A spreadsheet with the columns round, home, away and result, like the one that is exported. Its people, pairings and results are added.
event-imported = The file has been imported.
event-not-imported = Nothing has been imported. Mend the file, and try again.
event-unpair = Undo the last pairings
event-end =
    { $ended ->
        [yes] Reopen the event
       *[no] End the event
    }
event-delete = Delete the event
event-delete-warning = Its results are erased for everybody, for good.

## The board

event-champion =
    { $count ->
        [one] Winner: { $names }
       *[other] Joint winners: { $names }
    }
event-standings = Standings
event-entrants =
    { $count ->
        [0] Nobody has entered yet
        [one] 1 player has entered
       *[other] { $count } players have entered
    }
event-result = Result
event-points-short = Pts
event-heading =
    { $column ->
        [wins] Won
        [draws] Drawn
        [losses] Lost
        [buchholz] Buchholz
       *[sonneborn_berger] Sonneborn-Berger
    }
event-scoring =
    { $format ->
        [swiss] A win is worth { $win }, a draw { $draw }, a loss { $loss } and a bye { $bye }.
       *[league] A win is worth { $win }, a draw { $draw } and a loss { $loss }.
    }
event-mark =
    { $source ->
        [ruling] house ruling
        [walkover] walkover
       *[bots] playing
    }
event-bracket = Bracket
event-stage =
    { $left ->
        [1] Final
        [2] Semi-finals
        [3] Quarter-finals
       *[other] Round { $round }
    }
event-no-rival = Bye
event-tries = Tries
event-rung =
    { $state ->
        [beaten] Beaten
        [next] Next
       *[waiting] –
    }
event-corrections = Corrections
event-correction =
    Round { $round }, { $home } – { $away }: { $before ->
        [home] 1–0
        [away] 0–1
       *[draw] ½–½
    } was { $after ->
        [home] changed to 1–0
        [away] changed to 0–1
        [draw] changed to ½–½
       *[none] annulled
    } { $cause ->
        [file] by the organiser's file.
        [bracket] by the correction of an earlier round.
       *[organiser] by the organiser.
    }
