// What the first screen does not need. The hosted page loads it after the matcher; see workspace/later.tsx.

export { PlaygroundContext } from "../../ui/context";
export { CrawlersTab } from "../crawlers/tab";
export { ProposalDialog } from "../edits/proposal";
export { LineWords } from "../map/line-words";
export { MapTab } from "../map/tab";
export { OpenMenu } from "../menus/open-menu";
export { SharePanel } from "../menus/share";
export { PublishingDialog } from "../publishing/dialog";
export { SummaryTab } from "../summary/tab";
export { CompareTab } from "../tabs/compare";

export { LessonText } from "../workspace/lesson-text";
