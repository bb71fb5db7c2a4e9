## Players and places

takkure-not-in-team = «{ $name }» no es ninguno de los cuatro jugadores de este equipo.
takkure-off-the-pitch = { $player } no está en el campo.
takkure-named-twice = { $player } aparece dos veces.
takkure-leaves-the-pitch = Nada puede salirse del campo.
takkure-too-far = Son { $inches }″, y { $player } puede mover { $limit }″.
takkure-place-taken = Ese sitio lo ocupa { $player }.
takkure-no-way = { $player } no llega hasta ahí con { $limit }″ rodeando a los demás.
takkure-way-blocked = { $player } está en medio y hay que dar un rodeo.
takkure-one-turn = El primer movimiento admite un solo giro.
takkure-push-too-far = { $player } debe apartarse lo mínimo, a un sitio libre.

## Setting up

takkure-bad-line-up = La alineación lleva un delantero, un medio melé, un ala y un zaguero de la plantilla del equipo.
takkure-bad-plays = Elige exactamente { $count } jugadas colectivas de tu equipo.
takkure-place-everybody = Coloca a todos los jugadores que siguen en el partido, y a nadie más.
takkure-off-the-line = { $player } debe tocar la línea de saque sin sobrepasarla.
takkure-outside-own-half = { $player } debe quedar por completo en tu mitad del campo.
takkure-bases-overlap = La peana de { $player } se montaría sobre otra.
takkure-template-outside = Toda la plantilla debe quedar entre las líneas de saque y de anotación del receptor, a más de 1″ de ellas y de los bordes.
takkure-ball-does-not-fit = El balón no cabe ahí.
takkure-only-moves = Antes del saque, los jugadores solo pueden moverse.
takkure-too-far-to-catch = { $player } debe estar a menos de 2″ del balón.

## Actions

takkure-is-down = { $player } está en el suelo.
takkure-not-down = { $player } no está en el suelo.
takkure-not-tired = { $player } no tiene ningún token de fatiga al que afecte esto.
takkure-not-carrier = { $player } no lleva el balón.
takkure-has-ball = { $player } ya lleva el balón.
takkure-carrier-stays-down = { $player } no puede levantarse mientras lleve el balón.
takkure-nobody-to-tackle = Solo se puede placar al portador, y si está en pie.
takkure-no-move-with-that = El defensor que se levanta o descansa no puede moverse.
takkure-one-move = Con dos tokens de fatiga activos, { $player } solo puede mover una vez por activación.
takkure-short-of-line = La peana de { $player } debe tocar o rebasar la línea de anotación rival.
takkure-not-tackled = Nadie ha declarado un placaje contra { $player }.
takkure-ball-not-touched = { $player } no ha tocado el balón ni al compañero que lo lleva.
takkure-pass-to-self = { $player } es quien da el pase.
takkure-forward-pass = { $player } está por delante del balón, y no se puede pasar hacia delante.
takkure-no-receiver = No hay ningún compañero en pie a la altura del balón o por detrás.
takkure-not-on-move = El pase debe salir de un punto del movimiento de { $player }.
takkure-no-split = Esta tirada se enfrenta a todos los rivales a la vez y sus dados no se reparten.
takkure-bad-split = Nombra una vez a cada rival que se enfrenta a esta tirada y reparte exactamente { $count } dados.

## Cards and team tokens

takkure-card-not-held = No tienes esa carta en la mano.
takkure-wrong-moment =
    { $moment ->
        [activation] { $card } se juega en ataque, antes de la primera acción.
        [defence] { $card } se juega en defensa, antes de dar las órdenes.
        [roll] { $card } se juega justo antes de tirar una segunda acción, un placaje o un robo.
        [response] { $card } se juega en respuesta a lo que indica. Se te preguntará entonces.
       *[failure] { $card } se juega tras fallar una tirada.
    }
takkure-card-not-allowed = { $player } no puede jugar { $card } ahora: no cumple lo que pide, o una habilidad lo prohíbe.
takkure-card-not-now = Ahora mismo nadie cumple lo que pide { $card }.
takkure-forbidden = Una habilidad le prohíbe eso a { $player }.
takkure-card-useless = { $card } no le serviría de nada ahora a { $player }.
takkure-card-no-use-now = { $card } no serviría de nada ahora.
takkure-play-not-chosen = Esa no es una de las jugadas colectivas que elegiste.
takkure-play-used = { $play } ya se ha usado; vuelve en el próximo saque de centro.
takkure-play-needs-ball = Para una jugada colectiva, uno de tus jugadores debe llevar el balón.
takkure-play-partners =
    { $count ->
        [one] { $play } necesita un compañero en pie además del portador.
       *[other] { $play } necesita { $count } compañeros en pie además del portador.
    }
takkure-not-in-play = La jugada colectiva le pide otra cosa a { $player }.
takkure-not-the-receiver = En este paso de la jugada, el pase no va a { $player }.
takkure-boost-too-big = Esta tirada admite como mucho +{ $most } con tokens de equipo.
takkure-too-few-tokens = Tokens de equipo necesarios para eso: { $count }.
takkure-not-discarded = Esa carta no está en tus descartes.

## Content and positions

takkure-content-unknown = { $field }: no hay ninguna entrada llamada «{ $name }».
takkure-content-same-id = { $field }: hay una jugada individual con el mismo identificador.
takkure-content-no-landing = { $field }: la plantilla debe caber entre la línea de saque y la de anotación, con más de 1″ de margen por cada lado.
takkure-content-no-effect = { $field }: necesita al menos una habilidad que haga algo.
takkure-content-no-trigger = { $field }: una carta que se juega en respuesta debe decir a qué. Ponle el desencadenante «para jugar», con el momento al que responde.
takkure-content-steps = { $field }: una jugada colectiva tiene una sola habilidad con el desencadenante «jugar», sin condición, coste ni límite. Sus pasos van directamente entre los efectos de esa habilidad.
takkure-content-receiver = { $field }: nadie puede pasarse a sí mismo.
takkure-content-step-ball = { $field }: solo quien lleva el balón puede pasar, esquivar, percutir o ensayar, y solo otro puede recogerlo.
takkure-content-step-contact = { $field }: esquivar o percutir debe ser la primera tirada de la jugada.
takkure-content-too-many = { $field }: un equipo tiene como mucho { $players } jugadores y { $most } cartas de cada tipo.
takkure-content-no-position = { $field }: el equipo no tiene a nadie para la posición «{ $position }».
takkure-bad-position =
    { $problem ->
        [nobody] { $field }: el equipo necesita a alguien en el campo.
        [cards] { $field }: hay una carta repetida o que el equipo no tiene.
        [injury] { $field }: esa lesión duradera no existe.
        [outside] { $field }: queda fuera del campo.
        [overlap] { $field }: esta peana se monta sobre otra.
        [attacker] { $field }: ataca el equipo que lleva el balón.
       *[carrier] { $field }: indica un jugador que esté en el campo, como «home:wing».
    }
