const field = document.querySelector("input");
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

// A line is shown if each word is in it or in its section's or its table's heading.
field.addEventListener("input", () => {
  const words = folded(field.value).split(/\s+/);
  for (const section of document.querySelectorAll("section")) {
    const lines = [...section.querySelectorAll("li, tbody tr, :scope > p")];
    for (const line of lines) {
      const parts = [section.firstElementChild, line.closest("table")?.tHead, line];
      const text = folded(parts.map((part) => part?.textContent).join(" "));
      line.classList.toggle("unmatched", !words.every((word) => text.includes(word)));
    }
    section.classList.toggle("unmatched", lines.every((line) => line.matches(".unmatched")));
  }
  document.querySelector("[role=status]").hidden = !!document.querySelector("section:not(.unmatched)");
});

document.querySelector("button").addEventListener("click", () => print());

document.querySelector("a").addEventListener("click", (event) => {
  if (history.length > 1) {
    event.preventDefault();
    history.back();
  }
});
