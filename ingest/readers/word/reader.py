"""A line for each paragraph and table row of a Word document."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lxml import etree

from graphdb.errors import InputError
from ingest.readers.characters import in_symbol_font, plain, raised
from ingest.readers.figures import digest
from ingest.readers.lines import Line, Reading, Role
from ingest.readers.numerals import whole_number
from ingest.readers.word.equations import MATH, spell_out
from ingest.readers.word.numbering import Numbering
from ingest.readers.word.package import DAMAGED, Package, R, W, setting
from ingest.readers.word.styles import Styles

# Deleted and moved-away text, and the second copy of a drawing that is kept for older programs.
UNSEEN = (f"{W}del", f"{W}moveFrom", "{*}Fallback")
SIGNS = {f"{W}tab": " ", f"{W}ptab": " ", f"{W}br": "\n", f"{W}cr": "\n", f"{W}noBreakHyphen": "-"}
CONTENTS_STYLE = re.compile(r"toc ?\d|table of figures")
HEADING_STYLE = re.compile(r"heading ?(\d)")
BODY_LEVEL = 9  # Word's outline level of ordinary text
ON = ("1", "true", "on")


def read_word(data: bytes) -> Reading:
    package = Package(data)
    body = package.xml(package.main).find(f"{W}body")
    if body is None:
        raise InputError(DAMAGED)
    reader = _Reader(package)
    lines = list(reader.lines(_accepted(body)))
    for part in (*package.related("header"), *package.related("footer")):
        lines += [replace(line, role="margin") for line in reader.lines(_accepted(part))]
    return Reading(lines, package.xml("docProps/core.xml").findtext("{*}title") or None)


def _accepted(part: etree._Element) -> etree._Element:
    """The part with its tracked changes accepted. A deleted paragraph takes no number."""
    for mark in part.findall(f".//{W}trPr/{W}del"):
        mark.getparent().getparent().tag = f"{W}del"
    emptied = [
        mark.getparent().getparent().getparent()
        for name in ("del", "moveFrom")
        for mark in part.findall(f".//{W}pPr/{W}rPr/{W}{name}")
    ]
    etree.strip_elements(part, *UNSEEN)
    for paragraph in emptied:
        if paragraph.find(f".//{W}t") is None:
            paragraph.clear()
    spell_out(part)
    return part


def _children(element: etree._Element, *tags: str) -> Iterator[etree._Element]:
    """The nearest descendants with these tags, through content controls and other wrappers."""
    for child in element:
        if child.tag in tags:
            yield child
        else:
            yield from _children(child, *tags)


class _Reader:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._styles = Styles(package)
        self._numbering = Numbering(package, self._styles)
        self._notes = {
            (f"{W}{kind}Reference", note.get(f"{W}id")): note
            for kind in ("footnote", "endnote")
            for part in package.related(f"{kind}s")
            for note in _accepted(part)
        }

    def lines(self, container: etree._Element) -> Iterator[Line]:
        for block in _children(container, f"{W}p", f"{W}tr"):
            yield from self._paragraph(block) if block.tag == f"{W}p" else self._row(block)

    def _row(self, row: etree._Element) -> Iterator[Line]:
        cells = [list(self.lines(cell)) for cell in _children(row, f"{W}tc")]
        lines = [line for cell in cells for line in cell]
        if len(cells) == 1 or any(line.role in ("heading", "row") for line in lines):
            yield from lines  # a table used for layout
        elif lines:
            text = "\t".join(" ".join(line.text for line in cell) for cell in cells).rstrip()
            figures = tuple(figure for line in lines for figure in line.figures)
            yield replace(lines[0], text=text, role="row", figures=figures)

    def _paragraph(self, paragraph: etree._Element) -> Iterator[Line]:
        if not len(paragraph):
            return
        label = self._numbering.next_label(paragraph)
        runs = list(_children(paragraph, f"{W}r", f"{MATH}r"))
        texts = [self._text(run) for run in runs]
        first = next((run for run, text in zip(runs, texts, strict=True) if text.strip()), None)
        looks = self._looks(paragraph, first, label)
        text = plain(f"{label} {''.join(texts)}")
        rows = [text] if looks.role == "heading" else text.strip().split("\n")
        figures = tuple(self._figures(paragraph))
        for row in rows:
            if figures or (row.strip() and (first is not None or label != "•")):
                yield replace(looks, text=" ".join(row.split()), figures=figures)
            figures = ()
        for run in runs:
            yield from self._asides(run)

    def _asides(self, run: etree._Element) -> Iterator[Line]:
        """Text boxes and footnotes follow the paragraph that holds them."""
        for box in _children(run, f"{W}txbxContent"):
            yield from self.lines(box)
        for child in run:
            if (note := self._notes.pop((child.tag, child.get(f"{W}id")), None)) is not None:
                yield from (replace(line, role="item") for line in self.lines(note))

    def _looks(self, paragraph: etree._Element, run: etree._Element | None, label: str) -> Line:
        style = setting(paragraph, "pPr/pStyle")
        name = (self._styles.get(style, "name") or style or "").lower()
        named = HEADING_STYLE.fullmatch(name)
        outline = whole_number(self._styles.of(paragraph, "pPr/outlineLvl"), BODY_LEVEL)
        level = int(named[1]) if named else outline + 1
        role: Role = "item" if label else "paragraph"
        if CONTENTS_STYLE.fullmatch(name):
            role = "contents"
        elif level <= BODY_LEVEL:
            role = "heading"

        def font(path: str) -> str | None:
            return setting(run, path) or self._styles.get(style, path)

        return Line(
            "",
            size=whole_number(font("rPr/sz") or self._styles.default_size, 20) / 2,
            bold=font("rPr/b") in ON,
            role=role,
            level=level if role == "heading" else 0,
        )

    def _figures(self, paragraph: etree._Element) -> Iterator[str]:
        for drawing in paragraph.iter(f"{W}drawing", f"{W}pict", f"{W}object"):
            pictures = [
                self._package.read(self._package.pictures.get(name, ""))
                for image in drawing.iter("{*}blip", "{*}imagedata")
                if (name := image.get(f"{R}embed") or image.get(f"{R}id"))
            ]
            yield digest(b"".join(pictures)) if any(pictures) else ""

    def _text(self, run: etree._Element) -> str:
        text = "".join(_characters(child) for child in run)
        looks = {mark.tag: mark for mark in run.iterfind(f"{W}rPr/*")}
        style = looks[f"{W}rStyle"].get(f"{W}val") if f"{W}rStyle" in looks else None

        def font(name: str) -> str | None:
            if W + name in looks:
                return str(looks[W + name].get(f"{W}val", "1"))
            return self._styles.get(style, f"rPr/{name}") if style else None

        if any(font(name) in ON for name in ("vanish", "strike", "dstrike")):
            return ""
        if f"{W}rFonts" in looks and looks[f"{W}rFonts"].get(f"{W}ascii") == "Symbol":
            text = in_symbol_font(text)
        return raised(text) if font("vertAlign") == "superscript" else text


def _characters(element: etree._Element) -> str:
    if element.tag in (f"{W}t", f"{MATH}t"):
        return element.text or ""
    if element.tag == f"{W}sym" and re.fullmatch("[0-9A-Fa-f]{4}", element.get(f"{W}char", "")):
        return chr(int(element.get(f"{W}char"), 16))
    return SIGNS.get(element.tag, "")
