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
workshop-delete-pack = «{ $name }» se borrará, con su historial y su trabajo sin guardar. Las partidas que lo usaron conservan su contenido.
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
        [rules] ⚙ Reglas de la casa
        [pictures] Imágenes
        [history] Historial
        [files] Importar y exportar
       *[print] Imprimir
    }

## Entradas

workshop-about-rules = Donde la hoja de referencia calla, estas son nuestras suposiciones. Cámbialas para que coincidan con tu reglamento.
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
workshop-save-another = Guardar y seguir
workshop-saved-named = Se ha guardado «{ $name }».
workshop-similar = Partir de algo parecido
workshop-try = Probar
workshop-try-help = Abre una posición de prueba, en la que juegas con los dos bandos. Tus cambios te esperan aquí.
workshop-in-decks = Está en estos mazos tuyos, que deben conservar su tamaño: { $names }.
workshop-in-lists = También se quitará de: { $names }.
workshop-instead = Poner esta carta en su lugar
workshop-still-needed = Todavía no se puede quitar «{ $name }». Cambia antes esto:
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
workshop-earlier = Subir
workshop-later = Bajar
workshop-usual = Volver a lo habitual: { $value }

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
workshop-print-help = Nueve cartas de 63×88 mm por hoja A4, con marcas de corte. Imprime a escala 100 %, sin «ajustar a la página». Cada luchador sale con las cartas de sus mazos, y cada equipo con sus jugadores y sus cartas.
workshop-print-what = Qué imprimir
workshop-print-language = Idioma de las cartas
workshop-print = Imprimir
workshop-print-save = Descargar las páginas
