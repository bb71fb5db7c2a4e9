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

## Paquetes

workshop-pack-too-new = Este paquete es de un Árbitro posterior. Este lee hasta el formato { $supported }: actualízalo.
workshop-pack-needs-format = Un paquete empieza por format = { $format }.
workshop-pack-needs-game = Un paquete indica su juego, con game = "…". Elige entre: { $choices }.
workshop-pack-bad-house = Esto debe ser el número de una edición del contenido de la casa, como 1.
workshop-pack-needs-name = Un paquete necesita un nombre, en una línea, de hasta { $limit } caracteres.
workshop-unknown-key = Aquí no hay ninguna clave que se llame «{ $value }».
workshop-needs-table = Esto debe ser una tabla.
workshop-not-house = «{ $value }» no es contenido de la casa, así que no se puede excluir.
workshop-without-needs-list = Esto debe ser una lista de ids, o "all".
workshop-no-sides = Así no quedaría nadie con quien jugar. Añade antes un bando tuyo, con todo lo que necesite.
workshop-left-out = Aquí hace falta «{ $value }», pero el paquete lo excluye.
workshop-also-left-out = También se excluyen, porque necesitan algo que el paquete excluye: { $names }.
workshop-earlier-house = Este paquete no encaja con el contenido actual de la casa (edición { $today }), así que conserva la edición { $used }. No pierde nada, y pasará a la actual en cuanto encaje.

## Hojas de cálculo

workshop-more-notes = Hay más avisos como estos.
workshop-not-xlsx = No se puede abrir como libro de cálculo. Guárdalo como .xlsx o CSV, sin contraseña.
workshop-unpacks-too-large = Este libro es demasiado grande una vez descomprimido. El límite es de { $kilobytes } kB.
workshop-too-many-sheets = Un libro puede tener como máximo { $limit } hojas.
workshop-too-many-rows = Es demasiado largo. El límite es de { $limit } filas.
workshop-open-quote = Aquí hay unas comillas que no se cierran donde acaba su celda.
workshop-no-header = No se encuentra la fila de encabezados. Necesita columnas como Nombre, { $columns }: mira las plantillas.
workshop-section-full = { $section }: en un paquete caben como máximo { $limit }, y esta fila ya no cabe.
workshop-no-rows = No hay filas debajo de los encabezados.
workshop-hidden-sheet = Esta hoja está oculta, así que no se ha leído.
workshop-other-sheet = Esta hoja no se ha leído: no tiene encabezados que encajen.
workshop-title-row = «{ $value }» se ha tomado por un título.
workshop-skipped-row = La fila «{ $value }» no es una entrada, así que no se ha leído.
workshop-unknown-column = No existe esta columna.
workshop-ignored-column = Esta columna no es de las nuestras, así que no se ha leído.
workshop-unheaded-column = La columna que contiene «{ $value }» no tiene encabezado, así que no se ha leído.
workshop-column-twice = Una columna anterior ya contiene este dato.
workshop-missing-column = Falta esta columna.
workshop-extra-cell = «{ $value }» queda más allá del último encabezado. Si una celda contiene una coma o un punto y coma, ponla entre comillas.
workshop-broken-cell = Esta fórmula no tiene valor ({ $value }). Calcula el libro y vuelve a guardarlo, o escribe el valor.
workshop-no-name = Esta fila no tiene nombre.
workshop-row-twice = Es la misma entrada que la de la línea { $line }. Quita una, o dale a cada una su propio id.
workshop-ambiguous-name = «{ $value }» es el nombre de varias entradas. Escribe en su lugar una de estas: { $choices }.
workshop-not-whole = «{ $value }» no es un número entero.
workshop-not-numbers = «{ $value }» no es una lista de números como 1 2.
workshop-range-unsure = «{ $value }» puede significar { $a } y { $b }, o todos del { $a } al { $b }. Escribe cada número, separados por espacios.
workshop-not-pair = «{ $value }» no es una pareja de números como 6/3.
workshop-not-switch = «{ $value }» no es ni sí ni no.
workshop-bad-phrase = En «{ $value }» no se entiende «{ $part }». Las palabras válidas están en la hoja Términos de la plantilla xlsx.
workshop-half-phrase = A «{ $value }» le falta una parte: debe decir qué ocurre, y cuándo o a quién.
workshop-is-date = La hoja de cálculo lo ha convertido en una fecha ({ $value }). Da formato de texto a la columna y vuelve a escribirlo.
workshop-date-unsure = Excel lo ha convertido en una fecha ({ $value }), que pudo ser { $a }/{ $b } o { $b }/{ $a }. Da formato de texto a la columna y vuelve a escribirlo, o indica cómo ordena las fechas tu Excel (--dates day-first o month-first).
workshop-date-recovered = La hoja de cálculo lo había convertido en una fecha ({ $value }). Se ha leído como { $as }.
workshop-csv-needs-sheet = Un archivo CSV contiene una sola hoja. Indica cuál: { $choices }.
workshop-unknown-sheet = No hay ninguna hoja que se llame «{ $name }». Elige entre: { $choices }.
workshop-guide-title = Términos
workshop-guide-header = Hoja|Columna|Palabra|Clase|Admite|Se lee

## Listas de mazos

workshop-bad-copies = «{ $value }» no es un número de copias.
workshop-too-many-copies = Con «{ $value }» hay { $count } copias de esta carta, y un mazo puede llevar { $limit }.
workshop-no-copies = «{ $value }» no lleva número de copias, a diferencia de las demás líneas.
workshop-deck-size = Un mazo tiene exactamente { $size } cartas, y esta lista tiene { $count }.
workshop-stray-line = Ninguna carta se llama «{ $value }». Si es un título o un comentario, empiézalo por #.
workshop-deck-heading = «{ $value }» se ha tomado por un título, y las cartas que le siguen se han contado en el mazo.
workshop-section-set-aside =
    { $count ->
        [one] «{ $value }» no forma parte del mazo, así que su carta se ha dejado fuera.
       *[other] «{ $value }» no forma parte del mazo, así que sus { $count } cartas se han dejado fuera.
    }
workshop-section-counted =
    { $count ->
        [one] No se entiende el título «{ $value }», y su carta se ha contado en el mazo.
       *[other] No se entiende el título «{ $value }», y sus { $count } cartas se han contado en el mazo.
    } Para dejar fuera una sección, titúlala «Banquillo:».
workshop-card-set-aside = «{ $value }» está marcada como ajena al mazo, así que se ha dejado fuera.
workshop-remarks-not-read = No se han leído las ediciones ni las notas que acompañan a los nombres, como «{ $value }».
workshop-no-decks = En { $game } no se construyen mazos.
workshop-unknown-deck = Este luchador no tiene ningún mazo que se llame «{ $name }». Elige entre: { $choices }.

## La línea de órdenes

cli-help-deck-list = Enumera los luchadores, cada uno con sus mazos adicionales.
cli-help-deck-import = Lee una lista y da ese mazo a un luchador de un paquete.
cli-help-deck-export = Escribe el mazo de un luchador como una lista.
cli-help-deck-check =
    Lee una lista y comprueba que es un mazo legal.
    La lista puede ser texto, CSV o xlsx, con los nombres en cualquiera de los dos idiomas.
cli-help-pack-check = Comprueba un paquete y enumera lo que cambia.
cli-help-pack-schema = Escribe el JSON Schema de los paquetes de un juego.
cli-help-pack-template = Crea una hoja de cálculo para rellenar, con algunas filas de ejemplo.
cli-help-pack-import =
    Añade a un paquete las filas de archivos CSV o xlsx.
    Si alguna fila tiene un problema, no se escribe nada.
cli-help-pack-export = Exporta el contenido como CSV, como xlsx o como un paquete que no depende del contenido de la casa.
cli-help-pack-print = Crea páginas A4 con cartas y perfiles, para imprimirlas desde el navegador.
workshop-arg-fighter = El id o el nombre de un luchador.
workshop-arg-deck = La lista del mazo, o - para la entrada estándar.
workshop-arg-pack = El paquete (.toml).
workshop-arg-sheets = Uno o varios archivos CSV o xlsx.
workshop-flag-sheet = Solo esta hoja, por ejemplo cards. En CSV es obligatoria.
workshop-flag-output = El archivo que se crea. Su extensión decide el formato.
workshop-flag-into = El paquete que se amplía o se crea. Sin esta opción, se escribe en pantalla un paquete nuevo.
workshop-flag-name = El nombre del paquete.
workshop-flag-without-house = Excluye las entradas de la casa de cada clase que se importa.
workshop-flag-dates = Cómo ordena las fechas tu Excel, para recuperar un 6/3 que haya convertido en fecha: day-first o month-first.
workshop-flag-side = Solo este luchador con sus mazos, o este equipo con sus cartas.
workshop-flag-deck = Solo las cartas de esta lista.
workshop-flag-which-deck = Uno de sus mazos adicionales, por su id o su nombre.
workshop-flag-deck-name = El nombre del mazo adicional que se añade o se sustituye. Sin esta opción, se sustituye su primer mazo.
workshop-flag-deck-into = El paquete que se modifica o se crea.
workshop-flag-own = Solo lo que el paquete añade o cambia.
workshop-note = Aviso: { $note }
workshop-deck-is-legal = Un mazo legal: { $count } cartas, { $different } distintas.
workshop-pack-is-valid = «{ $name }» es un paquete válido para { $game }.
workshop-section-changes = { $section }: altas { $added }, cambios { $changed }, bajas { $removed }.
workshop-change =
    { $kind ->
        [added] Se añade
        [removed] Se queda fuera
       *[changed] Cambia
    }
workshop-no-changes = Todas las filas dicen lo que ya hay en el paquete, así que no cambia nada.
workshop-section-read = { $section }: { $count } en total.
workshop-written = Se ha escrito { $file }.
workshop-kept-comments = No se han podido conservar algunos comentarios, así que el archivo anterior queda guardado como { $file }.
workshop-bad-ending = «{ $file }» debe terminar en una de estas extensiones: { $choices }.
workshop-other-game = Este paquete es para { $found }, no para { $wanted }.
workshop-nothing-to-print = Así no queda nada que imprimir.

## Cartas impresas

workshop-print-note = Imprime al 100 %: cada carta mide 63×88 mm. Árbitro es una edición no oficial.
workshop-print-house = contenido de la casa de Árbitro
