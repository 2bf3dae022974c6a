"""The phrasebook and the glossary: every entry, under one filter."""

from markupsafe import Markup

from guandan import NANHU
from guandan_site.build.macros import macro
from guandan_site.build.macros.speech import draw_call, draw_phrase
from guandan_site.build.pages import Page
from guandan_site.content.heard import situations
from guandan_site.content.phrases import occasions, phrase_groups
from guandan_site.content.terms import Term, term_groups, terms

_GUEST_GROUP = "M"


@macro
def phrasebook(page: Page) -> Markup:
    groups = list(phrase_groups())
    if page.lang == "en":
        groups.sort(key=lambda group: group.id != _GUEST_GROUP)
    return page.render(
        "phrasebook/book.html",
        placeholder=page.t("phrasebook.find_phrase"),
        groups=[(group.id, group.title[page.lang]) for group in groups],
        notes={},
        heard=[(one, [draw_call(page, call) for call in one.calls]) for one in situations()],
        kind="when",
        kinds=[(occasion.id, occasion.title[page.lang]) for occasion in occasions()],
        entries={group.id: [draw_phrase(page, item) for item in group.phrases] for group in groups},
    )


@macro
def phrase_occasions(page: Page) -> Markup:
    return page.render("phrasebook/occasions.html", occasions=occasions())


def _draw_term(page: Page, term: Term) -> Markup:
    return page.render("phrasebook/term.html", term=term, wild=str(NANHU.wild))


@macro
def glossary(page: Page) -> Markup:
    games = dict.fromkeys(game for term in terms() for game in term.games)
    return page.render(
        "phrasebook/book.html",
        placeholder=page.t("phrasebook.find_term"),
        groups=[(group.id, group.title[page.lang]) for group in term_groups()],
        notes={group.id: group.note for group in term_groups() if group.note},
        heard=[],
        kind="game",
        kinds=[(game, page.t(f"phrasebook.game_{game}")) for game in games],
        entries={
            group.id: [_draw_term(page, term) for term in group.terms] for group in term_groups()
        },
    )
