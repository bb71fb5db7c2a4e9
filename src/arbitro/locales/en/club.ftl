## The commands

cli-help-event = Pair the rounds of a Swiss event, and rank its players.
cli-help-event-pair =
    Pair the next round from the results so far.
    The file has the columns round, home, away and result. A result is home, away or draw; or, with away empty, bye, join or drop.
    To begin, give each player a row such as: 0,Ana,,join
cli-help-event-standings = Show the standings, even in the middle of a round.
club-arg-results = The results, as CSV or xlsx.
club-flag-append = Add the new round to the CSV file, with its results left blank.
club-flag-output = Write the results and the new round to a new CSV or xlsx file.
club-flag-win = The points for a win.
club-flag-draw = The points for a draw.
club-flag-loss = The points for a loss.
club-flag-bye = The points for a bye, if not those for a win.
club-bad-points = { $flag } must be a number from 0 to 999, with two decimals at most.
club-points-order = A win must be worth more than a loss, and no less than a draw. Check --win, --draw and --loss.
club-append-or-output = Choose either --append or --output.
club-append-to-workbook = --append changes only CSV files. Use --output with the name of a new .xlsx file.
club-output-exists = This file already exists. Choose a new name, or use --append to add the round to a CSV file.

## Tables

club-sheet = Results
club-round = Round { $round }
club-standings =
    { $unfinished ->
        [0]
            { $round ->
                [0] Standings before the first round
               *[other] Standings after round { $round }
            }
        [one] Standings in round { $round }, with one result to come
       *[other] Standings in round { $round }, with { $unfinished } results to come
    }
club-heading =
    { $column ->
        [place] #
        [table] Table
        [home] Home
        [away] Away
        [points] Points
        [buchholz] Bh
        [sonneborn_berger] SB
        [wins] W
        [draws] D
        [losses] L
        [byes] Byes
       *[player] Player
    }
club-dropped-name = { $name } (dropped)
club-tie-breaks =
    Ties are broken by the points of all rivals (Bh), then by the points of
    rivals beaten plus half of those drawn with (SB), then by wins (W).
club-bye = Bye: { $name }
club-rematch = { $home } and { $away } meet again: there is no pairing with fewer rematches.
club-written = Round { $round } is now in { $file }. Fill in its results there.
club-how-to-write = Nothing was saved. To save this round, add --append or --output FILE.

## The file

club-no-header = There is no row of headings. The file needs the columns round, home, away and result.
club-missing-column = The column "{ $column }" is missing.
club-column-twice = The columns "{ $one }" and "{ $other }" mean the same. Rename the one that should not be read.
club-above-header = This row is above the headings. Move the headings to the top.
club-broken-cell = A cell here holds an error, or a formula that was never calculated.
club-one-cell = "{ $value }" is all in one cell. Separate its columns as in the row of headings.
club-row-skipped = "{ $value }" names no player, so this row was skipped.
club-no-round = The round is missing. Every row needs its own, and those who enter at the start join in round 0.
club-bad-round = "{ $value }" is not the number of a round.
club-no-home = The name in the home column is missing.
club-no-away = { $name } has no rival in this row. Name one, or give the result bye, join or drop.
club-needless-away = "{ $value }" is about one player, so the away column must be empty, but it says "{ $name }".
club-long-name = "{ $value }" is too long. A name has at most { $limit } characters.
club-control-in-name = A name here holds a control character. Type it again.
club-bad-result = "{ $value }" is not a result. Write home, away or draw; or, with away empty, bye, join or drop.

## The event

club-nobody-joins = Nobody joins this event. Give each player a row such as: 0,Ana,,join
club-too-many-players = An event can have at most { $limit } players.
club-too-few-players = A round needs at least two players who have joined and not dropped.
club-never-joined = "{ $name }" never joined. Correct the name, or add a join row for it.
club-joins-later = { $name } has not yet joined in round { $round }. Check the round here and in the join row.
club-joins-twice = { $name } has already joined, on line { $other }. Two players need names that differ in more than case, accents or spaces.
club-has-dropped = { $name } dropped in round { $left }, on line { $other }. A player who comes back needs another join row.
club-plays-twice = { $name } plays twice in round { $round }: here and on line { $other }.
club-own-rival = { $name } is on both sides of this match.
club-plays-in-round-zero = Round 0 is only for joining. Play starts in round 1.
club-round-skipped = This row is in round { $round }, but round { $missing } has no matches.
club-in-progress = Round { $round } is still in progress: { $home } against { $away } has no result.
club-sat-out = These players have no result in round { $round }, and get no points for it: { $names }. If a row is missing, add it before the next round.
club-later-round = This row about { $name } is for round { $round }, so it does not affect round { $next }.
