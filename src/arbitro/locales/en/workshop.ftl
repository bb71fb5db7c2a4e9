## Problems in any file

workshop-refused =
    { $count ->
        [one] This content has a problem. Open it in the workshop to see where.
       *[other] This content has { $count } problems. Open it in the workshop to see where.
    }
workshop-at-line = line { $line }
workshop-did-you-mean = Did you mean "{ $suggestion }"?
workshop-more-problems = There are more problems. Mend these first.
workshop-too-large = This file is too large. The limit is { $kilobytes } kB.
workshop-not-text = This is not text in UTF-8, UTF-16 or Windows-1252.
workshop-not-a-choice = "{ $value }" is not one of the choices: { $choices }.
workshop-unknown-name = Nothing is called "{ $value }".
workshop-invalid =
    { $problem ->
        [missing] This is missing.
        [low] It must be at least { $limit }.
        [high] It must be at most { $limit }.
        [few] It needs at least one entry.
        [many] There can be at most { $limit }.
        [empty] It cannot be empty.
        [long] It must be at most { $limit } characters long.
        [pattern] It must match { $limit }.
        [whole] It must be a whole number.
        [number] It must be a number.
        [text] It must be text.
        [switch] It must be true or false.
       *[other] This kind of value does not belong here.
    }
workshop-bad-id = "{ $value }" cannot be an id. Use up to 48 lower-case letters without accents, digits and hyphens.
workshop-bad-pattern =
    { $kind ->
        [zone] "{ $value }" is not a zone. Write up to seven rows of up to seven squares (G, Y, R, a dot, or ^ for the fighter), joined by /.
        [colour] "{ $value }" is not a colour such as #e5484d.
       *[other] "{ $value }" is not a square such as c3.
    }

## Packs

workshop-not-toml = This is not valid TOML: { $text }
workshop-toml-twice = This is defined for the second time: { $text }
workshop-too-deep = This is nested more deeply than any pack can be.
workshop-pack-too-new = This pack is from a later Árbitro. This one reads up to format { $supported }: update it.
workshop-pack-needs-format = A pack begins with format = { $format }.
workshop-pack-needs-game = A pack names its game: game = "kumite" or game = "takkure".
workshop-pack-needs-name = A pack needs a name, on one line, of up to { $limit } characters.
workshop-unknown-key = There is no key called "{ $value }" here.
workshop-needs-table = This must be a table.
workshop-not-house = "{ $value }" is not house content, so it cannot be left out.
workshop-without-needs-list = This must be a list of ids, or "all".
workshop-left-out = "{ $value }" is needed here, but the pack leaves it out.
