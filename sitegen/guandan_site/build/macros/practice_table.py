"""What the practice table knows before Python has loaded."""

from guandan import NANHU
from guandan_site.build.macros import page_data
from guandan_site.build.pages import Page
from guandan_site.content.table_talk import games_of, table_talk
from guandan_site.pronounce import mandarin


@page_data
def practice_table(_page: Page) -> dict[str, object]:
    lines = {
        cue: {
            "clip": entry.clip,
            "words": [(word.text, word.pinyin) for word in mandarin(entry.said.zh).words],
            "en": entry.said.en,
            "games": games_of(entry),
        }
        for cue, entry in table_talk().items()
    }
    return {"lines": lines, "mostAnnounced": NANHU._announce_at}
