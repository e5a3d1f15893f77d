"""One browser tab, with the moves that the tests share."""

from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

PATIENCE = 300_000  # ms: a busy machine is slow, and a wait that is met costs nothing
expect.set_options(timeout=PATIENCE)


class Visit:
    """Notes every request and every script error, for the tests that rule them out."""

    def __init__(self, browser, url):
        self.url = url
        self.context = browser.new_context(viewport={"width": 1280, "height": 900})
        self.context.set_default_timeout(PATIENCE)
        self.hosts, self.complaints = set(), []
        self.context.on("request", lambda request: self._note(request.url))
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("websocket", lambda socket: self._note(socket.url))
        page.on("pageerror", lambda error: self.complaints.append(str(error)))
        page.on("dialog", lambda dialog: (self.complaints.append("alert"), dialog.dismiss()))
        # A request that the app's policy blocks is never made, but was still tried.
        page.on("console", lambda m: "Security Policy" in m.text and self.complaints.append(m.text))
        return page

    def _note(self, url):
        if not url.startswith(("data:", "blob:")):
            self.hosts.add(urlsplit(url).netloc)

    def open(self, address):
        """Go to an address as a link of the app does, which spares loading Streamlit again."""
        self.settle()
        self.page.evaluate(
            """address => {
                document.querySelector(".stApp").ariaBusy = "true";
                history.pushState({}, "", address);
                dispatchEvent(new PopStateEvent("popstate"));
            }""",
            address,
        )
        self.settle()

    def settle(self):
        """Wait until the page is drawn and nothing of an earlier one is left."""
        expect(self.page.locator(".st-key-frame")).to_be_attached()
        at_rest = ".stApp[data-test-script-state=notRunning]:not([aria-busy])"
        expect(self.page.locator(at_rest)).to_be_attached()
        expect(self.page.locator("[data-stale=true]")).to_have_count(0)

    def click(self, role, name, within=None):
        self.settle()
        (within or self.page).get_by_role(role, name=name).first.click()

    def fill(self, label, text):
        self.settle()
        self.page.get_by_label(label, exact=True).fill(text)

    def choose(self, label, text):
        """Pick from a list the first entry that holds this text."""
        self.settle()
        box = self.page.get_by_role("combobox", name=label).last
        box.click()
        box.fill(text)
        self.page.get_by_role("option").filter(has_text=text).first.click()
        box.blur()

    def upload(self, *paths):
        self.settle()
        chooser = self.page.get_by_test_id("stFileUploader").last
        chooser.locator("input").set_input_files(paths[0] if len(paths) == 1 else paths)

    def download(self, name):
        self.settle()
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=name).first.click()
        return Path(started.value.path()).read_bytes()

    def sees(self, text, within=".stMain"):
        expect(self.page.locator(within).filter(has_text=text).first).to_be_visible()

    def is_told(self, text):
        self.sees(text, ".ng-toast")
        self.page.evaluate("document.querySelector('.ng-toast').hidden = true")
        expect(self.dialog).to_have_count(0)

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")
