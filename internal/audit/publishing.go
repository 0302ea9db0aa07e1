package audit

import (
	"cmp"
	"slices"

	"github.com/robotsplayground/robots-playground/robots"
)

// Publishing says how an edited file gets onto its site.
type Publishing struct {
	// Steps is empty where the platform lets nobody edit the file. Caveats then says so.
	Steps   []Step
	Caveats []string
	// TakesFile says that the text itself is what is published, and not code that writes it.
	TakesFile bool
}

// A Step is one thing to do, with the code that it takes, or "".
type Step struct{ Says, Code string }

var (
	takeTheText = text{"Copy the new text, or download it as a file.", "Kopieren Sie den neuen Text, oder laden Sie ihn als Datei herunter."}
	putInRoot   = text{
		"The file belongs in the site’s root folder, so that it is at %s/robots.txt. Use your host’s file manager or FTP, or ask whoever looks after the site.",
		"Die Datei gehört ins Stammverzeichnis der Website, sodass sie unter %s/robots.txt liegt. Nutzen Sie den Dateimanager Ihres Hosters oder FTP, oder fragen Sie, wer die Website betreut.",
	}
	replaceAndSave = text{
		"Replace the old text with the new one, and save. If the site has a cache, empty it.",
		"Ersetzen Sie dort den alten Text durch den neuen und speichern Sie. Hat die Website einen Cache, leeren Sie ihn.",
	}
	leavesOutCloudflare = text{
		"Publish only your own part, without Cloudflare’s lines. Cloudflare adds them again.",
		"Veröffentlichen Sie nur Ihren eigenen Teil, ohne Cloudflares Zeilen. Cloudflare fügt sie wieder hinzu.",
	}
	cloudflareWasEdited = text{"You have changed lines of Cloudflare’s, which publishing cannot do. %s", "Sie haben Zeilen von Cloudflare geändert; das lässt sich nicht veröffentlichen. %s"}
)

// PublishingOver returns the steps that put the site's file in the place of the live one.
func (s *Site) PublishingOver(live *robots.File, l robots.Language) (p Publishing) {
	name := live.Platform()
	switch name {
	case "Squarespace":
		return Publishing{Caveats: []string{looksLike.In(l, name, editedIn[name])}}
	case "Shopify":
		p = shopifyPublishing(robots.Parse(OwnPart(live)), robots.Parse(OwnPart(s.File)), l)
	default:
		where := putInRoot.In(l, cmp.Or(s.origin, "https://example.com"))
		if name != "" {
			where = looksLike.In(l, name, editedIn[familyOf(name)])
		}
		p = Publishing{Steps: []Step{{Says: takeTheText.In(l)}, {Says: where}, {Says: replaceAndSave.In(l)}}, TakesFile: true}
	}
	before, after := live.CloudflareLines(), s.File.CloudflareLines()
	if after.Last > 0 && p.TakesFile {
		p.Caveats = append(p.Caveats, leavesOutCloudflare.In(l))
	}
	if before.Last > 0 && after.Last > 0 && !slices.Equal(linesIn(live, before), linesIn(s.File, after)) {
		p.Caveats = append(p.Caveats, cloudflareWasEdited.In(l, cloudflareSwitch(live, before)))
	}
	return p
}

func linesIn(f *robots.File, part robots.LineRange) (lines []string) {
	for number := part.First; number <= part.Last; number++ {
		lines = append(lines, f.Line(number))
	}
	return lines
}

var (
	liveBlocks = text{"The live file blocks URLs such as %[2]s for %[1]s, and your text allows them.", "Die Live-Datei sperrt URLs wie %[2]s für %[1]s; Ihr Text erlaubt sie."}
	liveAllows = text{"The live file allows URLs such as %[2]s for %[1]s, and your text blocks them.", "Die Live-Datei erlaubt URLs wie %[2]s für %[1]s; Ihr Text sperrt sie."}
	liveStatus = text{"The site answers with status %[2]d.", "Die Website antwortet mit Status %[2]d."}
)

// Unpublished says how what a site serves differs from the text that was meant for it. It says nothing where
// it is proved that no crawler can tell.
func Unpublished(meant, live *Site, l robots.Language) []string {
	sentences := Compare(meant, live, nil).sentences(wording{liveStatus, liveBlocks, liveAllows}, meant.Status(), live.Status(), l)
	if live.Status() >= 300 { // the status comes first, and explains the rest
		return sentences[:min(len(sentences), 1)]
	}
	return sentences
}
