"""Axe's checks of a page with its fields filled, in a light browser and a dark one."""

from tests.web.helpers import assert_accessible

# Axe gives up on text over a gradient, so each gradient in turn becomes one of its own solid colours.
FLATTEN = r"""(which) => {
  window.stops ??= new WeakMap();
  for (const each of document.querySelectorAll("body, body *:not(svg *)")) {
    const { backgroundImage } = getComputedStyle(each);
    if (backgroundImage.includes("gradient")) {
      stops.set(each, each.matches("[data-more]") ? [] : (backgroundImage.match(/rgb\([^)]*\)/g) ?? []));
    }
    if (!stops.has(each)) continue;
    each.style.backgroundImage = "none";
    each.style.backgroundColor = stops.get(each).at(which) ?? "";
  }
}"""
FIELDS = "input:is(:not([type]), [type=text], [type=search]), textarea"


def check(page):
    """Light with each gradient's first colour, and dark with its last."""
    for field in page.locator("dialog[open], body").last.locator(FIELDS).filter(visible=True).all():
        if field.is_editable() and not field.input_value():
            field.fill("Road")
    page.emulate_media(color_scheme="light")
    page.evaluate(FLATTEN, 0)
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    page.evaluate(FLATTEN, -1)
    assert_accessible(page, only="color-contrast")
