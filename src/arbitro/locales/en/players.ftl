## Refusals

cookie-needed = Árbitro knows you by a cookie, and this browser has none, so it cannot keep your matches or packs. Allow cookies for this site, and reload the page.
device-signed-out = This device has been signed out.
no-such-device = That device has already been signed out.
last-device = This is your only device, and you have no password, so you could never get back in. Set a password first.
sign-in-link-gone = This link has expired or has been used, and it works only once. Make a new one.
wrong-name-or-password = That username and password do not match.
wrong-password = That is not your current password.
username-needed = Choose a username.
username-taken = Somebody already has the username “{ $name }”. Choose another.
password-too-short = A password needs at least { $least } characters.
too-many-attempts = Too many failed attempts. Try again in { $minutes } min, or use a link from another of your devices.
too-many-new-players = Too many new players from this address. Try again in { $seconds } s.
too-many-devices = A player may have { $limit } devices. Sign one out first, or ask the server's host for a recovery link.
too-many-own-matches = You have { $limit } matches, which is the most that this server keeps for one player. Delete some to make room.
too-many-lab-runs = You have { $limit } simulations, which is the most that this server keeps for one player. Delete some to make room.
too-many-preferences = A player may keep { $limit } of these at most.

## The command line

serve-room = Others on this network can join at { $address }, or with this code:
serve-room-others = If that does not work, try: { $addresses }
serve-owner-link = This link opens Árbitro as your own player. It works once, within an hour:
cli-help-player = List the server's players, let one back in, or remove one.
cli-help-player-list = List the players, with the latest visitor first.
cli-help-player-recover = Make a link that signs a browser in as a player, once.
cli-help-player-remove = Erase a player for good, as if he had deleted himself.
player-arg-removed = His id, username or name.
player-flag-yes = Go ahead. Without it, nothing is erased.
player-remove-unconfirmed = This would erase { $name } for good, with his packs, his ratings and his matches ({ $matches }). Add --yes to go ahead.
player-removed = { $name } has been removed.
player-arg-who = His id, username or name. Without it, your own player.
player-flag-address = The address at which he reaches the server.
player-column =
    { $name ->
        [id] Id
        [name] Name
        [username] Username
        [seen] Last visit
       *[matches] Matches
    }
player-recovery-link = Whoever opens this link becomes { $name }, and may set a new password. It works once, within { $days } days:
player-unknown = No player is called "{ $name }". "arbitro player list" shows them all.
player-ambiguous = { $count } players are called "{ $name }". Give the id that "arbitro player list" shows.
player-no-database = There is no database at { $name }. Give its place with --db or ARBITRO_HOME.
player-bad-address = The address must begin with http:// or https://, and is "{ $value }".

## The player's page

player-title = My player
player-intro = This server keeps your matches, packs, simulations and settings. You need no account: it knows this browser.
player-name-help = Your rivals see it in the matches that you start or join from now on.
player-at-risk = Only this browser leads to your things, and you would lose them if its cookies were cleared. Set a password, or add another device.
player-devices = Devices
player-device-unknown = A browser
player-device-this = This one
player-device-seen = Last visit: { $when }
player-add-device = Add a device
player-add-device-help = Scan the code with your other device, or open the link there. It works once, within { $minutes } minutes. Whoever opens it becomes you, so keep it to yourself.
player-add-device-link = Link for your other device
player-device-added = The device has been added.
player-qr-code = QR code of the link
player-sign-out = Sign out
player-sign-out-warning =
    { $current ->
        [yes] This browser will no longer open your matches or anything else of yours. It is all kept for when you sign in again.
       *[no] { $name } will lose your matches and everything else of yours at once. You keep it all.
    }
player-password = Password
player-password-none = With a username and a password you can get back in from any browser.
player-password-is-set = You can sign in from any browser as { $name }.
player-set-password = Set a password
player-change-password = Change the password
player-username = Username
player-new-password = New password
player-new-password-help = At least 8 characters.
player-current-password = Current password
player-show-password = Show the password
player-save = Save
player-password-saved = Your password has been saved.
player-sign-in = Sign in
player-sign-in-title = Have you played here before?
player-sign-in-help = Sign in with your password, or choose “Add a device” on a device that you already use.
player-sign-in-forgot = If you have forgotten the password, ask whoever runs this server for a recovery link.
player-merges = The matches, packs and simulations that this browser has now will go to that player. If somebody else sent you this, do not go on.
player-merges-password = What you have made in this browser will be added to that player.
player-link-title =
    { $name ->
        [none] Add this device
       *[other] Play here as { $name }
    }
player-link-help = This browser will open that player's matches and packs, until it is signed out.
player-link-already = This browser is already that player. Open the link on the other device.
player-signed-in = You are signed in.
player-data = Your data
player-data-help = The export is a zip file with your matches' records and chat, your results, your events, your packs, your lab reports and your settings.
player-export = Export everything
player-delete = Delete my player
player-delete-warning = This erases your matches, ratings, packs, simulations and settings for good, on all your devices, and concedes your live online matches. Your rivals keep the matches that they played with you, with your name and chat. You drop from your events, and those that you organise end.
player-deleted = Your player has been deleted.
player-match-damaged = A damaged match that cannot be opened
