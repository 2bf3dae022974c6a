"""Names that may be one person. They are only offered: the referee decides.

Each name is filed under a few keys, so that no name is compared with every other.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from unicodedata import category, normalize

MOST_PAIRS = 200

_PREFIXES = "小老阿大"
_TITLES = ("老师", "师傅", "阿姨", "先生", "女士", "哥", "姐", "叔", "姨", "总", "工", "老")
_LONGEST_SLIPPED = 30

Words = tuple[str, ...]
Keys = Callable[[Words], Iterable[object]]


def alike(person_of: Mapping[str, str], sheets_of: Mapping[str, set[int]]) -> list[tuple[str, str]]:
    """Pairs of people who never shared a sheet, likeliest first, each in order of appearance."""
    order = {person: number for number, person in enumerate(sheets_of)}
    words_of = {name: _words(name) for name in person_of}

    def pairs() -> Iterator[tuple[str, str]]:
        seen = set()
        for filed_under, sought_by in _LIKENESSES:
            filed: dict[object, list[str]] = {}
            for name, words in words_of.items():
                for key in filed_under(words):
                    filed.setdefault(key, []).append(person_of[name])
            for name, words in words_of.items():
                one = person_of[name]
                for other in (each for key in sought_by(words) for each in filed.get(key, ())):
                    pair = (one, other) if order[one] < order[other] else (other, one)
                    if pair not in seen and sheets_of[one].isdisjoint(sheets_of[other]):
                        seen.add(pair)
                        yield pair

    return list(islice(pairs(), MOST_PAIRS))


def _words(name: str) -> Words:
    """Without case, width, accents, punctuation or emoji. A Chinese name is one word."""
    plain = "".join(
        c for c in normalize("NFKD", name).casefold() if category(c) not in ("Mn", "Cf")
    )
    words = "".join(char if char.isalnum() else " " for char in plain).split()
    if not words or _is_chinese("".join(words)):
        return ("".join(words or plain.split()),)
    return tuple(words)


def _is_chinese(word: str) -> bool:
    return all("\u3400" <= char <= "\u9fff" or "\U00020000" <= char < "\U00040000" for char in word)


def _spellings(words: Words) -> Iterable[str]:
    """With the family name first or last."""
    return "".join(words), "".join(words[-1:] + words[:-1])


def _bare(words: Words) -> Iterable[str]:
    """王 for 小王 and 王老师."""
    word = "".join(words)
    bare = [word[1:]] if word[:1] in _PREFIXES else []
    return filter(None, bare + [word.removesuffix(t) for t in _TITLES if word.endswith(t)])


def _familiar(words: Words) -> Iterable[str]:
    return "".join(words), *_bare(words)


def _shortenings(words: Words) -> Iterable[str]:
    first, last = words[0], words[-1]
    if len(words) > 1:
        if not last[0].isalpha():
            return (first,)  # "Ann 2" is not "Ann 21" for short.
        initials = "".join(word[0] for word in words)
        return first, last, first + last, first + last[0], first[0] + last, initials, first[0]
    if _is_chinese(first):
        return (first[0], first[-2:], first[-1]) if len(first) > 1 else ()
    return (first[0],) if first[0].isalpha() else ()


def _slip_sites(words: Words) -> Iterator[tuple[str, str, str]]:
    """Each letter that may be a slip, between the text before and after it.

    A digit, an initial or a Chinese family name is none, and short names differ on purpose.
    """
    whole, start = "".join(words), 0
    is_chinese = _is_chinese(whole)
    if not (3 if is_chinese else 4) <= len(whole) <= _LONGEST_SLIPPED:
        return
    for word in words:
        if len(word) >= 3:
            for at in range(start + is_chinese, start + len(word)):
                if whole[at].isalpha():
                    yield whole[:at], whole[at], whole[at + 1 :]
        start += len(word)


def _dropped_or_swapped(words: Words) -> Iterator[str]:
    for before, letter, after in _slip_sites(words):
        yield before + after
        yield before + after[:1] + letter + after[1:]


def _mistyped(words: Words) -> Iterable[tuple[str, str]]:
    return ((before, after) for before, _, after in _slip_sites(words))


_LIKENESSES: tuple[tuple[Keys, Keys], ...] = (
    (_spellings, _spellings),
    (_spellings, _bare),
    (_spellings, _dropped_or_swapped),
    (_familiar, _shortenings),
    (_mistyped, _mistyped),
    (_bare, _bare),
)
