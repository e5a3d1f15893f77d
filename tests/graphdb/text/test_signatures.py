from hypothesis import given
from hypothesis import strategies as st

from graphdb.text.signatures import SIGNATURE_WORDS, Signature, signature, signature_of_words
from graphdb.text.tokens import tokens, words


def test_a_signature_counts_content_words_only():
    text = "The M12 bolts shall hold 80 kN; BOLTS, see 4.2 and a3f9c2d1."
    assert signature(text) == Signature(("bolts", "hold", "kn", "m12", "see"), (2, 1, 1, 1, 1))


def test_it_keeps_the_most_frequent_words():
    rare = [f"w{n}" for n in range(2 * SIGNATURE_WORDS)]
    kept = signature_of_words([*rare, "steel", "steel"])
    assert len(kept.words) == SIGNATURE_WORDS
    assert "steel" in kept.words


def test_tokens_fold_case_width_and_ligatures_and_keep_dotted_numbers():
    assert tokens("ﬂange ＧＢ／Ｔ ５.２ Straße 曲轴") == [
        "flange",
        "gb",
        "t",
        "5.2",
        "strasse",
        "曲",
        "轴",
    ]


def test_chinese_is_segmented_into_words_beside_english():
    assert words("曲轴的疲劳强度 per ISO 898")[:2] == ["曲轴", "的"]
    assert words("曲轴 per ISO 898")[1:] == ["per", "iso", "898"]


@given(st.text())
def test_no_token_could_be_read_as_query_syntax(text):
    assert not set("".join(tokens(text))) & set(' \t\n"\\')
