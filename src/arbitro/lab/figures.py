"""Numbers as each language writes them."""


def number(value: float, language: str, digits: int = 0, signed: bool = False) -> str:
    # Rounding first, and adding zero, keeps a tiny loss from showing as "−0.0".
    value = round(value, digits) + 0.0
    text = f"{value:{'+' if signed and value else ''},.{digits}f}".replace("-", "−")
    if language != "es":
        return text
    return text.translate({ord(","): "" if abs(value) < 10_000 else ".", ord("."): ","})


def percent(share: float, language: str, digits: int = 1) -> str:
    return number(100 * share, language, digits) + ("\u00a0%" if language == "es" else "%")
