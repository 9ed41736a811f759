"""spaCy's own tools recognise the package."""

from importlib.metadata import metadata

import pytest
import spacy
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet


def test_spacy_info_agrees_with_the_distribution():
    info, distribution = spacy.info("en_torder", silent=True), metadata("en_torder")
    assert (info["version"], info["license"]) == (distribution["Version"], distribution["License"])
    needs = {need.name: need for need in map(Requirement, distribution.get_all("Requires-Dist"))}
    assert SpecifierSet(info["spacy_version"]) == needs["spacy"].specifier


@pytest.mark.filterwarnings("error:.*W095")
def test_the_loaded_pipeline_has_the_packages_name_and_terms():
    meta = spacy.load("en_torder").meta
    assert (meta["name"], meta["license"]) == ("torder", "MIT AND Apache-2.0")
    assert meta["sources"] and "torder_anchors" in meta["pipeline"]
