"""spaCy's English tokenizer, made to split the tokens that hide a date or a time."""

from collections.abc import Callable

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.util import compile_infix_regex, compile_prefix_regex, compile_suffix_regex, registry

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


@registry.tokenizers("spacy_torder.Tokenizer.v1")
def create_tokenizer() -> Callable[[Language], Tokenizer]:
    return make_tokenizer


def make_tokenizer(nlp: Language) -> Tokenizer:
    defaults = nlp.Defaults
    return Tokenizer(
        nlp.vocab,
        rules=defaults.tokenizer_exceptions,
        prefix_search=compile_prefix_regex([*_PREFIXES, *(defaults.prefixes or ())]).search,
        suffix_search=compile_suffix_regex([*_SUFFIXES, *(defaults.suffixes or ())]).search,
        infix_finditer=compile_infix_regex([*_INFIXES, *(defaults.infixes or ())]).finditer,
        token_match=defaults.token_match,
        url_match=defaults.url_match,
    )
