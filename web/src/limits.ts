// docs/limits.md lists these beside the limits of the Go code.

const MB = 1024 * 1024;

export const MAX_SOURCE_BYTES = 20 * MB;
export const MAX_LINK_UNPACKED_BYTES = 20 * MB;
export const MAX_IMPORT_BYTES = 200 * MB;
export const MAX_LOG_BYTES = 2048 * MB;
export const MAX_LOGGED_CRAWLERS = 500;
export const MAX_FETCH_BYTES = 50 * MB;
export const MAX_URLS = 1_000_000;
export const MAX_IMPORTED_ROWS = 2_000_000;
export const MAX_SOURCES = 500;
/** A longer paste becomes a source. */
export const MAX_PASTED_LINES = 10_000;
export const MAX_MARKED_CRAWLERS = 500;
export const MAX_SITEMAPS = 500;
export const MAX_HOSTS = 100;

/** In characters. Mail and chat programs begin to cut links about here. */
export const LONG_LINK = 8_000;
export const MAX_LINK = 32_000;
