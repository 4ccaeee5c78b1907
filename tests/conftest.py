import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_card_store(tmp_path_factory):
    """No test writes to the developer's cache, or sees cards that were imported there."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDJUDGE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def no_terminal_width(monkeypatch):
    """Parallel workers inherit a width from readline, which would wrap the commands' output."""
    monkeypatch.delenv("COLUMNS", raising=False)
