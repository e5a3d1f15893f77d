"""Tell the formats that speak of people apart, by what a file holds."""

from collections.abc import Iterable, Iterator

from ingest.people.edges import EDGES, read_edges
from ingest.people.findings import Findings, Inclusions
from ingest.people.mail import DATED_LOG, UNDATED_LOG, read_log, read_mbox
from ingest.people.rosters import ROSTERS, read_roster
from ingest.people.slack import SlackExports, is_slack_file
from ingest.people.wechat import WECHAT, read_wechat
from ingest.readers.grids import TABLE_SUFFIXES
from ingest.readers.table_reader import read_tables
from ingest.sources.files import SourceFile

LAYOUTS = (WECHAT, UNDATED_LOG, EDGES, DATED_LOG, *ROSTERS)


def is_people_file(name: str) -> bool:
    """Whether a file of this name, in a folder or an archive, is worth reading."""
    return is_slack_file(name) or name.lower().endswith((*TABLE_SUFFIXES, "mbox"))


def read_people(sources: Iterable[SourceFile], include: Inclusions) -> Iterator[Findings]:
    """What each table, mailbox and Slack export holds."""
    slack = SlackExports(include)
    for source in sources:
        if is_slack_file(source.name):
            slack.add(source)
        elif source.name.lower().endswith("mbox") or _starts_as_mbox(source.data):
            yield read_mbox(source.path, source.data, include)
        else:
            yield from _tables(source, include)
    yield from slack.findings()


def _starts_as_mbox(data: bytes) -> bool:
    return data.startswith(b"From ") and b"\nFrom:" in data


def _tables(source: SourceFile, include: Inclusions) -> Iterator[Findings]:
    for table in read_tables(source.name, source.data, *LAYOUTS):
        if table.layout is WECHAT:
            yield read_wechat(source.path, table, include)
        elif table.layout in (DATED_LOG, UNDATED_LOG):
            yield read_log(source.path, table, include)
        elif table.layout is EDGES:
            yield read_edges(source.path, table)
        else:
            yield read_roster(source.path, table)
