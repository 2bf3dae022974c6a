"""Our only seam with MkDocs: two languages in one build, macros, and generated files."""

import sys
from copy import copy
from pathlib import Path

from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils.meta import get_data
from mkdocs.utils.templates import TemplateContext

from guandan_site.build.bundle import write_bundle
from guandan_site.build.frame import frame
from guandan_site.build.languages import mark_chinese
from guandan_site.build.macros import registered_site_files
from guandan_site.build.markdown_macros import MarkdownMacros
from guandan_site.build.offline import write_preview_worker, write_service_worker
from guandan_site.build.pages import FOLDERS, Page
from guandan_site.build.side_by_side import side_by_side
from guandan_site.content.rules import RULES_PAGES
from guandan_site.plugin.folder import foreign_files, write_receipt
from guandan_site.runtime import write_runtime
from guandan_site.sources.paths import GLOSSARY, TEMPLATES

# We use none of the theme's scripts, and what we use of its styles goes into our own bundle.
_UNUSED_THEME_FILES = ("assets/javascripts/", "assets/images/", "assets/stylesheets/")


def _our_page(file: File) -> Page:
    lang, _, name = file.src_uri.partition("/")
    path = f"{name.removesuffix('.md')}/".removesuffix("index/")
    return Page("en" if lang == "en" else "zh", path)


def _forget_what_was_read() -> None:
    """Content is read once into caches, which would outlive an edit."""
    for name, module in list(sys.modules.items()):
        if name.startswith("guandan_site."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()


class GuandanPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    _live = False

    def on_startup(self, **_: object) -> None:
        """MkDocs keeps a plugin that has this method from one rebuild to the next."""

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> LiveReloadServer:
        self._live = True
        write_preview_worker(Path(server.root))
        server.watch(str(GLOSSARY))
        server.watch(str(TEMPLATES))
        return server

    def on_pre_build(self, **_: object) -> None:
        if self._live:
            _forget_what_was_read()

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        # MkDocs leaves dotfiles in the folder, and everything under --dirty.
        self._foreign = foreign_files(Path(config.site_dir))
        for file in list(files):
            if file.src_uri.startswith(_UNUSED_THEME_FILES):
                files.remove(file)
            elif file.is_documentation_page():
                page = _our_page(file)
                file.dest_uri = f"{FOLDERS[page.lang]}{page.path}index.html"
        self._bundle = write_bundle(Path(config.site_dir))
        self._runtime = write_runtime(Path(config.site_dir))
        return files

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, **_: object) -> str:
        self._macros = MarkdownMacros(_our_page(page.file))
        return self._macros.expand(markdown)

    def on_page_content(
        self, html: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files
    ) -> str:
        ours = _our_page(page.file)
        if ours.path in RULES_PAGES.values():
            html = side_by_side(ours, html, self._translation(page, config, files))
        return mark_chinese(self._macros.fill(html), ours.lang)

    def _translation(self, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        """The other language's Markdown, rendered as this page, so that its links stay here."""
        source = Path(config.docs_dir, _our_page(page.file).other_lang, f"{page.file.name}.md")
        twin = copy(page)
        twin.markdown = self._macros.expand(get_data(source.read_text(encoding="utf-8"))[0])
        twin.render(config, files)
        return twin.content or ""

    def on_page_context(
        self, context: TemplateContext, /, *, page: MkDocsPage, config: MkDocsConfig, **_: object
    ) -> TemplateContext:
        ours = _our_page(page.file)
        config.theme["language"] = ours.lang
        page.meta["frame"] = frame(ours, page.meta, self._bundle, self._runtime)
        return context

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site_dir = Path(config.site_dir)
        # A sitemap needs the site's address, which only its host knows.
        for sitemap in site_dir.glob("sitemap.xml*"):
            sitemap.unlink()
        for write in registered_site_files().values():
            write(site_dir)
        (write_preview_worker if self._live else write_service_worker)(site_dir)
        write_receipt(site_dir, self._foreign)
