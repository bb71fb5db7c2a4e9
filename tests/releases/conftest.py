import pytest

from tests.releases.stored import RELEASES


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture(params=["takkure", "kumite"])
def game(request):
    return request.param
