import { de, en, translated } from "./translation";

export const resourceText = translated(
  {
    kinds: {
      script: "Script",
      style: "CSS or font",
      data: "Data call",
      favicon: "Favicon",
      image: "Image",
      preview: "Preview image",
      video: "Video",
    },
    imported: (count: number, name: string) =>
      `Imported ${en.count(count, "page resource", "page resources")} from ${name || "what you pasted"}.`,
    otherRequests: (count: number) =>
      `Left out: ${en.count(count, "request", "requests")} for pages, sockets and the like.`,
    address: "Address of the page",
    toldBy: { base: "from its <base>", canonical: "from its canonical", "og:url": "from its og:url" },
    change: "Change",
    ask: (name: string, count: number) =>
      `${name || "This HTML"} has ${en.count(count, "relative URL", "relative URLs")}, and does not say where the page is.`,
    apply: "Apply",
    savedCopy:
      "If a browser saved this page with its files, these are not the site's URLs. Paste the page's source instead.",
  },
  {
    kinds: {
      script: "Skript",
      style: "CSS oder Schrift",
      data: "Datenabruf",
      favicon: "Favicon",
      image: "Bild",
      preview: "Vorschaubild",
      video: "Video",
    },
    imported: (count, name) =>
      `${de.count(count, "Seitenressource", "Seitenressourcen")} aus ${name || "der Zwischenablage"} importiert.`,
    otherRequests: (count) => `Ausgelassen: ${de.count(count, "Abruf", "Abrufe")} von Seiten, Sockets und Ähnlichem.`,
    address: "Adresse der Seite",
    toldBy: { base: "laut <base>", canonical: "laut Canonical", "og:url": "laut og:url" },
    change: "Ändern",
    ask: (name, count) =>
      `${name || "Dieses HTML"} enthält ${de.count(count, "relative URL", "relative URLs")}, nennt aber die Adresse der Seite nicht.`,
    apply: "Übernehmen",
    savedCopy:
      "Falls ein Browser diese Seite samt Dateien gespeichert hat, sind das nicht die URLs der Website. Fügen Sie stattdessen den Quelltext ein.",
  },
);
