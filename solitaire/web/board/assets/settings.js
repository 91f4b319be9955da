// The player's switches, which preferences.js keeps.

/** @param {"oneTap" | "safeHome" | "leftHanded" | "largeIndex" | "localLetters" | "sounds"} name */
export const isOn = (name) => document.documentElement.dataset[name] === "on";

/** @param {() => void} listener */
export const onSettings = (listener) => addEventListener("preferences", listener);
