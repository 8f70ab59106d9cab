import pytest
from hypothesis import settings

from followsuit import games
from followsuit.games.bridge import second_table
from followsuit.games.bridge.players import endings

games.register("tests.envoy")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150
)
settings.load_profile("seeded")


@pytest.fixture
def short_searches(monkeypatch):
    """Bridge's Expert searches a tenth as long, for tests of words and screens, not of its play."""
    monkeypatch.setattr(endings, "_MOST_WORK", 480)
    yield
    second_table.OUTCOMES.clear()
