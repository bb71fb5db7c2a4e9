## The page

companion-title = En la mesa
companion-about = ¿Juegas con miniaturas? Deja que el móvil lleve la hoja y consulte sus tablas.
companion-new = Empezar una partida de mesa
companion-for-pairing = Jugar en mesa, con el asistente
companion-your-name = Tu nombre
companion-rival-name = Nombre de tu rival
companion-matches = Tus partidas de mesa
companion-playing = En juego
companion-reference = Guía rápida
companion-undo = Deshacer
companion-menu = Historial y opciones
companion-share = Un móvil cada uno
companion-share-help = Con este enlace tu rival ve y lleva la misma hoja, y la partida también queda en su historial.
companion-waiting = Pendiente de enviar ({ $count }): { $list }
companion-offline = Sin conexión. Tus toques se guardan y se envían después.
companion-needs-network = Esta consulta necesita conexión. Las tablas están en la guía rápida.
companion-another = Otra partida
companion-event = Ir al evento
companion-delete-warning = Desaparece de tu lista y de tu historial. Si tu rival se unió, conserva la suya.

## Any game's screen

companion-begin = Empezar
companion-correct = Corregir
companion-percent = { $value } %
companion-roll = Tira por mí
companion-which-die = Dado { $number } de { $count }.
companion-behind =
    { $count ->
        [one] Un toque posterior espera esta respuesta.
       *[other] { $count } toques posteriores esperan esta respuesta.
    }
companion-in-force = En vigor: { $name }.
companion-answers = Cartas de respuesta
companion-answers-help = Activa una justo antes de su momento y se te ofrecerá entonces.
companion-unseen =
    { $ability } ({ $piece }): { $kind ->
        [condition] ¿{ $phrase }?
        [selector] ¿quién cuenta como «{ $phrase }»?
       *[other] ¿cuánto vale «{ $phrase }»?
    }
companion-unseen-switch = { $ability } ({ $piece }): { $phrase }
companion-is-among = ¿Está { $piece } entre ellos?
companion-answer =
    { $answer ->
        [yes] Sí
       *[no] No
    }
companion-nobody =
    { $more ->
        [yes] Nadie más
       *[no] Nadie
    }
companion-by-hand = En la mesa, por { $ability } ({ $piece }): { $text }
companion-end = Terminar la partida ya
companion-end-help = Por abandono, o porque se acaba el tiempo. Se puede deshacer.
companion-ended = Se da la partida por terminada.
companion-winner = Gana { $seat }
companion-draw = Empate
companion-in-history = La partida queda en tu historial.
companion-reported =
    { $sent ->
        [yes] El resultado se ha comunicado al evento.
       *[no] El evento no ha aceptado este resultado. Resuélvelo en la página del evento.
    }

## Refusals

companion-tap-stale = Un toque ya no encajaba con la partida y no ha cambiado nada.
companion-none = Este juego no tiene asistente de mesa.
companion-no-match = Esa partida de mesa no existe, o no es tuya.
companion-full = A esa partida de mesa ya se han unido dos jugadores.
companion-too-many = Tienes { $most } partidas de mesa, que es el máximo. Borra alguna primero.
companion-too-long = Esta partida lleva { $most } toques, que es el máximo. Empieza otra.

## The quick reference

companion-search = Buscar en la guía
companion-no-results = Aquí no hay nada que coincida.
companion-print = Imprimir
companion-back = Volver
companion-reference-note =
    Resumen no oficial de Árbitro. † señala una regla de la casa. { $house ->
        [yes] Los valores son los del contenido de la casa.
       *[no] Los valores son los del contenido de esta partida.
    }
