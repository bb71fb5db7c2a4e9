import gc

import pytest
from hypothesis import settings
from hypothesis.internal.conjecture import providers

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# Hypothesis mixes in the constants of whatever modules are loaded, so its examples would depend on
# which tests had run before. It has no setting for this.
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    """No test touches the user's data, or depends on his language."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ARBITRO_HOME", str(tmp_path_factory.mktemp("home")))
        patch.delenv("ARBITRO_LANG", raising=False)
        patch.setenv("LC_ALL", "C.UTF-8")
        yield


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share servers go to one process, or each process would start its own."""
    # The browser's groups are the smallest, so they come last and even the processes out.
    items.sort(key=lambda item: item.path.parent.name == "browser")
    for item in items:
        folder = item.path.parent.name
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(
                pytest.mark.xdist_group(item.path.stem if folder == "browser" else folder)
            )


def pytest_collection_finish():
    """Or the garbage collector would go through every module and test, again and again."""
    gc.freeze()
    gc.set_threshold(10_000)
