package bridge

import (
	"errors"

	"github.com/robotsplayground/robots-playground/internal/audit/edits"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

// An edit is found and applied in one call. As text in JavaScript, it would lose the bytes that are not UTF-8.

func (b *Bridge) preview(p robots.Proposal, l robots.Language) edits.Preview {
	return edits.PreviewSteps(b.site, b.crawler.Name, l, func(*hosts.Site) robots.Proposal { return p })
}

func (b *Bridge) previewFix(a struct {
	Language robots.Language
	Home     string
	// Place is the finding's, among those of "lint".
	Place int
}) (edits.Preview, error) {
	problems := b.site.Problems(a.Language, a.Home)
	if a.Place < 0 || a.Place >= len(problems) || problems[a.Place].Fix == nil {
		return edits.Preview{}, errors.New("place has no fix")
	}
	fix := problems[a.Place].Fix
	return b.preview(robots.Proposal{Edits: fix.Edits, Note: fix.Note}, a.Language), nil
}

type tidyPreview struct {
	edits.Preview
	Tidying robots.Tidying
}

func (b *Bridge) previewTidy(a struct{ Clutter robots.Clutter }) (tidyPreview, error) {
	tidying := b.site.File.TidyAway(a.Clutter)
	return tidyPreview{b.preview(robots.Proposal{Edits: tidying.Edits}, robots.English), tidying}, nil
}

func (b *Bridge) targets(a oneURL) ([]edits.Target, error) {
	return edits.TargetsOf(b.matcher, a.URL), nil
}

func (b *Bridge) previewTarget(a struct {
	Language robots.Language
	Target   edits.Target
	Example  string
	Verdict  robots.Verdict
}) (edits.Preview, error) {
	return edits.PreviewTarget(b.site, a.Target, a.Example, a.Verdict, b.crawler, a.Language), nil
}

type accessPreview struct {
	edits.Preview
	Granted    []robots.Access
	CanEnforce bool
}

func (b *Bridge) previewAccess(a struct {
	Language robots.Language
	Wish     edits.PolicyWish
}) (accessPreview, error) {
	preview, canEnforce := edits.PreviewPolicy(b.site, a.Wish, b.crawler.Name, a.Language)
	return accessPreview{preview, hosts.GrantedBy(robots.Parse(preview.After)), canEnforce}, nil
}

func (b *Bridge) previewLettingIn(a struct {
	Language robots.Language
	Purpose  string
}) (edits.Preview, error) {
	return edits.PreviewLettingIn(b.site, a.Purpose, b.crawler.Name, a.Language), nil
}

func (b *Bridge) previewURLs(a struct {
	Language robots.Language
	URLs     []string
	Verdict  robots.Verdict
}) (edits.Preview, error) {
	return b.preview(b.matcher.ProposeURLs(a.URLs, a.Verdict, a.Language), a.Language), nil
}

func (b *Bridge) previewFacets(a struct {
	Language robots.Language
	Targets  []edits.Target
	Kept     []string
}) (edits.Preview, error) {
	return edits.PreviewBlocking(b.site, a.Targets, a.Kept, b.crawler, a.Language), nil
}
