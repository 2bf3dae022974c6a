from playwright.sync_api import expect


def test_switching_language_keeps_the_clause(phone):
    phone.open("rules/#r3-4")
    phone.tap("[data-language]")
    expect(phone.page.locator("html")).to_have_attribute("lang", "en")
    assert phone.page.url == phone.host.address("rules/#r3-4", "en")
    expect(phone.page.locator("#r3-4:target")).to_be_in_viewport()


def test_the_menu_leads_to_a_page_and_back(phone):
    phone.open("start/", "en")
    phone.tap(".site-menu summary")
    phone.tap('.site-menu a[href$="rules/"]')
    expect(phone.page.locator("#r7-3")).to_be_attached()
    phone.page.go_back()
    expect(phone.page.locator("#r7-3")).to_have_count(0)


def test_a_missing_page_finds_the_way_home(phone):
    phone.allow_errors("404")
    phone.open("no/such/page/")
    expect(phone.page.locator("a[lang=en]")).to_have_attribute("href", phone.host.address("", "en"))
