package bridge

import (
	"github.com/robotsplayground/robots-playground/internal/audit/edits"
	"github.com/robotsplayground/robots-playground/internal/audit/findings"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/robots"
)

func (b *Bridge) survey(a struct {
	batch
	findings.Facts
	Names []string
}) (findings.Survey, error) {
	list, err := hosts.NewList(a.URLs, a.Lengths)
	if err != nil {
		return findings.Survey{}, err
	}
	return findings.SurveyParameters(b.judge, list, a.Facts, a.Names)
}

func (b *Bridge) parameterAdvice(a findings.Survey) ([]edits.ParameterAdvice, error) {
	return edits.AdviseOn(b.matcher, a.Uses, a.Visits), nil
}

func (b *Bridge) previewParameters(a struct {
	Language robots.Language
	Choices  []edits.ParameterChoice
	Kept     []string
}) (edits.Preview, error) {
	return edits.PreviewParameters(b.site, a.Choices, a.Kept, b.crawler, a.Language), nil
}
