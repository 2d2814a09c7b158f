"""In a browser: from saving to seeing, first paint, and the slides' PDF."""

import socket
import time
from contextlib import contextmanager

import psutil
from playwright.sync_api import Error, sync_playwright

from regfig.export.browser import find_browser
from tests.benchmarks import deck, tools
from tests.benchmarks.tools import OURS, PEERS, REGFIG, compare, edit, median, seconds

# Resolves with the time of the first frame in which the page differs as asked.
WHEN = """(test) => {
  const holds = eval(test);
  window.seen = new Promise((resolve) => {
    const look = () => holds() ? resolve(Date.now()) : requestAnimationFrame(look);
    look();
  });
}"""
FIRST_PAINT = """() => new Promise((resolve) => new PerformanceObserver((list) => {
  const paint = list.getEntriesByName("first-contentful-paint")[0];
  if (paint) resolve(paint.startTime / 1000);
}).observe({type: "paint", buffered: true}))"""


@contextmanager
def serving(command, root, page, path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = tools.start([*command, "--port", str(port)], root, stdin=-1)
    try:
        for _ in range(120):
            try:
                page.goto(f"http://localhost:{port}/{path}")
                page.get_by_text(deck.SENTENCE).first.wait_for(timeout=3000)
                break
            except Error:
                time.sleep(0.5)
        yield
    finally:
        for child in psutil.Process(server.pid).children(recursive=True):
            child.terminate()
        server.terminate()


def save_to_screen(page, save, test):
    page.wait_for_timeout(1000)
    page.evaluate(WHEN, test)
    saved = time.time()
    save()
    return page.evaluate("seen") / 1000 - saved


def sentence_delay(page, root):
    def once(run):
        return save_to_screen(
            page,
            lambda: edit(root / "slides/deck.md", deck.SENTENCE, f"{deck.SENTENCE} v{run}"),
            f"() => document.body.textContent.includes('written v{run}')",
        )

    return median(once, 9)


def data_delay(page, root):
    picture = "document.querySelector('[data-figure=f0] svg').innerHTML"

    def once(run):
        page.evaluate(f"window.before = {picture}")
        data = root / "figures/data/d0.csv"
        return save_to_screen(
            page, lambda: data.write_text(deck.csv(200 + run)), f"() => {picture} !== before"
        )

    return median(once, 5)


def first_paint(browser, file):
    def once(_):
        with browser.new_context() as context:
            # Quarto's page asks the network for its maths; neither tool gets any.
            context.route("http*://**", lambda route: route.abort())
            page = context.new_page()
            page.goto(file.as_uri())
            return page.evaluate(FIRST_PAINT)

    return median(once, 7)


def built(scratch, name, tool):
    root = deck.write(scratch / f"pages-{name}", tool.files(1))
    seconds(tool.commands, root)
    return root


def main(scratch):
    peers = {name: built(scratch, name, PEERS[name]) for name in tools.installed_peers()}
    ours = built(scratch, "regfig", OURS["regfig"])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page, theirs = browser.new_page(), {}
        if root := peers.get("slidev"):
            with serving(["slidev", "slides/deck.md"], root, page, "1"):
                theirs["slidev"] = sentence_delay(page, root)
        with serving([*REGFIG, "serve"], ours, page, "deck/#slide-0"):
            compare("from saving a sentence to seeing it", sentence_delay(page, ours), theirs)
            delay = data_delay(page, ours)
        page.close()
        root = peers.get("mkslides")
        theirs = {"mkslides": seconds(PEERS["mkslides"].commands, root)} if root else {}
        compare("from saving a CSV to seeing it", delay, theirs)

        root = peers.get("quarto")
        theirs = {"quarto": first_paint(browser, root / "deck.html")} if root else {}
        compare("first paint", first_paint(browser, ours / "site/deck/index.html"), theirs)
        for file in sorted(tools.REPOSITORY.glob("site/*/index.html")):
            compare(f"first paint, {file.parent.name}", first_paint(browser, file), theirs)
        browser.close()

    marp = [
        "marp",
        "--pdf",
        "--allow-local-files",
        "--browser-path",
        find_browser(),
        "slides/deck.md",
    ]
    root = peers.get("marp")
    theirs = {"marp": median(lambda _: seconds([marp], root), 3)} if root else {}
    export = [*REGFIG, "export", "--only", "slides"]
    compare("the slides' PDF", median(lambda _: seconds([export], ours), 3), theirs)
