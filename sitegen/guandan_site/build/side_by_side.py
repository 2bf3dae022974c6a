"""Set a rules page's Markdown beside its translation, so that each is written only once."""

import re

from markupsafe import Markup

from guandan_site.build.markdown_macros import BLOCK_SLOT
from guandan_site.build.pages import HTML_LANGS, Page

_LANDMARK = re.compile(rf"(<h\d.*?</h\d>|{BLOCK_SLOT})")
_HEADING = re.compile(r"(<h\d.*?>)(.*)(</h\d>)")


def side_by_side(page: Page, own: str, other: str) -> str:
    """Both are HTML with the macros' slots still empty. A macro brings its own second language."""
    ours, theirs = _LANDMARK.split(own), _LANDMARK.split(other)
    if _outline(ours) != _outline(theirs):
        raise ValueError(f"{page.path} needs the same headings and macros in both languages")
    parts: list[str] = [page.render("rules/switch.html")]
    for at, (mine, beside) in enumerate(zip(ours, theirs, strict=True)):
        if at % 2:
            parts.append(_landmark(page, mine, beside))
        elif mine.strip() or beside.strip():
            texts = {page.lang: Markup(mine), page.other_lang: Markup(beside)}
            parts.append(page.render("rules/prose.html", texts=texts))
    return "\n".join(parts)


def _outline(parts: list[str]) -> list[str]:
    """The opening tag of each landmark, which holds a heading's id."""
    return [landmark.partition(">")[0] for landmark in parts[1::2]]


def _landmark(page: Page, own: str, other: str) -> str:
    heading, beside = _HEADING.match(own), _HEADING.match(other)
    if not (heading and beside):
        return own
    start, title, end = heading.groups()
    lang = HTML_LANGS[page.other_lang]
    return f'{start}{title}<span class="beside" lang="{lang}"> {beside[2]}</span>{end}'
