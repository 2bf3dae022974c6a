"""Find and start Chromium. Run as a module, it exits with 1 when there is none."""

import contextlib
import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.fonts import with_fixed_fonts

# The headless shell draws no window around each profile, which halves the cost of a short test.
_NAMES = ["chromium-headless-shell", "google-chrome", "chromium", "chromium-browser"]
_ARGUMENTS = [
    "--disable-quic",
    # No name resolves, so a page that asks another host fails its test without reaching it.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    # Each profile would load the address bar's own pages, at a third of a short test's cost.
    # This list replaces Playwright's, so it repeats those that bear on our tests.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "DestroyProfileOnBrowserClose,PaintHolding,MediaRouter,OptimizationHints,LensOverlay,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,NetworkTimeServiceQuerying,PreconnectToSearch,"
    # A process kept in reserve is thrown away with the profile.
    "SpareRendererForSitePerProcess",
    "--disable-gpu",
    # Fewer processes pass fewer messages.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
    # Python seldom runs long enough in a test to repay the optimizing compiler.
    "--js-flags=--liftoff-only",
]


def find_chromium(playwright):
    """The path of GUANDAN_CHROMIUM, else of a Chromium on PATH, else of Playwright's own."""
    if chosen := os.environ.get("GUANDAN_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise FileNotFoundError(f"GUANDAN_CHROMIUM names {chosen}, which is not a program.")
    for name in [*_NAMES, playwright.chromium.executable_path]:
        found = shutil.which(name)
        # Ubuntu's Chromium is a snap, which cannot read Playwright's temporary folders.
        if found and not _is_snap(Path(found)):
            return found
    raise FileNotFoundError("Chromium is missing. Run `make browsers`, or set GUANDAN_CHROMIUM.")


def _is_snap(program):
    with program.open("rb") as file:
        return program.is_relative_to("/snap") or b"/snap/bin/" in file.read(2048)


@contextlib.contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        with playwright.chromium.launch(
            executable_path=path, args=_ARGUMENTS, env=with_fixed_fonts()
        ) as browser:
            yield browser


if __name__ == "__main__":
    with sync_playwright() as started:
        try:
            print(find_chromium(started))
        except FileNotFoundError as missing:
            sys.exit(str(missing))
