"""A phone-sized Chromium that notes everything a page must never do."""

import contextlib
import re

from playwright.sync_api import Error

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PYTHON_READY = '[data-python="ready"]'
# Closing a dialog or the menu takes its history entry back, a moment later.
HISTORY_SETTLED = """() => (history.state?.layer?.depth ?? 0)
    <= document.querySelectorAll("dialog[open], .site-menu[open]").length"""
# A person's next tap comes after the moment in which it would be half of a double tap.
_SETTLED_AND_PAUSED = f"""() => ({HISTORY_SETTLED})()
    && !document.querySelector(".tap-shield")?.remove()"""
# A busy machine could stretch two real taps apart, so the page's timers wait for both.
_HOLD_TIMERS = """() => {
  const [real, held] = [setTimeout, []];
  window.setTimeout = (run, ms, ...rest) =>
    real((...given) => (window.setTimeout === real ? run(...given) : held.push(run)), ms, ...rest);
  window.releaseTimers = () => {
    window.setTimeout = real;
    for (const run of held) run();
  };
}"""
PYTHON_TIMEOUT_MS = 60_000
_WIDTH = "() => document.documentElement && [document.documentElement.scrollWidth]"


def once_true(page, function):
    """The first truthy result. Asking directly costs a tenth of Playwright's waiting."""
    # A page that is navigating cannot answer.
    with contextlib.suppress(Error):
        if result := page.evaluate(function):
            return result
    return page.wait_for_function(function).json_value()


class Phone:
    """One browser profile. `options` go to Playwright's `new_context`."""

    def __init__(self, browser, host, **options):
        self.host = host
        self.taps = 0
        self._errors = []
        self._allowed = []
        self._faults = []
        self.context = browser.new_context(**{**PHONE, "service_workers": "block", **options})
        self.context.set_default_timeout(15_000)
        self.context.on("console", self._note_console)
        self.context.on("weberror", lambda event: self._errors.append(f"page error: {event.error}"))
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()

    def open(self, path="", lang="zh"):
        """Load a page such as `check/?cards=33`, and count taps from zero."""
        self._note_width()
        self.taps = 0
        response = self.page.goto(self.host.address(path, lang))
        self._note_width()
        return response

    def tap(self, target):
        """Tap a selector or a locator, and count it."""
        (self.page.locator(target) if isinstance(target, str) else target).tap()
        self.taps += 1
        once_true(self.page, _SETTLED_AND_PAUSED)
        self._note_width()

    def double_tap(self, selector):
        """Tap twice in one place, whatever is there the second time."""
        target = self.page.locator(selector)
        target.tap(trial=True)
        box = target.bounding_box()
        self.page.evaluate(_HOLD_TIMERS)
        for drift in (0, 4):
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            self.page.touchscreen.tap(x + drift, y + drift)
        self.page.evaluate("releaseTimers()")
        once_true(self.page, _SETTLED_AND_PAUSED)

    def wait_for_python(self):
        self.page.wait_for_selector(PYTHON_READY, state="attached", timeout=PYTHON_TIMEOUT_MS)

    def allow_errors(self, pattern):
        """Accept the console and page errors in which a regular expression is found."""
        self._allowed.append(re.compile(pattern))

    def close(self):
        """Close the profile, and return what went wrong in it."""
        self._note_width()
        self.context.close()
        return self._take_faults()

    def wipe(self):
        """Forget what pages stored, go back to the first screen, and return what went wrong."""
        self._note_width()
        # A page may store something as it is left, so the wiping is done from a plain file.
        self.page.goto(self.host.address("assets/icon.svg"))
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.page.goto("about:blank")
        self.page.set_viewport_size(PHONE["viewport"])
        self.page.emulate_media(color_scheme="light")
        return self._take_faults()

    def _take_faults(self):
        errors = [e for e in self._errors if not any(ok.search(e) for ok in self._allowed)]
        faults = list(dict.fromkeys(errors + self._faults))
        self._errors, self._allowed, self._faults = [], [], []
        return faults

    def _note_console(self, message):
        if message.type == "error":
            self._errors.append(f"console error: {message.text} ({message.location.get('url')})")

    def _note_request(self, request):
        if not request.url.startswith((f"{self.host.origin}/", "data:", "blob:")):
            self._faults.append(f"request to another host: {request.url}")

    def _note_width(self):
        for page in self.context.pages:
            if page.url == "about:blank":
                continue
            # A phone widens innerWidth to fit what overflows, so the screen is the measure.
            [width] = once_true(page, _WIDTH)
            if width > page.viewport_size["width"]:
                self._faults.append(f"sideways scroll: {page.url} is {width} px wide")
