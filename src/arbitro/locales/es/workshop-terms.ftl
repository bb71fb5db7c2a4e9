## El vocabulario, tal como lo muestran los editores y lo guardan las hojas de cálculo.
## Los archivos de los usuarios contienen estas palabras: se pueden añadir, pero no cambiar.

workshop-term-switch =
    { $id ->
        [yes] sí
        [no] no
       *[other] { $id }
    }
