"""The Nanhu rules, the terms and the academy's phrases as one book, in both languages."""

from functools import partial

from markupsafe import Markup

from guandan_site import pronounce
from guandan_site.build.macros import macro
from guandan_site.build.macros.speech import link_clauses
from guandan_site.build.pages import Page
from guandan_site.content.phrases import occasions, phrase_groups
from guandan_site.content.rules import rulebook
from guandan_site.content.terms import term_groups

_LAST_PHRASE = 150


@macro
def booklet(page: Page) -> Markup:
    groups = [group for group in phrase_groups() if group.phrases[-1].number <= _LAST_PHRASE]
    used = {phrase.when for group in groups for phrase in group.phrases}
    return page.render(
        "booklet/booklet.html",
        book=rulebook(),
        term_groups=term_groups(),
        phrase_groups=groups,
        occasions={occasion.id: occasion for occasion in occasions() if occasion.id in used},
        mandarin=pronounce.mandarin,
        english=pronounce.english,
        cited=partial(link_clauses, link=Markup('<a href="#{}">{}</a>').format),
    )
