package audit

var (
	createTemplate = text{
		"In Shopify, go to Online Store › Themes › Edit code. In the folder “templates”, open robots.txt.liquid, or create it.",
		"Gehen Sie in Shopify zu Onlineshop › Themes › Code bearbeiten. Öffnen Sie im Ordner „templates“ die Datei robots.txt.liquid, oder legen Sie sie an.",
	}
	openTemplate = text{
		"In Shopify, go to Online Store › Themes › Edit code, and open templates/robots.txt.liquid.",
		"Gehen Sie in Shopify zu Onlineshop › Themes › Code bearbeiten, und öffnen Sie templates/robots.txt.liquid.",
	}
	pasteTemplate = text{"Replace all that is in it with this code:", "Ersetzen Sie ihren ganzen Inhalt durch diesen Code:"}
	saveTemplate  = text{"Save the template.", "Speichern Sie die Vorlage."}
	deleteLines   = text{"Delete these lines, if they stand in the template as plain text:", "Löschen Sie diese Zeilen, falls sie als reiner Text in der Vorlage stehen:"}
	skipRules     = text{
		"If the template has a line with “for rule in group.rules”, insert this right below it:",
		"Hat die Vorlage eine Zeile mit „for rule in group.rules“, fügen Sie dies direkt darunter ein:",
	}
	skipGroups = text{
		"If it has a line with “for group in robots.default_groups”, insert this right below it:",
		"Hat sie eine Zeile mit „for group in robots.default_groups“, fügen Sie dies direkt darunter ein:",
	}
	appendLines    = text{"Add these lines at the very end, after an empty line:", "Fügen Sie diese Zeilen ganz am Ende an, nach einer Leerzeile:"}
	hasOwnTemplate = text{
		"The live file is not one of Shopify’s defaults as we know them, so the shop probably has its own template. These steps keep what is in it.",
		"Die Live-Datei ist keine der uns bekannten Standarddateien von Shopify; der Shop hat also wohl eine eigene Vorlage. Diese Schritte lassen deren Inhalt bestehen.",
	}
	oldDefaultsReturn = text{
		"Creating this template reportedly brings back Shopify’s old default rules, which also block /search, /policies/ and /cart. The code here avoids that by spelling out today’s rules. In return, Shopify’s later changes to them no longer reach your shop.",
		"Wer diese Vorlage anlegt, bekommt Berichten zufolge Shopifys alte Standardregeln zurück, die auch /search, /policies/ und /cart sperren. Der Code hier vermeidet das, indem er die heutigen Regeln ausschreibt. Dafür erreichen Shopifys spätere Änderungen daran Ihren Shop nicht mehr.",
	}
)
