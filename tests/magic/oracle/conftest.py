import pytest


@pytest.fixture(scope="package", autouse=True)
def cache_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDJUDGE_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
