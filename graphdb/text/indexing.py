"""Everything that can be worked out about a document without knowing the rest of the collection."""

from dataclasses import dataclass
from itertools import chain

from graphdb.records.documents import Document, full_text
from graphdb.text.scripts import has_chinese, is_chinese
from graphdb.text.signatures import Signature, carries_meaning, signature_of_words
from graphdb.text.terms import content_terms, pairs, stems
from graphdb.text.tokens import tokens, words


@dataclass(frozen=True, slots=True)
class ClauseIndex:
    """A clause's terms and term pairs as Lucene gets them, and its signature."""

    terms: str  # stop words stay in, so that "shall not" can be found
    pairs: str
    heading: str
    signature: Signature


@dataclass(frozen=True, slots=True)
class IndexedDocument:
    """A document that is ready to be stored."""

    document: Document
    language: str
    signature: Signature
    clauses: tuple[ClauseIndex, ...]


def index_document(document: Document) -> IndexedDocument:
    """Analyse a document and each of its clauses."""
    texts = [full_text(clause.title, clause.text) for clause in document.clauses]
    indexes, contents = [], []
    for clause, text in zip(document.clauses, texts, strict=True):
        found = tokens(text)
        contents.append(list(filter(carries_meaning, words(text) if has_chinese(text) else found)))
        indexes.append(
            ClauseIndex(
                " ".join(stems(found)),
                " ".join(pairs(content_terms(found))),
                " ".join(content_terms(tokens(clause.title))),
                signature_of_words(contents[-1]),
            )
        )
    chinese = sum(len(text) for text in texts if is_chinese(text))
    # Chinese says in one character what English says in about three.
    language = "zh" if 3 * chinese > sum(map(len, texts)) - chinese else "en"
    whole = signature_of_words(chain.from_iterable(contents))
    return IndexedDocument(document, language, whole, tuple(indexes))
