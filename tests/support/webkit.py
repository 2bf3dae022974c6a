"""Real WebKit through Selenium: WebKitGTK on a virtual screen, or Safari on macOS."""

import contextlib
import shutil
import subprocess
import sys

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.fonts import with_fixed_fonts
from tests.support.phone import PYTHON_READY


class WebKit:
    """A browser window on the site. `driver` is Selenium's."""

    def __init__(self, driver, host):
        self.driver = driver
        self.host = host

    def open(self, path="", lang="zh"):
        self.driver.get(self.host.address(path, lang))

    def wait_for(self, selector, seconds=90):
        """The first element that matches, once there is one."""
        return WebDriverWait(self.driver, seconds, poll_frequency=0.1).until(
            lambda driver: driver.find_element(By.CSS_SELECTOR, selector),
            f"Nothing matches {selector}.",
        )

    def wait_for_python(self):
        self.wait_for(PYTHON_READY)

    def tap(self, selector):
        """Tap once the page has stopped waiting for the second half of a double tap."""
        WebDriverWait(self.driver, 10, poll_frequency=0.05).until_not(
            lambda driver: driver.execute_script("return !!document.querySelector('.tap-shield')")
        )
        # The page may draw the element anew between finding it and clicking it.
        WebDriverWait(self.driver, 10, ignored_exceptions=[StaleElementReferenceException]).until(
            lambda _: self.wait_for(selector).click() or True
        )


def _program(name):
    if found := shutil.which(name):
        return found
    raise FileNotFoundError(f"{name} is missing. Run `make browsers`.")


@contextlib.contextmanager
def _virtual_screen():
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen([*command, "-nolisten", "tcp"], stdout=subprocess.PIPE) as xvfb:
        try:
            number = xvfb.stdout.readline().decode().strip()
            if not number:
                raise RuntimeError("Xvfb stopped before it opened a display.")
            yield f":{number}"
        finally:
            xvfb.terminate()


@contextlib.contextmanager
def launch_webkit():
    if sys.platform == "darwin":
        with webdriver.Safari() as driver:
            yield driver
        return
    with _virtual_screen() as display:
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        # A virtual screen has no graphics card.
        env = {**with_fixed_fonts(), **screen, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service) as driver:
            yield driver
