## Paquetes

workshop-title = Taller
workshop-lead = Construye mazos, inventa luchadores, equipos y cartas, o introduce los de tu juego de mesa. Tu trabajo se guarda en paquetes, con los que puedes jugar, experimentar en el laboratorio, imprimir y compartir.
workshop-use-title =
    { $use ->
        [own] ¿Tienes el juego?
        [design] ¿Diseñas?
       *[print] Imprime y juega
    }
workshop-use-text =
    { $use ->
        [own] Nuestros perfiles y cartas son contenido de la casa. Escribe los auténticos o importa una hoja de cálculo, y corrige nuestras reglas.
        [design] Cambia una carta y verás su texto al momento. Después, el laboratorio te dice si es demasiado fuerte.
       *[print] Las cartas y los perfiles se imprimen a 63×88 mm en A4, con marcas de corte, en español o en inglés.
    }
workshop-new-pack = Nuevo paquete de { $game }
workshop-my-pack = Mi { $game }
workshop-pack-name = Nombre del paquete
workshop-import-pack = Importar un paquete
workshop-copy-of = { $name } (copia)
workshop-kept-here = Los paquetes se guardan en este navegador. Expórtalos para tener una copia o para compartirlos.
workshop-delete-pack = «{ $name }» se borrará de este navegador. Las partidas que lo usaron conservan su contenido.
workshop-all-packs = Todos los paquetes
workshop-edit = Editar
workshop-rename = Cambiar el nombre
workshop-import = Importar
workshop-export = Exportar
workshop-duplicate = Duplicar
workshop-delete = Borrar
workshop-play = Jugar
workshop-to-lab = Laboratorio
workshop-tabs = Partes del paquete
workshop-tab =
    { $id ->
        [decks] Mazos
        [teams] Equipos
        [plays] Jugadas
        [rules] ⚙ Reglas de la casa
        [files] Importar y exportar
        [print] Imprimir
       *[other] { workshop-term-section }
    }

## Entradas

workshop-about =
    { $id ->
        [decks] Elige al luchador cuyo mazo quieres construir.
        [rules] Donde la hoja de referencia calla, estas son nuestras suposiciones. Cámbialas para que coincidan con tu reglamento.
       *[other] Toca para editar, o crea algo tuyo.
    }
workshop-new =
    { $id ->
        [fighters] Nuevo luchador
        [arts] Nueva arte marcial
        [mats] Nuevo tatami
        [teams] Nuevo equipo
        [plays] Nueva jugada
        [skills] Nueva habilidad
       *[other] Nueva carta
    }
workshop-origin =
    { $origin ->
        [own] Contenido tuyo
       *[changed] Con cambios
    }
workshop-search = Buscar
workshop-none-found = No hay coincidencias.
workshop-use-house = Incluir lo que trae la casa
workshop-put-back = Fuera del paquete; recuperar:
workshop-leave-out = Excluir
workshop-restore = Restaurar
workshop-remove-warning =
    { $action ->
        [restore] Se perderán tus cambios en «{ $name }» y volverá la versión de la casa.
        [leave-out] «{ $name }» se excluirá de este paquete, junto con el contenido de la casa que lo necesite. Se perderá lo que le hayas cambiado o añadido.
       *[delete] «{ $name }» se borrará de este paquete, con todo lo que le pertenece.
    }
workshop-save = Guardar
workshop-saved = Guardado.
workshop-unsaved = Sin guardar
workshop-discard = Descartar los cambios
workshop-preview = Vista previa
workshop-needs-name = Ponle antes un nombre.
workshop-in-other-language = { $field } en inglés
workshop-add = Añadir…
workshop-add-to = Añadir a: { $name }
workshop-remove = Quitar { $name }
workshop-clear = Vaciar
workshop-add-item =
    { $what ->
        [step] Añadir un paso
        [player] Añadir un jugador
       *[effect] Añadir un efecto
    }
workshop-numbered =
    { $what ->
        [step] Paso { $number }
       *[effect] Efecto { $number }
    }
workshop-earlier = Subir
workshop-later = Bajar
workshop-usual = Volver a lo habitual: { $value }
workshop-rule-value =
    { $value ->
        [yes] sí
        [no] no
        [start] Donde empieza
        [end] Donde termina
       *[other] { $value }
    }

## Archivos e impresión

workshop-import-sheets = Importar una hoja de cálculo
workshop-import-help = CSV o xlsx, con encabezados en español o en inglés y en cualquier orden. Una fila con el nombre de una entrada existente la modifica. Verás lo que se ha leído antes de guardar nada.
workshop-choose-sheet = Elegir una hoja de cálculo
workshop-choose-file = Desde un archivo
workshop-ask-dates = ¿Cómo escribe tu hoja de cálculo el día de Navidad?
workshop-date-order =
    { $order ->
        [month-first] 12/25
       *[day-first] 25/12
    }
workshop-accept-import = Añadir al paquete
workshop-nothing-imported = No se ha importado nada. Corrige el archivo y vuelve a elegirlo.
workshop-export-sheets = Descargar una hoja de cálculo
workshop-format = Formato
workshop-sheet = Hoja
workshop-everything = Todo
workshop-template = Plantilla
workshop-all-content = Contenido del paquete
workshop-pack-file = El archivo del paquete
workshop-pack-file-help = Un paquete guarda solo tus cambios, y sigue al contenido de la casa cuando una versión nueva lo reajusta. Una copia completa lo guarda todo, y no cambia nunca.
workshop-export-pack = Exportar el paquete
workshop-export-whole = Exportar una copia completa
workshop-print-help = Nueve cartas de 63×88 mm por hoja A4, con marcas de corte. Imprime a escala 100 %, sin «ajustar a la página». Cada luchador sale con su mazo entero, y cada equipo con sus jugadores y sus cartas.
workshop-print-what = Qué imprimir
workshop-print-language = Idioma de las cartas
workshop-print = Imprimir
workshop-print-save = Descargar las páginas

## Kumite

workshop-opportunity =
    { $number ->
        [1] 1.ª
        [2] 2.ª
       *[3] 3.ª
    }
workshop-impact = impacto +{ $impact }
workshop-zone-brush = Pintar de
workshop-zone-colour =
    { $colour ->
        [green] Verde
        [yellow] Amarillo
        [red] Rojo
       *[blank] Nada
    }
workshop-zone-user = El luchador, mirando hacia arriba
workshop-zone-way =
    { $way ->
        [behind] { $count } detrás
        [left] { $count } a la izquierda
        [right] { $count } a la derecha
       *[ahead] { $count } delante
    }
workshop-zone-mirror = A ambos lados
workshop-zone-help = Toca o arrastra para pintar, o usa las flechas y el espacio. El rival debe estar en una casilla de color: la verde repite un fallo, y la roja, tu mejor éxito.
workshop-attributes = Atributos
workshop-points = { $spent } de { $limit } puntos
workshop-points-left =
    { $count ->
        [one] Queda 1 punto
       *[other] Quedan { $count } puntos
    }
workshop-points-over = { $count } por encima del presupuesto
workshop-price =
    { $count ->
        [one] a 1 punto
       *[other] a { $count } puntos
    }
workshop-budget-help = El presupuesto es lo que cuesta el luchador más caro de la casa. Es una guía, no una regla: el laboratorio te dirá lo fuerte que es de verdad el tuyo.
workshop-deck-of = Mazo, copiado de
workshop-own-deck = El suyo propio
workshop-deck-later = Cuando guardes al luchador, podrás cambiar su mazo en Mazos.
workshop-mat-rolls = Resultados en 2d6
workshop-deck-count = { $count } de { $size } cartas
workshop-cost-curve = Coste en PA (media { $mean })
workshop-covered =
    { $role ->
        [attack] Ataques por oportunidad
       *[defence] Defensas por oportunidad
    }
workshop-fit-title = Encaje con sus artes marciales
workshop-fit =
    { $fit ->
        [0] ▼ −1 dado
        [2] ▲ +1 dado
       *[1] Igual
    }
workshop-show = Mostrar
workshop-show-only =
    { $value ->
        [held] En el mazo
       *[favoured] Favorables
    }
workshop-any = Todo
workshop-deck-import = Importar una lista
workshop-deck-paste = Pega o escribe la lista
workshop-deck-example =
    2 Jab
    2x Patada baja
    Patada alta x2
workshop-deck-read = Sustituir el mazo

## Takkure

workshop-basic = Básica: todos los equipos
workshop-unnamed = Sin nombre
workshop-full-move = Todo su movimiento
workshop-profile = MOV { $move } · CdB { $control } · FUE { $strength } · REF { $reflexes } · INT { $intelligence } · PRO { $armour } · TCO { $body }

## Los valores ⚙ de Takkure

takkure-rule-highest_target = Objetivo máximo de una tirada (T1)
takkure-rule-criticals = Sacar justo el objetivo es un crítico (T1)
takkure-rule-pitch_length = Largo del campo, en pulgadas (T6)
takkure-rule-pitch_width = Ancho del campo, en pulgadas (T6)
takkure-rule-try_line = Pulgadas del fondo a la línea de anotación (T6)
takkure-rule-kick_off_line = Pulgadas del centro a la línea de saque (T6)
takkure-rule-base_size = Diámetro de una peana, en pulgadas (T6)
takkure-rule-ball_size = Diámetro del balón, en pulgadas (T6)
takkure-rule-template_size = Diámetro de la plantilla de dispersión, en pulgadas (T6)
takkure-rule-forward_skills = Habilidades del delantero (T11)
takkure-rule-scrum_half_skills = Habilidades del medio melé (T11)
takkure-rule-wing_skills = Habilidades del ala (T11)
takkure-rule-full_back_skills = Habilidades del zaguero (T11)
takkure-rule-halves = Partes de un partido (T16)
takkure-rule-time_levels = Niveles del tablero de tiempo (T16)
takkure-rule-activation_tokens = Tokens de activación por nivel (T16)
takkure-rule-try_points = Puntos por ensayo (T18)
