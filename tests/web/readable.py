"""Axe's checks of a page with its fields filled, in a light browser and a dark one."""

from tests.web.helpers import assert_accessible

# Axe gives up on text over a gradient, so each gradient in turn becomes one of its own solid colours.
FLATTEN = r"""(which) => {
  window.stops ??= new Map();
  for (const each of document.querySelectorAll("body, body *:not(svg *)")) {
    const { backgroundImage, backgroundSize } = getComputedStyle(each);
    if (!backgroundImage.includes("gradient")) continue;
    // A layer with a size of its own is a stripe or an arrow, and not what the text lies on.
    const sizes = backgroundSize.split(", ");
    const isWhole = (_, at) => sizes[at % sizes.length] === "auto";
    const layers = backgroundImage.split(/, (?=[a-z-]+-gradient)/).filter(isWhole);
    stops.set(each, layers.join().match(/rgb\([^)]*\)/g) ?? []);
  }
  for (const [each, colours] of stops) {
    each.style.backgroundImage = "none";
    each.style.backgroundColor = colours.at(which) ?? "";
  }
}"""
FIELDS = "input:is(:not([type]), [type=text], [type=search]), textarea"


def check(page, fill=True):
    """Light with each gradient's first colour, and dark with its last."""
    fields = page.locator("dialog[open], body").last.locator(FIELDS).filter(visible=True)
    for field in fields.all() if fill else ():
        if field.is_editable() and not field.input_value():
            field.fill("Road")
    page.emulate_media(color_scheme="light")
    page.evaluate(FLATTEN, 0)
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    page.evaluate(FLATTEN, -1)
    assert_accessible(page, only="color-contrast")
