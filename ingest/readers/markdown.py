"""Markdown, read as the HTML that it stands for."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ingest.readers.characters import plain
from ingest.readers.decoding import decode
from ingest.readers.html import BLOCKS, DEEPEST, read_markup
from ingest.readers.lines import Reading

FRONT_MATTER = re.compile(r"\A---[ \t]*\n(\w[\w-]*:.*?)\n(?:---|\.\.\.)[ \t]*\n", re.DOTALL)
TITLE_FIELD = re.compile(r"^title: *[\"']?(.+?)[\"']? *$", re.MULTILINE)
# People leave out the space after the hashes, and type clause numbers on consecutive lines.
TIGHT_HEADING = re.compile(r"^(#{1,6})(?=\d+[ .]|[\u3400-\u9fff])", re.MULTILINE)
TYPED_CLAUSE = re.compile(r"(?<=[.:。：]\n)(?=\d+(?:\.\d+)+\.? +[A-Z\u3400-\u9fff])")
TYPED_HEADING = re.compile(
    r"(?:\A|(?<=[\n.。]\n))(\d+(?:\.\d+)*\.? +[A-Z\u3400-\u9fff][^\n.,:;。，]{0,40}\n)"
    r"(?=[A-Z\u3400-\u9fff])"
)
# Any other word in angle brackets is a placeholder, such as <serial number>, and so is text.
PLACEHOLDER = re.compile(
    rf"(?i)<(?!/?(?:{BLOCKS.pattern}|a|b|br|code|col|colgroup|del|em|font|i|img|ins|kbd|mark|s|script"
    r"|small|span|strong|style|su[bp]|tbody|tfoot|thead|tt|u|svg|path)[\s/>]|!--)"
)


def read_markdown(data: bytes) -> Reading:
    source = re.sub(r"\r\n?", "\n", plain(decode(data)))
    fields = FRONT_MATTER.match(source)
    title = TITLE_FIELD.search(fields[1]) if fields else None
    source = FRONT_MATTER.sub(r"```\n\1\n```\n", source)
    source = TYPED_CLAUSE.sub("\n", TIGHT_HEADING.sub(r"\1 ", source))
    source = TYPED_HEADING.sub(r"\n\1\n", source)
    # Past its own limit the parser drops text without a word, so ours must come first.
    parser = MarkdownIt("commonmark", {"maxNesting": DEEPEST + 1}).enable("table")
    tokens = parser.parse(source)
    _keep_as_typed(tokens)
    markup = parser.renderer.render(tokens, parser.options, {})
    return Reading(read_markup(markup).lines, title[1] if title else None)


def _keep_as_typed(tokens: list[Token]) -> None:
    """Keep placeholders, and the numbers of list items unless one number stands for them all."""
    last_numbers: dict[int, str] = {}
    for token in tokens:
        if token.type == "list_item_open" and token.info:
            if last_numbers.get(token.level) != token.info:
                token.attrSet("value", token.info)
            last_numbers[token.level] = token.info
        for part in (token, *(token.children or ())):
            if part.type in ("html_block", "html_inline"):
                part.content = PLACEHOLDER.sub("&lt;", part.content)
