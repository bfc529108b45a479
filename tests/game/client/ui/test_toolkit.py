import pytest

from components.errors import UserError
from game.client.shell.screen import Screen
from game.client.ui.button import Button


class SampleForm(Screen):
    fruit = "apple"
    loud = False
    share = 0.5
    name = ""
    row = 0
    clicks = 0

    def draw(self, ui):
        body, footer = ui.page("Form", "One of everything")
        left, right = body.columns(1, 1, gap=20)
        rows = ui.panel(left, "Widgets").rows()
        self.fruit = ui.choice("Fruit", next(rows), self.fruit, ["apple", "pear", "plum"])
        self.loud = ui.toggle("Loud", next(rows), self.loud)
        self.share = ui.slider("Share", next(rows), self.share)
        self.name = ui.field("Name", next(rows), self.name, limit=8)
        table = [[f"row {n}", str(n * n)] for n in range(1000)]
        self.row = ui.table("Rows", ui.panel(right), ["Name", "Square"], table, chosen=self.row)
        ui.buttons(footer, Button("Back"), Button("Refuse", self.refuse), Button("Count", self.count, primary=True))

    def count(self):
        self.clicks += 1

    def refuse(self):
        raise UserError("That map has no flags.")


@pytest.fixture
def form(driver):
    return driver.show(SampleForm(driver.app))


def test_widgets_work_by_mouse(driver, form):
    driver.click("Fruit")
    driver.click("Loud")
    driver.click("Share")
    driver.click("Count")
    rows = driver.rect("Rows")
    driver.click_at(rows.cx, rows.y + 80)
    assert form.fruit == "pear"
    assert form.loud
    assert form.share == 1
    assert form.clicks == 1
    assert form.row == 2


def test_widgets_work_by_keyboard(driver, form):
    driver.press("ENTER", "TAB", "LEFT", "DOWN", "ENTER", "DOWN", "LEFT", "TAB", "TAB", "END")
    assert form.clicks == 1
    assert form.fruit == "plum"
    assert form.loud
    assert form.share == 0.45
    assert form.row == 999
    assert "row 999" in driver.text
    assert "row 0" not in driver.text


def test_a_field_edits_at_its_caret_and_keeps_to_its_limit(driver, form):
    driver.click("Name")
    driver.type("Жорж\n")
    driver.press("LEFT", "BACKSPACE")
    driver.type("é-123456789")
    assert form.name == "Жоé-123ж"


def test_clicks_within_one_frame_all_count(driver, form):
    driver.point(driver.rect("Count").cx, driver.rect("Count").cy)
    for _ in range(3):
        driver.down("MOUSE_LEFT")
        driver.up("MOUSE_LEFT")
    driver.settle()
    assert form.clicks == 3


def test_buttons_with_the_same_caption_each_do_their_own_action(driver):
    done = []

    class Twins(Screen):
        def draw(self, ui):
            _, footer = ui.page("Twins")
            ui.buttons(footer, Button("Go", lambda: done.append("left")), Button("Go", lambda: done.append("right")))

    driver.show(Twins(driver.app))
    driver.click("Go", 1)
    driver.click("Go", 0)
    assert done == ["right", "left"]


def test_a_users_mistake_becomes_a_dialog(driver, form):
    driver.click("Refuse")
    assert "That map has no flags." in driver.text
    driver.press("ENTER")
    assert driver.top is form


def test_text_looks_the_same_after_the_atlas_has_overflowed(driver, form):
    class Poster(Screen):
        def draw(self, ui):
            for size in range(900, 920):
                ui.text("OWL", 0, 0, size)

    before = driver.screenshot()
    driver.show(Poster(driver.app)).close()
    assert driver.screenshot() == before
