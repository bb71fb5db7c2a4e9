## Set-up and the round

kumite-table-before-step =
    { $step ->
        [1] Elegid luchadores y, después, el tatami.
        [2] Elegid mazo de 40 cartas y robad seis.
       *[3] Cambiad cartas si queréis y colocad a los luchadores.
    }
kumite-table-roll-mat = Tirar el tatami
kumite-table-agree-mat = Acordar el tatami
kumite-table-free-choice = Libre elección
kumite-table-round = Ronda { $round } de { $rounds } · { $mat }
kumite-table-phase =
    { $phase ->
        [draw] Robad hasta seis y tirad Iniciativa y puntos
        [points] Tirad Movimiento y Acción para los puntos
       *[turn] Turno de { $seat } · Aciertos: { $hits }
    }
kumite-table-round-step =
    { $step ->
        [1] Robo: hasta tener seis cartas; luego, descarta hasta tres.
        [2] Iniciativa: empieza quien saque más éxitos.
        [3] Puntos: cada éxito de Movimiento es 1 PM, y de Acción, 1 PA.
        [4] Acciones: un turno entero cada uno.
       *[5] Público: tres aciertos en un turno, o echar al rival, dan On Fire.
    }
kumite-table-goes-first = Empieza { $seat }
kumite-table-count-points = Anotar PM y PA
kumite-table-next =
    { $last ->
        [yes] Fin del combate
       *[no] Siguiente ronda
    }

## A fighter

kumite-table-stamina = de { $most } de Stamina
kumite-table-pool =
    { $pool ->
        [initiative] Inic.
        [movement] Mov.
        [action] Acción
        [dex] Dest.
        [ref] Refl.
       *[res] Resist.
    }
kumite-table-two-reflexes = La segunda cifra de Reflejos es para defenderse sin carta.
kumite-table-impacts-taken = Recibe impactos
kumite-table-takes = ¿Cuántos impactos recibe { $seat }?
kumite-table-takes-count = { $seat } recibe impactos: { $count }
kumite-table-of = { $seat }: { $label }
kumite-table-does =
    { $does ->
        [down] Suelo
        [held] Inmov.
        [edge] Al borde
        [state] Estado
        [card] Carta
       *[action] Acción
    }
kumite-table-coming = Próxima ronda: { $list }
kumite-table-counter =
    { $what ->
        [round] Ronda
        [stamina] Stamina
        [dealt] Daño causado
        [ap] PA
        [mp] PM
       *[tokens] Fichas
    }
kumite-table-has-now = Estados de ahora mismo
kumite-table-give = Un estado para { $seat }
kumite-table-hurt = Un punto de daño directo
kumite-table-plays = { $seat } juega una carta
kumite-table-acts = Una acción de { $seat }
kumite-table-basic =
    { $basic ->
        [momentum] Tomar impulso
        [recover] Recuperar Stamina
        [drop] Tirarse al suelo
        [rise] Levantarse
        [guard] En guardia
        [struggle] Forcejear
        [release] Soltar
        [escape] Intentar zafarse
       *[step] Dar un paso
    }

## Questions

kumite-table-successes =
    { $seat } tira { $roll }: { $count ->
        [one] un dado
       *[other] { $count } dados
    }. ¿Cuántos éxitos?
kumite-table-impacts = Impactos: { $count }.
kumite-table-damage = Daño { $damage }
kumite-table-after-zone = Cuéntalos después de repetir por zona verde o roja.
kumite-table-injury =
    { $injury ->
        [sturdy] Robusto
        [step-back] Paso atrás
        [driven-back] Retroceso
        [knocked-down] Derribado
        [disoriented] Desorientado
        [cut] Brecha
        [stunned] Aturdido
       *[scratch] Rasguño
    }
kumite-table-pool-lost = Desorientación de { $seat }. Tira un dado para el atributo { $number } de 3, y repite si ya salió.
kumite-table-defends = ¿Con qué carta se defiende { $seat }?

## The log

kumite-table-pushed =
    { $seat } retrocede { $squares ->
        [one] una casilla
       *[other] { $squares } casillas
    }.
kumite-table-marked =
    { $on ->
        [yes] { $seat } tiene ahora: { $condition }.
       *[no] { $seat } ya no tiene: { $condition }.
    }
kumite-table-corrected = { $seat }: { kumite-table-counter }, { $value }.
