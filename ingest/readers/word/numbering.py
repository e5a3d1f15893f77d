"""Word's automatic numbers. The file holds only the rules, so we count as Word does."""

import re
from collections import defaultdict

from lxml import etree

from ingest.readers.numerals import numeral, whole_number
from ingest.readers.word.package import Package, W, setting
from ingest.readers.word.styles import Styles

Levels = dict[int, etree._Element]


class Numbering:
    def __init__(self, package: Package, styles: Styles) -> None:
        self._styles = styles
        parts = package.related("numbering")
        self._schemes = {
            scheme.get(f"{W}abstractNumId"): scheme
            for part in parts
            for scheme in part.iter(f"{W}abstractNum")
        }
        self._lists = {num.get(f"{W}numId"): num for part in parts for num in part.iter(f"{W}num")}
        # Lists that share a scheme share its counters, unless one restarts them.
        self._counters: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._levels: dict[str, Levels] = {}
        self._restarts: dict[str, dict[int, int]] = {}

    def next_label(self, paragraph: etree._Element) -> str:
        """The number or bullet in front of this paragraph. Call once for each, in order."""
        name = self._styles.of(paragraph, "pPr/numPr/numId")
        if name is None or name not in self._lists:
            return ""
        scheme = self._scheme(name)
        if name not in self._levels:
            self._open(name, scheme)
        levels, counters = self._levels[name], self._counters[scheme]
        depth = self._depth(paragraph, levels)
        if depth not in levels:
            return ""
        for above in range(depth):
            counters.setdefault(above, _start(levels.get(above)))
        following = counters[depth] + 1 if depth in counters else _start(levels[depth])
        counters[depth] = self._restarts[name].pop(depth, following)
        for below in [below for below in counters if below > depth]:
            if setting(levels.get(below), "lvlRestart") != "0":
                del counters[below]
        return _label(levels, depth, counters)

    def _scheme(self, name: str) -> str | None:
        scheme = setting(self._lists[name], "abstractNumId")
        if style := setting(self._schemes.get(scheme), "numStyleLink"):
            linked = self._lists.get(self._styles.get(style, "pPr/numPr/numId"))
            return setting(linked, "abstractNumId")
        return scheme

    def _open(self, name: str, scheme: str | None) -> None:
        sources = [self._schemes[scheme]] if scheme in self._schemes else []
        self._levels[name] = {
            whole_number(level.get(f"{W}ilvl")): level
            for source in (*sources, self._lists[name])
            for level in source.iter(f"{W}lvl")
        }
        self._restarts[name] = {
            whole_number(override.get(f"{W}ilvl")): whole_number(start)
            for override in self._lists[name].iter(f"{W}lvlOverride")
            if (start := setting(override, "startOverride"))
        }

    def _depth(self, paragraph: etree._Element, levels: Levels) -> int:
        if stated := self._styles.of(paragraph, "pPr/numPr/ilvl"):
            return min(whole_number(stated), 8)
        style = setting(paragraph, "pPr/pStyle")
        tied = (depth for depth, level in levels.items() if setting(level, "pStyle") == style)
        return min(next(tied, 0), 8) if style else 0


def _start(level: etree._Element | None) -> int:
    return whole_number(setting(level, "start"))


def _label(levels: Levels, depth: int, counters: dict[int, int]) -> str:
    if setting(levels[depth], "numFmt") == "bullet":
        return "•"
    digits_only = setting(levels[depth], "isLgl") in ("1", "true")

    def written(placeholder: re.Match[str]) -> str:
        index = int(placeholder[1]) - 1
        system = setting(levels.get(index), "numFmt") or "decimal"
        if system == "none":
            return ""
        return numeral(counters.get(index, 1), "decimal" if digits_only else system)

    return re.sub(r"%(\d)", written, setting(levels[depth], "lvlText") or "")
