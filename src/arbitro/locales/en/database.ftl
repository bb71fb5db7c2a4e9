## Addresses

database-at-in-password = The database's URL has more than one "@". In a name or a password, write it as %40.

## Backups

cli-help-backup = Make a checked copy of the SQLite database, even while it is served.
backup-arg-file = Where to write the copy. It replaces an earlier backup, and nothing else.
backup-flag-db = sqlite:///FILE. Without it, the database in the data folder.
backup-done =
    { $count ->
        [one] { $name } holds a checked copy of the database, with one match.
       *[other] { $name } holds a checked copy of the database, with { $count } matches.
    }
backup-not-sqlite = This command copies SQLite databases. For PostgreSQL, use pg_dump.
backup-no-database = There is no database at { $name }, so no backup was made. Give its place with --db or ARBITRO_HOME.
backup-no-folder = There is no folder { $name } to write the backup in.
backup-onto-live-database = { $name } belongs to a database that is in use. Give the backup another name.
backup-onto-other-file = { $name } exists and is not a backup of Árbitro, so it was left alone. Give the backup another name.
backup-failed = No backup was made of { $name }: it is damaged, is not Árbitro's database, or does not fit on the disk ({ $detail }).
