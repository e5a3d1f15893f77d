import pytest

from graphdb.errors import LimitError
from ingest.document import read_document
from ingest.readers.html import read_html
from ingest.readers.markdown import read_markdown


def texts(reading):
    return [line.text for line in reading.lines]


def test_only_what_a_browser_shows_is_read():
    page = """<title>Bolts</title><style>p {}</style><nav><a>Home</a></nav>
        <h2><span>1</span>Scope<a href="#s">¶</a></h2>
        <p>At most 10<sup>3</sup>&nbsp;N on <del>nuts</del>
        <b>bolts</b>.<span hidden>Draft</span><br>Dry.</p></body></html><p>Late.</p>"""
    (clause,) = read_document("a.html", page.encode()).clauses
    assert (clause.number, clause.title) == ("1", "Scope")
    assert clause.text == "At most 10³ N on bolts.\nDry.\nLate."


def test_lists_and_rows_keep_their_lines():
    page = b"""<ol type="a" start="2"><li><p>Clean</p></li><li>Fit<ul><li>slowly</ul></ol>
        <table><tr><th>Size<th>Load<tr><td><p>M8</p><td>20 kN</table>"""
    assert texts(read_html(page)) == ["b. Clean", "c. Fit", "• slowly", "Size\tLoad", "M8\t20 kN"]


def test_a_page_laid_out_in_a_table_keeps_its_headings():
    page = b"<table><tr><td>Menu<td><h2>1 Scope</h2>Bolts.<h2>2 Loads</h2>High.</table>"
    assert [c.number for c in read_document("a.html", page).clauses] == [None, "1", "2"]


def test_preformatted_text_is_read_as_a_text_file():
    page = b"<pre>1 Scope\n\nBolts.\n\n2 Loads\n\nHigh.</pre>"
    assert [c.number for c in read_document("a.html", page).clauses] == ["1", "2"]


def test_an_embedded_picture_has_a_digest_and_a_linked_one_has_none():
    def figures(source):
        page = f'<h1>1 Shape</h1><p>See.</p><img src="{source}">'
        return read_document("a.html", page.encode()).clauses[0].figures

    assert figures("data:image/png;base64,AAAA") != figures("data:image/png;base64,AAAB")
    assert figures("bolt.png") == ("",)


@pytest.mark.parametrize(("reader", "opening"), [(read_html, b"<div>"), (read_markdown, b"> ")])
def test_endless_nesting_is_refused(reader, opening):
    with pytest.raises(LimitError):
        reader(opening * 5000 + b"text")


def test_a_no_break_space_after_the_hashes_still_makes_a_heading():
    (line,) = read_markdown("#\xa01\xa0Scope".encode()).lines
    assert (line.role, line.text) == ("heading", "1 Scope")


def test_markdown_front_matter_code_and_tables():
    source = b"---\ntitle: Bolts\n---\n# 1 Scope\n```\n# 2 Comment\n```\n|a|b|\n|-|-|\n|1|2|\n"
    reading = read_markdown(source)
    assert reading.title == "Bolts"
    assert [(line.role, line.text) for line in reading.lines[1:]] == [
        ("heading", "1 Scope"),
        ("code", "# 2 Comment"),
        ("row", "a\tb"),
        ("row", "1\t2"),
    ]


def test_markdown_keeps_typed_list_numbers_and_placeholders():
    source = b"1. One\n3. Three\n\nMark it <serial number> or <title> here.\n\nMore."
    assert texts(read_markdown(source)) == [
        "1. One",
        "3. Three",
        "Mark it <serial number> or <title> here.",
        "More.",
    ]


def test_merged_cells_leave_the_others_in_their_columns():
    page = b"<table><tr><td rowspan=2>M8<td>1<td>2<tr><td>3<td>4<tr><td colspan=2>All<td>9</table>"
    assert texts(read_html(page)) == ["M8\t1\t2", "\t3\t4", "All\t\t9"]


def test_exponents_fractions_and_struck_values():
    page = b"10<sup>&ndash;3</sup>, 2<sup>n</sup>, 1<sup>1</sup>&frasl;<sub>2</sub>, <s>5</s>6"
    assert texts(read_html(page)) == ["10⁻³, 2ⁿ, 1 1/2, 6"]
