// Tells a browser that can't run the client so. This is no module, and uses nothing new, so that any browser can read it.

// biome-ignore-all lint/complexity/useArrowFunction: see above
// biome-ignore-all lint/complexity/useOptionalChain: see above

(function () {
  // The newest features that the client needs: docs/web-client.md gives each one's browsers.
  const styles = ["selector(&)", "selector(:has(a))", "(grid-template-rows: subgrid)", "(container-type: size)"];
  if (window.CSS && CSS.supports && CSS.supports(styles.join(" and ")) && "toSorted" in Array.prototype) return;

  const notice = document.createElement("p");
  notice.id = "too-old";
  notice.setAttribute("role", "alert");
  notice.textContent =
    "This browser is too old for Cardwright, so games won't look or work as they should. Please update it, or use " +
    "another device. You need Chrome or Edge 117, Firefox 121, Safari or iOS 16.5, or anything newer.";
  notice.style.cssText =
    "position: fixed; top: 0; left: 0; right: 0; z-index: 100; margin: 0; padding: 1em; " +
    "background: #b3261e; color: #fff; font: bold 18px/1.4 sans-serif";
  document.body.insertBefore(notice, document.body.firstChild);
})();
