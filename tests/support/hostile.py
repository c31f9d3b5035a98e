"""Text that trips up parsers, databases, normalisers and templates."""

from hypothesis import strategies as st

PIECES = [
    *"\0\t\n\r\x1a\x1f\x7f\x85 \xa0\u2028\u200b\u202e\ufeff\u3164\ufffd\ufffe\uffff\U0010ffff",
    *"\ud800\udfff",
    # Each changes length when it is normalised or its case is changed.
    *"ßİıŉǅﬃ㎯ﷺ\u0344\u0958\U0001d160",
    *"\u0301ᄀ가ёñé²٣①😀",
    *"\"'\\,;|=+-@#?*•:%&",
    *("<script>", "{{ x }}", "%s", "%(name)s", "{0}", "1. ", "- ", "# ", "cat", "a"),
]
pieces = st.sampled_from(PIECES)
texts = st.one_of(
    st.lists(pieces, max_size=4).map("".join),
    # At the limits of names, categories, answers, spellings and notes.
    st.builds(str.__mul__, pieces, st.sampled_from([19, 20, 21, 30, 39, 40, 41, 60, 200, 201])),
    st.text(max_size=8),
)
