## Refusals

cookie-needed = Árbitro te reconoce por una cookie y este navegador no la tiene, así que no puede guardar tus partidas ni tus paquetes. Permite las cookies de este sitio y recarga la página.
device-signed-out = Se ha cerrado la sesión de este dispositivo.
no-such-device = La sesión de ese dispositivo ya estaba cerrada.
last-device = Este es tu único dispositivo y no tienes contraseña, así que no podrías volver a entrar. Pon antes una contraseña.
sign-in-link-gone = Este enlace ha caducado o ya se ha usado, y solo sirve una vez. Crea otro.
wrong-name-or-password = El usuario y la contraseña no coinciden.
wrong-password = Esa no es tu contraseña actual.
username-needed = Elige un nombre de usuario.
username-taken = Alguien tiene ya el usuario «{ $name }». Elige otro.
password-too-short = La contraseña necesita al menos { $least } caracteres.
too-many-attempts = Demasiados intentos fallidos. Prueba de nuevo en { $minutes } min, o usa un enlace de otro de tus dispositivos.
too-many-new-players = Demasiados jugadores nuevos desde esta dirección. Prueba de nuevo en { $seconds } s.
too-many-devices = Un jugador puede tener { $limit } dispositivos. Cierra antes la sesión de alguno, o pide un enlace de recuperación a quien lleva el servidor.
too-many-own-matches = Tienes { $limit } partidas, el máximo que este servidor guarda por jugador. Borra alguna para hacer sitio.
too-many-lab-runs = Tienes { $limit } simulaciones, el máximo que este servidor guarda por jugador. Borra alguna para hacer sitio.
too-many-preferences = Un jugador puede guardar { $limit } como máximo.

## The command line

serve-room = Los demás de esta red pueden entrar en { $address }, o con este código:
serve-room-others = Si no funciona, prueba: { $addresses }
serve-owner-link = Este enlace abre Árbitro con tu propio jugador. Sirve una sola vez, durante una hora:
cli-help-player = Lista los jugadores del servidor, devuelve el acceso a alguno o lo elimina.
cli-help-player-list = Lista los jugadores, empezando por el último que ha entrado.
cli-help-player-recover = Crea un enlace de un solo uso para entrar como un jugador.
cli-help-player-remove = Borra a un jugador para siempre, como si se hubiera borrado él mismo.
player-arg-removed = Su id, su usuario o su nombre.
player-flag-yes = Hazlo de verdad. Sin esta opción no se borra nada.
player-remove-unconfirmed = Se borraría para siempre a { $name }, con sus paquetes, su puntuación y sus partidas ({ $matches }). Añade --yes para hacerlo.
player-removed = Se ha eliminado a { $name }.
player-arg-who = Su id, su usuario o su nombre. Si falta, tu propio jugador.
player-flag-address = La dirección con la que llega al servidor.
player-column =
    { $name ->
        [id] Id
        [name] Nombre
        [username] Usuario
        [seen] Última visita
       *[matches] Partidas
    }
player-recovery-link = Quien abra este enlace pasa a ser { $name } y puede poner otra contraseña. Sirve una sola vez, durante { $days } días:
player-unknown = Ningún jugador se llama «{ $name }». «arbitro player list» los muestra todos.
player-ambiguous = Hay { $count } jugadores que se llaman «{ $name }». Indica el id que muestra «arbitro player list».
player-no-database = No hay ninguna base de datos en { $name }. Indica dónde está con --db o ARBITRO_HOME.
player-bad-address = La dirección debe empezar por http:// o https://, y es «{ $value }».

## The player's page

player-title = Mi jugador
player-intro = Este servidor guarda tus partidas, paquetes, simulaciones y ajustes. No necesitas una cuenta: reconoce este navegador.
player-name-help = Tus rivales lo ven en las partidas que empieces o aceptes a partir de ahora.
player-at-risk = Solo este navegador lleva a tus cosas, y las perderías si se borran sus cookies. Pon una contraseña o añade otro dispositivo.
player-devices = Dispositivos
player-device-unknown = Un navegador
player-device-this = Este
player-device-seen = Última visita: { $when }
player-add-device = Añadir un dispositivo
player-add-device-help = Escanea el código con tu otro dispositivo, o abre allí el enlace. Sirve una sola vez, durante { $minutes } minutos. Quien lo abra entra como tú, así que no lo compartas.
player-add-device-link = Enlace para tu otro dispositivo
player-device-added = Se ha añadido el dispositivo.
player-qr-code = Código QR del enlace
player-sign-out = Cerrar sesión
player-sign-out-warning =
    { $current ->
        [yes] Este navegador dejará de abrir tus partidas y todo lo tuyo. Se guarda todo para cuando vuelvas a entrar.
       *[no] { $name } perderá al momento tus partidas y todo lo tuyo. Tú lo conservas todo.
    }
player-password = Contraseña
player-password-none = Con un usuario y una contraseña puedes volver a entrar desde cualquier navegador.
player-password-is-set = Puedes entrar desde cualquier navegador como { $name }.
player-set-password = Poner una contraseña
player-change-password = Cambiar la contraseña
player-username = Usuario
player-new-password = Contraseña nueva
player-new-password-help = Al menos 8 caracteres.
player-current-password = Contraseña actual
player-show-password = Mostrar la contraseña
player-save = Guardar
player-password-saved = Se ha guardado tu contraseña.
player-sign-in = Entrar
player-sign-in-title = ¿Ya has jugado aquí?
player-sign-in-help = Entra con tu contraseña, o elige «Añadir un dispositivo» en uno que ya uses.
player-sign-in-forgot = Si has olvidado la contraseña, pide un enlace de recuperación a quien lleva este servidor.
player-merges = Las partidas, los paquetes y las simulaciones que tiene ahora este navegador pasarán a ese jugador. Si te lo ha enviado otra persona, no sigas.
player-merges-password = Lo que has hecho en este navegador se añadirá a ese jugador.
player-link-title =
    { $name ->
        [none] Añadir este dispositivo
       *[other] Jugar aquí como { $name }
    }
player-link-help = Este navegador abrirá las partidas y los paquetes de ese jugador, hasta que se cierre su sesión.
player-link-already = Este navegador ya es ese jugador. Abre el enlace en el otro dispositivo.
player-signed-in = Has entrado.
player-data = Tus datos
player-data-help = La exportación es un archivo zip con los registros y el chat de tus partidas, tus resultados, tus torneos, tus paquetes, tus informes del laboratorio y tus ajustes.
player-export = Exportarlo todo
player-delete = Borrar mi jugador
player-delete-warning = Se borran para siempre tus partidas, puntuación, paquetes, simulaciones y ajustes, en todos tus dispositivos, y te rindes en tus partidas en línea en curso. Tus rivales conservan las que jugaron contigo, con tu nombre y tu chat. Causas baja en tus torneos, y los que organizas terminan.
player-deleted = Se ha borrado tu jugador.
player-match-damaged = Una partida dañada que no se puede abrir
