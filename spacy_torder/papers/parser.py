"""The tagger and dependency parser that both rebuilds use. It is an optional dependency."""

from functools import cache

import spacy
from spacy.language import Language

PARSER = "en_core_web_sm"


@cache
def load_parser(name: str = PARSER) -> Language:
    if not spacy.util.is_package(name):
        raise ValueError(f"The rebuild needs a parser: python -m spacy download {name}")
    return spacy.load(name, exclude=["ner", "lemmatizer", "attribute_ruler"])
