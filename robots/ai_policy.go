package robots

import (
	"slices"
	"strings"
)

// An AIPolicy is the block of a file that [File.ProposeAIPolicy] has written. Its first line records the choices:
//
//	# BEGIN AI policy: ai-training=block ai-search=folders /premium/ signal=yes
//
// That line is no evidence of what crawlers may do. Ask [File.AccessOf] or a [Matcher].
type AIPolicy struct {
	// Lines is zero where the file has no such block.
	Lines LineRange
	// Choices has one entry for each purpose that a choice was made for.
	Choices []Access
	// Signal says that the block states them in Content-Signal lines too.
	Signal bool
	// IsEdited says that the block is not what its choices would write now. Either it was edited
	// by hand, or the rules that it copies were.
	IsEdited bool
}

const (
	policyBegin = "# BEGIN AI policy:"
	policyEnd   = "# END AI policy"
	withSignal  = "signal=yes"
	// A line outside the block that would defeat a choice becomes a comment, so that it can come back.
	// A stand-in may follow it.
	switchedOff = "# Switched off by the AI policy: "
	standIn     = " # AI policy"
)

var aiPurposes = []string{forAITraining, forAISearch, forUsers}

// AIPolicy returns the file's block.
func (f *File) AIPolicy() AIPolicy {
	p := f.recordedPolicy()
	if p.Lines.Last > 0 {
		p.IsEdited = !slices.Equal(f.textOf(p.Lines), f.draftPolicy(p, p).block)
	}
	return p
}

func (f *File) policyLines() (block LineRange) {
	if !strings.Contains(f.data, policyBegin) {
		return block
	}
	for number := 1; number <= len(f.lines); number++ {
		switch text := trim(f.text(number)); {
		case strings.HasPrefix(text, policyBegin):
			block.First = number
		case text == policyEnd && block.First > 0:
			return LineRange{block.First, number}
		}
	}
	return LineRange{}
}

func (f *File) recordedPolicy() AIPolicy {
	p := AIPolicy{Lines: f.policyLines()}
	for word := range strings.FieldsSeq(strings.TrimPrefix(trim(f.Line(p.Lines.First)), policyBegin)) {
		purpose, choice, _ := strings.Cut(word, "=")
		switch last := len(p.Choices) - 1; {
		case word == withSignal:
			p.Signal = true
		case word[0] == '/' && last >= 0 && p.Choices[last].Choice == foldersChoice:
			p.Choices[last].Folders = append(p.Choices[last].Folders, word)
		case isPurpose(purpose) && isChoice(choice) && p.choiceFor(purpose).Choice == "":
			p.Choices = append(p.Choices, Access{Purpose: purpose, Choice: choice})
		}
	}
	return p
}

func (p AIPolicy) header() string {
	words := []string{policyBegin}
	for _, a := range p.Choices {
		words = append(append(words, a.Purpose+"="+a.Choice), a.Folders...)
	}
	if p.Signal {
		words = append(words, withSignal)
	}
	return strings.Join(words, " ")
}

// choiceFor has no Choice where none was made.
func (p AIPolicy) choiceFor(purpose string) Access {
	if at := slices.IndexFunc(p.Choices, func(a Access) bool { return a.Purpose == purpose }); at >= 0 {
		return p.Choices[at]
	}
	return Access{Purpose: purpose}
}

func (f *File) textOf(part LineRange) (lines []string) {
	for number := part.First; number <= part.Last; number++ {
		lines = append(lines, trim(f.text(number)))
	}
	return lines
}

// ProposeAIPolicy looks for the edit that writes the file's [AIPolicy] anew. A purpose without a choice is left to the
// rest of the file, and without any choice the block goes. Outside the block, it only turns lines into comments that
// would defeat a choice which is new. They come back when that choice does not need it any more.
func (f *File) ProposeAIPolicy(choices []Access, signal bool, l Language) Proposal {
	wanted, fault := policyOf(choices, signal, l)
	switch {
	case fault != "":
		return Proposal{Note: fault}
	case f.isCut():
		return refusal(noEditTooLarge, l)
	}
	old := f.AIPolicy()
	draft := f.draftPolicy(old, wanted)
	edits := draft.edits()
	if edits == nil {
		return refusal(saysSoAlready, l)
	}
	want := intent{followers: true}
	var crawlers []Crawler
	for _, a := range slices.Concat(old.Choices, wanted.Choices) {
		if old.IsEdited || draft.isNew(a.Purpose) {
			crawlers = append(crawlers, crawlersFor(a.Purpose)...)
		}
	}
	for _, c := range crawlers {
		f.noteNames(c, &want, map[int]bool{})
		draft.base.noteNames(c, &want, map[int]bool{})
	}
	want.delays = old.IsEdited
	works := func(edited *File) bool {
		return !edited.isCut() && !slices.ContainsFunc(wanted.Choices, func(a Access) bool { return draft.isNew(a.Purpose) && !edited.grants(a) })
	}
	mayExceed := func(e excess) bool { return e.concerned || old.IsEdited }
	return f.namingFollowers(trial{f, l, &budget{proofSteps}, works, mayExceed}.best(want, edits), crawlers, l)
}

// policyOf spells choices, and puts them in one order. It says what is wrong with one that is none.
func policyOf(choices []Access, signal bool, l Language) (p AIPolicy, fault string) {
	for _, a := range choices {
		if a.Choice == "" {
			continue
		}
		if !isPurpose(a.Purpose) || !isChoice(a.Choice) {
			return p, noSuchChoice.in(l, excerpt(a.Choice), excerpt(a.Purpose))
		}
		if wrong := a.spellFolders(); wrong != "" {
			return p, noFolder.in(l, excerpt(wrong))
		}
		p.Choices = append(slices.DeleteFunc(p.Choices, func(earlier Access) bool { return earlier.Purpose == a.Purpose }), a)
	}
	sortBy(p.Choices, func(a, b Access) bool {
		return slices.Index(aiPurposes, a.Purpose) < slices.Index(aiPurposes, b.Purpose)
	})
	p.Signal = signal && p.Choices != nil
	return p, ""
}

// grants proves that every crawler of a purpose is treated as chosen.
func (f *File) grants(a Access) bool {
	work := &budget{proofSteps}
	return !slices.ContainsFunc(crawlersFor(a.Purpose), func(c Crawler) bool {
		s := f.selectFor(c)
		return !s.isWhole(a.Choice != blockChoice) || slices.ContainsFunc(a.Folders, func(folder string) bool { return !s.closes(folder, work) })
	})
}

// closes proves that every URL of a pattern is blocked.
func (s selection) closes(pattern string, work *budget) bool {
	x, folder := s.index(), compileRule(Rule{Pattern: pattern}, s.dialect)
	isClosed := true
	for i := range x.rules {
		if r := &x.rules[i]; r.allow && isClosed { // the absence of a rule is among them
			eachCanonicalPath(folder.glob, r.glob, s.dialect, work, func(path string) bool {
				isClosed = !work.winner(x, path, nil).allow || isAlwaysAllowed(path, s.dialect)
				return isClosed
			})
		}
	}
	return isClosed && !work.exhausted()
}
