"""Who an opening *he* or *they* is. A wrong name is worse than none, so any doubt gives none."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..data.segment import Range
from .prose import DETERMINERS, PREPOSITIONS, Prose, Verb
from .subjects import subject_of

_PRONOUN = re.compile(r"(?i:he|she|they|it)(?= )")
_FORMS = {
    "he": re.compile(r"\b(?:[Hh]e|[Hh]is|him)\b"),
    "she": re.compile(r"\b[Ss]he\b|\b[Hh]er\b"),
}
_OBJECTS = {"he": re.compile(r"\bhim\b"), "she": re.compile(r"\bher\b(?! [a-z]{4})")}
_OF_ONE_SEX = {
    "he": "man boy male gentleman father son brother husband uncle mr sir king prince lord",
    "she": "woman girl female lady mother daughter sister wife aunt mrs ms miss queen princess",
}
_ROLES = f"""patient child infant baby applicant claimant defendant appellant respondent plaintiff
    pilot passenger instructor student driver officer judge witness victim suspect doctor surgeon
    expert lawyer minister president spokesman author owner manager captain
    {" ".join(_OF_ONE_SEX.values())}""".split()
_ROLE = re.compile(rf"\b(?:{'|'.join(_ROLES)})\b(?![-'’])", re.IGNORECASE)
#: May be a person or not: *the controller*.
_AGENT = re.compile(r"\b[a-z]+(?:er|or|ist|ant|ian|man|ee)$")
#: Of a case report or a judgment. A text has one, whereas it may have several pilots.
_MAIN_ROLES = ("patient", "child", "applicant", "claimant")
_NAME = r"[A-Z][^\W\d]+(?:[-'’][A-Z]\w+)?"
_NAMES = re.compile(
    rf"(?:(?:Mrs?|Ms|Dr)\.\s)?{_NAME}(?:\s(?:(?:[A-Z]\.|de|van|von|bin|al)\s)*{_NAME})*"
)
_BEFORE_NO_PERSON = frozenset("the a an in at on from into near".split())
_GRAMMAR = (*DETERMINERS, "he", "she", "it", "they", "we")
_KIN = re.compile(r"(?i)\b(?:mother|father|son|daughter|brother|sister|wife|husband|uncle|aunt)\b")
_BODY = re.compile(
    r"\b(?:court|tribunal|commission|committee|council|board|company|firm|bank|government|agency"
    r"|ministry|department|office|party|club|band)\b",
    re.IGNORECASE,
)
_PLURAL = re.compile(r"\band\b|^(?:\S+\s){0,3}(?:[a-z]+[^\Wsui]s|men|women|people|[Pp]olice)$")
_BIOGRAPHY = re.compile(
    r"\s*(?:.{0,80}\n\s*)?(?:[A-Z\"“][\w.'’\"”-]*,?\s+){1,5}?(?P<surname>[A-Z][\w'’-]+)"
    r"(?:,?\s+(?:Jr\.|[A-Z]{2,4}\b))*\s+\([^()]*(?:born|\d{4}\s*[–-])[^()]*\),?\s+(?:is|was)\s"
)
#: As in "History: a man with asthma".
_BESIDE_NAME = re.compile(r"^.*:\s(?=.)|\swith\s.*", re.DOTALL)
_SPEAKER = re.compile(r"\b(?:I|[Ww]e|[Yy]ou)\b")
#: In sentences: how far back a person may be named, and a group or a body.
_PERSON_REACH, _GROUP_REACH = 8, 1
_MOST_WORDS = 6
#: A text's main person is named at least so often.
_OFTEN = 3


class Pronouns:
    def __init__(self, prose: Prose) -> None:
        self._prose = prose

    def explained(self, statement: str, start: int) -> str:
        """Add the text's own words for the subject, in brackets: "He [Voss] left"."""
        match = _PRONOUN.match(statement)
        if not match or self._is_quoted(start):
            return statement
        pronoun = match[0].lower()
        name = self._person(pronoun, start) if pronoun in _FORMS else self._group(pronoun, start)
        if not name or len(words := _BESIDE_NAME.sub("", name).split()) > _MOST_WORDS:
            return statement
        if words[0].lower() in DETERMINERS:
            words[0] = words[0].lower()
        # In "She called the pilot", she is someone else.
        if re.search(rf"\b{re.escape(' '.join(words))}(?![\w'’]| [A-Z])", statement):
            return statement
        return f"{match[0]} [{' '.join(words)}]{statement[match.end() :]}"

    def _is_quoted(self, start: int) -> bool:
        text = self._prose.text
        before = text[text.rfind("\n", 0, start) + 1 : start]
        return before.count('"') % 2 == 1 or before.count("“") > before.count("”")

    def _earlier(self, start: int, reach: int) -> Iterator[tuple[Range, Verb | None, str]]:
        """Yield what precedes, a sentence at a time, with its first verb and that one's subject."""
        prose, end = self._prose, start
        while end and reach >= 0:
            first = prose.sentence(end - 1, end)[0]
            verb = next(iter(prose.verbs(first, end)), None)
            subject = verb and subject_of(prose, verb)
            if prose.text[first:end].strip():
                yield (first, end), verb, prose.text[slice(*subject)] if subject else ""
                reach -= bool(verb) or end < start
            end = first

    def _person(self, pronoun: str, start: int) -> str | None:
        text = self._prose.text
        for sentence, verb, subject in self._earlier(start, _PERSON_REACH):
            if subject.lower() == pronoun:
                continue
            if _AGENT.search(subject) and not _ROLE.search(subject):
                return None
            people = list(self._people(*sentence))
            if not people:
                continue
            if not (verb and (_is_role(subject) or subject in people)):
                # Others are named in passing, as in "His thesis was read by Lind".
                if _FORMS[pronoun].search(text, *sentence) and self._main_person(pronoun):
                    continue
                return self._main_among(people, pronoun)
            if _PLURAL.search(subject) or _is_other(subject, pronoun):
                return None
            if _OBJECTS[pronoun].search(text, verb.end, sentence[1]):
                return None
            # What is named once, and only *is* something, may be a thing: the Glasgow Coma Scale.
            acts = _is_role(subject) or not verb.has_be or self._surnames[subject.split()[-1]] > 1
            is_alone = acts and all(person in subject for person in people)
            return subject if is_alone or self._main_among(subject.split(), pronoun) else None
        return self._main_person(pronoun)

    def _group(self, pronoun: str, start: int) -> str | None:
        prose = self._prose
        own = next(iter(prose.verbs(start, prose.sentence(start, start + 1)[1])), None)
        # "It was decided" and "it rained" stand for nothing.
        if pronoun == "it" and (own is None or own.has_be):
            return None
        for _, verb, subject in self._earlier(start, _GROUP_REACH):
            if verb and subject.lower() != pronoun:
                fits = _BODY.search(subject) if pronoun == "it" else _PLURAL.search(subject)
                return subject if fits and not _SPEAKER.search(subject) else None
        return None

    def _people(self, start: int, end: int) -> Iterator[str]:
        text = self._prose.text
        yield from _ROLE.findall(text, start, end)
        for name in _NAMES.findall(text, start, end):
            if name.split()[-1] in self._surnames:
                yield name

    @cached_property
    def _surnames(self) -> Counter[str]:
        """Count the names that never stand where a place or a body does."""
        text = self._prose.text
        counts, sure = Counter[str](), set()
        others = {word.title() for word in {*re.findall(r"\b[a-z]+", text), *_GRAMMAR}}
        for name in _NAMES.finditer(text):
            before = "".join(text[max(name.start() - 6, 0) : name.start()].split()[-1:])
            words = name[0].split()
            counts[words[-1]] += 1
            if _BEFORE_NO_PERSON & {before.lower(), words[0].lower()}:
                others.add(words[-1])
            elif len(words) > 1 or before[-1:].islower():  # Not only a sentence's first word.
                sure.add(words[-1])
        return Counter({name: counts[name] for name in sorted(sure - others)})

    @cached_property
    def _main(self) -> tuple[str, str]:
        """The person whom the text names most often, and the pronoun that it mostly uses."""
        text = self._prose.text
        people = self._surnames + Counter(map(str.lower, _ROLE.findall(text)))
        [(name, count), (_, second)] = [*people.most_common(2), ("", 0), ("", 0)][:2]
        uses = {pronoun: len(forms.findall(text)) for pronoun, forms in _FORMS.items()}
        pronoun = max(uses, key=uses.__getitem__)
        life = _BIOGRAPHY.match(text)
        name = life["surname"].title() if life else name
        stands_out = life or count >= max(2 * second, _OFTEN)
        is_clear = stands_out and uses[pronoun] >= 3 * min(uses.values())
        is_one = name not in _ROLES or name in _MAIN_ROLES
        return (name, pronoun) if is_clear and is_one else ("", "")

    def _main_person(self, pronoun: str) -> str | None:
        name, usual = self._main
        return None if usual != pronoun else name if name[0].isupper() else f"the {name}"

    def _main_among(self, people: Sequence[str], pronoun: str) -> str | None:
        is_named = any(person.split()[-1] == self._main[0] for person in people)
        return self._main_person(pronoun) if is_named else None


def _is_role(subject: str) -> bool:
    """*The history of the patient* is none."""
    role = _ROLE.search(subject)
    return role is not None and PREPOSITIONS.isdisjoint(subject[: role.start()].split())


def _is_other(subject: str, pronoun: str) -> bool:
    """Whether it is of the other sex, or belongs to the person: *his lawyer*, *Mother*."""
    words = re.findall(r"[a-z]+", subject.lower())
    other = _OF_ONE_SEX["she" if pronoun == "he" else "he"].split()
    belongs = _FORMS[pronoun].match(subject) or _KIN.search(subject)
    return bool(belongs) or not set(words).isdisjoint(other)
