package audit

import (
	"strings"

	"github.com/robotsplayground/robots-playground/robots"
)

// A Platform is the shop system or CMS that a file looks like. Its name is "" where there is none.
type Platform struct {
	Name string
	// Says names it, and says where its file is edited.
	Says string
}

func (s *Site) platform(l robots.Language) Platform {
	name := s.File.Platform()
	if name == "" || s.Status() >= 300 {
		return Platform{}
	}
	family, _, _ := strings.Cut(strings.Replace(name, "WooCommerce", "WordPress", 1), " ")
	return Platform{name, looksLike.In(l, name, editedIn[family])}
}

var looksLike = text{"The file looks like that of %s. %s", "Die Datei sieht nach %s aus. %s"}

var editedIn = map[string]text{
	"WordPress": {
		"WordPress generates it unless a real robots.txt lies in the site’s root folder. Edit that file, or use your SEO plugin’s editor.",
		"WordPress erzeugt sie, solange keine echte robots.txt im Stammverzeichnis liegt. Ändern Sie diese Datei oder nutzen Sie den Editor Ihres SEO-Plugins.",
	},
	"Shopify": {
		"It is edited in the theme’s code, in the template robots.txt.liquid.",
		"Bearbeitet wird sie im Code des Themes, in der Vorlage robots.txt.liquid.",
	},
	"Magento": {
		"It is edited in the admin under Content › Design › Configuration › Search Engine Robots, unless a real file lies in the web root.",
		"Bearbeitet wird sie im Adminbereich unter Content › Design › Configuration › Search Engine Robots, solange keine echte Datei im Webverzeichnis liegt.",
	},
	"Shopware": {
		"Shopware generates it from a theme template, unless a real robots.txt lies in the web root.",
		"Shopware erzeugt sie aus einer Vorlage des Themes, solange keine echte robots.txt im Webverzeichnis liegt.",
	},
	"TYPO3": {
		"It is edited in the site configuration, as a static route, or as a file in the web root.",
		"Bearbeitet wird sie in der Site-Konfiguration, als statische Route, oder als Datei im Webverzeichnis.",
	},
	"Drupal": {
		"It is a file in the web root, which an update of Drupal may write over.",
		"Es ist eine Datei im Webverzeichnis, die ein Drupal-Update überschreiben kann.",
	},
	"Joomla": {"It is the file robots.txt in the site’s root folder.", "Es ist die Datei robots.txt im Stammverzeichnis der Website."},
	"Wix": {
		"It is edited in the dashboard, under SEO Tools, in the Robots.txt Editor.",
		"Bearbeitet wird sie im Dashboard, unter den SEO-Tools, im Robots.txt-Editor.",
	},
}
