"""A document's title: the most prominent words on its cover that are not a label or a name."""

import re
from collections.abc import Sequence
from dataclasses import replace

from graphdb.text.designations import designation_key, find_designations, plain
from graphdb.text.editions import read_revisions
from ingest.catalogue.cover import REPLACES, is_running_text
from ingest.catalogue.dates import find_date
from ingest.readers.characters import HANZI
from ingest.readers.lines import Line

SUBTITLE_POINTS = 18  # smaller type under a title is a translation, an author or a note
LONGEST_TITLE = 250

TITLE_VERSION = re.compile(r"\s(?:(?i:version)\s|[Vv])?(\d{1,2}(?:\.\d{1,3}){1,3})$")

# The kind of document, who issued it, and how it may be passed on.
_NO_TITLE = re.compile(
    r"(?i)(?:(?:[A-Z]{2,4}|draft|final|international|european|british|indian|national|american|military"
    r"|technical|interface|recommended|company|federal|working|committee|editor's|candidate|w3c)\s){0,3}"
    r"(?:standard|specification|report|handbook|recommendation|draft)(?:\s(?:practice|draft|[\d(].*))?"
    r"|(?:department|bureau|ministry)\sof\s.*|unified\sfacilities\scriteria.*|\((?:release.*)\)"
    r"|\((?:revision\sof|amendment\sto|reapproved|reaffirmed|draft).*"
    r"|.*(?:\bthe\s\w+\sfoundation|consortium|secretariat|administration|committee|partnership\sproject;)"
    r"|technical\sspecification\sgroup.*|(?:approved|copyright|©|distribution\s(?:statement|[A-F]\b)).*"
    r"|(?:ICS|UDC|CCS|ISBN|ISSN|page)\W*\d.*|.*:|(?:status|date|document\s(?:no|number|id))[\t:.].*"
    r"|metric|confidential|announcing\sthe|中华人民共和国.{0,12}(?:标准|令)|.{0,12}(?:企业|团体|地方)标准|.*发布"
    r"|\d{4}年第\d+号"
)
_SPACED_HANZI = re.compile(rf"(?<=[{HANZI}\d]) (?=[{HANZI}](?: |$))|(?<=^[{HANZI}]) ")
_EDGE = " \t-:,;|()"


def choose_title(cover: Sequence[Line], designation: str | None, stated_title: str) -> str | None:
    """The title on the cover. The metadata's is taken only where the document bears it out."""
    blocks = _blocks(cover, designation)
    shown = _most_prominent(blocks) if blocks else ""
    stated = _without(plain(stated_title), designation)
    if _is_title(stated) and " " in stated:
        key = designation_key(stated)
        on_cover = key in designation_key(" ".join(line.text for line in cover))
        if key == designation_key(shown) or not shown:
            return stated
        vouched = on_cover or stated != plain(stated_title).strip(_EDGE)
        if vouched and not designation_key(shown).startswith(key):
            return stated
    return shown[:LONGEST_TITLE].removesuffix(".") or None


def _without(text: str, designation: str | None) -> str:
    for mention in find_designations(text, None):
        if designation and mention.citation.designation == designation:
            return (text[: mention.start].rstrip(_EDGE) + text[mention.end :].lstrip(")")).strip(
                _EDGE[:-2]
            )
    return text.strip()


def _is_title(text: str) -> bool:
    if len(re.findall(r"[^\W\d_]", text)) < 4 or "\t" in text or _NO_TITLE.fullmatch(text):
        return False
    if re.fullmatch(r"[A-Z/]{2,5}|.*\.(?i:docx?|pdf)", text) or re.match(REPLACES, text):
        return False
    dated = find_date(text) and len(text.split()) <= 6
    return not dated and not read_revisions(text, 0)[0]


def _blocks(cover: Sequence[Line], designation: str | None) -> list[list[Line]]:
    """Runs of lines that could be a title. Each line of a run has a look of its own."""
    blocks: list[list[Line]] = [[]]
    for line in cover:
        text = _SPACED_HANZI.sub("", _without(line.text, designation))
        run = blocks[-1]
        same = run and (run[-1].size, run[-1].page) == (line.size, line.page)
        wrapped = same and line.role == "printed" and not line.spaced
        runs_on = same and (run[-1].text.endswith(("-", ";")) or line.size >= SUBTITLE_POINTS - 2)
        usable = _is_title(text) or (wrapped and text.isalpha())
        if not usable or is_running_text(text):
            blocks.append([])
        elif wrapped or runs_on:
            run[-1] = replace(run[-1], text=f"{run[-1].text} {text}")
        else:
            run.append(replace(line, text=text))
    return [block for block in blocks if block]


def _most_prominent(blocks: Sequence[Sequence[Line]]) -> str:
    places = [(block, index) for block in blocks for index in range(len(block))]
    block, index = max(places, key=lambda place: _prominence(place[0][place[1]]))
    title, *rest = block[index : index + 2]
    if rest and rest[0].page == title.page and rest[0].text.isascii() == title.text.isascii():
        headings = title.role == rest[0].role == "heading"
        if headings or rest[0].size >= SUBTITLE_POINTS:
            return f"{title.text} - {rest[0].text}"
    return title.text


def _prominence(line: Line) -> tuple[float, bool]:
    # Type of body size is no more prominent than type of unknown size.
    return (round(line.size) if line.size > 12 else 0), line.role == "heading"
