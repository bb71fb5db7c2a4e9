## The bar under every board

page-commit = Confirm
page-take-back = Take back the selection
