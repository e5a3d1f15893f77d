"""Markdown, read as the HTML that it stands for."""

import re

from markdown_it import MarkdownIt

from ingest.readers.decoding import decode
from ingest.readers.html import DEEPEST, read_markup
from ingest.readers.lines import Reading

FRONT_MATTER = re.compile(r"\A---[ \t]*\n(\w[\w-]*:.*?)\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
TITLE_FIELD = re.compile(r"^title: *[\"']?(.+?)[\"']? *$", re.MULTILINE)
# People leave out the space after the hashes, and type clause numbers on consecutive lines.
TIGHT_HEADING = re.compile(r"^(#{1,6})(?=\d+[ .]|[\u3400-\u9fff])", re.MULTILINE)
TYPED_CLAUSE = re.compile(r"(?<=[.:。：]\n)(?=\d+(?:\.\d+)+\.? +[A-Z\u3400-\u9fff])")


def read_markdown(data: bytes) -> Reading:
    source = re.sub(r"\r\n?", "\n", decode(data))
    fields = FRONT_MATTER.match(source)
    title = TITLE_FIELD.search(fields[1]) if fields else None
    source = FRONT_MATTER.sub(r"```\n\1\n```\n", source)
    source = TYPED_CLAUSE.sub("\n", TIGHT_HEADING.sub(r"\1 ", source))
    # Past its own limit the parser drops text without a word, so ours must come first.
    parser = MarkdownIt("commonmark", {"maxNesting": DEEPEST + 1}).enable("table")
    return Reading(read_markup(parser.render(source)).lines, title[1] if title else None)
