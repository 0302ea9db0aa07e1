package cli

import (
	"slices"
	"testing"
)

func TestCheckReadsThePagesEncodings(t *testing.T) {
	type list struct {
		File, Encoding string
		HasBOM         bool
		URLs           []string
	}
	for _, want := range decoded[[]list](t, sample(t, "encodings/expected.json")) {
		t.Run(want.File, func(t *testing.T) {
			folder := with("list", sample(t, "encodings/"+want.File))
			arguments := "check r.txt --urls list --format json"
			if want.Encoding != "" {
				expect(t, folder, arguments, CouldNotRun, "Line 1", "not UTF-8", "--encoding")
				expect(t, folder, arguments+" --encoding UTF-8", CouldNotRun, "not UTF-8")
				arguments += " --encoding " + want.Encoding
			}
			if want.HasBOM {
				arguments += " --encoding koi8-r" // which the BOM outranks
			}
			var urls []string
			for _, result := range decoded[[]printed](t, run(t, folder, arguments).out) {
				urls = append(urls, result.URL)
			}
			if !slices.Equal(urls, want.URLs) {
				t.Errorf("got %q, want %q", urls, want.URLs)
			}
		})
	}
}

func TestEncodingAppliesToChecksButNotToTheRobotsTxt(t *testing.T) {
	folder := files{
		"utf8.txt":   "User-agent: *\nDisallow: /żółć",
		"legacy.txt": "User-agent: *\nDisallow: /\xBF\xF3\xB3\xE6",
		"checks":     "Crawler: Googlebot\nMust-block: /\xBF\xF3\xB3\xE6",
	}
	expect(t, folder, "test utf8.txt checks", CouldNotRun, "Line 2", "--encoding")
	expect(t, folder, "test utf8.txt checks --encoding windows-1250", passed)
	expect(t, folder, "test legacy.txt checks --encoding windows-1250", failed)
	expect(t, with("list", "/café"), "check r.txt --urls list --encoding windows-1252", CouldNotRun, "is UTF-8")
	expect(t, folder, "test utf8.txt checks --encoding polish", CouldNotRun, "such as utf-8")
}

func TestALostLetterIsNeverAllowed(t *testing.T) {
	expect(t, with("list", "/gr\uFFFDe"), "check r.txt --urls list --format json", failed, `"invalid"`)
}

func TestAWrongEncodingIsNoAllClear(t *testing.T) {
	folder := files{
		"r":      "User-agent: *\nDisallow: /bücher/",
		"plain":  "User-agent: *\nDisallow: /b/",
		"mac":    "/a\n/c\n/b\x9Fcher/1\n/b\x9Fcher/2\n/gr\x9A\xA7e",
		"bom":    "\uFEFF/bächer/",
		"checks": "Crawler: Googlebot\nMust-allow: /b\x9Fcher/",
	}
	const wrong, sample = " --urls mac --encoding windows-1252", "mac: Check the letters in these words: bŸcher, grš§e."
	expect(t, folder, "check r"+wrong, passed, "2 of them only if --encoding is right", sample)
	expect(t, folder, "check r --strict"+wrong, failed)
	expect(t, folder, "audit r"+wrong, passed, "whether mac was read in the right encoding", "may block 2 URLs", sample)
	expect(t, folder, "audit r --strict"+wrong, failed)
	expect(t, folder, "diff r r"+wrong, passed, sample)
	expect(t, folder, "test r checks --encoding windows-1252", passed, "bŸcher.")

	expect(t, folder, "check r --urls mac --encoding macintosh", failed, "3 of 5 URLs.", "bücher, größe.")
	for _, command := range []string{"check", "audit"} {
		expect(t, folder, command+" plain --strict"+wrong, passed)
		expect(t, folder, command+" r --strict --urls bom --encoding windows-1252", passed)
	}
}
