"""The features of a token, in the order of the paper's section 5.2."""

from collections.abc import Iterator

from .syntax import Sentence, Word, chunks

_EDGE = Word("", 0, "", "", 0)
_RELATIONS = {
    "nsubj": "subject", "nsubjpass": "object", "dobj": "object", "pobj": "preposition",
}  # fmt: skip


def token_features(sentence: Sentence) -> list[list[str]]:
    """Return all features of each token but those of the tags to its left."""
    padded = [_EDGE, _EDGE, *sentence, _EDGE, _EDGE]
    lower = [word.text.lower() for word in padded]
    features = [["bias"] for _ in sentence]
    for i, names in enumerate(features, 2):
        for offset in (-1, 0, 1):
            word = padded[i + offset]
            names += [f"word{offset}={lower[i + offset]}", f"tag{offset}={word.tag}"]
            names.append(f"case{offset}={_case(word)}")
        names += [f"pair{k}={lower[i + k]} {lower[i + k + 1]}" for k in (-2, -1, 0, 1)]
        names += [f"ending={shape(padded[i])} {lower[i][-length:]}" for length in (2, 3, 4)]
    groups = chunks(sentence)
    heads = ["", *(sentence[chunk.stop - 1].text.lower() for chunk in groups), ""]
    for number, chunk in enumerate(groups, 1):
        shared = [f"in-chunk={word.text.lower()}" for word in sentence[chunk.start : chunk.stop]]
        shared += [f"head{offset}={heads[number + offset]}" for offset in (-1, 0, 1)]
        for i in range(chunk.start, chunk.stop):
            features[i] += [*shared, f"chunk={chunk.kind} {i == chunk.stop - 1}"]
    for i, relation, other in constructions(sentence):
        features[i] += [f"{relation}={other}", f"{relation}={other} {lower[i + 2]}"]
    return features


def left_tag_features(word: Word, tag: str) -> tuple[str, str, str]:
    """Name the features of a tag one token to the left (two of them), and two to the left."""
    return f"left1={tag}", f"left1={tag} {shape(word)}", f"left2={tag}"


def constructions(sentence: Sentence) -> Iterator[tuple[int, str, str]]:
    """Yield position, relation and partner for subject–verb–object and preposition–noun."""
    for i, word in enumerate(sentence):
        if relation := _RELATIONS.get(word.dep):
            yield i, f"{relation}-of", sentence[word.head].text.lower()
            yield word.head, f"has-{relation}", word.text.lower()


def shape(word: Word) -> str:
    return f"{word.tag} {_case(word)}"


def _case(word: Word) -> str:
    if word.text.isupper():
        return "upper"
    return "title" if word.text[:1].isupper() else "lower" if word.text.islower() else "none"
