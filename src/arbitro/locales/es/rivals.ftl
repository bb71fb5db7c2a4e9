## Refusals

no-aids = Las partidas puntuables y las de torneo no tienen pistas ni permiten deshacer.
challenges-are-online = Solo una partida en línea puede ser puntuable u ofrecerse como reto.
listed-or-direct = Un reto está abierto a todos o va dirigido a un jugador, pero no ambas cosas.
rated-needs-house-content = Solo puntúan las partidas con el contenido de la casa. Quita el paquete, o haz que no sea puntuable.
rated-seat-stays = El asiento de una partida puntuable no cambia de jugador. Para jugar desde otro dispositivo, elige «Añadir un dispositivo» en Mi jugador.
no-such-player = No se encuentra a este jugador. Puede que se haya ido, o que su página sea privada.
that-is-you = No puedes ser tu propio rival.
rival-unavailable = No puedes jugar con este jugador, porque uno de los dos ha bloqueado al otro.
challenge-gone = Este reto ya se ha aceptado o se ha retirado.
too-many-challenges = Tienes { $limit } retos en espera, que es el máximo. Retira alguno antes.
too-many-blocks = Has bloqueado a { $limit } jugadores, que es el máximo. Desbloquea a alguno antes.

## Challenges

rivals-title = Buscar rival
rivals-about = Retos abiertos, partidas puntuables y clasificación.
rivals-new = Lanzar un reto
rivals-none = Ahora mismo nadie busca partida. Lanza un reto y los demás lo verán aquí.
rivals-nameless = Jugador sin nombre
rivals-challenged = { $name } te reta
rivals-accept = Aceptar
rivals-withdraw = Retirar
rivals-rated =
    { $rated ->
        [yes] Puntuable
       *[no] Amistosa
    }
rivals-rated-help = Cambia tu puntuación, y no tiene pistas ni permite deshacer.
rivals-list-match = Ofrecerla a cualquiera
rivals-list-match-help = Aparece con tu nombre en «Buscar rival». Si no, solo se llega a ella con tu enlace.
rivals-direct = Un reto para { $name }.
rivals-waiting =
    { $kind ->
        [open] Tu reto aparece en «Buscar rival». La partida empieza en cuanto alguien lo acepte, así que no te alejes.
        [direct] Tu rival verá el reto en su página de inicio. La partida empieza en cuanto lo acepte.
        [declined] Han rechazado tu reto.
       *[event] La partida empieza en cuanto tu rival la abra desde la página del torneo.
    }
rivals-ranking = Clasificación
rivals-ranking-help = Solo aparece quien lo ha elegido, por orden de su puntuación menos el margen.

## A player's page

rivals-record = Mis resultados y puntuación
rivals-listed = Aparecer en público
rivals-listed-help = Sales en la clasificación, y cualquiera puede ver esta página y retarte.
rivals-private = Los resultados de este jugador son privados.
rivals-challenge = Retar
rivals-block = Bloquear
rivals-unblock = Desbloquear
rivals-block-help = Si bloqueas a un jugador, ninguno puede retar al otro, y no podrá apuntarse a tus torneos.
rivals-blocks = Jugadores bloqueados
rivals-rating = Puntuación
rivals-rating-help =
    { $count ->
        [one] Tras 1 partida puntuable.
       *[other] Tras { $count } partidas puntuables.
    } El margen se estrecha con cada una.
rivals-against =
    { $bots ->
        [yes] Contra bots
       *[no] Contra personas
    }
rivals-history = Historial
rivals-no-history = Aún no hay ninguna partida terminada.
rivals-more = Ver más
rivals-outcome =
    { $outcome ->
        [won] Victoria
        [lost] Derrota
       *[drawn] Empate
    }
rivals-at-table = en mesa
