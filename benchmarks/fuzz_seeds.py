"""Small valid files of each format, from which the fuzzer starts."""

import gzip
import io
import json
import tarfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from xlsxwriter import Workbook

Files = dict[str, bytes]

EXAMPLES = Path(__file__).parent.parent / "examples"


def examples(*patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in EXAMPLES.glob(pattern))
    return {path.name: path.read_bytes() for path in paths}


def zipped(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return packed.getvalue()


def tarred(files: Mapping[str, bytes]) -> bytes:
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def workbook(*rows: list[str | float]) -> bytes:
    with Workbook(packed := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
        sheet.merge_range(len(rows), 0, len(rows) + 1, 0, "")
    return packed.getvalue()


def encoded(texts: Mapping[str, str]) -> Files:
    return {name: text.encode() for name, text in texts.items()}


def plain_pdf() -> bytes:
    """Uncompressed and without a cross-reference table, so that an edit reaches the layout."""
    rows = ["1 Scope", "Bolts shall hold 10", "1.1 Sizes", "Figure 1: Head", "Annex A", "A.1 Use"]
    page = "".join(
        f"BT /R 10 Tf 72 {700 - 14 * n} Td ({row}) Tj /R 7 Tf 4 Ts (6) Tj 0 Ts ET\n"
        for n, row in enumerate(rows)
    )
    return (
        "%PDF-1.4\n1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj\n"
        "2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj\n"
        "3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Rotate 0 /Contents 4 0 R "
        "/Resources <</Font <</R <</Subtype /Type1 /BaseFont /Helvetica>>>>>>>> endobj\n"
        f"4 0 obj <<>> stream\n{page}endstream endobj\ntrailer <</Root 1 0 R>>\n%%EOF"
    ).encode()


def documents() -> Files:
    return examples("standards/*") | {"plain.pdf": plain_pdf()}


def tables() -> Files:
    records = [{"doc": "A", "number": 4.1, "text": "Bolts hold.", "topics": ["Bolts"]}, {"text": 1}]
    return encoded(
        {
            "a.csv": 'id,doc,number,title,text\n1,A,4,Loads,"It holds, dry."\n2,A,4.1,,螺栓\n',
            "b.csv": "sep=;\nOur clauses\n\nnumber;text\n4,1;Größe\n",
            "a.jsonl": "\n".join(map(json.dumps, records)),
        }
    ) | {"a.xlsx": workbook(["number", "text"], [4.1, "Bolts hold."], ["Annex A", "Nuts."])}


def archives() -> Files:
    files = {"a.txt": b"1 Scope\n" * 9, "d/标准.md": b"# Bolts"}
    methods = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
    return {f"{method}.zip": zipped(files, method) for method in methods} | {
        "a.tar": tarred(files).rstrip(b"\0") + bytes(1536),
        "a.tgz": gzip.compress(tarred({"in.zip": zipped(files)}), mtime=0),
        "a.txt.gz": gzip.compress(files["a.txt"], mtime=0),
    }


def tasks() -> Files:
    project = "".join(
        f"<Task><UID>{n}</UID><Name>Step {n}</Name><OutlineLevel>{min(n, 2)}</OutlineLevel>"
        f"<Work>PT8H0M0S</Work>{link}</Task>"
        for n, link in enumerate(
            ("", "", "<PredecessorLink><PredecessorUID>2</PredecessorUID></PredecessorLink>"), 1
        )
    )
    texts = {
        "plan.csv": 'ID,Task Name,Predecessors,Duration\n1,Aa,,2 days\n2,Bb,"1FS+2 days",4h\n',
        "matrix.csv": "Task,Aa,Bb,Cc\nAa,,,\nBb,x,,\nCc,X,0.5,\n",
        "edges.csv": "source,target\nAa,Bb\nAa,Cc\n",
        "jira.csv": "Issue key,Summary,Original Estimate,Inward issue link (Blocks)\n"
        "P-1,Aa,57600,\nP-2,Bb,60,P-1\n",
        "plan.xml": '<?xml version="1.0"?><Project xmlns="http://schemas.microsoft.com/project">'
        f"<MinutesPerDay>480</MinutesPerDay><Tasks>{project}</Tasks></Project>",
    }
    return examples("crankshaft/tasks.csv") | encoded(texts)


def people() -> Files:
    day = [
        {"user": "A", "ts": "1.0001", "text": "<@B>", "thread_ts": "1.0001"},
        {"user": "B", "ts": "9.0001", "text": "", "thread_ts": "1.0001", "parent_user_id": "A"},
    ]
    slack = {
        "design/2024-03-01.json": day,
        "channels.json": [{"id": "C", "name": "design", "members": ["A", "B"]}],
        "users.json": [{"id": "A", "real_name": "Ada", "profile": {"email": "a@example.com"}}],
    }
    texts = {
        "a.mbox": "From x Mon Jan  1 00:00:00 2024\nFrom: =?utf-8?b?5p2O5piO?= <li@example.com>\n"
        'To: "Bo, B." <bo@example.com>,\n cy@example.com\nMessage-ID: <1>\n\nText\n',
        "log.csv": "From;To;Date\n1;2;2010-01-02 09:00:00\n2;1;2010-01-03\n",
        "roster.csv": "id,name,capacity,team\n7,Ada,50%,Rods\n8,Bo,,Rods\n",
        "wide.csv": "Name,Loads,Bolts\nAda,4,\nBo,0,2\n",
        "chat.csv": "id,type_name,is_sender,talker,room_name,msg,CreateTime\n"
        "1,文本,0,Li,9@chatroom,@Wu,2024-03-01 09:00:00\n2,文本,0,Wu,9@chatroom,hi,1709283660\n",
    }
    export = zipped(encoded({name: json.dumps(records) for name, records in slack.items()}))
    tables = examples("crankshaft/skills.csv", "crankshaft/teams.csv")
    return tables | encoded(texts) | {"slack.zip": export}


def citations() -> Files:
    texts = (
        "See 4.3.2 to 4.3.5, Annex B and Section 3 of [RFC7230].",
        "[1] BS EN ISO 898-1:2013+A1:2016, clause 9.2; ASTM A370-19e1; ISO 9001:2015/Amd 1",
        "ECSS‐E‐ST‐32‐01C Rev.2, IS 2770 (Part 1), MIL-STD-882E Change 1, 14 CFR 25.301(a)",
        "应符合GB/T 32918.1—2016中4.2.6和第5章、附录A的规定。",
        "NMS 1200:2021 4.2",
        "section 3.1 of rfc 9110",
    )
    return encoded({str(number): text for number, text in enumerate(texts)})


def quantities() -> Files:
    texts = (
        "At least 1,200.5 N/mm² and no more than 1.5 × 10⁻³ m/s at (23 ± 2) °C.",
        "From 5 to 10 mm, 1 1/2 in., 3e8 Pa, +/-0,2 %, twelve bolts, 20 dB per km.",
        "扭矩不应小于 35 N·m，保持三小时，温度 -40℃～85℃。",
    )
    return encoded({str(number): text for number, text in enumerate(texts)})
