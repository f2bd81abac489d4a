/**
 * Lights up a chain under the pointer or the focus, and calls `explain` when a mention is chosen. The HTML file carries
 * this function's source, so it must use nothing from outside itself.
 */
export function attachView(root: HTMLElement, explain: (span: string, panel: Element) => void): void {
  for (const type of ["mouseover", "focusin", "click", "keydown"]) {
    root.addEventListener(type, (event) => {
      const target = (event.target as Element).closest<HTMLElement>("[data-chain]");
      const view = target?.closest(".view");
      root.querySelectorAll(".lit").forEach((element) => element.classList.remove("lit"));
      const members = view?.querySelectorAll<HTMLElement>(`[data-chain="${target?.dataset.chain}"]`);
      members?.forEach((element) => element.classList.add("lit"));
      const isKey = event instanceof KeyboardEvent && (event.key === "Enter" || event.key === " ");
      const panel = view?.querySelector(".why");
      if (!panel || (type !== "click" && !isKey)) return;
      event.preventDefault();
      target?.scrollIntoView({ block: "nearest" });
      if (target?.dataset.span) explain(target.dataset.span, panel);
      else members?.[0]?.focus();
    });
  }
}
