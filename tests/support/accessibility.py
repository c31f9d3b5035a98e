"""Checking a page with axe-core, and keeping a room's page still meanwhile."""

from urllib.parse import urlsplit

LOOKS = {"dark": {"width": 320, "height": 640}, "light": {"width": 1280, "height": 780}}
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# axe passes no verdict on text over a gradient, so the desk's grid and the margin's line go.
FAULTS = """async (tags) => {
  const plain = new CSSStyleSheet();
  plain.replaceSync("body, .ruled { background-image: none !important }");
  document.adoptedStyleSheets = [plain];
  // The page hears of a new size only at the next frame.
  await new Promise(requestAnimationFrame);
  await document.fonts.ready;
  const { violations } = await axe.run({
    runOnly: tags, resultTypes: ["violations"], preload: false,
  });
  document.adoptedStyleSheets = [];
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  for (const box of document.querySelectorAll("html, dialog[open]")) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${box.localName} scrolls sideways`);
  }
  return faults;
}"""
# Holds back all that the server sends but its pings, to be played later a message at a time.
TAPE = """
  const tape = [];
  let isPlaying = false;
  let isPainted = true;
  window.WebSocket = class extends WebSocket {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", (event) => {
        if (isPlaying || /^{"type": ?"ping"/.test(event.data)) return;
        window.isTaping = true;
        event.stopImmediatePropagation();
        tape.push([this, event.data]);
      });
    }
  };
  window.playUntil = (selector) => {
    const isThere = () => isPainted && document.querySelector(selector) !== null;
    isPlaying = true;
    while (!isThere() && tape.length) {
      const [socket, data] = tape.shift();
      socket.dispatchEvent(new MessageEvent("message", { data }));
      // New HTML is unfinished until the pulse that follows it.
      isPainted = data.startsWith("{");
    }
    isPlaying = false;
    // The passing STOP sign would hide from axe whatever is under it.
    document.getElementById("stop-call").hidden = true;
    return isThere();
  };
"""


class Inspector:
    """Gathers every fault, so that one run shows them all."""

    def __init__(self, axe, url):
        self.axe, self.host = axe, urlsplit(url).netloc
        self.faults = []

    def watch(self, context):
        context.on("request", self._note)

    def check(self, page, what):
        # Evaluated, since the site's policy forbids any script but its own.
        if not page.evaluate("'axe' in window"):
            page.evaluate(self.axe)
        for scheme, size in LOOKS.items():
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            found = page.evaluate(FAULTS, TAGS)
            self.faults += [f"{what}, {size['width']} px, {scheme}: {fault}" for fault in found]

    def _note(self, request):
        if urlsplit(request.url).netloc not in (self.host, ""):
            self.faults.append(f"A request to another site: {request.url}")


class Recording:
    """Another tab on a room. It stays as it is while the match goes on, until it is wound on."""

    def __init__(self, person, url):
        self.page = person.page.context.new_page()
        self.page.on("pageerror", lambda error: person.errors.append(str(error)))
        self.page.on("console", person._note)
        self.page.add_init_script(TAPE)
        self.page.goto(url)
        self.page.wait_for_function("() => window.isTaping")

    def wind_to(self, phase, showing=""):
        self.page.wait_for_function(
            "selector => playUntil(selector)", arg=f'#room[data-phase="{phase}"] {showing}'
        )
        return self.page
