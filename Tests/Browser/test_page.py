"""Uses the HTML report as a reader would. Run it with .ci/check-browser."""
import json
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

from chromium import Chromium

HOSTILE = "</script></text>'\"><img src=x onerror=window.ran=1>"
TAPS = [(100, 765), (300, 765), (50, 70)]
SCHEMES = {"light": 1, "dark": -1}  # The sign of the paper's brightness less the ink's.


def view(kind, frame, *children, **fields):
    return {"class": kind, "frame": frame, "children": children, **fields}


def cart(*more, back_alpha=1):
    """Frames mislead here: one button is round, one reaches beyond its frame, and a veil lets touches through."""
    return view(
        "UIWindow", [0, 0, 390, 844],
        view("UIButton", [100, 200, 200, 200], id="round", shape={"type": "ellipse"}),
        view("UIButton", [180, 500, 30, 30], id="padded", shape={"type": "insets", "left": -60}),
        view("UIButton", [20, 740, 170, 50], label="Pay", id="pay"),
        view("UIButton", [200, 740, 170, 50], label="Save", id="save"),
        view("UIButton", [20, 50, 80, 44], label=HOSTILE, id="back", alpha=back_alpha),
        view("Veil", [0, 0, 390, 844], routing="passThrough"), *more)


class PageTests(unittest.TestCase):
    """The page of a run in which a scrim covers two buttons, and a third has become transparent."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(folder.cleanup)
        cls.folder = pathlib.Path(folder.name)
        touches = [{"type": "touch", "x": x, "y": y} for x, y in TAPS]
        builds = {"old": cart(), "new": cart(view("PromoScrim", [0, 700, 390, 144]), back_alpha=0)}
        for name, window in builds.items():
            records = [{"type": "scene", "name": "cart", "windows": [window]}, *touches]
            (cls.folder / f"{name}.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
        cls.hitreplay("verify", "old.jsonl", "--against", "new.jsonl", "--report", "html=page.html", "--report-only")
        cls.hitreplay("map", "old.jsonl", "--output", "map.svg")
        cls.page = cls.folder / "page.html"
        cls.browser = Chromium(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    @classmethod
    def hitreplay(cls, *arguments):
        return subprocess.check_output([os.path.abspath(os.environ["HITREPLAY"]), *arguments], cwd=cls.folder)

    def setUp(self):
        self.browser.open(self.page)

    def tearDown(self):
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])

    def text(self, selector):
        return self.browser.evaluate(f"document.querySelector({json.dumps(selector)}).textContent")

    def visible_findings(self):
        return self.browser.evaluate(
            "[...document.querySelectorAll('summary b')].filter(b => b.checkVisibility()).map(b => b.textContent)")

    def tab_to(self, selector):
        for _ in range(20):
            self.browser.press("Tab")
            if self.browser.evaluate(f"document.activeElement.matches({json.dumps(selector)})"):
                return
        self.fail(f"Tab does not reach {selector}")

    def point_at(self, figure, x, y):
        """Moves the pointer to a point of the screen that a figure shows."""
        svg = f"document.querySelector({json.dumps(figure + ' svg')})"
        place = self.browser.evaluate(f"new DOMPoint({x}, {y}).matrixTransform({svg}.getScreenCTM()).toJSON()")
        self.browser.move_pointer(place["x"], place["y"])

    def name_of_hit(self, capture, x, y):
        hit = json.loads(self.hitreplay("explain", capture, "--at", f"{x},{y}", "--format", "json"))["hit"]
        return f'{hit["class"]} "{hit["id"]}"' if "id" in hit else f'{hit["class"]} #{hit["index"]}'

    def brightness(self, selector, style):
        """From 0 to 255."""
        colour = self.browser.evaluate(f"getComputedStyle(document.querySelector({json.dumps(selector)})).{style}")
        red, green, blue = map(int, re.findall(r"\d+", colour))
        return (red + green + blue) / 3

    def test_filter(self):
        self.assertEqual(len(self.visible_findings()), 3)
        for words, count in (("promoscrim", 2), ("COVERED save", 1), ("no such thing", 0)):
            self.browser.evaluate("document.activeElement.blur()")
            self.browser.press("/")
            self.browser.type(words)
            self.assertEqual(len(self.visible_findings()), count, words)
            self.assertEqual(self.text("#shown"), f"{count} of 3 findings")

    def test_pointer_names_what_the_hit_test_answers(self):
        for side, capture in enumerate(("old.jsonl", "new.jsonl")):
            figure = f"article figure:nth-of-type({side + 1})"
            for x, y in ((200, 300), (110, 210), (140, 515), (230, 515), (60, 70), (300, 765)):
                self.point_at(figure, x, y)
                name = self.name_of_hit(capture, x, y)
                self.assertIn(name, self.text(f"{figure} .readout"), (capture, x, y))
                self.assertIn(name, self.text("[aria-selected=true]"), (capture, x, y))

    def test_keyboard_moves_a_point(self):
        self.tab_to("figure svg")
        self.assertRegex(self.text(".readout"), r"^\(100, 765\) → Pay")
        self.browser.press(*["ArrowDown"] * 2)
        self.browser.press(*["ArrowDown"] * 4, shift=True)
        self.assertRegex(self.text(".readout"), r"^\(100, 789\) → Pay")
        self.browser.press("ArrowDown", shift=True)
        self.assertRegex(self.text(".readout"), r"^\(100, 790\) → UIWindow")

    def test_keyboard_walks_the_tree(self):
        self.tab_to(".views button")
        self.browser.press("Enter")
        self.assertRegex(self.text("[aria-selected=true]"), "^targetPay")
        self.tab_to("[role=tree]")
        self.browser.press("ArrowDown")
        self.assertRegex(self.text(".readout"), "^Save .* gets the lit area")
        self.browser.press("End")
        self.assertRegex(self.text(".readout"), "^Veil .* gets no point")
        self.browser.press("ArrowLeft")
        self.assertRegex(self.text("[aria-selected=true]"), "^UIWindow")

    def test_keyboard_opens_a_finding(self):
        self.tab_to("details:not([open]) summary")
        self.browser.press("Enter")
        self.assertIn("PromoScrim", self.text("details:nth-of-type(2)[open] [aria-selected=true]"))

    def test_page_follows_the_scheme(self):
        for scheme, sign in SCHEMES.items():
            self.browser.open(self.page, scheme=scheme)
            contrast = self.brightness("body", "backgroundColor") - self.brightness("body", "color")
            self.assertGreater(sign * contrast, 180, scheme)

    def test_pictures_follow_the_scheme(self):
        for path in (self.page, self.folder / "map.svg"):
            for scheme, sign in SCHEMES.items():
                self.browser.open(path, scheme=scheme)
                contrast = self.brightness(".paper", "fill") - self.brightness(".caption:not(.faint)", "fill")
                self.assertGreater(sign * contrast, 180, (path.name, scheme))

    def test_screenshot_loads_and_leaves_the_pointer_working(self):
        shop = pathlib.Path(__file__).resolve().parents[2] / "Examples" / "Shop"
        self.hitreplay("verify", shop / "recorded.jsonl", "--against", shop / "new-promo.jsonl",
                       "--report", "html=shop.html", "--report-only")
        self.browser.open(self.folder / "shop.html")
        decoded = "Promise.all([...document.querySelectorAll('image')].map(image => image.decode().then(() => true)))"
        self.assertEqual(self.browser.evaluate(decoded), [True, True])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])
        for side, name in ((1, "Pay"), (2, "PromoScrim")):
            figure = f"article figure:nth-of-type({side})"
            self.point_at(figure, 100, 760)
            self.assertRegex(self.text(f"{figure} .readout"), rf"^\(100, 760\) → {name}")

    def test_narrow_window_does_not_scroll_sideways(self):
        self.browser.open(self.page, width=360)
        self.assertLessEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)

    def test_label_stays_text(self):
        self.assertTrue(any(HOSTILE in name for name in self.visible_findings()))
        self.assertIn(HOSTILE, self.text("[role=tree]"))
        self.assertEqual(self.browser.evaluate("document.images.length"), 0)
        self.assertEqual(self.browser.evaluate("document.scripts.length"), 1)
        self.assertIsNone(self.browser.evaluate("window.ran"))

    def test_policy_stops_a_script_that_is_not_the_pages_own(self):
        edited = self.folder / "edited.html"
        edited.write_bytes(self.page.read_bytes().replace(b"<main>", b"<main><script>window.ran = 1</script>"))
        self.browser.open(edited)
        self.assertEqual(self.browser.evaluate("document.scripts.length"), 2)
        self.assertIsNone(self.browser.evaluate("window.ran"))

    def test_nothing_is_loaded_or_blocked(self):
        self.tab_to("[role=tree]")
        requests = [event["request"]["url"] for event in self.browser.seen("Network.requestWillBeSent")]
        # Chromium draws parts of its own search field from data: addresses.
        self.assertEqual([url for url in requests if not url.startswith("data:")], [self.page.as_uri()])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])


class TimelineTests(unittest.TestCase):
    """The history of 3 builds and of 300, in the last third of which a scrim covers two buttons."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(folder.cleanup)
        cls.folder = pathlib.Path(folder.name)
        for count in (3, 300):
            records = []
            for build in range(count):
                scrim = [view("PromoScrim", [0, 700, 390, 144])] * (build >= count * 2 // 3)
                records += [{"type": "session", "name": "test", "build": f"{build}{HOSTILE}"},
                            {"type": "scene", "name": "cart", "windows": [cart(*scrim, back_alpha=int(build != 1))]}]
            (cls.folder / "builds.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
            for arguments in (["import", f"{count}.db", "builds.jsonl"],
                              ["history", f"{count}.db", "--format", "html", "--output", f"{count}.html"]):
                subprocess.check_output([os.path.abspath(os.environ["HITREPLAY"]), *arguments], cwd=cls.folder)
        cls.browser = Chromium(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def test_each_build_has_a_column_and_the_page_does_not_scroll_sideways(self):
        for count in (3, 300):
            self.browser.open(self.folder / f"{count}.html")
            self.assertEqual(self.browser.evaluate("document.querySelectorAll('.timeline thead th').length"), count + 1)
            self.assertEqual(self.browser.evaluate("document.querySelectorAll('.timeline tbody tr').length"), 3)
            self.assertTrue(self.browser.evaluate("document.documentElement.scrollWidth <= innerWidth && !window.ran"))
            share = self.browser.evaluate("(c => c.offsetWidth / (c.offsetWidth + c.previousSibling.offsetWidth))"
                                          "(document.querySelector('td.broken'))")
            self.assertAlmostEqual(share, 1 / 3, delta=.03)

    def test_a_bar_leads_to_the_pictures_of_its_build(self):
        self.browser.open(self.folder / "3.html")
        self.browser.evaluate("document.querySelector('td.broken a').click()")
        self.browser.settle()
        captions = self.browser.evaluate("[...document.querySelectorAll(':target[open] figcaption b')].map(b => b.textContent[6])")
        self.assertEqual(captions, ["1", "2"])
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])


if __name__ == "__main__":
    unittest.main()
