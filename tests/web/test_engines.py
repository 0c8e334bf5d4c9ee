"""Every game, played to its end in WebKit and Firefox. Playwright drives only its own builds, so this is Selenium."""

import io
import json
import os
import random
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from cardwright.catalogue.games import built_in, starter_set
from tests.web.helpers import NEXT_CLICKS, needs

pytestmark = [pytest.mark.browser, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

SHORT_GAMES = {
    "hearts": {"players": 4, "bots": ["random"] * 3},
    "monster-fighters": {"players": 2, "bots": ["normal"], "options": {"monsters_to_win": 1}},
    "monster-mash": {"players": 2, "bots": ["normal"]},
    "mosh-pit": {"players": 2, "bots": ["random"]},
    "sonic-boom": {"players": 2, "bots": ["normal"], "options": {"health": 10}},
}

WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
"""
HURRY = """return import("/static/lib/presses.js").then(({ TIMES }) => {
  for (const wait in TIMES) TIMES[wait] = -Infinity;
})"""

# A face-down card, and beside it a plain image of its back.
A_BACK = """
const card = document.createElement("cw-card");
const back = document.querySelector("cw-card[back]").getAttribute("back");
card.setAttribute("back", back);
card.style.cssText = "position: fixed; z-index: 99; top: 100px; left: 100px; --card: 150px";
const image = Object.assign(new Image(), { src: back });
image.style.cssText = "position: fixed; z-index: 99; top: 100px; left: 300px; width: 150px; height: 210px";
document.body.append(card, image);
"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    needs(path, f"{names[0]} was not found on PATH. docs/web-client.md says how to install it.")
    return path


def firefox(_stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(stack):
    driver = program("WebKitWebDriver")
    screen = stack.enter_context(
        subprocess.Popen([program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"], stdout=subprocess.PIPE)
    )
    stack.callback(screen.terminate)
    settings = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    (settings / "gtk-3.0").mkdir()
    # This is how WebKit hears that motion is to be reduced.
    (settings / "gtk-3.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    environment = {
        "DISPLAY": f":{int(screen.stdout.readline())}",
        "XDG_CONFIG_HOME": str(settings),
    }
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=os.environ | environment))


@pytest.fixture(scope="module", params=[webkit, firefox])
def engine(request):
    with ExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        driver = request.param(stack)
        stack.callback(driver.quit)
        driver.set_window_size(700, 700)
        yield driver


@pytest.fixture
def own_cards():
    """A dozen monsters make a short race."""
    return {"monster-mash": starter_set("monster-mash")[::3][:12]}


def until(engine, script):
    return WebDriverWait(engine, 30, poll_frequency=0.03).until(lambda _: engine.execute_script(script))


def sit_at(engine, site, game):
    table = site.call("POST", "/api/tables", {"game": game, **SHORT_GAMES[game]})["id"]
    seat = site.call("POST", f"/api/tables/{table}/seats", {"name": "Ana"})
    engine.get(f"{site.url}/rules/{game}")
    remembered = json.dumps({"version": 1, "value": [{"id": table, "seats": [seat]}]})
    engine.execute_script("localStorage.setItem('cardwright.tables', arguments[0])", remembered)
    engine.get(f"{site.url}/t/{table}")
    engine.execute_script(WATCH)
    until(engine, "return document.querySelector('#felt cw-card') !== null")
    return table


def click(engine, x, y):
    actions = ActionBuilder(engine, duration=0)
    actions.pointer_action.move_to_location(round(x), round(y)).click()
    actions.perform()


@pytest.mark.parametrize("game", built_in())
def test_a_game_is_played_to_its_end(engine, site, game):
    table = sit_at(engine, site, game)
    assert not engine.find_elements("id", "too-old")
    # One game is played at a person's pace, to show that this engine's presses get past the wait.
    if game != "mosh-pit":
        engine.execute_script(HURRY)
    dice = random.Random(0)
    deadline = time.monotonic() + 90
    while (points := until(engine, f"return ({NEXT_CLICKS})()")) != "over":
        assert time.monotonic() < deadline, "The game hasn't ended."
        click(engine, *dice.choice(points))
    view = site.call("GET", f"/api/tables/{table}")["view"]
    assert view["over"] and not view["unfinished"]
    assert len(engine.find_elements("css selector", ".results .winner")) == len(view["winners"])
    assert engine.execute_script("return faults") == []


def test_a_face_down_card_shows_its_back(engine, site):
    sit_at(engine, site, "sonic-boom")
    engine.execute_script(A_BACK)

    def looks_alike(_):
        screen = Image.open(io.BytesIO(engine.get_screenshot_as_png())).convert("L")
        card, image = (screen.crop((left + 20, 120, left + 130, 290)) for left in (100, 300))
        return ImageStat.Stat(image).stddev[0] > 10 and ImageStat.Stat(ImageChops.difference(card, image)).mean[0] < 8

    WebDriverWait(engine, 10).until(looks_alike, "The card doesn't look like its back.")
