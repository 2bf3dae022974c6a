#!/bin/sh
# Installs whatever the browser tests lack: Chromium, WebKit's driver, Xvfb and their fonts.
set -eu

have() { command -v "$1" >/dev/null; }
have_chromium() { .venv/bin/python -m tests.support.chromium >/dev/null 2>&1; }
have_font() { FONTCONFIG_FILE="$PWD/tests/support/fonts.conf" fc-list -q "$1" 2>/dev/null; }
is_ubuntu() { grep -qsi ubuntu /etc/os-release; }

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    else
        have sudo && sudo "$@"
    fi
}

apt_install() {
    as_root apt-get update -qq || return
    # Newer releases give the driver another name.
    if [ -z "$(apt-cache search --names-only '^webkit2gtk-driver$')" ]; then
        packages=$(echo "$packages" | sed s/webkit2gtk-driver/webkitgtk-webdriver/)
    fi
    # shellcheck disable=SC2086 # The list is meant to split into words.
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends $packages
}

if [ "$(uname)" = Darwin ]; then
    have_chromium || .venv/bin/playwright install chromium
    echo "The WebKit tests drive Safari. Allow that once with: safaridriver --enable"
    exit
fi

packages=""
have WebKitWebDriver || packages="$packages webkit2gtk-driver"
have Xvfb || packages="$packages xvfb"
have_font "DejaVu Sans" || packages="$packages fontconfig fonts-dejavu-core"
have_font "Noto Sans CJK SC" || packages="$packages fonts-noto-cjk"
# Ubuntu has Chromium only as a snap, so it gets Playwright's build below.
have_chromium || is_ubuntu || packages="$packages chromium chromium-headless-shell"

if [ -n "$packages" ]; then
    echo "The browser tests need:$packages"
    if ! have apt-get; then
        echo "Those are Debian's names. Install this system's equivalents, then try again." >&2
        exit 1
    elif ! apt_install; then
        echo "Could not install them. As root, run: apt-get install$packages" >&2
        exit 1
    fi
fi

have_chromium || .venv/bin/playwright install --with-deps chromium
