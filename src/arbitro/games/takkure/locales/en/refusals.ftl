## Players and places

takkure-not-in-team = "{ $name }" is not one of this team's four players.
takkure-off-the-pitch = { $player } is not on the pitch.
takkure-named-twice = { $player } is named twice.
takkure-leaves-the-pitch = Nothing may leave the pitch.
takkure-too-far = That is { $inches }″, and { $player } may move { $limit }″.
takkure-place-taken = { $player } is standing there.
takkure-no-way = { $player } cannot get there round the other players within { $limit }″.
takkure-way-blocked = { $player } is in the way, and must be walked round.
takkure-one-turn = A first move has at most one turn.
takkure-push-too-far = { $player } must be pushed the least distance, to a free place.

## Setting up

takkure-bad-line-up = A line-up has one forward, one scrum-half, one wing and one full-back from the team's roster.
takkure-bad-plays = Choose exactly { $count } of your team's set plays.
takkure-place-everybody = Give a place to every player who is still in the match, and to nobody else.
takkure-off-the-line = { $player } must touch the kick-off line without passing it.
takkure-outside-own-half = { $player } must be wholly inside your half.
takkure-bases-overlap = { $player }'s base would overlap another.
takkure-template-outside = Keep the whole template behind the receivers' kick-off line and short of their try line, over 1″ clear of both and of the edges.
takkure-ball-does-not-fit = The ball does not fit there.
takkure-only-moves = Before the kick, players may only move.
takkure-too-far-to-catch = { $player } must be less than 2″ from the ball.

## Actions

takkure-is-down = { $player } is on the ground.
takkure-not-down = { $player } is not on the ground.
takkure-not-tired = { $player } has no fatigue token that this could change.
takkure-not-carrier = { $player } does not have the ball.
takkure-has-ball = { $player } already has the ball.
takkure-carrier-stays-down = { $player } cannot stand up while holding the ball.
takkure-nobody-to-tackle = Only a standing carrier may be tackled.
takkure-no-move-with-that = A defender who stands up or rests cannot also move.
takkure-one-move = With two active fatigue tokens, { $player } may move only once in an activation.
takkure-short-of-line = { $player }'s base must touch or be past the rival try line.
takkure-not-tackled = No tackle has been declared on { $player }.
takkure-ball-not-touched = { $player } has not touched the ball, or the team-mate who holds it.
takkure-pass-to-self = { $player } is the one who is passing.
takkure-forward-pass = { $player } is ahead of the ball, and a pass may not go forward.
takkure-no-receiver = No team-mate is standing level with the ball or behind it.
takkure-not-on-move = The ball must be released from a point of { $player }'s move.
takkure-no-split = This roll is made against all rivals at once, so its dice are not shared out.
takkure-bad-split = Name each rival who opposes this roll once, and share out exactly { $count } dice.

## Cards and team tokens

takkure-card-not-held = That card is not in your hand.
takkure-wrong-moment =
    { $moment ->
        [activation] { $card } is played in attack, before the first action.
        [defence] { $card } is played in defence, before giving orders.
        [roll] { $card } is played just before the dice of a second action, a tackle or a steal.
        [response] { $card } is played in answer to what it names. You will be asked then.
       *[failure] { $card } is played after a failed roll.
    }
takkure-card-not-allowed = { $player } cannot play { $card } now: he does not meet what it asks, or an ability forbids it.
takkure-card-not-now = Nobody meets what { $card } asks just now.
takkure-forbidden = An ability forbids { $player } to do that.
takkure-card-useless = { $card } would do nothing for { $player } now.
takkure-card-no-use-now = { $card } would do nothing now.
takkure-play-not-chosen = That is not one of the set plays that you chose.
takkure-play-used = { $play } has been used, and comes back at the next kick-off.
takkure-play-needs-ball = A set play needs one of your players to hold the ball.
takkure-play-partners =
    { $count ->
        [one] { $play } needs one standing team-mate besides the carrier.
       *[other] { $play } needs { $count } standing team-mates besides the carrier.
    }
takkure-not-in-play = The set play calls for something else from { $player }.
takkure-not-the-receiver = The set play does not pass to { $player } now.
takkure-boost-too-big = This roll can take at most +{ $most } from team tokens.
takkure-too-few-tokens = Team tokens needed for that: { $count }.
takkure-not-discarded = That card is not among your discards.

## Content and positions

takkure-content-unknown = { $field }: there is no entry called "{ $name }".
takkure-content-same-id = { $field }: an individual card has the same id.
takkure-content-no-landing = { $field }: the template must fit between the kick-off line and the try line, with more than 1″ to spare on each side.
takkure-content-no-effect = { $field }: it needs at least one ability that does something.
takkure-content-no-trigger = { $field }: a card that is played in answer must say to what. Give it the trigger "to play", with the moment that it answers.
takkure-content-steps = { $field }: a set play has one ability with the trigger "play", and with no condition, cost or limit. Its steps go directly among that ability's effects.
takkure-content-receiver = { $field }: nobody can pass to himself.
takkure-content-step-ball = { $field }: only the player with the ball may pass, dodge, charge or try, and only another may pick up.
takkure-content-step-contact = { $field }: a dodge or a charge must be the play's first roll.
takkure-content-too-many = { $field }: a team has at most { $players } players, and { $most } cards of each kind.
takkure-content-no-position = { $field }: the team has nobody for the position "{ $position }".
takkure-bad-position =
    { $problem ->
        [nobody] { $field }: the team needs somebody on the pitch.
        [cards] { $field }: a card is repeated, or is not one that the team has.
        [injury] { $field }: there is no such lasting injury.
        [outside] { $field }: this is off the pitch.
        [overlap] { $field }: this base overlaps another.
        [attacker] { $field }: the attacker is the team that holds the ball.
       *[carrier] { $field }: name a player on the pitch, such as "home:wing".
    }
