"""Drives Restore, on the page About and settings."""

from playwright.sync_api import expect

from tests.support.phone import PYTHON_TIMEOUT_MS


def _report(phone, wait):
    report = phone.page.locator("[data-report]")
    if wait:
        expect(report).to_have_attribute("aria-busy", "false", timeout=PYTHON_TIMEOUT_MS)
    return report


def restore_file(phone, content, wait=True):
    file = {"name": "backup", "mimeType": "application/octet-stream", "buffer": content}
    phone.page.set_input_files("[data-restore-file]", file)
    return _report(phone, wait)


def restore_text(phone, text):
    phone.page.fill("[data-restore-text]", text)
    phone.tap("[data-restore]")
    return _report(phone, wait=True)
