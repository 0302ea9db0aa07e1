package audit

import (
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// A section is some User-agent lines and what stands below them, as a template would print it.
type section struct {
	agents []string
	// statements have no comments, and are spelt as "Field: value". Sitemaps are not among them.
	statements []string
	// text is all its lines, with the comments that lead up to it.
	text []string
}

func (s *section) name() string { return strings.ToLower(strings.Join(s.agents, "\n")) }

func (s *section) hasRule() bool { return slices.ContainsFunc(s.statements, isRule) }

func isRule(statement string) bool {
	field, _, _ := strings.Cut(strings.ToLower(statement), ":")
	return field == "allow" || field == "disallow"
}

func sectionsOf(f *robots.File) (sections []*section) {
	var comments []string
	current := &section{}
	for line := range strings.Lines(strings.ReplaceAll(strings.TrimPrefix(string(f.Apply(nil)), "\uFEFF"), "\r", "\n")) {
		line = strings.TrimSpace(line)
		statement, _, _ := strings.Cut(line, "#")
		field, value, _ := strings.Cut(statement, ":")
		field, value = strings.TrimSpace(field), strings.TrimSpace(value)
		switch {
		case line == "", strings.EqualFold(field, "sitemap"):
			continue
		case field == "":
			comments = append(comments, line)
			continue
		case !strings.EqualFold(field, "user-agent"):
			current.statements = append(current.statements, strings.TrimSpace(field+": "+value))
		case current.agents == nil || current.statements != nil:
			current = &section{agents: []string{value}}
			sections = append(sections, current)
		default:
			current.agents = append(current.agents, value)
		}
		current.text, comments = slices.Concat(current.text, comments, []string{line}), nil
	}
	current.text = append(current.text, comments...)
	return sections
}

// A sectionChange is what an edit does to one section of a file.
type sectionChange struct {
	before *section
	// after is nil where the section is gone.
	after          *section
	removed, added []string
}

// changesOf pairs the sections of two files by their crawlers. It also returns those that are new.
func changesOf(before, after *robots.File) (changes []sectionChange, added []*section) {
	added = sectionsOf(after)
	for _, old := range sectionsOf(before) {
		change := sectionChange{before: old, removed: old.statements}
		if at := slices.IndexFunc(added, func(s *section) bool { return s.name() == old.name() }); at >= 0 {
			change.after = added[at]
			change.removed, change.added = missingFrom(change.after.statements, old.statements), missingFrom(old.statements, change.after.statements)
			added = slices.Delete(added, at, at+1)
		}
		changes = append(changes, change)
	}
	return changes, added
}

func missingFrom(have, wanted []string) []string {
	return slices.DeleteFunc(slices.Clone(wanted), func(item string) bool { return slices.Contains(have, item) })
}

func sitemapLinesOf(f *robots.File) (lines []string) {
	for _, sitemap := range f.Sitemaps(robots.Google) {
		if line := "Sitemap: " + sitemap.URL; !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}
