## En la mesa

ability-page-use = Usarla
ability-page-adjustment = Ajuste
ability-page-propose = Proponer
ability-page-in-force = En vigor
ability-page-on = { $piece }: { $ability }
ability-page-left-out =
    { $count ->
        [one] Los bots no saben resolver un texto impreso, así que esto se queda fuera de una partida contra uno: { $names }.
       *[other] Los bots no saben resolver un texto impreso, así que todo esto se queda fuera de una partida contra uno: { $names }.
    }

## Los menús

ability-page-group =
    { $group ->
        [condition] Condiciones
        [quantity] Comparar una magnitud
        [effect] Efectos
        [modifier] Modificadores
       *[structure] Combinaciones
    }
ability-page-empty =
    { $kind ->
        [required] elige…
        [term] cualquiera
        [id] cualquiera
        [duration] lo habitual
        [condition] + condición
        [trigger] + en respuesta a…
        [number] sin límite
       *[other] nada
    }
ability-page-add =
    { $kind ->
        [cost] + coste
        [condition] + condición
       *[effect] + efecto
    }
ability-page-a-number = el número
ability-page-number = { $label } (número)
ability-page-comparison = Comparación

## El editor

ability-page-title = Habilidades
ability-page-numbered = Habilidad { $number }
ability-page-clause =
    { $clause ->
        [when] Cuándo
        [if] Solo si
        [may] Su jugador puede no usarla
        [cost] Coste
        [repeat] Veces seguidas
        [limit] Límite
        [per] por
       *[do] Efecto
    }
ability-page-always = siempre
ability-page-new = Añadir una habilidad
ability-page-new-requirement = Añadir un requisito
ability-page-new-printed = Escribir un texto impreso
ability-page-printed = Texto impreso
ability-page-printed-help = Para lo que no se puede decir con los menús. El texto se muestra en la partida, y los jugadores acuerdan sus ajustes. Los bots y el laboratorio dejan fuera esta entrada.
ability-page-stray = Una palabra tachada no encaja aquí. Cámbiala, o cambia «Cuándo».
