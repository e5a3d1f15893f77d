"""The parts of a DOCX file, which is a ZIP archive of XML."""

import io
import posixpath
import zipfile

from lxml import etree

from graphdb.errors import InputError, LimitError
from ingest.sources.archives import DAMAGE

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
R = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
# The text of a 1,000-page specification with many tables unpacks to about 80 MB.
LARGEST_UNPACKED = 500_000_000
OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
DAMAGED = "This is not a Word document, or it is damaged. Open it in Word and save it as DOCX."
STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/main": W[1:-1].encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": R[1:-1].encode(),
}


class Package:
    def __init__(self, data: bytes) -> None:
        if data.startswith(OLE_SIGNATURE):
            raise InputError(
                "This Word file is encrypted, or in the old DOC format. "
                "Save it as DOCX without a password."
            )
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise InputError(DAMAGED) from None
        if sum(part.file_size for part in self._archive.infolist()) > LARGEST_UNPACKED:
            raise LimitError(
                f"It unpacks to more than {LARGEST_UNPACKED // 10**6} MB. Split the document."
            )
        self.main = next(iter(self._links("", "officeDocument").values()), "word/document.xml")
        self.pictures = self._links(self.main, "image")

    def read(self, name: str) -> bytes:
        """A part's bytes; none if the file lacks it."""
        try:
            return self._archive.read(name)
        except KeyError:
            return b""
        except (*DAMAGE, RuntimeError, ValueError):
            raise InputError(DAMAGED) from None

    def xml(self, name: str) -> etree._Element:
        data = self.read(name) or b"<missing/>"
        for strict, usual in STRICT_NAMESPACES.items():
            data = data.replace(strict, usual)
        try:
            return etree.fromstring(data, etree.XMLParser(resolve_entities=False))
        except etree.XMLSyntaxError:
            raise InputError(DAMAGED) from None

    def related(self, kind: str) -> list[etree._Element]:
        """The parts of one kind that belong to the main text: styles, headers and so on."""
        return [self.xml(name) for name in self._links(self.main, kind).values()]

    def _links(self, source: str, kind: str) -> dict[str, str]:
        folder, name = posixpath.split(source)
        links = self.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
        return {
            link.get("Id"): posixpath.normpath(
                posixpath.join(folder, link.get("Target", ""))
            ).lstrip("/")
            for link in links.iterfind("{*}Relationship")
            if link.get("Type", "").endswith(f"/{kind}")
        }


def setting(element: etree._Element | None, path: str) -> str | None:
    """The value of a property such as `pPr/numPr/numId`. A bare switch is "1"."""
    found = None if element is None else element.find(W + path.replace("/", f"/{W}"))
    return None if found is None else str(found.get(f"{W}val", "1"))
