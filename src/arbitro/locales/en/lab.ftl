## Flags

lab-flag-home = The home team or fighter. Without it, one is drawn for each match.
lab-flag-away = The away team or fighter. Without it, one is drawn for each match.
lab-flag-bots = random, novice, standard, expert-fast, expert, or your own as module:Class.
lab-flag-matches = How many matches to play.
lab-flag-seed = The same seed gives the same matches.
lab-flag-workers = How many processes to play in. Without it, one for each core.
lab-flag-scheduler = Play on the Dask cluster at this address.
lab-flag-rule = Change one ⚙ house value. It may be repeated.
lab-flag-option = Fix one choice of the set-up, such as the mat. It may be repeated.
lab-flag-records = Write a record of each match in this folder.
lab-flag-report = Write an HTML report, with charts.
lab-flag-csv = Write the results for a spreadsheet.
lab-flag-first = The number of the first match. With -n 1, it plays that match alone.
lab-flag-fresh = Start again, rather than go on with an interrupted run.
lab-flag-show = Report on the interrupted run that is saved in this file, and play nothing.
lab-arg-before = A pack, or "house" for the house content.
lab-arg-after = The changed pack. Any --rule applies to this version.

## Mistakes and faults

lab-bad-bots = --bots takes one bot, or two with a comma between them, not "{ $value }".
lab-bad-setting = { $flag } takes KEY=VALUE, not "{ $value }".
lab-nothing-to-compare = There is nothing to compare: give a pack, two packs, or --rule KEY=VALUE.
lab-no-common-side = The two versions have no team or fighter in common.
lab-not-a-run = { $file } is not a saved run that this version of Árbitro can read.
lab-bot-bad-name = "{ $name }" is no way to name a bot. Write module:Class, as in my_bot:MyBot.
lab-bot-no-module = There is no module "{ $module }" in { $folder }, nor among the installed packages.
lab-bot-bad-module = The module "{ $module }" fails when imported: { $problem }
lab-bot-no-class = The module "{ $module }" has no class "{ $name }" with a method "choose".
lab-worker-died = A worker process died, perhaps for lack of memory.
lab-code-changed = Árbitro has been updated since it was started. Start it again before you simulate.
lab-cluster-needs-dask = --scheduler needs Dask. Install Árbitro with its "cluster" extra.
lab-cluster-unreachable = No Dask scheduler answers at { $address }.
lab-cluster-lost = The connection to the Dask scheduler at { $address } was lost.
lab-cluster-other-version = A worker of the cluster lacks this version of Árbitro. Install the same one on every machine.
lab-fault =
    { $trace }

    The run has stopped because of a fault in Árbitro, in match { $number } ({ $sides }). Please report it.
    To see it again, repeat the command with: --seed { $seed } --first { $number } -n 1

## Forfeits

lab-forfeit =
    Match { $number }: { $name } ({ $place ->
        [home] home
       *[away] away
    }) forfeits. { $reason }
lab-bot-crashed = It crashed: { $problem }
lab-bot-no-action = It returned { $value }, which is not an Action.
lab-bot-not-json = The arguments of { $value } are not plain numbers, text and lists.
lab-bot-illegal = It chose the illegal action { $value }: { $refusal }
lab-forfeits =
    { $name } forfeited { $count ->
        [one] one match
       *[other] { $count } matches
    }.
lab-forfeits-note = A forfeit counts as a loss, and is left out of the figures on play.

## Progress

lab-progress = { $done } of { $planned } matches
lab-going-on = Going on with an interrupted run: { $done } of { $planned } matches are done. (--fresh starts again.)
lab-kept = Stopped after { $done } of { $planned } matches, which are kept. The same command goes on from there.
lab-set-aside =
    An interrupted run was begun with another version of Árbitro, or with other content or bots, so it cannot go on.
    To see its results (matches played: { $done }), run: arbitro simulate { $game } --show "{ $file }"
lab-not-kept = The matches played could not be kept in { $file }: { $detail }
lab-written = Written: { $file }
lab-speed = { $seconds } s: { $matches } matches and { $decisions } decisions a second

## Tables

lab-matches = Matches
lab-some-of = { $done } of { $planned } (unfinished)
lab-content = Content
lab-house-content = House content
lab-before = Before
lab-after = After
lab-home = Home
lab-away = Away
lab-drawn-side = All, at random
lab-seated = { $side } (bot: { $name })
lab-options = Set-up
lab-seed = Seed
lab-rules = Rules
lab-other-rules = Those of another version of Árbitro
lab-digest = Digest
lab-outcome = Home wins: { $home }. Away wins: { $away }. Draws: { $draws }.
lab-side = Side
lab-score = Score
lab-interval = 95% interval
lab-from-to = { $low } to { $high }
lab-matchup = Matchup
lab-against = { $side } v { $rival }
lab-first-score = Score when going first
lab-home-score = Home's score
lab-draws = Draws
lab-per-match = Per match
lab-mean = Mean
lab-ending = Ending
lab-share = Share
lab-card = Card
lab-least-played = Least played cards
lab-held = Times held
lab-played = Played
lab-score-played = Score when played
lab-lift = Gain over unplayed
lab-measure = Measure
lab-change = Change
lab-p = p
lab-verdict = Beyond noise?
lab-beyond-noise = yes
lab-within-noise = no

## Verdicts

lab-verdict-bots = { $name } scores { $score } against { $rival } (95% interval: { $span }).
lab-verdict-unknown = This run was saved without its content, bots and seed, so its balance is not judged.
lab-verdict-side =
    { $side } is too { $strong ->
        [yes] strong
       *[no] weak
    }, scoring { $score } (95% interval: { $span }). A fair score is 45–55%.
lab-verdict-named = { $side } scores { $score } against the rest (95% interval: { $span }). A fair score is 45–55%.
lab-verdict-first = { $measure }: { $score } (95% interval: { $span }), so it matters who starts.
lab-verdict-matchup = { $side } scores { $score } against { $rival }. A fair matchup is 35–65%.
lab-verdict-fair = No side or matchup is clearly out of balance. Scores are known to within { $margin } points; four times the matches would halve that.
lab-verdict-cards = Played in under 10% of the matches in which they were held: { $names }.
lab-more-cards = { $more } more
lab-verdict-identical = Every match went exactly the same way with both versions: the change never came into play.
lab-verdict-differed = { $changed } of { $all } matches went differently.
lab-verdict-moved =
    { $kind ->
        [side] Score of { $measure }
        [count] { $measure }, per match
       *[other] { $measure }
    }: from { $before } to { $after }, which is beyond noise.
lab-verdict-noise = No measure moved beyond noise. The intervals show how large an effect could still be hiding; more matches would narrow them.

## The report

lab-report-title = { $name }: balance report
lab-compare-title = { $name }: what the change did
lab-as-table = As a table
lab-in-short = In short
lab-sides-title = Sides
lab-sides-note = A score counts a win as 100% and a draw as 50%. Lines are 95% intervals, and the green band is the fair range of { $low }–{ $high }%. ◆, ▲ and ▼ mark a score whose whole interval lies outside it.
lab-matchups-title = Matchups
lab-matchups-note = The score of each row against each column, at home and away together, with its 95% interval and the number of matches. A fair matchup is 35–65%.
lab-first-title = The advantage of going first
lab-first-note = There is an advantage, or a handicap, only where the interval leaves out 50%.
lab-condition-note = How play goes in each case, and what each side scores there. Each cell rests on few matches, so mind its interval.
lab-endings-title = How matches end
lab-length-title = Length and action
lab-length-note = The share of matches with each number. The dashed line is the mean.
lab-decisions = Decisions
lab-mean-is = mean { $mean }
lab-spots-title = Where it happens
lab-spots-note = All the matches together, turned so that play always runs to the right.
lab-direction = direction of play →
lab-cards-title = Cards
lab-cards-note = Each side that held a card, where it was allowed, counts once a match. The gain is its score when it played the card, less its score when it held it and did not. That is an association, not a cause: a finishing blow is played by whoever is already winning. To measure a card's effect, change it and compare. Larger dots rest on more matches.
lab-abilities-title = Abilities
lab-abilities-note = An ability acts when it is used, or when it changes a roll or a total. One that never acted is not listed, and neither is what a card simply does on being played. To measure what an ability is worth, change it and compare.
lab-ability = Ability
lab-acted = Matches in which it acted
lab-times = Times in each of those
lab-left-out = Left out
lab-settled = { $names } (settled by the players, which bots cannot do)
lab-played-when-held = Played when held
lab-edits-title = What differs between the versions
lab-edit-changed = { $section } · { $name } — { $details }
lab-edit-listed =
    { $section } · { $kind ->
        [added] new
       *[removed] left out
    }: { $names }
lab-edit-more = Further entries that changed: { $count }
lab-edit-none = Nothing: their content is the same.
lab-new-sides = New sides
lab-verdict-new = { $side } is new, with no earlier results to compare. In { $count } further matches with the later version, the score was { $score } ({ $span }).
lab-verdict-new-unplayed = { $side } is new, and played none of these matches. Leave a side to be drawn, or play more matches.
lab-verdict-gone = Not played, because the later version leaves them out: { $names }.
lab-changes-title = Changes
lab-changes-note = Each match was played with both versions, from the same seed. Lines are 95% intervals of the difference. ◆ marks a change that is beyond noise: p below 0.05 in a paired sign-flip test, adjusted (Holm) for the number of measures.
lab-change-in-points = Change, in points
lab-change-in-percent = Change per match, in %
lab-footer = Made by Árbitro { $version }, an unofficial edition. These figures describe how its bots play, and people may play otherwise. Digest: { $digest }

## The spreadsheet

lab-csv-table = Table
lab-csv-name = Name
lab-csv-detail = Detail
lab-csv-value = Value
lab-csv-low = Low (95%)
lab-csv-high = High (95%)
lab-csv-sample = Sample
lab-csv-run = Run

## Jobs on the server

lab-job-unknown = This simulation no longer exists, or is another player's.
lab-job-no-results = This simulation has no results yet.
lab-job-out-of-time = This simulation has used up its turn on the server. It can go on from here.
lab-job-crashed = The simulation's process died. The matches played are kept, and it can go on.
lab-job-outdated = This simulation was begun with another version of Árbitro, whose rules may differ, so it cannot go on. Its results are kept, and you can play it again from the start.
lab-job-fault = The simulation stopped because of a fault in Árbitro, in match { $number } of seed { $seed } ({ $sides }). Please report it.
lab-too-many-jobs = You already have { $limit } simulations waiting or running. Stop one, or let one finish.
lab-queue-full = Too many simulations are waiting on this server. Try again in a few minutes.

## The page

lab-page-title = Balance lab
lab-page-intro = Is it too strong? Let the bots play hundreds of matches and find out.
lab-page-question = What to measure
lab-page-balance = Balance
lab-page-compare = A change
lab-page-no-packs = To test your own cards, teams or house rules, save them as a pack.
lab-page-to-workshop = Open the workshop
lab-page-same = Choose two different versions. The same seeds are played with each.
lab-page-home-bot = Home's bot
lab-page-away-bot = Away's bot
lab-page-advice = To test one team or fighter, put it at home against all: 400 matches give its score to within 5 points. The same seed gives the same matches. The expert bots are far slower.
lab-page-start = Simulate
lab-page-earlier = Your simulations
lab-page-entry =
    { $name }: { $content }, { $count ->
        [one] one match
       *[other] { $count } matches
    }
lab-page-state =
    { $state ->
        [queued] Waiting to start…
        [running] Playing…
        [reporting] Drawing the report…
        [finished] Finished
        [stopped] Stopped
       *[failed] Failed
    }
lab-page-seconds-left = about { $count } s left
lab-page-minutes-left = about { $count } min left
lab-page-stop = Stop
lab-page-resume = Go on
lab-page-repeat = Play it again
lab-page-draw-report = Draw the report
lab-page-save-report = Report
lab-page-another = New simulation
lab-page-delete = Delete
lab-page-delete-warning = Its report will be gone from the server. The same seed can play it again.
lab-page-report = Report
lab-page-file = { $name }-balance
