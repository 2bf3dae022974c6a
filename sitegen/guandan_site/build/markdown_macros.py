"""Run a Markdown page as a template, keeping the macros' HTML away from the Markdown parser."""

import re

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from guandan_site.build.pages import Page

BLOCK_SLOT = r"<p>(?:MACRO\d+END\s*)+</p>"
_SLOT = re.compile(rf"{BLOCK_SLOT}|MACRO\d+END")
_INLINE = re.compile(r"\s*(?!<)|\s*<(a|b|button|em|i|ruby|span|strong|svg)\b")


class MarkdownMacros:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._fragments: list[str] = []

    def expand(self, markdown: str) -> str:
        """Before Markdown: leave a numbered slot where each macro's HTML belongs."""
        environment = Environment(
            comment_start_string="{##",
            comment_end_string="##}",
            undefined=StrictUndefined,
            finalize=self._set_aside,
        )
        return environment.from_string(markdown).render(self._page.scope)

    def fill(self, html: str) -> str:
        """After Markdown: put the HTML into its slots."""
        return _SLOT.sub(self._fill_slot, html)

    def _set_aside(self, value: object) -> object:
        if not isinstance(value, Markup):
            return value
        self._fragments.append(str(value).strip())
        return f"MACRO{len(self._fragments) - 1}END"

    def _fill_slot(self, slot: re.Match[str]) -> str:
        html = "\n".join(self._fragments[int(n)] for n in re.findall(r"\d+", slot[0]))
        return f"<p>{html}</p>" if slot[0].startswith("<p>") and _INLINE.match(html) else html
