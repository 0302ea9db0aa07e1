package audit

import (
	"slices"
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// Shopify serves no file, but what the Liquid template robots.txt.liquid prints. Without that template, it serves
// a default. Since 2026 that is a new one, while the template's robots.default_groups reportedly holds the old one.

const (
	newShopifyComment = "# Shopify storefront."
	oldShopifyComment = "# we use Shopify as our ecommerce platform"
)

// shopifyDefault returns the comment that an untouched default begins with, or "" for any other file.
func shopifyDefault(f *robots.File) string {
	sections := sectionsOf(f)
	if len(sections) == 0 || len(sitemapLinesOf(f)) > 1 {
		return ""
	}
	comment, core := newShopifyComment, "/admin /checkout /orders /account"
	if !strings.HasPrefix(sections[0].text[0], comment) {
		comment, core = oldShopifyComment, core+" /cart /search /policies/"
	}
	lacks := func(pattern string) bool { return !slices.Contains(sections[0].statements, "Disallow: "+pattern) }
	if !strings.HasPrefix(sections[0].text[0], comment) || slices.ContainsFunc(strings.Fields(core), lacks) {
		return ""
	}
	seen := map[string]bool{}
	for _, s := range sections {
		if seen[s.name()] || !isShopifys(s, comment == newShopifyComment) {
			return ""
		}
		seen[s.name()] = true
	}
	return comment
}

func isShopifys(s *section, isNew bool) bool {
	agents := "* adsbot-google nutch ahrefsbot ahrefssiteaudit mj12bot pinterest"
	if isNew {
		agents = "* adsbot-google"
	}
	isOwn := func(statement string) bool {
		field, pattern, _ := strings.Cut(statement, ": ")
		switch field {
		case "Disallow":
			return purposeOf("Shopify", pattern) == nil && s.name() != "nutch"
		case "Allow": // the new default opens the shop's own pages where their names begin as a private one's
			return !isNew || strings.HasSuffix(pattern, "$")
		}
		return !strings.EqualFold(field, "Crawl-delay")
	}
	return slices.Contains(strings.Fields(agents), s.name()) && !slices.ContainsFunc(s.statements, isOwn)
}

func shopifyPublishing(live, edited *robots.File, l robots.Language) Publishing {
	create, save := Step{Says: createTemplate.In(l)}, Step{Says: saveTemplate.In(l)}
	switch shopifyDefault(live) {
	case newShopifyComment:
		return Publishing{Steps: []Step{create, {pasteTemplate.In(l), spelledOut(live, edited)}, save}, Caveats: []string{oldDefaultsReturn.In(l)}}
	case oldShopifyComment:
		return Publishing{Steps: []Step{create, {pasteTemplate.In(l), overDefaults(live, edited)}, save}}
	}
	steps := slices.Concat([]Step{{Says: openTemplate.In(l)}}, insertions(live, edited, l), []Step{save})
	return Publishing{Steps: steps, Caveats: []string{hasOwnTemplate.In(l)}}
}

// liquidText keeps a user's text from being read as Liquid.
func liquidText(lines ...string) string {
	return strings.ReplaceAll(strings.Join(lines, "\n"), "{", "{{ '{' }}")
}

func liquidString(value string) string {
	if strings.Contains(value, "'") {
		return `"` + value + `"`
	}
	return "'" + value + "'"
}

func isGroup(s *section) string { return "group.user_agent.value == " + liquidString(s.agents[0]) }

// skips returns the lines of a loop over rules that leave out the removed ones.
func skips(changes []sectionChange) (lines []string) {
	for _, change := range changes {
		for _, statement := range change.removed {
			field, value, _ := strings.Cut(statement, ":")
			if change.after != nil {
				lines = append(lines, "{%- if "+isGroup(change.before)+" and rule.directive == "+liquidString(field)+
					" and rule.value == "+liquidString(strings.TrimSpace(value))+" %}{% continue %}{% endif %}")
			}
		}
	}
	return lines
}

// groupSkips returns those of a loop over groups.
func groupSkips(changes []sectionChange) (lines []string) {
	for _, change := range changes {
		if change.after == nil {
			lines = append(lines, "{%- if "+isGroup(change.before)+" %}{% continue %}{% endif %}")
		}
	}
	return lines
}

func textOf(sections []*section) (lines []string) {
	for _, s := range sections {
		lines = append(lines, "", liquidText(s.text...))
	}
	return lines
}

// Shopify prints the sitemap of each of a shop's domains, which plain text could not.
var printsSitemap = []string{"{%- if group.sitemap != blank %}", "{{ group.sitemap }}", "{%- endif %}"}

// sitemapChanges returns the lines that print Shopify's sitemap, if it stays, and those of further ones.
func sitemapChanges(live, edited *robots.File) (shopifys, added []string) {
	before, after := sitemapLinesOf(live), sitemapLinesOf(edited)
	if len(before) > 0 && len(missingFrom(after, before)) == 0 {
		shopifys = printsSitemap
	}
	for _, line := range missingFrom(before, after) {
		added = append(added, liquidText(line))
	}
	return shopifys, added
}

const eachGroup, endLoop = "{%- for group in robots.default_groups %}", "{%- endfor %}"

// overDefaults returns a template that prints Shopify's groups with the changes.
func overDefaults(live, edited *robots.File) string {
	changes, added := changesOf(live, edited)
	var additions []string
	for _, change := range changes {
		if len(change.added) > 0 {
			additions = append(additions, "{%- if "+isGroup(change.before)+" %}", liquidText(change.added...), "{%- endif %}")
		}
	}
	sitemap, sitemaps := sitemapChanges(live, edited)
	return strings.Join(slices.Concat(
		[]string{oldShopifyComment, eachGroup}, groupSkips(changes),
		[]string{"", "{{ group.user_agent }}", "{%- for rule in group.rules %}"}, skips(changes), []string{"{{ rule }}", endLoop},
		additions, sitemap, []string{endLoop}, textOf(added), sitemaps, []string{""},
	), "\n")
}

// spelledOut returns a template that takes nothing but the sitemap from Shopify's groups.
func spelledOut(live, edited *robots.File) string {
	sections := sectionsOf(edited)
	if len(sections) > 0 { // with its first comment, the result would pass for the default
		sections[0].text = slices.DeleteFunc(sections[0].text, func(line string) bool { return strings.HasPrefix(line, newShopifyComment) })
	}
	sitemap, sitemaps := sitemapChanges(live, edited)
	if sitemap != nil {
		sitemap = slices.Concat([]string{eachGroup}, sitemap, []string{endLoop})
	}
	return strings.Join(slices.Concat([]string{"# Shopify: this file is written in templates/robots.txt.liquid."}, textOf(sections), sitemaps, sitemap, []string{""}), "\n")
}

// insertions returns the steps that change a template which we have not seen.
func insertions(live, edited *robots.File, l robots.Language) (steps []Step) {
	changes, added := changesOf(live, edited)
	var removed []string
	var more []*section
	for _, change := range changes {
		removed = append(removed, change.removed...)
		if change.after == nil {
			removed = append(removed, "User-agent: "+strings.Join(change.before.agents, ", "))
		} else if len(change.added) > 0 { // crawlers join the groups that name them
			more = append(more, continuing(change))
		}
	}
	before, after := sitemapLinesOf(live), sitemapLinesOf(edited)
	add := func(says text, lines []string) {
		if len(lines) > 0 {
			steps = append(steps, Step{says.In(l), strings.TrimSpace(strings.Join(lines, "\n"))})
		}
	}
	add(deleteLines, append(removed, missingFrom(after, before)...))
	add(skipRules, skips(changes))
	add(skipGroups, groupSkips(changes))
	tail := textOf(append(more, added...))
	if len(tail) > 0 && len(changes) > 0 && !changes[len(changes)-1].before.hasRule() {
		tail = slices.Insert(tail, 0, "Disallow:") // or the last group would run into the new one
	}
	_, sitemaps := sitemapChanges(live, edited)
	add(appendLines, append(tail, sitemaps...))
	return steps
}

// continuing returns a second group for the same crawlers, with the added lines.
func continuing(change sectionChange) *section {
	s := &section{statements: change.added}
	for _, agent := range change.before.agents {
		s.text = append(s.text, "User-agent: "+agent)
	}
	if s.text = append(s.text, change.added...); !s.hasRule() {
		s.text = append(s.text, "Disallow:")
	}
	return s
}
