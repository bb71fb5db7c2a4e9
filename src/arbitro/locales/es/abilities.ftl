## Sucesos

ability-used = { $piece } usa { $ability }.
ability-chose = { $seat } elige para { $ability }: «{ $clause }»
ability-prevented = { $ability } lo evita.
ability-cut-short = { $ability } no hace nada más: hay demasiados efectos a la vez.
ability-shown = { $ability } dice: «{ $text }»
ability-proposed = { $seat } propone para { $ability }: «{ "es" ->
        [en] { $en }
       *[es] { $es }
    }»
ability-answered =
    { $agreed ->
        [yes] { $seat } acepta.
       *[no] { $seat } no acepta.
    }
ability-modifier = { $ability }

## Preguntas

ability-may = ¿Usas { $ability } ({ $piece })? «{ $clause }»
ability-which = { $ability }: elige un efecto.
ability-target =
    { $ability }: elige { $sort ->
        [card] una carta
        [place] un lugar
       *[piece] un objetivo
    }.
ability-answer = Puedes responder con una carta.
ability-settle = { $ability } dice: «{ $text }» Propón los ajustes que hagan falta.
ability-consent = { $ability } dice: «{ $text }» { $rival_seat } propone: «{ "es" ->
        [en] { $en }
       *[es] { $es }
    }»

## Acciones

ability-decline = No, gracias
ability-use = Usar { $ability } ({ $piece }): { $clause }
ability-choose = { $clause }
ability-pick =
    { $sort ->
        [card] { $card }
        [place] { $place }
       *[piece] { $piece }
    }
ability-respond = Jugar { $card } ({ $piece })
ability-propose = Proponer ajustes
ability-agree = Aceptar
ability-done = Terminar

## Problemas

ability-unknown =
    { $field }: «{ $value }» no es una de las palabras que pueden ir aquí.{ $guess ->
        [none] { "" }
       *[other] { " " }¿Querías decir «{ $guess }»?
    }
ability-unreadable =
    { $field }: { $rest ->
        [none] la línea termina antes de tiempo. ¿Falta un valor o cerrar un paréntesis?
       *[other] la línea no se entiende a partir de «{ $rest }».
    }
ability-twice = { $field }: «{ $value }» solo puede aparecer una vez.
ability-too-big = { $field }: esta habilidad es demasiado larga o tiene demasiados niveles. Divídela en dos.
ability-none = «{ $name }» no tiene habilidades.
ability-no-such = En esta partida no hay nada que se llame «{ $value }».
ability-misplaced =
    { $field }: «{ $word }» { $why ->
        [not-modifier] ocurre una sola vez, así que la habilidad debe decir cuándo
        [always] necesita un desencadenante: sin él, la habilidad está siempre activa
        [requirement] no puede ser parte de los requisitos para jugar una carta. Ponlo en otra habilidad
        [no-choice] solo puede ser el objetivo directo de un coste o de un efecto con desencadenante
        [hidden] no está a la vista del rival, así que solo sirve para elegir
        [nested] no puede ir dentro de otra palabra
        [no-adjustment] no se puede proponer como ajuste
       *[needs] no significa nada en ese momento o en este tipo de entrada. Elige otro desencadenante o, si es un modificador, di cuánto dura
    }.

## Las palabras de la gramática. Un juego puede cambiar desde aquí cualquier mensaje con JUEGO-…

ability-word-play = juegues esta carta
    .name = jugar
ability-word-to_play = quieras jugar esta carta{ $on ->
        [none] { "" }
       *[other] { " " }y { $on }
    }
    .name = para jugar
ability-word-less = { $left } es inferior a { $right }
    .name = es inferior a
    .not = { $left } es al menos { $right }
ability-word-at_most = { $left } es como mucho { $right }
    .name = es como mucho
    .not = { $left } es superior a { $right }
ability-word-equal = { $left } es igual a { $right }
    .name = es igual a
    .not = { $left } no es igual a { $right }
ability-word-at_least = { $left } es al menos { $right }
    .name = es al menos
    .not = { $left } es inferior a { $right }
ability-word-more = { $left } es superior a { $right }
    .name = es superior a
    .not = { $left } es como mucho { $right }
ability-word-and = { $of }
    .name = todas estas
ability-word-or = { $of }
    .name = alguna de estas
ability-word-not = no se cumple que { $of }
    .name = no
ability-word-count = el número de { FORM($among, "many") }
    .name = número de
    .each = { FORM($among, "each") }
ability-word-lead = la ventaja de { $left } sobre { $right }
    .name = ventaja
    .each = punto en que { $left } supere a { $right }
ability-word-per = { $effect } por cada { FORM($of, "each") }{ $most ->
        [none] { "" }
       *[other] , hasta un máximo de { $most }
    }
    .name = por cada
ability-word-you = tú
    .name = tú
    .person = second
    .one = ti
    .object = ti
ability-word-that = ese jugador
    .name = ese jugador
ability-word-chosen = { FORM($among, "one") } de tu elección
    .name = a elegir
ability-word-named = { $id }
    .name = llamado
ability-word-all = { $do }
    .name = todo
ability-word-choose = elige una opción: { $options }
    .name = elegir
ability-word-branch = si { $if }, { $do }{ $else ->
        [none] { "" }
       *[other] ; si no, { $else }
    }
    .name = según
ability-word-for_each = { PERSON($who) ->
        [plural] por cada { FORM($who, "each") }, { $do }
       *[other] señala a { FORM($who, "object") }: { $do }
    }
    .name = con cada
ability-word-next = la próxima vez que { $when } { $for }, { $if ->
        [none] { $do }
       *[other] si { $if }, { $do }
    }
    .name = la próxima vez
ability-word-whenever = { $for }, cada vez que { $when }, { $if ->
        [none] { $do }
       *[other] si { $if }, { $do }
    }
    .name = cada vez
ability-word-prevent = evítalo
    .name = evitar
ability-word-settled = «{ $text }» (lo resuelven los jugadores)
    .name = a resolver por los jugadores
ability-word-match = partida
    .name = partida

## Lo que un menú dice de esas palabras

ability-hint-play = cuando juegues esta carta
ability-hint-to_play = un requisito, un coste o aquello a lo que responde la carta
ability-hint-all = varios efectos como una sola opción
ability-hint-choose = su jugador elige uno entre varios efectos
ability-hint-branch = un efecto si se cumple una condición, y otro si no
ability-hint-for_each = efectos para cada uno de varios objetivos
ability-hint-next = efectos que esperan a que ocurra algo
ability-hint-whenever = efectos cada vez que ocurra algo, durante un tiempo
ability-hint-prevent = no llega a ocurrir, o la carta se anula

## Cómo se unen las partes de una frase

ability-text-when = cuando { $trigger }, { $rest }
ability-text-if = si { $condition }, { $rest }
ability-text-may = si quieres, { $effects }
ability-text-paying = puedes { $cost }. Si lo haces, { $effects }
ability-text-play-when = juega esta carta cuando { $trigger }
ability-text-only-if = solo si { $condition }
ability-text-to-play = para jugar esta carta, debes { $cost }
ability-text-repeat = hasta { $count } veces seguidas
ability-text-limit =
    { $count ->
        [1] una vez
       *[other] { $count } veces
    } por { $period }
ability-text-for = { $effect } { $duration }
ability-text-outcome = { $test }. { $outcome }, { $effects }
ability-text-comma = { $first }, { $rest }
ability-text-and = { $first } y { $rest }
ability-text-or = { $first } o { $rest }
ability-text-or-else = { $first }; o bien { $rest }
ability-text-then = { $first }. Después, { $rest }
ability-text-per-example = +1 por cada carta de tu mano, hasta un máximo de 3
ability-text-columns = Palabra | Id | Lleva | Se lee

## Resultados de un chequeo

ability-outcome-success = con un éxito
ability-outcome-failure = con un fallo
ability-outcome-critical = con un crítico
ability-outcome-fumble = con una pifia

## La forma en una línea

ability-line-and = y
ability-line-or = o
ability-line-not = no
ability-line-per = por
ability-line-max = hasta
ability-line-yes = sí

## Parámetros

ability-param-when = cuando
ability-param-if = si
ability-param-may = opcional
ability-param-cost = coste
ability-param-do = efecto
ability-param-repeat = repetir
ability-param-limit = límite
ability-param-per = por
ability-param-on = ante
ability-param-left = valor
ability-param-right = comparado
ability-param-of = de
ability-param-among = entre
ability-param-each = cada
ability-param-most = tope
ability-param-id = id
ability-param-options = opciones
ability-param-who = quién
ability-param-for = durante
ability-param-text = texto
ability-param-amount = cantidad
ability-param-success = éxito
ability-param-failure = fallo
ability-param-critical = crítico
ability-param-fumble = pifia
ability-param-else = si no

## La página de referencia

ability-kind-trigger = Desencadenantes
ability-kind-condition = Condiciones
ability-kind-quantity = Magnitudes
ability-kind-amount = Cantidades
ability-kind-selector = Objetivos
ability-kind-cost = Costes
ability-kind-effect = Efectos
ability-kind-modifier = Modificadores
ability-kind-duration = Duraciones
ability-kind-period = Periodos
