"""`mkdocs serve` on a copy of the project, at an address where a real build was saved before."""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect

from tests.support.host import Host

CHECKOUT = Path(__file__).parents[2]
BUILD_MS = 300_000
EDITS = {
    "glossary/labels/common.toml": ('\nfooter = { zh = "', '\nfooter = { zh = "新词'),
    "sitegen/guandan_site/build/templates/footer.html": ("<footer ", '<footer id="edited" '),
    "docs/assets/css/base.css": (":root {", ":root { --edited: 1;"),
}


@contextlib.contextmanager
def mkdocs_serve(project, address):
    path = os.pathsep.join([str(project / "sitegen"), str(CHECKOUT / "engine")])
    with subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address],
        cwd=project,
        env={**os.environ, "PYTHONPATH": path, "TMPDIR": str(project)},
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as server:
        try:
            log = ""
            while "Serving on" not in log:
                log += (line := server.stderr.readline())
                assert line, log
            yield log
        finally:
            server.terminate()
            server.communicate()


def test_edits_show_by_themselves_where_a_saved_site_was(chromium, site_dir, tmp_path):
    for folder in ("docs", "glossary", "sitegen"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder)
    for name in ("mkdocs.yml", "package.json", "package-lock.json"):
        shutil.copy(CHECKOUT / name, tmp_path)

    with chromium.new_context() as context:
        # MkDocs holds every request while it builds.
        context.set_default_timeout(BUILD_MS)
        page = context.new_page()
        with Host(site_dir, prefix="/") as host:
            page.goto(host.url)
            page.wait_for_selector("html[data-offline=saved]")

        with mkdocs_serve(tmp_path, host.origin.removeprefix("http://")) as log:
            [watching] = [line for line in log.splitlines() if "Watching paths" in line]
            assert "'glossary'" in watching
            assert "templates'" in watching
            page.goto(host.address("story/#content"), wait_until="commit")
            page.wait_for_function("() => window.livereload")
            assert page.evaluate("caches.keys()") == []

            page.goto(host.address("check/?cards=44&against=33"))
            page.wait_for_selector('[data-python="ready"]', state="attached")
            expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "beats")
            assert page.evaluate("caches.keys()") == []

            for name, (old, new) in EDITS.items():
                text = (tmp_path / name).read_text(encoding="utf-8")
                assert old in text
                (tmp_path / name).write_text(text.replace(old, new, 1), encoding="utf-8")
            footer = page.locator("footer#edited")
            expect(footer).to_contain_text("新词", timeout=BUILD_MS)
            expect(footer).to_have_css("--edited", "1", timeout=BUILD_MS)
            # Each folder has its own watcher, so a second build may yet reload this tab.
            page.close()

        host.start()
        with host:
            page = context.new_page()
            page.goto(host.address("story/"))
            page.wait_for_selector("html[data-offline=saved]")
            expect(page.locator("footer#edited")).to_have_count(0)
