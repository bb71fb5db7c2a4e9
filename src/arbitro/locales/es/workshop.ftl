## Problemas de cualquier archivo

workshop-refused =
    { $count ->
        [one] Este contenido tiene un problema. Ábrelo en el taller para ver dónde.
       *[other] Este contenido tiene { $count } problemas. Ábrelo en el taller para ver dónde.
    }
workshop-at-line = línea { $line }
workshop-did-you-mean = ¿Querías decir «{ $suggestion }»?
workshop-more-problems = Hay más problemas. Corrige primero estos.
workshop-too-large = El archivo es demasiado grande. El límite es de { $kilobytes } kB.
workshop-not-text = Esto no es texto en UTF-8, UTF-16 ni Windows-1252.
workshop-not-a-choice = «{ $value }» no es una de las opciones: { $choices }.
workshop-unknown-name = No hay nada que se llame «{ $value }».
workshop-invalid =
    { $problem ->
        [missing] Falta este dato.
        [low] Debe ser como mínimo { $limit }.
        [high] Debe ser como máximo { $limit }.
        [few] Necesita al menos un elemento.
        [many] Puede haber como máximo { $limit }.
        [empty] No puede quedar vacío.
        [long] Puede tener como máximo { $limit } caracteres.
        [pattern] Debe seguir el patrón { $limit }.
        [whole] Debe ser un número entero.
        [number] Debe ser un número.
        [text] Debe ser texto.
        [switch] Debe ser true o false.
       *[other] Aquí no cabe un valor de este tipo.
    }
workshop-bad-id = «{ $value }» no sirve como id. Usa hasta 48 minúsculas sin tilde, cifras y guiones.
workshop-bad-pattern =
    { $kind ->
        [zone] «{ $value }» no es una zona. Escribe hasta siete filas de hasta siete casillas (G verde, Y amarilla, R roja, un punto, o ^ para el luchador), separadas por /.
        [colour] «{ $value }» no es un color como #e5484d.
       *[other] «{ $value }» no es una casilla como c3.
    }

## Paquetes

workshop-not-toml = Esto no es TOML válido: { $text }
workshop-toml-twice = Esto se define por segunda vez: { $text }
workshop-too-deep = Esto tiene más niveles de los que caben en un paquete.
workshop-pack-too-new = Este paquete es de un Árbitro posterior. Este lee hasta el formato { $supported }: actualízalo.
workshop-pack-needs-format = Un paquete empieza por format = { $format }.
workshop-pack-needs-game = Un paquete indica su juego: game = "kumite" o game = "takkure".
workshop-pack-needs-name = Un paquete necesita un nombre, en una línea, de hasta { $limit } caracteres.
workshop-unknown-key = Aquí no hay ninguna clave que se llame «{ $value }».
workshop-needs-table = Esto debe ser una tabla.
workshop-not-house = «{ $value }» no es contenido de la casa, así que no se puede excluir.
workshop-without-needs-list = Esto debe ser una lista de ids, o "all".
workshop-left-out = Aquí hace falta «{ $value }», pero el paquete lo excluye.
