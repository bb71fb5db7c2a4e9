## The frame

cli-usage = Uso: { $command }
cli-commands = Órdenes:
cli-arguments = Argumentos:
cli-options = Opciones:
cli-default = Por defecto: { $value }.
cli-placeholder =
    { $name ->
        [COMMAND] ORDEN
        [OPTIONS] OPCIONES
        [GAME] JUEGO
        [FILE] ARCHIVO
        [DIR] CARPETA
        [NAME] NOMBRE
        [ADDRESS] DIRECCIÓN
        [HOST] EQUIPO
        [PORT] PUERTO
        [SEED] SEMILLA
        [FIGHTER] LUCHADOR
        [FIGHTER_ID] ID_LUCHADOR
        [BEFORE] ANTES
        [AFTER] DESPUÉS
        [HOME_AWAY] LOCAL,VISITANTE
        [MODULE_CLASS] MÓDULO:CLASE
        [KEY_VALUE] CLAVE=VALOR
       *[other] { $name }
    }
cli-version =
    Árbitro { $version } ({ $compiled ->
        [yes] motor compilado con mypyc
       *[no] motor en Python puro, sin compilar
    })
cli-interrupted = Interrumpido.

## Mistakes

cli-try-help = Para ver la ayuda: { $command } --help
cli-needs-command = Después de «{ $command }» debe ir una de estas palabras: { $choices }.
cli-unknown-command =
    No existe la orden «{ $name }». { $near ->
        [none] Elige entre: { $choices }.
       *[other] ¿Querías decir «{ $near }»?
    }
cli-unknown-flag =
    { $near ->
        [none] No existe la opción { $flag }.
       *[other] No existe la opción { $flag }. ¿Querías decir { $near }?
    }
cli-flag-takes-nothing = { $flag } no lleva ningún valor.
cli-flag-needs-value = { $flag } necesita un valor.
cli-missing = Falta { $name }.
cli-extra-argument = Sobra el argumento «{ $value }».
cli-misuse = No se entiende esta orden: { $detail }
cli-bad-value = El valor de { $flag } no es válido.
cli-not-a-choice = { $flag } no puede ser «{ $value }». Elige entre: { $choices }.
cli-needs-choice = { $flag } debe ser uno de estos valores: { $choices }.
cli-needs-number =
    { $flag } debe ser un { $whole ->
        [yes] número entero
       *[no] número
    }{ $bounds ->
        [low] , { $low } como mínimo
        [high] , { $high } como máximo
        [lowhigh] { " " }entre { $low } y { $high }
       *[other] { "" }
    }.
cli-system-problem =
    { $problem ->
        [missing] no existe ese archivo o carpeta
        [denied] no hay permiso
        [folder] es una carpeta, y hace falta un archivo
        [not-folder] hay un archivo donde hace falta una carpeta
        [full] el disco está lleno
        [long] el nombre es demasiado largo
       *[other] el sistema responde «{ $detail }»
    }
cli-in-file = { $file }: { $problem }
cli-file-too-large = { $file } supera el límite de { $megabytes } MB.
cli-pack-of-other-game = { $file } es un paquete de { $found }, no de { $wanted }.

## Commands

cli-help =
    Árbitro: juega, aprende y diseña para Takkure y Kumite.
    Sin ninguna orden, arranca el servidor y abre el navegador.
cli-help-serve = Sirve los juegos a los navegadores.
cli-help-play = Juega una partida contra un bot en el terminal.
cli-help-simulate = Juega muchas partidas entre bots e informa del equilibrio.
cli-help-compare =
    Juega las mismas semillas con dos versiones del contenido y mide el cambio.
    Indica un paquete para compararlo con el contenido de la casa, o dos para compararlos entre sí.
cli-help-odds = Calcula probabilidades exactas.
cli-help-replay = Vuelve a pasar por las reglas el registro de una partida.
cli-help-scenario = Ejecuta un archivo de escenario y cuenta lo que ocurre.
cli-help-content = Consulta los equipos, los luchadores y las cartas.
cli-help-content-list = Lista los equipos o luchadores de un juego, y sus cartas.
cli-help-deck = Muestra, importa, exporta y comprueba listas de mazos.
cli-help-pack = Crea, comprueba e imprime paquetes de contenido.

cli-arg-game = takkure o kumite.
cli-arg-record = El registro de una partida (.json).
cli-flag-help = Muestra esta ayuda.
cli-flag-lang = El idioma. Si no se indica, el del sistema.
cli-flag-version = Muestra la versión y si el motor está compilado.
cli-flag-json = Escribe un único documento JSON.
cli-flag-pack = Usa un paquete de contenido (.toml).
cli-flag-log = Escribe también el relato de la partida.

## Content

cli-content-sides =
    { $game ->
        [takkure] Equipo
        [kumite] Luchador
       *[other] Bando
    }
cli-content-cards = Carta

## Replay

cli-replay-match = { $home } contra { $away }
cli-replay-won =
    Gana { $name } ({ $place ->
        [home] local
       *[away] visitante
    }).
cli-replay-drawn = La partida acabó en empate.
cli-replay-unfinished = La partida no ha terminado.
cli-replay-verified = Verificada: las reglas de hoy dan los mismos sucesos.
cli-replay-other-rules = Se jugó con la versión { $played } de las reglas, y la de hoy es la { $today }.
cli-replay-differs = Sin verificar: las reglas de hoy dan otros sucesos. El resultado es el que consta en el registro.

## Odds

cli-help-odds-takkure = Probabilidades de las tiradas de Takkure.
cli-help-odds-takkure-test = Las probabilidades de una tirada simple.
cli-help-odds-takkure-opposed = Las probabilidades de una tirada enfrentada.
cli-help-odds-kumite = Probabilidades de las tiradas de Kumite.
cli-help-odds-kumite-attack = Las probabilidades de un ataque, y su daño antes de la tabla de lesiones.
cli-odds-takkure-target = El número objetivo, con sus modificadores.
cli-odds-takkure-dice = Los dados que se tiran.
cli-odds-takkure-against = El número objetivo del rival, con sus modificadores.
cli-odds-takkure-against-dice = Los dados que tira el rival.
cli-odds-kumite-dice = Los dados que tira el atacante.
cli-odds-kumite-defence = Los dados que tira el defensor.
cli-odds-kumite-resistance = La Resistencia del defensor.
cli-odds-kumite-bonus = La bonificación de impacto, menos lo que absorbe la defensa. Puede ser negativa.
cli-odds-kumite-zone = El color de la zona del ataque.
cli-odds-kumite-defence-zone = El color de la zona de la carta de defensa. Sin carta es amarilla.
cli-odds-kumite-saves-per-success = Los impactos que anula cada éxito de Resistencia.
cli-outcome = Resultado
cli-chance = Probabilidad
cli-exactly = Exacta
cli-outcome-critical = Crítico
cli-outcome-success = Éxito
cli-outcome-failure = Fallo
cli-outcome-fumble = Pifia
cli-outcome-win = Gana
cli-outcome-lose = Pierde
cli-outcome-tie = Empate
cli-outcome-both-fail = Fallan los dos
cli-outcome-hit = Impacto
cli-outcome-damage = Daño { $amount }
