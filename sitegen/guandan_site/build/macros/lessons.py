"""Each game's course as the page receives it, every step proved by the engine."""

from functools import cache

from guandan import parse_cards
from guandan.games.base import Game
from guandan.messages import say
from guandan_site.build import lesson_proofs as proofs
from guandan_site.build.lesson_proofs import Json
from guandan_site.build.macros import page_data
from guandan_site.build.pages import Page
from guandan_site.content.lessons import Choice, Lesson, Pick, Score, Seat, Step, courses
from guandan_site.sources.model import Lang


@page_data
def course(page: Page) -> dict[str, list[Json]]:
    return {
        game: [_lesson(game, one, page.lang) | {"extra": one in extra} for one in core + extra]
        for game, (core, extra) in courses().items()
    }


def _lesson(game: str, lesson: Lesson, lang: Lang) -> Json:
    steps = []
    for number, step in enumerate(lesson.steps, 1):
        try:
            steps.append(_step(game, step, lang))
        except ValueError as error:
            raise ValueError(f"{game} lesson {lesson.id}, step {number}: {error}") from error
    return {
        "id": lesson.id,
        "title": lesson.title[lang],
        "cards": [str(card) for card in parse_cards(lesson.cards)],
        "recap": lesson.recap[lang],
        "steps": steps,
    }


def _step(game: str, step: Step, lang: Lang) -> Json:
    rules = proofs.rules_of(game, step.level)
    common = {"type": step.type, "say": step.say[lang], "wild": rules.wild and str(rules.wild)}
    if len(rules._levels) > 1 and (step.level or isinstance(step, Pick)):
        common["level"] = str(rules.level)
    if isinstance(step, Pick):
        return common | _pick(game, rules, step, lang)
    if isinstance(step, Score):
        proofs.solve_score(step)
        return common | {
            "request": proofs.score_request(step),
            "bombs": [say(f"rung_{bomb}")[lang] for bomb in step.bombs],
            "offered": step.offered,
        }
    return common | _question(game, rules, step, lang)


def _pick(game: str, rules: Game, step: Pick, lang: Lang) -> Json:
    passing = [proofs.reason(game, step.why, step.by)] if step.passes else []
    return {
        "request": proofs.check_request(game, step),
        "hand": [[str(card) for card in stack] for stack in proofs.columns(rules, step.hand)],
        "against": _codes(rules, step.against or ""),
        "kind": step.kind,
        "kindName": step.kind and say(f"kind_{step.kind}")[lang],
        "solution": _solution(game, step),
        "reasons": _in_language(passing, lang),
    }


def _question(game: str, rules: Game, step: Choice | Seat, lang: Lang) -> Json:
    options = [
        {
            "text": option.text[lang] if option.text else "",
            "cards": _codes(rules, option.cards),
            "right": right,
            "reasons": _in_language(reasons, lang),
        }
        for option, right, reasons in proofs.mark_options(game, step)
    ]
    if isinstance(step, Choice):
        return {"options": options, "cards": _codes(rules, step.cards)}
    for option, shown in zip(options, step.table, strict=True):
        option.update({"passed": True} if shown == "pass" else {"cards": _codes(rules, shown)})
    return {"options": options, "cards": []}


_solution = cache(proofs.solve_pick)


def _codes(rules: Game, text: str) -> list[str]:
    return [str(card) for card in parse_cards(text, rules.wild)] if text else []


def _in_language(reasons: list[Json], lang: Lang) -> list[Json]:
    return [{key: said[key] for key in (lang, "clause", "interpretation")} for said in reasons]
