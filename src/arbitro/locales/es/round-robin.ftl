cli-help-round-robin = Enfrenta a varios bots, todos contra todos, y los puntúa.
round-robin-arg-bots = Dos bots o más: los incluidos o los tuyos, como módulo:Clase.
round-robin-flag-matches = Cuántas partidas juega cada pareja en cada orden, con los mismos bandos y semillas.
round-robin-bad-bots = Indica dos bots o más, sin repetir ninguno.
round-robin-bot = Bot
round-robin-rating = Puntuación
round-robin-note = Cada bot ha jugado { $matches } partidas. Cada fila da su resultado contra cada columna, y un empate cuenta como media victoria. Los márgenes son intervalos del 95 %.
round-robin-forfeits =
    { $count ->
        [one] { $name } ha perdido una partida por un fallo suyo.
       *[other] { $name } ha perdido { $count } partidas por fallos suyos.
    } `arbitro simulate` muestra la causa.
