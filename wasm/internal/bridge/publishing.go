package bridge

import (
	"github.com/robotsplayground/robots-playground/internal/audit"
	"github.com/robotsplayground/robots-playground/robots"
)

func (b *Bridge) whoseRule(a struct {
	URL      string
	Language robots.Language
}) (string, error) {
	return b.judge.WhoseRule(a.URL, a.Language), nil
}

func (b *Bridge) ownPart(nothing) (source, error) { return source{audit.OwnPart(b.file)}, nil }

func (b *Bridge) publishing(a struct {
	Live     []byte
	Language robots.Language
}) (audit.Publishing, error) {
	return b.site.PublishingOver(robots.Parse(a.Live), a.Language), nil
}

// unpublished takes the open file for the live one.
func (b *Bridge) unpublished(a struct {
	Meant    []byte
	Language robots.Language
}) ([]string, error) {
	meant, err := audit.NewSite(robots.Parse(a.Meant), audit.Settings{})
	if err != nil {
		return nil, err
	}
	return audit.Unpublished(meant, b.site, a.Language), nil
}
