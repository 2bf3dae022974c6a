"""The referee's quiz, in the words of the disputes page."""

from guandan_site.build.macros import page_data
from guandan_site.build.macros.disputes import STANDING_LABELS
from guandan_site.build.pages import Page
from guandan_site.content.disputes import Part, Step, basis, disputes
from guandan_site.content.quiz import quiz
from guandan_site.content.rules import CITATION, rulebook
from guandan_site.sources.model import Text

QUIZ_GAME = "nanhu"


def _plain(page: Page, text: Text) -> str:
    return CITATION.sub(r"\1", text[page.lang])


def _verdict(name: str) -> Step:
    question = quiz().get(name)
    return disputes().steps[(question and question.verdict) or name]


def _instruction(page: Page, name: str) -> str:
    parts = [_plain(page, part.words) for part in _verdict(name).now if part.words]
    return ("" if page.lang == "zh" else " ").join(parts)


def _ruling(page: Page, part: Part) -> dict[str, object]:
    source = basis(rulebook(QUIZ_GAME), part.by)
    standing = "departure" if part.departs else source.standing
    return {
        "text": _plain(page, part.words or source.text),
        "clause": source.clause.key,
        "byText": standing == "text",
        "mark": page.t(STANDING_LABELS[standing], clause=source.clause.key),
    }


@page_data
def referee_quiz(page: Page) -> dict[str, object]:
    """`instructions` holds the words of every choice, by the id of its verdict."""
    questions = {
        name: {
            "situation": (question.situation or _verdict(name).title)[page.lang],
            "choices": [name, *question.wrong],
            "verdict": [_ruling(page, part) for part in _verdict(name).now],
        }
        for name, question in quiz().items()
    }
    offered = sorted({*quiz(), *(name for one in quiz().values() for name in one.wrong)})
    return {
        "order": list(questions),
        "questions": questions,
        "instructions": {name: _instruction(page, name) for name in offered},
    }
