## The vocabulary, as the editors show it and spreadsheets hold it.
## Users' files contain these words: one may be added, but never changed.

workshop-term-switch =
    { $id ->
        [yes] yes
        [no] no
       *[other] { $id }
    }
