## Flags

lab-flag-home = El equipo o luchador local. Si no se indica, se sortea en cada partida.
lab-flag-away = El equipo o luchador visitante. Si no se indica, se sortea en cada partida.
lab-flag-bots = random, novice, standard, expert-fast, expert o uno tuyo, como módulo:Clase.
lab-flag-matches = Cuántas partidas se juegan.
lab-flag-seed = La misma semilla da las mismas partidas.
lab-flag-workers = En cuántos procesos se juega. Si no se indica, uno por núcleo.
lab-flag-scheduler = Juega en el clúster de Dask de esta dirección.
lab-flag-rule = Cambia un valor ⚙ de la casa. Se puede repetir.
lab-flag-option = Fija una opción de la preparación, como el tatami. Se puede repetir.
lab-flag-records = Guarda en esta carpeta el registro de cada partida.
lab-flag-report = Escribe un informe HTML con gráficos.
lab-flag-csv = Escribe los resultados para una hoja de cálculo.
lab-flag-first = El número de la primera partida. Con -n 1, juega solo esa.
lab-flag-fresh = Empieza de cero en vez de continuar una simulación interrumpida.
lab-flag-show = Informa de la simulación interrumpida que se guardó en este archivo, sin jugar nada.
lab-arg-before = Un paquete, o «house» para el contenido de la casa.
lab-arg-after = El paquete modificado. Los --rule se aplican a esta versión.

## Mistakes and faults

lab-bad-bots = --bots lleva un bot, o dos separados por una coma, y no «{ $value }».
lab-bad-setting = { $flag } lleva CLAVE=VALOR, y no «{ $value }».
lab-nothing-to-compare = No hay nada que comparar: indica un paquete, dos paquetes o --rule CLAVE=VALOR.
lab-no-common-side = Las dos versiones no tienen ningún equipo ni luchador en común.
lab-not-a-run = { $file } no es una simulación guardada que esta versión de Árbitro pueda leer.
lab-bot-bad-name = «{ $name }» no sirve para nombrar un bot. Escribe módulo:Clase, como en mi_bot:MiBot.
lab-bot-no-module = No hay ningún módulo «{ $module }» en { $folder } ni entre los paquetes instalados.
lab-bot-bad-module = El módulo «{ $module }» falla al importarlo: { $problem }
lab-bot-no-class = El módulo «{ $module }» no tiene una clase «{ $name }» con un método «choose».
lab-worker-died = Uno de los procesos ha muerto, quizá por falta de memoria.
lab-code-changed = Árbitro se ha actualizado desde que se inició. Reinícialo antes de simular.
lab-cluster-needs-dask = --scheduler necesita Dask. Instala Árbitro con el extra «cluster».
lab-cluster-unreachable = Ningún planificador de Dask responde en { $address }.
lab-cluster-lost = Se ha perdido la conexión con el planificador de Dask de { $address }.
lab-cluster-other-version = A un nodo del clúster le falta esta versión de Árbitro. Instala la misma en todas las máquinas.
lab-fault =
    { $trace }

    La simulación se ha detenido por un fallo de Árbitro en la partida { $number } ({ $sides }). Por favor, avísanos.
    Para reproducirlo, repite la orden con: --seed { $seed } --first { $number } -n 1

## Forfeits

lab-forfeit =
    Partida { $number }: { $name } ({ $place ->
        [home] local
       *[away] visitante
    }) queda descalificado. { $reason }
lab-bot-crashed = Ha fallado: { $problem }
lab-bot-no-action = Ha devuelto { $value }, que no es una Action.
lab-bot-not-json = Los argumentos de { $value } no son simples números, textos y listas.
lab-bot-illegal = Ha elegido la acción ilegal { $value }: { $refusal }
lab-forfeits =
    { $name } ha sido descalificado en { $count ->
        [one] una partida
       *[other] { $count } partidas
    }.
lab-forfeits-note = Una descalificación cuenta como derrota, y queda fuera de las cifras sobre el juego.

## Progress

lab-progress = { $done } de { $planned } partidas
lab-going-on = Continúa una simulación interrumpida: ya hay { $done } de { $planned } partidas. (Con --fresh empieza de cero.)
lab-kept = Detenida tras { $done } de { $planned } partidas, que quedan guardadas. La misma orden continúa desde ahí.
lab-set-aside =
    Una simulación interrumpida se empezó con otra versión de Árbitro, o con otro contenido u otros bots, así que no puede continuar.
    Para ver sus resultados (partidas jugadas: { $done }), ejecuta: arbitro simulate { $game } --show "{ $file }"
lab-not-kept = No se han podido guardar en { $file } las partidas jugadas: { $detail }
lab-written = Guardado: { $file }
lab-speed = { $seconds } s: { $matches } partidas y { $decisions } decisiones por segundo

## Tables

lab-matches = Partidas
lab-some-of = { $done } de { $planned } (sin terminar)
lab-content = Contenido
lab-house-content = Contenido de la casa
lab-before = Antes
lab-after = Después
lab-home = Local
lab-away = Visitante
lab-drawn-side = Todos, al azar
lab-seated =
    { $side } (bot: { $name ->
        [random] aleatorio
        [novice] novato
        [standard] normal
        [expert-fast] experto rápido
        [expert] experto
       *[other] { $name }
    })
lab-options = Preparación
lab-seed = Semilla
lab-rules = Reglas
lab-other-rules = Las de otra versión de Árbitro
lab-digest = Huella
lab-outcome = Victorias locales: { $home }. Victorias visitantes: { $away }. Empates: { $draws }.
lab-side = Bando
lab-score = Puntuación
lab-interval = Intervalo 95 %
lab-from-to = { $low } a { $high }
lab-matchup = Emparejamiento
lab-against = { $side } contra { $rival }
lab-first-score = Puntuación al empezar
lab-home-score = Puntuación del local
lab-draws = Empates
lab-per-match = Por partida
lab-mean = Media
lab-ending = Final
lab-share = Proporción
lab-card = Carta
lab-least-played = Cartas menos jugadas
lab-held = Veces en mano
lab-played = Jugada
lab-score-played = Puntuación al jugarla
lab-lift = Ventaja sobre no jugarla
lab-measure = Medida
lab-change = Cambio
lab-p = p
lab-verdict = ¿Más que azar?
lab-beyond-noise = sí
lab-within-noise = no

## Verdicts

lab-verdict-bots = { $name } puntúa un { $score } contra { $rival } (intervalo del 95 %: { $span }).
lab-verdict-unknown = Esta simulación se guardó sin su contenido, sus bots ni su semilla, así que no se juzga su equilibrio.
lab-verdict-side =
    { $side } es demasiado { $strong ->
        [yes] fuerte
       *[no] débil
    }: puntúa un { $score } (intervalo del 95 %: { $span }). Lo equilibrado es un 45–55 %.
lab-verdict-named = { $side } puntúa un { $score } contra el resto (intervalo del 95 %: { $span }). Lo equilibrado es un 45–55 %.
lab-verdict-first = { $measure }: { $score } (intervalo del 95 %: { $span }), así que importa quién empieza.
lab-verdict-matchup = { $side } puntúa un { $score } contra { $rival }. En un emparejamiento, lo equilibrado es un 35–65 %.
lab-verdict-fair = Ningún bando ni emparejamiento está claramente desequilibrado. El margen de error es de { $margin } puntos; con el cuádruple de partidas bajaría a la mitad.
lab-verdict-cards = Cartas que se juegan en menos del 10 % de las partidas en que se tienen en la mano: { $names }.
lab-more-cards = { $more } más
lab-verdict-identical = Todas las partidas han ido exactamente igual con las dos versiones: el cambio no ha llegado a influir.
lab-verdict-differed = { $changed } de { $all } partidas han ido de otra manera.
lab-verdict-moved =
    { $kind ->
        [side] Puntuación de { $measure }
        [count] { $measure }, por partida
       *[other] { $measure }
    }: de { $before } a { $after }, más de lo que explica el azar.
lab-verdict-noise = Ninguna medida ha cambiado más de lo que explica el azar. Los intervalos indican qué efecto podría quedar oculto; con más partidas se estrechan.

## The report

lab-report-title = { $name }: informe de equilibrio
lab-compare-title = { $name }: el efecto del cambio
lab-as-table = Ver como tabla
lab-in-short = En resumen
lab-sides-title = Bandos
lab-sides-note = En la puntuación, una victoria vale un 100 % y un empate, un 50 %. Las líneas son intervalos del 95 %, y la franja verde es la zona de equilibrio, { $low }–{ $high } %. ◆, ▲ y ▼ señalan las puntuaciones cuyo intervalo queda entero fuera de ella.
lab-matchups-title = Emparejamientos
lab-matchups-note = La puntuación de cada fila contra cada columna, sumando local y visitante, con su intervalo del 95 % y el número de partidas. Lo equilibrado es un 35–65 %.
lab-first-title = La ventaja de empezar
lab-first-note = Solo hay ventaja, o desventaja, si el intervalo deja fuera el 50 %.
lab-condition-note = Cómo va el juego en cada caso, y cuánto puntúa cada bando. Cada casilla se basa en pocas partidas: fíjate en su intervalo.
lab-endings-title = Cómo acaban las partidas
lab-length-title = Duración y acción
lab-length-note = La proporción de partidas con cada cifra. La línea discontinua es la media.
lab-decisions = Decisiones
lab-mean-is = media: { $mean }
lab-spots-title = Dónde ocurre
lab-spots-note = Todas las partidas juntas, giradas para que siempre se ataque hacia la derecha.
lab-direction = sentido del ataque →
lab-cards-title = Cartas
lab-cards-note = Cada bando que tuvo una carta en la mano, estando permitida, cuenta una vez por partida. La ventaja es su puntuación cuando la jugó menos su puntuación cuando la tuvo y no la jugó. Es una asociación, no una causa: el golpe de gracia lo da quien ya va ganando. Para medir el efecto de una carta, cámbiala y compara. Los puntos más grandes se basan en más partidas.
lab-abilities-title = Habilidades
lab-abilities-note = Una habilidad actúa cuando se usa, o cuando cambia una tirada o un total. No aparecen las que nunca actuaron, ni lo que una carta hace sin más al jugarla. Para medir cuánto vale una habilidad, cámbiala y compara.
lab-ability = Habilidad
lab-acted = Partidas en que actuó
lab-times = Veces en cada una
lab-left-out = Se deja fuera
lab-settled = { $names } (lo resuelven los jugadores, y los bots no pueden)
lab-played-when-held = Jugada cuando se tiene
lab-edits-title = En qué se diferencian las versiones
lab-edit-changed = { $section } · { $name } — { $details }
lab-edit-listed =
    { $section } · { $kind ->
        [added] novedades
       *[removed] fuera
    }: { $names }
lab-edit-more = Otras entradas que han cambiado: { $count }
lab-edit-none = En nada: su contenido es el mismo.
lab-new-sides = Bandos nuevos
lab-verdict-new = { $side } es una novedad, sin resultados anteriores con los que comparar. En { $count } partidas más con la versión posterior, su puntuación fue del { $score } ({ $span }).
lab-verdict-new-unplayed = { $side } es una novedad, y no jugó ninguna de estas partidas. Deja un bando al azar, o juega más partidas.
lab-verdict-gone = No jugaron, porque no están en la versión posterior: { $names }.
lab-changes-title = Cambios
lab-changes-note = Cada partida se ha jugado con las dos versiones y la misma semilla. Las líneas son intervalos del 95 % de la diferencia. ◆ señala los cambios que el azar no explica: p menor que 0,05 en una prueba de permutación de signos por pares, ajustada (Holm) por el número de medidas.
lab-change-in-points = Cambio, en puntos
lab-change-in-percent = Cambio por partida, en %
lab-footer = Hecho con Árbitro { $version }, una edición no oficial. Estas cifras describen cómo juegan sus bots; las personas pueden jugar de otra manera. Huella: { $digest }

## The spreadsheet

lab-csv-table = Tabla
lab-csv-name = Nombre
lab-csv-detail = Detalle
lab-csv-value = Valor
lab-csv-low = Mínimo (95 %)
lab-csv-high = Máximo (95 %)
lab-csv-sample = Muestra
lab-csv-run = Simulación

## Jobs on the server

lab-job-unknown = Esta simulación ya no existe, o es de otro jugador.
lab-job-no-results = Esta simulación aún no tiene resultados.
lab-job-out-of-time = Esta simulación ha agotado su turno en el servidor. Puede continuar desde aquí.
lab-job-crashed = El proceso de la simulación ha muerto. Las partidas jugadas se conservan, y puede continuar.
lab-job-outdated = Esta simulación se empezó con otra versión de Árbitro, cuyas reglas pueden ser distintas, así que no puede continuar. Sus resultados se conservan, y puedes repetirla desde el principio.
lab-job-fault = La simulación se ha detenido por un fallo de Árbitro en la partida { $number } de la semilla { $seed } ({ $sides }). Por favor, avísanos.
lab-too-many-jobs = Ya tienes { $limit } simulaciones en marcha o en espera. Detén una o espera a que acabe.
lab-queue-full = Hay demasiadas simulaciones en espera en este servidor. Vuelve a intentarlo en unos minutos.

## The page

lab-page-title = Laboratorio de equilibrio
lab-page-intro = ¿Es demasiado fuerte? Deja que los bots jueguen cientos de partidas y sal de dudas.
lab-page-question = Qué medir
lab-page-balance = El equilibrio
lab-page-compare = Un cambio
lab-page-no-packs = Para probar tus cartas, equipos o reglas de la casa, guárdalos en un paquete.
lab-page-to-workshop = Abrir el taller
lab-page-same = Elige dos versiones distintas. Con cada una se juegan las mismas semillas.
lab-page-home-bot = Bot local
lab-page-away-bot = Bot visitante
lab-page-advice = Para probar un equipo o un luchador, ponlo de local contra todos: con 400 partidas, el margen de error es de 5 puntos. La misma semilla da las mismas partidas. Los bots expertos son mucho más lentos.
lab-page-start = Simular
lab-page-earlier = Tus simulaciones
lab-page-entry =
    { $name }: { $content }, { $count ->
        [one] una partida
       *[other] { $count } partidas
    }
lab-page-state =
    { $state ->
        [queued] Esperando para empezar…
        [running] Jugando…
        [reporting] Dibujando el informe…
        [finished] Terminada
        [stopped] Detenida
       *[failed] Ha fallado
    }
lab-page-seconds-left = quedan unos { $count } s
lab-page-minutes-left = quedan unos { $count } min
lab-page-stop = Detener
lab-page-resume = Continuar
lab-page-repeat = Repetirla
lab-page-draw-report = Dibujar el informe
lab-page-save-report = Informe
lab-page-another = Nueva simulación
lab-page-delete = Borrar
lab-page-delete-warning = Su informe se borrará del servidor. Con la misma semilla se puede repetir.
lab-page-report = Informe
lab-page-file = { $name }-equilibrio
