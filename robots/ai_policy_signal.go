package robots

import (
	"slices"
	"strings"
)

// The use that each purpose speaks for, as Content-Signal and as Content-Usage call it. User fetches have none of
// their own, and a choice for them must not turn what the file says about AI search.
var signalUses = [...]struct{ purpose, signal, usage string }{
	{forAISearch, "ai-input", "ai-use"},
	{forAITraining, "ai-train", "train-ai"},
}

func answerOf(a Access) string {
	if a.Choice == blockChoice {
		return "no"
	}
	return "yes"
}

func preferenceLine(kind field, path string, preferences ...string) string {
	return fieldNames[kind] + ": " + trim(path+" "+strings.Join(preferences, ", "))
}

// signalLines say nothing of a purpose without a choice. A folder's line repeats each opt-out, or it would lift
// that for a reader that takes only the line with the longest path.
func (d *policyDraft) signalLines() (lines []string) {
	paths := []string{""}
	for _, use := range signalUses {
		paths = append(paths, d.wanted.choiceFor(use.purpose).Folders...)
	}
	for _, path := range paths {
		var preferences []string
		for _, use := range signalUses {
			a := d.wanted.choiceFor(use.purpose)
			if slices.ContainsFunc(a.Folders, func(folder string) bool { return strings.HasPrefix(path, folder) }) {
				a.Choice = blockChoice
			}
			if d.wanted.Signal && (a.Choice == blockChoice || a.Choice != "" && path == "") {
				preferences = append(preferences, use.signal+"="+answerOf(a))
			}
		}
		if line := preferenceLine(fieldContentSignal, path, preferences...); preferences != nil && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// correctSignals gives a stand-in to each line that would contradict the block's signal. An opt-out for one path stays.
func (d *policyDraft) correctSignals() {
	for number := 1; number <= len(d.base.lines) && d.wanted.Signal; number++ {
		kind := d.base.lines[number-1].field
		if !kind.isSignal() {
			continue
		}
		var preferences []string
		isCorrected, stated := false, d.base.preferencesAt(number)
		for _, s := range stated {
			if value := d.valueFor(s, kind); value != s.Value && (s.Path == "" || value[0] == 'n') {
				s.Value, isCorrected = value, true
			}
			preferences = append(preferences, s.Use+"="+s.Value)
		}
		if isCorrected {
			d.off[number] = preferenceLine(kind, stated[0].Path, preferences...)
		}
	}
}

// valueFor returns the value that the policy wants for a stated preference.
func (d *policyDraft) valueFor(s Signal, kind field) string {
	for _, use := range signalUses {
		a := d.wanted.choiceFor(use.purpose)
		isAsked := d.isNew(use.purpose) || !d.old.Signal || d.wasOff[s.Line] > 0
		switch {
		case a.Choice == "" || !isAsked || !s.isValid(kind):
		case s.Use == use.signal:
			return answerOf(a)
		case s.Use == use.usage:
			return answerOf(a)[:1]
		}
	}
	return s.Value
}

// optsOutOf reports whether any line says no to the use that a purpose speaks for.
func (f *File) optsOutOf(purpose string) bool {
	for number := 1; number <= len(f.lines); number++ {
		for _, use := range signalUses {
			saysNo := func(s Signal) bool {
				return (s.Use == use.signal || s.Use == use.usage) && strings.HasPrefix(s.Value, "n")
			}
			if use.purpose == purpose && f.lines[number-1].field.isSignal() && slices.ContainsFunc(f.preferencesAt(number), saysNo) {
				return true
			}
		}
	}
	return false
}
