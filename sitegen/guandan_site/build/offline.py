"""The list of a built site's files, and the service worker that saves them."""

import gzip
import hashlib
import json
from pathlib import Path

from guandan_site.build.bundle import esbuild
from guandan_site.content.heard import calls

SOUND_FOLDER = "assets/audio/"
_WORKER = "sw.js"
_LISTS = "assets/release-*.json"
# The deck repeats every clip, and many hosts will not serve a dotfile or a plain 404.html.
_NEVER_SAVED = ("*.apkg", ".*", "404.html", _WORKER, _LISTS)
_HASH_DIGITS = 20


def write_service_worker(site_dir: Path) -> None:
    """Call this last: a file that changes afterwards fails its hash, and nothing is saved."""
    for old in site_dir.glob(_LISTS):
        old.unlink()
    parts: dict[str, list[dict[str, object]]] = {"site": [], "sound": []}
    for path in sorted(_paths(site_dir), key=_python_first):
        part = "sound" if path.startswith(SOUND_FOLDER) else "site"
        parts[part].append(_entry(path, (site_dir / path).read_bytes()))
    listing = json.dumps({"version": 1, **parts}, separators=(",", ":")).encode()
    release = _hash(listing)
    (site_dir / _LISTS.replace("*", release)).write_bytes(listing)
    script = esbuild("js/offline/service-worker.js", "--format=iife")
    call_clips = json.dumps({call.anchor: call.clips for call in calls()}, separators=(",", ":"))
    settings = f'self.RELEASE="{release}";self.CALL_CLIPS={call_clips};'
    (site_dir / _WORKER).write_bytes((settings + script).encode())


def write_preview_worker(site_dir: Path) -> None:
    """For a server that edits the pages as it sends them, so that none would pass its hash."""
    script = esbuild("js/offline/preview-worker.js", "--format=iife")
    (site_dir / _WORKER).write_bytes(script.encode())


def _paths(site_dir: Path) -> list[str]:
    files = (file.relative_to(site_dir) for file in site_dir.rglob("*") if file.is_file())
    return [file.as_posix() for file in files if not any(map(file.match, _NEVER_SAVED))]


def _python_first(path: str) -> tuple[bool, str]:
    """A reader who opens the checker during the save needs these files at once."""
    return not path.startswith("assets/python/"), path


def _entry(path: str, content: bytes) -> dict[str, object]:
    entry = {"path": path.removesuffix("index.html"), "hash": _hash(content), "bytes": len(content)}
    if path.endswith(".gz"):
        entry["unpacked"] = _hash(gzip.decompress(content))
    return entry


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_HASH_DIGITS]
