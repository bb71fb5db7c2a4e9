## The frame

cli-usage = Usage: { $command }
cli-commands = Commands:
cli-arguments = Arguments:
cli-options = Options:
cli-default = Default: { $value }.
cli-placeholder =
    { $name ->
        [HOME_AWAY] HOME,AWAY
        [MODULE_CLASS] MODULE:CLASS
        [KEY_VALUE] KEY=VALUE
       *[other] { $name }
    }
cli-version =
    Árbitro { $version } ({ $compiled ->
        [yes] engine compiled with mypyc
       *[no] engine in plain Python, not compiled
    })
cli-interrupted = Interrupted.

## Mistakes

cli-try-help = For help: { $command } --help
cli-needs-command = "{ $command }" needs one of these after it: { $choices }.
cli-unknown-command =
    There is no command "{ $name }". { $near ->
        [none] Choose from: { $choices }.
       *[other] Did you mean "{ $near }"?
    }
cli-unknown-flag =
    { $near ->
        [none] There is no option { $flag }.
       *[other] There is no option { $flag }. Did you mean { $near }?
    }
cli-flag-takes-nothing = { $flag } takes no value.
cli-flag-needs-value = { $flag } needs a value.
cli-missing = { $name } is missing.
cli-extra-argument = "{ $value }" is one argument too many.
cli-misuse = This command cannot be understood: { $detail }
cli-bad-value = The value of { $flag } is not valid.
cli-not-a-choice = { $flag } cannot be "{ $value }". Choose from: { $choices }.
cli-needs-choice = { $flag } must be one of: { $choices }.
cli-needs-number =
    { $flag } must be a { $whole ->
        [yes] whole number
       *[no] number
    }{ $bounds ->
        [low] , { $low } or more
        [high] , { $high } or less
        [lowhigh] { " " }from { $low } to { $high }
       *[other] { "" }
    }.
cli-system-problem =
    { $problem ->
        [missing] there is no such file or folder
        [denied] permission was denied
        [folder] this is a folder, and a file is needed
        [not-folder] there is a file where a folder is needed
        [full] the disk is full
        [long] the name is too long
       *[other] the system reports "{ $detail }"
    }
cli-in-file = { $file }: { $problem }
cli-file-too-large = { $file } is larger than the limit of { $megabytes } MB.
cli-pack-of-other-game = { $file } is a pack for { $found }, not for { $wanted }.

## Commands

cli-help =
    Árbitro: play, learn and design for Takkure and Kumite.
    With no command, it starts the server and opens the browser.
cli-help-serve = Serve the games to browsers.
cli-help-play = Play a match against a bot, in the terminal.
cli-help-simulate = Play many matches between bots, and report on balance.
cli-help-compare =
    Play the same seeds with two versions of the content, and measure the change.
    Give one pack to compare it with the house content, or two to compare them with each other.
cli-help-odds = Work out exact odds.
cli-help-replay = Play a match record through the rules again.
cli-help-scenario = Run a scenario file, and print what happens.
cli-help-content = Look at the teams, fighters and cards.
cli-help-content-list = List a game's teams or fighters, and its cards.
cli-help-deck = List, import, export and check deck lists.
cli-help-pack = Make, check and print content packs.

cli-arg-game = takkure or kumite.
cli-arg-record = A match record (.json).
cli-flag-help = Show this help.
cli-flag-lang = The language. Without it, that of the system.
cli-flag-version = Show the version, and whether the engine is compiled.
cli-flag-json = Print one JSON document.
cli-flag-pack = Use a content pack (.toml).
cli-flag-log = Print the match's log too.

## Content

cli-content-sides =
    { $game ->
        [takkure] Team
        [kumite] Fighter
       *[other] Side
    }
cli-content-cards = Card

## Replay

cli-replay-match = { $home } against { $away }
cli-replay-won =
    Winner: { $name } ({ $place ->
        [home] home
       *[away] away
    }).
cli-replay-drawn = The match was drawn.
cli-replay-unfinished = The match is not finished.
cli-replay-verified = Verified: today's rules give the same events.
cli-replay-other-rules = It was played under version { $played } of the rules, and today's is { $today }.
cli-replay-differs = Not verified: today's rules give other events. The result is the record's own.

## Odds

cli-help-odds-takkure = Odds of Takkure's rolls.
cli-help-odds-takkure-test = The odds of a simple test.
cli-help-odds-takkure-opposed = The odds of an opposed test.
cli-help-odds-kumite = Odds of Kumite's rolls.
cli-help-odds-kumite-attack = The odds of an attack, and its damage before the injury table.
cli-odds-takkure-target = The number to roll against, with its modifiers.
cli-odds-takkure-dice = The dice rolled.
cli-odds-takkure-against = The rival's number, with its modifiers.
cli-odds-takkure-against-dice = The dice that the rival rolls.
cli-odds-kumite-dice = The attacker's dice, as rolled.
cli-odds-kumite-defence = The defender's dice, as rolled.
cli-odds-kumite-resistance = The defender's Resistance.
cli-odds-kumite-bonus = The attack's impact bonus, less what the defence absorbs. It may be negative.
cli-odds-kumite-zone = The colour of the attack's zone.
cli-odds-kumite-defence-zone = The colour of the defence card's zone. With no card it is yellow.
cli-odds-kumite-saves-per-success = The impacts that each Resistance success cancels.
cli-outcome = Outcome
cli-chance = Chance
cli-exactly = Exactly
cli-outcome-critical = Critical
cli-outcome-success = Success
cli-outcome-failure = Failure
cli-outcome-fumble = Fumble
cli-outcome-win = Win
cli-outcome-lose = Lose
cli-outcome-tie = Tie
cli-outcome-both-fail = Both fail
cli-outcome-hit = Hit
cli-outcome-damage = Damage { $amount }
