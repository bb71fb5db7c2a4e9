## Direcciones

database-at-in-password = La URL de la base de datos tiene más de una «@». En un nombre o una contraseña, escríbela como %40.

## Copias de seguridad

cli-help-backup = Hace una copia comprobada de la base de datos SQLite, aunque esté en uso.
backup-arg-file = Dónde escribir la copia. Sustituye a una copia anterior, y a nada más.
backup-flag-db = sqlite:///ARCHIVO. Si falta, la base de datos de la carpeta de datos.
backup-done =
    { $count ->
        [one] { $name } contiene una copia comprobada de la base de datos, con una partida.
       *[other] { $name } contiene una copia comprobada de la base de datos, con { $count } partidas.
    }
backup-not-sqlite = Esta orden copia bases de datos SQLite. Para PostgreSQL, usa pg_dump.
backup-no-database = No hay ninguna base de datos en { $name }, así que no se ha hecho la copia. Indica dónde está con --db o ARBITRO_HOME.
backup-no-folder = No existe la carpeta { $name } en la que escribir la copia.
backup-onto-live-database = { $name } pertenece a una base de datos en uso. Dale otro nombre a la copia.
backup-onto-other-file = { $name } ya existe y no es una copia de Árbitro, así que no se ha tocado. Dale otro nombre a la copia.
backup-failed = No se ha hecho la copia de { $name }: está dañada, no es la base de datos de Árbitro o no cabe en el disco ({ $detail }).
