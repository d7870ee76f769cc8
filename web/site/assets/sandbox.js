// Says why the page cannot start in a frame that is sandboxed without allow-same-origin.
// Modules and fetch fail there, so this is a classic script with its own copies of the text load.sandbox.
"use strict";

if (window.origin === "null" && location.protocol !== "file:") {
  const texts = {
    en: "This page is embedded in a sandbox that keeps it from starting. Add allow-same-origin to the frame’s sandbox attribute.",
    "zh-Hans": "本页面被嵌入在沙盒中，无法启动。请在框架的 sandbox 属性中加上 allow-same-origin。",
    "zh-Hant": "本頁面被嵌入在沙箱中，無法啟動。請在框架的 sandbox 屬性中加上 allow-same-origin。",
  };
  const tag = new URLSearchParams(location.search).get("lang") ?? navigator.language;
  const chinese = /^zh-(hant|tw|hk|mo)\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
  const language = /^zh\b/i.test(tag) ? chinese : "en";

  // Nothing else of the page works or has its words, so the message takes its place.
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.lang = language;
  message.textContent = texts[language];
  message.style.margin = "2em";
  for (const part of document.body.children) /** @type {HTMLElement} */ (part).style.display = "none";
  document.body.prepend(message);
}
