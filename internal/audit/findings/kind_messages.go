package findings

import "github.com/robotsplayground/robots-playground/internal/phrase"

type (
	text = phrase.Text
	noun = phrase.Noun
)

func nounOf(one, many, eins, viele string) noun { return noun{text{one, eins}, text{many, viele}} }

var (
	urlNoun         = nounOf("URL", "URLs", "URL", "URLs")
	timeNoun        = nounOf("time", "times", "Mal", "Mal")
	requestNoun     = nounOf("request", "requests", "Abruf", "Abrufe")
	brokenNoun      = nounOf("expectation is", "expectations are", "Erwartung ist", "Erwartungen sind")
	scriptNoun      = nounOf("CSS or script file", "CSS and script files", "CSS- oder Skriptdatei", "CSS- und Skriptdateien")
	dataNoun        = nounOf("data call of the page", "data calls of the page", "Datenabruf der Seite", "Datenabrufe der Seite")
	imageNoun       = nounOf("image", "images", "Bild", "Bilder")
	leadingNoun     = nounOf("allowed URL leads", "allowed URLs lead", "erlaubte URL führt", "erlaubte URLs führen")
	redirectingNoun = nounOf("URL that redirects", "URLs that redirect", "URL, die weiterleitet", "URLs, die weiterleiten")
	canonicalNoun   = nounOf("URL that names", "URLs that name", "URL", "URLs")
	longerNoun      = nounOf("page with a longer name", "pages with longer names", "Seite, deren Name nur so anfängt", "Seiten, deren Namen nur so anfangen")
	noindexNoun     = nounOf("page that says noindex", "pages that say noindex", "Seite mit noindex", "Seiten mit noindex")
	needlessNoun    = nounOf("rule does", "rules do", "Regel ist", "Regeln sind")
	importedRowNoun = nounOf("imported row", "imported rows", "importierte Zeile", "importierte Zeilen")
	clickNoun       = nounOf("click", "clicks", "Klick", "Klicks")
	viewNoun        = nounOf("view", "views", "Aufruf", "Aufrufe")
	trafficNoun     = nounOf("visit", "visits", "Besuch", "Besuche")
	sessionNoun     = nounOf("session", "sessions", "Sitzung", "Sitzungen")
)

var (
	inLine           = text{"Line %d: %s", "Zeile %d: %s"}
	saysClosed       = text{"Line %d locks %s out of the whole site.", "Zeile %d sperrt %s von der ganzen Website aus."}
	saysMostlyClosed = text{"Line %d locks %s out of the site, with a few exceptions.", "Zeile %d sperrt %s von der Website aus, bis auf wenige Ausnahmen."}
	saysHomeBlocked  = text{"Line %d blocks the home page for %s.", "Zeile %d sperrt die Startseite für %s."}
	saysBlocks       = text{"Line %d blocks %s.", "Zeile %d sperrt %s."}
	saysSeveralBlock = text{"Several rules block %s.", "Mehrere Regeln sperren %s."}
	saysMostBlocked  = text{"The file blocks %s of the site’s %s without parameters.", "Die Datei sperrt %s der %s ohne Parameter."}
	saysVisits       = text{"Line %d blocks pages with %s.", "Zeile %d sperrt Seiten mit %s."}
	saysInSitemap    = text{"Line %d blocks %s that the sitemap lists.", "Zeile %d sperrt %s aus der Sitemap."}
	saysBroken       = text{"%s not met.", "%s nicht erfüllt."}
	saysTarget       = text{"%[2]s, by a redirect or a canonical, to a URL that line %[1]d blocks.", "%[2]s per Weiterleitung oder Canonical zu einer URL, die Zeile %[1]d sperrt."}
	saysRedirect     = text{"Line %d blocks %s, so Google never sees the redirect.", "Zeile %d sperrt %s; Google sieht die Weiterleitung deshalb nie."}
	saysCanonical    = text{"Line %d blocks %s another as the canonical, which Google never sees.", "Zeile %d sperrt %s mit einem Canonical auf eine andere; Google sieht es nie."}
	saysMidWord      = text{"Line %d ends in mid-word, and so also blocks %s.", "Zeile %d sperrt auch %s."}
	saysOnePosition  = text{"Line %d blocks its parameter in one position only, and misses %s.", "Zeile %d sperrt den Parameter nur an einer Stelle der URL und verfehlt %s."}
	saysByCase       = text{"Line %d misses %s only by letter case.", "Zeile %d verfehlt %s nur wegen der Groß- und Kleinschreibung."}
	saysBySlash      = text{"Line %d misses %s only by the last slash.", "Zeile %d verfehlt %s nur wegen des letzten Schrägstrichs."}
	saysByLanguage   = text{"Line %d misses %s behind a language prefix.", "Zeile %d verfehlt %s hinter einem Sprachkürzel."}
	saysImagesLikely = text{"Line %d blocks images such as %s.", "Zeile %d sperrt Bilder wie %s."}
	saysFavicon      = text{"Line %[1]d blocks the favicon.", "Zeile %[1]d sperrt das Favicon."}
	saysPreview      = text{"Line %[1]d blocks the preview image.", "Zeile %[1]d sperrt das Vorschaubild."}
	saysRobotsFailed = text{"In the log, robots.txt was answered with status %s, %s, for %s.", "Laut Log wurde die robots.txt mit Status %s beantwortet, %s, für %s."}
	saysRefuses      = text{"The file allows %s, but the server refused %s of its %s, mostly with status %d.", "Die Datei lässt %s zu, aber der Server hat %s seiner %s abgewiesen, meist mit Status %d."}
	saysIgnored      = text{"%s made %s for URLs that the site’s file blocks for it.", "%s hat %s von URLs gemacht, die die Datei der Website für ihn sperrt."}
	saysAIPartly     = text{"Line %d blocks %s from a part of the site that is open to other crawlers.", "Zeile %d sperrt für %s einen Teil der Website, der anderen Crawlern offensteht."}
	saysNoSitemap    = text{"The file names no sitemap.", "Die Datei nennt keine Sitemap."}
	saysNeedless     = text{"%s nothing.", "%s wirkungslos."}

	saysWastedURLs      = text{"%s of the %s in the list are allowed URLs %s.", "%s der %s in der Liste sind erlaubte URLs %s."}
	saysWastedRequests  = text{"%s of Googlebot’s %s went to allowed URLs %s.", "%s der %s von Googlebot galten erlaubten URLs %s."}
	withParameters      = text{"with parameters", "mit Parametern"}
	withParametersAndNo = text{"with parameters and no %s", "mit Parametern und ohne %s"}

	saysAIPartlyInLines = text{
		"Line %d and others block %s from parts of the site that are open to other crawlers.",
		"Zeile %d und weitere sperren für %s Teile der Website, die anderen Crawlern offenstehen.",
	}
)

var (
	adviceWaste = text{
		"Filters, sorting and tracking make endless copies of a page, and keep Google from the pages that matter. A few rules can block them.",
		"Filter, Sortierung und Tracking erzeugen endlos Kopien einer Seite und halten Google von den wichtigen Seiten ab. Wenige Regeln können sie sperren.",
	}
	adviceWasteWithoutVisits = text{
		"They may be copies of other pages that only keep Google busy. Import Search Console’s Performance export to see which of them bring clicks.",
		"Das können Kopien anderer Seiten sein, die Google nur aufhalten. Importieren Sie den Leistungsbericht der Search Console, um zu sehen, welche davon Klicks bringen.",
	}
	adviceBarred = text{
		"Pages that cannot be crawled drop out of search, or stay there without a description. Unless you want that, fix this first.",
		"Seiten, die nicht gecrawlt werden dürfen, fallen aus der Suche oder stehen dort ohne Beschreibung. Ist das nicht gewollt, beheben Sie es zuerst.",
	}
	adviceRobotsFailed = text{
		"After such an answer, Google stops crawling the site for 12 hours, and then goes by its last good copy. Have the server and its firewall answer with 200 or 404.",
		"Nach einer solchen Antwort crawlt Google die Website 12 Stunden lang nicht und hält sich dann an die letzte gute Kopie. Server und Firewall sollten mit 200 oder 404 antworten.",
	}
	wasLatest         = text{"That was the latest answer. %s", "Das war die letzte Antwort. %s"}
	hasRecovered      = text{"A later answer was fine. %s", "Eine spätere Antwort war in Ordnung. %s"}
	adviceMostBlocked = text{
		"Google cannot read most of these pages. Unless you want that, narrow the rules, beginning with the one that blocks most.",
		"Die meisten dieser Seiten kann Google nicht lesen. Ist das nicht gewollt, fassen Sie die Regeln enger, zuerst die mit den meisten Sperren.",
	}
	adviceRefuses = text{
		"A firewall or a CDN’s bot protection overrules the robots.txt. Let the crawler through there, or block it in the file if you want it kept out.",
		"Eine Firewall oder der Bot-Schutz eines CDN setzt sich über die robots.txt hinweg. Lassen Sie den Crawler dort durch, oder sperren Sie ihn in der Datei, wenn das gewollt ist.",
	}
	adviceVisits = text{
		"Visitors reach these pages from search. While they are blocked, Google cannot read them, and they are likely to lose that traffic. Allow them, or narrow the rule.",
		"Über die Suche kommen Besucher auf diese Seiten. Solange die Sperre gilt, kann Google die Seiten nicht lesen, und die Besucher bleiben wahrscheinlich aus. Erlauben Sie die Seiten oder fassen Sie die Regel enger.",
	}
	adviceInSitemap = text{
		"A sitemap asks for its URLs to be crawled, and this rule forbids it. Allow them, or take them out of the sitemap.",
		"Eine Sitemap bittet darum, ihre URLs zu crawlen; diese Regel verbietet es. Erlauben Sie die URLs oder nehmen Sie sie aus der Sitemap.",
	}
	adviceBroken = text{
		"These URLs are marked “must be allowed” or “must be blocked”, and the file does the opposite. Change the rule or the expectation.",
		"Für diese URLs ist festgelegt, dass sie erlaubt oder gesperrt sein müssen, und das Ergebnis ist ein anderes. Ändern Sie die Regel oder die Erwartung.",
	}
	adviceScripts = text{
		"Google needs these files to see a page as visitors do. Allow them.",
		"Google braucht diese Dateien, um eine Seite so zu sehen wie ein Besucher. Erlauben Sie den Abruf.",
	}
	adviceData = text{
		"Google does not see what the page loads from there. Allow it if that is content. Tracking can stay blocked.",
		"Was die Seite von dort lädt, sieht Google nicht. Erlauben Sie den Abruf, wenn es Inhalt ist. Tracking kann gesperrt bleiben.",
	}
	adviceTarget = text{
		"Google is sent to a page that it is blocked from. After a redirect, Search Console reports the allowed URL as blocked. Allow the target, or make the URLs lead elsewhere.",
		"Google wird zu einer Seite geschickt, die es nicht lesen darf. Nach einer Weiterleitung meldet die Search Console die erlaubte URL als blockiert. Erlauben Sie das Ziel, oder verweisen Sie auf ein anderes.",
	}
	adviceRedirect = text{
		"The old address can stay in search, and passes nothing on to the new one. Allow it.",
		"Die alte Adresse kann in der Suche bleiben und gibt nichts an die neue weiter. Erlauben Sie sie.",
	}
	adviceCanonical = text{
		"Links to such a URL do not count for the canonical page. Allow it.",
		"Links auf eine solche URL zählen nicht für die kanonische Seite. Erlauben Sie sie.",
	}
	adviceCanonicalOfQuery = text{
		"For filters and sorting that is usually meant. It matters only where other sites link to these URLs.",
		"Bei Filtern und Sortierungen ist das meist gewollt. Wichtig ist es nur, wenn andere Websites auf diese URLs verlinken.",
	}
	adviceMidWord = text{
		"A rule also matches where an address goes on after its text. If only a folder is meant, end the rule with a slash.",
		"Eine Regel passt auch, wenn die Adresse nach ihrem Text weitergeht. Ist nur ein Verzeichnis gemeint, beenden Sie die Regel mit einem Schrägstrich.",
	}
	adviceNoindex = text{
		"Google never fetches these pages, so it never sees their noindex, and any that are listed can stay so. To get those out of search, allow crawling until they are gone. If none are listed, leave the block.",
		"Google ruft diese Seiten nie ab und sieht das noindex deshalb nicht; was schon gelistet ist, kann es bleiben. Erlauben Sie in dem Fall das Crawlen, bis die Seiten aus der Suche verschwunden sind. Ist nichts gelistet, kann die Sperre bleiben.",
	}
	adviceOnePosition = text{
		"The first parameter of a URL follows a ?, and all others follow an &. It takes a rule for each.",
		"Der erste Parameter einer URL steht nach einem ?, alle weiteren nach einem &. Beide Fälle brauchen eine Regel.",
	}
	adviceByCase = text{
		"Rules tell capitals from small letters. If these URLs are meant too, they need a rule in their own spelling.",
		"Regeln unterscheiden Groß- und Kleinbuchstaben. Sind diese URLs auch gemeint, brauchen sie eine Regel in ihrer Schreibweise.",
	}
	adviceBySlash = text{
		"With and without the slash, they are two URLs. If both are meant, add a rule for the other.",
		"Mit und ohne Schrägstrich sind es zwei URLs. Sind beide gemeint, ergänzen Sie eine Regel für die andere.",
	}
	adviceByLanguage = text{
		"A rule is matched from the start of the path. If every language is meant, add it again with /* in front.",
		"Eine Regel gilt ab dem Anfang des Pfads. Sind alle Sprachen gemeint, ergänzen Sie sie noch einmal mit /* davor.",
	}
	adviceImages = text{
		"Google cannot show them when it renders a page, nor in image search unless Googlebot-Image has rules of its own. Allow them if they are part of the content.",
		"Google kann sie beim Darstellen einer Seite nicht laden, und in der Bildersuche nur, wenn Googlebot-Image eigene Regeln hat. Erlauben Sie den Abruf, wenn sie zum Inhalt gehören.",
	}
	adviceFavicon = text{
		"Googlebot-Image is blocked from it, so search results show no icon for the site. Allow it.",
		"Googlebot-Image darf es nicht abrufen; in den Suchergebnissen fehlt deshalb das Symbol der Website. Erlauben Sie es.",
	}
	advicePreview = text{
		"Twitterbot reportedly obeys robots.txt, so a link that is shared on X gets no picture. Allow it.",
		"Twitterbot hält sich Berichten zufolge an die robots.txt; ein Link, der auf X geteilt wird, bleibt dann ohne Bild. Erlauben Sie es.",
	}
	adviceIgnored = text{
		"The file may have been different then, and anyone can use a crawler’s name. If it goes on, only the server or a firewall can keep it out.",
		"Die Datei kann damals anders gelautet haben, und jeder kann den Namen eines Crawlers benutzen. Geht es weiter, hilft nur eine Sperre im Server oder in der Firewall.",
	}
	adviceIgnoredByObedient = text{
		"Its operator says that it obeys, so the file was probably different then, or someone else used its name. Where addresses could be checked, requests from unlisted ones are left out.",
		"Laut Betreiber hält er sich daran. Wahrscheinlich lautete die Datei damals anders, oder jemand hat seinen Namen benutzt. Wo sich Adressen prüfen ließen, zählen Abrufe von nicht gelisteten nicht mit.",
	}
	adviceCloudflare = text{"Crawlers read them like any others, but you cannot edit them.", "Crawler lesen sie wie alle anderen, aber bearbeiten lassen sie sich nicht."}
	adviceAIPartly   = text{"The rest of the site stays open.", "Der Rest der Website bleibt offen."}
	adviceNoSitemap  = text{
		"A Sitemap line tells all search engines where the list of pages is. It is optional.",
		"Eine Sitemap-Zeile sagt allen Suchmaschinen, wo die Liste der Seiten liegt. Pflicht ist die Zeile nicht.",
	}
	adviceNeedless = text{"No verdict changes if such a rule is removed.", "Kein Ergebnis ändert sich, wenn so eine Regel entfernt wird."}
)

var (
	saysVideo   = text{"Line %[1]d blocks a page’s video for Googlebot-Video.", "Zeile %[1]d sperrt das Video einer Seite für Googlebot-Video."}
	adviceVideo = text{"Google shows a video in search only if it may fetch the file.", "Google zeigt ein Video nur dann in der Suche, wenn es die Datei abrufen darf."}
)

var (
	saysReported   = text{"Line %d still blocks %s from Search Console’s list.", "Zeile %d sperrt weiterhin %s aus der Liste der Search Console."}
	adviceReported = text{
		"Allow those that should be in Google. For the others, such as a cart, nothing needs doing.",
		"Erlauben Sie die, die bei Google erscheinen sollen. Bei den übrigen, etwa einem Warenkorb, ist nichts zu tun.",
	}
	saysReportedIndexed   = text{"Line %d still blocks %s that Google has indexed all the same.", "Zeile %d sperrt weiterhin %s, die Google trotzdem indexiert hat."}
	adviceReportedIndexed = text{
		"Google lists them without having read them. Allow them either way, and give those that should not be in Google a noindex.",
		"Google listet sie, ohne sie gelesen zu haben. Erlauben Sie sie in jedem Fall, und geben Sie denen ein noindex, die nicht bei Google erscheinen sollen.",
	}
	saysReportedAllowed   = text{"The file now allows %[2]s that Search Console reports as blocked.", "Die Datei erlaubt jetzt %[2]s, die die Search Console als blockiert meldet."}
	adviceReportedAllowed = text{
		"Most likely Google went by an older, cached file: it keeps one for up to 24 hours, and the report shows its last visit. Or the URL redirects to a blocked one. Open it, and test the address that you end up at.",
		"Wahrscheinlich galt für Google eine ältere, zwischengespeicherte Datei: Google behält sie bis zu 24 Stunden, und der Bericht zeigt den letzten Besuch. Oder die URL leitet auf eine gesperrte weiter. Rufen Sie sie auf und testen Sie die Adresse, bei der Sie landen.",
	}
)
