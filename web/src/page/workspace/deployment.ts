/** All that differs between the hosted page and the offline file. */
export interface Deployment {
  /** Where others can open this playground; null for an offline file. */
  address: string | null;
  storageScope: string;
  /** The state that an offline file was saved with, as a link's fragment; or empty. */
  savedFragment: string;
  /** The licence notices, where they are not a file of their own. */
  licenses: string | null;
  /** `onShare` is told how much of a download has arrived. */
  loadWasm(onShare?: (share: number) => void): Promise<WebAssembly.Module>;
  filesWorker(): string;
  /** The text of an offline file. */
  offlineFile(): Promise<string>;
}
