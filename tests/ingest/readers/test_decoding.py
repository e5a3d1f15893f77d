import pytest
from hypothesis import given
from hypothesis import strategies as st

from ingest.readers.decoding import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("é", "cp1252"),
        ("Größe,Maß", "cp1252"),
        ("Prüfmaß für Öl", "cp1252"),
        ("5 °C ±2 µm “x”", "cp1252"),
        ("±½ mm", "cp1252"),
        ("范围", "gb18030"),
        ("id,text\n1,螺栓", "gb18030"),
        ("Область применения стандарта и требования", "cp1251"),
        ("1 Scope", "utf-16-le"),
        ("1 Scope", "utf-16-be"),
    ],
)
def test_short_files_without_a_mark(text, encoding):
    assert decode(text.encode(encoding)) == text


@given(
    st.text(st.characters(categories=["L", "N", "P", "Zs"])),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
)
def test_unicode_is_read_back_without_its_mark(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_one_stray_byte_does_not_garble_a_utf8_file():
    text = "Größe ± 5 µm für Maße. "
    assert decode(text.encode() * 3 + b"90\xb0") == text * 3 + "90°"
