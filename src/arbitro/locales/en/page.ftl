## Everywhere

page-close = Close
page-cancel = Cancel
page-accept = Accept
page-decline = Decline
page-retry = Try again
page-loading = Loading…
page-less = { $label }: one less
page-more = { $label }: one more
page-rule = Rule { $rule }
page-game = Game
page-home = Home page
page-you = You
page-named-you = { $name } (you)
page-rival = Rival
page-seat =
    { $index ->
        [0] Home
       *[1] Away
    }

## When something fails

page-fault = Something went wrong in the page. Reload it: your matches are safe.
page-offline = The server cannot be reached. Check your connection.
page-stale = This part of the page could not be loaded. Check your connection, and reload.
page-server-error = The server could not answer (error { $status }). Try again in a moment.
page-storage-newer = A newer Árbitro has stored things in this browser. They are safe, but this page cannot change them or add to them. Reload it to get the newer version.
page-dead-end = This cannot be opened
page-not-found = There is no page at this address.
page-match-not-here = You have no seat in that match. Ask a player for an invitation or a spectator's link. If you play it on another device, add this one from “My player” there.
page-match-gone = The match was deleted, or this seat was moved to another device.
page-board-failed = The board could not be drawn at this point. The log still tells what happened.
page-board-missing = This page has no board for this game.
page-reconnecting = Connection lost. Reconnecting…

## The site

page-sections = Sections
page-play = Play
page-learn = Learn
page-rules = Rules
page-odds = Odds
page-workshop = Workshop
page-lab = Lab
page-unofficial = Árbitro is an unofficial edition, not endorsed by the games' publishers. Its profiles, cards, art and the rulings marked as house rules are our own.
page-settings = Settings
page-language = Language
page-speed = Animation speed
page-speed-name =
    { $value ->
        [slow] Slow
        [fast] Fast
        [instant] Instant
       *[normal] Normal
    }
page-theme = Appearance
page-theme-name =
    { $value ->
        [light] Light
        [dark] Dark
       *[auto] Automatic
    }
page-keys = Keys: ? for a hint, Ctrl+Z to undo, Esc to skip an animation. In a replay: ←, → and the space bar.

## Home

page-welcome = You play. I’ll referee.
page-welcome-more = Every rule enforced and explained, with the exact odds before each choice.
page-quick-match = Quick match
page-quick-rival = · { page-bot-name }
page-resume = Go on with your match
page-my-matches = My matches
page-no-matches = Your matches will be listed here. Every move is saved, so you can leave and come back.
page-against = { $title } against { $name }
page-show-all = Show all { $count }
page-open-match = Go to the match
page-delete = Delete the match
page-delete-warning = You will lose this match and its replay for good.

## A new match

page-new-match = New match
page-opponent = Opponent
page-mode =
    { $value ->
        [shared] Same screen
        [online] Online
       *[bot] Bot
    }
page-mode-about =
    { $value ->
        [shared] Two people take turns on this device. Each one's cards are hidden from the other.
       *[online] You get a link to send to a friend. Nobody needs an account.
    }
page-bot-strength = Strength
page-bot-level =
    { $bot ->
        [random] Random
        [novice] Novice
        [standard] Standard
        [expert-fast] Fast expert
        [expert] Expert
       *[other] { $bot }
    }
page-bot-name = { page-bot-level } bot
page-bot-about =
    { $bot ->
        [random] Picks any legal move. It has no plan at all.
        [novice] Makes a beginner's mistakes. Start here.
        [standard] Plays like a sensible person.
        [expert-fast] Looks ahead, and answers at once.
        [expert] Looks further ahead, and takes its time.
       *[other] A bot of this server's own.
    }
page-play-as = Play as
page-your-name = Your name
page-side = Side
page-name-of =
    { $index ->
        [0] Home player's name
       *[1] Away player's name
    }
page-side-random = At random
page-side-guest = Your guest chooses
page-side-open = To be chosen
page-seat-free = Free seat
page-pack = Content pack
page-pack-house = None: house content
page-pack-none = Played with the house content and the usual rules.
page-pack-used = Played with the pack “{ $name }”.
page-pack-changes = It adds or changes: { $entries }.
page-house-rule = House rule
page-house-value = Here
page-house-setting =
    { $value ->
        [yes] Yes
        [no] No
       *[other] { $value }
    }
page-house-usual = Usually
page-clock = Clock
page-clock-help = When time runs out, a default move is played.
page-clock-none = No clock
page-clock-none-slow = No clock, over several days
page-clock-each = Time for each decision
page-clock-banks = Time for the whole match
page-clock-bank =
    { $more ->
        [0] { $time } each
       *[other] { $time } + { $more } s a decision
    }
page-clock-bank-help = Each player has his own time, which grows with each decision. Whoever runs out loses.
page-claim-help = If a player is away for { $time } on his turn, his rival can claim the win.
page-clock-seconds = { $count } s for each decision
page-clock-minutes = { $count } min for each decision
page-clock-days =
    { $count ->
        [one] 1 day for each decision
       *[other] { $count } days for each decision
    }
page-real-dice = Real dice
page-real-dice-help = Roll your own dice, and enter what comes up.
page-start = Start the match
page-start-online = Create the invitation

## Links

page-links = Links
page-copy = Copy
page-copied = Link copied.
page-share = Share
page-waiting-help = Send the invitation. The match starts as soon as it is accepted, even if you close this page.
page-link-invitation = Invitation
page-link-invitation-help = It seats the first person who accepts it.
page-link-spectator = Spectators' link
page-link-spectator-help = Anyone with it can watch, but sees neither the hands nor the chat.
page-link-transfer = Move my seat to another device
page-link-transfer-help = The device that takes the seat replaces the one that had it. Keep this link to yourself.
page-link-loopback = This address works only on this computer. To play with someone elsewhere, start the server with “arbitro serve --host 0.0.0.0”, and open it by this computer's network address.
page-join = You are invited to play
page-join-transfer = Go on playing here
page-join-own = You already have a seat in this match. The link is for somebody else.
page-join-take = Take the seat

## At the table

page-leave = Back
page-menu = Menu
page-your-turn = Your turn
page-turn-of = { $name } to play
page-status-waiting = Waiting for a rival
page-status-playing = In play
page-status-outdated = Rules updated
page-status-broken = Match halted
page-skip = Skip
page-hint = Hint
page-hint-play = Play it
page-undo = Undo
page-undo-of = Undo: { $name }
page-undo-warning = This takes back the last decision of { $name }. Go on only if it is yours.
page-undo-ask = Ask to undo
page-undo-asked = You have asked to undo. Waiting for an answer…
page-undo-offer = { $name } asks to undo.
page-concede = Concede
page-concede-warning = The match ends now, and { $name } wins.
page-call-off = Call off the match
page-call-off-warning = The match ends now, and nobody wins or loses.
page-claim = Claim the win
page-here = I am here
page-away-you = Are you there? In { $time } your rival can claim the win.
page-away-you-now = Are you there? Your rival can claim the win.
page-away-rival = If your rival does not come back, you can claim the win in { $time }.
page-away-gone = { $name } has gone.
page-sound = Play a sound when it is my turn
page-push = Notify me of my turn, even with this page closed
page-push-blocked = This browser blocks notifications from this site. Allow them in its settings.
page-push-failed = This browser could not reach its notification service. Private windows usually have none.
page-curtain = Pass the screen to { $name }
page-curtain-help = The cards of { $name } stay hidden until then.
page-curtain-lift = Show my cards
page-open-hands = Play with open hands
page-dice-ask =
    { $sides ->
        [2] Toss a coin
       *[other] Roll { $count }d{ $sides }
    }
page-dice-auto = Roll for me
page-dice-confirm = Confirm
page-dice-roller = { $name } rolls
page-dice-you-roll = Your roll
page-dice-roll-for = You roll for { $name }
page-dice-entered = Dice entered
page-dice-so-far = Dice entered: { $faces }
page-dice-die =
    { $face ->
        [none] Die { $number }: blank
       *[other] Die { $number }: { $face }
    }
page-dice-erase = Erase a die
page-dice-help-touch =
    { $count ->
        [one] Tap what came up, and confirm.
       *[other] Tap what came up. To correct a die, tap it above.
    }
page-dice-help-keys =
    { $count ->
        [one] Type or click what came up. Enter confirms.
       *[other] Type the faces with spaces between them, or click them. Enter confirms.
    }
page-dice-no-such-face = A d{ $sides } has no { $face }.
page-dice-all-entered = All entered. Choose a die to change it.
page-outdated = Árbitro's rules have been updated, and your match goes on under the new ones. It picks up at the last point where the old and the new rules agree, so you may play the last few moves again.
page-outdated-continue = Continue the match
page-too-new = This match needs a newer Árbitro
page-too-new-help = Nothing is lost. The match will go on from here once the server has been updated.
page-abandon = End the match with no winner
page-abandon-warning = The match ends now, and cannot be continued later. Its replay is kept.
page-chat = Chat
page-chat-unread =
    { $count ->
        [0] Chat
       *[other] Chat: { $count } unread
    }
page-chat-empty = No messages yet.
page-chat-message = Message
page-chat-send = Send

## The log and the dice

page-log = Log
page-log-empty = Each move and roll will be told here.
page-log-earlier = Earlier events
page-event = Event “{ $code }”.
page-roll-base = Base
page-roll-target = Target
page-roll-successes = Successes
page-roll-expected = Expected
page-luck = Luck
page-luck-intro = Every die of this match, against what fair dice give on average: the dashed line.
page-luck-successes = Successes: { $got }, where { $expected } were expected.
page-luck-face = Face { $face }: { $count }
page-luck-mean = { $count }d{ $sides }, with a mean of { $mean } (fair: { $fair }).
page-luck-spread = Fair dice are at least this uneven { $chance } of the time.
page-luck-few = Too few to judge the dice.
page-luck-none = No dice rolled yet.

## The end, and the replay

page-summary = Summary
page-result-won = You won
page-result-lost = You lost
page-result-draw = No winner
page-result-called-off = Called off
page-result-winner = { $name } wins
page-rematch = Rematch
page-rematch-open = Go to the rematch
page-rematch-asked = You have offered a rematch.
page-rematch-offer = { $name } offers a rematch.
page-replay = Replay
page-download = Download
page-open-record = Open a record
page-open-record-help = Choose a match's record, a .json file, or drop it here, to watch it move by move.
page-choose-file = Choose a file
page-replay-position = Point in the match
page-replay-first = To the start
page-replay-back = One step back
page-replay-play = Play back
page-replay-pause = Pause
page-replay-on = One step on
page-replay-last = To the end

## Lessons, rules and odds

page-learn-intro = Short lessons on the real board. You need no rulebook.
page-learn-none = This game has no lessons.
page-learn-progress = { $done } of { $count } completed
page-lesson = Lesson
page-lesson-on = Continue
page-lesson-back = Previous step
page-lesson-show = Show me
page-lesson-adjusted = That was allowed, but the lesson needs its own version to go on, and has played it.
page-lesson-watch = Watch the board…
page-lesson-complete = Lesson complete
page-lesson-next = Next lesson
page-lesson-play = Play a match
page-rules-search = Search the rules
page-rules-house-only = Only those with house rulings
page-rules-chapters = Chapters
page-rules-found =
    { $count ->
        [0] No rule matches.
        [one] 1 rule
       *[other] { $count } rules
    }
page-rules-nothing = There is no rule with this number.
page-rules-none = This game's rules are not in this page.
page-house-help = Our own ruling, where the published rules that we know are silent.
page-odds-title = Odds
page-odds-none = This game has no calculator.
page-odds-note = These odds are exact, and come from the same code that referees a match.
