// Package cli is the command line: check, lint, diff, test and audit. It reads arguments and
// files, and prints. What a file means is decided in internal/audit. docs/commands.md is its manual.
package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"flag"
	"io"
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/internal/audit/findings"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/headings"
	"github.com/robotsplayground/robots-playground/internal/phrase"
	"github.com/robotsplayground/robots-playground/robots"
	"golang.org/x/text/encoding"
)

// The exit codes.
const (
	passed      = 0
	failed      = 1
	CouldNotRun = 2
)

// An Environment is what a command runs in.
type Environment struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Colour says that Stdout is a terminal that wants it.
	Colour bool
}

type command struct {
	name        string
	flags       string // beside --format, --lang and --trust-status
	least, most int    // arguments; most is 0 for any number
	hasMarkdown bool
	run         func(j *job, args []string) (passes bool, err error)
}

var commands = []command{
	{"check", "urls encoding crawler site dialect strict", 1, 0, false, (*job).check},
	{"lint", "strict ignore dialect", 1, 0, false, (*job).lint},
	{"diff", "urls encoding crawler site dialect", 2, 2, true, (*job).diff},
	{"test", "encoding ignore site dialect", 2, 2, true, (*job).test},
	{"audit", "urls encoding ignore strict snapshots only-new sites site dialect", 0, 0, true, (*job).audit},
}

// Knows reports whether word names a command, or asks for its help in another language.
func Knows(word string) bool {
	return word == "--lang" || slices.ContainsFunc(commands, func(c command) bool { return c.name == word })
}

// A job is one run of a command.
type job struct {
	ctx context.Context
	printer
	stdin io.Reader // nil once it has been read

	crawlers, lists, sites, ignored []string
	dialect                         *robots.Dialect
	trustsStatus                    bool
	strict                          bool
	snapshots                       string
	onlyNew                         bool
	// siteLists are the files that --sites names.
	siteLists []string
	// snapshotFaults has one for each snapshot that could not be read or saved.
	snapshotFaults []error
	// encoding is that of the lists and checks files without a BOM.
	encoding encoding.Encoding
	// recoded names the lists whose URLs have letters that rest on it, once they are read.
	recoded []string
	// weight is the kind of figure that weighs the listed URLs, once they are read.
	weight headings.Meaning
}

// Run runs the command in args, and returns its exit code.
func Run(ctx context.Context, args []string, env Environment) int {
	j := &job{ctx: ctx, stdin: env.Stdin, encoding: uncheckedUTF8}
	j.printer = printer{out: bufio.NewWriterSize(env.Stdout, 64<<10), notes: env.Stderr, format: asText, colour: env.Colour}
	passes, err := j.run(args)
	switch err := cmp.Or(err, j.out.Flush()); {
	case err != nil:
		j.complain(err)
		return CouldNotRun
	case !passes:
		return failed
	}
	return passed
}

func (j *job) run(args []string) (bool, error) {
	flags := j.flagSet()
	words, err := parseAnywhere(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		_, err = j.out.WriteString(Usage.In(j.language))
		return true, err
	} else if err != nil {
		return false, seeUsage.Fault(err.Error() + ".")
	}
	at := slices.IndexFunc(commands, func(c command) bool { return len(words) > 0 && c.name == words[0] })
	if at < 0 {
		return false, seeUsage.Fault(noCommand)
	}
	c, words := commands[at], words[1:]
	flags.Visit(func(f *flag.Flag) {
		if !slices.Contains(strings.Fields("format lang trust-status "+c.flags), f.Name) {
			err = seeUsage.Fault(flagDoesNotApply.Fault(c.name, f.Name))
		}
	})
	if j.format == asMarkdown && !c.hasMarkdown {
		err = seeUsage.Fault(flagDoesNotApply.Fault(c.name, "format markdown"))
	}
	if len(words) < c.least || c.most > 0 && len(words) > c.most {
		err = seeUsage.Fault(argumentsOf[c.name])
	}
	if err != nil {
		return false, err
	}
	return c.run(j, words)
}

// parseAnywhere takes flags before, between and after the other words. It goes on
// after a wrong one, so that --lang counts for the complaint.
func parseAnywhere(flags *flag.FlagSet, args []string) (words []string, first error) {
	for len(args) > 0 {
		err := flags.Parse(args)
		used := args[:len(args)-flags.NArg()]
		args = flags.Args()
		switch {
		case err != nil && len(used) == 0:
			return nil, err
		case err != nil && first == nil:
			first = err
		case err == nil && len(used) > 0 && used[len(used)-1] == "--":
			return append(words, args...), first
		case err == nil && len(args) > 0:
			words, args = append(words, args[0]), args[1:]
		}
	}
	return words, first
}

func (j *job) flagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.Func("format", "", oneOf(func(f format) { j.format = f }, asText, asJSON, asGitHub, asMarkdown))
	flags.Func("lang", "", oneOf(func(l robots.Language) { j.language = l }, robots.English, robots.German))
	flags.Func("dialect", "", oneOf(func(d robots.Dialect) { j.dialect = &d }, robots.Google, robots.RFC9309, robots.Original1994))
	flags.Func("site", "", appendTo(&j.sites))
	flags.BoolVar(&j.strict, "strict", false, "")
	flags.BoolVar(&j.trustsStatus, "trust-status", false, "")
	flags.StringVar(&j.snapshots, "snapshots", "", "")
	flags.BoolVar(&j.onlyNew, "only-new", false, "")
	flags.Func("sites", "", appendTo(&j.siteLists))
	flags.Func("urls", "", appendTo(&j.lists))
	flags.Func("encoding", "", j.setEncoding)
	flags.Func("crawler", "", j.addCrawlers)
	flags.Func("ignore", "", j.addIgnored)
	return flags
}

func appendTo(list *[]string) func(string) error {
	return func(value string) error {
		*list = append(*list, value)
		return nil
	}
}

func oneOf[T interface{ String() string }](set func(T), choices ...T) func(string) error {
	return func(name string) error {
		var names []string
		for _, choice := range choices {
			if names = append(names, choice.String()); strings.EqualFold(name, choice.String()) {
				set(choice)
				return nil
			}
		}
		return errors.New("it is one of " + strings.Join(names, ", "))
	}
}

func (j *job) addCrawlers(value string) error {
	names, fault := hosts.CrawlerNames(value)
	if fault != nil {
		return errors.New(strings.TrimSuffix(fault.Error(), "."))
	}
	if strings.Trim(value, `," `) == "" {
		return errors.New("it names no crawler")
	}
	j.crawlers = append(j.crawlers, names...)
	return nil
}

func (j *job) addIgnored(codes string) error {
	for code := range strings.SplitSeq(codes, ",") {
		code = strings.TrimSpace(code)
		if !findings.KnowsCode(code) {
			return errors.New("no finding has this code")
		}
		j.ignored = append(j.ignored, code)
	}
	return nil
}

// noteCrawlers says where a verdict is not the whole truth about a crawler.
func (j *job) noteCrawlers(names []string) {
	seen := map[string]bool{}
	for _, name := range names {
		if seen[name] {
			continue
		}
		seen[name] = true
		switch c := robots.Lookup(name); {
		case c.Purpose == "" && name != "*":
			j.note(unknownCrawler, c.Name)
		case c.Obeys != robots.Yes && !c.Preference && name != "*":
			j.note(mayNotObey, c.Name)
		}
	}
}

// remind is for a note that would be the same at every run.
func (j *job) remind(note text, args ...any) {
	if !j.onlyNew {
		j.note(note, args...)
	}
}

func (j *job) complain(err error) {
	if fault, ok := errors.AsType[*phrase.Error](err); ok {
		j.note(verbatim, fault)
	} else {
		j.note(verbatim, err.Error())
	}
}
