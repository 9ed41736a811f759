"""The page in Chromium. Any script error or request fails the test that caused it."""

import random
import re
import shutil
from dataclasses import replace
from datetime import date, timedelta
from itertools import combinations

import pytest

from spacy_torder import Anchor, Event, Timex, induce
from spacy_torder.data.link import Link
from spacy_torder.data.mention import Mention
from spacy_torder.data.source import Source
from spacy_torder.extensions.report import to_report
from spacy_torder.formats.docs import to_doc
from spacy_torder.order.labels import TLINK_LABELS
from spacy_torder.training.shorthand import parse_shorthand
from spacy_torder.writers.html import render_page

sync_api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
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
    events = [mention(text, f"e{i:04}", anchor=anchor) for i, anchor in enumerate(anchors)]
    return to_doc(Source(name, text, None, events))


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
    return browser.new_page(offline=True)


@pytest.fixture
def show(tab, tmp_path):
    path, faults = tmp_path / "page.html", []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda message: faults.append(message.text),
        "request": lambda request: request.url == path.as_uri() or faults.append(request.url),
    }

    def show(*docs, markup=None, width=1280, height=800):
        path.write_text(markup or render_page(map(to_report, docs)), "utf-8")
        tab.set_viewport_size({"width": width, "height": height})
        tab.goto(path.as_uri())
        return tab

    for name, listener in listeners.items():
        tab.on(name, listener)
    yield show
    for name, listener in listeners.items():
        tab.remove_listener(name, listener)
    assert not faults


def listed(page):
    return page.locator(".row .clause b").all_text_contents()


def row(page, word):
    return page.locator(f".row:has(.clause b:text-is('{word}'))")


def ticks(page):
    return page.locator(".tick").evaluate_all("all => all.map(tick => tick.lastChild.data)")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2


@pytest.mark.parametrize("seed", range(3))
def test_colours_agree_with_the_timeline_and_across_documents_with_anchors(show, seed):
    rng = random.Random(seed)
    docs = [random_doc(rng, "a", "2021-03-04"), random_doc(rng, "b", None)]
    events = {event.text: event for doc in docs for event in doc.spans["events"]}
    page = show(*docs, height=2600)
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


def test_rows_show_clause_anchor_and_certainty(show):
    page = show(story())
    assert listed(page) == ["left", "burned", "stood", "reopen", "said", "sell", "built"]
    expect(row(page, "burned").locator(".clause")).to_have_text("The mill burned on 4 March")
    expect(row(page, "reopen").locator(".about > *")).to_have_text(["in May 2021", "negated", ""])
    expect(row(page, "built")).to_contain_text("date unknown")
    bars = {
        "burned": ["bar certain small"],
        "reopen": ["bar possible"],
        "left": ["bar possible open-start"],
        "sell": ["bar possible open-end"],
        "stood": ["bar possible lasting", "bar certain lasting"],
        "built": ["note undated"],
    }
    for word, classes in bars.items():
        expect(row(page, word).locator(".track > *")).to_have_class(classes)


def test_selecting_shows_evidence_and_colours_both_panes(show):
    page = show(story())
    page.click("#text .event:text-is('burned')")
    expect(row(page, "burned")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#text .evidence")).to_have_text(["4 March"])
    expect(page.locator("#facts dd")).to_have_text(
        ["4 Mar 2021 · score 90%", "4 March 2021-03-04", "occurrence"]
    )
    expect(page.locator("#tally li")).to_have_text(
        ["1 before", "1 overlapping", "3 after", "1 unknown"]
    )
    colours, colour = set(), "node => getComputedStyle(node).color"
    for word in ("left", "stood", "said", "built"):
        colours.add(in_row := row(page, word).locator("b").evaluate(colour))
        assert page.locator(f"#text .event:text-is('{word}')").evaluate(colour) == in_row
    assert len(colours) == 4


def test_filters(show):
    page = show(story())
    row(page, "reopen").click()
    for reality, words in {"negated": ["reopen"], "hypothetical": ["sell"]}.items():
        page.select_option("[name=reality]", reality)
        assert listed(page) == words
    expect(page.locator("#selection")).to_be_hidden()
    page.select_option("[name=reality]", "factual")
    assert listed(page) == ["left", "burned", "stood", "said", "built"]
    page.get_by_label("reporting").uncheck()
    page.fill("[name=score]", "50")
    assert listed(page) == ["burned", "stood"]
    expect(page.locator("#count")).to_have_text("2 of 7 events")
    expect(page.locator("#text .event:not(.filtered)")).to_have_text(["burned", "stood"])
    page.fill("[name=words]", "MILL march")
    page.keyboard.press("Enter")
    assert listed(page) == ["burned"]
    page.fill("[name=words]", "flood")
    expect(page.locator("#empty")).to_have_text("No event passes the filters.")


def test_the_text_follows_the_selection_across_documents(show):
    page = show(story(), log(["2021-03-05"]))
    row(page, "e0000").click()
    expect(page.locator("#text")).to_have_text("It e0000.")
    page.get_by_label("Only this one").check()
    assert listed(page) == ["e0000"]
    page.select_option("#document", "mill")
    assert len(listed(page)) == 7


def test_the_axis_is_true_over_centuries(show):
    page = show(log(["0050-01-01", "1000-01-01", "2000-01-01"]))
    early, mid, late = (middle(bar) for bar in page.locator(".row .bar").all())
    assert (mid - early) / (late - early) == pytest.approx(950 / 1950, abs=0.005)
    assert page.locator(".tick:text-is('1000')").bounding_box()["x"] == pytest.approx(mid, abs=1)
    row(page, "e0000").dblclick()
    assert "1 Jan" in ticks(page)
    expect(page.locator(".tick b:not(:empty)")).to_have_text(["49", "50"])
    expect(row(page, "e0002")).to_contain_text("later")


def test_the_axis_shows_the_hours_of_one_day(show):
    text = "It opened at 6am, shut at 6pm and leaked."
    times = [
        mention(text, words, "TIME", "D", timex=Timex(f"{WRITTEN}T{hour}:00"))
        for words, hour in (("6am", "06"), ("6pm", "18"))
    ]
    events = [
        mention(text, "opened", anchor="D", clock=("6am", 0)),
        mention(text, "shut", anchor="D", clock=("6pm", 0)),
        mention(text, "leaked", anchor="D"),
    ]
    page = show(to_doc(Source("day", text, None, events, times)))
    expect(row(page, "shut")).to_contain_text("1 Jun 2021, 18:00")
    six = page.locator(".tick", has_text="18:00").bounding_box()["x"]
    assert middle(row(page, "shut").locator(".bar")) == pytest.approx(six, abs=1)
    expect(row(page, "leaked").locator(".bar")).to_have_class("bar possible")


def test_dragging_pans_and_selects_nothing(show):
    page = show(story())
    bar = row(page, "burned").locator(".bar")
    x, y = middle(bar), bar.bounding_box()["y"] + 5
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 80, y, steps=4)
    page.mouse.up()
    assert middle(bar) == pytest.approx(x + 80, abs=1)
    expect(page.locator("#selection")).to_be_hidden()


def test_two_thousand_events_by_keyboard(show):
    page = show(log([str(date(1700, 1, 1) + timedelta(50 * i)) for i in range(2000)]))
    for _ in range(12):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.id") == "list":
            break
    selected = page.get_by_role("option", selected=True).and_(page.locator(".row"))
    for key, word in (("ArrowDown", "e0000"), ("End", "e1999"), ("ArrowUp", "e1998")):
        page.keyboard.press(key)
        expect(selected).to_contain_text(word)
        expect(selected).to_be_in_viewport(ratio=0.9)
        expect(page.locator(f"#text .event:text-is('{word}')")).to_be_in_viewport()
    expect(page.locator("#list")).to_have_attribute("aria-activedescendant", "event-1998")
    expect(page.locator("#tally")).to_contain_text("1,998 before")
    assert page.locator(".row").count() < 40
    views = [ticks(page)]
    for key in ("+", "ArrowLeft", "f", "Enter", "0"):
        page.keyboard.press(key)
        assert ticks(page) != views[-1]
        views.append(ticks(page))
    assert views[-1] == views[0]
    page.keyboard.press("Escape")
    expect(page.locator("[data-relation]:visible")).to_have_count(0)


def test_narrow_screen(show):
    page = show(story("a-long-name-" * 8), log(["D"]), width=320, height=640)
    row(page, "burned").click()
    page.click("#show-filters")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.click("#show-filters")
    expect(row(page, "burned").locator(".bar")).to_be_in_viewport()
    expect(row(page, "burned").locator("b")).to_be_in_viewport(ratio=1)
    page.click("#show-text")
    expect(page.locator("#text .evidence")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_outputs_in_one_notebook_are_independent(show):
    output = story()._.timeline._repr_html_()
    page = show(markup=f"<style>.row {{ display: none }}</style>{output}{output}", height=1400)
    first, second = page.frames[1:]
    row(second, "burned").click()
    expect(second.locator("#selection")).to_be_visible()
    expect(first.locator("#selection")).to_be_hidden()
    assert len(listed(first)) == 7


def test_text_stays_text(show):
    odd = "</script><!-- <u id=\"odd\">'$data' &amp; \\u003c \u2028 🚢</u>"
    text = f"{odd} sank {odd}"
    events = [
        mention(text, "sank", odd, "D", event=Event(odd, modality=odd), anchor_evidence=(odd,)),
        mention(text, "<u id", anchor="D"),
    ]
    times = [mention(text, odd, "DATE", timex=Timex("2021"))]
    doc = to_doc(Source(odd, text, None, events, times))
    page = show(doc, doc)
    row(page, "sank").first.click()
    assert page.text_content("#text") == text
    assert page.text_content("#facts mark") == odd
    assert page.text_content("#document option") == odd
    assert page.locator("u").count() == 0


def test_hard_wrapped_lines_are_joined_but_lists_are_not(show):
    line = "The ferry that runs between the two islands in summer"
    text = f"{line}\r\nsank:\r\n- {line}\r\n- twice"
    page = show(to_doc(Source("", text, None, [mention(text, "sank")])))
    assert re.findall(r"\n(.)", page.text_content("#text")) == ["-", "-"]
    expect(page.locator("#text .event")).to_have_text("sank")


@pytest.mark.parametrize("texts", [[], [""], ["Nothing here."]])
def test_no_events(show, texts):
    page = show(*(to_doc(Source("", text)) for text in texts))
    expect(page.locator("#empty")).to_have_text("No events.")
    for key in ("End", "+", "f", "Enter"):
        page.press("#list", key)
    assert page.text_content("#text") == "".join(texts)


def test_the_ends_of_the_calendar(show):
    page = show(log(["0001-01-01", "9999-12-31"]))
    assert {int(year) for year in ticks(page)} >= {2000, 8000}
    row(page, "e0001").dblclick()
    assert ticks(page)[-1] == "31 Dec"
