"""spaCy's English tokenizer, made to split the tokens that hide a date or a time."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, pairwise

import spacy
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex, registry

from ..readers.structure import find_masked

_PREFIXES = [r"\ufeff", r"[•◦▪‣]", r"-(?=[A-Za-z])"]
_SUFFIXES = [r"(?<=[0-9])\.", r"(?<=[0-9][A-Za-z])\."]
_INFIXES = [
    r"(?<=\S)[–—‒−](?=\S)",  # 3–5
    r"(?<=[A-Za-z.])-(?=[0-9])",  # 5pm-7pm, mid-1990s
    r"(?<=[A-Za-z]{3})\.(?=[0-9])",  # Feb.6
    r"(?<=[0-9]{4})/(?=[0-9]{2}(?:[0-9]{2})?$)",  # 2019/20
    r"(?<=[A-Za-z])[:=/](?=[0-9])",  # Date:2020
    r"(?<=\w)[()\[\];|](?=\w)",
    r"(?<=[A-Za-z]),(?=[0-9])|(?<=[0-9]),(?=[A-Za-z]|[0-9]{4})",  # May 3,2020
]
#: What is tokenized in parts, with the length of a part: runs of punctuation that are longer than
#: a ruled line, and runs of anything but space that are longer than a web address.
_LONG_RUNS = {re.compile(r"(?:[^\w\s]|_){200,}"): 50, re.compile(r"(?<!\S)\S{1000,}"): 1000}


class LinearTokenizer(Tokenizer):
    """spaCy searches the whole of a run again for each mark that it splits off either end."""

    def __call__(self, text: str) -> Doc:
        cuts = {
            cut
            for pattern, length in _LONG_RUNS.items()
            for run in pattern.finditer(text)
            for cut in range(run.start() + length, run.end(), length)
        }
        cuts.update(_markup_edges(text))
        tokenize: Callable[[str], Doc] = super().__call__
        if not cuts:
            return tokenize(text)
        parts = [tokenize(text[a:b]) for a, b in pairwise([0, *sorted(cuts), len(text)])]
        return Doc.from_docs(parts, ensure_whitespace=False, attrs=["NORM"])


def _markup_edges(text: str) -> Iterator[int]:
    """Markup must not join a word, as a note's mark does in "was killed.[3]"."""
    for edge in chain.from_iterable(find_masked(text)):
        if 0 < edge < len(text) and not (text[edge - 1].isspace() or text[edge].isspace()):
            yield edge


@registry.tokenizers("spacy_torder.Tokenizer.v1")
def create_tokenizer() -> Callable[[Language], Tokenizer]:
    return make_tokenizer


def make_tokenizer(nlp: Language) -> Tokenizer:
    defaults = nlp.Defaults
    return LinearTokenizer(
        nlp.vocab,
        rules=defaults.tokenizer_exceptions,
        prefix_search=compile_prefix_regex([*_PREFIXES, *(defaults.prefixes or ())]).search,
        suffix_search=compile_suffix_regex([*_SUFFIXES, *(defaults.suffixes or ())]).search,
        infix_finditer=compile_infix_regex([*_INFIXES, *(defaults.infixes or ())]).finditer,
        token_match=defaults.token_match,
        url_match=defaults.url_match,
    )


def blank_pipeline() -> Language:
    nlp = spacy.blank("en")
    nlp.tokenizer = make_tokenizer(nlp)
    return nlp
