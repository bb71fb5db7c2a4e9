"""Fitted weights as Python source."""


def listing(name: str, values: list[float]) -> str:
    rows = [", ".join(map(str, values[at : at + 12])) for at in range(0, len(values), 12)]
    return f"{name}: Final = [\n" + "".join(f"    {row},\n" for row in rows) + "]  # fmt: skip\n"
