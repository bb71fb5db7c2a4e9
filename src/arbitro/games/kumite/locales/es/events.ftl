## Set-up

kumite-rolled-for-mat = La tirada de tatami es { $total }.
kumite-free-choice = Libre elección: el dado más alto elige tatami.
kumite-rolled-off = { $seat } saca { $dice }.
kumite-mat-settled = El tatami es: { $mat }.
kumite-at-home = { $seat } lucha en su dojo: +1 dado de Iniciativa en todo el combate.
kumite-nobody-at-home = Nadie lucha en su propio dojo.
kumite-deck-chosen = { $seat } lucha con el mazo: { $deck }.
kumite-mulligan = { $seat } cambia su mano inicial: { $shown_card }.
kumite-faced = { $seat } se encara al { $facing }.

## A round

kumite-round-began = Ronda { $round }.
kumite-drew =
    { $seat } roba { $count ->
        [one] una carta
       *[other] { $count } cartas
    }.
kumite-drew-own = { $seat } roba: { $drawn_card }.
kumite-reshuffled = { $seat } baraja sus descartes y rehace el mazo.
kumite-discarded = { $seat } descarta { $card }.
kumite-kept =
    { $seat } se queda con { $count ->
        [one] una carta
       *[other] { $count } cartas
    }.
kumite-rolled =
    { $seat } tira { $roll }: { $successes ->
        [one] un éxito
       *[other] { $successes } éxitos
    }.
kumite-rerolled =
    { $seat } repite un { $replaced } por la zona { $colour }: ahora { $total ->
        [one] un éxito
       *[other] { $total } éxitos
    }.
kumite-initiative = { $seat } gana la iniciativa.
kumite-points = { $seat } tiene { $mp } PM y { $ap } PA.
kumite-turn-began = Turno de { $seat }.
kumite-turn-ended = { $seat } termina su turno.
kumite-three-in-a-row = ¡Tres técnicas seguidas! El público está con { $seat }.
kumite-on-fire = { $seat } está On Fire: +1 dado a todos los atributos en la ronda que empieza.
kumite-knocked-out = ¡KO! { $seat } no puede seguir y gana { $rival_seat }.
kumite-won-on-damage = ¡Tiempo! { $seat } gana por daño causado, { $damage } a { $against }.
kumite-drawn = ¡Tiempo! Combate nulo, con { $damage } de daño por cada lado.

## Moves and basic actions

kumite-stepped = { $seat } se mueve a { $square } ({ $cost } PM).
kumite-turned = { $seat } se encara al { $facing } ({ $cost } PM).
kumite-built-momentum = { $seat } toma impulso: +1 PM.
kumite-healed = { $seat } recupera { $amount } de Stamina y queda con { $stamina }.
kumite-dropped = { $seat } se tira al suelo.
kumite-rose = { $seat } se levanta.
kumite-on-guard = { $seat } se pone en guardia: cede el turno a cambio de +1 dado de Destreza esta ronda.
kumite-struggled = { $seat } forcejea: +1 dado de Reflejos esta ronda.
kumite-tried-to-escape = { $seat } intenta zafarse.
kumite-still-held = { $seat } no consigue zafarse.

## Techniques

kumite-attacked = { $seat } ataca con { $card } (oportunidad { $opportunity }, zona { $colour }).
kumite-defended = { $seat } se defiende con { $card } (zona { $colour }).
kumite-undefended = { $seat } no juega carta de defensa.
kumite-played = { $seat } juega { $card }.
kumite-hit =
    { $card } acierta, con { $impacts ->
        [one] un impacto
       *[other] { $impacts } impactos
    }.
kumite-missed = { $card } falla.
kumite-succeeded = A { $seat } le funciona { $card }.
kumite-resisted =
    { $seat } resiste. Impactos { $impacts } − salvados { $saved } = daño { $damage }.{ $unsavable ->
        [0] { "" }
       *[other] { " " }Daño automático: { $unsavable }.
    }
kumite-injury =
    Lesión de { $seat }: { $injury ->
        [sturdy] Robusto, un daño menos
        [step-back] Paso atrás
        [driven-back] Retroceso
        [knocked-down] Derribado
        [disoriented] Desorientado
        [cut] Brecha
        [stunned] Aturdido
       *[scratch] Rasguño
    }.
kumite-damaged = { $seat } sufre { $damage } de daño y queda con { $stamina } de Stamina.
kumite-gained =
    { $seat } gana { $amount } { $points ->
        [mp] PM
       *[ap] PA
    }.
kumite-drained =
    { $seat } pierde { $amount } { $points ->
        [mp] PM
       *[ap] PA
    }.
kumite-shifted = { $seat } se desplaza a { $square } con la técnica.
kumite-swapped = { $seat } y { $rival_seat } intercambian sus casillas.

## Pushes and conditions

kumite-pushed =
    { $squares ->
        [0] { $seat } recibe un empujón hacia el { $direction } y ya no tiene sitio en { $square }
       *[other] { $seat } retrocede hacia el { $direction }, hasta { $square }
    }.
# Only the records of rules version 1 have this event.
kumite-held-in-place = La presa mantiene a { $seat } en su sitio.
kumite-hit-ropes = { $seat } da contra las cuerdas.
kumite-rebounded = { $seat } se impulsa en las cuerdas: +{ $amount } PM.
kumite-hit-fence = { $seat } queda contra la reja.
kumite-hit-wall = { $seat } se estrella contra el muro.
kumite-ring-out = ¡{ $seat } sale del tatami! El público está con { $rival_seat }.
kumite-lost-by-ring-out = { $seat } cae del tatami elevado y gana { $rival_seat }.
kumite-knocked-down = { $seat } cae al suelo.
kumite-blinded = { $seat } no ve bien hasta el final de la ronda { $round }.
kumite-marked-next = { $seat }, en la próxima ronda: { $condition }.
kumite-marked-now = { $seat }, hasta el final de la próxima ronda: { $condition }.
kumite-muddled =
    { $seat } pierde un dado, por desorientación, en: { $lost_attribute }.{ $missing ->
        [0] { "" }
       *[other] { " Los repetidos se tiran de nuevo." }
    }
kumite-held =
    { $reversal ->
        [yes] { $seat } invierte la presa e inmoviliza a { $rival_seat }
       *[no] { $seat } inmoviliza a { $rival_seat }
    }.
kumite-freed =
    { $cause ->
        [missed] El ataque falla y { $seat } se zafa
        [released] Sueltan a { $seat }
        [expired] La presa se agota y { $seat } queda libre
        [broken] La presa se rompe y { $seat } queda libre
       *[escaped] { $seat } se zafa
    }.

## What only abilities do

kumite-paid-stamina = { $seat } paga { $amount } de Stamina y queda con { $stamina }.
kumite-tokens =
    { $seat } { $count ->
        [0] se queda sin fichas
        [one] tiene ahora una ficha
       *[other] tiene ahora { $count } fichas
    }.
kumite-placed = { $seat } acaba en { $square }.
kumite-ceased = { $seat } pierde un estado: { $condition }.
kumite-lost-card = { $seat } descarta al azar: { $card }.
kumite-showed-hand = { $seat } enseña su mano: { $shown_card }.
kumite-took-back = { $seat } recupera { $card } de sus descartes.
kumite-found = { $seat } saca { $card } de su mazo.
kumite-shuffled-back = { $seat } devuelve { $card } a su mazo.
kumite-cancelled = Se anula { $card }.
kumite-effects-cancelled = Se anulan los efectos de { $card }.
kumite-tested =
    { $passed ->
        [yes] A { $seat } le sale bien la tirada
       *[no] A { $seat } le sale mal la tirada
    }.
kumite-rolled-die = { $seat } saca un { $dice }.
kumite-rolled-again = { $seat } repite { $old } y saca { $dice }. Éxitos: { $total }.
kumite-successes-changed = Éxitos de { $seat } ahora: { $total }.
kumite-damage-changed = El daño a { $seat } queda en { $damage }.
kumite-injury-changed =
    La tirada de lesión de { $seat } queda en { $total }: { $injury ->
        [sturdy] Robusto, un daño menos
        [step-back] Paso atrás
        [driven-back] Retroceso
        [knocked-down] Derribado
        [disoriented] Desorientado
        [cut] Brecha
        [stunned] Aturdido
       *[scratch] Rasguño
    }.
kumite-altered =
    { $ability } cambia en { $amount } los { $what ->
        [ap] PA
        [mp] PM
       *[impacts] impactos
    } de { $seat }.
kumite-turn-too-long = { $seat } ha hecho todo lo que cabe en un turno.

## Rolls and their modifiers

kumite-roll-initiative =
    { $purpose ->
        [test]
            { $seat } tira Iniciativa por una habilidad.{ $against ->
                [-1] { "" }
               *[other] { " " }Éxitos necesarios: { $against }.
            }
       *[other]
            { $against ->
                [-1] { $seat } tira Iniciativa para actuar antes que { $rival_seat }, que tira después.
               *[other] { $seat } tira Iniciativa para actuar primero. Éxitos que debe superar: { $against }.
            }
    }
kumite-roll-movement =
    { $purpose ->
        [test]
            { $seat } tira Movimiento por una habilidad.{ $against ->
                [-1] { "" }
               *[other] { " " }Éxitos necesarios: { $against }.
            }
       *[other] { $seat } tira Movimiento. Cada éxito es 1 PM para esta ronda.
    }
kumite-roll-action =
    { $purpose ->
        [test]
            { $seat } tira Acción por una habilidad.{ $against ->
                [-1] { "" }
               *[other] { " " }Éxitos necesarios: { $against }.
            }
       *[other] { $seat } tira Acción. Cada éxito es 1 PA para esta ronda.
    }
kumite-roll-dex =
    { $purpose ->
        [test]
            { $seat } tira Destreza por una habilidad.{ $against ->
                [-1] { "" }
               *[other] { " " }Éxitos necesarios: { $against }.
            }
        [escape] { $seat } tira Destreza para retener a { $rival_seat }. Éxitos que debe igualar: { $against }.
        [opposed] { $seat } tira Destreza por { $card }, contra los Reflejos de { $rival_seat }.
       *[attack] { $seat } tira Destreza para atacar con { $card }, contra los Reflejos de { $rival_seat }.
    }
kumite-roll-ref =
    { $purpose ->
        [test]
            { $seat } tira Reflejos por una habilidad.{ $against ->
                [-1] { "" }
               *[other] { " " }Éxitos necesarios: { $against }.
            }
        [escape] { $seat } tira Reflejos para zafarse, contra la Destreza de { $rival_seat }.
       *[attack] { $seat } tira Reflejos contra { $card }, de { $rival_seat }. Éxitos que debe igualar: { $against }.
    }
kumite-roll-res =
    { $purpose ->
        [test]
            { $seat } tira Resistencia por una habilidad.{ $against ->
                [-1] { "" }
               *[other] { " " }Éxitos necesarios: { $against }.
            }
       *[other]
            { $seat } tira Resistencia para reducir el daño de { $against ->
                [one] un impacto
               *[other] { $against } impactos
            }.
    }
kumite-roll-reroll = { $seat } repite un { $replaced } por la zona { $colour }. El nuevo resultado es el que vale.
kumite-roll-roll-off =
    { $seat } tira un dado para ver { $prize ->
        [dojo] de quién es el dojo
       *[mat] quién elige el tatami
    }. { $against ->
        [-1] Después tira { $rival_seat }
       *[other] { $rival_seat } ha sacado un { $against }
    }.
kumite-roll-die = { $seat } tira un dado por una habilidad y necesita { $needing } o más.
kumite-roll-again = { $seat } repite estos dados por una habilidad: { $old }.
kumite-roll-mat = Cualquiera de los dos tira dos dados para decidir el tatami.
kumite-roll-injury = { $seat } ha sufrido daño y tira dos dados en la tabla de lesiones.
kumite-roll-disorientation = { $seat } tira por desorientación, para ver qué atributos pierden un dado: 1 Iniciativa, 2 Movimiento, 3 Acción, 4 Destreza, 5 Reflejos, 6 Resistencia.
kumite-modifier-condition = { $condition }
kumite-modifier-card = { $card }
kumite-modifier-mat = Tatami: { $mat }
kumite-modifier-favoured = Favorable: { $art }
kumite-modifier-disfavoured = Desfavorable: { $art }

## Tallies

kumite-count-rounds = Rondas
kumite-count-knockouts = KO
kumite-count-on_fire = Veces On Fire
kumite-count-ring_outs = Salidas del tatami
kumite-count-attacks = Ataques
kumite-count-hits = Aciertos
kumite-count-defences = Cartas de defensa
kumite-count-knockdowns = Derribos
kumite-count-holds = Inmovilizaciones
kumite-count-damage = Daño
kumite-fact-mat = Tatami
kumite-fact-ending = Desenlace
kumite-ending-knockout = KO
kumite-ending-ring-out = Salida del tatami
kumite-ending-decision = Victoria por daño
kumite-ending-draw = Combate nulo
kumite-ending-concession = Abandono

## The text board

kumite-draw-set-up = Antes de la primera ronda
kumite-draw-round = Ronda { $round } de { $rounds }. Tatami: { $mat }
kumite-draw-fighter = { $seat }, { $square }, Stamina { $stamina }/{ $max_stamina }, { $ap } PA, { $mp } PM
kumite-draw-hand = Mano: { $card }
kumite-draw-shown = A la vista en la mano de { $seat }: { $card }
kumite-draw-in-force = En vigor: { $ability }
