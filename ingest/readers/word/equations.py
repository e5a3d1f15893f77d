"""Word's equations on one line. Their bare text would turn a half into 12."""

from lxml import etree

MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
# The sign that goes before each part of a formula.
SIGNS = {f"{MATH}num": "", f"{MATH}den": "/", f"{MATH}sup": "^", f"{MATH}rad": "√"}


def spell_out(part: etree._Element) -> None:
    """Add the signs and brackets that the layout of each formula stands for."""
    for element in reversed(list(part.iter(*SIGNS, f"{MATH}d"))):
        text = "".join(element.itertext(f"{MATH}t")).strip()
        if element.tag == f"{MATH}d":
            _enclose(element, _bracket(element, "begChr", "("), _bracket(element, "endChr", ")"))
        elif text.isalnum():
            _enclose(element, SIGNS[element.tag], "")
        elif text:
            _enclose(element, f"{SIGNS[element.tag]}(", ")")


def _bracket(element: etree._Element, name: str, usual: str) -> str:
    stated = element.find(f"{MATH}dPr/{MATH}{name}")
    return usual if stated is None else str(stated.get(f"{MATH}val", ""))


def _enclose(element: etree._Element, before: str, after: str) -> None:
    for position, text in ((len(element), after), (0, before)):
        run = etree.Element(f"{MATH}r")
        etree.SubElement(run, f"{MATH}t").text = text
        element.insert(position, run)
