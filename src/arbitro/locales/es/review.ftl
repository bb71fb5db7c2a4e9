## The review of a match

review-no-inputs = Este registro no tiene análisis, porque guarda los sucesos de la partida, pero no sus decisiones, dados y cartas. Cada jugador puede descargar el registro completo cuando la partida termina.
review-other-rules = Esta partida no tiene análisis, porque se jugó con otra versión de las reglas y las de hoy no la reproducen. Puedes verla igualmente.
review-not-verified = Este registro no tiene análisis, porque con sus decisiones y sus dados las reglas de hoy dan otros sucesos. Puedes verlo igualmente.
review-too-long = Esta partida no tiene análisis, porque pasa de { $limit } decisiones.
review-too-slow = El servidor tarda demasiado en analizar este contenido.
review-not-over = El análisis estará disponible cuando termine la partida.
review-nothing-to-play = En esta partida nadie llegó a decidir nada, así que no hay desde dónde seguir.
too-many-reviews = Has pedido muchos análisis. Vuelve a intentarlo dentro de { $seconds } s.

review-verdict =
    { $cause ->
        [skill] { $seat } ganó por decidir mejor.
        [both] { $seat } ganó con mejores decisiones y mejor suerte.
        [luck] { $seat } ganó sobre todo por suerte.
        [despite-luck] { $seat } ganó por decidir mejor, con los dados en contra.
        [despite-errors] { $seat } ganó por suerte, aunque decidió peor.
        [conceded] { $seat } ganó antes de que la suerte o los errores decidieran la partida.
       *[other] { $seat } ganó, y ni la suerte ni los errores explican gran cosa.
    }
review-drawn = La partida acabó en empate.
review-unfinished = La partida no se jugó hasta el final.
review-luck =
    { $band ->
        [good-much] Mucha suerte: los dados y las cartas sumaron { $points } puntos a la probabilidad de ganar.
        [good] Algo de suerte: los dados y las cartas sumaron { $points } puntos a la probabilidad de ganar.
        [bad] Algo de mala suerte: los dados y las cartas restaron { $points } puntos a la probabilidad de ganar.
        [bad-much] Muy mala suerte: los dados y las cartas restaron { $points } puntos a la probabilidad de ganar.
       *[even] Ni buena ni mala suerte.
    }
review-error =
    { $points ->
        [0] Las decisiones no costaron nada
        [one] Las decisiones costaron 1 punto
       *[other] Las decisiones costaron { $points } puntos
    }{ $mistakes ->
        [0] , sin ningún error claro.
        [one] , con un error claro.
       *[other] , con { $mistakes } errores claros.
    }
review-points = Un punto es un 1 % de probabilidad de ganar, y un empate cuenta como media victoria.
review-swing-choice = { $seat }: { $choice }
review-reason-close = Las dos opciones dan casi lo mismo.
review-reason-position = No gana nada de inmediato, pero deja mejor posición para lo que viene.
review-no-cards = Sin cartas

review-title = Análisis
review-open = ¿Suerte o acierto? Analiza la partida
review-working = Analizando la partida…
review-graph = La gráfica es la probabilidad de ganar ({ $name }). Los saltos en rojo son decisiones; los demás, dados y cartas. Los círculos son errores.
review-chance = { $name }: { $chance } de ganar
review-swing =
    { $cause ->
        [roll] Suerte
       *[decision] Una decisión
    }{ $points ->
        [0] , que cambió poco.
       *[other] : +{ $points } ({ $name }).
    }
review-swings = Los mayores vuelcos
review-moments = Las decisiones más caras
review-no-moments = Ninguna decisión fue claramente peor que otra.
review-heading = { $when } · −{ $points } puntos
review-played = Se jugó (gana { $chance })
review-better = Mejor (gana { $chance })
review-see = Verlo en la repetición
review-try = Reintentar
review-play-on = Jugar desde aquí
review-hands = Ver las dos manos

## Hints

hint-reason = Mejor que «{ $other }» (gana el { $better } %, frente al { $worse } %). { $reason }
hint-close = Hay poca diferencia: «{ $other }» vale casi lo mismo.
hint-only-choice = No hay nada muy distinto que elegir.
hints-not-agreed = En línea solo hay pistas si los dos jugadores están de acuerdo.
hints-declined = Tu rival prefiere jugar sin pistas.
hints-asked = Has pedido a tu rival que haya pistas para los dos.
hints-offer = { $name } pide que haya pistas para los dos.

## Puzzles

puzzle-title = { $seat } contra { $rival_seat } · { $when }
puzzle-gone = Este problema necesita las cartas de una partida que se ha borrado.
puzzle-damaged = Este problema no se puede abrir. Abre el análisis de la partida para recuperarlo.
puzzle-page = Problemas
puzzle-about = Busca la mejor jugada y reintenta tus propios errores.
puzzle-intro = En cada una de estas posiciones hay una opción claramente mejor. Encuéntrala.
puzzle-own = Tus propios errores
puzzle-own-none = Cuando abres el análisis de una partida tuya, sus errores se guardan aquí para que los reintentes.
puzzle-own-full = Tu lista está llena. Se guardarán más errores cuando resuelvas o quites alguno.
puzzle-own-remove = Quitar de la lista
puzzle-name = Problema { $number }{ $solved ->
        [yes] , resuelto
       *[no] {""}
    }
puzzle-task = Busca la mejor opción y juégala.
puzzle-right = ¡Correcto!
puzzle-wrong = Hay una opción mejor
puzzle-tempting = Peor (gana { $chance })
puzzle-show = Solución
puzzle-next = Siguiente

## `arbitro review`

cli-help-review = Separa la suerte del acierto en el registro de una partida y muestra sus decisiones más caras.
cli-review-graph = Probabilidad de ganar de { $seat }, de principio a fin:
cli-review-percent = { $percent } %
