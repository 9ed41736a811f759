"""What the tables mean, and why a rebuild is more than three points from the paper."""

from collections import Counter

from . import published
from .evaluation import Measurements
from .scores import Score, percent

INTRODUCTION = """\
All figures are micro-averaged percentages from five-fold cross-validation by document. The folds \
cover TimeBank less the nine TimeBank-Dense test documents, which stay held out. Our copy is the \
one that was cleaned for TempEval-3, not the paper's early release, so both the labels and the \
folds differ from the paper's. Tags and parses come from `en_core_web_sm`, in place of the \
paper's finite-state cascade. No setting of the rebuild was tuned.

The shipped weights have seen TimeBank. The `en_torder` column is therefore a fresh MiniLM \
pipeline for each fold, trained on the other four for about {words:,} words of \
TimeBank and the signal texts, with no other data. It shows the method under that training, and \
is not a score of the shipped model."""

SIGNALS = """\
The paper gives no figures for signals, and our copies of TimeBank have lost their `SIGNAL` tags. \
They survive in MEANTIME and in 59 AQUAINT files, which are pooled for training. AQUAINT has kept \
only some, so we use only its paragraphs that hold one, without repeats: that flatters precision."""


def timexes(rebuild: Measurements) -> list[str]:
    span = Score(*rebuild["span"])
    paper_precision, paper_recall, paper_f = published.TIMEXES["span"]
    gap, paper_gap = Score(*rebuild["sloppy"]).f - span.f, published.TIMEXES["sloppy"][2] - paper_f
    dates = percent(rebuild["types"]["DATE"], sum(rebuild["types"].values()))
    paper_dates = percent(published.TIMEX_TYPES["DATE"], sum(published.TIMEX_TYPES.values()))
    return [
        "From raw text. A sloppy match needs only the right boundary. The rebuild takes spans from "
        "the `torder_timex` grammar and types from an RRM classifier. In `en_torder` the tagger "
        "proposes spans to that grammar, which alone types a true span. These documents are "
        "development data for the grammar: no fold is held out from its rules.",
        f"**Spans.** The paper loses {paper_gap:.1f} points between sloppy and strict F, and "
        f"blames left boundaries in its corpus. On the cleaned corpus we lose {gap:.1f}, which "
        "accounts for most of our lead in strict F. Our grammar also guesses less: it finds "
        f"{span.found / span.gold:.2f} spans for each true one, and the paper's "
        f"{paper_recall / paper_precision:.2f}.",
        f"**Types.** They are easier in the cleaned corpus: always answering `DATE` scores "
        f"{dates:.1f} here, and {paper_dates:.1f} on the paper's Figure 2. The rows with both span "
        "and type compound the two differences.",
    ]


def events(rebuild: Measurements) -> list[str]:
    basic = rebuild["basic"]
    state, every = _of_class(basic, "untyped", "STATE"), Score(*basic["untyped"])
    states = percent(state.gold, every.gold)
    paper_states = percent(published.EVENT_CLASSES["STATE"], sum(published.EVENT_CLASSES.values()))
    typed, untyped = (_f_under_the_papers_classes(basic, task) for task in ("typed", "untyped"))
    return [
        "From raw text. `en_torder` has one tagger for all four rows. Word profiles are learnt "
        "from the text of TempEval-3's silver documents, which is about a sixtieth of the paper's "
        "40 million words.",
        "**The rebuild's lead.** The cleaned corpus has fewer of the hardest events. `STATE`s are "
        f"{states:.1f}% of its events and {paper_states:.1f}% of the paper's, and the basic "
        f"chunker finds {state.recall:.1f}% of them against {every.recall:.1f}% of all events. "
        "With each class's recall weighted as in the paper's Figure 3, and precision unchanged, "
        f"its F is {typed:.1f} with typing and {untyped:.1f} without. That explains a part of the "
        "lead. The rest may come from cleaner labels or a better parser, which we cannot tell "
        "apart without the paper's release.",
    ]


def links(rebuild: Measurements) -> list[str]:
    def f(distance: int, system: str, task: str) -> str:
        return f"{Score(*rebuild[str(distance)][system][task]).f:.1f}"

    def gold(distance: int) -> int:
        return Score(*rebuild[str(distance)]["basic"]["typed"]).gold

    counts = "; ".join(f"{gold(d):,} within {d} ({n:,})" for d, n in published.LINK_COUNTS.items())
    confusions = Counter(rebuild["64"]["segments"]["confusions"])
    commonest = "".join(
        f" As to types, the commonest confusion is between {labels}: {count} of "
        f"{confusions.total()}. The paper names DURING and IS_INCLUDED."
        for labels, count in confusions.most_common(1)
    )
    return [
        "Events and times are gold, and lie in one sentence. Distance counts the tokens between "
        f"them. These links are scored, with the paper's counts in brackets: {counts}. "
        "`en_torder` has one classifier for all distances. Without typing, it links a pair if "
        "`NONE` is less likely than all types together.",
        "**The baseline.** Ours follows the paper's words: link an event and a time if each is "
        "the other's closest. Its precision hardly depends on the distance "
        f"({Score(*rebuild['4']['baseline']['untyped']).precision:.1f} within 4 tokens, "
        f"{Score(*rebuild['64']['baseline']['untyped']).precision:.1f} within 64), so it cannot "
        "collapse as the paper's does. The paper's figures behave more like linking every pair, "
        f"which here scores {f(4, 'every pair', 'untyped')}, {f(16, 'every pair', 'untyped')} and "
        f"{f(64, 'every pair', 'untyped')} without typing within 4, 16 and 64 tokens, and "
        f"{f(4, 'every pair', 'typed')}, {f(16, 'every pair', 'typed')} and "
        f"{f(64, 'every pair', 'typed')} with it.",
        "**The basic classifier** falls behind the paper's only at the longer distances. On pairs "
        f"5 to 64 tokens apart its F without typing is {f(64, 'basic', 'far')}, and segments raise "
        f"that to {f(64, 'segments', 'far')}. We also have a fifth fewer links to learn from. "
        f"Dropping another fifth of the documents moves F within 64 tokens from "
        f"{f(64, 'basic', 'typed')} to {f(64, 'less data', 'typed')} with typing, and from "
        f"{f(64, 'basic', 'untyped')} to {f(64, 'less data', 'untyped')} without: size can explain "
        f"part of the gap with typing, but not the gap without.{commonest}",
    ]


def _of_class(events: Measurements, task: str, label: str) -> Score:
    return Score(*events[f"{task} by gold class"].get(label, (0, 0, 0)))


def _f_under_the_papers_classes(events: Measurements, task: str) -> float:
    counts = published.EVENT_CLASSES
    recall = sum(_of_class(events, task, c).recall * counts[c] for c in counts) / sum(
        counts.values()
    )
    precision = Score(*events[task]).precision
    return 2 * precision * recall / (precision + recall)
