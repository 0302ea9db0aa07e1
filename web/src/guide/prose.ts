import { translated } from "../messages/translation";
import type { LESSONS } from "./lessons";

/** One paragraph before each sample, and one after the last. Backticks mark code. */
export const prose = translated<Record<(typeof LESSONS)[number]["id"], string[]>>(
  {
    location: [
      "Before a crawler fetches a page, it asks for `/robots.txt` in the root of the host, under exactly that name. A file in a folder is never read. It rules that one scheme, host and port: `shop.example.com` needs its own.",
      "Having none is fine. When the address answers 404, crawlers may fetch everything.",
      "A server error is another matter: while the file answers 5xx, crawlers stay away from the whole site.",
    ],
    "block-all": [
      "`User-agent: *` starts the group for every crawler that has none of its own. A rule matches each path that starts with its text, and every path starts with `/`.",
      "Delete the slash and watch: an empty `Disallow:` blocks nothing. One character lies between the two, so check this line whenever a site goes live.",
    ],
    print: [
      "A print version repeats its article, so crawling it is wasted work. If all of them share a folder, one rule is enough.",
      "Upper and lower case count in paths: `/Print/` is another folder.",
    ],
    wildcards: [
      "`*` stands for any run of characters, even none. A `$` at the end says that the URL must end there.",
      "Both can surprise. `/*print` also takes `/blueprints/`, and `$` lets a URL through as soon as a query follows.",
    ],
    allow: [
      "Where several rules match, the longest wins, and Allow wins a tie. So a longer Allow opens part of a blocked folder.",
      "Swap the two rules: nothing changes, since their order does not count.",
    ],
    images: [
      "A crawler obeys only the group that names it most exactly. Googlebot and bingbot have none here, so they follow `*`. Googlebot-Image has its own, and ignores `*` altogether: it may fetch `/internal/` too.",
      "Groups do not add up. Any rule under `*` that should still hold for the image crawler must be repeated in its group:",
      "So whenever you give a crawler a group, copy into it the rules that you do not mean to lift.",
    ],
    sitemap: [
      "A `Sitemap` line tells all crawlers where the list of your pages is. It needs the full address, belongs to no group and may stand anywhere.",
      "Make sure that no rule blocks the sitemap or the pages that it lists. The playground can load it as test URLs.",
    ],
    "crawl-delay": [
      "`Crawl-delay` asks for a pause between two requests, in seconds. It is not part of the standard: Bing honours it, and Google does not.",
      "Five seconds leave room for 17,280 pages a day. End such a group with a rule, even an empty `Disallow:`, or it runs into the next group and takes that one's rules.",
    ],
    "test-host": [
      "A rule is the start of a path, not the name of a folder: `/v2` also blocks `/v2-launch`. Add a slash to mean the folder alone.",
      "No rule here reaches `test.example.com`. A test host needs its own file, or better, a password. Take care that its `Disallow: /` does not move to the live site with the launch.",
    ],
    noindex: [
      'robots.txt says what may be fetched, not what may be listed. A blocked URL can still appear in search if others link to it. To keep a page out, give it `<meta name="robots" content="noindex">`, and let it be crawled.',
      "Suppose that both pages say noindex. Only the first will drop out, because the crawler never sees the tag on the second. In the playground, Details below the list checks this for your own pages.",
    ],
    "search-console": [
      "“Blocked by robots.txt” means that Google found the page and was not allowed to read it. Ask first whether it should be in Google. For a cart, nothing needs doing. But here `/cart` also takes `/cartoons/`:",
      "So the rule should be narrower. These three take only the cart itself, the cart with parameters, and its folder:",
      "“Indexed, though blocked by robots.txt” means that Google lists the page without having read it. Allow it either way. If it should not be in Google, also give it a noindex, which Google can only see once it may read the page:",
      "To check your own page, paste its address into “Check a site” in the playground. It names the line, offers an edit, and shows how to publish it. Google may then keep the old file for 24 hours, and the message stays until Google visits the page again.",
    ],
    "no-protection": [
      "Anyone can read your robots.txt, and only polite crawlers obey it. A rule for a secret file hides nothing and shows where it is. Use a password.",
      "Keywords do nothing here either. Crawlers skip every line that they do not understand.",
    ],
    "1994": [
      "The first standard knew neither Allow nor wildcards. A crawler that still follows it reads this file so:",
      "Today's standard, RFC 9309 of 2022, has both. The same file then gives the opposite verdicts:",
      "The large search engines read it today's way. Guides that warn against Allow and `*` describe the older one.",
    ],
    ai: [
      "AI companies run separate crawlers for training, for search, and for pages that a user asks about. You can refuse training:",
      "And you can still be found by their search:",
      "`Google-Extended` does not affect Google Search. `Content-Signal` and `__usage_ai-training` state a preference and block nothing, and fetchers that act for a user may ignore the file. The playground's Crawlers tab shows each one.",
    ],
  },
  {
    location: [
      "Bevor ein Crawler eine Seite abruft, fragt er nach `/robots.txt` im Stammverzeichnis des Hosts, unter genau diesem Namen. Eine Datei in einem Unterverzeichnis liest er nie. Sie gilt nur für dieses Protokoll, diesen Host und diesen Port: `shop.example.com` braucht eine eigene.",
      "Keine zu haben, ist in Ordnung. Antwortet die Adresse mit 404, dürfen Crawler alles abrufen.",
      "Anders bei einem Serverfehler: Solange die Datei mit 5xx antwortet, bleiben Crawler der ganzen Website fern.",
    ],
    "block-all": [
      "`User-agent: *` eröffnet die Gruppe für jeden Crawler, der keine eigene hat. Eine Regel passt auf jeden Pfad, der mit ihrem Text beginnt, und jeder Pfad beginnt mit `/`.",
      "Löschen Sie den Schrägstrich: Ein leeres `Disallow:` sperrt nichts. Zwischen beidem liegt ein einziges Zeichen. Prüfen Sie diese Zeile deshalb bei jedem Livegang.",
    ],
    print: [
      "Eine Druckversion wiederholt nur ihren Artikel; sie zu crawlen, ist vergebliche Mühe. Liegen alle in einem Verzeichnis, genügt eine Regel.",
      "In Pfaden zählt die Groß- und Kleinschreibung: `/Print/` ist ein anderes Verzeichnis.",
    ],
    wildcards: [
      "`*` steht für beliebig viele Zeichen, auch für keines. Ein `$` am Schluss verlangt, dass die URL dort endet.",
      "Beide können überraschen. `/*print` erwischt auch `/blueprints/`, und `$` lässt eine URL durch, sobald ein Parameter folgt.",
    ],
    allow: [
      "Passen mehrere Regeln, gewinnt die längste, bei Gleichstand Allow. Ein längeres Allow öffnet also einen Teil eines gesperrten Verzeichnisses.",
      "Vertauschen Sie die beiden Regeln: Nichts ändert sich, denn die Reihenfolge zählt nicht.",
    ],
    images: [
      "Ein Crawler befolgt nur die Gruppe, die ihn am genauesten nennt. Googlebot und bingbot haben hier keine und folgen deshalb `*`. Googlebot-Image hat eine eigene und ignoriert `*` ganz: Er darf auch `/internal/` abrufen.",
      "Gruppen ergänzen sich nicht. Jede Regel unter `*`, die auch für den Bilder-Crawler gelten soll, müssen Sie in seiner Gruppe wiederholen:",
      "Wenn Sie einem Crawler eine Gruppe geben, kopieren Sie also alle Regeln hinein, die Sie nicht aufheben wollen.",
    ],
    sitemap: [
      "Eine `Sitemap`-Zeile sagt allen Crawlern, wo die Liste Ihrer Seiten liegt. Sie braucht die vollständige Adresse, gehört zu keiner Gruppe und darf überall stehen.",
      "Achten Sie darauf, dass keine Regel die Sitemap oder die Seiten darin sperrt. Der Playground kann sie als Test-URLs laden.",
    ],
    "crawl-delay": [
      "`Crawl-delay` bittet um eine Pause zwischen zwei Abrufen, in Sekunden. Zum Standard gehört das nicht: Bing hält sich daran, Google nicht.",
      "Fünf Sekunden lassen 17.280 Seiten pro Tag zu. Schließen Sie eine solche Gruppe mit einer Regel ab, notfalls mit einem leeren `Disallow:`. Sonst verschmilzt sie mit der nächsten und übernimmt deren Regeln.",
    ],
    "test-host": [
      "Eine Regel ist der Anfang eines Pfads, kein Verzeichnisname: `/v2` sperrt auch `/v2-launch`. Mit einem Schrägstrich dahinter ist nur das Verzeichnis gemeint.",
      "Bis `test.example.com` reicht keine dieser Regeln. Ein Testsystem braucht eine eigene Datei, besser noch ein Passwort. Passen Sie auf, dass sein `Disallow: /` beim Relaunch nicht auf die Live-Seite wandert.",
    ],
    noindex: [
      'Die robots.txt regelt, was abgerufen werden darf, nicht, was gelistet wird. Eine gesperrte URL kann in der Suche erscheinen, wenn andere auf sie verlinken. Um eine Seite herauszuhalten, geben Sie ihr `<meta name="robots" content="noindex">` und lassen sie crawlen.',
      "Angenommen, beide Seiten sagen noindex. Nur die erste verschwindet, denn das Tag der zweiten bekommt der Crawler nie zu sehen. „Details“ unter der Liste im Playground prüft das für Ihre eigenen Seiten.",
    ],
    "search-console": [
      "„Durch robots.txt-Datei blockiert“ heißt: Google hat die Seite gefunden und durfte sie nicht lesen. Fragen Sie zuerst, ob sie bei Google erscheinen soll. Bei einem Warenkorb ist nichts zu tun. Hier erwischt `/cart` aber auch `/cartoons/`:",
      "Die Regel sollte also enger sein. Diese drei treffen nur den Warenkorb selbst, den Warenkorb mit Parametern und sein Verzeichnis:",
      "„Indexiert, obwohl durch robots.txt-Datei blockiert“ heißt: Google listet die Seite, ohne sie gelesen zu haben. Erlauben Sie sie in jedem Fall. Soll sie nicht bei Google erscheinen, geben Sie ihr außerdem ein noindex. Das sieht Google erst, wenn es die Seite lesen darf:",
      "Um Ihre eigene Seite zu prüfen, fügen Sie ihre Adresse im Playground bei „Website prüfen“ ein. Er nennt die Zeile, schlägt eine Änderung vor und zeigt, wie Sie sie veröffentlichen. Danach kann Google die alte Datei noch 24 Stunden behalten, und die Meldung bleibt, bis Google die Seite wieder besucht.",
    ],
    "no-protection": [
      "Jeder kann Ihre robots.txt lesen, und nur höfliche Crawler halten sich daran. Eine Regel für eine geheime Datei verbirgt nichts, sondern verrät, wo sie liegt. Verwenden Sie ein Passwort.",
      "Auch Keywords bewirken hier nichts. Crawler überspringen jede Zeile, die sie nicht verstehen.",
    ],
    "1994": [
      "Der erste Standard kannte weder Allow noch Platzhalter. Ein Crawler, der ihm noch folgt, liest diese Datei so:",
      "Der heutige Standard, RFC 9309 von 2022, kennt beides. Dieselbe Datei ergibt dann das Gegenteil:",
      "Die großen Suchmaschinen lesen sie auf die heutige Art. Anleitungen, die vor Allow und `*` warnen, beschreiben die alte.",
    ],
    ai: [
      "KI-Anbieter betreiben getrennte Crawler für das Training, für die Suche und für Seiten, nach denen ein Nutzer fragt. Das Training können Sie ablehnen:",
      "Und in ihrer Suche trotzdem auffindbar bleiben:",
      "`Google-Extended` hat keinen Einfluss auf die Google-Suche. `Content-Signal` und `__usage_ai-training` äußern einen Wunsch und sperren nichts, und Abrufe im Auftrag eines Nutzers ignorieren die Datei unter Umständen. Der Tab „Crawler“ im Playground zeigt jeden einzeln.",
    ],
  },
);

export const guideText = translated(
  {
    title: "A guide to robots.txt",
    intro:
      "Fourteen short lessons and five exercises. Every example is live: change a rule or a URL, and the verdict follows. What you type stays in your browser.",
    playground: "Open the playground",
    contents: "Contents",
    description: "Short lessons on robots.txt, each with a live example, and five exercises.",
    exercises: "Five exercises",
    aboutExercises:
      "Edit each file until every URL does what is expected of it. A green row is met, whether its URL is allowed or blocked.",
    switchTo: "Deutsch",
  },
  {
    title: "Leitfaden zur robots.txt",
    intro:
      "Vierzehn kurze Lektionen und fünf Übungen. Jedes Beispiel lässt sich ausprobieren: Ändern Sie eine Regel oder URL, und das Ergebnis folgt. Was Sie eingeben, bleibt in Ihrem Browser.",
    playground: "Zum Playground",
    contents: "Inhalt",
    description: "Kurze Lektionen zur robots.txt, jede mit einem Beispiel zum Ausprobieren, und fünf Übungen.",
    exercises: "Fünf Übungen",
    aboutExercises:
      "Ändern Sie jede Datei, bis alle URLs tun, was von ihnen erwartet wird. Eine grüne Zeile ist erfüllt, egal ob ihre URL erlaubt oder gesperrt ist.",
    switchTo: "English",
  },
);
