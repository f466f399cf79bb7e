import pytest
from hypothesis import HealthCheck, settings

from tests.support import MemoryDevice, library_on

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def device():
    return MemoryDevice()


@pytest.fixture
def library(device):
    return library_on(device)
