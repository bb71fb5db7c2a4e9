## The vocabulary, as the editors show it and spreadsheets hold it.
## Users' files contain these words: one may be added, but never changed.

workshop-term-joint =
    { $id ->
        [if] if
        [on] on
        [to] to
       *[other] { $id }
    }
workshop-term-switch =
    { $id ->
        [yes] yes
        [no] no
       *[other] { $id }
    }
