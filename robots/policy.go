package robots

import (
	"math"
	"strconv"
	"strings"
)

// A Policy is what a file says to one crawler, apart from single rules.
type Policy struct {
	// Token chose the groups: one of the crawler's tokens, "*", or "" if none applies.
	Token string
	// AgentLines are the User-agent lines that name Token.
	AgentLines []int
	// Ignored are the groups that do not apply.
	Ignored    []LineRange
	CrawlDelay *CrawlDelay
	Signals    []Signal
}

// A LineRange includes both its ends.
type LineRange struct{ First, Last int }

// A CrawlDelay is the pause that a file asks for between two requests.
type CrawlDelay struct {
	Seconds  float64
	Line     int
	Honoured Support
	// PagesPerDay is what the pause permits, after the crawler's own cap on it; 0 for no pause.
	PagesPerDay int
}

// A Signal is one preference on a Content-Signal or Content-Usage line.
// No crawler is confirmed to read these.
type Signal struct {
	Field string // "Content-Signal" or "Content-Usage"
	Path  string // empty for the whole site
	Use   string // such as "ai-train"
	Value string // such as "no"
	Line  int
}

// Policy says which groups the crawler obeys, and what else they ask of it.
func (m *Matcher) Policy() Policy {
	s := m.selection
	p := Policy{Token: s.token, CrawlDelay: s.crawlDelay(m.crawler), Signals: s.signals()}
	for _, a := range s.agents {
		p.AgentLines = append(p.AgentLines, a.line)
	}
	chosen := s.chosen
	for _, g := range s.groups {
		if len(chosen) > 0 && chosen[0] == g {
			chosen = chosen[1:]
		} else {
			p.Ignored = append(p.Ignored, LineRange{g.first, g.last})
		}
	}
	return p
}

func (s selection) crawlDelay(c Crawler) *CrawlDelay {
	lines := s.extras(fieldCrawlDelay)
	if c.inheritsStarDelay {
		lines = append(lines, s.selectionOf(star, s.byToken[star]).extras(fieldCrawlDelay)...)
	}
	for _, number := range lines {
		_, value := s.file.statement(number, s.dialect)
		if seconds, ok := parseSeconds(value); ok {
			pause := seconds
			if c.MaxCrawlDelay > 0 {
				pause = min(pause, float64(c.MaxCrawlDelay))
			}
			return &CrawlDelay{seconds, number, c.HonoursCrawlDelay, pagesPerDay(pause)}
		}
	}
	return nil
}

func pagesPerDay(pause float64) int {
	const secondsPerDay = 24 * 60 * 60
	if pause < 0.001 {
		return 0
	}
	return max(int(secondsPerDay/pause), 1)
}

// parseSeconds accepts "5", "0.5" and ".5", with up to 15 digits.
func parseSeconds(value string) (float64, bool) {
	whole, fraction, _ := strings.Cut(value, ".")
	digits := whole + fraction
	if !allDigits(digits) || len(digits) > 15 {
		return 0, false
	}
	number, _ := strconv.ParseInt(digits, 10, 64)
	return float64(number) / math.Pow10(len(fraction)), true
}

func (s selection) signals() []Signal {
	var signals []Signal
	for _, kind := range []field{fieldContentSignal, fieldContentUsage} {
		for _, number := range s.extras(kind) {
			_, value := s.file.statement(number, s.dialect)
			path := ""
			if strings.HasPrefix(value, "/") {
				path = leading(value, func(c byte) bool { return !isSpace(c) })
			}
			for preference := range strings.SplitSeq(value[len(path):], ",") {
				if use, answer, ok := strings.Cut(lower(preference), "="); ok {
					signals = append(signals, Signal{fieldNames[kind], path, trim(use), trim(answer), number})
				}
			}
		}
	}
	return signals
}
