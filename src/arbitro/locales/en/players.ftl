## Refusals

cookie-needed = Árbitro keeps your things by a cookie, and this browser has none. Allow cookies for this site, and reload the page.
device-signed-out = This device has been signed out. Reload the page.
too-many-new-players = Too many new players from this address. Try again in { $seconds } s.
