"""What a tool needs from the build, as listed in the `needs.toml` beside its script."""

import tomllib
from functools import cache

from guandan_site.sources.model import Model
from guandan_site.sources.paths import DOCS


class Needs(Model):
    """`labels` are label groups, and `data` the names of `@page_data` functions.

    `also` names a tool whose views this one draws, and whose labels, data and icons it takes too.
    """

    python: bool = False
    labels: tuple[str, ...] = ()
    data: tuple[str, ...] = ()
    icons: tuple[str, ...] = ()
    also: str | None = None


@cache
def needs_of(tool: str | None) -> Needs:
    if tool is None:
        return Needs()
    path = DOCS / f"assets/js/tools/{tool}/needs.toml"
    own = Needs.model_validate(tomllib.loads(path.read_text(encoding="utf-8")))
    other = needs_of(own.also)
    lists = {key: getattr(own, key) + getattr(other, key) for key in ("labels", "data", "icons")}
    return own.model_copy(update=lists)
