"""Real browsers on the built site. A missing browser is a failure, never a skip."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import launch_chromium
from tests.support.host import Host
from tests.support.phone import Phone
from tests.support.webkit import WebKit, launch_webkit

# A first verdict waits for Python to start, which is slow on a busy machine.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def chromium():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def host(site_dir):
    with Host(site_dir) as running:
        yield running


@pytest.fixture
def new_phone(chromium, host):
    """Makes phones with Playwright's context options, such as `service_workers="allow"`."""
    phones = []

    def make(**options):
        phones.append(Phone(chromium, host, **options))
        return phones[-1]

    yield make
    if faults := [fault for phone in phones for fault in phone.close()]:
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture(scope="module")
def _module_phone(chromium, site_dir):
    with Host(site_dir) as running:
        phone = Phone(chromium, running)
        yield phone
        phone.close()


@pytest.fixture
def used_phone(_module_phone):
    """One phone for a whole file, wiped after each test. Not for routes, clocks or init scripts."""
    yield _module_phone
    if faults := _module_phone.wipe():
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.fixture
def webkit(host):
    with launch_webkit() as driver:
        driver.set_window_size(360, 740)
        yield WebKit(driver, host)
