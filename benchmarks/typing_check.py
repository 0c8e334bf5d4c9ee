"""How long after each keystroke the studio has drawn its faults, in Chromium and with a server that has just started.

Each game's longest text and a middling one are typed, and a rulebook's longest line and a new name for one of its
piles. A typist takes 0.12 s a key, and stops to think before every fourth word, so that saves, whole checks and the
search for mends are under way too.
"""

import re
import shutil
import statistics
import sys
import tempfile

from playwright.sync_api import Page, sync_playwright
from table_kills import start_server

from cardwright.catalogue.games import starter_set
from cardwright.catalogue.sets import sheet_formats

KEY_MS, THOUGHT_MS = 120, 450
RULEBOOKS = ("crazy-eights", "lantern-court")
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# A keystroke is answered by the first check that was sent after it, once the next frame has been drawn.
STOPWATCH = """
  const [send, waiting] = [fetch, []];
  Object.assign(window, { waiting, waits: [] });
  addEventListener("input", (event) => waiting.push(event.timeStamp), true);
  window.fetch = async (address, request) => {
    const [sent, answer] = [performance.now(), await send(address, request)];
    const stop = () => {
      while (waiting[0] <= sent) waits.push(performance.now() - waiting.shift());
    };
    const isCheck = /\\/(card|rules)$/.test(address);
    if (isCheck) answer.clone().json().then(() => requestAnimationFrame(() => setTimeout(stop)));
    return answer;
  };
"""


def start(page: Page, form: str, game: str) -> None:
    page.goto("/workshop")
    choices = page.get_by_role("form", name=form)
    titles = page.evaluate("JSON.parse(document.querySelector('[data-choices]').dataset.choices)")
    choices.get_by_role("combobox").select_option(label=(titles["games"] | titles["rulebooks"])[game])
    # A page ignores a press that comes sooner than anyone could aim it.
    page.wait_for_timeout(THOUGHT_MS)
    choices.get_by_role("button").click()
    page.locator(".underlined textarea").wait_for()


def type_over(page: Page, old: str, text: str) -> None:
    select = "(area, old) => area.setSelectionRange(area.value.indexOf(old), area.value.indexOf(old) + old.length)"
    page.locator(".underlined textarea").focus()
    page.locator(".underlined textarea").evaluate(select, old)
    for at, word in enumerate(re.findall(r"\S+\s*", text), 1):
        page.keyboard.type(word, delay=KEY_MS)
        page.wait_for_timeout(THOUGHT_MS * (at % 4 == 0))


def report(page: Page, name: str) -> None:
    page.wait_for_function("() => waiting.length === 0")
    waits = page.evaluate("waits.splice(0)")
    median, slow = statistics.median(waits), statistics.quantiles(waits, n=20, method="inclusive")[-1]
    figures = f"first {waits[0]:.0f}, median {median:.0f}, 19 in 20 within {slow:.0f}, slowest {max(waits):.0f} ms"
    print(f"{name}, {len(waits)} keystrokes: {figures}", flush=True)


def type_cards(page: Page, game: str) -> None:
    start(page, "Card set", game)
    texts = sorted({face.word("text") for face in starter_set(game)} - {""}, key=len)
    for text in (texts[len(texts) // 2], texts[-1]):
        type_over(page, page.locator("#card-text").input_value(), text)
    report(page, game)


def type_rules(page: Page, game: str) -> None:
    start(page, "Rulebook game", game)
    rules = page.locator("#rules").input_value()
    line = max(re.findall(r"(?m)^(?:-|\d\.) (.*)", rules), key=len)
    type_over(page, line, line)
    report(page, game)
    type_over(page, re.findall(r"The \w+ is a shared", rules)[0].removesuffix(" is a shared"), "The wardrobe")
    report(page, f"{game}, renaming a pile")


def main(games: list[str]) -> None:
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server, url = start_server(data)
        try:
            browser = playwright.chromium.launch(executable_path=next(filter(None, map(shutil.which, BROWSERS))))
            page = browser.new_page(base_url=url, viewport={"width": 1280, "height": 800})
            page.add_init_script(f"{{{STOPWATCH}}}")
            for game in games:
                (type_cards if game in sheet_formats() else type_rules)(page, game)
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main(sys.argv[1:] or [*(name for name, sheet in sheet_formats().items() if sheet.vocabulary), *RULEBOOKS])
