package robots

import "strings"

// A Signal is one valid preference on a Content-Signal or Content-Usage line.
// It blocks nothing.
type Signal struct {
	Field string // "Content-Signal" or "Content-Usage"
	Path  string // empty for the whole site
	Use   string // such as "ai-train"
	Value string // such as "no"
	Line  int
}

// signalGrammar returns the uses that a field knows, and the values of one of them.
func signalGrammar(kind field, use string) (uses, values string) {
	switch {
	case kind == fieldContentUsage:
		return "train-ai search ai-use", "y n"
	case use == "use":
		values = "immediate reference full"
	default:
		values = "yes no"
	}
	return "search ai-input ai-train use", values
}

func (s Signal) isValid(kind field) bool {
	uses, values := signalGrammar(kind, s.Use)
	return listed(s.Use, uses) && listed(s.Value, values)
}

// preferencesAt returns all that a line lists, valid or not.
func (f *File) preferencesAt(number int) []Signal {
	kind, value := f.lines[number-1].field, f.lines[number-1].value.of(f.data)
	path := ""
	if strings.HasPrefix(value, "/") {
		path = leading(value, func(c byte) bool { return !isSpace(c) })
	}
	var signals []Signal
	for preference := range strings.SplitSeq(strings.TrimRight(value[len(path):], ", "), ",") {
		if kind == fieldContentUsage { // a structured field of HTTP: case counts, and parameters do not
			preference, _, _ = strings.Cut(preference, ";")
		} else {
			preference = lower(preference)
		}
		use, answer, _ := strings.Cut(preference, "=")
		signals = append(signals, Signal{fieldNames[kind], path, trim(use), trim(answer), number})
	}
	return signals
}

// isVoidUsage tells a Content-Usage line that is no valid structured field of HTTP.
func (f *File) isVoidUsage(number int) bool {
	value := strings.ReplaceAll(f.lines[number-1].value.of(f.data), "\t", " ")
	return f.lines[number-1].field == fieldContentUsage && (strings.Contains(value, " =") || strings.Contains(value, "= ") || strings.HasSuffix(value, ","))
}

func (s selection) signals() []Signal {
	var signals []Signal
	for _, kind := range []field{fieldContentSignal, fieldContentUsage} {
		for _, number := range s.extras(kind) {
			for _, signal := range s.file.preferencesAt(number) {
				if signal.isValid(kind) && !s.file.isVoidUsage(number) {
					signals = append(signals, signal)
				}
			}
		}
	}
	return signals
}
