// Lists what a person could not read or tap. Runs in the page.
() => {
  const FINGER = 24, SLACK = 1, LARGEST_TEXT = 18;
  const faults = [];
  const scope = document.querySelector("dialog[open], .menu[open] .items") || document.querySelector("#app");
  const named = (it) => `${it.closest("[class]").getAttribute("class")} “${it.textContent.slice(0, 24)}”`;
  const ancestors = (it) => (it ? [it, ...ancestors(it.parentElement)] : []);
  const remembered = (work, seen = new Map()) => (it) => seen.get(it) ?? seen.set(it, work(it)).get(it);
  const isUnseen = remembered((it) => getComputedStyle(it).clipPath === "inset(50%)" || (it !== scope && isUnseen(it.parentElement)));
  const holds = (outer, box) =>
    box.left >= outer.left - SLACK && box.right <= outer.right + SLACK &&
    box.top >= outer.top - SLACK && box.bottom <= outer.bottom + SLACK;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const paints = remembered((it) => it instanceof SVGElement || getComputedStyle(it).backgroundColor !== "rgba(0, 0, 0, 0)");
  const clips = remembered((it) => getComputedStyle(it).overflow !== "visible");
  const boxOf = remembered((it) => it.getBoundingClientRect());
  const isLongScreen = (it) => it.matches(".analysis, .editor, .advice, .boards-screen") && getComputedStyle(it).overflowY === "auto";

  function isScrolledAway(owner, box) {
    const scroller = ancestors(owner).find(isLongScreen);
    return scroller && !holds(boxOf(scroller), box);
  }

  function check(owner, box) {
    // Only an auction, which has no end, a dialog, a list of boards and the analyser may scroll.
    const scroller = owner.closest(".auction, .endless, dialog .body") ?? ancestors(owner).find(isLongScreen);
    if (scroller && scroller.scrollHeight > scroller.clientHeight) {
      const { left, right } = scroller.getBoundingClientRect();
      return holds({ left, right, top: -Infinity, bottom: Infinity }, box) || faults.push(`too wide: ${named(owner)}`);
    }
    if (!holds(screen, box)) return faults.push(`off the screen: ${named(owner)}`);
    for (const each of ancestors(owner).slice(0, -2)) {
      const isBox = clips(each) || (paints(each) && !owner.closest(".dealer, .played"));
      if (isBox && !each.matches("svg") && !holds(boxOf(each), box)) return faults.push(`clipped: ${named(owner)}`);
    }
    const inset = owner.matches(".played") ? box.width / 8 : 1.5; // a played card is a little askew
    for (const [x, y] of [[box.left + inset, box.top + inset], [box.right - inset, box.bottom - inset]]) {
      const top = document.elementFromPoint(x, y);
      const cover = top && ancestors(top).find((it) => !it.contains(owner) && !owner.contains(it) && paints(it));
      if (cover) return faults.push(`covered: ${named(owner)} by ${named(cover)}`);
    }
  }

  const isTablet = Math.min(innerWidth, innerHeight) >= 740 && Math.max(innerWidth, innerHeight) >= 1100;
  function checkSize(owner) {
    if (!isTablet || document.documentElement.dataset.text !== "largest") return;
    const size = parseFloat(getComputedStyle(owner).fontSize) * (owner.matches("text") ? owner.getScreenCTM().a : 1);
    if (size < LARGEST_TEXT) faults.push(`small print: ${named(owner)} at ${size}px`);
  }
  scope.querySelectorAll("select, textarea, input:not([type]), [type=text], .rank").forEach(checkSize);

  const words = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const owner = text.parentElement, range = document.createRange();
    if (!text.data.trim() || owner.closest("select, textarea") || !owner.checkVisibility() || isUnseen(owner)) continue;
    checkSize(owner);
    range.selectNodeContents(text);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = new DOMRect(line.x, line.y + line.height * 0.16, line.width, line.height * 0.68);
      if (box.width < 4) continue;
      check(owner, box);
      if (!owner.closest(".auction, .endless") && !isScrolledAway(owner, box)) words.push([owner, box]);
    }
  }
  for (const picture of scope.querySelectorAll(".token, .mini, .kitty, .played, .tile")) {
    if (picture.checkVisibility()) check(picture, picture.getBoundingClientRect());
  }
  for (const card of scope.querySelectorAll(".middle :is(.played, .kitty)")) {
    const isLow = card.checkVisibility() && card.closest(".middle").getBoundingClientRect().height <= 84;
    if (isLow && getComputedStyle(card).getPropertyValue("--bold") !== "inline") faults.push(`too fine: ${named(card)}`);
  }
  words.forEach(([owner, a], at) => {
    const meets = ([, b]) => a.left < b.right - SLACK && b.left < a.right - SLACK && a.top < b.bottom && b.top < a.bottom;
    const other = words.slice(at + 1).find(meets);
    if (other) faults.push(`collides: ${named(owner)} with ${named(other[0])}`);
  });

  for (const move of scope.querySelectorAll("[data-move]")) {
    const box = move.getBoundingClientRect();
    const isAt = (x, y) => move.contains(document.elementFromPoint(box.left + x, box.top + y));
    const near = 0.4, far = FINGER - near, middle = FINGER / 2, down = Math.min(6, box.height - FINGER) / 2;
    const square = [[near, down + middle], [far, down + middle], [middle, down + near], [middle, down + far]];
    if (!holds(boxOf(move.closest(".felt")), box)) faults.push(`off the screen: ${move.dataset.move}`);
    else if (move.matches("[aria-disabled]")) continue;
    else if (down < 0 || !square.every(([x, y]) => isAt(x, y))) faults.push(`too small: ${move.dataset.move}`);
    else if (!isAt(box.width / 2, box.height / 2)) faults.push(`hidden middle: ${move.dataset.move}`);
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
}
