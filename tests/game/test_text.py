import pytest

from game import codes
from game.rules.refusal import Reason
from game.text import clean_name
from tests.support.game import refused
from wordlists.text import tidy


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  New \t York\n", "New York"),
        ("Syd\u200bney", "Sydney"),
        ("\u202eevil", "evil"),
        ("Mari\u0301a", "María"),
        ("\u3164\u2800\ufe0f", ""),
        ("x" + "\u0301" * 30, "x\u0301\u0301"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
    ],
)
def test_tidying(typed, kept):
    assert tidy(typed) == kept


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 21])
def test_a_name_is_visible_and_short(name):
    with refused(Reason.BAD_NAME):
        clean_name(name)


@pytest.mark.parametrize(
    "typed",
    ["BC7FG", "bc7fg", " bc 7 fg ", "BC-7FG", "Come! http://10.0.0.2:8000/r/bc7fg/?from=chat"],
)
def test_a_code_may_be_typed_loosely(typed):
    assert codes.read_code(typed) == "BC7FG"


def test_no_code_holds_a_character_that_looks_like_another():
    assert not set("".join(codes.new_code() for _ in range(200))) & set("0O1IL5S82U6")
