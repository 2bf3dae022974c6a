"""Things to say, with their pronunciation and sound. `ui/speech.js` answers the buttons."""

import re
from collections.abc import Callable
from functools import partial

from markupsafe import Markup, escape

from guandan_site import pronounce
from guandan_site.build.macros import macro
from guandan_site.build.pages import Page
from guandan_site.content.heard import Call
from guandan_site.content.phrases import Phrase, card_counts, occasions
from guandan_site.content.rules import clause_anchor, rulebook
from guandan_site.content.terms import GAMES, Game
from guandan_site.sources.model import Lang, Text

_RUBY = Markup('<wbr><ruby>{}<rt lang="zh-Latn-pinyin">{}</rt></ruby>')
_SPAN = Markup('<span lang="{}">{}</span>')
_SPOKEN = Markup('<span class="say-text">{}</span> <span class="ipa" lang="{}-fonipa">/{}/</span>')
_BUTTONS = Markup(
    '<span class="say-play">'
    '<button class="say-button" data-say="{clip}" aria-label="{hear}"></button>'
    '<button class="say-button" data-say="{clip}" data-slow aria-label="{slowly}">{slow}</button>'
    "</span>"
)

_NUMBER = re.compile(r"(?<![\d.])\d\.\d+")


@macro
def ruby(_page: Page, zh: str) -> Markup:
    """Characters with pinyin above, by word. `zh` has a space between words."""
    words = pronounce.mandarin(zh).words
    marked = (_RUBY.format(word.text, word.pinyin) if word.pinyin else word.text for word in words)
    return Markup('<span class="say-ruby" lang="zh-Hans">{}</span>').format(Markup().join(marked))


@macro
def with_pinyin(page: Page, zh: str) -> Markup:
    """Characters for running text. A reader of English gets the pinyin after them."""
    said = pronounce.mandarin(zh)
    characters = _SPAN.format("zh-Hans", said.text)
    if page.lang == "zh":
        return characters
    return characters + " " + _SPAN.format("zh-Latn-pinyin", said.pinyin)


@macro
def spoken(page: Page, text: str, lang: Lang) -> Markup:
    """The words, followed by their IPA."""
    if lang == "zh":
        return _SPOKEN.format(ruby(page, text), lang, pronounce.mandarin(text).ipa)
    english = pronounce.english(text)
    return _SPOKEN.format(_SPAN.format(lang, english.text), lang, english.ipa)


def link_clauses(text: str, link: Callable[[str, str], Markup]) -> Markup:
    """Gives `link` the anchor and the key of each Nanhu clause that the text names by number."""
    keys = {clause.key for clause in rulebook("nanhu").clauses}

    def linked(number: re.Match[str]) -> str:
        key = number[0]
        return link(clause_anchor(key), key) if key in keys else key

    return Markup(_NUMBER.sub(linked, str(escape(text))))


@macro
def prose(page: Page, text: Text) -> Markup:
    """A note in the page's language. A number such as 6.2 opens that Nanhu clause."""
    link = Markup('<a data-clause href="{}#{}">{}</a>').format
    return link_clauses(text[page.lang], partial(link, page.url("rules/")))


@macro
def games_badge(page: Page, games: tuple[Game, ...]) -> Markup:
    """Nothing for what every game has."""
    if len(games) == len(GAMES):
        return Markup()
    names = " · ".join(page.t(f"phrasebook.game_{game}") for game in games)
    return Markup('<span class="badge">{}</span>').format(names)


@macro
def play_buttons(page: Page, clip: str, lang: Lang) -> Markup:
    """Play a clip such as "p22" in `lang`, at normal and at slow speed."""
    return _BUTTONS.format(
        clip=f"{lang}/{clip}",
        hear=page.t(f"speech.hear_{lang}"),
        slowly=page.t(f"speech.slow_{lang}"),
        slow=page.t("speech.slow"),
    )


@macro
def count_picker(page: Page) -> Markup:
    """Ten keys that say how many cards are left, in the language that the reader lacks."""
    return page.render("speech/counts.html", counts=card_counts())


def draw_call(page: Page, call: Call) -> Markup:
    return page.render(
        "speech/call.html",
        call=call,
        answer_in_english=call.answer and pronounce.english(call.answer.said.en).text,
    )


def draw_phrase(page: Page, item: Phrase) -> Markup:
    occasion = next(occasion for occasion in occasions() if occasion.id == item.when)
    return page.render("speech/phrase.html", phrase=item, occasion=occasion)
