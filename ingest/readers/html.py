"""HTML: a line for each block, with the role that its tag gives it."""

import re
from dataclasses import replace

from lxml import etree

from graphdb.errors import LimitError
from ingest.readers.characters import plain, raised
from ingest.readers.decoding import decode
from ingest.readers.figures import digest
from ingest.readers.lines import Line, Reading, Role
from ingest.readers.numerals import numeral
from ingest.readers.text import text_lines

HEADINGS = {f"h{level}": level for level in range(1, 7)}
BLOCKS = re.compile(
    "address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fig(caption|ure)"
    "|footer|form|h[1-6r]|header|li|main|nav|[ou]l|p|pre|section|summary|table|t[dhr]"
)
UNSEEN = {
    "head",
    "script",
    "style",
    "template",
    "noscript",
    "button",
    "select",
    "del",
    "s",
    "strike",
}
UNSEEN_CLASSES = {"headerlink", "self-link", "dfn-panel", "pilcrow"}
HIDDEN_STYLE = re.compile(r"display\s*:\s*none")
CONTENTS_NAMES = {"toc", "table-of-contents"}
PERMALINKS = {"¶", "§", "#", "🔗"}
TAG_ROLES: dict[str, Role] = {"li": "item", "pre": "code"}
LIST_TYPES = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
# Real pages nest a few dozen elements deep.
DEEPEST = 200
# Merged cells are followed over this many columns, which bounds what a small file can add.
WIDEST_TABLE = 64


def read_html(data: bytes) -> Reading:
    return read_markup(decode(data))


def read_markup(markup: str) -> Reading:
    # The parser would drop whatever follows a premature end tag; browsers show it.
    markup = re.sub(r"(?i)</(body|html)\s*>", "", markup)
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(f"{markup} ".encode(), parser)
    if root is None:
        return Reading([])
    for table in root.iter("table"):
        _fill_spans(table)
    page = _Page(_is_typewritten(root))
    page.visit(root, Line("", role="paragraph"), 0)
    page.end_line(Line("", role="paragraph"))
    return Reading(page.lines, " ".join((root.findtext("head/title") or "").split()) or None)


class _Page:
    """Gathers inline text until a block ends."""

    def __init__(self, is_typewritten: bool) -> None:
        self.is_typewritten = is_typewritten
        self.lines: list[Line] = []
        self.pieces: list[str] = []
        self.figures: list[str] = []
        self.marker = ""
        self.bold: bool | None = None  # that of the line's first word

    def visit(self, element: etree._Element, looks: Line, depth: int) -> None:
        if depth > DEEPEST:
            raise LimitError(f"Elements are nested more than {DEEPEST} deep. Simplify the page.")
        tag = element.tag
        if _is_unseen(element):
            return
        if tag in ("img", "svg"):
            self.figures.append(_figure(element))
        elif tag == "sup":
            self._add(raised("".join(element.itertext())), looks)
        elif tag == "br":
            self._break_line(looks)
        elif BLOCKS.fullmatch(tag):
            self._visit_block(element, looks, depth)
        else:
            bold = looks.bold or tag in ("b", "strong")
            self._visit_content(element, replace(looks, bold=bold), depth)

    def end_line(self, looks: Line) -> None:
        text = plain("".join(self.pieces))
        if looks.role == "code" and self.is_typewritten:
            self.lines += text_lines(text)
            text = ""
        elif looks.role == "code":
            rows = [row.strip().replace("\t", " ") for row in text.splitlines()]
            self.lines += [replace(looks, text=row) for row in rows if row]
            text = ""
        text = "\t".join(" ".join(cell.split()) for cell in text.split("\t"))
        text = text.removeprefix("\t").rstrip()  # empty cells keep the others in their columns
        if text or self.figures:
            text = f"{self.marker} {text}".strip(" ")
            self.lines.append(
                replace(looks, text=text, bold=bool(self.bold), figures=(*self.figures,))
            )
            self.marker = ""
        self.pieces, self.figures, self.bold = [], [], None

    def _break_line(self, looks: Line) -> None:
        if looks.role in ("heading", "row"):
            self.pieces.append(" ")
        else:
            self.end_line(looks)

    def _visit_block(self, element: etree._Element, outer: Line, depth: int) -> None:
        if outer.role in ("row", "heading"):
            is_cell = element.tag in ("td", "th")
            self.pieces.append("\t" if is_cell else " ")
            self._visit_content(element, outer, depth)
            self.pieces.append(" ")
            return
        self.end_line(outer)
        looks = replace(outer, role=_role(element, outer.role), level=HEADINGS.get(element.tag, 0))
        if element.tag == "li":
            self.marker = self._next_marker(element)
        self._visit_content(element, looks, depth)
        self.end_line(looks)

    def _visit_content(self, element: etree._Element, looks: Line, depth: int) -> None:
        self._add(element.text, looks)
        count = element.get("start", "1")
        position = int(count) if re.fullmatch(r"\d{1,9}", count) else 1
        for child in element:
            if element.tag == "ol" and child.tag == "li":
                child.set("value", child.get("value") or str(position))
                position += 1
            self.visit(child, looks, depth + 1)
            self._add(child.tail, looks)

    def _next_marker(self, item: etree._Element) -> str:
        if item.find("*") is not None and item[0].tag in HEADINGS:
            return ""
        value = item.get("value", "")
        kind = item.getparent().get("type", "1")
        if not re.fullmatch(r"\d{1,9}", value):
            return "•"
        return f"{numeral(int(value), LIST_TYPES.get(kind, 'decimal'))}."

    def _add(self, text: str | None, looks: Line) -> None:
        if not text:
            return
        if self.bold is None and text.strip():
            self.bold = looks.bold
        self.pieces.append(text if looks.role == "code" else text.replace("\t", " "))


def _fill_spans(table: etree._Element) -> None:
    """Put an empty cell wherever a merged one reaches, so that the others keep their columns."""
    reach: dict[int, int] = {}  # for each column, the first row that is free again
    for number, row in enumerate(table.xpath("tr|*/tr")):
        column = 0
        for cell in row.xpath("td|th"):
            if column > WIDEST_TABLE:
                break
            while reach.get(column, 0) > number:
                cell.addprevious(etree.Element("td"))
                column += 1
            down, across = (_span(cell, name) for name in ("rowspan", "colspan"))
            reach |= dict.fromkeys(range(column, column + across), number + down)
            column += across
            for _ in range(across - 1 if len(row) > 1 else 0):
                cell.addnext(etree.Element("td"))


def _span(cell: etree._Element, name: str) -> int:
    span = cell.get(name, "")
    return int(span) if re.fullmatch(r"[1-9]\d?", span) else 1


def _is_typewritten(root: etree._Element) -> bool:
    """Whether the page is a text file in a wrapper, as older specifications are."""
    typed = sum(len(text) for block in root.iter("pre") for text in block.itertext())
    return root.find(".//h2") is None and 2 * typed > sum(map(len, root.itertext()))


def _is_unseen(element: etree._Element) -> bool:
    return (
        element.tag in UNSEEN
        or element.get("hidden") is not None
        or bool(HIDDEN_STYLE.search(element.get("style", "")))
        or not UNSEEN_CLASSES.isdisjoint(element.get("class", "").split())
        or (element.tag == "a" and not len(element) and element.text in PERMALINKS)
    )


def _role(element: etree._Element, outer: Role) -> Role:
    names = {element.get("id"), *element.get("class", "").split()}
    is_navigation = element.tag == "nav" or element.get("role") == "navigation"
    is_contents = element.tag != "body" and not CONTENTS_NAMES.isdisjoint(names)
    if outer == "contents" or is_navigation or is_contents:
        return "contents"
    if element.tag in HEADINGS:
        return "heading"
    if element.tag == "tr" and not _is_layout(element):
        return "row"
    return TAG_ROLES.get(element.tag, outer)


def _is_layout(row: etree._Element) -> bool:
    """Older pages put whole sections inside a table's cells."""
    return len(row) == 1 or next(row.iter("h1", "h2", "h3", "table"), None) is not None


def _figure(element: etree._Element) -> str:
    """A linked picture is not in the file, so it has no digest."""
    if element.tag == "svg":
        return digest(etree.tostring(element, with_tail=False))
    source = element.get("src", "")
    return digest(source.encode()) if source.startswith("data:") else ""
