package bridge

import (
	"errors"
	"slices"

	"github.com/robotsplayground/robots-playground/internal/audit"
	"github.com/robotsplayground/robots-playground/robots"
)

// A keptFile stays parsed, with all that has been worked out about it, while another is edited.
type keptFile struct {
	file *robots.File
	site *audit.Site
	// setting and dialect are those of site.
	setting otherHost
	dialect *robots.Dialect
}

type otherHost struct {
	// File is a number that has been given to "keep".
	File    int
	Site    string
	Aliases []string
	Status  int
}

func (b *Bridge) keep(a struct {
	File   int
	Source []byte
}) (nothing, error) {
	b.kept[a.File] = &keptFile{file: robots.Parse(a.Source)}
	return nothing{}, nil
}

func (b *Bridge) forget(nothing) (nothing, error) {
	clear(b.kept)
	return nothing{}, nil
}

func (k *keptFile) hasSettings(host otherHost, dialect *robots.Dialect) bool {
	isSameDialect := k.dialect == dialect || k.dialect != nil && dialect != nil && *k.dialect == *dialect
	return isSameDialect && k.setting.Site == host.Site && k.setting.Status == host.Status && slices.Equal(k.setting.Aliases, host.Aliases)
}

func (b *Bridge) hostsWith(others []otherHost, dialect *robots.Dialect) (*audit.Hosts, error) {
	sites := []*audit.Site{b.site}
	for _, other := range others {
		k := b.kept[other.File]
		if k == nil || len(others) >= audit.MaxHosts {
			return nil, errors.New("others are not kept, or too many")
		}
		if k.site == nil || !k.hasSettings(other, dialect) {
			options := robots.Options{Site: other.Site, Aliases: other.Aliases, Status: other.Status, ToASCII: b.toASCII}
			site, err := audit.NewSite(k.file, audit.Settings{Options: options, Dialect: dialect})
			if err != nil {
				return nil, err
			}
			k.site, k.setting, k.dialect = site, other, dialect
		}
		sites = append(sites, k.site)
	}
	return audit.NewHosts(sites...), nil
}

// changesSince says in a few sentences how the site differs from what was served before.
func (b *Bridge) changesSince(a struct {
	Before   []byte
	Status   int
	Language robots.Language
}) ([]string, error) {
	return b.site.ChangesSince(a.Before, a.Status, a.Language)
}
