"""The manual's links lead somewhere, and every page can be reached from its language's first."""

import re
from pathlib import Path

from bridge.cli.serve import serve

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        path, _, anchor = target.partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = [
        (page.name, path.name, anchor)
        for page in PAGES
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


def test_the_readme_links_to_every_page_and_the_quick_start_to_the_french_help():
    french = set(ROOT.glob("docs/help/fr/*.md"))
    assert set(PAGES[1:]) - french <= {path for path, _ in links(PAGES[0])}
    assert french <= {path for path, _ in links(ROOT / "docs/demarrage.md")}


def test_the_commands_page_has_every_option():
    page = (ROOT / "docs/command.md").read_text(encoding="utf-8")
    options = [each.opts[0] for each in serve.params]
    assert [each for each in options if f"`{each}`" not in page] == []
