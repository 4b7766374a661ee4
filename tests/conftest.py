import os
import tempfile
import textwrap

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _own_home():
    """Keeps the tests out of the user's cache and saves, and in English."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("LANGUAGE", None)
        os.environ.update(RULEWRIGHT_HOME=home, LC_ALL="C.UTF-8")
        yield


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in an empty working folder and returns its name."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
        path.write_bytes(data)
        return name

    return write
