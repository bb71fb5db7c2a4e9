## Refusals

cookie-needed = Árbitro guarda tus cosas con una cookie, y este navegador no la tiene. Permite las cookies de este sitio y recarga la página.
device-signed-out = Se ha cerrado la sesión de este dispositivo. Recarga la página.
too-many-new-players = Demasiados jugadores nuevos desde esta dirección. Prueba de nuevo en { $seconds } s.
