kumite-title = Kumite
kumite-tagline = Un duelo de artes marciales con juego de pies, cartas y dados.
kumite-side-label = Luchador
kumite-credit = Kumite es un juego de Imperio Wargames.

## Cards

kumite-page-impact = Impacto +{ $impact }
kumite-page-card = { $name }. { $type_name }, { $cost } PA.
kumite-page-card-when = Oportunidades: { $opportunities }.
kumite-page-zone =
    { $zone ->
        [green] Verde: repites un fallo.
        [red] Roja: repites tu mejor éxito.
       *[yellow] Amarilla: no repites nada.
    }
kumite-page-hand = Tu mano
kumite-page-not-now = Ahora no se puede.
kumite-page-cards = Cartas
kumite-page-no-cards = No hay cartas.
kumite-page-discards = Descartes ({ $count })
kumite-page-deck-list = Lista del mazo

## The corners

kumite-page-round = Ronda
kumite-page-stamina = Stamina
kumite-page-ap = PA
kumite-page-mp = PM
kumite-page-short =
    { $attribute ->
        [initiative] INI
        [movement] MOV
        [action] ACC
        [dex] DES
        [ref] REF
       *[res] RES
    }
kumite-page-opportunity =
    Oportunidad { $number }: { $state ->
        [hit] acierto
        [miss] fallo
        [next] la siguiente
       *[open] sin usar
    }
kumite-page-hand-size = Cartas en la mano: { $count }
kumite-page-next-round = Desde la próxima ronda.
kumite-page-inspect = Ver la ficha, el mazo y los descartes
kumite-page-standing = Stamina: { $stamina } de { $max_stamina }. Daño causado: { $dealt }. Cartas en la mano: { $hand_size }. En el mazo: { $deck_size }.

## The mat

kumite-page-mat = Tatami
kumite-page-whereabouts = { $seat } está en { $square } y mira al { $facing }.
kumite-page-self = Tú, en { $square }. Pulsa para girar, o elige una casilla con las flechas.
kumite-page-walk =
    Ir a { $square }: { $mp } PM.{ $count ->
        [0] { "" }
       *[other] { " " }Desde ahí: { $card }.
    }
kumite-page-meets-edge = (contra el borde)
kumite-page-three = Tres seguidas
kumite-page-miss = Fallo
kumite-page-free = Libre
kumite-page-how =
    { $prompt ->
        [turn]
            { $posture ->
                [down] En el suelo no puedes andar. Levántate o elige una carta que sirva desde el suelo.
                [held] Inmovilizado no puedes andar. Forcejea, intenta zafarte o elige una carta que sirva así.
                [holding] Mientras sujetas al rival no puedes andar. Elige una carta o suéltalo.
               *[standing] Elige una carta o una casilla a la que ir. Desde las marcas oscuras llegas a atacar.
            }
        [mulligan] Marca las cartas que quieras cambiar, o quédate la mano. Después, confirma.
        [whole] Quédate la mano o cámbiala entera. Después, confirma.
        [discard] Marca las cartas que quieras descartar, o quédate la mano. Después, confirma.
        [give-up] Marca lo que vas a descartar y confirma.
        [ability-target] Elige una casilla marcada del tatami y confirma.
        [face] Elige una flecha del tatami y confirma.
        [give-way] Elige una flecha del tatami y confirma.
       *[other] { "" }
    }
kumite-page-turn =
    { $posture ->
        [down] Estás en el suelo, con { $ap } PA.
        [held] Te inmovilizan, y tienes { $ap } PA.
        [holding] Inmovilizas al rival, y tienes { $ap } PA.
       *[standing] Tu turno: { $ap } PA y { $mp } PM.
    }
kumite-page-planned = Aún sin enviar. Quedan { $ap } PA y { $mp } PM: sigue o confirma.
kumite-page-attacked = Te atacan con { $card } (oportunidad { $opportunity }, zona { $colour }). ¿Te defiendes?
kumite-page-could-play = Aún tienes { $ap } PA y una carta que podrías jugar.
kumite-page-commit =
    { $kind ->
        [play] Jugar la carta
        [defend] Defender
        [no-defence] No defender
        [end-turn] Terminar ya
        [step] Ir
       *[other] Confirmar
    }
kumite-page-give-up =
    { $kind ->
        [exchange] Cambiar
       *[discard] Descartar
    } { $count ->
        [one] una carta
       *[other] { $count } cartas
    }
kumite-page-marked-enough = No puedes marcar más de { $left }. Desmarca antes alguna.
kumite-page-sum = Éxitos: { $own } contra { $rivals }.
kumite-page-sum-of-hit =
    Éxitos: { $own } contra { $rivals }. { $own } − { $rivals }{ $bonus ->
        [0] { "" }
       *[other] { " " }{ $sign } { $bonus } (modificadores)
    } = { $impacts }.

## Basic actions

kumite-page-actions = Acciones
kumite-page-basic =
    { $kind ->
        [turn] Girar
        [drop] Tirarse
        [rise] Levantarse
        [momentum] Impulso
        [recover] Recuperar
        [guard] En guardia
        [struggle] Forcejear
        [escape] Zafarse
       *[release] Soltar
    }
kumite-page-basic-text =
    { $kind ->
        [turn] Te encaras hacia otro lado, a cambio de PM.
        [drop] Vas al suelo, mirando hacia donde quieras.
        [rise] Te pones de pie, mirando hacia donde quieras.
        [momentum] +1 PM. Tiene que ser lo primero de tu turno.
        [recover] +1 de Stamina, como primera acción del turno. Después puedes moverte, pero no atacar.
        [guard] Dejas que el rival vaya primero y ganas +1 dado de Destreza en esta ronda.
        [struggle] +1 dado de Reflejos en esta ronda, para defenderte y para zafarte.
        [escape] Tus Reflejos deben superar la Destreza de quien te inmoviliza.
       *[release] Sueltas al rival y tu turno termina.
    }

## Odds

kumite-page-detail = Detalles y probabilidades
kumite-page-enlarge = Ver con detalle
kumite-page-against =
    { $against ->
        [opposed] Probabilidad de éxito
        [any-card] Acierto con defensa simple
        [card] Te da, con esta
       *[none]
            { $defending ->
                [yes] Te da, sin carta
               *[no] Acierto sin defensa
            }
    }
kumite-page-plain-defence = Como no ves la mano del rival, se supone una defensa simple: una carta sin efectos, en amarillo y sin arte marcial que la favorezca.
kumite-page-knockout = K.O.
kumite-page-ring-out = Fuera
kumite-page-knockdown = Derribo
kumite-page-dice =
    { $sizes } { $count ->
        [one] dado
       *[other] dados
    }

## Setting up, the calculator and the summary

kumite-page-roll-mat = A los dados
kumite-page-roll-mat-text = Dos dados deciden el tatami.
kumite-page-deck-of-seat =
    { $index ->
        [0] Mazo del local
       *[1] Mazo del visitante
    }
kumite-page-own-deck = Elegir al conocer el tatami
kumite-page-deck-of = Mazo de { $name }
kumite-page-see-deck = Ver el mazo
kumite-page-see-named-deck = Ver las cartas de: { $name }
kumite-page-first-deck-text = El mazo con el que se comparan los demás.
kumite-page-see-rivals-deck = Ver el mazo de { $seat }
kumite-page-build-deck = Construye tu propio mazo en el taller
kumite-page-attack-dice = Dados de Destreza del atacante
kumite-page-defence-dice = Dados de Reflejos del defensor
kumite-page-resistance-dice = Dados de Resistencia del defensor
kumite-page-bonus = Bonificación de impacto, menos lo absorbido
kumite-page-saves = Impactos que salva cada éxito de Resistencia
kumite-page-attack-zone = Zona del ataque
kumite-page-defence-zone = Zona de la defensa (amarilla si no hay carta)
kumite-page-house-rules = Reglas de la casa
kumite-page-colour =
    { $zone ->
        [green] Verde
        [red] Roja
       *[yellow] Amarilla
    }
kumite-page-to-hit = de acertar
kumite-page-mean-damage = de daño medio
kumite-page-calculator-note = Probabilidad de cada cantidad de daño, antes de la tirada de lesión. Indica los dados que se tiran de verdad: sin carta de defensa, la mitad de los Reflejos, redondeando hacia arriba.
kumite-page-fractions = Fracciones exactas
kumite-page-dealt = Daño causado

## Abilities

kumite-page-tokens =
    { $count ->
        [one] 1 ficha
       *[other] { $count } fichas
    }
kumite-page-shown = Cartas vistas ({ $count })
kumite-page-abilities = Habilidades
kumite-page-counted = También se cuenta: { $ability }.
kumite-page-optional-left-out = Las probabilidades suponen que nadie usa una habilidad opcional ni responde con una carta.
kumite-page-impacts = Impactos
