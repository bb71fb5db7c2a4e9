## The bar under every board

page-commit = Confirmar
page-take-back = Quitar la selección
