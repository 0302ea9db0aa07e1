package bridge

import (
	"errors"

	"github.com/robotsplayground/robots-playground/internal/audit"
	"github.com/robotsplayground/robots-playground/robots"
)

// An edit is found and applied in one call. As text in JavaScript, it would lose the bytes that are not UTF-8.

func (b *Bridge) preview(p robots.Proposal, l robots.Language) audit.Preview {
	return b.site.Preview(b.crawler.Name, l, func(*audit.Site) robots.Proposal { return p })
}

func (b *Bridge) previewFix(a struct {
	Language robots.Language
	Home     string
	// Place is the finding's, among those of "lint".
	Place int
}) (audit.Preview, error) {
	findings := b.site.Problems(a.Language, a.Home)
	if a.Place < 0 || a.Place >= len(findings) || findings[a.Place].Fix == nil {
		return audit.Preview{}, errors.New("place has no fix")
	}
	fix := findings[a.Place].Fix
	return b.preview(robots.Proposal{Edits: fix.Edits, Note: fix.Note}, a.Language), nil
}

type tidyPreview struct {
	audit.Preview
	Tidying robots.Tidying
}

func (b *Bridge) previewTidy(nothing) (tidyPreview, error) {
	tidying := b.site.Tidying()
	return tidyPreview{b.preview(robots.Proposal{Edits: tidying.Edits}, robots.English), tidying}, nil
}

func (b *Bridge) targets(a oneURL) ([]audit.Target, error) {
	return audit.TargetsOf(b.matcher, a.URL), nil
}

func (b *Bridge) previewTarget(a struct {
	Language robots.Language
	Target   audit.Target
	Example  string
	Verdict  robots.Verdict
}) (audit.Preview, error) {
	return b.site.PreviewTarget(a.Target, a.Example, a.Verdict, b.crawler, a.Language), nil
}

type accessPreview struct {
	audit.Preview
	Granted []robots.Access
}

func (b *Bridge) previewAccess(a struct {
	Language robots.Language
	Wishes   []robots.Access
	Signal   bool
}) (accessPreview, error) {
	preview := b.preview(b.file.ProposeAIPolicy(a.Wishes, a.Signal, a.Language), a.Language)
	return accessPreview{preview, audit.GrantedBy(robots.Parse(preview.After))}, nil
}

func (b *Bridge) previewURLs(a struct {
	Language robots.Language
	URLs     []string
	Verdict  robots.Verdict
}) (audit.Preview, error) {
	return b.preview(b.matcher.ProposeURLs(a.URLs, a.Verdict, a.Language), a.Language), nil
}

func (b *Bridge) previewFacets(a struct {
	Language robots.Language
	Targets  []audit.Target
	Kept     []string
}) (audit.Preview, error) {
	return b.site.PreviewBlocking(a.Targets, a.Kept, b.crawler, a.Language), nil
}
