package edits

import (
	"strings"
	"testing"

	"github.com/robotsplayground/robots-playground/internal/audit/hosts"
	"github.com/robotsplayground/robots-playground/internal/audit/hosts/hoststest"
	"github.com/robotsplayground/robots-playground/robots"
)

func TestParametersAreBlockedInOneEditThatRenewsThePolicy(t *testing.T) {
	s := hoststest.Site(t, "User-agent: * | Disallow: /cart/", robots.Options{})
	policy := s.File.ProposeAIPolicy([]robots.Access{{Purpose: "ai-search", Choice: "folders", Folders: []string{"/blog/"}}}, true, robots.English)
	s, _ = hosts.NewSite(robots.Parse(s.File.Apply(policy.Edits)), hosts.Settings{})
	choices, kept := []ParameterChoice{{"color=", Block}, {"size=", Block}}, []string{"/a?color=red", "/cart/?size=1", "/b"}
	preview := PreviewParameters(s, choices, kept, robots.Lookup("Googlebot"), robots.English)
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

func TestAPreviewSaysWhatItLeavesOrOpensBesides(t *testing.T) {
	google := robots.Lookup("Googlebot")
	html := hoststest.Site(t, "User-agent: *\nAllow: /*.html$", robots.Options{})
	own := hoststest.Site(t, "User-agent: *\nDisallow: /intern/\nUser-agent: Googlebot\nDisallow: /", robots.Options{})
	plain := hoststest.Site(t, "User-agent: *\nDisallow: /intern/\nDisallow: /a", robots.Options{})
	folder, size := Target{"folder", "/pro/"}, []ParameterChoice{{"size=", Block}}
	for i, c := range []struct {
		got  Preview
		want string
	}{
		{PreviewTarget(html, folder, "/pro/", robots.Blocked, google, robots.English), "a longer rule allows them: Allow: /*.html$."},
		{PreviewParameters(html, size, nil, google, robots.English), "a longer rule allows them"},
		{PreviewTarget(own, Target{"rule", "/"}, "/a", robots.Allowed, google, robots.English), "such as /intern/"},
		{PreviewTarget(plain, folder, "/pro/", robots.Blocked, google, robots.English), ""},
		{PreviewParameters(plain, size, []string{"/b?size=1"}, google, robots.English), ""},
		{PreviewTarget(plain, Target{"rule", "/a"}, "/a", robots.Allowed, google, robots.English), ""},
	} {
		if !c.got.HasEdit || !strings.Contains(c.got.Note, c.want) || c.want == "" && c.got.Note != "" {
			t.Errorf("%d: got %q, want %q", i, c.got.Note, c.want)
		}
	}
}
