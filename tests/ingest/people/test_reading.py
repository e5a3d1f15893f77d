import json

import pytest

from graphdb.errors import InputError
from ingest.people.findings import Inclusions
from ingest.people.reading import read_people
from ingest.people.ties import ties_of
from ingest.sources.files import SourceFile
from ingest.sources.walk import walk


def read(files, **include):
    sources = [
        SourceFile(f"/x/{path}", path.split("/")[-1], text.encode(), False)
        for path, text in files.items()
    ]
    [findings] = read_people(sources, Inclusions(**include))
    return findings


def counts(findings):
    return {circle.name: dict(circle.counts) for circle in findings.circles}


def said(user, time, text="", **more):
    return {"user": user, "ts": f"{time}.0001", "text": text, **more}


SLACK = {
    path: json.dumps(records)
    for path, records in {
        "design/2024-03-01.json": [
            said("A", 0, "SECRET", thread_ts="0.0001"),
            said("BOT", 5, bot_id="B1"),
            said("B", 10),
            said("D", 15, subtype="channel_join"),
            said("C", 5000, "<@A> and <@BOT>"),
            said("B", 9000),
            said("D", 20000, thread_ts="0.0001", parent_user_id="A"),
        ],
        "hiring/2024-03-01.json": [said("B", 0), said("C", 1)],
        "D1/2024-03-01.json": [said("C", 0), said("D", 1)],
        "channels.json": [{"id": "C1", "name": "design", "members": ["A", "B", "BOT", "GONE"]}],
        "groups.json": [{"id": "G1", "name": "hiring"}],
        "dms.json": [{"id": "D1", "members": ["C", "D"]}],
        "users.json": [
            {"id": "A", "real_name": "Ada", "profile": {"email": "Ada@example.com"}},
            {"id": "BOT", "is_bot": True},
            {"id": "GONE", "deleted": True},
        ],
    }.items()
}


def test_slack_ties_come_from_turns_mentions_and_threads_in_public_channels():
    findings = read(SLACK)
    assert counts(findings) == {"design": {("A", "B"): 1, ("A", "C"): 1, ("A", "D"): 1}}
    assert [person.id for person in findings.people] == ["A", "B", "C", "D"]
    assert (findings.people[0].name, findings.people[0].aliases) == ("Ada", ("ada@example.com",))
    assert "SECRET" not in repr(findings)


def test_private_channels_and_bots_come_only_when_asked_for():
    assert set(counts(read(SLACK, private=True))) == {"design", "hiring", "D1"}
    assert ("A", "BOT") in counts(read(SLACK, bots=True))["design"]


@pytest.mark.parametrize(
    ("change", "message"),
    [({"users.json": "[1]"}, "not as Slack writes it"), ({"users.json": "[{"}, "damaged")],
)
def test_a_broken_slack_export_says_so(change, message):
    with pytest.raises(InputError, match=message):
        read(SLACK | change)


def test_wechatmsg():
    findings = read(
        {
            "曲轴组.csv": "localId,TalkerId,Type,SubType,IsSender,CreateTime,Status,StrContent,"
            "StrTime,Remark,NickName,Sender\n"
            "1,7,1,0,0,1000,2,大家好,,老李,李明,wx_li\n"
            "2,7,10000,0,0,1001,2,加入了群聊,,,,wx_new\n"
            "3,7,1,0,0,1010,2,你好,,,王芳,wx_wang\n"
            "4,7,1,0,1,9000,2,@李明\u2005请看图纸,,,,我\n"
            '5,7,49,57,0,20000,2,"「王芳：你好」\n- - -\n收到",,,张伟,wx_zhang\n'
        }
    )
    assert counts(findings) == {
        "曲轴组": {("wx_li", "wx_wang"): 1, ("wx_li", "我"): 1, ("wx_wang", "wx_zhang"): 1}
    }
    assert [person.name for person in findings.people] == ["老李", "王芳", "", "张伟"]


def test_pywxdump():
    findings = read(
        {
            "9@chatroom_0_5000.csv": "id,MsgSvrID,type_name,is_sender,talker,room_name,msg,src,"
            "CreateTime\n"
            "1,1,文本,0,Li,9@chatroom,hello,,2024-03-01 09:00:00\n"
            "2,2,文本,0,gh_news,9@chatroom,news,,2024-03-01 09:00:10\n"
            "3,3,文本,0,Lisa,9@chatroom,hi,,2024/3/1 9:01\n"
            "4,4,文本,0,Wu,9@chatroom,@Lisa see this,,2024-03-01 15:00:00\n"
        }
    )
    assert counts(findings) == {"9@chatroom": {("Li", "Lisa"): 1, ("Lisa", "Wu"): 1}}


def mail(*headers):
    return "From x Mon Jan  1 00:00:00 2024\n" + "\n".join(headers) + "\n\nFrom here: SECRET\n\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_mbox_leaves_out_copies_lists_and_robots(line_end):
    first = mail(
        "From: =?utf-8?b?5p2O5piO?= <Li@x.org>",
        'To: "Bo, B." <bo@x.org>,\n dev@x.org',
        "Cc: cy@x.org",
        "Message-ID: <1>",
    )
    box = (
        first * 2
        + mail("From: bo@x.org", "To: li@x.org")
        + mail("From: cy@x.org", "To: dev@x.org, bo@x.org", "List-Post: <mailto:dev@x.org>")
        + mail("From: no-reply@x.org", "To: bo@x.org")
        + mail("From: cy@x.org", "To: bo@x.org", "Auto-Submitted: auto-replied")
    )
    findings = read({"inbox.mbox": box.replace("\n", line_end)})
    assert counts(findings) == {"inbox": {("bo@x.org", "li@x.org"): 2, ("cy@x.org", "li@x.org"): 1}}
    assert [person.name for person in findings.people] == ["李明", "Bo, B.", ""]
    assert findings.notes == ("inbox.mbox: left out 3 automatic or list mails",)


def test_an_announcement_is_counted_but_makes_no_working_tie():
    everyone = "".join(f"boss,p{i},2024-01-01 09:00:00\n" for i in range(30))
    [circle] = read({"a.csv": f"sender,recipient,date\n{everyone}p1,p2,2024-01-02\n"}).circles
    ties = ties_of(circle)
    assert (len(ties), [tie.pair for tie in ties if tie.working]) == (31, [("p1", "p2")])


def test_a_log_is_a_conversation_and_an_edge_list_is_not():
    [log] = read({"a.csv": "From;To;Date\n1;2;2010-01-02\n2;1;2010-01-03\n"}).circles
    [edges] = read({"a.csv": "From;To\n1;2\n2.0;1\n3;3\n"}).circles
    assert (log.counts, log.listed) == ({("1", "2"): 2}, False)
    assert (edges.counts, edges.listed, edges.members) == ({("1", "2"): 2}, True, ("1", "2", "3"))


@pytest.mark.parametrize(
    "table",
    [
        "designer,skill,level\nAda,Loads,4\nBo,Bolts,2\n",
        "Name;Skills;Proficiency\nAda;Loads;Expert\nBo;Bolts;intermediate\n",
        "姓名,技能,等级\nAda,Loads,1\nBo,Bolts,0.5\n",
        "Name,Loads,Bolts,Age,Office\nAda,4,,51,North\nBo,0,2,33,South\n",
    ],
)
def test_skill_tables_long_and_wide(table):
    skills = {person.id: person.skills for person in read({"a.csv": table}).people}
    assert skills == {"Ada": {"Loads": 1.0}, "Bo": {"Bolts": 0.5}}


def test_a_roster_gives_names_capacities_and_teams():
    findings = read({"a.csv": "id,name,capacity,team\n7,Ada,50%,Rods\n8,Ada,,Rods\n"})
    assert [(p.id, p.name, p.capacity, p.skills) for p in findings.people] == [
        ("7", "Ada", 0.5, None),
        ("8", "Ada", None, None),
    ]
    assert [(circle.id, circle.members) for circle in findings.circles] == [("Rods", ("7", "8"))]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("source,target,weight\na,b,-1\n", "row 2: the weight -1 is negative"),
        ("source,target\n,b\n", "row 2: source is empty"),
        ("name,skill\n,Loads\n", "row 2: it names nobody"),
        ("talker,is_sender,CreateTime\na,0,noon\n", "row 2: the time 'noon'"),
    ],
)
def test_bad_rows_are_named(table, message):
    with pytest.raises(InputError, match=message):
        read({"a.csv": table})


def test_a_real_log_has_its_published_size(shared):
    log = shared / "graphs/networks/manufacturing-email/communication.csv"
    [findings] = read_people(walk([log]), Inclusions())
    assert (len(findings.people), len(findings.circles[0].counts)) == (167, 3250)


@pytest.mark.parametrize("copy", ["(" * 2000, "a:" * 2000, "=?ü?b?YQ==?= <bo@x.org>"])
def test_one_malformed_header_does_not_spoil_a_mailbox(copy):
    findings = read({"a.mbox": mail("From: li@x.org", "To: bo@x.org") + mail(f"From: {copy}")})
    assert counts(findings) == {"a": {("bo@x.org", "li@x.org"): 1}}
