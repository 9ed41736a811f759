"""The page in Chromium. Any script error or request fails the test that caused it."""

import random
import re
import shutil
from dataclasses import replace
from datetime import date, time, timedelta
from itertools import combinations

import pytest
import spacy
from pypdfium2 import PdfDocument

from spacy_torder import Anchor, Event, Timex, Window, induce, merge
from spacy_torder.chronology.entry import Citation, Dissent, Entry, Passage
from spacy_torder.data.link import Link
from spacy_torder.data.mention import Mention
from spacy_torder.data.role import Role
from spacy_torder.data.segment import Segment, Structure
from spacy_torder.data.source import Source
from spacy_torder.extensions.report import to_report
from spacy_torder.extensions.source import to_source
from spacy_torder.formats import read_docs
from spacy_torder.formats.docs import to_doc
from spacy_torder.order.days import Days
from spacy_torder.order.labels import TLINK_LABELS
from spacy_torder.training.annotated import read_records
from spacy_torder.training.convert import convert_own
from spacy_torder.training.shorthand import parse_shorthand
from spacy_torder.writers.html import render_page

sync_api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
axe = pytest.importorskip("axe_playwright_python.sync_playwright", reason="axe is not installed")
expect = sync_api.expect

WRITTEN = date(2021, 6, 1)
STORY = (
    "🔥 The mill burned on 4 March. It stood empty until May. It did not reopen. "
    "Police said a guard had left. The owner may sell. Nobody knows who built it."
)


def mention(text, words, label="OCCURRENCE", anchor="?", **values):
    start = text.index(words)
    anchor = parse_shorthand(anchor, WRITTEN)
    return Mention(words, start, start + len(words), label, anchor=anchor, **values)


def story(name="mill"):
    evidence = {"anchor_evidence": ("4 March",)}
    events = [
        mention(STORY, "burned", anchor="2021-03-04", anchor_score=0.9, **evidence),
        mention(STORY, "stood", "STATE", "2021-03-04..2021-05", anchor_score=0.5),
        mention(STORY, "reopen", "ASPECTUAL", "2021-05", event=Event(polarity="NEG")),
        mention(STORY, "said", "REPORTING", "D", anchor_score=0.8),
        mention(STORY, "left", anchor="<2021-03-04", anchor_score=0.3),
        mention(STORY, "sell", anchor=">D", event=Event(modality="may"), anchor_score=0.6),
        mention(STORY, "built"),
    ]
    times = [mention(STORY, "4 March", "DATE", "2021-03-04", timex=Timex("2021-03-04"))]
    return to_doc(Source(name, STORY, str(WRITTEN), events, times))


def log(anchors, name="log"):
    text = "".join(f"It e{i:04}. " for i in range(len(anchors)))
    events = [
        Mention(
            f"e{i}", 10 * i + 3, 10 * i + 8, "OCCURRENCE", anchor=parse_shorthand(anchor, WRITTEN)
        )
        for i, anchor in enumerate(anchors)
    ]
    return to_doc(Source(name, text, None, events))


def decoded(text, word, anchor="?", *, lead=None, importance=0.9, stated=True, gaps=(), **values):
    """An event as the decoder leaves it. Its statement is its sentence."""
    event = mention(text, word, anchor=anchor, **values)
    sentence = re.search(rf"\w[^.\n]*{word}[^.\n]*", text).span()
    place = lambda words: (text.index(words), text.index(words) + len(words))  # noqa: E731
    gaps = tuple((place(base), Days(days, days)) for base, days in gaps)
    role = Role(importance, place(lead or word), (sentence,), gaps=gaps)
    if event.anchor is None:
        return replace(event, role=role, window=Window())
    return replace(event, role=role, window=Window(*event.anchor.begin, stated), anchor_score=0.8)


def case_file():
    text = (
        "The mayor signed the lease on 4 March 2021. The tenant paid two days later. "
        "A clerk nodded.\nThe roof leaked. The signing was filmed. They may march in April. "
        "The tenant left in May."
    )
    events = [
        decoded(text, "signed", "2021-03-04", anchor_evidence=("4 March 2021",)),
        decoded(text, "paid", "2021-03-06", gaps=[("signed", 2)]),
        decoded(text, "nodded", "2021-03-06", importance=0.1, stated=False),
        decoded(text, "leaked", "2021-04-09", stated=False),
        decoded(text, "signing", "2021-03-04", lead="signed"),
        decoded(text, "left", "2021-05"),
    ]
    times = [mention(text, "4 March 2021", "DATE", "2021-03-04", timex=Timex("2021-03-04"))]
    cut = text.index("The roof")
    pages = Structure((Segment(0, cut, "p. 1"), Segment(cut, len(text), "p. 2")))
    links = [Link("signed", "paid", "BEFORE", 0.9), Link("leaked", "left", "BEFORE", 0.9)]
    source = Source("/cases/lease.pdf", text, str(WRITTEN), events, times, links=links)
    return to_doc(replace(source, structure=pages))


def outage(day):
    lines = {"09:14Z": "fired", "10:20+01:00": "paged", "09:41Z": "recovered"}
    text = "".join(
        f"{clock[:5]} the pager that the database team keeps for such nights {word} again\n"
        for clock, word in lines.items()
    )
    times = [
        mention(text, clock[:5], "TIME", day or "?", timex=Timex(f"{day or 'XXXX-XX-XX'}T{clock}"))
        for clock in lines
    ]
    events = [decoded(text, word, day or "?", clock=(t[:5], 0)) for t, word in lines.items()]
    return to_doc(Source("outage", text, None, events, times))


def random_anchor(rng):
    days = [None, *(date(2021, 3, day) for day in range(1, 6))]
    while True:
        begin, end = ([rng.choice(days)] * 2 if rng.random() < 0.5 else rng.choices(days, k=2)
                      for _ in range(2))  # fmt: skip
        multi_day = rng.random() < 0.4
        try:
            return Anchor((*begin, *(end if multi_day else begin)), multi_day)
        except ValueError:
            continue


def random_doc(rng, name, dct):
    """Few days and many links, so that every rule of the order gets its turn."""
    events, times, text = [], [], ""
    for i in range(24):
        text += f"It {name}{i:02} at t{name}{i:02}. "
        event = mention(text, f"{name}{i:02}")
        day, hour = rng.choice(["2021-03-03", "XXXX-XX-XX"]), rng.choice(["09:00", "09:00", "EV"])
        time = mention(text, f"t{name}{i:02}", "TIME", "?" if "X" in day else day)
        time = replace(time, timex=Timex(f"{day}T{hour}"))
        if rng.random() < 0.3:
            event = replace(event, anchor=time.anchor, clock=(time.id, 0))
        elif rng.random() < 0.8:
            event = replace(event, anchor=random_anchor(rng))
        events.append(event)
        times.append(time)
    lasting = parse_shorthand("2021-03-02..2021-03-04", WRITTEN)
    events[:2] = [replace(event, anchor=lasting) for event in events[:2]]
    targets = [None] * 8 + [m.id for m in events * 2 + times]
    links = [
        Link(event.id, target, rng.choice(TLINK_LABELS), rng.uniform(0.4, 1))
        for event in events
        for target in rng.sample(targets, 4)
        if target != event.id
    ]
    return to_doc(Source(name, text, dct, events, times, links=links))


@pytest.fixture(scope="module")
def browser():
    if (chromium := shutil.which("chromium")) is None:
        pytest.skip("Chromium is not on the PATH")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def tab(browser):
    tab = browser.new_page(offline=True)
    tab.on("dialog", lambda leave_unsaved: leave_unsaved.accept())
    return tab


@pytest.fixture
def show(tab, tmp_path):
    path, faults = tmp_path / "page.html", []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: faults.append(message.text),
        "request": lambda request: request.url == path.as_uri() or faults.append(request.url),
    }

    def show(*docs, markup=None, entries=None, words=False, width=1280, height=800):
        path.write_text(markup or render_page(map(to_report, docs), entries), "utf-8")
        tab.set_viewport_size({"width": width, "height": height})
        tab.emulate_media(media="screen", color_scheme="light")
        tab.goto(path.as_uri())
        if words:
            tab.get_by_label("Every event word").check()
        return tab

    for name, listener in listeners.items():
        tab.on(name, listener)
    yield show
    for name, listener in listeners.items():
        tab.remove_listener(name, listener)
    assert not faults


def listed(page):
    return page.locator(".row .words b").all_text_contents()


def texts(page):
    return [text.rstrip(".") for text in page.locator(".row .words").all_text_contents()]


def row(page, word):
    return page.locator(".row").filter(has=page.locator(".words", has_text=word))


def word_row(page, word):
    return page.locator(f".row:has(.words b:text-is('{word}'))")


def ticks(page):
    return page.locator(".tick").evaluate_all("all => all.map(tick => tick.lastChild.data)")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2


def x_of_tick(page, label):
    return page.locator(".tick", has_text=re.compile(f"{label}$")).bounding_box()["x"]


def set_date(page, typed):
    page.fill("#new-date", typed)
    page.keyboard.press("Enter")


def saved(page, folder):
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def anchors(doc):
    return {event.text: event._.anchor and str(event._.anchor) for event in doc.spans["events"]}


def test_it_opens_on_the_entries_with_their_sources(show):
    page = show(case_file())
    assert texts(page) == [
        "The mayor signed the lease",
        "The tenant paid two days later",
        "The roof leaked",
        "The tenant left in May",
    ]
    expect(page.locator(".row .sources")).to_have_text(["p. 1; p. 2", "p. 1", "p. 2", "p. 2"])
    expect(row(page, "paid").locator(".when.stated")).to_have_text("6 Mar 2021")
    expect(row(page, "leaked").locator(".when.inferred")).to_contain_text("9 Apr 2021")
    expect(row(page, "leaked").locator(".bar")).to_have_class("bar certain inferred")
    page.click("#text .event:text-is('signing')")
    page.get_by_label("Every event word").check()
    expect(page.locator("#count")).to_have_text("6 event words")
    expect(word_row(page, "signing")).to_have_attribute("aria-selected", "true")


def test_a_merged_entry_names_each_source_and_opens_it(show):
    day, other = (Window(d, d, stated=True) for d in (date(2021, 3, 4), date(2021, 3, 5)))
    citations = Citation("mill", "line 1"), Citation("log", "")
    mentions = Passage(0, STORY.index("burned"), STORY.index(" on 4")), Passage(1, 3, 8)
    dissents = (Dissent(other, None, citations[1]),)
    entry = Entry(day, None, "The mill burned", 1, mentions, citations, dissents=dissents)
    page = show(story("/home/kim/mill"), log(["2021-03-05"], "/home/kim/log"), entries=[entry])
    expect(page.locator(".row .when")).to_contain_text("5 Mar 2021")
    expect(page.locator(".row .sources")).to_have_text("mill, line 1; log")
    row(page, "burned").click()
    expect(page.locator("#text .evidence")).to_have_text("4 March")
    page.locator("#facts").get_by_role("button", name="log").click()
    expect(page.locator("#text")).to_have_text("It e0000.")


def test_evidence_that_is_far_away_is_quoted_and_one_click_off(show):
    text = "Diary for 4 March, a wet day\n" + "Nothing.\n" * 200 + "The mill burned."
    event = mention(text, "burned", anchor="2021-03-04", anchor_evidence=("4 March",))
    times = [mention(text, "4 March", "DATE", timex=Timex("2021-03-04"))]
    page = show(to_doc(Source("diary", text, None, [event], times)))
    row(page, "burned").click()
    expect(page.locator("#text .event")).to_be_in_viewport()
    expect(page.locator(".quote")).to_have_text("Diary for 4 March, a wet day")
    page.click(".quote")
    expect(page.locator("#text .evidence")).to_be_in_viewport()


@pytest.mark.parametrize("seed", range(2))
def test_order_agrees_with_the_timeline_and_across_documents_with_anchors(show, seed):
    rng = random.Random(seed)
    docs = [random_doc(rng, "a", "2021-03-04"), random_doc(rng, "b", None)]
    events = {event.text: event for doc in docs for event in doc.spans["events"]}
    page = show(*docs, words=True, height=4000)
    shown = page.locator(".row").evaluate_all(
        "rows => rows.map(row => (row.click(), rows.map(other => other.dataset.relation)))"
    )

    def relation(a, b):
        if a.doc is b.doc:
            return "SELECTED" if a == b else a.doc._.timeline.relation(a, b)
        torder = induce(a._.anchor, b._.anchor)
        return {"SAME_SPAN": "SIMULTANEOUS", "SAME_DAY": "VAGUE", "PVAGUE": "VAGUE"}.get(
            torder, torder
        )

    order = [events[word] for word in listed(page)]
    assert len(order) == len(events)
    assert shown == [[relation(other, selected) for other in order] for selected in order]
    assert {label for labels in shown for label in labels} >= set(TLINK_LABELS)
    assert all(relation(a, b) != "AFTER" for a, b in combinations(order, 2))
    for doc in docs:
        assert [event for event in order if event.doc is doc] == list(doc._.timeline)


def test_event_words_show_clause_date_and_certainty(show):
    page = show(story(), words=True)
    assert listed(page) == ["left", "burned", "stood", "reopen", "said", "sell", "built"]
    expect(word_row(page, "reopen").locator(".when, .remark")).to_have_text(
        ["in May 2021", "did not happen"]
    )
    bars = {
        "burned": ["bar certain inferred"],
        "reopen": ["bar possible"],
        "left": ["bar possible inferred open-start"],
        "sell": ["bar possible inferred open-end"],
        "stood": ["bar possible inferred lasting", "bar certain inferred lasting"],
        "built": [],
    }
    for word, classes in bars.items():
        expect(word_row(page, word).locator(".track > *")).to_have_class(classes)


def test_selecting_a_word_shows_the_order_by_colour_and_by_sign(show):
    page = show(story(), words=True)
    page.click("#text .event:text-is('burned')")
    expect(page.locator("#facts")).to_contain_text("90% chance of being exactly right")
    expect(page.locator("#tally li")).to_have_text(
        ["1 before", "1 overlapping", "3 after", "1 order unknown"]
    )
    look = "node => [getComputedStyle(node).color, getComputedStyle(node, '::after').content]"
    words = ("left", "stood", "said", "built")
    looks = [page.locator(f"#text .event:text-is('{word}')").evaluate(look) for word in words]
    assert [len(set(kind)) for kind in zip(*looks, strict=True)] == [4, 4]
    expect(word_row(page, "left").locator(".pill")).to_have_text("before")


def test_counts_follow_the_filters_and_one_button_clears_them(show):
    page = show(story(), log(["2021-03-05"]), words=True)
    word_row(page, "reopen").click()
    page.select_option("[name=document]", "mill")
    page.select_option("[name=reality]", "Told as fact")
    assert listed(page) == ["left", "burned", "stood", "said", "built"]
    expect(page.locator("#selection")).to_be_hidden()
    page.fill("[name=score]", "50")
    expect(page.locator("#count")).to_have_text("3 of 8 event words")
    kinds = page.locator("[name=kind] option").all_text_contents()
    assert {"Happening (1)", "Speech (1)", "Start or stop (0)"} < set(kinds)
    expect(page.locator("#text .event:not(.filtered)")).to_have_text(["burned", "stood", "said"])
    page.fill("[name=words]", "flood")
    page.keyboard.press("Enter")
    expect(page.locator("#empty")).to_have_text("Nothing passes the filters.")
    page.click("#clear-filters")
    expect(page.locator("#count")).to_have_text("8 event words")


def test_search_marks_words_and_takes_a_month_for_a_date(show):
    page = show(case_file())
    found = {
        "TEN": ["paid", "left"],
        "ant": [],
        "may": ["left"],
        "mar": ["signed", "paid"],
        "march 2020": [],
        "tenant March 2021": ["paid"],
        '"march"': [],
        '"two days': ["paid"],
    }
    for typed, words in found.items():
        page.fill("[name=words]", typed)
        assert [text.split()[2] for text in texts(page)] == words, typed
    expect(page.locator(".row mark")).to_have_text(["two days"])


def test_the_list_and_the_axis_follow_the_period(show):
    days = ["2021-02-28", "2021-03-01", "2021-03-31", "2021-04-01", "2021", "?"]
    page = show(log(days), width=1800)
    spellings = ("March 2021", "mar. 2021", "2021-03", "1 Mar 2021 to March 31st, 2021")
    for typed in spellings:
        page.fill("[name=period]", typed)
        assert texts(page) == ["It e0001", "It e0002"], typed
    assert "22 Mar" in ticks(page)
    page.get_by_label("1 more may fall in it").check()
    assert "It e0004" in texts(page)
    for typed in ("3/4/2021", "March 14", "31 Feb 2021", "2022 to 2021"):
        page.fill("[name=period]", typed)
        expect(page.locator("#period-error")).to_contain_text("Write a period")
    page.click("#clear-filters")
    page.locator(".tick", has_text="Mar").click()
    expect(page.locator("[name=period]")).to_have_value("Mar 2021 to Apr 2021")
    assert texts(page) == ["It e0001", "It e0002", "It e0003"]
    page.click("#fit-all")
    row(page, "e0000").dblclick()
    assert texts(page) == ["It e0000", "It e0001"]
    for _ in range(8):
        page.click("#zoom-out")
    expect(page.locator("#count")).to_have_text("6 entries")


def test_the_axis_is_true_over_centuries(show):
    page = show(log(["0050-01-01", "1000-01-01", "2000-01-01"]))
    early, mid, late = (middle(bar) for bar in page.locator(".row .bar").all())
    assert (mid - early) / (late - early) == pytest.approx(950 / 1950, abs=0.005)
    assert x_of_tick(page, "1000") == pytest.approx(mid, abs=1)
    row(page, "e0000").dblclick()
    expect(page.locator(".tick b:not(:empty)")).to_have_text(["49", "50"])
    assert texts(page) == ["It e0000"]


@pytest.mark.parametrize("day", ["2021-06-01", None])
def test_a_log_keeps_its_lines_and_has_an_axis_of_minutes_in_one_zone(show, day):
    page = show(outage(day))
    assert page.text_content("#text").count("\n") == 3
    fired, paged, recovered = (middle(bar) for bar in page.locator(".row .bar").all())
    assert (paged - fired) / (recovered - fired) == pytest.approx(6 / 27, abs=0.01)
    assert paged < x_of_tick(page, "09:30") < recovered
    page.fill("[name=period]", "9:15-09:30")
    expect(page.locator(".row .when")).to_contain_text(["10:20"])
    assert len(texts(page)) == 1


def test_a_log_opens_on_its_hours_whatever_else_is_dated(show):
    page = show(outage("2021-06-01"), log(["2021-01-01"]))
    assert "09:30" in ticks(page)
    expect(row(page, "e0000")).to_contain_text("earlier")
    page.click("#fit-all")
    expect(row(page, "e0000").locator(".bar")).to_be_in_viewport()


def test_the_axis_counts_days_where_there_is_no_calendar(show):
    text = "She was admitted. Two days later she improved. On day 10 she left."
    events = [
        decoded(text, "admitted"),
        decoded(text, "improved", gaps=[("admitted", 2)]),
        decoded(text, "left", gaps=[("admitted", 10)]),
    ]
    page = show(to_doc(Source("case", text, None, events)))
    for view in ("Entries", "Every event word"):
        page.get_by_label(view, exact=True).check()
        expect(page.locator("#measure")).to_contain_text("Days from")
        first, second, last = (middle(bar) for bar in page.locator(".row .bar").all())
        assert (second - first) / (last - first) == pytest.approx(0.2, abs=0.01)
    page.fill("[name=period]", "day 1 to day 5")
    assert listed(page) == ["improved"]


def test_dragging_pans_and_selects_nothing(show):
    page = show(case_file())
    bar = row(page, "paid").locator(".bar")
    x, y = middle(bar), bar.bounding_box()["y"] + 5
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 150, y, steps=4)
    page.mouse.up()
    expect(row(page, "left")).to_have_count(0)
    assert middle(bar) == pytest.approx(x + 150, abs=1)
    expect(page.locator("#selection")).to_be_hidden()


def test_a_review_is_saved_for_the_pipeline_and_for_training(show, tmp_path):
    page = show(case_file())
    row(page, "leaked").click()
    page.keyboard.press("Delete")
    expect(page.locator("#count")).to_have_text("4 entries, 1 dropped")
    row(page, "signed").click()
    expect(page.locator("#new-date")).to_have_value("4 Mar 2021")
    set_date(page, "4/6/2021")
    expect(page.locator("#date-error")).to_contain_text("Write a date")
    set_date(page, "4 June 2021")
    expect(page.locator(".row").last).to_contain_text(re.compile("4 Jun 2021.*signed.*corrected"))

    path = saved(page, tmp_path)
    [doc] = read_docs(path, nlp := spacy.load("en_torder"))
    kept = {"signed": "2021-06-04", "signing": "2021-06-04", "nodded": "2021-03-06"}
    # What was counted from the corrected event is left to the pipeline.
    assert anchors(doc).items() >= (kept | {"paid": None}).items()
    assert anchors(doc := nlp(doc)).items() >= kept.items()
    assert "leaked" not in anchors(doc)
    assert doc.spans["events"][0]._.window == Window(*[date(2021, 6, 4)] * 2, stated=True)
    [record] = read_records(path)
    assert record.unlabelled == {"events"}
    assert not [reason for kind, reason in record.skipped if kind == "link"]
    convert_own([record] * 2, tmp_path / "corpus")


def test_each_way_to_type_a_date_and_to_take_it_back(show, tmp_path):
    meant = {
        "March 2020": "(after 2020-03-01, before 2020-03-31)",
        "before 1945": "before 1945-12-31",
        "after 2020-02-29": "after 2020-02-29",
        "between 5 Aug 1914 and 12 Aug 1914": "(after 1914-08-05, before 1914-08-12)",
        "1 May 1931 – 1945": "(begin:1931-05-01, end:(after 1945-01-01, before 1945-12-31))",
        "unknown": "unknown",
    }
    page = show(log(["D"] * 8))
    for i, typed in enumerate([*meant, "1999"]):
        row(page, f"e{i:04}").click()
        set_date(page, typed)
    page.click("#undo")
    row(page, "e0007").click()
    page.click("#drop")
    page.get_by_role("button", name="Restore").click()
    [doc] = read_docs(saved(page, tmp_path))
    assert list(anchors(doc).values()) == [*meant.values(), str(WRITTEN), str(WRITTEN)]


def test_a_time_of_day_is_corrected_or_removed_for_good(show, tmp_path):
    page = show(outage("2021-06-01"))
    row(page, "paged").click()
    expect(page.locator("#new-date")).to_have_value("1 Jun 2021, 10:20 UTC+01:00")
    for typed in ("25:00", "1 Jun 2021 09:00 XST", "09:00 to 10:00", "13 pm"):
        set_date(page, typed)
        expect(page.locator("#date-error")).to_contain_text("Write a date")
    meant = {
        "2021-06-02T07:20:15Z": "2 Jun 2021, 07:20:15 UTC",
        "June 1, 2021 at 7pm +1": "1 Jun 2021, 19:00 UTC+01:00",
        "9:50 a.m.": "1 Jun 2021, 09:50 UTC+01:00",
    }
    for typed, when in meant.items():
        set_date(page, typed)
        expect(row(page, "paged").locator(".when")).to_have_text(when)
    assert "paged" in texts(page)[0]
    row(page, "recovered").click()
    set_date(page, "1 Jun 2021")

    nlp, path = spacy.load("en_torder"), saved(page, tmp_path)
    for doc in (*read_docs(path), *nlp.pipe(read_docs(path, nlp))):
        _, paged, recovered = doc.spans["events"]
        assert (str(paged._.clock), recovered._.clock) == ("09:50:00+01:00", None)
        clocks = {span.text: e.clock for e in merge([doc], 0) for span in e.mentions[:1]}
        assert clocks["paged"] == paged._.clock


def test_a_time_of_day_is_corrected_where_there_is_no_calendar(show, tmp_path):
    page = show(outage(None))
    row(page, "fired").click()
    set_date(page, "09:55")
    expect(page.locator(".row").last).to_contain_text(re.compile("09:55 UTC, date unknown.*fired"))
    [doc] = read_docs(saved(page, tmp_path))
    fired = doc.spans["events"][0]
    assert (fired._.clock.replace(tzinfo=None), fired._.anchor) == (time(9, 55), None)


def test_saving_with_no_change_loses_nothing(show, tmp_path):
    docs = [case_file(), outage("2021-06-01"), story()]
    again = read_docs(saved(show(*docs), tmp_path))
    for before, after in zip(map(to_source, docs), map(to_source, again), strict=True):
        assert after == replace(before, name=before.name.removeprefix("/cases/"))


def test_five_thousand_entries_by_keyboard_and_on_paper(show):
    page = show(log([str(date(1700, 1, 1) + timedelta(20 * i)) for i in range(5000)]))
    for _ in range(16):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.id") == "list":
            break
    selected = page.locator(".row[aria-selected=true]")
    for key, word in (("ArrowDown", "e0000"), ("End", "e4999"), ("ArrowUp", "e4998")):
        page.keyboard.press(key)
        expect(selected).to_contain_text(word)
        expect(selected).to_be_in_viewport(ratio=0.9)
        expect(page.locator("#text [data-relation=SELECTED]")).to_be_in_viewport()
    expect(page.locator("#list")).to_have_attribute("aria-activedescendant", "entry-4998")
    assert page.locator(".row").count() <= 80
    views = [ticks(page)]
    for key in ("+", "ArrowRight", "f", "Enter", "0"):
        page.keyboard.press(key)
        assert ticks(page) != views[-1], key
        views.append(ticks(page))
    assert views[-1] == views[0]
    page.keyboard.press("Escape")
    expect(selected).to_have_count(0)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("#print-rows tr").count() == 5000


def test_paper_shows_what_is_left_and_says_so(show):
    page = show(case_file())
    row(page, "paid").click()
    page.click("#drop")
    page.fill("[name=period]", "March 2021 to April 2021")
    page.emulate_media(media="print")
    [sheet] = PdfDocument(page.pdf())
    printed = " ".join(sheet.get_textpage().get_text_bounded().split())
    assert printed.startswith("Chronology of lease.pdf 2 entries. Only: March 2021 to April 2021.")
    assert "The roof leaked p. 2" in printed
    assert not re.search("paid|left|clerk|Zoom", printed)


def test_narrow_screen(show):
    page = show(story("a-long-name-" * 8), log(["D"]), words=True, width=320, height=640)
    word_row(page, "burned").click()
    expect(word_row(page, "burned").locator("b")).to_be_in_viewport(ratio=1)
    page.click("#show-filters")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    controls = page.locator("button:visible, select:visible, input:visible")
    assert min(controls.evaluate_all("all => all.map(node => node.offsetHeight)")) >= 42
    page.click("#show-filters")
    page.click(".quote")
    expect(page.locator("#text .evidence")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(
    ("words", "scheme", "width"),
    [(False, "light", 390), (True, "light", 1280), (True, "dark", 1280)],
)
def test_axe_finds_no_barrier(show, words, scheme, width):
    page = show(story(), case_file(), words=words, width=width, height=1200)
    page.emulate_media(color_scheme=scheme)
    row(page, "burned").first.click()
    results = axe.Axe().run(page, options={"preload": False})
    assert not results.violations_count, results.generate_report()


def test_outputs_in_one_notebook_are_independent_and_can_save(show):
    output = case_file()._.timeline._repr_html_()
    page = show(markup=f"<style>.row {{ display: none }}</style>{output}{output}", height=1400)
    first, second = page.frames[1:]
    row(second, "paid").click()
    expect(second.locator("#selection")).to_be_visible()
    expect(first.locator("#selection")).to_be_hidden()
    assert len(texts(first)) == 4
    with page.expect_download():
        second.click("#save")


def test_text_stays_text(show):
    odd = "</script><!-- <u id=\"odd\">'$data' &amp; \\u003c \u2028 🚢</u>"
    text = f"{odd} sank {odd}"
    events = [
        mention(text, "sank", odd, "D", event=Event(odd, modality=odd), anchor_evidence=(odd,)),
        mention(text, "<u id", anchor="D"),
    ]
    times = [mention(text, odd, "DATE", timex=Timex("2021"))]
    doc = to_doc(Source(odd, text, None, events, times))
    page = show(doc, doc, words=True)
    word_row(page, "sank").first.click()
    assert page.text_content("#text") == text
    assert page.text_content("#facts mark") == odd
    assert page.text_content("#open-document option") == f"{odd} #1"
    page.fill("[name=words]", "<u (")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator("u").count() == 0


def test_hard_wrapped_lines_are_joined_but_lists_are_not(show):
    line = "The ferry that runs between the two islands in summer"
    text = f"{line}\r\nsank:\r\n- {line}\r\n- twice"
    page = show(to_doc(Source("", text, None, [mention(text, "sank")])))
    assert re.findall(r"\n(.)", page.text_content("#text")) == ["-", "-"]
    expect(page.locator("#text .event")).to_have_text("sank")


@pytest.mark.parametrize("contents", [[], [""], ["Nothing here."]])
def test_no_events(show, contents):
    page = show(*(to_doc(Source("", text)) for text in contents))
    expect(page.locator("#empty")).to_have_text("No entries.")
    for key in ("End", "+", "f", "Enter", "Delete", "ArrowLeft"):
        page.press("#list", key)
    assert page.text_content("#text") == "".join(contents)


def test_the_ends_of_the_calendar(show):
    page = show(log(["0001-01-01", "9999-12-31"]))
    assert {int(year) for year in ticks(page)} >= {2000, 8000}
    row(page, "e0001").dblclick()
    assert ticks(page)[-1] == "31 Dec"
    assert texts(page) == ["It e0001"]
