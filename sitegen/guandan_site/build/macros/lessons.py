"""Each game's course as the page receives it, every step proved by the engine."""

from functools import cache

from guandan import parse_cards
from guandan.games.base import Game
from guandan.messages import say
from guandan_site.build import lesson_proofs as proofs
from guandan_site.build import strategy_proofs
from guandan_site.build.lesson_proofs import Json
from guandan_site.build.macros import page_data
from guandan_site.build.pages import Page
from guandan_site.content.heard import calls
from guandan_site.content.lessons import (
    ADVICE,
    Candidate,
    Choice,
    Count,
    Decision,
    Lesson,
    Pick,
    Score,
    Seat,
    Step,
    courses,
)
from guandan_site.pronounce import mandarin
from guandan_site.sources.model import Lang, Text


@page_data
def course(page: Page) -> dict[str, list[Json]]:
    return {
        game: [
            _lesson(game, one, page) | {"part": part}
            for part, lessons in parts._asdict().items()
            for one in lessons
        ]
        for game, parts in courses().items()
    }


def _lesson(game: str, lesson: Lesson, page: Page) -> Json:
    lang, steps = page.lang, []
    for number, step in enumerate(lesson.steps, 1):
        try:
            steps.append(_step(game, step, page))
        except ValueError as error:
            raise ValueError(f"{game} lesson {lesson.id}, step {number}: {error}") from error
    return {
        "id": lesson.id,
        "title": lesson.title[lang],
        "cards": [str(card) for card in parse_cards(lesson.cards)],
        "recap": lesson.recap[lang],
        "steps": steps,
    }


def _step(game: str, step: Step, page: Page) -> Json:
    lang, rules = page.lang, proofs.rules_of(game, step.level)
    common = {"type": step.type, "say": step.say[lang], "wild": rules.wild and str(rules.wild)}
    if len(rules._levels) > 1 and (step.level or isinstance(step, Pick | Count | Decision)):
        common["level"] = str(rules.level)
    if isinstance(step, Pick):
        return common | _pick(game, rules, step, lang)
    if isinstance(step, Count):
        return common | _count(rules, step, lang)
    if isinstance(step, Decision):
        return common | _decision(rules, step, page)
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
        "hand": _hand(rules, step.hand),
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


def _count(rules: Game, step: Count, lang: Lang) -> Json:
    plays = strategy_proofs.solve_count(rules, step)
    options = [
        {
            "text": str(number),
            "cards": [],
            "right": number == len(plays),
            "reasons": [_advice(step.why if number == len(plays) else step.nudge, lang)],
        }
        for number in step.offered
    ]
    split = [list(map(str, cards)) for cards in plays]
    return {"hand": _hand(rules, step.hand), "split": split, "options": options}


def _decision(rules: Game, step: Decision, page: Page) -> Json:
    leaves = strategy_proofs.prove_decision(rules, step)
    return {
        "hand": _hand(rules, step.hand),
        "against": _codes(rules, step.against),
        "caption": page.t(f"learn.played_{step.played_by}" if step.against else "learn.your_lead"),
        "left": [page.t(f"learn.left_{who}", n=count) for who, count in step.left.items()],
        "saying": step.saying and _saying(step.saying, page.lang),
        "options": [
            _candidate(rules, option, count if step.fewest else None, page)
            for option, count in zip(step.options, leaves, strict=True)
        ],
    }


def _candidate(rules: Game, option: Candidate, leaves: int | None, page: Page) -> Json:
    lang, cards = page.lang, strategy_proofs.cards_of(rules, option.cards)
    reasons = [_advice(option.why, lang)]
    if leaves is not None:
        reasons.append({lang: page.t("learn.leaves", n=leaves), ADVICE: True})
    if answer := _codes(rules, option.beaten_by):
        reasons.append({lang: page.t("learn.goes_out"), "cards": answer, ADVICE: True})
    return {
        "text": "" if cards else page.t("learn.pass"),
        "cards": list(map(str, cards)),
        "right": option.right,
        "reasons": reasons,
    }


def _advice(why: Text, lang: Lang) -> Json:
    return {lang: why[lang], ADVICE: True}


def _saying(name: str, lang: Lang) -> Json:
    call = next((call for call in calls() if call.id == name), None)
    if call is None:
        raise ValueError(f"no such saying: {name}")
    said = mandarin(call.heard)
    return {
        "clip": call.clip,
        "zh": said.text,
        "pinyin": said.pinyin,
        "meaning": call.meaning[lang],
    }


_solution = cache(proofs.solve_pick)


def _hand(rules: Game, text: str) -> list[list[str]]:
    return [[str(card) for card in stack] for stack in proofs.columns(rules, text)]


def _codes(rules: Game, text: str) -> list[str]:
    return [str(card) for card in parse_cards(text, rules.wild)] if text else []


def _in_language(reasons: list[Json], lang: Lang) -> list[Json]:
    kept = (lang, "clause", "interpretation", ADVICE)
    return [{key: said[key] for key in kept if key in said} for said in reasons]
