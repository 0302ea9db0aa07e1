import { de, en, translated } from "./translation";

export const workText = translated(
  {
    undo: "Undo",
    redo: "Redo",
    name: "Name of this work",
    nameHint: "Add a name",
    recentWork: "Recent work",
    savedAt: (time: number) => en.moment(time),
    noRecentWork: "Nothing is saved in this browser yet.",
    isOpen: "open now",
    changedElsewhere: "changed in another tab",
    revived: "This work was deleted in another tab. Since you have edited it here, it is saved again.",
    delete: "Delete",
    wasDeleted: "Deleted",
    deleted: "The work has been deleted from this browser.",
    restore: "Bring it back",
    gone: "The work that was here has been deleted.",
    taskEnded: "A file was still loading. That has stopped, since it was meant for the other work.",
    notSaved: (cause: string) =>
      `This browser is not saving your work: its storage is full or forbidden (${cause}). Open lists it until you close this page. Use Share or Download before you leave.`,
    listNotSaved: (cause: string) =>
      `The robots.txt is saved, but the URL list does not fit into this browser's storage (${cause}). Use Export CSV before you leave.`,
    listBehind: "The latest URL list of this work could not be saved. This is the last one that was.",
    forked: "Another tab has changed the same work. Both versions are kept, under Open.",
    notInFile:
      "These edits come from this browser's storage and are not in the file. To pass them on, use Share and save a new offline file.",
    openSavedInFile: "Show the file as it was saved",
    earlierKept: "The text that you pasted over is kept under Open, as recent work.",
    compareWith: (name: string) => `Compare with ${name ? `the file before (${name})` : "the text before"}`,
  },
  {
    undo: "Rückgängig",
    redo: "Wiederholen",
    name: "Name dieser Arbeit",
    nameHint: "Name",
    recentWork: "Zuletzt bearbeitet",
    savedAt: (time) => de.moment(time),
    noRecentWork: "In diesem Browser ist noch nichts gespeichert.",
    isOpen: "gerade offen",
    changedElsewhere: "in einem anderen Tab geändert",
    revived:
      "Diese Arbeit wurde in einem anderen Tab gelöscht. Weil Sie sie hier geändert haben, ist sie wieder gespeichert.",
    delete: "Löschen",
    wasDeleted: "Gelöscht",
    deleted: "Die Arbeit wurde aus diesem Browser gelöscht.",
    restore: "Wiederherstellen",
    gone: "Die Arbeit, die hier stand, wurde gelöscht.",
    taskEnded: "Eine Datei wurde noch geladen. Das ist abgebrochen, weil sie für die andere Arbeit gedacht war.",
    notSaved: (cause) =>
      `Dieser Browser speichert Ihre Arbeit nicht: Der Speicher ist voll oder gesperrt (${cause}). Unter „Öffnen“ steht sie, bis Sie diese Seite schließen. Nutzen Sie vorher „Teilen“ oder „Herunterladen“.`,
    listNotSaved: (cause) =>
      `Die robots.txt ist gespeichert, aber die URL-Liste passt nicht in den Speicher dieses Browsers (${cause}). Nutzen Sie den CSV-Export, bevor Sie gehen.`,
    listBehind:
      "Die neueste URL-Liste dieser Arbeit ließ sich nicht speichern. Dies ist der letzte gespeicherte Stand.",
    forked: "Ein anderer Tab hat dieselbe Arbeit geändert. Beide Fassungen bleiben erhalten, unter „Öffnen“.",
    notInFile:
      "Diese Änderungen stammen aus dem Speicher dieses Browsers und stehen nicht in der Datei. Um sie weiterzugeben, speichern Sie unter „Teilen“ eine neue Offline-Datei.",
    openSavedInFile: "Die Datei zeigen, wie sie gespeichert wurde",
    earlierKept: "Der überschriebene Text bleibt unter „Öffnen“ erhalten.",
    compareWith: (name) => `Mit ${name ? `der vorigen Datei (${name})` : "dem vorigen Text"} vergleichen`,
  },
);
