import gc

import pytest
from hypothesis import HealthCheck, settings

from tableside.lionheart.edits import earlier_figures
from tests.support import MemoryDevice, store_on

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # the rules make many small records, and next to no cycles


def pytest_addoption(parser):
    parser.addoption("--webkit", action="store_true", help="also play in Safari's engine")
    parser.addoption("--firefox", action="store_true", help="also play in Firefox")


def pytest_collection_modifyitems(items):
    """Longest first: what is marked so, then the other browser tests, then the rest."""
    items.sort(key=lambda item: (not item.get_closest_marker("long"), "browser" not in item.nodeid))


@pytest.fixture
def device():
    return MemoryDevice()


@pytest.fixture
def store(device):
    return store_on(device)


@pytest.fixture
def as_released(monkeypatch):
    """Old saves show the stand-in figures that their release did, and not the corrected ones."""
    monkeypatch.setattr(
        "tableside.lionheart.edits.earlier_figures.corrected_character",
        lambda stored, build: earlier_figures.as_it_showed(stored) if stored.finished else stored,
    )
