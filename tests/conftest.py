import gc
import json
import os
import textwrap

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from rulewright.base.folders import cache_folder
from rulewright.cli import rulewright as command

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
gc.set_threshold(500_000, 40, 1000)  # checked rules are many small objects


def pytest_xdist_auto_num_workers():
    return min(8, (os.cpu_count() or 1) + 1)  # one is often waiting for a browser or the disk


def pytest_sessionfinish():
    gc.freeze()  # or pytest looks through every game that was loaded, several times over


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory, worker_id):
    """Keeps the tests out of the user's cache and saves, and in English."""
    home = tmp_path_factory.mktemp("home")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process compiles everything
    os.environ.pop("LANGUAGE", None)
    os.environ.update(RULEWRIGHT_HOME=str(home), LC_ALL="C.UTF-8")
    if worker_id != "master":  # each bundled game is then checked once, not once a worker
        (shared := tmp_path_factory.getbasetemp().parent / "bundled").mkdir(exist_ok=True)
        cache_folder().mkdir()
        (cache_folder() / "bundled").symlink_to(shared)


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


@pytest.fixture
def rulewright(monkeypatch):
    """Runs the command in this process. `.json` is there when it was asked for."""
    monkeypatch.setenv("RULEWRIGHT_DEBUG", "1")

    def run(*arguments, input=None):
        result = CliRunner().invoke(
            command, list(map(str, arguments)), input, catch_exceptions=False
        )
        if "json" in arguments and result.stdout:
            result.json = json.loads(result.stdout)
        return result

    return run
