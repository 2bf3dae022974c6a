"""Build the files under assets/python/ and describe them in a manifest."""

import hashlib
import json
import re
import shutil
import subprocess
from collections.abc import Mapping
from importlib import resources
from pathlib import Path
from typing import Any

import deflate

import guandan
from guandan_site.runtime.contents import CORE, PACKS, STANDARD_MODULES
from guandan_site.sources.cache import cached_folder
from guandan_site.sources.npm import find_node, node_modules
from guandan_site.sources.paths import DOCS
from guandan_site.sources.problems import SiteError

_HERE = Path(__file__).resolve().parent
_ENGINE = Path(guandan.__file__).resolve().parent
_BROWSER_CODE = DOCS / "assets/js/python"
_FOLDER = "assets/python"
_INDEX = "index.json"
_NODE_TIMEOUT_SECONDS = 300
_TOP_LEVEL = 12  # Of libdeflate, which packs tighter than zlib and writes no date.
_IPHONE_GUARD = re.compile(
    r"function getPyEMTrampolinePtr\(\)\{let (\w+)=[^;]*iPhone[^;]*;if\(\1\)\{return 0\}"
)


def write_runtime(site_dir: Path) -> dict[str, Any]:
    """Copy Python into the site, building what the cache lacks, and return the manifest."""
    pyodide = node_modules() / "pyodide"
    _require_iphone_guard(pyodide)
    base_key = _digest(pyodide.parent.parent.name, STANDARD_MODULES, _toolchain())
    base = cached_folder(f"python-{base_key}", lambda folder: _build_base(folder, pyodide))
    sources = _engine_sources()
    engine = cached_folder(
        f"engine-{_digest(base_key, sources, PACKS)}",
        lambda folder: _build_engine(folder, pyodide, base, sources),
    )
    return {
        **_publish(base, site_dir),
        "packs": _publish(engine, site_dir),
        "ops": {op: name for name, pack in PACKS.items() for op in pack.ops},
    }


def _require_iphone_guard(pyodide: Path) -> None:
    """iOS 18.3.1 cannot load Python through the wasm-gc trampoline (Pyodide's issue 5428)."""
    if not _IPHONE_GUARD.search((pyodide / "pyodide.asm.mjs").read_text(encoding="utf-8")):
        raise SiteError(
            "这个版本的 Pyodide 在 getPyEMTrampolinePtr 里缺少对 iPhone 的检查，"
            "部分 iPhone 会无法启动 Python。请在 package.json 里改用带这项检查的版本。",
            "This Pyodide lacks the check for iPhones in getPyEMTrampolinePtr, so some iPhones "
            "could not start Python. Pin a version that has it in package.json.",
        )


def _digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]


def _toolchain() -> list[str]:
    """The code that shapes the files, so that editing it retires what is cached."""
    paths = [
        _HERE / "bundle.py",
        _HERE / "precompile.mjs",
        _HERE / "guest/guandan_packer.py",
        _BROWSER_CODE / "interpreter.js",
    ]
    return [path.read_text(encoding="utf-8") for path in paths]


def _engine_sources() -> dict[str, dict[str, str]]:
    """Source text by pack, then by path."""
    bridge = _HERE / "guest/guandan_bridge.py"
    sources: dict[str, dict[str, str]] = {name: {} for name in PACKS}
    sources[CORE][bridge.name] = bridge.read_text(encoding="utf-8")
    for name in sorted(path.relative_to(_ENGINE).as_posix() for path in _ENGINE.rglob("*.py")):
        module = "guandan." + name.removesuffix(".py").replace("/", ".")
        for pack_name in _packs_of(module):
            sources[pack_name][f"guandan/{name}"] = (_ENGINE / name).read_text(encoding="utf-8")
    for name, pack in PACKS.items():
        for library in pack.libraries:
            sources[name] |= _library_sources(library)
    return sources


def _library_sources(library: str) -> dict[str, str]:
    """Without its command line, and the compiled speed-ups that stand beside its source."""
    return {
        f"{library}/{file.name}": file.read_text(encoding="utf-8")
        for file in sorted(resources.files(library).iterdir(), key=lambda file: file.name)
        if file.name.endswith(".py") and file.name != "__main__.py"
    }


def _packs_of(module: str) -> list[str]:
    """Each pack stands alone, so two may carry the same module."""
    return [
        name
        for name, pack in PACKS.items()
        if any(f"{module}.".startswith(f"{prefix}.") for prefix in pack.modules)
    ] or [CORE]


def _build_base(folder: Path, pyodide: Path) -> None:
    _precompile(folder, pyodide, {"modules": STANDARD_MODULES})
    _compress(
        folder,
        {
            "wasm": pyodide / "pyodide.asm.wasm",
            "glue": pyodide / "pyodide.asm.mjs",
            "stdlib": folder / "stdlib.pack",
        },
    )


def _build_engine(
    folder: Path, pyodide: Path, base: Path, sources: Mapping[str, Mapping[str, str]]
) -> None:
    packs = [
        {
            "name": name,
            "sources": sources[name],
            "probes": PACKS[name].probes,
            "modules": PACKS[name].standard_modules,
        }
        for name in sorted(PACKS, key=lambda name: name != CORE)
    ]
    _precompile(folder, pyodide, {"stdlib": str(base / "stdlib.pack"), "packs": packs})
    _compress(folder, {name: folder / f"{name}.pack" for name in PACKS})


def _precompile(folder: Path, pyodide: Path, job: Mapping[str, object]) -> None:
    paths = {
        "output": str(folder),
        "pyodide": str(pyodide),
        "interpreter": (_BROWSER_CODE / "interpreter.js").as_uri(),
    }
    result = subprocess.run(
        [find_node(), _HERE / "precompile.mjs"],
        input=json.dumps({**paths, **job}),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=_NODE_TIMEOUT_SECONDS,
        check=False,
    )
    if result.returncode:
        raise SiteError(
            f"未能生成浏览器端的 Python：\n{result.stderr.strip()}",
            f"Python for the browser could not be built:\n{result.stderr.strip()}",
        )


def _compress(folder: Path, files: Mapping[str, Path]) -> None:
    index = {}
    for role, source in files.items():
        content = source.read_bytes()
        sha256 = hashlib.sha256(content).hexdigest()
        name = f"{role}.{sha256[:12]}.gz"
        (folder / name).write_bytes(deflate.gzip_compress(content, _TOP_LEVEL))
        index[role] = {
            "path": f"{_FOLDER}/{name}",
            "bytes": (folder / name).stat().st_size,
            "unpacked": len(content),
            "sha256": sha256,
        }
    (folder / _INDEX).write_text(json.dumps(index), encoding="utf-8")


def _publish(folder: Path, site_dir: Path) -> dict[str, Any]:
    index: dict[str, Any] = json.loads((folder / _INDEX).read_text(encoding="utf-8"))
    (site_dir / _FOLDER).mkdir(parents=True, exist_ok=True)
    for file in index.values():
        shutil.copyfile(folder / Path(file["path"]).name, site_dir / file["path"])
    return index
