"""What users stored and exported with the first release opens whole in WebKit too."""

import json
from pathlib import Path

from tests.support.samples import browser_sample
from tests.support.sheet import SAMPLE, SAMPLE_TOTALS

FILES = Path(__file__).parents[1] / "engine/samples"
GONE_HOME_TOTAL = 3
NANHU_TOTALS = [10, 1, -17, -4, 10, 0]
ZHADAN_TOTALS = [35, -32, 19, -30, 8]


def expect_all(webkit, rules, selector, values):
    webkit.wait_for(f'[data-rounds][aria-busy="false"] [data-sheet-game="{rules}"]')
    shown = webkit.driver.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent)",
        selector,
    )
    assert sorted(text.replace("\N{MINUS SIGN}", "-").strip(" +") for text in shown) == sorted(
        map(str, values)
    )


def import_file(webkit, name):
    webkit.driver.execute_script("document.querySelector('[data-import]').click()")
    webkit.wait_for('dialog [name="file"]').send_keys(str(FILES / name))
    webkit.tap("dialog [data-submit]")


def test_sheets_files_and_progress_of_the_first_release_in_webkit(webkit):
    stored = json.loads(SAMPLE)
    stored["data"]["sheets"] += json.loads(browser_sample("sheets-match-1.json"))["data"]["sheets"]
    webkit.open("story/", "en")
    webkit.driver.execute_script(
        "localStorage['guandan:sheets'] = arguments[0]", json.dumps(stored)
    )
    webkit.open("sheet/?rules=standard", "en")
    expect_all(webkit, "standard", "[data-side-level]", ["2", "2"])
    webkit.open("sheet/?rules=nanhu", "en")
    expect_all(webkit, "nanhu", "[data-standing] > b", [*SAMPLE_TOTALS, GONE_HOME_TOTAL])
    import_file(webkit, "zhadan-1.json")
    expect_all(webkit, "zhadan", "[data-standing] > b", ZHADAN_TOTALS)
    import_file(webkit, "sheet-1.zh.csv")
    expect_all(webkit, "nanhu", "[data-standing] > b", NANHU_TOTALS)

    webkit.open("about/", "en")
    progress = Path(__file__).with_name("samples") / "progress-1.json"
    webkit.wait_for("[data-restore-file]").send_keys(str(progress))
    webkit.wait_for('[data-report] [data-kind="progress"]')
    webkit.open("learn/", "en")
    webkit.wait_for('[data-lesson="order"] .learn-done')
    assert "Step 3" in webkit.wait_for('[data-lesson="runs"]').text
