from tests.cli.conftest import arbitro

__all__ = ["arbitro"]
