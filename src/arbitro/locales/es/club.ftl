## The commands

cli-help-event = Empareja las rondas de un torneo suizo y clasifica a sus jugadores.
cli-help-event-pair =
    Empareja la siguiente ronda a partir de los resultados.
    El archivo tiene las columnas ronda, local, visitante y resultado. El resultado es local, visitante o empate; o, sin visitante, descanso, alta o baja.
    Para empezar, pon a cada jugador en una fila como esta: 0;Ana;;alta
cli-help-event-standings = Muestra la clasificación, incluso a mitad de una ronda.
club-arg-results = Los resultados, en CSV o xlsx.
club-flag-append = Añade la nueva ronda al archivo CSV, con los resultados en blanco.
club-flag-output = Escribe los resultados y la nueva ronda en un archivo nuevo, CSV o xlsx.
club-flag-win = Los puntos por victoria.
club-flag-draw = Los puntos por empate.
club-flag-loss = Los puntos por derrota.
club-flag-bye = Los puntos por descansar, si no son los de una victoria.
club-bad-points = { $flag } debe ser un número entre 0 y 999, con dos decimales como máximo.
club-points-order = Una victoria debe valer más que una derrota, y no menos que un empate. Revisa --win, --draw y --loss.
club-append-or-output = Elige entre --append y --output.
club-append-to-workbook = --append solo modifica archivos CSV. Usa --output con el nombre de un archivo .xlsx nuevo.
club-output-exists = Este archivo ya existe. Elige otro nombre, o usa --append para añadir la ronda a un archivo CSV.

## Tables

club-sheet = Resultados
club-round = Ronda { $round }
club-standings =
    { $unfinished ->
        [0]
            { $round ->
                [0] Clasificación antes de la primera ronda
               *[other] Clasificación tras la ronda { $round }
            }
        [one] Clasificación en la ronda { $round }, a falta de un resultado
       *[other] Clasificación en la ronda { $round }, a falta de { $unfinished } resultados
    }
club-heading =
    { $column ->
        [place] #
        [table] Mesa
        [home] Local
        [away] Visitante
        [points] Puntos
        [buchholz] Bh
        [sonneborn_berger] SB
        [wins] G
        [draws] E
        [losses] P
        [byes] Desc.
       *[player] Jugador
    }
club-dropped-name = { $name } (baja)
club-tie-breaks =
    Desempatan los puntos de todos los rivales (Bh); después, los de los rivales
    vencidos más la mitad de los empatados (SB); y después, las victorias (G).
club-bye = Descansa: { $name }
club-rematch = { $home } y { $away } vuelven a enfrentarse: no hay emparejamiento con menos repeticiones.
club-written = La ronda { $round } ya está en { $file }. Anota allí sus resultados.
club-how-to-write = No se ha guardado nada. Para guardar la ronda, añade --append o --output ARCHIVO.

## The file

club-no-header = No hay fila de encabezados. El archivo necesita las columnas ronda, local, visitante y resultado.
club-missing-column =
    Falta la columna «{ $column ->
        [round] ronda
        [home] local
        [away] visitante
       *[result] resultado
    }».
club-column-twice = Las columnas «{ $one }» y «{ $other }» significan lo mismo. Cambia el nombre de la que no deba leerse.
club-above-header = Esta fila está por encima de los encabezados. Pon los encabezados arriba.
club-broken-cell = Aquí hay una celda con un error, o con una fórmula sin calcular.
club-one-cell = «{ $value }» está todo en una celda. Separa sus columnas como en la fila de encabezados.
club-row-skipped = «{ $value }» no nombra a ningún jugador, así que se ha saltado esta fila.
club-no-round = Falta la ronda. Cada fila necesita la suya, y quienes entran al principio se dan de alta en la ronda 0.
club-bad-round = «{ $value }» no es un número de ronda.
club-no-home = Falta el nombre en la columna local.
club-no-away = { $name } no tiene rival en esta fila. Pon uno, o escribe como resultado descanso, alta o baja.
club-needless-away = «{ $value }» se refiere a un solo jugador, así que la columna visitante debe quedar vacía, pero dice «{ $name }».
club-long-name = «{ $value }» es demasiado largo. Un nombre tiene como máximo { $limit } caracteres.
club-control-in-name = Aquí hay un nombre con un carácter de control. Vuelve a escribirlo.
club-bad-result = «{ $value }» no es un resultado. Escribe local, visitante o empate; o, sin visitante, descanso, alta o baja.

## The event

club-nobody-joins = Nadie se da de alta en este torneo. Pon a cada jugador en una fila como esta: 0;Ana;;alta
club-too-many-players = Un torneo puede tener como máximo { $limit } jugadores.
club-too-few-players = Una ronda necesita al menos dos jugadores que sigan en el torneo.
club-never-joined = «{ $name }» no se ha dado de alta. Corrige el nombre o añade su fila de alta.
club-joins-later = { $name } aún no se ha dado de alta en la ronda { $round }. Revisa la ronda aquí y en su fila de alta.
club-joins-twice = { $name } ya se dio de alta en la línea { $other }. Los nombres de dos jugadores deben distinguirse en algo más que mayúsculas, tildes o espacios.
club-has-dropped = { $name } se dio de baja en la ronda { $left }, en la línea { $other }. Quien vuelve necesita otra fila de alta.
club-plays-twice = { $name } juega dos veces en la ronda { $round }: aquí y en la línea { $other }.
club-own-rival = { $name } está en los dos lados de esta partida.
club-plays-in-round-zero = La ronda 0 es solo para las altas. Se empieza a jugar en la ronda 1.
club-round-skipped = Esta fila es de la ronda { $round }, pero la ronda { $missing } no tiene partidas.
club-in-progress = La ronda { $round } sigue en juego: falta el resultado de { $home } contra { $away }.
club-sat-out = Estos jugadores no tienen resultado en la ronda { $round } y no puntúan en ella: { $names }. Si falta alguna fila, añádela antes de la siguiente ronda.
club-later-round = Esta fila sobre { $name } es de la ronda { $round }, así que no afecta a la ronda { $next }.
