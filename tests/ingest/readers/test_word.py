import io
import zipfile

import pytest

from graphdb.errors import InputError, LimitError
from ingest.document import read_document
from ingest.readers.word import package
from ingest.readers.word.equations import MATH

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
)
STYLES = """
<w:style w:styleId="H1"><w:name w:val="heading 1"/>
  <w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="H2"><w:name w:val="heading 2"/><w:basedOn w:val="H1"/>
  <w:pPr><w:numPr><w:ilvl w:val="1"/></w:numPr></w:pPr></w:style>
<w:style w:styleId="Annex"><w:name w:val="Annex"/>
  <w:pPr><w:numPr><w:numId w:val="2"/></w:numPr><w:outlineLvl w:val="0"/></w:pPr></w:style>
<w:style w:styleId="Up"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>
<w:style w:styleId="TOC1"><w:name w:val="toc 1"/></w:style>"""
LEVEL = (
    '<w:lvl w:ilvl="{}"><w:start w:val="1"/><w:numFmt w:val="{}"/><w:lvlText w:val="{}"/></w:lvl>'
)
NUMBERING = f"""
<w:abstractNum w:abstractNumId="1">
  {LEVEL.format(0, "decimal", "%1")}{LEVEL.format(1, "decimal", "%1.%2")}</w:abstractNum>
<w:abstractNum w:abstractNumId="2">{LEVEL.format(0, "upperLetter", "Annex %1")}</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="2"/></w:num>"""


def run(text, looks=""):
    return f"<w:r><w:rPr>{looks}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(content, style="Normal", properties=""):
    content = content if content.startswith("<") else run(content)
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{properties}</w:pPr>{content}</w:p>'


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def docx(*blocks, picture=b"", prologue=""):
    links = "".join(
        f'<Relationship Id="{kind}" Type="/{kind}" Target="{kind}.xml"/>'
        for kind in ("styles", "numbering", "image")
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        body = f"<w:document {NAMESPACES}><w:body>{''.join(blocks)}</w:body></w:document>"
        archive.writestr("word/document.xml", prologue + body)
        archive.writestr("word/_rels/document.xml.rels", f"<Relationships>{links}</Relationships>")
        archive.writestr("word/styles.xml", f"<w:styles {NAMESPACES}>{STYLES}</w:styles>")
        archive.writestr("word/numbering.xml", f"<w:all {NAMESPACES}>{NUMBERING}</w:all>")
        archive.writestr("word/image.xml", picture)
    return file.getvalue()


def read(*blocks, **options):
    clauses = read_document("a.docx", docx(*blocks, **options)).clauses
    return [(clause.number, clause.title, clause.text) for clause in clauses]


def test_automatic_numbers_are_counted_as_word_counts_them():
    styles = ["TOC1", "H1", "H2", "H2", "H1", "H2", "Annex", "Annex"]
    found = read(*(paragraph("Title", style) for style in styles))
    assert [number for number, _, _ in found] == ["1", "1.1", "1.2", "2", "2.1", "A", "B"]


def test_tracked_changes_are_accepted_and_a_deleted_heading_takes_no_number():
    deleted = "<w:del><w:r><w:delText>Old</w:delText></w:r></w:del>"
    assert read(
        paragraph(deleted, "H1", "<w:rPr><w:del/></w:rPr>"),
        paragraph("Loads", "H1"),
        paragraph(f"{run('At most ')}{deleted}<w:ins>{run('5')}</w:ins>{run('x', '<w:vanish/>')}"),
    ) == [("1", "Loads", "At most 5")]


def test_content_controls_tables_and_symbols_are_read():
    square = run("2", '<w:vertAlign w:val="superscript"/>')
    symbols = f'<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>{run("5 mm")}{square}'
    assert read(
        f"<w:sdt><w:sdtContent>{paragraph('Areas', 'H1')}</w:sdtContent></w:sdt>",
        table(["Size", "Area"], ["M3", symbols]),
    ) == [("1", "Areas", "Size | Area\nM3 | ≤5 mm²")]


def test_typed_numbers_need_no_styles():
    assert read(
        paragraph(run("1. Scope", "<w:b/>")),
        paragraph("1.1 Bolts shall be clean."),
        paragraph(run("2. Marking", "<w:b/>")),
        paragraph("Heads shall be marked."),
    ) == [
        ("1", "Scope", ""),
        ("1.1", "", "Bolts shall be clean."),
        ("2", "Marking", "Heads shall be marked."),
    ]


def test_a_specification_set_wholly_in_a_table():
    rows = [["1", "Scope"], ["1.1", "Bolts shall be clean."], ["1.2", "Nuts shall turn."]]
    assert read(table(*rows)) == [
        ("1", "Scope", ""),
        ("1.1", "", "Bolts shall be clean."),
        ("1.2", "", "Nuts shall turn."),
    ]


def test_a_changed_picture_changes_the_digest():
    blocks = (
        paragraph("Shape", "H1"),
        paragraph('<w:r><w:drawing><blip r:embed="image"/></w:drawing></w:r>'),
    )
    old, same, new = (
        read_document("a.docx", docx(*blocks, picture=picture)).clauses[0].figures
        for picture in (b"old", b"old", b"new")
    )
    assert old == same != new


def test_an_external_entity_is_not_loaded(tmp_path):
    (tmp_path / "private").write_text("private")
    prologue = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{(tmp_path / "private").as_uri()}">]>'
    assert read(paragraph("Text &e;"), prologue=prologue) == [(None, "", "Text")]


def test_a_file_that_unpacks_too_far_or_holds_bad_xml_is_refused(monkeypatch):
    with pytest.raises(InputError, match="damaged"):
        read("<w:p>")
    monkeypatch.setattr(package, "LARGEST_UNPACKED", 100)
    with pytest.raises(LimitError):
        read(paragraph("Text"))


def test_what_only_looks_tell_does_not_change_a_value():
    runs = run("Hold ") + run("5", "<w:strike/>") + run("6 bar at 10")
    runs += run("–3", '<w:vertAlign w:val="superscript"/>') + run(" or 4 ")
    runs += run("m", '<w:rFonts w:ascii="Symbol"/>') + run("m") + run("2", '<w:rStyle w:val="Up"/>')
    assert read(paragraph(runs)) == [(None, "", "Hold 6 bar at 10⁻³ or 4 μm²")]


def test_an_equation_keeps_its_signs():
    def part(tag, content):
        inner = content if content.startswith("<") else f"<m:r><m:t>{content}</m:t></m:r>"
        return f"<m:{tag}>{inner}</m:{tag}>"

    half = part("f", part("num", "1") + part("den", "a+b"))
    power = part("sSup", part("e", part("d", part("e", "x-1"))) + part("sup", "2"))
    formula = f'<m:oMath xmlns:m="{MATH[1:-1]}">{half}{part("e", "+")}{power}</m:oMath>'
    assert read(paragraph(formula)) == [(None, "", "1/(a+b)+(x-1)^2")]


def test_an_empty_first_cell_keeps_the_others_in_their_columns():
    rows = table(("Size", "Min", "Max"), ("M8", "1", "2"), ("", "", "4"))
    assert read(rows)[0][2] == "Size | Min | Max\nM8 | 1 | 2\n |  | 4"


def test_bold_numbers_with_a_bracket_are_headings_and_plain_ones_a_list():
    scope, method = (paragraph(run(title, "<w:b/>")) for title in ("1) Scope", "2) Method"))
    steps = paragraph("1) Clean the joint.") + paragraph("2) Heat it.")
    assert read(scope, paragraph("It covers welds."), method, steps) == [
        ("1", "Scope", "It covers welds."),
        ("2", "Method", "1) Clean the joint.\n2) Heat it."),
    ]
