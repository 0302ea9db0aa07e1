package findings

import "github.com/robotsplayground/robots-playground/internal/audit/hosts"

var (
	reachOfBoth = [...]text{
		hosts.Open:         {"Google and Bing can crawl this site.", "Google und Bing können diese Website crawlen."},
		hosts.HomeClosed:   {"Google and Bing can crawl this site, but not its home page.", "Google und Bing können diese Website crawlen, aber nicht die Startseite."},
		hosts.MostlyClosed: {"Google and Bing are locked out of this site, with a few exceptions.", "Google und Bing sind von dieser Website ausgesperrt, bis auf wenige Ausnahmen."},
		hosts.Closed:       {"Google and Bing are locked out of this whole site.", "Google und Bing sind von der ganzen Website ausgesperrt."},
	}
	reachOfOne = [...]text{
		hosts.Open:         {"%s can crawl this site.", "%s kann diese Website crawlen."},
		hosts.HomeClosed:   {"%s can crawl this site, but not its home page.", "%s kann diese Website crawlen, aber nicht die Startseite."},
		hosts.MostlyClosed: {"%s is locked out of this site, with a few exceptions.", "%s ist von dieser Website ausgesperrt, bis auf wenige Ausnahmen."},
		hosts.Closed:       {"%s is locked out of this whole site.", "%s ist von der ganzen Website ausgesperrt."},
	}
	extentNames = [...]text{
		hosts.Open:         {"open", "offen"},
		hosts.HomeClosed:   {"home page blocked", "Startseite gesperrt"},
		hosts.MostlyClosed: {"closed with exceptions", "gesperrt mit Ausnahmen"},
		hosts.Closed:       {"closed", "gesperrt"},
	}
	onlyWithEdit  = text{"with your edit: %s", "mit Ihrer Änderung: %s"}
	bothHostsOpen = text{"Google and Bing can crawl both hosts.", "Google und Bing können beide Hosts crawlen."}
	allHostsOpen  = text{"Google and Bing can crawl all %d hosts.", "Google und Bing können alle %d Hosts crawlen."}
	someHostsOpen = text{"Google and Bing can crawl %d of %d hosts.", "Google und Bing können %d von %d Hosts crawlen."}
	reachUnknown  = text{"It is not known whether Google and Bing can crawl %s.", "Ob Google und Bing %s crawlen können, ist nicht bekannt."}
	thisSite      = text{"this site", "diese Website"}
	theseHosts    = text{"these %d hosts", "diese %d Hosts"}
	isExample     = text{"This is an example.", "Das ist ein Beispiel."}
	withEdit      = text{"With your edit: %s", "Mit Ihrer Änderung: %s"}
	asIntended    = text{"%s, as intended.", "%s, wie beabsichtigt."}
	rulesAdmitBut = text{"The rules here allow Google and Bing, but:", "Die Regeln hier lassen Google und Bing zu, aber:"}
	causeIsLine   = text{"The cause is line %d.", "Die Ursache ist Zeile %d."}
	causeIsStatus = text{"Its robots.txt answers with status %d.", "Die robots.txt antwortet mit Status %d."}
)

var (
	fileNoun           = nounOf("file", "files", "Datei", "Dateien")
	lineNoun           = nounOf("line of the list is", "lines of the list are", "Zeile der Liste ist", "Zeilen der Liste sind")
	findingNoun        = nounOf("finding is", "findings are", "Befund ist", "Befunde sind")
	sitemapNoun        = nounOf("sitemap", "sitemaps", "Sitemap", "Sitemaps")
	thisFile           = text{"this file", "dieser Datei"}
	replyWithoutFile   = text{"the site’s reply (status %d, no robots.txt)", "der Rückmeldung der Website (Status %d, keine robots.txt)"}
	inFileAlone        = text{"in %s; no URLs were tested", "in %s; URLs wurden nicht getestet"}
	inFileAndURLs      = text{"in %s and %s", "in %s und %s"}
	besideForeign      = text{"%s (set aside: %s on other hosts)", "%s (außen vor: %s auf anderen Hosts)"}
	nothingFound       = text{"No problem found %s.", "Kein Problem gefunden %s."}
	acceptedAsIntended = text{"%s accepted as intended.", "%s als beabsichtigt markiert."}
	notCounted         = text{"Not counted: the figures of %s.", "Nicht mitgezählt: die Zahlen aus %s."}

	gapOtherHost   = text{"Not checked: %s whose host is not chosen, or has no robots.txt here yet.", "Nicht geprüft: %s, deren Host nicht gewählt ist oder hier noch keine robots.txt hat."}
	gapUnloaded    = text{"Not checked: the current robots.txt of %s.", "Nicht geprüft: die aktuelle robots.txt von %s."}
	gapInvalid     = text{"Not checked: %s no URL.", "Nicht geprüft: %s keine URL."}
	gapUnconfirmed = text{"Not settled: where the URLs are in %s.", "Ungeklärt: wo die URLs in %s stehen."}
	gapUntested    = text{"Not checked: %s with a URL that was not tested.", "Nicht geprüft: %s mit einer URL, die nicht getestet wurde."}
	gapDoubted     = text{"Not settled: %s, allowed as written and blocked in another reading.", "Ungeklärt: %s, so wie geschrieben erlaubt und anders gelesen gesperrt."}
	gapAbsent      = text{"Not checked: %s, which stayed with the sender.", "Nicht geprüft, weil beim Absender geblieben: %s."}
	gapPending     = text{"The list is still being checked.", "Die Liste wird noch geprüft."}
	gapExample     = text{
		"The file here is an example, and says nothing about the URLs of %s. Load or paste that site’s robots.txt.",
		"Die Datei hier ist ein Beispiel und sagt nichts über die URLs von %s. Laden Sie die robots.txt dieser Website, oder fügen Sie sie ein.",
	}
	gapLetters = text{
		"Not settled: whether %s was read in the right encoding. With other letters, a rule may block %s.",
		"Ungeklärt: ob %s in der richtigen Kodierung gelesen wurde. Mit anderen Buchstaben könnte eine Regel %s sperren.",
	}
	gapWhoseFile = text{
		"Whose file is this? Its Sitemap line names %s, but the URLs are on %s.",
		"Wessen Datei ist das? Ihre Sitemap-Zeile nennt %s, die URLs liegen aber auf %s.",
	}
	gapFileUnknown = text{
		"Not checked: whether the crawlers in the log obeyed. For that, load the robots.txt that they read: the text here is only your edit.",
		"Nicht geprüft: ob sich die Crawler im Log an die Datei gehalten haben. Laden Sie dazu die robots.txt, die sie gelesen haben; hier steht nur Ihre geänderte Fassung.",
	}
	gapUnsplit = text{
		"Not checked: which host gave the statuses in %s. Remove that log, and import it again.",
		"Nicht geprüft: von welchem Host die Statuscodes in %s stammen. Entfernen Sie dieses Log, und importieren Sie es erneut.",
	}
	gapLint = text{
		"Not checked: whether every rule has an effect. The file is too complex for that. Verdicts are not affected.",
		"Nicht geprüft: ob jede Regel wirkt. Dafür ist die Datei zu komplex. Die Ergebnisse der URLs betrifft das nicht.",
	}
)

var (
	resourcesElsewhere = text{"Some CSS, scripts or images are blocked on %s.", "Einige CSS-Dateien, Skripte oder Bilder sind auf %s gesperrt."}
	foreignUnchecked   = text{"Left out: %s on other hosts, which pages may need.", "Außen vor: %s auf anderen Hosts, die Seiten brauchen könnten."}
	followsGroup       = text{"%s follows the group at", "%s folgt der Gruppe ab"}
	followsNoGroup     = text{"No group applies to %s.", "Für %s gilt keine Gruppe."}
	resourcesBlocked   = text{"Some of the CSS, scripts or images that pages need are blocked.", "Ein Teil der CSS-Dateien, Skripte oder Bilder, die Seiten brauchen, ist gesperrt."}
	resourcesOfClosed  = text{
		"Google is blocked from the pages, and so has no use for their CSS, scripts and images.",
		"Google darf die Seiten nicht laden und kann daher auch mit deren CSS, Skripten und Bildern nichts anfangen.",
	}
	resourcesFine = text{
		"Nothing that was checked points to blocked CSS, scripts or images.",
		"Nichts von dem Geprüften deutet auf gesperrte CSS-Dateien, Skripte oder Bilder hin.",
	}
	namesSitemaps    = text{"The file names %s.", "Die Datei nennt %s."}
	noneNamed        = text{"None is named.", "Es ist keine genannt."}
	noFileForSitemap = text{"Crawlers get no file that could name one.", "Crawler erhalten keine Datei, die eine nennen könnte."}
	noExpectations   = text{
		"None are set. An expectation says that a URL must be allowed, or must be blocked.",
		"Es sind keine festgelegt. Eine Erwartung sagt, dass eine URL erlaubt oder gesperrt sein muss.",
	}
	someBroken = text{"Not met: %s of %s.", "Nicht erfüllt: %s von %s."}
	allMet     = text{"All are met (%s).", "Alle sind erfüllt (%s)."}
)

var (
	aiOpen         = text{"All AI crawlers that we know may read the whole site.", "Alle KI-Crawler, die wir kennen, dürfen die ganze Website lesen."}
	aiMostlyOpen   = text{"The AI crawlers that we know may read the site, with exceptions.", "Die KI-Crawler, die wir kennen, dürfen die Website lesen, mit Ausnahmen."}
	aiClosed       = text{"All AI crawlers that we know are asked to stay out.", "Alle KI-Crawler, die wir kennen, sollen der Website fernbleiben."}
	aiMostlyClosed = text{
		"Most AI crawlers that we know are asked to stay out of all or most of the site.",
		"Die meisten KI-Crawler, die wir kennen, sollen der Website ganz oder größtenteils fernbleiben.",
	}
	aiMixed   = text{"Some AI crawlers are asked to stay out of the site, or of parts of it.", "Einige KI-Crawler sollen der Website oder Teilen davon fernbleiben."}
	aiUnknown = text{"The file is too complex to sum up what AI crawlers may read.", "Die Datei ist zu komplex, um zusammenzufassen, was KI-Crawler lesen dürfen."}

	// Each takes the crawlers, and then an example.
	shareSentences = [...]text{
		readsNothing:     {"Closed to %[1]s.", "Gesperrt für %[1]s."},
		readsExceptions:  {"Closed to %s, except for parts such as %s.", "Gesperrt für %s, bis auf Teile wie %s."},
		readsLessThanAny: {"Partly closed to %s: they are blocked from parts that others may read, such as %s.", "Teils gesperrt für %s: Für sie sind Teile gesperrt, die andere lesen dürfen, etwa %s."},
		readsMost:        {"Open to %s, except for parts such as %s.", "Offen für %s, bis auf Teile wie %s."},
		readsAll:         {"Open to %[1]s.", "Offen für %[1]s."},
		readsUnknown:     {"Too complex to tell for %[1]s.", "Zu komplex für eine Aussage über %[1]s."},
	}
	exampleOfOne     = text{"%s (for %s)", "%s (für %s)"}
	ownWayWithStatus = text{
		"By the operator’s word or by reports, status %[2]d has another effect on %[1]s than the standard says. For the others we assume the standard.",
		"Laut Betreiber oder Berichten wirkt Status %[2]d auf %[1]s anders, als der Standard sagt. Für die anderen nehmen wir den Standard an.",
	}
	starDoesNotCount = text{
		"The rules for * do not count for %s, and no other rules in the file do.",
		"Die Regeln für * gelten nicht für %s, und eigene stehen nicht in der Datei.",
	}
	objectsToTraining = text{"The file also asks everyone not to use the site for AI training.", "Die Datei bittet außerdem alle, die Website nicht für KI-Training zu nutzen."}

	stanceOpen         = text{"allowed", "erlaubt"}
	stanceMostlyOpen   = text{"allowed with exceptions", "erlaubt mit Ausnahmen"}
	stancePartly       = text{"partly blocked", "teils gesperrt"}
	stanceSome         = text{"blocked for %s", "gesperrt für %s"}
	stanceSomeMostly   = text{"blocked with exceptions for %s", "gesperrt mit Ausnahmen für %s"}
	stanceMostlyClosed = text{"blocked with exceptions", "gesperrt mit Ausnahmen"}
	stanceClosed       = text{"blocked", "gesperrt"}
	stanceUnknown      = text{"not known", "nicht bekannt"}
	stanceByStatus     = text{"%s; own rule for this status: %s", "%s; eigene Regel für diesen Status: %s"}
)
