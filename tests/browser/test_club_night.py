"""Fourteen people at three tables, each with its own browser, added up on the first."""

import random
from collections import Counter

from playwright.sync_api import expect

from tests.support.qr import scan
from tests.support.sheet import expect_rounds, paste, play, shared_link, start, stored_sheets

TABLES = [
    ["王建国", "李秀英", "张志强", "刘桂兰", "Ann"],
    ["陈晓明", "欧阳海燕", "赵磊", "孙丽", "Bo"],
    ["周强", "吴敏", "郑伟", "Renée"],
]
BASE_BY_PARTNER = {2: 3, 3: 2, 4: 1}
FACTOR_BY_BOMB = {6: 2, 7: 3}


class Table:
    """Taps rounds in on one phone, and keeps their points on paper too."""

    def __init__(self, phone, names, lang):
        self.phone, self.page = phone, phone.page
        self.chance = random.Random(names[0])
        self.paper = []
        phone.open("sheet/", lang)
        start(phone, names)
        self.seated = names[:4]
        for name in names[4:]:
            phone.tap(f'[data-player="{name}"]')

    def play(self, count):
        for _ in range(count):
            winners = self.chance.sample(self.seated, 2)
            partner, bombs = self.chance.randint(2, 4), self.chance.choice([[], [6], [7]])
            points = BASE_BY_PARTNER[partner] * (FACTOR_BY_BOMB[bombs[0]] if bombs else 1)
            play(self.page, *winners, partner, bombs)
            self.paper.append({n: points if n in winners else -points for n in self.seated})
            expect_rounds(self.page, len(self.paper))

    def swap(self, leaving, coming):
        self.phone.tap(f'[data-bench="{coming}"]')
        self.phone.tap(f'[data-player="{leaving}"]')
        self.seated = [coming if name == leaving else name for name in self.seated]

    def welcome(self, name):
        self.phone.tap("[data-players]")
        self.page.locator('dialog [name="name"]').fill(name)
        self.phone.tap("dialog [data-submit]")


def expect_standings(phone, tables):
    totals = Counter()
    for points in (points for table in tables for points in table.paper):
        totals.update(points)
    assert len(totals) == 14
    phone.tap("[data-standings]")
    rows = phone.page.locator("[data-row]")
    expect(rows).to_have_count(len(totals))
    shown = rows.evaluate_all(
        "rows => rows.map((row) => [row.dataset.row, row.querySelector(':scope > b').textContent])"
    )
    figures = {name: int(text.replace("\N{MINUS SIGN}", "-")) for name, text in shown}
    assert figures == dict(totals)
    assert list(figures.values()) == sorted(totals.values(), reverse=True)
    phone.tap("[data-close]")


def test_a_night_is_gathered_by_link_and_code_corrected_and_added_up(new_phone):
    tables = [
        Table(new_phone(), names, lang)
        for names, lang in zip(TABLES, ("zh", "en", "zh"), strict=True)
    ]
    first, second, third = tables
    for table in tables:
        table.play(2)
    first.swap("王建国", "Ann")
    second.swap("孙丽", "Bo")
    third.welcome("王建国")
    third.swap("周强", "王建国")
    for table in tables:
        table.play(2)

    referee = first.phone
    paste(referee, f"Our table: {shared_link(second.phone)}")
    referee.tap('[data-accept="new"]')
    third.phone.tap("[data-share]")
    expect(third.page.locator("[data-qr] svg")).to_be_in_viewport(ratio=1)
    referee.page.goto(scan(third.page, third.page.screenshot())["data"])
    referee.tap('[data-accept="new"]')
    expect_standings(referee, tables)

    second.phone.tap('[data-round="4"]')
    second.phone.tap("[data-delete-round]")
    second.paper.pop()
    referee.page.goto(shared_link(second.phone))
    referee.tap('[data-accept="later"]')
    expect_rounds(referee.page, 3)
    expect_standings(referee, tables)
    assert len(stored_sheets(referee.page)) == len(tables)
