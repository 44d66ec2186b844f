// The player's names for levels and tables.
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const levelName = (level) => capital(level.replace("ladder:level=", "ladder level "));

/** Who plays in a frame, and whether it counts, in a few words. */
export function company({ people, level, unscored }) {
  if (people.length > 1) return "Pass and play";
  return `${unscored ? "Unscored · " : ""}${level ? levelName(level) : "Mixed levels"}`;
}

/** The rules of a frame, in a few words. */
export function terms({ preset, view, modes }) {
  const mode = view.mode === "points" ? `Out at ${view.target} points` : modes[view.mode];
  return [
    `${capital(preset || "house")} rules`,
    view.mode && view.mode !== "single" && mode,
    view.seats > 2 && `${view.seats} players`,
  ].filter(Boolean).join(" · ");
}
