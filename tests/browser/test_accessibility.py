"""axe-core on every page, light and dark, and the right `lang` on mixed text."""

import pytest

from guandan_site.sources.paths import DOCS, ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
PAGES = sorted(
    f"{file.relative_to(DOCS / 'en').with_suffix('').as_posix()}/".removesuffix("index/")
    for file in (DOCS / "en").rglob("*.md")
)
# Tools are also checked with an answer on show.
ANSWERS = {
    "check/?cards=3 4 5 6 *&against=9999": "[data-verdict]",
    "coach/?seed=7": "[data-coach-play]",
    "coach/?seed=7&view=edit": "[data-hand-card]",
    "score/?partner=2&bombs=6,7": "[data-points]",
}
SERIOUS = """async (options) =>
  (await axe.run({ ...options, resultTypes: ["violations"] })).violations
  .filter((found) => ["serious", "critical"].includes(found.impact))
  .flatMap((found) => found.nodes.slice(0, 3).map((node) => `${found.id}: ${node.html}`))"""
# A link fades to its colour in the other scheme.
AT_REST = "document.getAnimations().every((a) => a.playState != 'running')"
CHINESE_NOT_MARKED = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const marked = parentElement.closest("[lang]").lang.startsWith("zh");
    if (marked || parentElement.closest("script, style")) continue;
    if (/\\p{Script=Han}/u.test(data)) found.push(data);
  }
  return found;
}"""


# Both languages share their templates, and axe is slow. These pages draw them differently.
ALSO_IN_CHINESE = ["", "phrases/", "glossary/", "rules/", "tonight/", "disputes/", "table-card/"]


@pytest.mark.parametrize(
    ("lang", "path"),
    [*(("en", path) for path in (*PAGES, *ANSWERS)), *(("zh", path) for path in ALSO_IN_CHINESE)],
)
def test_no_serious_violation(used_phone, lang, path):
    phone, page = used_phone, used_phone.page
    phone.open(path, lang)
    if page.locator("[data-tool]").count():
        page.wait_for_selector("[data-tool] > :not(noscript)", state="attached")
    if path in ANSWERS:
        if page.locator("[data-python]").count():
            phone.wait_for_python()
        page.wait_for_selector(ANSWERS[path])
    page.add_script_tag(path=AXE)
    assert page.evaluate(SERIOUS, {}) == []
    assert page.evaluate(CHINESE_NOT_MARKED) == []
    page.emulate_media(color_scheme="dark")
    # Only colours differ in the dark.
    page.wait_for_function(AT_REST)
    assert page.evaluate(SERIOUS, {"runOnly": ["color-contrast", "link-in-text-block"]}) == []
