import type { VNode } from "preact";
import { EXAMPLES } from "../../guide/examples";
import { pageText } from "../../messages/page";
import { switchLanguage } from "../../storage/language";
import { useText } from "../../ui/context";
import { CrawlerPicker } from "../../ui/crawler-picker";
import { Dropdown, MenuItem } from "../workspace/dropdown";
import { Later } from "../workspace/later";
import { useWorkspace } from "../workspace/workspace";
import { NewMenu } from "./new-menu";
import { Settings } from "./settings";
import { SiteField } from "./site-field";
import { UndoButtons } from "./undo-buttons";

export function Header(): VNode {
  const { playground, isCalm, deployment } = useWorkspace();
  const { language, site, dialect, status } = playground;
  const hasSettings = Boolean(site.value || dialect.value) || status.value !== 200;
  const t = useText(pageText);
  return (
    <header>
      <h1>
        robots.txt<span>{t.title.slice("robots.txt".length)}</span>
      </h1>
      <SiteField />
      <div class="row setup">
        <CrawlerPicker />
        {(hasSettings || !isCalm.value) && <Settings />}
      </div>
      <UndoButtons />
      <div class="row actions">
        <Dropdown label={t.new}>{(close) => <NewMenu close={close} />}</Dropdown>
        <Dropdown label={t.open}>{(close) => <Later>{({ OpenMenu }) => <OpenMenu close={close} />}</Later>}</Dropdown>
        <Dropdown label={t.share} isWide={deployment.address !== null}>
          {() => <Later>{({ SharePanel }) => <SharePanel />}</Later>}
        </Dropdown>
        <Dropdown label={t.guide}>{(close) => <GuideMenu close={close} />}</Dropdown>
      </div>
      <button
        type="button"
        class="quiet language"
        lang={t.otherLanguage.code.toLowerCase()}
        title={t.otherLanguage.name}
        onClick={() => (language.value = switchLanguage(language.value))}
      >
        {t.otherLanguage.code}
      </button>
    </header>
  );
}

function GuideMenu({ close }: { close(): void }): VNode {
  const { navigation, playground, deployment } = useWorkspace();
  const t = useText(pageText);
  const language = playground.language.value;
  const lessons = EXAMPLES.filter(({ lesson }) => !lesson || lesson.place === 0);
  return (
    <>
      {deployment.address && (
        <a class="item" href={`guide-${language}.html`}>
          {t.readGuide}
        </a>
      )}
      <h2>{t.lessons}</h2>
      {lessons.map((example) => (
        <MenuItem key={example.id} close={close} run={() => navigation.openExample(example)}>
          {example.title[language]}
        </MenuItem>
      ))}
      <hr />
      {deployment.licenses === null ? (
        <a class="item" href="licenses.txt">
          {t.licenses}
        </a>
      ) : (
        <details>
          <summary class="item">{t.licenses}</summary>
          <pre lang="en">{deployment.licenses}</pre>
        </details>
      )}
    </>
  );
}
