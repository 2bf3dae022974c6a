"""The worker and its client on a bare page, served by a host that misbehaves."""

import gzip
import json
import shutil
import threading
from base64 import b64encode
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from guandan.api import handle
from guandan.sheet_files.decoding import ENCODINGS
from guandan_site.runtime import contents, write_runtime
from guandan_site.sources.paths import DOCS
from tests.support.engine_copy import copy_engine

QUESTION = {"op": "check", "cards": "10♠ J♠ Q♣ K♦ 红桃2", "against": "3️⃣4567"}
SCORE = {"op": "score", "partner": 2, "bombs": [6]}
PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import * as python from "./js/client.js";
const root = new URL(".", location);
python.connect({root, worker: new URL("js/worker.js", root), manifest: MANIFEST});
window.python = python;
</script>"""


def make_site(folder):
    manifest = write_runtime(folder)
    shutil.copytree(DOCS / "assets/js/python", folder / "js")
    (folder / "index.html").write_text(PAGE.replace("MANIFEST", json.dumps(manifest)))
    return manifest


class Host(SimpleHTTPRequestHandler):
    """Serves the site, with the server's `fault` applied to the interpreter's file."""

    def do_GET(self):
        self.server.asked.append(self.path)
        fault = self.server.fault
        if not fault or "/wasm." not in self.path:
            return super().do_GET()
        if fault == "404":
            return self.send_error(404)
        whole = Path(self.translate_path(self.path)).read_bytes()
        body = whole
        if fault == "html":
            body = b"<!doctype html>Sign in to this network"
        elif fault == "truncated":
            body = whole[:99_999]
        elif fault == "flipped":
            body = whole[:99_999] + bytes([whole[99_999] ^ 1]) + whole[100_000:]
        elif fault == "encoded and flipped":
            unpacked = bytearray(gzip.decompress(whole))
            unpacked[-99_999] ^= 1
            body = gzip.compress(unpacked, 1)
        self.send_response(200)
        self.send_header("Content-Type", "text/plain")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=3600")
        if fault.startswith("encoded"):
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.wfile.write(body[:99_999] if fault in ("dropped", "stalled") else body)
        if fault == "stalled":
            self.server.release.wait()
        return None

    def log_message(self, *_):
        pass


@pytest.fixture
def host(tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=tmp_path))
    server.fault, server.asked, server.release = None, [], threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}/site/"
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    yield server
    server.release.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
def blank(chromium):
    context = chromium.new_context()
    yield context.new_page()
    context.close()


@pytest.fixture
def tab(blank, host, tmp_path):
    make_site(tmp_path / "site")
    blank.goto(host.url)
    return blank


def begin(tab, request):
    tab.evaluate("q => { python.ask(q).then(r => { window.reply = r }) }", request)


def reply(tab):
    return tab.wait_for_function("window.reply").json_value()


def failure(tab):
    return tab.wait_for_function("python.status().cause").json_value()


@pytest.mark.parametrize("fault", [None, "encoded"])
def test_the_browser_answers_as_cpython_does(tab, host, fault):
    host.fault = fault
    begin(tab, QUESTION)
    assert reply(tab) == handle(QUESTION)
    assert tab.evaluate("python.status()") == {"phase": "ready", "progress": 1}
    broken_text = tab.evaluate(r"python.ask({op: 'check', cards: '\ud83c\0'})")
    assert broken_text["error"]["code"] == "unreadable"


# Runs ahead of the worker's own code, and notes whether Pyodide builds its wasm-gc trampoline.
TRAMPOLINE_SPY = """
Object.defineProperty(navigator, "platform", {value: PLATFORM});
self.trampoline = false;
WebAssembly.Module = new Proxy(WebAssembly.Module, {construct(Module, [bytes]) {
  self.trampoline ||= new TextDecoder().decode(new Uint8Array(bytes)).includes("trampoline_call");
  return new Module(bytes);
}});
"""


@pytest.mark.parametrize(
    ("agent", "platform", "touch_points", "trampoline"),
    [
        ("iPhone", "iPhone", 5, False),
        ("Macintosh", "MacIntel", 5, False),  # How an iPad describes itself.
        ("Macintosh", "MacIntel", 0, True),
    ],
)
def test_ios_starts_python_without_the_trampoline(
    chromium, host, tmp_path, agent, platform, touch_points, trampoline
):
    make_site(tmp_path / "site")
    worker = tmp_path / "site/js/worker.js"
    worker.write_text(TRAMPOLINE_SPY.replace("PLATFORM", repr(platform)) + worker.read_text())
    with chromium.new_context(user_agent=f"Mozilla/5.0 ({agent})") as context:
        tab = context.new_page()
        tab.goto(host.url)
        tab.evaluate(
            "value => Object.defineProperty(navigator, 'maxTouchPoints', {value})", touch_points
        )
        assert tab.evaluate("q => python.ask(q)", QUESTION) == handle(QUESTION)
        assert tab.workers[0].evaluate("self.trampoline") is trampoline


def test_only_the_newest_question_of_a_tool_is_answered(tab):
    script = "q => { const ask = python.latest(); return Promise.all([ask(q), ask(q), ask(q)]) }"
    for _ in ("while loading", "once ready"):
        assert tab.evaluate(script, SCORE) == [None, None, handle(SCORE)]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("404", "missing"),
        ("dropped", "network"),
        ("html", "corrupt"),
        ("truncated", "corrupt"),
        ("flipped", "corrupt"),
        ("encoded and flipped", "corrupt"),
    ],
)
def test_a_question_outlives_a_failed_download(tab, host, fault, cause):
    host.fault = fault
    begin(tab, QUESTION)
    assert failure(tab) == cause
    host.fault = None
    tab.evaluate("python.retry()")
    assert reply(tab) == handle(QUESTION)


def test_a_stalled_download_fails(tab, host):
    host.fault = "stalled"
    tab.clock.install()
    begin(tab, QUESTION)
    tab.wait_for_function("python.status().progress > 0")
    for _ in range(20):
        tab.clock.run_for(31_000)
    assert failure(tab) == "stalled"


def test_a_crashed_worker_is_replaced(tab):
    tab.evaluate("q => python.ask(q)", SCORE)
    tab.workers[0].evaluate("self.onmessage = () => { throw new Error('crash') }; 0")
    begin(tab, QUESTION)
    assert failure(tab) == "crashed"
    tab.evaluate("python.retry()")
    assert reply(tab) == handle(QUESTION)


def test_an_old_browser_is_told_apart(tab):
    tab.evaluate("delete window.DecompressionStream; python.start()")
    assert failure(tab) == "unsupported"


def test_a_further_pack_is_fetched_when_first_needed(blank, host, tmp_path, monkeypatch):
    engine = copy_engine(tmp_path, monkeypatch)
    (engine / "extra.py").write_text("ANSWER = {'ok': True, 'from': 'extra'}\n")
    with (engine / "api/__init__.py").open("a") as api:
        api.write(
            "\ndef handle(request, handle=handle):\n"
            "    if request['op'] != 'extra':\n"
            "        return handle(request)\n"
            "    from guandan.extra import ANSWER\n"
            "    return ANSWER\n"
        )
    pack = contents.Pack(("guandan.extra",), ("extra",), ({"op": "extra"},))
    monkeypatch.setitem(contents.PACKS, "extra", pack)
    path = "/site/" + make_site(tmp_path / "site")["packs"]["extra"]["path"]
    blank.goto(host.url)
    assert blank.evaluate("q => python.ask(q)", SCORE) == handle(SCORE)
    assert path not in host.asked
    begin(blank, {"op": "extra"})
    assert reply(blank) == {"ok": True, "from": "extra"}
    assert host.asked.count(path) == 1


def test_every_encoding_is_read_as_it_is_outside_the_browser(blank, host, tmp_path):
    make_site(tmp_path / "site")
    blank.goto(host.url)
    sample = (Path(__file__).parents[1] / "engine/samples/sheet-1.en.csv").read_text("utf-8-sig")
    for encoding in ENCODINGS:
        code = b64encode(sample.encode(encoding, "replace")).decode()
        request = {"op": "read_sheets", "bytes": code}
        answer = blank.evaluate("q => python.ask(q)", request)
        assert answer == handle(request)
        assert answer["sheets"][0]["players"][:2] == ["张三", "Renée"], encoding
    code = b64encode("宋杰,Ann,Kate,Jim\r\n3,-3,3,-3\r\n-2,2,2,-2".encode("gbk")).decode()
    answer = blank.evaluate("q => python.ask(q)", {"op": "read_sheets", "bytes": code})
    assert answer["sheets"][0]["players"][0] == "宋杰"


def test_a_lost_pack_holds_only_its_request_until_a_retry(blank, host, tmp_path):
    pack = tmp_path / "site" / make_site(tmp_path / "site")["packs"]["sheets"]["path"]
    sample = (Path(__file__).parents[1] / "engine/samples/sheet-1.zh.csv").read_text("utf-8-sig")
    code = b64encode(sample.encode("gbk", "replace")).decode()
    request = {"op": "read_sheets", "bytes": code}
    whole = pack.read_bytes()
    pack.write_bytes(whole[:999])
    blank.goto(host.url)
    begin(blank, request)
    assert blank.wait_for_function("python.status().lost").json_value()["code"] == "unavailable"
    assert blank.evaluate("python.status().phase") == "ready"
    assert blank.evaluate("q => python.ask(q)", SCORE) == handle(SCORE)
    pack.write_bytes(whole)
    blank.evaluate("python.retry()")
    answer = reply(blank)
    assert answer == handle(request)
    assert "李四😀" in answer["sheets"][0]["players"]
