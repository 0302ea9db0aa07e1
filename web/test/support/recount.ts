import Papa from "papaparse";

// Files with known totals, and a plain recount of what a project with them must show. It shares no code with the page.

export const ROBOTS = "User-agent: *\nDisallow: /b\nUser-agent: GPTBot\nDisallow: /a";

const SITE = "https://shop.test";
const PATHS = ["/a/1", "/a/2", "/a/ü", "/b/1", "/b/2?x=1", "/b/ö", "/c", "/d"];
const AGENTS = { Googlebot: "Googlebot/2.1", GPTBot: "GPTBot/1.2" };

const pathOf = (url) => decodeURI(url.replace(SITE, "").replace(/#.*/, ""));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Each file has its name, its text, and its rows as plain objects. */
export function fileMaker(random) {
  let made = 0;
  const spelled = (path) => random.pick([SITE, ""]) + random.pick([path, encodeURI(path), `${path}#top`]);
  const somePaths = () => [random.pick(PATHS), ...random.times(4, () => random.pick(PATHS))];
  const table = (kind, header, rows) => ({
    name: `${kind}-${made}.csv`,
    text: Papa.unparse([header, ...rows.map(({ cells }) => cells)], { delimiter: random.pick([",", ";", "\t"]) }),
    rows,
  });
  return {
    crawl() {
      made++;
      const rows = somePaths().map((path) => ({
        path,
        status: random.pick(["200", "301", "404"]),
        version: `1.${made}0`,
      }));
      const withCells = rows.map((row) => ({ ...row, cells: [spelled(row.path), row.status, row.version] }));
      return table("crawl", ["Address", "Status Code", "Version"], withCells);
    },
    clicks() {
      made++;
      const figures = [
        [0, "0"],
        [7, "7"],
        [1204, "1,204"],
        [1200, "1.2K"],
        [1500000, "1.5E+06"],
        [undefined, "n/a"],
      ];
      const rows = somePaths().map((path, i) => {
        // The first cell makes each file another.
        const [clicks, text] = i === 0 ? [made, String(made)] : random.pick(figures);
        return { path, clicks, text, cells: [spelled(path), text] };
      });
      return table("clicks", [random.pick(["Page", "Seite"]), random.pick(["Clicks", "Klicks"])], rows);
    },
    log() {
      made++;
      const [day, host] = [20 + random.below(3), random.pick(["", "shop.test:80 ", "shop.test:443 "])];
      const rows = [...somePaths(), "/c"].map((path) => ({ path, crawler: random.pick(Object.keys(AGENTS)) }));
      const line = ({ path, crawler }, i) =>
        `${host}203.0.113.9 - - [${day}/Dec/2026:${i ? 22 : 10}:00:00 +0000] "GET ${encodeURI(path)} HTTP/1.1" 200 ${made} "-" "${AGENTS[crawler]}"`;
      return { name: `access-${made}.log`, text: rows.map(line).join("\n"), rows, day };
    },
  };
}

/** `files` are in the order of their import. Returns each URL's row of the export, by its path. */
export function recount(files) {
  const newestFirst = files.toReversed();
  const clicked = ({ rows }) => rows.filter(({ clicks }) => clicks !== undefined).map(({ path }) => path);
  const counting = (some, overlap) => {
    const kept = [];
    for (const file of some) if (!kept.some((other) => overlap(file, other))) kept.push(file);
    return kept;
  };
  const tables = newestFirst.filter((file) => clicked(file).length > 0);
  const logs = counting(
    newestFirst.filter(({ day }) => day),
    (a, b) => a.day === b.day && !(a.batch && a.batch === b.batch),
  );
  const paths = new Set(files.flatMap(({ rows }) => rows.map(({ path }) => path)));
  return new Map(
    [...paths].map((path) => {
      const rowsIn = (some) => some.flatMap(({ rows }) => rows.filter((row) => row.path === path));
      const valuesIn = (file, name) => [...new Set(rowsIn([file]).flatMap((row) => row[name] || []))].join(" | ");
      const newest = (name) => newestFirst.map((file) => valuesIn(file, name)).find(Boolean) ?? "";
      const highest = (some, name) => {
        const sums = some.map((file) =>
          rowsIn([file]).flatMap((row) => (row[name] === undefined || row[name] === "" ? [] : Number(row[name]))),
        );
        const known = sums.filter((numbers) => numbers.length > 0).map(sum);
        return known.length > 0 ? String(Math.max(...known)) : "";
      };
      const requests = Object.keys(AGENTS).map((name) => [
        name,
        rowsIn(logs).filter(({ crawler }) => crawler === name).length,
      ]);
      const row = {
        verdict: path.startsWith("/b") ? "blocked" : "allowed",
        status: newest("status"),
        version: newest("version"),
        clicks: highest(tables, "clicks") || newest("text"),
        requests: String(rowsIn(logs).length || ""),
        crawlers: requests.flatMap(([name, count]) => (count ? `${name}: ${count}` : [])).sort(),
      };
      if (logs.length > 0) return [path, row];
      return [
        path,
        { ...row, requests: highest(files, "requests"), crawlers: newest("crawlers").split(",").filter(Boolean) },
      ];
    }),
  );
}

/** As the page's totals give them. The weight is clicks, or else Googlebot's requests. */
export function totalsOf(files) {
  const rows = [...recount(files).values()];
  const hasClicks = files.some((file) => file.rows.some(({ clicks }) => clicks !== undefined));
  const weightOf = ({ clicks, crawlers }) =>
    Number(hasClicks ? clicks : /Googlebot: (\d+)/.exec(crawlers.join())?.[1]) || 0;
  const [allowed, blocked] = ["allowed", "blocked"].map((wanted) => rows.filter(({ verdict }) => verdict === wanted));
  const weights =
    hasClicks || files.some(({ day }) => day) ? [allowed, blocked].map((some) => sum(some.map(weightOf))) : [];
  return [allowed.length, blocked.length, ...weights];
}

/** An export in English or German, in the form of a recount. */
export function rowsOfExport(text) {
  const { data } = Papa.parse(text.slice(1), { header: true, skipEmptyLines: true, delimitersToGuess: [",", ";"] });
  const rows = data.map((row) => [
    pathOf(row.URL ?? row.Address ?? row.Page ?? row.Seite),
    {
      verdict: row.Verdict ?? { erlaubt: "allowed", gesperrt: "blocked" }[row.Ergebnis],
      status: row["Status Code"] ?? "",
      version: row.Version ?? "",
      clicks: row.Clicks ?? row.Klicks ?? "",
      requests: row["Crawler requests"] ?? "",
      crawlers: (row["Requests by crawler"] ?? "").split("; ").filter(Boolean).sort(),
    },
  ]);
  if (new Map(rows).size < rows.length) throw new Error(`a URL is exported twice:\n${text}`);
  return new Map(rows);
}

/** An export as a file to import. Its requests are only cells then, which show for as long as the project has no log. */
export function fileOfExport(name, text) {
  const rows = [...rowsOfExport(text)].map(([path, { status, version, clicks, requests, crawlers }]) => ({
    path,
    requests,
    crawlers: crawlers.join(),
    status,
    version,
    text: clicks,
    clicks: /^\d/.test(clicks) ? Number(clicks) : undefined,
  }));
  return { name, text, rows };
}
