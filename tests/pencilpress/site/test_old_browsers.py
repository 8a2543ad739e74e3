"""What the oldest supported browsers lack."""

import re

from playwright.sync_api import expect

from pencilpress.site import assets


def test_no_script_needs_a_lookbehind_or_a_newer_number_format():
    scripts = [*assets.SOURCES.rglob("*.mjs")]
    newer = [
        file.name for file in scripts if re.search(rb"\(\?<[=!]|signDisplay", file.read_bytes())
    ]
    assert scripts and newer == []


def test_enlarge_is_hidden_without_popovers(reader):
    reader.context.add_init_script("delete HTMLElement.prototype.showPopover")
    explorer = reader.open("index").locator("[data-explorer]").first
    expect(explorer.get_by_role("button", name="Reset")).to_be_visible()
    assert explorer.get_by_role("button", name="Enlarge").count() == 0


def test_no_style_is_one_that_safari_ignores():
    styles = "".join(file.read_text("utf-8") for file in assets.SOURCES.rglob("*.css"))
    assert re.findall(r"\btext-decoration: \S+ [^;]+;", styles) == []
    assert styles.count("-webkit-user-select:") == styles.count(" user-select:") > 0
