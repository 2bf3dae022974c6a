"""What the practice table knows before Python has loaded."""

from guandan import NANHU
from guandan_site.build.macros import page_data
from guandan_site.build.pages import Page
from guandan_site.content.lessons import courses
from guandan_site.content.table_talk import games_of, table_talk
from guandan_site.pronounce import mandarin
from guandan_site.sources.model import load_toml


@page_data
def practice_table(page: Page) -> dict[str, object]:
    lines = {
        cue: {
            "clip": entry.clip,
            "words": [(word.text, word.pinyin) for word in mandarin(entry.said.zh).words],
            "en": entry.said.en,
            "games": games_of(entry),
        }
        for cue, entry in table_talk().items()
    }
    return {"lines": lines, "lessons": _lessons(page), "mostAnnounced": NANHU._announce_at}


def _lessons(page: Page) -> dict[str, dict[str, str]]:
    """By the code of a fault that a review names."""
    titles = {each.id: each.title for course in courses().values() for each in course.strategy}
    return {
        f"fault_{fault}": {"id": lesson, "title": titles[lesson][page.lang]}
        for fault, lesson in load_toml("review_lessons.toml").items()
    }
