import { MAX_LOGGED_CRAWLERS } from "../limits";
import type { Urls } from "../model/project/project";
import { ROLES } from "../model/sources/headings";
import type { Choices, HostRequests, SkippedRows } from "../model/sources/source";
import {
  ADDRESS_HINTS,
  BLOCK_ROWS,
  type Content,
  type LogFacts,
  type LoggedCrawler,
  type PageFacts,
  RESOURCE_KINDS,
  SHOWN_ROLES,
  SOURCE_KINDS,
  type Source,
  type SourceBlock,
  type SourceColumn,
  urlsIn,
} from "../model/sources/source";
import { amount, damaged, type Fields, fields, items, oneOf, text } from "./fields";
import { withOlderRoles } from "./older-tables";

// A source is stored as it is held, so its types in model/sources/source.ts are a stored format too.

export function restoreSource(stored: Fields, content: Content): Source {
  const home = text(stored.home);
  return {
    id: text(stored.id),
    name: text(stored.name),
    content,
    home: /^(https?:\/\/[^/\s]+)?$/.test(home) ? home : damaged(),
    rank: amount(stored.rank),
    group: text(stored.group),
    uncounted: items(stored.uncounted ?? []).map(amount),
    isAdded: stored.isAdded === true,
    expects: text(stored.expects),
    ...(stored.skipsUnlisted === true && { skipsUnlisted: true }),
  };
}

export function restoreContent(stored: Fields, storedBlocks: unknown[]): Content {
  const kind = oneOf(SOURCE_KINDS, stored.kind);
  const rowCount = amount(stored.rowCount);
  const log = kind === "log" ? restoreLog(fields(stored.log)) : undefined;
  if (storedBlocks.length !== Math.ceil(rowCount / BLOCK_ROWS)) damaged();
  const blocks = storedBlocks.map((block, at) =>
    restoreBlock(fields(block), Math.min(BLOCK_ROWS, rowCount - at * BLOCK_ROWS), log?.crawlers.length ?? 0),
  );
  const columns = items(stored.columns).map(fields);
  const content = {
    kind,
    rowCount,
    blocks,
    columns: columns.map(restoreColumn),
    urlHeader: text(stored.urlHeader),
    urlColumn: amount(stored.urlColumn),
    ...(log && { log }),
    ...(stored.page !== undefined && { page: restorePage(fields(stored.page)) }),
    ...(stored.pageOrigin !== undefined && { pageOrigin: text(stored.pageOrigin) }),
    ...(stored.listsBlocked === true && { listsBlocked: true }),
    ...(stored.issue !== undefined && { issue: text(stored.issue) }),
    ...(stored.choices !== undefined && { choices: restoreListChoices(fields(stored.choices)) }),
    ...(stored.isUnconfirmed === true && { isUnconfirmed: true }),
    ...(stored.hasUnconfirmedLetters === true && { hasUnconfirmedLetters: true }),
    ...(stored.untested !== undefined && { untested: restoreSkipped(fields(stored.untested)) }),
  };
  return columns.some(({ role }) => role === undefined) ? withOlderRoles(content) : content;
}

const restoreListChoices = ({ all, chosen, file, encoding, hasUnfitBytes }: Fields): Choices => ({
  all: items(all)
    .map(fields)
    .map(({ table, column, header }) => ({ table: text(table), column: amount(column), header: text(header) })),
  chosen: amount(chosen),
  file: text(file),
  ...(encoding !== undefined && { encoding: text(encoding), hasUnfitBytes: hasUnfitBytes === true }),
});

const restoreSkipped = ({ count, rows }: Fields): SkippedRows => ({
  count: amount(count),
  rows: items(rows)
    .map(fields)
    .map((each) => ({
      row: amount(each.row),
      text: text(each.text),
      ...(each.url !== undefined && { url: text(each.url) }),
    })),
});

function restoreBlock(stored: Fields, rowCount: number, crawlerCount: number): SourceBlock {
  const block = { urls: text(stored.urls), cells: items(stored.cells).map(text) };
  if (urlsIn(block).length !== rowCount) damaged();
  if (!stored.requests) return block;
  const requests = items(stored.requests).map(amount);
  const limits = [rowCount, crawlerCount];
  const fits = (value: number, i: number): boolean =>
    i % 3 === 2 || (Number.isInteger(value) && value < (limits[i % 3] as number));
  if (requests.length % 3 !== 0 || !requests.every(fits)) damaged();
  if (!stored.lastDays) return { ...block, requests };
  const lastDays = items(stored.lastDays).map(amount);
  return 3 * lastDays.length === requests.length ? { ...block, requests, lastDays } : damaged();
}

const restoreColumn = ({ header, role = "", mark, numbers, others, doubtful }: Fields): SourceColumn => ({
  header: text(header),
  role: oneOf(ROLES, role),
  mark: oneOf([".", ",", null] as const, mark),
  numbers: amount(numbers),
  others: amount(others),
  doubtful: text(doubtful),
});

const restorePage = ({ address, toldBy, base, resources }: Fields): PageFacts => ({
  address: text(address),
  toldBy: oneOf(ADDRESS_HINTS, toldBy),
  base: text(base),
  resources: items(resources)
    .map(fields)
    .map(({ kind, url }) => ({ kind: oneOf(RESOURCE_KINDS, kind), url: text(url) })),
});

export function restoreLog({
  crawlers,
  browsers,
  from,
  to,
  byHour,
  schemeless = [],
  offset,
  rangesDate,
  reading,
}: Fields): LogFacts {
  // The crawlers of the catalogue come on top of the limit.
  if (items(crawlers).length > 2 * MAX_LOGGED_CRAWLERS) damaged();
  return {
    crawlers: items(crawlers).map(fields).map(restoreCrawler),
    browsers: amount(browsers),
    from: Number(from) || 0,
    to: Number(to) || 0,
    ...(byHour !== undefined && {
      byHour: Object.fromEntries(Object.entries(fields(byHour)).map(([hour, count]) => [hour, amount(count)])),
    }),
    schemeless: items(schemeless).map(text),
    ...(offset !== undefined && { offset: Number(offset) || 0 }),
    ...(rangesDate !== undefined && { rangesDate: text(rangesDate) }),
    ...(reading !== undefined && {
      reading: items(reading)
        .map(fields)
        .map(({ role, field, value }) => ({ role: oneOf(SHOWN_ROLES, role), field: text(field), value: text(value) })),
    }),
  };
}

const restoreCrawler = ({
  name,
  requests,
  bytes,
  robotsFetchedAt,
  address,
  statuses,
  byHost,
  robotsAnswers,
}: Fields): LoggedCrawler => ({
  name: text(name),
  requests: amount(requests),
  bytes: Number(bytes) || 0,
  robotsFetchedAt: Number(robotsFetchedAt) || 0,
  ...(address !== undefined && { address: oneOf(["listed", "unlisted"] as const, address) }),
  ...(statuses !== undefined && { statuses: restoreStatuses(statuses) }),
  ...(byHost !== undefined && {
    byHost: Object.fromEntries(
      Object.entries(fields(byHost)).map(([origin, own]) => [origin, restoreRequests(fields(own))]),
    ),
  }),
  ...(robotsAnswers !== undefined && {
    robotsAnswers: items(robotsAnswers)
      .map(fields)
      .map(({ origin, status, count, at }) => ({
        origin: text(origin),
        status: statusIn(status),
        count: amount(count),
        at: amount(at),
      })),
  }),
});

const restoreStatuses = (stored: unknown): Record<string, number> =>
  Object.fromEntries(
    Object.entries(fields(stored)).map(([status, count]) => [statusIn(Number(status)), amount(count)]),
  );

const restoreRequests = ({ requests, bytes, statuses }: Fields): HostRequests => ({
  requests: amount(requests),
  bytes: Number(bytes) || 0,
  statuses: restoreStatuses(statuses),
});

const statusIn = (value: unknown): number =>
  Number.isInteger(value) && amount(value) < 600 ? amount(value) : damaged();

export const restoreChoices = ({ weight, absent, kept = [] }: Fields): Pick<Urls, "weight" | "absent" | "kept"> => ({
  kept: items(kept).map(text),
  weight: weight === null ? null : text(weight),
  absent: items(absent)
    .map(fields)
    .map(({ name, kind }) => ({ name: text(name), kind: oneOf(SOURCE_KINDS, kind) })),
});
