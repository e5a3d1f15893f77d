"""Word's styles, each of which inherits what it does not set."""

from lxml import etree

from ingest.readers.word.package import Package, W, setting


class Styles:
    def __init__(self, package: Package) -> None:
        parts = package.related("styles")
        self._styles = {
            style.get(f"{W}styleId"): style for part in parts for style in part.iter(f"{W}style")
        }
        self._default = next(
            (
                name
                for name, style in self._styles.items()
                if style.get(f"{W}default") == "1" and style.get(f"{W}type") == "paragraph"
            ),
            None,
        )
        self.default_size = next(
            (setting(part, "docDefaults/rPrDefault/rPr/sz") for part in parts), None
        )
        self._known: dict[tuple[str | None, str], str | None] = {}

    def get(self, style: str | None, path: str) -> str | None:
        if (style, path) not in self._known:
            values = (setting(self._styles[name], path) for name in self.ancestry(style))
            self._known[style, path] = next(filter(None, values), None)
        return self._known[style, path]

    def of(self, paragraph: etree._Element, path: str) -> str | None:
        """A paragraph's property, set on itself or by its style."""
        return setting(paragraph, path) or self.get(setting(paragraph, "pPr/pStyle"), path)

    def ancestry(self, style: str | None) -> list[str]:
        names: list[str] = []
        style = style or self._default
        while style is not None and style in self._styles and style not in names:
            names.append(style)
            style = setting(self._styles[style], "basedOn")
        return names
