## Dados de verdad: quién tira, para qué y contra qué

takkure-roll-coin = Lanza una moneda. Escribe 1 si saca primero el equipo local, o 2 si saca el visitante.
takkure-roll-scatter = Cualquiera de los dos tira un d12 para ver hacia qué flecha de la plantilla se dispersa el balón.
takkure-roll-injury = { $player } ({ $seat }) tira un d12 en la tabla de lesiones general.
takkure-roll-serious_injury = { $player } ({ $seat }) tira un d12 en la tabla de lesiones graves.
takkure-roll-pass = { takkure-dice-who } para pasar{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-reception = { takkure-dice-who } para recibir el pase{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-pick_up = { takkure-dice-who } para recoger el balón{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-dodge = { takkure-dice-who } para esquivar{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-charge = { takkure-dice-who } para percutir{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-try = { takkure-dice-who } para ensayar{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-tackle = { takkure-dice-who } para placar al portador{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-steal = { takkure-dice-who } para robar el balón{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-kick = { takkure-dice-who } para el saque{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-catch = { takkure-dice-who } para coger el saque{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-stay_up = { takkure-dice-who } para mantenerse en pie{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-resistance = { takkure-dice-who } para resistir una magulladura{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-intelligence = { takkure-dice-who } para una tirada de INT{ takkure-dice-target }{ takkure-dice-rivals }.
takkure-roll-body = { takkure-dice-who } para la tirada de TCO por su vértebra fracturada{ takkure-dice-target }{ takkure-dice-rivals }.

takkure-dice-who =
    { $player } ({ $seat }) { $again ->
        [yes] vuelve a tirar
       *[no] tira
    } { $count ->
        [one] un d12
       *[other] { $count } d12
    }
takkure-dice-target =
    { $target ->
        [0] , y ningún resultado le vale
        [1] , y necesita un 1
       *[other] , y necesita { $target } o menos
    }
takkure-dice-rivals =
    { $opposition ->
        [to_roll] , contra { $rival_players }
        [failed] , tras el fallo de { $rival_players }
        [success] , contra el { $to_beat } de { $rival_players }
        [critical] , contra el crítico de { $rival_players }
       *[none] {""}
    }

## `arbitro odds takkure`

cli-help-odds-takkure-scrum = Una melé contra dos, tres o cuatro rivales, con sus desempates.
cli-help-odds-takkure-split = Tus dados repartidos contra dos, tres o cuatro rivales.
cli-odds-takkure-reroll = Repetir un fallo: 0 nunca, 12 siempre, o el objetivo de la tirada de INT que lo permite.
cli-odds-takkure-criticals = Si sacar justo el objetivo es un crítico.
cli-odds-takkure-highest-target = El máximo que puede contar un objetivo.
cli-odds-takkure-against-reroll = Como --reroll, para el rival.
cli-odds-takkure-against-rolled = El mejor dado del rival, si ya ha tirado.
cli-odds-takkure-share = Tus dados contra el primer rival; el resto, contra el segundo. Si falta, se elige el mejor reparto.
cli-odds-takkure-second = El número del segundo rival, con sus modificadores.
cli-odds-takkure-second-dice = Los dados que tira el segundo rival.
cli-odds-takkure-second-reroll = Como --reroll, para el segundo rival.
cli-odds-takkure-third = El número del tercer rival, con sus modificadores.
cli-odds-takkure-third-dice = Los dados que tira el tercer rival.
cli-odds-takkure-third-reroll = Como --reroll, para el tercer rival.
cli-odds-takkure-fourth = El número del cuarto rival, con sus modificadores.
cli-odds-takkure-fourth-dice = Los dados que tira el cuarto rival.
cli-odds-takkure-fourth-reroll = Como --reroll, para el cuarto rival.
cli-outcome-all-fail = Fallan todos
cli-outcome-nobody-wins = No gana nadie
