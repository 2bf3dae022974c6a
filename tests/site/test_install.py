"""Installed far from the checkout, the command line still works. A git URL installs the same."""

import contextlib
import json
import os
import re
import subprocess
import sys
import threading
import zipfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from guandan_site.sources.npm import oldest_node

CHECKOUT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip"]
GIT = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]


@pytest.fixture(autouse=True)
def fresh_user(monkeypatch, tmp_path):
    """No warm cache, and nothing in the environment that leads back to the checkout."""
    monkeypatch.setenv("GUANDAN_CACHE", str(tmp_path / "cache"))
    for name in ["PYTHONPATH", "GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"]:
        monkeypatch.delenv(name, raising=False)


def run(*command, cwd):
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=900, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commit_working_tree(repository):
    """A new repository of today's files, so that uncommitted work is tested too."""
    run(*GIT, "init", repository, cwd=CHECKOUT)
    git = [*GIT, f"--git-dir={repository / '.git'}", f"--work-tree={CHECKOUT}"]
    run(*git, "add", "--all", cwd=CHECKOUT)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Snapshot", cwd=CHECKOUT)
    return repository


def build_wheel(folder):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT, cwd=folder)
    [wheel] = folder.glob("*.whl")
    return wheel


@contextlib.contextmanager
def serving(guandan, cwd):
    """Run `guandan serve` on a free port, and give the address that it prints."""
    command = [guandan, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE) as server:
        watchdog = threading.Timer(600, server.kill)
        watchdog.start()
        try:
            lines = (re.search(rb"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            address = next(filter(None, lines), None)
            assert address, "guandan serve ended without printing its address"
            yield address[0].decode()
        finally:
            watchdog.cancel()
            server.terminate()


def use_oldest_node(folder, monkeypatch):
    """Put the first release of the oldest supported Node on PATH, with the npm of its day."""
    version = f"{oldest_node()}.0.0"
    install = ["npm", "install", "--prefix", folder, "--ignore-scripts=false", "--no-audit"]
    run(*install, f"node@{version}", "npm@8.6.0", cwd=folder.parent)
    monkeypatch.setenv("PATH", str(folder / "node_modules/.bin"), prepend=os.pathsep)
    assert run("node", "--version", cwd=folder).strip() == f"v{version}"


def files_in(folder):
    """The names of a site's files, less their hashes, which can depend on where it was built."""
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return sorted(re.sub(r"\b([A-Z2-7]{8}|[0-9a-f]{8,})\b", "HASH", name) for name in names)


def test_the_wheel_holds_the_site_sources_and_nothing_else(tmp_path):
    with zipfile.ZipFile(build_wheel(tmp_path)) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
    project = "guandan_site/project/"
    shipped = {name.removeprefix(project) for name in names if name.startswith(project)}

    assert {name.split("/")[0] for name in names} == {"guandan", "guandan_site"}
    assert {name.split("/")[0] for name in shipped} == {
        "docs",
        "glossary",
        "mkdocs.yml",
        "package.json",
        "package-lock.json",
    }
    assert "guandan/py.typed" in names
    assert not [name for name in names if "/docs/dev/" in name or "__pycache__" in name]


def test_a_git_url_installs_the_same_bytes_as_the_wheel(tmp_path):
    def installed(package, folder):
        run(*PIP, "install", "--no-deps", "--no-compile", "--target", folder, package, cwd=tmp_path)
        # These two say where the package came from.
        files = (p for p in folder.rglob("*") if p.name not in ("direct_url.json", "RECORD"))
        return {file.relative_to(folder): file.read_bytes() for file in files if file.is_file()}

    url = f"git+{commit_working_tree(tmp_path / 'repository').as_uri()}"
    from_git = installed(url, tmp_path / "git")
    from_wheel = installed(build_wheel(tmp_path), tmp_path / "wheel")
    assert Path("bin/guandan") in from_git
    assert from_git.keys() == from_wheel.keys()
    assert [name for name in from_git if from_git[name] != from_wheel[name]] == []


def test_an_installed_copy_checks_builds_and_serves(tmp_path, site_dir, monkeypatch):
    package = build_wheel(tmp_path)
    use_oldest_node(tmp_path / "node", monkeypatch)
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent, cwd=tmp_path)
    pip = [*PIP, "--python", programs / "python"]
    pins = CHECKOUT / "requirements" / "runtime.txt"
    run(*pip, "install", "--no-compile", "--constraint", pins, package, cwd=tmp_path)
    guandan = programs / "guandan"

    where = "from guandan_site.sources.paths import ROOT; print(ROOT)"
    root = Path(run(programs / "python", "-c", where, cwd=tmp_path).strip())
    assert root.is_relative_to(programs.parent)

    reply = run(guandan, "check", "3 4 5 6 7", "--against", "A2345", "--json", cwd=tmp_path)
    assert json.loads(reply)["beats"] is True

    built = tmp_path / "built"
    run(guandan, "build", built, cwd=tmp_path)
    assert files_in(built) == files_in(site_dir)

    with serving(guandan, tmp_path) as address:
        fetch = build_opener(ProxyHandler({})).open
        for page in ["", "en/", "check/", "en/rules/"]:
            with fetch(address + page, timeout=30) as response:
                assert response.read() == (built / page / "index.html").read_bytes()
