## Refusals

packs-not-found = No tienes ese paquete. Puede que se haya borrado o que sea de otro jugador.
packs-no-revision = Esa revisión ya no se conserva.
packs-link-dead = Este enlace ya no funciona. Su paquete se ha borrado o ya no se comparte.
packs-too-many = Tienes { $limit } paquetes, el máximo que este servidor guarda por jugador. Exporta y borra alguno para hacer sitio.
packs-no-room = No se ha guardado: tus paquetes ocuparían más de los { $megabytes } MB que tienes en este servidor. Para hacer sitio, borra un paquete, sus revisiones anteriores (en Historial) o tus imágenes sin usar.
packs-too-much-today = No se ha guardado: últimamente se ha almacenado demasiado desde esta dirección. Vuelve a intentarlo dentro de { $seconds } s.
packs-too-many-drafts = Este paquete tiene demasiado trabajo sin guardar, y el servidor no admite más. Guarda o descarta una parte.
packs-too-heavy = Ha tardado más de los { $seconds } segundos que el servidor dedica a un paquete o archivo. Prueba con uno más pequeño o usa la línea de comandos.
packs-busy = El paquete se está guardando desde otro sitio. Inténtalo de nuevo.
packs-changed-since = El paquete acaba de guardarse desde otra pestaña u otro dispositivo, así que no se ha restaurado nada. Mira su historial e inténtalo de nuevo.

## Saving over a newer revision

packs-conflict-title = ¿Con cuál te quedas?
packs-conflict = Algo que has cambiado aquí también se ha cambiado en otra pestaña o en otro dispositivo.
packs-conflict-help = Los demás cambios se conservan, y la versión guardada queda en el historial.
packs-side =
    { $side ->
        [mine] Aquí
       *[theirs] Ya guardado
    }
packs-keep =
    { $side ->
        [mine] Lo de aquí
       *[theirs] Lo ya guardado
    }
packs-removed = Eliminado
packs-changed = Modificado
packs-not-saved = No se ha guardado. Tus cambios siguen aquí.
packs-merged = Guardado, junto con los cambios de otra pestaña u otro dispositivo.

## History

packs-history-help = Todo lo que guardas se conserva. Restaurar una revisión crea otra nueva, así que siempre puedes volver.
packs-revision = Revisión { $number }
packs-current = Actual
packs-restored = Revisión { $number } restaurada.
packs-earlier = Ver las anteriores
packs-delete-earlier = Borrar las revisiones anteriores
packs-delete-earlier-warning = Solo se conservará la revisión actual. No se puede deshacer.
packs-house-entries = { $section } de la casa
packs-more = { $count } más

## Sharing

packs-share = Compartir
packs-share-title = Compartir «{ $name }»
packs-share-help = Cualquiera que tenga el enlace puede ver el paquete tal como lo guardaste por última vez y llevarse una copia. El tuyo solo lo cambias tú.
packs-link = Enlace al paquete
packs-make-link = Crear un enlace
packs-stop-sharing = Dejar de compartir
packs-is-shared = Compartido
packs-shared-with-you = Han compartido contigo este paquete de { $game }. Añade una copia a tus paquetes para jugar con él, imprimirlo o cambiarlo.
packs-holds = Añade, cambia o quita: { $parts }.
packs-add-to-mine = Añadir a mis paquetes

## Where packs are kept

packs-kept = Tus paquetes se guardan en el servidor, donde ocupan { $used } de tus { $most } MB.
packs-browser-copies = Una versión anterior de Árbitro dejó estos paquetes en este navegador, y no están entre los tuyos en este servidor.
packs-delete-browser-copy = «{ $name }» se borrará de este navegador.

## Pictures

packs-picture = Imagen
packs-picture-of = Imagen de { $name }
packs-add-picture = Añadir una imagen
packs-change-picture = Cambiar
packs-remove-picture = Quitar la imagen
packs-pictures-help = Una foto o un dibujo tuyo ocupa el lugar del de la casa. Se ve al jugar, también para tu rival, y al imprimir.
packs-delete-unused = Borrar las imágenes sin usar
packs-delete-unused-warning = Se borrarán las imágenes que no use ninguno de tus paquetes ni sus revisiones. Las partidas que las tenían mostrarán los dibujos de la casa.
packs-no-picture = Esa imagen no existe.
packs-not-a-picture = No es una imagen que se pueda leer, o está dañada. Usa un archivo JPEG, PNG, WebP, AVIF, GIF o BMP.
packs-picture-too-large = Esta imagen tiene más de { $megapixels } megapíxeles. Redúcela e inténtalo de nuevo.
packs-too-many-pictures = Un paquete puede tener como máximo { $limit } imágenes.
packs-picture-needs-data = Una imagen se escribe como "data:image/png;base64,…". Es más fácil añadirla en la página del taller.
packs-picture-unused = El paquete no tiene esa entrada, así que su imagen se descarta.
