from hypothesis import given
from hypothesis import strategies as st

from game.rules.rarity import Usage, worth


@st.composite
def usages(draw):
    everyday, voices = draw(st.integers(1, 60)), draw(st.integers(0, 100_000))
    most = draw(st.integers(0, voices))
    place = draw(st.none() | st.integers(0, everyday - 1))
    return Usage(True, place, everyday, draw(st.integers(0, most)), most, voices)


@given(usages())
def test_a_word_is_worth_from_10_to_100(usage):
    assert 10 <= worth(usage) <= 100


@given(usages())
def test_one_more_voice_moves_a_word_little(usage):
    times = usage.times + 1
    after = Usage(
        True, usage.place, usage.everyday, times, max(usage.most_times, times), usage.voices + 1
    )
    assert abs(worth(usage) - worth(after)) <= 15


def test_among_many_players_what_they_wrote_outweighs_the_ranks():
    crowd = {"most_times": 3000, "voices": 10_000}
    assert worth(Usage(True, None, 20, times=3000, **crowd)) == 10
    assert worth(Usage(True, 0, 20, times=1, **crowd)) == 98


def test_a_word_that_only_the_judge_knows_is_not_among_the_rarest():
    assert worth(Usage(False, None, 20)) == 70
