package cli

import (
	"github.com/robotsplayground/robots-playground/internal/audit/findings"
	"github.com/robotsplayground/robots-playground/internal/headings"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
)

type text = phrase.Text

type noun = phrase.Noun

// Usage describes the commands.
var Usage = text{`robots-playground                       serves the playground; -h lists its flags
robots-playground check ROBOTS [URL…]   may these URLs be crawled?
robots-playground lint  ROBOTS…         finds mistakes
robots-playground diff  OLD NEW         proves what changes, for every URL and crawler
robots-playground test  ROBOTS CHECKS   holds a file to the expectations in a checks file
robots-playground audit ROBOTS…         prints the page's findings for files or live sites

ROBOTS, OLD and NEW are a path, - for standard input, or an http(s) address.

  --urls FILE       check, diff, audit: a list, a CSV or TSV table, a sitemap or a feed
  --encoding NAME   check, diff, test, audit: that of lists and checks without a BOM (utf-8 unless given)
  --crawler NAME    check (Googlebot unless given), diff (all unless given); repeatable
  --site ADDRESS    check, diff, test, audit: URLs of other sites are out of scope; repeatable
  --strict          lint, check, audit: a warning, a doubt or anything unchecked fails too
  --snapshots DIR   audit: keeps each file there, and fails on a change since the last run
  --only-new        audit, with --snapshots: prints and fails only for changes and new findings
  --sites FILE      audit: a list of the sites’ addresses; repeatable
  --ignore CODE     lint, test, audit: leaves out these findings; repeatable
  --trust-status    crawlers get the same 4xx from a site as this program does
  --dialect NAME    google, rfc9309 or 1994, in the place of each crawler's own
  --format NAME     text, json or github; for diff, test and audit also markdown
  --lang NAME       en or de

The exit code is 0 if all is well, 1 if not, and 2 if the command could not run.
`, `robots-playground                       startet den Playground; -h nennt seine Optionen
robots-playground check ROBOTS [URL…]   dürfen diese URLs gecrawlt werden?
robots-playground lint  ROBOTS…         findet Fehler
robots-playground diff  ALT NEU         beweist, was sich ändert, für jede URL und jeden Crawler
robots-playground test  ROBOTS CHECKS   prüft eine Datei gegen die Erwartungen einer Prüfdatei
robots-playground audit ROBOTS…         nennt die Befunde der Seite für Dateien oder Websites

ROBOTS, ALT und NEU sind ein Pfad, - für die Standardeingabe oder eine http(s)-Adresse.

  --urls DATEI      check, diff, audit: eine Liste, eine CSV- oder TSV-Tabelle, eine Sitemap oder ein Feed
  --encoding NAME   check, diff, test, audit: Kodierung von Listen und Prüfdateien ohne BOM (sonst utf-8)
  --crawler NAME    check (sonst Googlebot), diff (sonst alle); wiederholbar
  --site ADRESSE    check, diff, test, audit: URLs anderer Websites werden nicht entschieden; wiederholbar
  --strict          lint, check, audit: auch eine Warnung, ein Zweifel oder Ungeprüftes schlägt fehl
  --snapshots PFAD  audit: bewahrt jede Datei in diesem Ordner auf und schlägt bei einer Änderung fehl
  --only-new        audit, mit --snapshots: nur Änderungen und neue Befunde werden genannt und schlagen fehl
  --sites DATEI     audit: eine Liste mit den Adressen der Websites; wiederholbar
  --ignore CODE     lint, test, audit: lässt diese Befunde weg; wiederholbar
  --trust-status    Crawler bekommen von einer Website denselben 4xx-Status wie dieses Programm
  --dialect NAME    google, rfc9309 oder 1994, statt der Lesart des jeweiligen Crawlers
  --format NAME     text, json oder github; für diff, test und audit auch markdown
  --lang NAME       en oder de

Der Exit-Code ist 0, wenn alles stimmt, sonst 1, und 2, wenn der Befehl nicht laufen konnte.
`}

// Grammar.
var (
	verbatim        = text{"%s", "%s"}
	aboutFile       = text{"%s: %s", "%s: %s"}
	atLine          = text{"Line %d: %s", "Zeile %d: %s"}
	urlNoun         = noun{text{"URL", "URL"}, text{"URLs", "URLs"}}
	expectationNoun = noun{text{"expectation", "Erwartung"}, text{"expectations", "Erwartungen"}}
	severityNouns   = [...]noun{
		robots.Info:    {text{"note", "Hinweis"}, text{"notes", "Hinweise"}},
		robots.Warning: {text{"warning", "Warnung"}, text{"warnings", "Warnungen"}},
		robots.Error:   {text{"error", "Fehler"}, text{"errors", "Fehler"}},
	}
)

// Why a command could not run.
var (
	seeUsage         = text{"%s -h lists the commands and flags.", "%s -h --lang de nennt die Befehle und Optionen."}
	noCommand        = text{"The first word must be check, lint, diff, test or audit.", "Das erste Wort muss check, lint, diff, test oder audit sein."}
	flagDoesNotApply = text{"%s takes no --%s.", "%s kennt kein --%s."}
	argumentsOf      = map[string]text{
		"check": {"check takes a robots.txt, and URLs or --urls.", "check erwartet eine robots.txt und URLs oder --urls."},
		"lint":  {"lint takes a robots.txt.", "lint erwartet eine robots.txt."},
		"audit": {"audit takes a robots.txt, a site’s address or --sites.", "audit erwartet eine robots.txt, die Adresse einer Website oder --sites."},
		"diff":  {"diff takes the old robots.txt and the new one.", "diff erwartet die alte und die neue robots.txt."},
		"test":  {"test takes a robots.txt and a checks file.", "test erwartet eine robots.txt und eine Prüfdatei."},
	}
	noSuchFile = text{
		"There is no such file. The address of a site starts with https://.",
		"Diese Datei gibt es nicht. Die Adresse einer Website beginnt mit https://.",
	}
	stdinTwice = text{"It can stand for only one argument.", "Sie kann nur für ein Argument stehen."}
	isAFile    = text{
		"%s is a file. Name a list with --urls, and give a checks file to test.",
		"%s ist eine Datei. Eine Liste nennen Sie mit --urls, eine Prüfdatei gehört zu test.",
	}
	overLimit    = text{"It is over the limit of %d MB.", "Das überschreitet die Grenze von %d MB."}
	notAnAddress = text{"That is not a web address.", "Das ist keine Webadresse."}
	answersWith  = text{"The site answers with status %d.", "Die Website antwortet mit Status %d."}
	timedOut     = text{"The site did not finish answering within 20 seconds.", "Die Website hat nicht innerhalb von 20 Sekunden fertig geantwortet."}
	badEncoding  = text{
		"The answer cannot be unpacked: its Content-Encoding (%s) is unknown, or its content is damaged.",
		"Die Antwort lässt sich nicht entpacken: Ihr Content-Encoding (%s) ist unbekannt, oder ihr Inhalt ist beschädigt.",
	}
	unreachable   = text{"The site gave no complete answer (%s).", "Die Website hat nicht vollständig geantwortet (%s)."}
	withoutAnswer = text{
		"%s A crawler that gets no answer stays away from the whole site, or goes by an older copy of the file.",
		"%s Ein Crawler, der keine Antwort bekommt, meidet die ganze Website oder hält sich an eine ältere Kopie der Datei.",
	}
	refused = text{
		"%s That says nothing about what crawlers get. Save the file from a browser, and name that copy.",
		"%s Was Crawler bekommen, sagt das nicht. Speichern Sie die Datei aus einem Browser, und nennen Sie diese Kopie.",
	}
	refusedPlainly = text{
		"%s That says nothing about what crawlers get. If they get this status too, add --trust-status.",
		"%s Was Crawler bekommen, sagt das nicht. Bekommen sie denselben Status, ergänzen Sie --trust-status.",
	}
	isUTF8Already = text{
		"This text is UTF-8, and --encoding would garble its letters. Save all lists as UTF-8, and leave the flag out.",
		"Dieser Text ist UTF-8, und --encoding würde seine Buchstaben verfälschen. Speichern Sie alle Listen als UTF-8, und lassen Sie die Option weg.",
	}
	checkLetters = text{
		"%s: Check the letters in these words: %s. If they are wrong, name another --encoding. If they are right, save the file as UTF-8 to settle it.",
		"%s: Prüfen Sie die Buchstaben in diesen Wörtern: %s. Sind sie falsch, nennen Sie mit --encoding eine andere Kodierung. Stimmen sie, speichern Sie die Datei als UTF-8, dann ist das geklärt.",
	}
	notUTF8 = text{
		"This text is not UTF-8. Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.",
		"Dieser Text ist kein UTF-8. Speichern Sie die Datei als UTF-8, oder nennen Sie ihre Kodierung, etwa mit --encoding windows-1252.",
	}
	notAList = text{
		"This is an archive, a workbook or a document. Unpack it, or save it as CSV or as text with one URL on each line.",
		"Das ist ein Archiv, eine Arbeitsmappe oder ein Dokument. Entpacken Sie die Datei, oder speichern Sie sie als CSV oder als Text mit einer URL pro Zeile.",
	}
	notOneURL = text{
		"“%s” is not one URL. A list has one on each line. A table needs a heading such as “URL”, and all its columns in each row.",
		"„%s“ ist keine einzelne URL. Eine Liste hat eine pro Zeile. Eine Tabelle braucht eine Überschrift wie „URL“ und in jeder Zeile alle Spalten.",
	}
	lineTooLong  = text{"A line is over the limit of 1 MB.", "Eine Zeile überschreitet die Grenze von 1 MB."}
	noURLsInFile = text{"There are no URLs in it.", "Darin stehen keine URLs."}
	sitemapIndex = text{
		"This is an index of sitemaps. Name each of them with --urls.",
		"Das ist ein Index von Sitemaps. Nennen Sie jede davon mit --urls.",
	}
	notASitemap = text{"This is not a sitemap: it starts with <%s>.", "Das ist keine Sitemap: Sie beginnt mit <%s>."}
	brokenXML   = text{"The XML is damaged or incomplete (%s).", "Das XML ist beschädigt oder unvollständig (%s)."}
)

// Notes.
var (
	emptyFile = text{"%s is empty, so it allows everything.", "%s ist leer und erlaubt daher alles."}
	notAtRoot = text{
		"%s is read as a copy. Crawlers look only at /robots.txt, at the root of a site.",
		"%s wird als Kopie gelesen. Crawler beachten nur /robots.txt, im Stammverzeichnis einer Website.",
	}
	unknownCrawler = text{
		"“%s” is not in the catalogue. It is assumed to follow RFC 9309; check its spelling.",
		"„%s“ steht nicht im Katalog. Angenommen wird, dass er RFC 9309 folgt; prüfen Sie die Schreibweise.",
	}
	mayNotObey = text{"%s is not known to obey robots.txt in every case.", "Es ist nicht bekannt, dass %s die robots.txt immer befolgt."}
	useSite    = text{
		"Some URLs are on another site. If this is a copy of that site, name the original with --site.",
		"Einige URLs liegen auf einer anderen Website. Ist dies eine Kopie davon, nennen Sie das Original mit --site.",
	}
	seeLint = text{"lint finds %s in %s, which may say why.", "lint findet %s in %s; dort steht vielleicht der Grund."}
)

// Results.
var (
	verdicts = [...]text{
		robots.Invalid:    {"Invalid", "Ungültig"},
		robots.Allowed:    {"Allowed", "Erlaubt"},
		robots.Blocked:    {"Blocked", "Gesperrt"},
		robots.OutOfScope: {"Other site", "Andere Website"},
	}
	reasons = [...]text{
		robots.ReasonBadURL:      {"not one http or https URL with nothing around it", "keine einzelne http- oder https-URL ohne weiteren Text"},
		robots.ReasonNoRule:      {"no rule matches", "keine Regel passt"},
		robots.ReasonNoGroup:     {"no group applies to this crawler", "keine Gruppe gilt für diesen Crawler"},
		robots.ReasonRobotsTxt:   {"robots.txt itself is always allowed", "die robots.txt selbst ist immer erlaubt"},
		robots.ReasonOtherOrigin: {"another scheme, host or port, with a robots.txt of its own", "anderes Schema, anderer Host oder Port, mit eigener robots.txt"},
	}
	byStatus       = text{"%s answers with status %d", "%s antwortet mit Status %d"}
	mayCrawl       = text{"%s may crawl %s of %s", "%s darf %s von %s crawlen"}
	onlyInEncoding = text{", %s of them only if --encoding is right", ", %s davon nur, wenn --encoding stimmt"}
	onlyAsWritten  = text{", %s of them only as written", ", %s davon nur so wie geschrieben"}
	notDecided     = text{"this file does not decide %s", "über %s entscheidet diese Datei nicht"}

	noFindings = text{"No problems found.", "Keine Probleme gefunden."}
	foundThese = text{"Found %s.", "%s gefunden."}
	toMend     = text{"To mend it: %s", "Abhilfe: %s"}

	notMet            = text{"not met", "nicht erfüllt"}
	expectationNotMet = text{"Expectation not met", "Erwartung nicht erfüllt"}
	unmetExpectation  = text{"%s must be %s for %s, but is %s (%s)", "%s muss für %[3]s %[2]s sein, ist aber %[4]s (%[5]s)"}
	states            = [...]text{
		robots.Invalid:    {"invalid", "ungültig"},
		robots.Allowed:    {"allowed", "erlaubt"},
		robots.Blocked:    {"blocked", "gesperrt"},
		robots.OutOfScope: {"on another site", "auf einer anderen Website"},
	}
	noError    = text{"no error", "keinen Fehler"}
	tested     = text{"%s: %s meets %s of %s, and has %s.", "%s: %s erfüllt %s von %s und hat %s."}
	testPassed = text{"Passed", "Bestanden"}
	testFailed = text{"Failed", "Nicht bestanden"}
)

// Differences.
var (
	newly = [...]text{
		robots.Allowed: {"Newly allowed for %s", "Neu erlaubt für %s"},
		robots.Blocked: {"Newly blocked for %s", "Neu gesperrt für %s"},
	}
	forExample        = text{"for example %s", "zum Beispiel %s"}
	before            = text{"before: %s", "vorher:  %s"}
	after             = text{"after:  %s", "nachher: %s"}
	everyCrawler      = text{"every crawler", "alle Crawler"}
	everyOtherCrawler = text{"every other crawler", "alle anderen Crawler"}
	exceptFor         = text{"%s, except %s", "%s, außer für %s"}
	nMore             = text{"%d more", "%d weitere"}
	moreChanges       = text{"There may be more kinds of change than are listed, for %s.", "Es kann mehr Arten von Änderungen geben als aufgeführt, für %s."}
	undecidedFor      = text{"Undecided for %s: the rules are too complex for a proof.", "Unentschieden für %s: Die Regeln sind zu komplex für einen Beweis."}
	sitemapAdded      = text{"Sitemap added: %s", "Sitemap hinzugefügt: %s"}
	sitemapRemoved    = text{"Sitemap removed: %s", "Sitemap entfernt: %s"}
	delayChanges      = text{"Crawl-delay for %s: %s before, %s after", "Crawl-delay für %s: vorher %s, nachher %s"}
	noDelay           = text{"none", "keines"}
	provedSame        = text{"Proved: nothing changes for any crawler.", "Bewiesen: Für keinen Crawler ändert sich etwas."}
	provedSameFor     = text{"Proved: nothing changes for %s.", "Bewiesen: Für %s ändert sich nichts."}
	newlyClosed       = text{
		"The files differ: %s bars Google or Bing from the whole site.",
		"Die Dateien unterscheiden sich: %s sperrt Google oder Bing von der ganzen Website aus.",
	}
	notProved         = text{"No change was found, but that there is none is not proved.", "Es wurde keine Änderung gefunden, aber dass es keine gibt, ist nicht bewiesen."}
	differBesideRules = text{"The files differ in their sitemaps or delays.", "Die Dateien unterscheiden sich in Sitemaps oder Pausen."}
	verdictsDiffer    = text{"The files differ in what may be crawled.", "Die Dateien unterscheiden sich darin, was gecrawlt werden darf."}
)

// Audits.
var (
	tooManyHosts  = text{"That is over the limit of %d sites.", "Das überschreitet die Grenze von %d Websites."}
	siteOfSeveral = text{"--site goes with one robots.txt only.", "--site passt nur zu einer einzelnen robots.txt."}
	hostStates    = [...]text{
		findings.Fine:      {"fine", "gut"},
		findings.Unchecked: {"unchecked", "ungeprüft"},
		findings.Warning:   {"warning", "Warnung"},
		findings.Error:     {"error", "Fehler"},
	}
	hostStatus   = text{"status %d", "Status %d"}
	hostBlocked  = text{"%s of %s blocked", "%s von %s gesperrt"}
	hostSilent   = text{"no answer", "keine Antwort"}
	hostRefused  = text{"refused", "abgewiesen"}
	nameTheseToo = text{
		"URLs on %s were not checked. Name those sites too.",
		"URLs auf %s wurden nicht geprüft. Nennen Sie auch diese Websites.",
	}
	oneFileForAll = text{
		"The URLs are on %s hosts, and all were held to this one file. Name its site with --site.",
		"Die URLs liegen auf %s Hosts und wurden alle an dieser einen Datei geprüft. Nennen Sie deren Website mit --site.",
	}
	filesRuleNothing = text{
		"Among several, a file decides no URL, since its site is not known. Give the sites’ addresses, or audit each file alone with --site.",
		"Unter mehreren entscheidet eine Datei über keine URL, weil ihre Website unbekannt ist. Nennen Sie die Adressen der Websites, oder prüfen Sie jede Datei einzeln mit --site.",
	}
)

// Lists of sites.
var (
	noSitesInFile = text{"There are no addresses in it.", "Darin stehen keine Adressen."}
	notASite      = text{
		"“%s” is not a site’s address. Put a # before a heading or a name.",
		"„%s“ ist keine Adresse einer Website. Setzen Sie vor eine Überschrift oder einen Namen ein #.",
	}
	oneSiteOrTwo = text{
		"With “%s”, this may be one address or two. Leave out the path, or put a space between the two.",
		"Mit „%s“ können das eine oder zwei Adressen sein. Lassen Sie den Pfad weg, oder setzen Sie ein Leerzeichen zwischen beide.",
	}
	notASiteWithLogin = text{
		"This is not a site’s address. Write a login as https://name:password@host.",
		"Das ist keine Adresse einer Website. Eine Anmeldung schreiben Sie als https://name:passwort@host.",
	}
)

// Snapshots.
var (
	onlyNewAlone     = text{"--only-new needs --snapshots.", "--only-new braucht --snapshots."}
	changedSinceLast = text{"changed since the last run", "seit dem letzten Lauf geändert"}
	newlyRefuses     = text{
		"The site now refuses our request, so changes to its robots.txt go unseen.",
		"Die Website weist unsere Anfrage jetzt ab, daher bleiben Änderungen an ihrer robots.txt unbemerkt.",
	}
	noEarlierFile  = text{"There is no earlier file to compare with.", "Es gibt keine frühere Datei zum Vergleichen."}
	asBeforeOutage = text{"The rules are as they were before the outage.", "Die Regeln sind dieselben wie vor dem Ausfall."}

	changedNoun     = noun{text{"file has", "Datei hat"}, text{"files have", "Dateien haben"}}
	haveChanged     = text{"%s changed since the last run.", "%s sich seit dem letzten Lauf geändert."}
	answeringNoun   = noun{text{"host answers", "Host antwortet"}, text{"hosts answer", "Hosts antworten"}}
	withOtherStatus = text{"%s with another status than at the last run.", "%s mit einem anderen Status als beim letzten Lauf."}
	notesTitle      = text{"Notes", "Hinweise"}
	refusingNoun    = noun{text{"host now refuses", "Host weist"}, text{"hosts now refuse", "Hosts weisen"}}
	refuseNewly     = text{"%s our request.", "%s unsere Anfrage jetzt ab."}
	findingNoun     = noun{text{"finding is", "Befund ist"}, text{"findings are", "Befunde sind"}}
	areNew          = text{"%s new.", "%s neu."}
	areKnown        = text{"%s already known.", "%s schon bekannt."}
	hostNoun        = noun{text{"host", "Host"}, text{"hosts", "Hosts"}}
	nothingNew      = text{"Nothing new on %s.", "Nichts Neues auf %s."}

	snapshotNoun      = noun{text{"snapshot", "Snapshot ließ"}, text{"snapshots", "Snapshots ließen"}}
	snapshotsNotRead  = text{"%s could not be read, so a change may be missing here.", "%s sich nicht lesen, daher kann hier eine Änderung fehlen."}
	snapshotsNotSaved = text{"%s could not be updated. Any others were.", "%s sich nicht aktualisieren. Alle übrigen sind aktuell."}
	newerSnapshot     = text{
		"It has version %d, which a newer release has written. Update this program.",
		"Die Datei hat Version %d und stammt von einer neueren Ausgabe. Aktualisieren Sie dieses Programm.",
	}
	damagedSnapshot = text{
		"It is damaged. Delete it: the next run goes by the files beside it.",
		"Die Datei ist beschädigt. Löschen Sie sie: Der nächste Lauf richtet sich nach den Dateien daneben.",
	}
)

// Tables.
var (
	noHeadings = text{
		"It has no headings, so “%s” may part its columns or belong to its URLs. Add a first line of headings, with “URL” above the URLs.",
		"Die Datei hat keine Überschriften, daher kann „%s“ Spalten trennen oder zu den URLs gehören. Ergänzen Sie eine erste Zeile mit Überschriften, mit „URL“ über den URLs.",
	}
	severalURLColumns = text{
		"Columns %s hold URLs, and no heading settles which to test. Give that one the heading “URL”, and rename or delete the others.",
		"Die Spalten %s enthalten URLs, und keine Überschrift klärt, welche zu prüfen ist. Geben Sie dieser die Überschrift „URL“, und benennen Sie die anderen um oder löschen Sie sie.",
	}
	withHeading = text{"%s (“%s”)", "%s („%s“)"}
	isALog      = text{"This is a server log. Import it in the page.", "Das ist ein Server-Log. Importieren Sie es auf der Seite."}
	openQuote   = text{
		"A quote opens a cell that runs into the next rows. Delete that quote, or save the table again as CSV.",
		"Ein Anführungszeichen öffnet eine Zelle, die in die nächsten Zeilen reicht. Löschen Sie es, oder speichern Sie die Tabelle erneut als CSV.",
	}
	tooManyCells = text{
		"This row has %d cells under %d headings, so its URL may be cut. Put quotes around a cell that holds the delimiter, or add the missing heading.",
		"Diese Zeile hat %d Zellen unter %d Überschriften, daher kann ihre URL abgeschnitten sein. Setzen Sie eine Zelle, die das Trennzeichen enthält, in Anführungszeichen, oder ergänzen Sie die fehlende Überschrift.",
	}
	strayURL = text{
		"Column %d holds “%s”, which would not be tested. Give that URL a row of its own, in column %d, or take it out of this cell.",
		"Spalte %d enthält „%s“, und diese URL würde nicht geprüft. Geben Sie ihr eine eigene Zeile, in Spalte %d, oder entfernen Sie sie aus dieser Zelle.",
	}
	visitsWithoutURL = text{
		"“%s” has visits but no URL, so its page would not be tested. Put its URL into column %d, or delete this line.",
		"„%s“ hat Besuche, aber keine URL; diese Seite würde nicht geprüft. Tragen Sie ihre URL in Spalte %d ein, oder löschen Sie diese Zeile.",
	}
	urlOutOfPlace = text{
		"“%s” has a URL that would not be tested. Give each URL a row, with nothing else in column %d, or delete this line.",
		"„%s“ enthält eine URL, die nicht geprüft würde. Geben Sie jeder URL eine Zeile, in deren Spalte %d nichts anderes steht, oder löschen Sie diese Zeile.",
	}
	urlAboveHeadings = text{
		"A URL above the headings would not be tested. Move it into the table, or put a # before this line.",
		"Eine URL über den Überschriften würde nicht geprüft. Verschieben Sie sie in die Tabelle, oder setzen Sie ein # vor diese Zeile.",
	}
	rowNoun     = noun{text{"row", "Zeile"}, text{"rows", "Zeilen"}}
	rowsLeftOut = text{
		"%s: Left out %s without a URL in column %d, starting at line %d.",
		"%s: %s ohne URL in Spalte %d ausgelassen, zuerst Zeile %d.",
	}
	cellNoun     = noun{text{"cell", "Zelle"}, text{"cells", "Zellen"}}
	takenAsWhole = text{
		"%s: Nothing in “%s” tells its decimal mark, so “%s” counts as %s.",
		"%s: Nichts in „%s“ verrät das Dezimalzeichen, daher zählt „%s“ als %s.",
	}
	cellsLeftOut = text{"%s: The sum of “%s” leaves out %s without a number.", "%s: Die Summe von „%s“ lässt %s ohne Zahl aus."}
)

// What a difference does to listed URLs.
var (
	weightNouns = map[headings.Meaning]noun{
		headings.Clicks:   {text{"click", "Klick"}, text{"clicks", "Klicks"}},
		headings.Sessions: {text{"session", "Sitzung"}, text{"sessions", "Sitzungen"}},
		headings.Views:    {text{"view", "Aufruf"}, text{"views", "Aufrufe"}},
		headings.Traffic:  {text{"visit", "Besuch"}, text{"visits", "Besuche"}},
	}
	weighing       = text{"%s (%s)", "%s (%s)"}
	ofYourURLs     = text{"%s of your URLs", "%s Ihrer URLs"}
	amongYourURLs  = text{"%s, among your URLs:", "%s, unter Ihren URLs:"}
	noListedChange = text{"For %s, no verdict changes in your list of %s.", "Für %s ändert sich in Ihrer Liste mit %s kein Ergebnis."}
	notCompared    = text{"Not compared: %s, invalid or on another site.", "Nicht verglichen: %s, ungültig oder auf einer anderen Website."}
)
