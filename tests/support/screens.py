"""The screens and text sizes at which every page must work."""

import itertools

from tests.support.phone import once_true

# What a phone's browser leaves for the page, which is less than the phone's screen.
SCREENS = {
    "small": {"width": 320, "height": 568},
    "short": {"width": 375, "height": 553},
    "phone": {"width": 390, "height": 664},
    "landscape": {"width": 740, "height": 360},
    "laptop": {"width": 1280, "height": 720},
}
TEXT_SIZES = [100, 150, 200]


def each_size(page, screens=SCREENS, text_sizes=TEXT_SIZES):
    """Give a loaded page each screen and text size in turn, and yield the two."""
    session = page.context.new_cdp_session(page)
    for text, screen in itertools.product(text_sizes, screens):
        page.set_viewport_size(SCREENS[screen])
        # The browser's own setting, which media queries follow too.
        size = 16 * text // 100
        session.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        once_true(page, f"getComputedStyle(document.body).fontSize == '{size}px'")
        yield screen, text
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
