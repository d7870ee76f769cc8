// Shows a newcomer the opening scene and its goal, which the build has drawn, until the program draws its own.
import { local, session } from "./storage.js";

const root = document.documentElement;
const hint = /** @type {HTMLElement} */ (document.getElementById("hint"));
const step = /** @type {HTMLElement} */ (document.getElementById("step"));

/** Keeps a press of Step, which the goal asks for, until the program can make it. */
function holdStep() {
  step.ariaBusy = "true";
}

/** Stops keeping presses of Step, and reports whether there was one. */
function releaseStep() {
  const pressed = step.ariaBusy === "true";
  step.removeEventListener("click", holdStep);
  step.ariaBusy = null;
  return pressed;
}

/**
 * Reports whether the page will open on the poster's points. A link, a lesson, a problem or stored work would open others.
 * @param {string} languageKey the storage key of the language, which does not count as stored work
 */
function isNewcomer(languageKey) {
  const keys = [...local.keys(), ...session.keys()];
  const hasWork = keys.some((key) => key.startsWith("plaviz") && key !== languageKey);
  const query = new URLSearchParams(location.search);
  return !hasWork && !location.hash && !query.has("lesson") && !query.has("practice");
}

/**
 * @param {string} language
 * @param {string} languageKey the storage key of the language
 */
export function showPoster(language, languageKey) {
  if (!isNewcomer(languageKey)) return;
  root.classList.add("poster");
  addEventListener("hashchange", withdrawPoster);
  const goal = /** @type {HTMLTemplateElement} */ (document.getElementById(`goal-${language}`));
  document.getElementById("hint-text")?.replaceChildren(goal.content.cloneNode(true));
  document.getElementById("hint-close")?.toggleAttribute("hidden", true);
  hint.className = "at-step";
  hint.hidden = false;
  step.inert = false;
  step.addEventListener("click", holdStep);
}

/** Takes away the poster and its goal, when the program has failed or is going to show other points. */
export function withdrawPoster() {
  if (root.classList.contains("poster") && !root.classList.contains("live")) {
    hint.hidden = true;
    step.inert = true;
    releaseStep();
  }
  root.classList.remove("poster");
}

/** Uncovers the plot once it has drawn. The program asks for one frame, and Ebiten draws in the next. */
export async function replacePoster() {
  const pressed = releaseStep();
  const frames = 3;
  for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  root.classList.remove("poster");
  if (pressed) step.click();
}
