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
ability-page-fixed = solo este número
ability-page-a-number = el número
ability-page-number = { $label } (número)
ability-page-comparison = Comparación

## El editor

ability-page-title = Qué hace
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
ability-page-always =
    { $card ->
        [yes] mientras esté en juego
       *[no] siempre
    }
ability-page-new = Añadir una habilidad
ability-page-new-requirement = Añadir un requisito
ability-page-new-printed = Escribir un texto impreso
ability-page-printed = Texto impreso
ability-page-printed-help = Para lo que no se puede decir con los menús. El texto se muestra en la partida, y los jugadores acuerdan sus ajustes. Los bots y el laboratorio dejan fuera esta entrada.

## La página de referencia

ability-page-reference =
    { $name }: las palabras de las habilidades

    Estas son todas las palabras que ofrecen los menús del taller, y que puede usar una hoja de
    cálculo o un paquete. Puedes escribir cada una por su nombre o por su id. Un asterisco señala un
    valor obligatorio. En una celda, las partes de una habilidad se separan con punto y coma, y las
    habilidades con una barra vertical: `cuando: …; si: …; coste: …; efecto: …, … | cuando: …`.
    Los valores de una palabra van entre paréntesis, tras su nombre.

    `python tools/list_words.py` escribe esta página a partir de la tabla de palabras del juego.
