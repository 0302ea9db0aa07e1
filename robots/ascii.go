package robots

import "strings"

// Crawlers fold case and trim space in ASCII only. The strings package would
// also take "ſ" for "s", and a non-breaking space for a space.

func isSpace(c byte) bool  { return c == ' ' || '\t' <= c && c <= '\r' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) }
func isHex(c byte) bool    { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'f' }

func lowerByte(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c | 0x20
	}
	return c
}

func lower(s string) string {
	for i := range len(s) {
		if lowerByte(s[i]) != s[i] {
			folded := []byte(s)
			for ; i < len(s); i++ {
				folded[i] = lowerByte(s[i])
			}
			return string(folded)
		}
	}
	return s
}

func hasPrefixFold(s, prefix string) bool {
	if len(s) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if lowerByte(s[i]) != lowerByte(prefix[i]) {
			return false
		}
	}
	return true
}

func equalFold(a, b string) bool { return len(a) == len(b) && hasPrefixFold(a, b) }

func trim(s string) string { return strings.Trim(s, " \t\n\v\f\r") }

// leading returns the longest prefix of s whose bytes all pass the test.
func leading(s string, test func(byte) bool) string {
	n := 0
	for n < len(s) && test(s[n]) {
		n++
	}
	return s[:n]
}

func allDigits(s string) bool { return s != "" && leading(s, isDigit) == s }

// listed reports whether word is one of the space-separated words of list.
func listed(word, list string) bool {
	for entry := range strings.SplitSeq(list, " ") {
		if entry == word {
			return true
		}
	}
	return false
}
