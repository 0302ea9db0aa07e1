package robots

import "strings"

// A platform is a shop system or CMS, known by the lines that it puts into a robots.txt.
type platform struct {
	name string
	// markers are patterns without their outer "/" and "*". It takes needed of them to tell the platform.
	markers string
	needed  int
	// assets are typical paths of its CSS and scripts, in folders whose names other sites use too.
	assets string
}

var platforms = [...]platform{
	{"WooCommerce", "wp-content/uploads/wc-logs wp-content/uploads/woocommerce_transient_files wp-content/uploads/woocommerce_uploads ?add-to-cart=", 1, ""},
	{"WordPress", "wp-admin wp-admin/admin-ajax.php wp-includes wp-login.php", 1, ""},
	{"Shopify", "collections/*sort_by collections/*+ preview_theme_id checkouts", 3, "/cdn/shop/t/1/assets/x.css /cdn/shop/t/1/assets/x.js"},
	{
		"Magento", "SID= ?SID= sendfriend pkginfo catalogsearch catalog/product_compare catalog/category/view catalog/product/view", 3,
		"/static/version1/frontend/x.css /pub/static/version1/frontend/x.css /skin/frontend/x/x.css",
	},
	{"Shopware 6", "? theme media/*?ts=", 3, "/theme/1/css/x.css /bundles/storefront/x.js"},
	{"Shopware 5", "compare checkout register account note", 5, "/web/cache/x.css /themes/Frontend/x/x.js"},
	{"TYPO3", "typo3 typo3conf typo3temp typo3_src", 1, "/typo3temp/assets/css/x.css /typo3conf/ext/x/Resources/Public/x.css /_assets/1/Css/x.css /fileadmin/templates/css/x.css"},
	{
		"Drupal", "core/*.css$ node/add comment/reply filter/tips media/oembed profiles", 3,
		"/core/misc/x.js /misc/x.js /modules/x/x.js /themes/x/x.css /sites/default/files/css/x.css",
	},
	{"Joomla", "administrator cli installation layouts libraries components", 3, "/templates/x/css/x.css /media/system/js/x.js"},
	{"Squarespace", "api/ui-extensions commerce/digital-download ?reversePaginate= ?format=page-context ?format=main-content", 2, ""},
	{"PrestaShop", "?id_currency= ?search_query= controller=addresses controller=authentication controller=cart controller=order", 3, "/js/jquery/x.js /modules/x/views/css/x.css"},
	{"Wix", "?lightbox= _partials pro-gallery-webapp/v1/galleries", 2, ""},
}

// signatures are comments that tell a platform by themselves.
var signatures = [...]struct{ platform, comment string }{
	{"WordPress", "# START YOAST BLOCK"},
	{"Shopify", "# Shopify storefront."},
	{"Shopify", "# we use Shopify as our ecommerce platform"},
	{"Squarespace", "# Squarespace Robots Txt"},
}

// Platform names the shop system or CMS whose lines the file has, such as "Magento".
// It returns "" where there is none, or more than one.
func (f *File) Platform() string {
	found := f.platforms()
	if len(found) == 1 || len(found) == 2 && found[0].name == "WooCommerce" && found[1].name == "WordPress" { // WooCommerce runs on WordPress
		return found[0].name
	}
	return ""
}

func (f *File) platforms() (found []platform) {
	patterns := map[string]bool{}
	for number := 1; number <= len(f.lines); number++ {
		if l := &f.lines[number-1]; l.field.isRule() && l.value.end-l.value.start < 60 {
			patterns[strings.Trim(l.value.of(f.data), "/*")] = true
		}
	}
	for _, p := range platforms {
		for marker := range strings.SplitSeq(p.markers, " ") {
			if patterns[marker] {
				p.needed--
			}
		}
		for _, signature := range signatures {
			if signature.platform == p.name && strings.Contains(f.data, signature.comment) {
				p.needed = 0
			}
		}
		if p.needed <= 0 {
			found = append(found, p)
		}
	}
	return found
}
