from hypothesis import given
from hypothesis import strategies as st

from graphdb.search.snippets import LENGTH, Snippets
from graphdb.text.terms import stems
from graphdb.text.tokens import tokens


def test_the_snippet_is_where_most_of_the_words_meet():
    filler = "Nothing of note. " * 40
    text = f"A bolt. {filler}Assemblies of bolts, not of rebolted parts. {filler}"
    snippet, spans = Snippets(stems(["assembly", "bolt"])).of(text)
    assert [snippet[start:end] for start, end in spans] == ["Assemblies", "bolts"]
    assert snippet[0] == snippet[-1] == "…"


@given(
    st.lists(
        st.sampled_from(["Bolts ", "İ", "ß", "曲轴", "\n", "nut ", "4.2 ", "x" * 90]), max_size=60
    )
)
def test_whatever_is_marked_is_a_term(parts):
    terms = {"bolt", "轴", "4.2"}
    snippet, spans = Snippets(terms).of("".join(parts))
    assert len(snippet) <= LENGTH + 2
    assert all(set(stems(tokens(snippet[start:end]))) <= terms for start, end in spans)
