import type { VNode } from "preact";
import { DIALECTS } from "../../matcher/arguments";
import type { Dialect } from "../../matcher/robots";
import { commonText } from "../../messages/common";
import { hostsText } from "../../messages/hosts";
import { siteText } from "../../messages/site";
import { nameOfSite } from "../../model/work/host";
import { withoutOpenHost } from "../../model/work/hosts";
import { usePlayground, useText } from "../../ui/context";
import { shorten } from "../../ui/parts";
import { Dropdown } from "../workspace/dropdown";
import { Offer } from "../workspace/say";

const STATUSES = [200, 404, 403, 429, 503] as const;

/** Its button names what is set, so that no setting changes verdicts unseen. */
export function Settings(): VNode {
  const { dialect, site } = usePlayground();
  const t = useText(siteText);
  const { dialects } = useText(commonText);
  const set = [dialect.value && dialects[dialect.value], shorten(nameOfSite(site.value), 30)].filter(Boolean);
  return <Dropdown label={[t.settings, set.join(", ")].filter(Boolean).join(": ")}>{() => <SettingsForm />}</Dropdown>;
}

function SettingsForm(): VNode {
  const playground = usePlayground();
  const t = useText(siteText);
  const status = playground.status.value;
  const work = playground.work.value;
  const hosts = useText(hostsText);
  return (
    <div class="stack">
      <div class="field">
        <label for="dialect">{t.dialect}</label>
        <select
          id="dialect"
          value={playground.dialect.value}
          onChange={({ currentTarget }) => playground.change({ dialect: currentTarget.value as Dialect })}
        >
          <option value="">{t.ownDialect}</option>
          {DIALECTS.map((dialect) => (
            <option key={dialect} value={dialect}>
              {t.dialects[dialect]}
            </option>
          ))}
        </select>
      </div>
      <div class="field">
        <label for="site">{t.site}</label>
        <input
          id="site"
          type="text"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          placeholder="https://www.example.com"
          aria-describedby="site-hint"
          readOnly={work.others.length > 0}
          value={playground.site.value}
          onInput={({ currentTarget }) => playground.change({ site: currentTarget.value, anyOrigin: false }, "site")}
        />
        <small id="site-hint">{t.siteHint}</small>
        {work.aliases.map((alias) => (
          <small key={alias}>
            {hosts.alsoRules(alias)}{" "}
            <Offer run={() => playground.change({ aliases: work.aliases.filter((each) => each !== alias) })}>
              {hosts.notAnyMore}
            </Offer>
          </small>
        ))}
        {work.others.length > 0 && (
          <div>
            <Offer run={() => playground.change(withoutOpenHost(work))}>{hosts.remove}</Offer>
          </div>
        )}
      </div>
      <div class="field">
        <label for="status">{t.status}</label>
        <select
          id="status"
          value={status}
          onChange={({ currentTarget }) => playground.change({ status: Number(currentTarget.value) })}
        >
          {STATUSES.map((code) => (
            <option key={code} value={code}>{`${code} ${t.statuses[code]}`}</option>
          ))}
          {!STATUSES.some((code) => code === status) && <option value={status}>{status}</option>}
        </select>
      </div>
    </div>
  );
}
