"""Boards come into the real page as several files, by a drop and by a paste."""

from playwright.sync_api import expect

from tests.app.evenings import record

SEND = """([kind, text]) => {
  const data = new DataTransfer(), how = { bubbles: true, cancelable: true };
  if (kind === "drop") data.items.add(new File([text], "dropped.pbn"));
  else data.setData("text/plain", text);
  const event = kind === "drop"
    ? new DragEvent(kind, { ...how, dataTransfer: data })
    : new ClipboardEvent(kind, { ...how, clipboardData: data });
  return document.querySelector("main").dispatchEvent(event);
}"""


def test_boards_are_dropped_chosen_or_pasted_and_back_returns_to_them(visitor):
    page = visitor().table("bridge/?deal=1&pace=instant")
    numbers = page.locator(".board-list .row > :first-child b")
    assert not page.evaluate(SEND, ["drop", record(7).decode()])
    expect(numbers).to_have_text(["7"])
    files = [{"name": f"{n}.pbn", "mimeType": "text/plain", "buffer": record(n)} for n in (2, 1)]
    page.set_input_files("input[type=file]", files)
    expect(numbers).to_have_text(["1", "2"])
    page.evaluate(SEND, ["paste", record(9).decode()])
    expect(numbers).to_have_text(["9"])
    page.click("button:text-is('Ada Fenn')")
    page.click("[data-action=review-board]")
    expect(page.locator(".overview")).to_contain_text("Cy")
    page.go_back()
    expect(page.locator(".answered")).to_contain_text("Ada Fenn")
