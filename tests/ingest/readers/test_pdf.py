import io

import pypdfium2 as pdfium
import pytest

from graphdb.errors import InputError
from ingest.document import read_document
from ingest.readers.pdf import ocr
from ingest.readers.pdf.boxes import Box
from ingest.readers.pdf.columns import reading_order
from ingest.readers.pdf.layer import TextLayer

LONG = "Each bolt of the lot shall be pulled in a calibrated machine at a steady rate until the"


def text(words, top, left=72, size=10, bold=False):
    return f"BT /{'B' if bold else 'R'} {size} Tf {left} {842 - top} Td ({words}) Tj ET "


def heading(words, top, left=72):
    return text(words, top, left, size=12, bold=True)


def picture(shade, box="595 0 0 842 0 0"):
    return f"q {box} cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID {shade}> EI Q "


def pdf(*pages, trailer=""):
    """PDFium rebuilds the cross-reference table that this leaves out."""
    fonts = "".join(
        f"/{key} <</Type /Font /Subtype /Type1 /BaseFont /{name}>>"
        for key, name in (("R", "Helvetica"), ("B", "Helvetica-Bold"))
    )
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<</Type /Catalog /Pages 2 0 R>>",
        f"<</Type /Pages /Kids [{kids}] /Count {len(pages)}>>",
    ]
    for page in pages:
        objects.append(
            f"<</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources <</Font <<{fonts}>>>> "
            f"/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(page)}>>\nstream\n{page}\nendstream")
    body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R {trailer}>>\n%%EOF".encode("latin-1")


def read(*pages):
    clauses = read_document("a.pdf", pdf(*pages)).clauses
    return [(clause.number, clause.title, clause.text, clause.page) for clause in clauses]


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setattr(ocr, "is_installed", lambda: False)


def test_headers_go_and_a_paragraph_crosses_the_page():
    bodies = [
        heading("1 Test", 100) + text(LONG, 120),
        text("shank breaks.", 100) + heading("2 Report", 130) + text("Give the load.", 150),
    ]
    pages = [
        text("ACME 12", 40) + body + text(f"Page {n}", 810) for n, body in enumerate(bodies, 1)
    ]
    assert read(*pages) == [
        ("1", "Test", f"{LONG} shank breaks.", 1),
        ("2", "Report", "Give the load.", 2),
    ]


def test_pages_that_differ_only_in_a_number_are_not_headers():
    pages = [heading(f"{n} Test {n}", 60) + text(f"It shall hold {n} kN.", 80) for n in (1, 2, 3)]
    assert read(*pages) == [(f"{n}", f"Test {n}", f"It shall hold {n} kN.", n) for n in (1, 2, 3)]


def test_a_broken_word_is_mended_and_a_compound_keeps_its_hyphen():
    lines = [f"{LONG} cali-", f"brated {LONG} self-", "locking nut is a self-locking one."]
    page = heading("1 Test", 100) + "".join(text(s, 120 + 12 * n) for n, s in enumerate(lines))
    assert read(page)[0][2] == f"{LONG} calibrated {LONG} self-locking nut is a self-locking one."


def test_table_cells_are_parted_but_a_tab_after_a_number_is_not():
    page = heading("1", 100) + heading("Loads", 100, left=120) + text(f"{LONG} end.", 120)
    for top, row in ((150, ("Size", "Load", "Class")), (165, ("M8", "20", "8.8"))):
        page += "".join(text(cell, top, 72 + 100 * n) for n, cell in enumerate(row))
    assert read(page) == [("1", "Loads", f"{LONG} end.\nSize | Load | Class\nM8 | 20 | 8.8", 1)]


@pytest.mark.parametrize("drawn_by_rows", [False, True])
def test_two_columns_are_read_one_after_the_other(drawn_by_rows):
    prose = [
        f"line {n} of the prose that fills this narrow left or right column" for n in range(10)
    ]
    cells = [
        (row, heading(title, 100, left) if row == 0 else text(prose[row - 1], 104 + 12 * row, left))
        for title, left in (("1 Scope", 40), ("2 Loads", 310))
        for row in range(11)
    ]
    page = "".join(cell for _, cell in sorted(cells, key=lambda c: c[0] * drawn_by_rows))
    assert read(page) == [("1", "Scope", " ".join(prose), 1), ("2", "Loads", " ".join(prose), 1)]


def test_margin_line_numbers_of_a_draft_are_dropped():
    rows = ["1 Scope", *["Bolts shall be clean."] * 10, "2 Loads", *["Nuts shall hold."] * 10]
    page = "".join(
        text(str(n), 100 + 20 * n, left=30) + text(row, 100 + 20 * n)
        for n, row in enumerate(rows, 1)
    )
    assert [clause[:2] for clause in read(page)] == [("1", "Scope"), ("2", "Loads")]


def test_a_captioned_picture_has_a_digest():
    def figures(drawing):
        page = heading("1 Shape", 100) + drawing + text("Figure 1: The head", 460)
        return read_document("a.pdf", pdf(page)).clauses[0].figures

    assert figures(picture("00", "99 0 0 99 72 400")) != figures(picture("80", "99 0 0 99 72 400"))
    assert figures("72 400 99 99 re S ") == ("",)


def test_the_letters_of_a_formula_are_kept(shared):
    source = pdfium.PdfDocument(shared / "standards" / "files" / "UFC-3-301-01.pdf")
    page = next(page for page in source if "𝐴" in page.get_textpage().get_text_range())
    layer = "".join(box.text for box in TextLayer(page).boxes())
    assert layer.count("𝐴") == page.get_textpage().get_text_range().count("𝐴")


def test_an_encrypted_file_is_refused():
    lock = f"/Encrypt <</Filter /Standard /V 1 /R 2 /P -4 /O <{'11' * 32}> /U <{'22' * 32}>>>"
    with pytest.raises(InputError, match="encrypted"):
        read_document("a.pdf", pdf(text("Secret", 100), trailer=lock))


SHIFTED = "".join(chr(ord(c) - 29) if c.islower() else c for c in LONG)


@pytest.mark.parametrize("page", [picture("80"), text(SHIFTED, 100) + text(SHIFTED, 112) * 3])
def test_a_scan_or_garbage_is_refused_with_the_command_that_adds_ocr(without_ocr, page):
    with pytest.raises(InputError, match=r'scan.*pip install "\.\[ocr\]"'):
        read(page)


def test_one_scanned_page_is_reported_and_the_rest_is_read(without_ocr):
    document = read_document("a.pdf", pdf(heading("1 Test", 100) + text(LONG, 120), picture("80")))
    assert [clause.number for clause in document.clauses] == ["1"]
    assert document.doubts[0].startswith("Page 2 is a scan, left unread. Add OCR with")


def test_a_scan_is_read_by_ocr():
    pytest.importorskip("rapidocr")
    page = heading("1 Scope", 100) + text("This standard covers steel bolts.", 125)
    page += heading("2 Marking", 160) + text("Each head shall be marked.", 185)
    scan = io.BytesIO()
    pdfium.PdfDocument(pdf(page))[0].render(scale=2).to_pil().save(scan, "PDF", resolution=144)
    document = read_document("a.pdf", scan.getvalue())
    assert [(clause.number, clause.title, clause.text) for clause in document.clauses] == [
        ("1", "Scope", "This standard covers steel bolts."),
        ("2", "Marking", "Each head shall be marked."),
    ]
    assert "read by OCR" in document.doubts[0]


def test_recognised_boxes_are_put_in_reading_order():
    title = Box("title", 200, 400, 50, 10)
    left, right = ([Box("x", x, x + 230, 100 + 12 * n, 10) for n in range(8)] for x in (50, 310))
    assert reading_order([*right, title, *left[::-1]]) == [title, *left, *right]


def with_shifts(markup, rise=4):
    """A line in which each ^marked^ piece is set small and off the baseline."""
    pieces = (
        f"/R {7 if n % 2 else 10} Tf {rise * (n % 2)} Ts ({piece}) Tj "
        for n, piece in enumerate(markup.split("^"))
    )
    return heading("1 Loads", 100) + f"BT 72 720 Td {''.join(pieces)}ET "


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("It lasts 10^6^ cycles on 5 mm^2^.", "It lasts 10⁶ cycles on 5 mm²."),
        ("It leaks 1 x 10^-12^ cm^3^/s.", "It leaks 1 x 10⁻¹² cm³/s."),
        ("It takes 2^n^ steps, or 25^a^ at most.", "It takes 2ⁿ steps, or 25ᵃ at most."),
        ("It holds 35^3^ 35^3^ or 160^3^ kN.", "It holds 35³ 35³ or 160³ kN."),
        ("It is 1^1^/2 in. thick at 5 mm^1/2^ each.", "It is 1 1/2 in. thick at 5 mm¹⁄² each."),
        ("It gives 4 cm^3^/100 g and 10^3^/2 N.", "It gives 4 cm³/100 g and 10³/2 N."),
        ("It ends on the 4^th^ day.", "It ends on the 4th day."),
    ],
)
def test_superscripts_stay_raised(markup, expected):
    assert read(with_shifts(markup))[0][2] == expected


def test_a_subscript_is_not_raised():
    assert "CO2" in read(with_shifts("It gives off CO^2^ when hot.", rise=-2))[0][2]


def test_a_row_whose_cells_wrap_is_one_line():
    rows = [
        (["Hexagon head", "bolt"], ["20 kN"], ["Pull at a steady", "rate until it", "breaks"]),
        (["Nut"], ["18 kN"], ["Press on a hardened", "mandrel"]),
        (["Washer"], ["5 kN"], ["None"]),
    ]
    page = heading("1 Loads", 100) + text(f"{LONG} end.", 120)
    for top, row in zip((150, 192, 222), rows, strict=True):
        for column, cell in enumerate(row):
            page += "".join(text(s, top + 12 * n, 72 + 130 * column) for n, s in enumerate(cell))
    assert read(page)[0][2].split("\n")[1:] == [" | ".join(map(" ".join, row)) for row in rows]


def test_english_in_a_chinese_standard_keeps_its_spaces(shared):
    page = pdfium.PdfDocument(shared / "standards" / "files" / "GBT-38629-2020.pdf")[0]
    lines = [box.text for box in TextLayer(page).boxes()]
    assert "Technical specifications for signature verification server" in lines


def test_a_title_that_fills_its_line_ends_where_an_indented_paragraph_starts():
    title = "Damage tolerance and fatigue evaluation of composite rotorcraft structures and parts"
    page = text(f"1.1 {title}", 100, 92) + text(LONG, 112, 92) + text("shank breaks.", 124)
    assert read(page)[0][:3] == ("1.1", title, f"{LONG} shank breaks.")
