## Everywhere

page-close = Cerrar
page-cancel = Cancelar
page-accept = Aceptar
page-decline = Rechazar
page-retry = Reintentar
page-loading = Cargando…
page-less = { $label }: uno menos
page-more = { $label }: uno más
page-rule = Regla { $rule }
page-game = Juego
page-home = Inicio
page-you = Tú
page-named-you = { $name } (tú)
page-rival = Rival
page-seat =
    { $index ->
        [0] Local
       *[1] Visitante
    }

## When something fails

page-fault = Algo ha fallado en la página. Recárgala: tus partidas están a salvo.
page-offline = No hay conexión con el servidor. Comprueba tu red.
page-stale = No se ha podido cargar esta parte de la página. Comprueba tu red y recárgala.
page-server-error = El servidor no ha podido responder (error { $status }). Prueba de nuevo en un momento.
page-storage-newer = Un Árbitro más reciente ha guardado datos en este navegador. Están a salvo, pero esta página no puede cambiarlos ni añadir más. Recárgala para tener la versión nueva.
page-dead-end = No se puede abrir
page-not-found = No hay ninguna página en esta dirección.
page-match-not-here = No tienes asiento en esa partida. Pide una invitación o un enlace de espectador. Si la juegas en otro dispositivo, añade este desde «Mi jugador» en aquel.
page-match-gone = La partida se ha borrado, o este asiento se ha llevado a otro dispositivo.
page-board-failed = No se ha podido dibujar el tablero en este punto. El historial sigue contando lo ocurrido.
page-board-missing = Esta página no tiene tablero para este juego.
page-reconnecting = Sin conexión. Reconectando…

## The site

page-sections = Secciones
page-play = Jugar
page-learn = Aprender
page-rules = Reglas
page-odds = Calculadora
page-workshop = Taller
page-lab = Laboratorio
page-unofficial = Árbitro es una edición no oficial, sin el respaldo de las editoriales de los juegos. Los perfiles, las cartas, las ilustraciones y las reglas marcadas como de la casa son obra nuestra.
page-settings = Ajustes
page-language = Idioma
page-speed = Velocidad de las animaciones
page-speed-name =
    { $value ->
        [slow] Lenta
        [fast] Rápida
        [instant] Al instante
       *[normal] Normal
    }
page-theme = Aspecto
page-theme-name =
    { $value ->
        [light] Claro
        [dark] Oscuro
       *[auto] Automático
    }
page-keys = Teclas: ? para una pista, Ctrl+Z para deshacer y Esc para saltar una animación. En una repetición: ←, → y la barra espaciadora.

## Home

page-welcome = Tú juega, que yo arbitro.
page-welcome-more = Todas las reglas, aplicadas y explicadas, y la probabilidad exacta antes de cada jugada.
page-quick-match = Partida rápida
page-quick-rival = · { page-bot-name }
page-resume = Continúa tu partida
page-my-matches = Mis partidas
page-no-matches = Aquí aparecerán tus partidas. Cada jugada queda guardada: puedes irte y volver cuando quieras.
page-against = { $title } contra { $name }
page-show-all = Ver las { $count }
page-open-match = Ir a la partida
page-delete = Borrar la partida
page-delete-warning = Perderás esta partida y su repetición para siempre.

## A new match

page-new-match = Nueva partida
page-opponent = Rival
page-mode =
    { $value ->
        [shared] Misma pantalla
        [online] En línea
       *[bot] Bot
    }
page-mode-about =
    { $value ->
        [shared] Dos personas se turnan en este dispositivo, y ninguna ve las cartas de la otra.
       *[online] Tendrás un enlace para enviar a quien quieras. Nadie necesita una cuenta.
    }
page-bot-strength = Nivel
page-bot-level =
    { $bot ->
        [random] Aleatorio
        [novice] Novato
        [standard] Normal
        [expert-fast] Experto rápido
        [expert] Experto
       *[other] { $bot }
    }
page-bot-name = Bot { page-bot-level }
page-bot-about =
    { $bot ->
        [random] Elige cualquier jugada legal, sin plan alguno.
        [novice] Comete errores de principiante. Ideal para empezar.
        [standard] Juega como una persona sensata.
        [expert-fast] Calcula jugadas y responde al momento.
        [expert] Calcula más a fondo y se toma su tiempo.
       *[other] Un bot propio de este servidor.
    }
page-play-as = Juegas como
page-your-name = Tu nombre
page-side = Bando
page-name-of =
    { $index ->
        [0] Nombre de quien juega como local
       *[1] Nombre de quien juega como visitante
    }
page-side-random = Al azar
page-side-guest = Elige tu rival
page-side-open = Por elegir
page-seat-free = Asiento libre
page-pack = Paquete de contenido
page-pack-house = Ninguno: contenido de la casa
page-pack-none = Se juega con el contenido de la casa y las reglas habituales.
page-pack-used = Se juega con el paquete «{ $name }».
page-pack-changes = Añade o cambia: { $entries }.
page-house-rule = Regla de la casa
page-house-value = Aquí
page-house-setting =
    { $value ->
        [yes] Sí
        [no] No
       *[other] { $value }
    }
page-house-usual = Lo habitual
page-clock = Reloj
page-clock-help = Si se acaba el tiempo, se hace una jugada por defecto.
page-clock-none = Sin reloj
page-clock-none-slow = Sin reloj, a lo largo de varios días
page-clock-each = Tiempo por decisión
page-clock-banks = Tiempo para toda la partida
page-clock-bank =
    { $more ->
        [0] { $time } cada uno
       *[other] { $time } + { $more } s por decisión
    }
page-clock-bank-help = Cada jugador tiene su propio tiempo, que aumenta con cada decisión. Quien lo agota pierde.
page-claim-help = Si un jugador se ausenta { $time } en su turno, su rival puede reclamar la victoria.
page-clock-seconds = { $count } s por decisión
page-clock-minutes = { $count } min por decisión
page-clock-days =
    { $count ->
        [one] 1 día por decisión
       *[other] { $count } días por decisión
    }
page-real-dice = Dados de verdad
page-real-dice-help = Tira tus propios dados y apunta lo que salga.
page-start = Empezar la partida
page-start-online = Crear la invitación

## Links

page-links = Enlaces
page-copy = Copiar
page-copied = Enlace copiado.
page-share = Compartir
page-waiting-help = Envía la invitación. La partida empezará en cuanto la acepten, aunque cierres esta página.
page-link-invitation = Invitación
page-link-invitation-help = Da el asiento a la primera persona que la acepte.
page-link-spectator = Enlace para espectadores
page-link-spectator-help = Quien lo tenga puede mirar, pero no ve las manos ni el chat.
page-link-transfer = Llevar mi asiento a otro dispositivo
page-link-transfer-help = El dispositivo que ocupe el asiento sustituye al que lo tenía. No compartas este enlace.
page-link-loopback = Esta dirección solo funciona en este ordenador. Para jugar con alguien desde otro sitio, inicia el servidor con «arbitro serve --host 0.0.0.0» y entra por la dirección de red de este equipo.
page-join = Te invitan a jugar
page-join-transfer = Sigue jugando aquí
page-join-own = Ya tienes asiento en esta partida. El enlace es para otra persona.
page-join-take = Ocupar el asiento

## At the table

page-leave = Volver
page-menu = Menú
page-your-turn = Te toca
page-turn-of = Juega { $name }
page-status-waiting = Esperando rival
page-status-playing = En juego
page-status-outdated = Reglas actualizadas
page-status-broken = Partida detenida
page-skip = Saltar
page-hint = Pista
page-hint-play = Jugarla
page-undo = Deshacer
page-undo-of = Deshacer: { $name }
page-undo-warning = Se deshará la última decisión de { $name }. Continúa solo si es tuya.
page-undo-ask = Pedir deshacer
page-undo-asked = Has pedido deshacer. Esperando respuesta…
page-undo-offer = { $name } pide deshacer.
page-concede = Rendirse
page-concede-warning = La partida terminará ahora y ganará { $name }.
page-call-off = Anular la partida
page-call-off-warning = La partida termina ahora y nadie gana ni pierde.
page-claim = Reclamar la victoria
page-here = Sigo aquí
page-away-you = ¿Sigues ahí? En { $time } tu rival podrá reclamar la victoria.
page-away-you-now = ¿Sigues ahí? Tu rival ya puede reclamar la victoria.
page-away-rival = Si tu rival no vuelve, podrás reclamar la victoria en { $time }.
page-away-gone = { $name } se ha ido.
page-sound = Sonido cuando me toque
page-push = Notificarme mi turno, aunque cierre esta página
page-push-blocked = Este navegador bloquea las notificaciones de este sitio. Permítelas en sus ajustes.
page-push-failed = Este navegador no ha podido conectar con su servicio de notificaciones. Las ventanas privadas no suelen tenerlo.
page-curtain = Pasa la pantalla a { $name }
page-curtain-help = Las cartas de { $name } siguen ocultas hasta entonces.
page-curtain-lift = Ver mis cartas
page-open-hands = Jugar con las cartas a la vista
page-dice-ask =
    { $sides ->
        [2] Lanza una moneda
       *[other] Tira { $count }d{ $sides }
    }
page-dice-auto = Tira por mí
page-dice-confirm = Confirmar
page-dice-roller = Le toca tirar a { $name }
page-dice-you-roll = Tiras tú
page-dice-roll-for = Tiras por { $name }
page-dice-entered = Dados anotados
page-dice-so-far = Dados anotados: { $faces }
page-dice-die =
    { $face ->
        [none] Dado { $number }: en blanco
       *[other] Dado { $number }: { $face }
    }
page-dice-erase = Borrar un dado
page-dice-help-touch =
    { $count ->
        [one] Toca lo que ha salido y confirma.
       *[other] Toca lo que ha salido. Para corregir un dado, tócalo arriba.
    }
page-dice-help-keys =
    { $count ->
        [one] Escribe o pulsa lo que ha salido. Intro confirma.
       *[other] Escribe los resultados separados por espacios, o púlsalos. Intro confirma.
    }
page-dice-no-such-face = Un d{ $sides } no tiene { $face }.
page-dice-all-entered = Ya están todos. Elige uno para cambiarlo.
page-outdated = Las reglas de Árbitro se han actualizado y tu partida sigue con las nuevas. Se retoma en el último punto en que las antiguas y las nuevas coinciden, así que puede que se repitan las últimas jugadas.
page-outdated-continue = Continuar la partida
page-too-new = Esta partida necesita un Árbitro más reciente
page-too-new-help = No se ha perdido nada. La partida seguirá desde aquí cuando se actualice el servidor.
page-abandon = Terminar la partida sin ganador
page-abandon-warning = La partida termina ahora y no se podrá continuar. Su repetición se conserva.
page-chat = Chat
page-chat-unread =
    { $count ->
        [0] Chat
       *[other] Chat: { $count } sin leer
    }
page-chat-empty = Aún no hay mensajes.
page-chat-message = Mensaje
page-chat-send = Enviar

## The log and the dice

page-log = Historial
page-log-empty = Aquí se irá contando cada jugada y cada tirada.
page-log-earlier = Sucesos anteriores
page-event = Suceso «{ $code }».
page-roll-base = Base
page-roll-target = Objetivo
page-roll-successes = Éxitos
page-roll-expected = Esperados
page-luck = Suerte
page-luck-intro = Todos los dados de la partida, frente a lo que dan de media unos dados justos: la línea discontinua.
page-luck-successes = Éxitos: { $got }, cuando se esperaban { $expected }.
page-luck-face = Cara { $face }: { $count }
page-luck-mean = { $count }d{ $sides }, con una media de { $mean } (la teórica es { $fair }).
page-luck-spread = Unos dados justos salen al menos así de desiguales el { $chance } de las veces.
page-luck-few = Son pocos para juzgar los dados.
page-luck-none = Aún no ha tirado ningún dado.

## The end, and the replay

page-summary = Resumen
page-result-won = Has ganado
page-result-lost = Has perdido
page-result-draw = Sin ganador
page-result-called-off = Partida anulada
page-result-winner = Gana { $name }
page-rematch = Revancha
page-rematch-open = Ir a la revancha
page-rematch-asked = Has propuesto la revancha.
page-rematch-offer = { $name } propone la revancha.
page-replay = Repetición
page-download = Descargar
page-open-record = Abrir un registro
page-open-record-help = Elige el registro de una partida (un archivo .json), o suéltalo aquí, para verla jugada a jugada.
page-choose-file = Elegir un archivo
page-replay-position = Momento de la partida
page-replay-first = Al principio
page-replay-back = Un paso atrás
page-replay-play = Reproducir
page-replay-pause = Pausa
page-replay-on = Un paso adelante
page-replay-last = Al final

## Lessons, rules and odds

page-learn-intro = Lecciones cortas sobre el tablero de verdad. No te hace falta el reglamento.
page-learn-none = Este juego no tiene lecciones.
page-learn-progress = Completadas: { $done } de { $count }
page-lesson = Lección
page-lesson-on = Continuar
page-lesson-back = Paso anterior
page-lesson-show = Enséñame
page-lesson-adjusted = Tu jugada era válida, pero la lección necesita la suya para seguir y la ha hecho por ti.
page-lesson-watch = Mira el tablero…
page-lesson-complete = Lección completada
page-lesson-next = Siguiente lección
page-lesson-play = Jugar una partida
page-rules-search = Buscar en las reglas
page-rules-house-only = Solo las que tienen reglas de la casa
page-rules-chapters = Capítulos
page-rules-found =
    { $count ->
        [0] Ninguna regla coincide.
        [one] 1 regla
       *[other] { $count } reglas
    }
page-rules-nothing = No hay ninguna regla con este número.
page-rules-none = Las reglas de este juego no están en esta página.
page-house-help = Decisión nuestra, allí donde las reglas publicadas que conocemos no dicen nada.
page-odds-title = Probabilidades
page-odds-none = Este juego no tiene calculadora.
page-odds-note = Son probabilidades exactas, y salen del mismo código que arbitra las partidas.
