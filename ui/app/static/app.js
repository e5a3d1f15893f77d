// What the pages' own markup needs of the browser. It is set up once, and stays across pages.
if (!window.normgraph) {
  window.normgraph = true;
  const app = document.querySelector(".stApp");

  // Follow our links as the Back button does, which Streamlit answers without loading anew.
  document.addEventListener("click", (event) => {
    const link = event.target.closest(".stHtml a[href]");
    if (!link || event.button || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    app.ariaBusy = "true";
    history.pushState({}, "", link.href);
    dispatchEvent(new PopStateEvent("popstate"));
    if (!link.hasAttribute("data-stay")) document.querySelector(".stMain").scrollTo(0, 0);
  });

  // navigator.clipboard does not exist on plain HTTP, which is how an office often serves the app.
  document.addEventListener("click", (event) => {
    const button = event.target.closest("[data-copy]");
    if (!button) return;
    const fill = (copy) => {
      copy.clipboardData.setData("text/plain", button.dataset.copy);
      copy.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    if (document.execCommand("copy")) button.lastElementChild.textContent = "Copied";
  });

  document.addEventListener("click", (event) => {
    if (event.target.closest("[data-dismiss]")) event.target.closest(".ng-toast").hidden = true;
  });

  // End the wait for a page, show times in the reader's zone, and keep a menu's entry in view.
  const drawn = new Set();
  new MutationObserver(() => {
    for (const { dataset } of document.querySelectorAll("[data-drawn]")) {
      if (!drawn.has(dataset.drawn)) app.ariaBusy = null;
      drawn.add(dataset.drawn);
    }
    for (const time of document.querySelectorAll(".stHtml time:not([data-seen])")) {
      time.dataset.seen = "";
      const style = { dateStyle: "medium", timeStyle: "short" };
      time.textContent = new Date(time.dateTime).toLocaleString(undefined, style);
    }
    for (const entry of document.querySelectorAll(".ng-menu [aria-current]:not([data-seen])")) {
      entry.dataset.seen = "";
      const menu = entry.closest(".ng-menu");
      menu.scrollTop = entry.offsetTop - menu.clientHeight / 2;
    }
  }).observe(document.body, { childList: true, subtree: true });
}
