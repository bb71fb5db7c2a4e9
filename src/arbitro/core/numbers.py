"""Numbers as each language writes them."""


def number(value: float, language: str, digits: int = 0, signed: bool = False) -> str:
    from babel.numbers import format_decimal

    # Rounding first, and adding zero, keeps a tiny loss from showing as "−0.0".
    value = round(value, digits) + 0.0
    pattern = f"#,##0.{'0' * digits}".rstrip(".")
    plus = "+" if signed and value else ""
    return format_decimal(value, f"{plus}{pattern};−{pattern}", language)


def percent(share: float, language: str, digits: int = 1) -> str:
    return number(100 * share, language, digits) + ("\u00a0%" if language == "es" else "%")
