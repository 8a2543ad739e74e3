"""The playground, as a reader handles it."""

import numpy as np
from playwright.sync_api import expect

from bypencil import pusht
from bypencil.pusht import World, load_diary
from pencilpress.commands.copies import home
from pencilpress.commands.pusher import Pusher
from pencilpress.notebooks import your_turn

FAKE_CLOCK = """() => {
  const waiting = new Map();
  let [now, requests] = [0, 0];
  window.requestAnimationFrame = (frame) => waiting.set(++requests, frame) && requests;
  window.cancelAnimationFrame = (request) => waiting.delete(request);
  window.advance = (span) => {
    for (const end = now + span; now < end; ) {
      now += 20;
      for (const [request, frame] of [...waiting]) if (waiting.delete(request)) frame(now);
    }
  };
}"""
STEP = """(board, span) => {
  advance(span);
  const five = [...document.querySelectorAll(".bp-five b")];
  return [board.dataset.state, five.map((at) => +at.textContent.replace("−", "-"))];
}"""
TAP = f"""(board, keys) => {{
  for (const key of keys) {{
    for (const type of ["keydown", "keyup"]) board.dispatchEvent(new KeyboardEvent(type, key));
  }}
  return ({STEP})(board, 100);
}}"""
STORE = """async ([call, ...given]) => {
  const page = document.querySelector("script[src*='page.mjs']").src;
  return (await import(new URL("saved/store.mjs", page)))[call](...given);
}"""
WANDER = [(420 - 9 * step, 130 + 8 * step) for step in range(12)]
ARROWS = [("ArrowLeft", "ArrowRight"), ("ArrowUp", "ArrowDown")]


class Table:
    """With a `fake_clock`, frames come only during `wait`, and as fast as they can."""

    def __init__(self, page, fake_clock=False, view="playground"):
        self.page, self.fake_clock = page, fake_clock
        if fake_clock:
            page.evaluate(FAKE_CLOCK)
        self.root = page.locator(f'[data-explorer="{view}"]')
        self.board = self.root.locator(".bp-board")
        self.words = self.root.locator(".bp-words")
        self.games = self.root.locator(".bp-games li")

    @property
    def state(self):
        return self.board.get_attribute("data-state")

    @property
    def situation(self):
        shown = self.root.locator(".bp-five b").all_text_contents()
        return np.array([float(text.replace("−", "-")) for text in shown])

    @property
    def tick(self):
        return int(self.root.locator(".bp-ticks").text_content().split()[1])

    def wait(self, milliseconds):
        if self.fake_clock:
            self.page.evaluate("(span) => advance(span)", milliseconds)
        else:
            self.page.wait_for_timeout(milliseconds)

    def reload(self):
        self.page.reload()
        self.root.and_(self.page.locator("[data-mounted]")).wait_for()
        if self.fake_clock:
            self.page.evaluate(FAKE_CLOCK)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def choose(self, name):
        self.root.get_by_role("radio", name=name).check()

    def slide(self, name, value):
        self.root.get_by_role("slider", name=name).fill(str(value))

    def marks(self, name):
        return self.root.locator(f'[data-mark="{name}"]')

    def pixel(self, point):
        box = self.board.bounding_box()
        return (np.multiply(point, box["width"] / 512) + [box["x"], box["y"]]).tolist()  # noqa: RUF005

    def grab(self):
        self.board.scroll_into_view_if_needed()
        self.page.mouse.move(*self.pixel(self.situation[:2]))
        self.page.mouse.down()

    def let_go(self):
        self.page.mouse.up()

    def trace(self, points, every=100):
        for pixel in self.pixel(points):
            self.page.mouse.move(*pixel)
            self.wait(every)

    def drag(self, points, every=100):
        self.grab()
        self.trace(points, every)
        self.let_go()

    def win(self, most=600):
        """Let the scripted pusher read the five numbers off the page, and move the mouse."""
        pusher = Pusher()
        self.grab()
        box = self.board.bounding_box()
        for _ in range(most):
            state, situation = self.board.evaluate(STEP, 100)
            if state != "playing":
                break
            x, y = pusher(np.array(situation)) * box["width"] / 512
            self.page.mouse.move(box["x"] + x, box["y"] + y)
        self.let_go()

    def win_by_keys(self, most=600):
        """The same, with taps on the arrow keys."""
        pusher, target = Pusher(), self.situation[:2]
        self.board.focus()
        keys = []
        for _ in range(most):
            state, situation = self.board.evaluate(TAP, keys)
            if state in {"won", "late"}:
                break
            gaps, keys = np.clip(np.rint(pusher(np.array(situation)) - target), -16, 16), []
            for axis, gap in enumerate(gaps.astype(int).tolist()):
                step = 4 if abs(gap) > 3 else 1
                keys += [{"key": ARROWS[axis][gap > 0], "shiftKey": step == 1}] * (abs(gap) // step)
                target[axis] += abs(gap) // step * step * np.sign(gap)

    def download(self, folder):
        with self.page.expect_download() as download:
            self.press("Download diary")
        download.value.save_as(path := folder / download.value.suggested_filename)
        return load_diary(path)


def record(game, lines=None):
    seen, done = games_in(load_diary())[game]
    return {"start": seen[0].tolist(), "targets": done[:lines].ravel().tolist(), "score": 0.5}


def sit_down(visitor, games=(), name="playground", **media):
    page = visitor.open(name, **media)
    table = Table(page, fake_clock=True)
    if games:
        work = {f"{number:04}": game | {"earlier": []} for number, game in enumerate(games)}
        page.evaluate(STORE, ["addProgress", {"work": {"games": work}}])
        table.reload()
        expect(table.games).to_have_count(len(games))
    return table


def keep(table, points=WANDER):
    before = table.games.count()
    table.page.bring_to_front()
    table.drag(points)
    table.press("Keep game")
    expect(table.games).to_have_count(before + 1)


def shorten_games(monkeypatch, most):
    def short(player, start, ticks=None, *rules, play=pusht.play, **named):
        return play(player, start, most, *rules, **named)

    monkeypatch.setattr(pusht, "play", short)


def run_trials(diary, games):
    """What the experiment of Play Push-T gives for the first `games` of `diary`."""
    cells, names = your_turn.read(home() / "chapters/play-pusht.ipynb").cells, {}
    exec(next(cell.source for cell in cells if cell.id == "set-up"), names)
    return names["run_trials"](diary, games)


def games_in(diary):
    """Each game's situations and decisions."""
    tables = (diary.situations, diary.decisions)
    return list(zip(*(np.split(each, diary.game_ends[:-1]) for each in tables), strict=True))


def farthest_apart(situations, others):
    """In table units. A radian of twist counts as far as it moves the T's foot."""
    gaps = np.subtract(situations, others)
    gaps[:, 4] = 120 * np.angle(np.exp(1j * gaps[:, 4]))
    return abs(gaps).max()


def in_pymunk(start, decisions):
    """The situation before each decision, and the one after the last."""
    world = World(start)
    return np.array([world.situation, *map(world.step, decisions)])
