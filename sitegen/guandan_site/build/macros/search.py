"""The matcher's index: what is spoken for the phrasebook and glossary, and pages too for search."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from guandan_site.build.finding import Entry, index_of
from guandan_site.build.macros import page_data, site_files
from guandan_site.build.pages import FOLDERS, Page
from guandan_site.build.sections import sections_of
from guandan_site.content.lessons import courses
from guandan_site.content.menu import every_page
from guandan_site.sources.model import LANGS, Lang

# These repeat what is indexed elsewhere.
_TITLE_ONLY = {"disputes-card/", "glossary/", "phrases/", "table-card/"}
_CLAUSE_NUMBER = re.compile(r"^(?:\d+\.|[SZ])\d+")


@page_data
def finding(page: Page) -> dict[str, object]:
    return index_of(page)


@site_files
def search_indexes(site_dir: Path) -> None:
    for lang in LANGS:
        index = index_of(Page(lang, ""), [*_pages(site_dir, lang), *_strategy(lang)])
        text = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
        (site_dir / f"assets/search-{lang}.json").write_text(text, encoding="utf-8")


def _pages(site_dir: Path, lang: Lang) -> Iterator[Entry]:
    for link in every_page():
        file = site_dir / FOLDERS[lang] / link.path / "index.html"
        sections = sections_of(file.read_text(encoding="utf-8"))
        title_only = link.path in _TITLE_ONLY
        for section in sections[:1] if title_only else sections:
            yield {
                "path": link.path + (f"#{section.anchor}" if section.anchor else ""),
                "place": link.title[lang],
                "title": section.title,
                "number": "".join(_CLAUSE_NUMBER.findall(section.title)).lower(),
                "text": "" if title_only else section.text,
            }


def _strategy(lang: Lang) -> Iterator[Entry]:
    """What only a script draws, and no page of prose repeats."""
    t = Page(lang, "").t
    places = {link.path: link.title[lang] for link in every_page()}
    lessons = {lesson.id: lesson for course in courses().values() for lesson in course.strategy}
    for path, within, title, text in [
        *(("learn/", f"#{one.id}", one.title[lang], one.recap[lang]) for one in lessons.values()),
        ("learn/", "#puzzles", t("puzzles.title"), t("puzzles.teaser")),
        ("drills/", "?drill=track", t("drills.track_title"), t("drills.track_about")),
    ]:
        yield {
            "path": path + within,
            "place": places[path],
            "title": f"{t('learn.strategy')} · {title}",
            "text": text,
        }
