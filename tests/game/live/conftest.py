import pytest

from game.rules.match import Phase
from tests.support.live import LiveGame


@pytest.fixture
def game(words):
    """Two people, writing."""
    game = LiveGame(rounds=3)
    return game.send(game.host, "start").until(Phase.WRITING)
