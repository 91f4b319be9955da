"""A game's page, worked and read as a player would: by what is on the screen."""

import time

from playwright.sync_api import expect

from solitaire.engine import parse_move

# Each pile's slot, and the cards that lie on it, from the bottom up.
_READ = """async (board) => {
  while (document.getAnimations().length) await new Promise(requestAnimationFrame);
  const box = (element) => element.getBoundingClientRect().toJSON();
  const slots = [...board.querySelectorAll(".pile")];
  const piles = Object.fromEntries(slots.map((s) => [s.dataset.pile, {...box(s), cards: []}]));
  const cards = [...board.querySelectorAll(".card")];
  for (const card of cards.sort((a, b) => a.style.zIndex - b.style.zIndex)) {
    const {x, y, right, bottom} = box(card);
    const pile = Object.values(piles).find((slot) =>
      x > slot.x - 1 && y > slot.y - 1 && right < slot.right + 1 && bottom < slot.bottom + 1
    );
    pile.cards.push({...box(card), face: card.dataset.card ?? null});
  }
  return piles;
}"""


class Table:
    def __init__(self, page):
        self.page = page
        self.id = None
        self._devtools = page.context.new_cdp_session(page)
        self._clock = time.time()
        self._headers = None

    def api(self, method, path, body=None):
        """Call the API as the player whose browser this is."""
        request = self.page.request
        if self._headers is None:
            request.get("/compare")  # any page sets the CSRF cookie
            expect(request.post("/api/v1/session", data={}, headers=self._csrf())).to_be_ok()
            self._headers = self._csrf()
        answer = request.fetch(f"/api/v1{path}", method=method, data=body, headers=self._headers)
        assert answer.ok, answer.text()
        return answer.json()

    def _csrf(self):
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        return {"X-CSRFToken": cookies["csrftoken"]}

    def start(self, body, *moves):
        self.id = self.api("POST", "/games", body)["id"]
        if moves:
            self.send(*moves)
        return self.open(self.id)

    def send(self, *moves):
        return self.api("POST", f"/games/{self.id}/moves", {"moves": moves})

    def open(self, id, suffix=""):
        self.id = id
        self.page.goto(f"/games/{id}{suffix}")
        return self.settle()

    def settle(self):
        """Wait until the server has answered every move."""
        self.page.wait_for_selector(".board[aria-busy=false]")
        return self

    def game(self):
        return self.api("GET", f"/games/{self.id}")

    def log(self):
        events = self.api("GET", f"/games/{self.id}/events")["results"]
        return [event["move"] for event in events if "move" in event]

    def boxes(self, board=".board"):
        return self.page.eval_on_selector(board, _READ)

    def piles(self, board=".board"):
        """The cards on the screen, leaving out empty piles."""
        boxes = self.boxes(board).items()
        return {name: [c["face"] for c in pile["cards"]] for name, pile in boxes if pile["cards"]}

    def assert_in_step(self):
        self.settle()
        assert self.piles() == {
            name: cards for name, cards in self.game()["piles"].items() if cards
        }

    def point(self, pile, depth=1, boxes=None):
        """A point on the part that shows of the card `depth` from the top, or on an empty slot."""
        slot = (boxes or self.boxes())[pile]
        box = slot["cards"][-depth] if slot["cards"] else slot
        is_in_a_sideways_fan = depth > 1 and slot["cards"][1 - depth]["x"] > box["x"]
        return box["x"] + (4 if is_in_a_sideways_fan else box["width"] / 2), box["y"] + 6

    def ends(self, move):
        source, target, count = parse_move(move)
        boxes = self.boxes()
        target = "f1" if target == "f" else target
        return self.point(source, count or 1, boxes), self.point(target, 1, boxes)

    def click(self, point, times=1, finger=False):
        """Taps stamped 80 ms apart and a second after the last, however busy the machine."""
        x, y = point
        # A page reads a stamp from before it was loaded as 0, so two of those would be one moment.
        self._clock = max(self._clock + 1, time.time())
        for count in range(1, times + 1):
            self._clock += 0.08
            if finger:
                self._touch("touchStart", point)
                self._touch("touchEnd")
                continue
            for type in ("mousePressed", "mouseReleased"):
                event = {"type": type, "x": x, "y": y, "button": "left", "clickCount": count}
                self._devtools.send("Input.dispatchMouseEvent", event | {"timestamp": self._clock})

    def _touch(self, type, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": type, "touchPoints": touches, "timestamp": self._clock}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def tap(self, move, finger=False):
        """Tap the card and then its place, unless the first tap was enough."""
        first, *second = self.ends(move) if parse_move(move).target else [self.point("s")]
        self.click(first, finger=finger)
        if self.page.locator(".card.held").count():
            self.click(second[0] if second else first, finger=finger)

    def drag(self, move, finger=False):
        start, end = self.ends(move)
        if finger:
            self._touch("touchStart", start)
            self._touch("touchMove", end)
            self._touch("touchEnd")
            return
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def figure(self, name):
        return self.page.locator(f"[data-figure={name}]")

    def faces(self, selector):
        return self.page.eval_on_selector_all(selector, "all => all.map((c) => c.dataset.card)")

    def expect_message(self, text):
        expect(self.page.locator("#message")).to_contain_text(text)

    def clipboard(self):
        self.expect_message("copied")
        return self.page.evaluate("navigator.clipboard.readText()")
