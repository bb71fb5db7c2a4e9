## Arranque del servidor

serve-flag-host = Dirección en la que escuchar. Con 0.0.0.0 pueden entrar otros equipos.
serve-flag-port = El puerto. Si no se indica, el 8642 o el siguiente que esté libre.
serve-flag-bot = Un bot tuyo que ofrecer también, de esta carpeta. Se puede repetir.
serve-bot-name-taken = Hay dos bots llamados «{ $name }». Cambia el nombre de tu clase.
serve-flag-db = sqlite:///ARCHIVO o postgresql://… Si no se indica, un archivo en la carpeta de datos.
serve-flag-no-browser = No abre el navegador.
serve-flag-allow-host = Nombre con el que los jugadores llegan a este servidor. Se puede repetir.
serve-flag-log-level = Nivel de detalle del registro. debug añade una línea por petición.
serve-ready = Árbitro está en { $address } (se detiene con Ctrl+C).
server-port-taken = El puerto { $port } está ocupado. Elige otro con --port.
server-cannot-listen = El servidor no puede escuchar en { $host }: { $detail }.
server-bad-limit = { $name } debe ser un número entero mayor que cero, y es «{ $value }».
page-not-built = El servidor funciona, pero falta compilar su página. Instala Árbitro como indica su README, o ejecuta «npm ci && npm run build» en web/.

## La base de datos

database-bad-url = La base de datos se indica como sqlite:///ARCHIVO o postgresql://USUARIO@SERVIDOR/NOMBRE.
database-needs-driver = PostgreSQL necesita su controlador. Instala Árbitro con el extra «postgres».
database-unopened = No se puede abrir la base de datos de { $name }: { $detail }
database-not-utf8 = La base de datos de PostgreSQL tiene la codificación { $encoding } y Árbitro necesita UTF8. Crea una con «createdb --encoding=UTF8 --template=template0 NOMBRE». Si esta contiene partidas, cópialas allí con pg_dump y pg_restore.
database-too-new = La base de datos de { $name } es de un Árbitro más reciente. Actualiza este.
database-locked = Otro programa tiene bloqueada la base de datos, así que no se ha guardado. La partida está a salvo; vuelve a intentarlo.
database-full = El servidor no puede escribir en su disco, que quizá esté lleno, así que no se ha guardado. La partida está a salvo; vuelve a intentarlo cuando haya espacio.
database-unavailable = El servidor no llega a su base de datos. La partida está a salvo; vuelve a intentarlo en un momento.

## Peticiones

server-fault = Algo ha fallado en el servidor. La partida está a salvo, y los detalles quedan en el registro del servidor.
no-such-route = No hay nada en esa dirección.
host-not-allowed = Este servidor no responde al nombre «{ $name }». Quien lo administra puede permitirlo con --allow-host.
origin-not-allowed = La petición venía de otro sitio web y se ha rechazado.
request-invalid = La petición no es válida en «{ $field }».
request-not-json = La petición no es JSON válido.
request-bad-value = La petición contiene un número o un texto que no se puede guardar.
request-too-deep = La petición tiene más de { $limit } niveles de anidamiento.
request-too-large = Es demasiado grande: el límite es de { $kilobytes } kB.
request-too-slow = La petición ha tardado demasiado en llegar.
text-too-long = El texto es demasiado largo: el límite es de { $limit } caracteres.
too-many-requests = Demasiadas peticiones a la vez. Vuelve a intentarlo dentro de { $seconds } s.
too-many-new-matches = Demasiadas partidas nuevas desde esta dirección. Vuelve a intentarlo dentro de { $seconds } s.
too-many-matches = Este servidor está lleno: tiene { $limit } partidas abiertas.
too-many-connections = Esta partida ya está abierta en { $limit } sitios como este. Cierra alguno y vuelve a intentarlo.
unknown-calculator = No hay ninguna calculadora llamada «{ $name }». Elige entre: { $choices }.

## Asientos

token-needed = Para abrir una partida hace falta la clave de un asiento o de espectador.
no-such-match = Esta partida no se puede abrir desde aquí. Puede que se haya borrado, o que el asiento se haya pasado a otro dispositivo.
not-your-seat = Ese asiento no es el tuyo.
spectators-only-watch = Los espectadores solo pueden mirar.
invitation-used = Este enlace ya se ha usado, y solo sirve para una persona.
invitation-expired = Este enlace ha caducado. Crea otro desde el otro dispositivo.
rival-has-left = Tu rival ha dejado esta partida.

## Partidas

stale-action = La partida ha avanzado desde que se eligió esa jugada, así que no se ha hecho.
dice-expected = La partida está esperando una tirada.
undo-rival-has-decided = Tu rival ha tomado una decisión después de la tuya, y antes hay que deshacer esa.
no-undo-asked = Tu rival no ha pedido deshacer nada.
chat-is-full = El chat de esta partida está lleno: tiene { $limit } líneas.
real-dice-are-local = Los dados de verdad son para partidas en una misma pantalla, no en línea.
match-pack-other-game = El paquete «{ $name }» es de otro juego ({ $game }).
match-not-started = La partida no ha empezado: el otro asiento sigue libre.
match-not-over = La partida no se ha jugado hasta el final.
match-still-live = Tu rival sigue jugando esta partida. Ríndete antes de borrarla.
match-needs-no-repair = Esta partida puede seguir tal como está.
match-broken = Esta versión de Árbitro no puede continuar esta partida. Aún puedes verla, exportarla y borrarla.
bot-failed = { $count ->
        [one] El bot no ha podido decidir, y se ha jugado por él la opción por defecto.
       *[other] El bot no ha podido decidir en { $count } ocasiones, y se ha jugado por él la opción por defecto.
    }
clock-ran-out = A { $seat } se le ha acabado el tiempo, y se ha jugado la opción por defecto.
undo-was-declined = Tu rival ya ha rechazado deshacer eso.
too-many-undo-requests = Has pedido deshacer { $limit } veces sin que tu rival aceptara, así que no puedes volver a pedirlo en esta partida.
clock-or-bank = Una partida tiene un reloj por decisión o una reserva de tiempo, pero no ambos.
positions-are-local = Solo una partida en una misma pantalla o contra un bot puede empezar desde una posición.
match-not-online = Solo se puede reclamar o anular una partida en línea.
rival-not-gone = Tu rival no lleva ausente el tiempo suficiente.
too-late-to-call-off = Una partida solo se puede anular antes de que se tomen { $count } decisiones, o cuando tu rival se ha ido.
forfeit-time = { $seat } agota su tiempo y pierde.
forfeit-claimed = { $seat } lleva demasiado tiempo ausente y pierde.
record-too-many-values = Este archivo contiene más de { $limit } valores, muchos más que el registro de cualquier partida.
record-content-too-large = Las cartas y las reglas de este registro ocupan más de { $kilobytes } kB, más de lo que admite este servidor.
too-many-large-files = Demasiados paquetes y registros grandes desde esta dirección. Vuelve a intentarlo dentro de { $seconds } s.
push-service-unknown = Este servidor no envía avisos al servicio de notificaciones de este navegador. Prueba con Chrome, Edge, Firefox o Safari.
