## Refusals

no-such-event = Este torneo no se puede abrir desde aquí. Pide el enlace a quien lo organiza, si no lo ha borrado.
no-such-entrant = Ese jugador ya no está en este torneo.
no-such-pairing = Ese emparejamiento ya no existe.
too-many-events = Organizas { $limit } torneos, el máximo que este servidor guarda por jugador. Borra alguno para hacer sitio.
event-name-needed = Escribe un nombre.
event-name-taken = { $name } ya está en este torneo. Añade un apellido o un apodo, o pide a la organización el enlace propio de ese jugador.
event-bad-points = Los puntos pueden tener dos decimales como máximo.
event-points-order = Una victoria debe valer más que una derrota, y no menos que un empate.
event-organiser-only = Eso solo puede hacerlo quien organiza el torneo.
event-not-your-pairing = No juegas en ese emparejamiento.
event-has-ended = Este torneo ha terminado.
event-entries-closed = Este torneo no admite inscripciones. Habla con quien lo organiza.
event-bracket-drawn = El cuadro ya está hecho, así que no puede entrar nadie más.
event-ladder-is-for-one = Una escalera es para una sola persona, contra bots.
event-ladder-needs-climber = Apúntate a la escalera para empezar.
event-too-many-bots = Un torneo puede tener como máximo { $limit } bots.
event-too-many-corrections = Este torneo lleva { $limit } correcciones, el máximo que puede registrar.
event-too-long = Este torneo ya tiene todos los emparejamientos que le caben.
event-all-paired = No queda nada por emparejar.
event-not-next-round = La siguiente ronda es la { $next }.
event-round-in-progress =
    { $count ->
        [one] Falta un resultado.
       *[other] Faltan { $count } resultados.
    }
event-round-has-begun = Esa ronda ya ha empezado, así que sus emparejamientos se quedan. Aún puedes corregir cualquier resultado.
event-keeps-changing = El torneo no ha dejado de cambiar mientras tanto. Cierra la inscripción y vuelve a intentarlo.
event-needs-winner = Una eliminatoria necesita un ganador. Si hubo empate, indica quién pasa según la regla de la casa.
event-result-settled = Este emparejamiento ya tiene resultado. Solo la organización puede cambiarlo.
event-bots-play-online = Contra un bot se juega en línea.
event-rival-has-no-device = Tu rival no tiene dispositivo aquí, así que esta partida se juega en mesa.
event-row-clashes = En la ronda { $round }, el torneo ya tiene a { $name } en otro emparejamiento, o de baja. Exporta sus resultados para compararlos.
event-row-too-late = Esta fila es de la ronda { $round }, y la anterior aún no se ha emparejado.
event-row-not-paired = Este no es uno de los emparejamientos del torneo en la ronda { $round }.

## The list, and a new event

event-title = Torneos
event-about = Ligas, suizos y eliminatorias, para tu club o en solitario contra bots.
event-none = Aquí aparecerán los torneos que organices o juegues. Para apuntarte a uno, abre su enlace o escanea su código QR.
event-new = Nuevo torneo
event-create = Crear el torneo
event-name = Nombre
event-format-label = Formato
event-format =
    { $format ->
        [league] Liga
        [knock-out] Eliminatoria
        [ladder] Escalera
       *[swiss] Suizo
    }
event-format-about =
    { $format ->
        [league] Todos contra todos. Añade bots para jugar una temporada en solitario.
        [knock-out] Quien pierde queda fuera, hasta que solo queda uno.
        [ladder] Tú contra bots cada vez más duros. Vence a uno para pasar al siguiente.
       *[swiss] Cada ronda empareja a quienes llevan puntos parecidos, y nadie queda fuera. Para 16 jugadores bastan cuatro rondas.
    }
event-points =
    { $result ->
        [win] Victoria
        [draw] Empate
        [loss] Derrota
       *[bye] Descanso
    }
event-two-legs = A ida y vuelta
event-by-lot = Sortear el cuadro, en vez de seguir el orden de inscripción
event-rated = Las partidas en línea son puntuables
event-to-play = Te toca jugar
event-organiser = Organizas

## An event's page

event-status =
    { $over ->
        [yes] Terminado
       *[no]
            { $round ->
                [0] Sin empezar
               *[other] Ronda { $round }
            }
    }
event-join = Apuntarme
event-join-as = Jugar como { $name }
event-entered = Juegas como { $name }.
event-dropped = Estás de baja en este torneo.
event-drop = Darme de baja
event-drop-warning = Un emparejamiento que aún no se haya jugado se da por perdido. Los resultados anteriores se mantienen.
event-come-back = Reincorporarme
event-table = Ronda { $round } · Mesa { $table }
event-your-bye = Descansas en la ronda { $round }.
event-play-online = Jugar en línea
event-opened = La partida en línea ya está abierta.
event-report = ¿Habéis jugado en mesa? Anota el resultado:
event-outcome =
    { $result ->
        [home] Gana { $home }
        [away] Gana { $away }
        [draw] Empate
       *[none] Sin resultado
    }
event-says = { $name } ha anotado: { $outcome }.
event-awaits =
    { $device ->
        [yes] Falta que tu rival lo confirme.
       *[no] Falta que la organización lo confirme.
    }
event-confirm = Confirmar
event-match = Tu partida del torneo
event-back = Volver al torneo
event-show-round = Ronda
event-project = Proyectar o imprimir
event-print = Imprimir
event-full-screen = Pantalla completa
event-scan = Escanea para apuntarte
event-offline = No hay conexión con el servidor, así que esto puede estar desfasado.

## Organising

event-pair =
    { $round ->
        [1] Empezar el torneo
       *[other] Emparejar la ronda { $round }
    }
event-results = Resultados
event-invite = Invitar
event-invitation = Enlace para apuntarse
event-invitation-help = Quien lo abra puede apuntarse mientras la inscripción esté abierta.
event-watching = Enlace para seguirlo
event-watching-help = Muestra la clasificación y los emparejamientos, y no permite apuntarse.
event-open = Inscripción abierta
event-players = Jugadores
event-add = Añadir
event-add-names = Añadir personas sin dispositivo, una por línea
event-add-bot = Añadir un bot
event-edit = Editar a { $name }
event-entrant = Jugador
event-active = Sigue en el torneo
event-active-help = Si causa baja, pierde el emparejamiento que aún no haya jugado.
event-personal = Enlace propio de este jugador
event-personal-help = Quien lo abra juega en esta plaza desde su dispositivo.
event-manage = Más
event-export = Exportar ({ $format })
event-import = Importar resultados
event-import-help = Una hoja de cálculo con las columnas ronda, local, visitante y resultado, como la que se exporta. Se añaden sus jugadores, emparejamientos y resultados.
event-imported = Se ha importado el archivo.
event-not-imported = No se ha importado nada. Corrige el archivo y vuelve a intentarlo.
event-unpair = Deshacer los últimos emparejamientos
event-end =
    { $ended ->
        [yes] Reabrir el torneo
       *[no] Terminar el torneo
    }
event-delete = Borrar el torneo
event-delete-warning = Sus resultados se borran para todos y para siempre.

## The board

event-champion =
    { $count ->
        [one] Gana el torneo: { $names }
       *[other] Comparten el primer puesto: { $names }
    }
event-standings = Clasificación
event-entrants =
    { $count ->
        [0] Aún no se ha apuntado nadie
        [one] 1 jugador inscrito
       *[other] { $count } jugadores inscritos
    }
event-result = Resultado
event-points-short = Pts
event-heading =
    { $column ->
        [wins] Ganadas
        [draws] Empatadas
        [losses] Perdidas
        [buchholz] Buchholz
       *[sonneborn_berger] Sonneborn-Berger
    }
event-scoring =
    { $format ->
        [swiss] Una victoria vale { $win }; un empate, { $draw }; una derrota, { $loss }; y un descanso, { $bye }.
       *[league] Una victoria vale { $win }; un empate, { $draw }; y una derrota, { $loss }.
    }
event-mark =
    { $source ->
        [ruling] regla de la casa
        [walkover] por baja
       *[bots] en juego
    }
event-bracket = Cuadro
event-stage =
    { $left ->
        [1] Final
        [2] Semifinales
        [3] Cuartos de final
       *[other] Ronda { $round }
    }
event-no-rival = Sin rival
event-tries = Intentos
event-rung =
    { $state ->
        [beaten] Superado
        [next] Siguiente
       *[waiting] –
    }
event-corrections = Correcciones
event-correction =
    Ronda { $round }, { $home } – { $away }: el { $before ->
        [home] 1–0
        [away] 0–1
       *[draw] ½–½
    } { $after ->
        [home] pasó a 1–0
        [away] pasó a 0–1
        [draw] pasó a ½–½
       *[none] se anuló
    } { $cause ->
        [file] al importar un archivo.
        [bracket] al corregir una ronda anterior.
       *[organiser] por decisión de la organización.
    }
