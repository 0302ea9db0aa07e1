package audit

import (
	"testing"

	"github.com/robotsplayground/robots-playground/robots"
)

func TestFacetsAreBlockedInOneEditThatRenewsThePolicy(t *testing.T) {
	s := siteOf(t, "User-agent: * | Disallow: /cart/", robots.Options{})
	policy := s.File.ProposeAIPolicy([]robots.Access{{Purpose: "ai-search", Choice: "folders", Folders: []string{"/blog/"}}}, true, robots.English)
	s, _ = NewSite(robots.Parse(s.File.Apply(policy.Edits)), Settings{})
	targets, kept := []Target{{"parameter", "color="}, {"parameter", "size="}}, []string{"/a?color=red", "/cart/?size=1", "/b"}
	preview := s.Preview("Googlebot", robots.English, s.BlockingExcept(targets, kept, robots.Lookup("Googlebot"), robots.English)...)
	after := robots.Parse(preview.After)
	if preview.Note != "" || after.AIPolicy().IsEdited {
		t.Errorf("%s\n%s", preview.Note, preview.After)
	}
	for _, crawler := range []string{"Googlebot", "OAI-SearchBot"} {
		for url, isAllowed := range map[string]bool{"/a?color=red": true, "/a?color=red&p=2": false, "/b?p=1&size=m": false, "/cart/?size=1": false, "/b": true} {
			if got := after.Matcher(robots.Lookup(crawler)).Check(url).Verdict; (got == robots.Allowed) != isAllowed {
				t.Errorf("%s is %v for %s", url, got, crawler)
			}
		}
	}
}
