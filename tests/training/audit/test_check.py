import pytest

from spacy_torder.training.audit.check import check_corpus

EVENTS = "".join(
    f'<EVENT eid="e{n}" eiid="{name}" class="OCCURRENCE">{word}</EVENT> '
    for n, (name, word) in enumerate(zip("abc", ("rose", "fell", "held"), strict=True))
)


@pytest.fixture
def check(tmp_path):
    """Check a file whose text is on line 2, and whose links begin on line 3."""

    def run(text, *links):
        path = tmp_path / "a.tml"
        lines = ["<TimeML>", f"<TEXT>{text}</TEXT>", *links, "</TimeML>"]
        path.write_text("\n".join(lines), encoding="utf8")
        run.faults = check_corpus([path])
        return [(fault.line, fault.kind) for fault in run.faults]

    return run


def link(statement):
    a, label, b = statement.split()
    source = "timeID" if a[0] == "t" else "eventInstanceID"
    target = "relatedToTime" if b[0] == "t" else "relatedToEventInstance"
    return f'<TLINK lid="{a}-{b}" {source}="{a}" {target}="{b}" relType="{label}"/>'


def time(words, value="2020-03-02", type="DATE", tid="t1", more=""):
    return f'<TIMEX3 tid="{tid}" type="{type}" value="{value}" {more}>{words}</TIMEX3>'


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ('It<EVENT eid="e1"> san</EVENT>k.', ["shifted-offset"]),
        ('It <EVENT eid="e1">did</EVENT>n\'t, pre-<EVENT eid="e2">war</EVENT>.', []),
        ('<SIGNAL sid="s1">on <EVENT eid="e1">leaving</EVENT></SIGNAL>', ["nested-tags"]),
        ('<EVENT eid="e1">a <SIGNAL sid="s1">deal</EVENT> by</SIGNAL>', ["crossing-tags"]),
        ('<EVENT eid="e1">never closed', ["malformed-xml"]),
        ("AT&T", ["malformed-xml"]),
        ('<EVENT eid="e1">ran</EVENT>, <EVENT eid="e1">hid</EVENT>', ["duplicate-id"]),
        ('<EVENT eid="e1" tanchor="soon">ran</EVENT>', ["unreadable-anchor"]),
        (time("Monday", type="TIME"), ["time-without-time"]),
        (time("now", "PRESENT_REF", "time"), ["time-without-time"]),
        (time("tonight", "2020-03-02TNI", "TIME"), []),
        (time("Monday", more='anchorTimeID="t9"'), ["dangling-id"]),
    ],
)
def test_faults_of_tags(check, text, kinds):
    assert check(text) == [(2, kind) for kind in kinds]


def test_checks_go_on_after_crossing_tags(check):
    text = '<EVENT eid="e1">a <SIGNAL sid="s1">deal</EVENT> by</SIGNAL>\n' + time(
        "May", type="TIME"
    )
    assert check(text) == [(2, "crossing-tags"), (3, "time-without-time")]


@pytest.mark.parametrize(
    ("odd", "words"),
    [
        ('<SIGNAL sid="s1">the next day</SIGNAL>', "is SIGNAL here, but TIMEX3 DATE in 2 of its 3"),
        (time("the next day", "P1D", "DURATION", "t3"), "is TIMEX3 DURATION here"),
        ("the next day", "is unmarked here"),
        ("the " + time("next day", tid="t3"), "without its article here"),
    ],
)
def test_phrase_marked_in_different_ways(check, odd, words):
    text = f"{time('The next day')},\n{time('the next day', tid='t2')}\nand\n{odd}."
    assert check(text) == [(5, "inconsistent-phrase")]
    assert words in check.faults[0].message


def test_event_classes_are_compared_only_in_like_contexts(check):
    uses = [("Prices", "OCCURRENCE"), ("Prices", "STATE"), ("Leaves", "I_ACTION")]
    text = "\n".join(
        f'{subject} <EVENT eid="e{n}" class="{label}">fell</EVENT> again'
        for n, (subject, label) in enumerate(uses)
    )
    assert check(text) == [(3, "inconsistent-phrase")]


@pytest.mark.parametrize(
    ("statements", "kind"),
    [
        ("a BEFORE b, b BEFORE c, a BEFORE c", None),
        ("a BEFORE b, b BEFORE c, c BEFORE a", "contradictory-links"),
        ("a INCLUDES b, a BEFORE c, b AFTER c", "contradictory-links"),
        ("a INCLUDES b, b INCLUDES a", "contradictory-links"),
        ("a SIMULTANEOUS b, a DURING b", None),
        ("a BEGINS b, c ENDS b, a IBEFORE c", None),
        ("a BEGUN_BY b, a ENDED_BY b", "contradictory-links"),
        ("a BEFORE a", "contradictory-links"),
        ("a BEFORE z", "dangling-id"),
        ("a SOONER b", "bad-link"),
        ("t1 AFTER t2", "link-against-anchors"),
        ("a IS_INCLUDED t1, b IS_INCLUDED t2, b BEFORE a", "link-against-anchors"),
        ("a IS_INCLUDED t1, b IS_INCLUDED t1, b BEFORE a", None),
        ("t1 IBEFORE t2", None),
    ],
)
def test_faults_of_links(check, statements, kind):
    links = [link(statement) for statement in statements.split(", ")]
    text = f"{EVENTS} {time('Monday')} {time('Tuesday', '2020-03-03', tid='t2')}"
    assert check(text, *links) == ([(2 + len(links), kind)] if kind else [])


def test_contradiction_names_its_causes_and_is_then_ignored(check):
    links = map(link, ["a BEFORE b", "b BEFORE c", "c BEFORE a", "c AFTER a"])
    assert check(EVENTS, *links) == [(5, "contradictory-links")]
    assert check.faults[0].message.endswith("contradicts a-b (line 3), b-c (line 4)")


def test_link_against_event_anchors(check):
    text = EVENTS.replace('"a"', '"a" tanchor="after 2020-03-03"') + time("Monday")
    assert check(text, link("a AFTER t1")) == []
    assert check(text, link("a BEFORE t1")) == [(3, "link-against-anchors")]


def test_instances_of_one_event_may_differ_in_time(check):
    instances = [f'<MAKEINSTANCE eventID="e1" eiid="{name}"/>' for name in "ab"]
    assert check('<EVENT eid="e1">met</EVENT> twice', *instances, link("a BEFORE b")) == []


@pytest.mark.parametrize(
    ("content", "kind"), [("", "malformed-xml"), ("plain", "malformed-xml"), ("<a/>", "not-timeml")]
)
def test_other_files(tmp_path, content, kind):
    (tmp_path / "a.xml").write_text(content)
    assert [fault.kind for fault in check_corpus([tmp_path / "a.xml"])] == [kind]
